name: Unknown cards can be counted, and do not matter in a zone that is not asked about
rules: ["404.1"]
players:
  Alice: {hand: 2, graveyard: [Grizzly Bears, Shock]}
  Bob: {graveyard: 3}
play:
  - effect: You gain 1 life for each creature card in your graveyard.
  - effect: You gain life equal to the total mana value of cards in your graveyard.
  - {effect: You gain 1 life for each card in your graveyard., by: Bob}
expect:
  - always: {Alice: {life: 24}, Bob: {life: 23}}
---
name: An unknown card might be a creature card
rules: ["205.2a"]
players:
  Alice: {graveyard: 1}
  Bob: {}
play:
  - effect: You gain 1 life for each creature card in your graveyard.
expect:
  - cannot_decide: unknown_card
---
name: An unknown card might be a nonland card
rules: ["205.2a"]
players:
  Alice: {graveyard: 1}
  Bob: {}
play:
  - effect: Exile all nonland cards from your graveyard.
expect:
  - cannot_decide: unknown_card
---
name: The mana value of an unknown card is not taken for 0
rules: ["202.3"]
players:
  Alice: {library: 1}
  Bob: {}
play:
  - effect: Reveal the top card of your library and put that card into your hand. You lose life equal to its mana value.
expect:
  - cannot_decide: unknown_card
---
name: The total mana value of unknown cards is not taken for 0
rules: ["202.3"]
players:
  Alice: {graveyard: 1}
  Bob: {}
play:
  - effect: You gain life equal to the total mana value of cards in your graveyard.
expect:
  - cannot_decide: unknown_card
---
name: The greatest mana value among unknown cards is not taken for 0
rules: ["202.3"]
players:
  Alice: {graveyard: 1}
  Bob: {}
play:
  - effect: You gain life equal to the greatest mana value among cards in your graveyard.
expect:
  - cannot_decide: unknown_card
---
name: The card types among unknown cards are not counted
rules: ["205.2a"]
players:
  Alice: {graveyard: 1}
  Bob: {}
play:
  - effect: You gain 1 life for each card type among cards in your graveyard.
expect:
  - cannot_decide: unknown_card
---
name: A creature might share a color with an unknown card
rules: ["105.2"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
play:
  - effect: Exile the top card of your library. Destroy all creatures that share a color with that card.
expect:
  - cannot_decide: unknown_card
---
name: A library of unknown cards might hold one that costs {0} or {1}
rules: ["202.1", "701.23a"]
players:
  Alice: {library: 2}
  Bob: {}
play:
  - effect: Search your library for an artifact card with mana cost {0} or {1}, put it onto the battlefield, then shuffle.
expect:
  - cannot_decide: unknown_card
---
name: An unknown card might have {X} in its mana cost
rules: ["202.1"]
players:
  Alice: {graveyard: 1}
  Bob: {}
play:
  - effect: Exile all cards with {X} in their mana costs from your graveyard.
expect:
  - cannot_decide: unknown_card
---
name: An unknown card might have an Adventure
rules: ["715.2a"]
players:
  Alice: {graveyard: 1}
  Bob: {}
play:
  - effect: Return target card that has an Adventure from your graveyard to your hand.
expect:
  - cannot_decide: unknown_card
---
name: An opponent's unknown library does not matter to a search of your own
rules: ["701.23a"]
players:
  Alice: {library: [Sol Ring, Mind Stone]}
  Bob: {library: 2}
play:
  - effect: Search your library for an artifact card with mana cost {0} or {1}, put it onto the battlefield, then shuffle.
expect:
  - values: {Sol Ring: {zone: [battlefield, library]}, Mind Stone: {zone: [library]}}
---
name: An unknown card might have the chosen name
rules: ["201.4"]
players:
  Alice: {hand: [Mise], pool: U}
  Bob: {}
play:
  - cast: Mise
expect:
  - cannot_decide: unknown_card
---
name: Unknown cards might share a color
rules: ["701.17a"]
players:
  Alice: {battlefield: [Grindstone]}
  Bob: {}
play:
  - {activate: Grindstone, free: true, targets: [Bob]}
expect:
  - cannot_decide: unknown_card
---
name: An unknown card might have a mana ability
rules: ["605.1a"]
players:
  Alice: {graveyard: 1}
  Bob: {}
play:
  - effect: You gain 1 life for each card with a mana ability in your graveyard.
expect:
  - cannot_decide: {because: unknown_card, that: {Alice: {life: 20}}}
