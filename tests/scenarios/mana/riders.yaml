# What the riders of mana do, and the tests that they and their restrictions make.
name: Hall of the Bandit Lord's haste stays with the creature
rules: ["106.6", "400.7a"]
players:
  Alice: {battlefield: [Hall of the Bandit Lord, Forest], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
  - advance: upkeep
expect:
  - always: {Grizzly Bears: {has: [haste]}}
---
name: Each mana from Biophagus is worth a counter
rules: ["106.6a"]
players:
  Alice: {battlefield: [Biophagus, Mana Reflection], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Grizzly Bears: {counters: {+1/+1: 2}}}
---
name: Opal Palace counts this casting of the commander
rules: ["106.6", "903.8"]
players:
  Alice: {commanders: ["Isamaru, Hound of Konda"], command: ["Isamaru, Hound of Konda"], battlefield: [Opal Palace, Wastes]}
  Bob: {}
play:
  - cast: Isamaru, Hound of Konda
expect:
  - always: {"Isamaru, Hound of Konda": {counters: {+1/+1: 1}}}
---
name: Jeweled Lotus pays only for its controller's commander
rules: ["106.6"]
players:
  Alice: {commanders: ["Isamaru, Hound of Konda"], command: ["Isamaru, Hound of Konda"], battlefield: [Jeweled Lotus], hand: [Savannah Lions]}
  Bob: {}
expect:
  - always: {can: {cast: "Isamaru, Hound of Konda"}, cannot: {cast: Savannah Lions}}
---
name: Path of Ancestry triggers for a creature of the commander's type
rules: ["106.6", "903.3"]
players:
  Alice: {commanders: ["Marwyn, the Nurturer"], battlefield: [2 Path of Ancestry], hand: [Llanowar Elves, Scryb Sprites]}
  Bob: {}
play:
  - cast: Scryb Sprites
  - expect: [{always: {stack: 1}}]
  - resolve: all
  - cast: Llanowar Elves
  - expect: [{always: {stack: 2}}]
expect:
  - always: {Llanowar Elves: {zone: battlefield}}
---
name: Path of Ancestry goes by the commander's present types
rules: ["106.6", "903.3"]
players:
  Alice: {commanders: ["Marwyn, the Nurturer"], battlefield: [Path of Ancestry, "Marwyn, the Nurturer", {card: Lignify, attached_to: "Marwyn, the Nurturer"}], hand: [Llanowar Elves]}
  Bob: {}
play:
  - cast: Llanowar Elves
  - expect: [{always: {stack: 1}}]
expect:
  - always: {Llanowar Elves: {zone: battlefield}}
---
name: Mana for spells with X pays for no other
rules: ["106.6", "107.3"]
players:
  Alice: {battlefield: ["Troyan, Gutsy Explorer"], hand: [Grizzly Bears, Endless One]}
  Bob: {}
expect:
  - always: {can: {cast: Endless One, x: 2}, cannot: {cast: Grizzly Bears}}
---
name: A search by mana cost finds only that very cost
rules: ["202.1b"]
players:
  Alice: {library: [Sol Ring, Ornithopter, Seat of the Synod, Walking Ballista, Mind Stone, Executioner's Capsule]}
  Bob: {}
play:
  - effect: Search your library for an artifact card with mana cost {0} or {1}, put it into your hand, then shuffle.
expect:
  - outcomes: 3
  - possible: {Ornithopter: {zone: hand}}
  - possible: {Sol Ring: {zone: hand}}
---
name: Myriad Landscape finds two lands only if they share a type
rules: ["701.23a"]
players:
  Alice: {battlefield: [Myriad Landscape], library: [Forest, Snow-Covered Forest, Island]}
  Bob: {}
play:
  - {activate: Myriad Landscape, ability: 2, free: true}
expect:
  - outcomes: 5
  - never: {Island: {zone: battlefield}, Forest: {zone: battlefield}}
