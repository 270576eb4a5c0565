name: A dead creature's counters are put on another, kind by kind
rules: ["122.8"]
players:
  Alice: {battlefield: [The Ozolith, {card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}]}
  Bob: {}
play: [{effect: Destroy all creatures.}]
expect:
  - always: {The Ozolith: {counters: {+1/+1: 2, charge: 1}}}
---
name: Moving all counters takes them from the first object
rules: ["122.5"]
players:
  Alice: {battlefield: [{card: The Ozolith, counters: {+1/+1: 2}}, Grizzly Bears]}
  Bob: {}
play: [{advance: begin_combat}]
expect:
  - outcomes: 2
  - possible: {The Ozolith: {counters: {+1/+1: 0}}, Grizzly Bears: {power: 4}}
---
name: Removing a counter lets the player pick its kind
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, charge: 1}}]}
  Bob: {}
play: [{effect: Remove a counter from target creature.}]
expect:
  - outcomes: 2
  - values: {Grizzly Bears: {power: [2, 3]}}
---
name: A counter cannot be removed as a cost from something that has none
cards:
  Spender: {type: Artifact, text: "Remove a counter from this artifact: Draw a card."}
players:
  Alice: {battlefield: [Spender]}
  Bob: {}
expect:
  - always: {cannot: {activate: Spender}}
---
name: The chosen name stops that card's abilities and no other's
rules: ["201.4"]
players:
  Alice: {battlefield: [{card: Pithing Needle, chosen: {name: "Tormod's Crypt"}}, "Tormod's Crypt", Kiora's Follower]}
  Bob: {}
expect:
  - always: {cannot: {activate: "Tormod's Crypt"}, can: {activate: Kiora's Follower}}
---
name: A nonland card name may be any but a land's
rules: ["201.4a"]
players:
  Alice: {hand: [Cabal Therapy]}
  Bob: {hand: [2 Shock, Forest]}
play: [{cast: Cabal Therapy, targets: [Bob], free: true}]
expect:
  - values: {Bob: {hand: [1, 3]}, Forest: {zone: [hand]}}
---
name: Any card name includes a land's
players:
  Alice: {}
  Bob: {battlefield: [Forest, Grizzly Bears]}
play: [{effect: Choose a card name. Destroy all permanents with the chosen name.}]
expect:
  - outcomes: 3
---
name: Remand returns only a spell that it really counters
players:
  Alice: {hand: [Grizzly Bears, Carnage Tyrant]}
  Bob: {hand: [2 Remand]}
play:
  - {cast: Grizzly Bears, free: true}
  - {cast: Remand, free: true}
  - resolve: all
  - {cast: Carnage Tyrant, free: true}
  - {cast: Remand, free: true}
expect:
  - always: {Grizzly Bears: {zone: hand}, Carnage Tyrant: {zone: battlefield}}
---
name: An ability counts its own resolutions
cards:
  Patient: {type: Artifact, text: "{0}: You gain 1 life. If this is the second time this ability has resolved this turn, draw a card."}
players:
  Alice: {battlefield: [Patient]}
  Bob: {}
play: [{activate: Patient}, {activate: Patient}, {activate: Patient}]
expect:
  - always: {Alice: {life: 23, hand: 1}}
---
name: One permanent cannot be both things that a cost asks for
cards:
  Altar: {type: Enchantment, text: "Sacrifice an artifact and a creature: Draw a card."}
players:
  Alice: {battlefield: [Altar, Ornithopter]}
  Bob: {}
expect:
  - always: {cannot: {activate: Altar}}
