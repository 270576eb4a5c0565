# The rules that play a game the long way, and those that stand in where a footprint is not known.
name: Without listing, every action is tried and only the legal ones happen
without: [listing]
turn: {player: Alice, step: end}
cards: {Cup: {type: Artifact, text: "{T}: You gain 1 life."}}
players: {Alice: {battlefield: [Cup], graveyard: [Memnite]}, Bob: {battlefield: [{card: Cup, id: theirs}]}}
play: [{open: {until: turn, players: [Alice]}}]
expect: [{values: {Alice: {life: [20, 21]}, Memnite: {zone: [graveyard]}}}]
---
name: Without shortcuts, the parts of a cost and its mana are paid in every order
without: [cost-order, mana-batching, mana-order]
cards: {Cup: {type: Artifact, text: "{1}, {T}, Pay 1 life: You gain 3 life."}}
players: {Alice: {battlefield: [Cup, Forest]}}
play: [{activate: Cup}]
expect: [{always: {Alice: {life: 22, pool: none}, Forest: {tapped: true}}}, {outcomes: 1}]
---
name: Without footprints, anything may matter to a payment, a layer and the order of triggers
without: [footprints]
players:
  Alice:
    battlefield: [Soul Warden, Essence Warden, Glorious Anthem, Forest, Welcoming Vampire]
    hand: [Hooting Mandrills]
    graveyard: [5 Plains]
play: [{cast: Hooting Mandrills}]
expect: [{always: {Alice: {life: 22, graveyard: 0}, Hooting Mandrills: {power: 5}}}]
---
name: Without footprints, any rule may change what a player can do
without: [footprints]
turn: {player: Alice, step: end}
players: {Alice: {battlefield: [Vedalken Orrery], hand: [Memnite]}, Bob: {}}
play: [{open: {until: turn, players: [Alice]}}]
expect: [{values: {Memnite: {zone: [hand, battlefield]}}}]
