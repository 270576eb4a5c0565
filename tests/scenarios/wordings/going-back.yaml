name: A card is not "the artifact"
rules: ["109.2", "608.2b"]
players:
  Alice: {battlefield: [Goblin Welder]}
  Bob: {battlefield: [Ornithopter], graveyard: [Sol Ring]}
play:
  - activate: Goblin Welder
expect:
  - always: {Bob: {battlefield: {Sol Ring: 1, Ornithopter: 0}, graveyard: {Ornithopter: 1}}}
---
name: Base power leaves out counters and bonuses, and the first batch of a turn triggers once
rules: ["208.4b", "603.2c"]
cards:
  Bog:
    type: Enchantment
    text: >-
      Whenever one or more land cards are put into your graveyard from anywhere for the first time
      each turn, you gain 10 life.
players:
  Alice:
    battlefield:
      - Bog
      - {card: Memnite, counters: {+1/+1: 2}}
      - Grizzly Bears
      - Llanowar Elves
    library: [Forest, Island, Savannah Lions, Swamp, Ornithopter, Plains, Walking Corpse]
play:
  - effect: Creatures you control with base power and toughness 1/1 get +3/+0 until end of turn.
  - effect: You gain 1 life for each creature you control with power greater than its base power.
  - effect: Mill two cards.
  - effect: >-
      Reveal cards from the top of your library until you reveal two creature cards. Put those
      cards into your hand and the rest into your graveyard.
expect:
  - always:
      Memnite: {power: 6}
      Grizzly Bears: {power: 2}
      Alice: {life: 32, hand: 2, graveyard: 3, library: 2}
---
name: An ability works where its condition says, and an Aura is found in the graveyard
rules: ["113.6b", "400.7f", "603.10a"]
cards:
  Mourner:
    type: Creature
    pt: 1/1
    text: Whenever a creature you control dies while this card is in your graveyard, you gain 1 life.
  Patron:
    type: Creature
    pt: 1/1
    text: >-
      Whenever you gain life, if this creature is in your graveyard or on the battlefield, each
      opponent loses 2 life.
  Haunt:
    type: Enchantment — Aura
    text: |
      Enchant creature
      When enchanted creature dies, return this card from your graveyard to your hand.
players:
  Alice:
    battlefield: [Memnite, Mourner, {card: Haunt, attached_to: Memnite}]
    graveyard: [Mourner]
    hand: [Patron]
  Bob: {}
play:
  - effect: Discard a card.
  - effect: Destroy all creatures.
expect:
  - always: {Alice: {life: 22, hand: {Haunt: 1}}, Bob: {life: 16}}
---
name: Modes that need different players are limited by how many players there are
rules: ["700.2b"]
cards:
  Lich:
    type: Enchantment
    text: |
      Whenever you draw a card, choose one or more. Each mode must target a different player.
      • Target opponent loses 5 life.
      • Target opponent loses 1 life.
  Urn:
    type: Artifact
    text: "Remove all charge counters from this artifact: You gain 2 life for each counter removed this way."
players:
  Alice: {battlefield: [Lich, {card: Urn, counters: {charge: 3}}], library: [Forest]}
  Bob: {}
play:
  - effect: Draw a card.
  - activate: Urn
expect:
  - always: {any: [{Bob: {life: 15}}, {Bob: {life: 19}}]}
  - always: {Alice: {life: 26}}
---
name: Each explores in turn, and a ban lasts for each while it has its counter
rules: ["701.44d", "611.2b"]
players:
  Alice: {battlefield: [Memnite, Grizzly Bears], library: [Forest, Island]}
  Bob: {battlefield: [Ornithopter, Savannah Lions]}
play:
  - effect: Each creature you control explores.
  - effect: >-
      Put a wing counter on each creature. Each of those creatures gains flying for as long as it
      has a wing counter on it.
  - effect: Remove all wing counters from each artifact.
  - effect: Put a number of +1/+1 counters on each creature you control equal to its toughness.
  - effect: You gain 1 life for each creature with flying.
expect:
  - always: {Alice: {hand: 2, life: 23}, Memnite: {power: 2}, Grizzly Bears: {power: 4}}
