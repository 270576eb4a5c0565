name: Path to Exile exiles whichever basic land Bob finds
rules: ["701.23b", "205.4c"]
players:
  Alice: {hand: [Path to Exile]}
  Bob: {battlefield: [Kitchen Finks]}
free: true
play:
  - {cast: Path to Exile, targets: [Kitchen Finks]}
expect:
  - always: {Kitchen Finks: {zone: exile}, Bob: {life: 20}}
  - never: {Bob: {controls: {untapped land: 1}}}
  - values: {Bob: {life: [20]}}
---
name: Goblin Guide deals its damage whatever it reveals
players:
  Alice: {battlefield: [Goblin Guide]}
  Bob: {}
play:
  - attack: {Goblin Guide: Bob}
  - advance: end_combat
expect:
  - possible: {Bob: {life: 18}}
  - never: {Bob: {hand: 2}}
  - cannot_decide: unknown_card
---
name: A pick among unknown cards takes at most one
players:
  Alice: {}
  Bob: {hand: 1}
play:
  - effect: >-
      Target opponent reveals their hand. You choose a nonland card from it with mana value 3 or
      less. That player discards that card. You lose 2 life.
  - effect: Search your library for a blue permanent card, put it into your hand, then shuffle.
  - effect: Search your library for a basic Forest card, put it into your hand, then shuffle.
expect:
  - always: {Alice: {life: 18, hand: "<= 2"}}
