# Static abilities that bend one rule, and events that were once missed.
name: Power measures lethal damage, regeneration needs no shield, and protection may spare Auras
rules: ["704.5g", "701.19b", "702.16n", "702.26b"]
players:
  Alice: {battlefield: ["Zilortha, Strength Incarnate", Ornithopter, Karakyk Guardian]}
  Bob:
    battlefield:
      - Knight of the Holy Nimbus
      - {card: Holy Strength, attached_to: Karakyk Guardian}
      - {card: Spectra Ward, attached_to: Karakyk Guardian}
play:
  - expect: [{always: {Karakyk Guardian: {has: [hexproof]}}}]
  - {effect: Target creature can't phase out this turn. It phases out., targets: [Ornithopter]}
  - {effect: Target creature you control deals 3 damage to each other creature., targets: [Karakyk Guardian]}
expect:
  - always:
      "Zilortha, Strength Incarnate": {zone: battlefield}
      Ornithopter: {zone: graveyard}
      Knight of the Holy Nimbus: {zone: battlefield, tapped: true, damage: 0}
      Karakyk Guardian: {lacks: [hexproof], power: 9}
---
name: More cards are drawn and milled, and the first tokens may be copies
rules: ["121.2a", "614.1a"]
players:
  Alice: {battlefield: [Quantum Riddler, Memnite, {card: Moonlit Meditation, attached_to: Memnite}]}
  Bob: {battlefield: [The Water Crystal]}
play:
  - {effect: Draw a card. Mill a card. Create a Treasure token. Create a Treasure token., choose: yes}
expect: [{always: {Alice: {hand: 2, graveyard: 5, controls: {Construct: 2, Treasure: 1}}}}]
---
name: An extra coin and an extra die improve the odds
rules: ["705.2", "706.6"]
players: {Alice: {battlefield: [Krark's Thumb, Pixie Guide]}, Bob: {}}
play:
  - effect: Flip a coin. If you win the flip, roll a d4. You gain life equal to the result.
expect: [{odds: {player: Alice, that: {Alice: {life: 24}}, is: 21/64}}]
---
name: Cards drawn in place of a draw count as drawn this way
rules: ["121.6"]
players: {Alice: {battlefield: [Thought Reflection]}, Bob: {}}
play: [{effect: Draw a card. You gain 1 life for each card drawn this way.}]
expect: [{always: {Alice: {life: 22}}}]
