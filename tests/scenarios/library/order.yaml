name: Cards keep their order as others leave and arrive at both ends
rules: ["401.2"]
players:
  Alice: {library: [Forest, Island, Swamp], battlefield: [Hill Giant, Gray Ogre]}
  Bob: {}
play:
  - {effect: Put target creature on top of its owner's library., targets: [Hill Giant]}
  - {effect: Put target creature on the bottom of its owner's library., targets: [Gray Ogre]}
  - effect: Draw two cards.
  - expect: [{always: {Alice: {hand: {Hill Giant: 1, Forest: 1}, library: 3}}}]
  - effect: Mill two cards.
expect:
  - always: {Alice: {graveyard: {Island: 1, Swamp: 1}, library: {Gray Ogre: 1}}}
---
name: The owner orders cards that go to the bottom together
rules: ["401.4"]
players:
  Alice: {}
  Bob: {library: 1, battlefield: [Hill Giant, Gray Ogre, Grizzly Bears]}
play:
  - effect: Put all creatures on the bottom of their owners' libraries.
  - {effect: Draw three cards., by: Bob}
expect:
  - outcomes: 3
  - always: {Bob: {library: 1}}
  - can_force: {player: Bob, that: {Gray Ogre: {zone: library}}}
  - cannot_force: {player: Alice, that: {Gray Ogre: {zone: library}}}
---
name: After a shuffle, chance picks each card, known or unknown
rules: ["701.24a"]
players:
  Alice: {library: 5, battlefield: [Hill Giant, Gray Ogre]}
  Bob: {}
play:
  - effect: Shuffle all creatures into their owners' libraries.
  - effect: Draw two cards.
expect:
  - outcomes: 4
  - always: {Alice: {hand: 2, library: 5}}
  - cannot_force: {player: Alice, that: {Hill Giant: {zone: hand}}}
---
name: A card below the shuffled ones stays at the bottom when one of them is taken
players:
  Alice: {library: [Forest, Island], battlefield: [Hill Giant]}
  Bob: {}
play:
  - effect: Shuffle your library.
  - effect: Put target creature on the bottom of its owner's library.
  - effect: Search your library for a Forest card and put it into your hand.
  - assume: {Forest: {zone: hand}}
  - effect: Mill a card.
  - effect: Draw a card.
expect:
  - always: {Island: {zone: graveyard}, Hill Giant: {zone: hand}}
---
name: A token put into a library takes no place in it
rules: ["111.7"]
players:
  Alice: {library: [Forest], battlefield: [{token: Treasure}]}
  Bob: {}
play:
  - effect: Put target artifact on top of its owner's library. Draw a card.
expect:
  - always: {Forest: {zone: hand}, Alice: {library: 0}}
---
name: A random order at the bottom is chance's, in a listed library
players:
  Alice: {library: [Forest, Island, Swamp, Plains]}
  Bob: {}
play:
  - effect: >-
      Look at the top three cards of your library. Put one of them into your hand and the rest on the
      bottom of your library in a random order.
  - assume: {Forest: {zone: hand}}
  - effect: Mill two cards.
expect:
  - always: {Plains: {zone: graveyard}}
  - values: {Island: {zone: [graveyard, library]}}
  - cannot_force: {player: Alice, that: {Island: {zone: graveyard}}}
---
name: A random order at the bottom is chance's, below unknown cards
players:
  Alice: {library: [Forest, Island, Swamp, 2 unknown]}
  Bob: {}
play:
  - effect: >-
      Look at the top three cards of your library. Put one of them into your hand and the rest on the
      bottom of your library in a random order.
  - assume: {Forest: {zone: hand}}
  - effect: Mill two cards.
  - expect: [{always: {Island: {zone: library}, Swamp: {zone: library}}}]
  - effect: Mill a card.
expect:
  - values: {Island: {zone: [graveyard, library]}}
  - cannot_force: {player: Alice, that: {Island: {zone: graveyard}}}
---
name: A card goes third from the top, or to the bottom of a smaller library
rules: ["401.7"]
players:
  Alice: {library: [Forest, Island, Swamp], battlefield: [Hill Giant]}
  Bob: {library: [Plains], battlefield: [Gray Ogre]}
play:
  - effect: Put all creatures into their owners' library third from the top.
  - effect: Each player mills two cards.
  - effect: Draw a card.
expect:
  - always: {Hill Giant: {zone: hand}, Swamp: {zone: library}, Gray Ogre: {zone: graveyard}}
---
name: The owner picks the top or the bottom
players:
  Alice: {}
  Bob: {battlefield: [Gray Ogre]}
play:
  - effect: Target creature's owner puts it on their choice of the top or bottom of their library.
  - advance: draw
expect:
  - can_force: {player: Bob, that: {Gray Ogre: {zone: hand}}}
  - can_force: {player: Bob, that: {Gray Ogre: {zone: library}}}
---
name: A library is shuffled even if only a token is shuffled into it
rules: ["701.24c"]
players:
  Alice: {}
  Bob: {library: [Forest, Island], battlefield: [{token: Treasure}]}
play:
  - effect: Shuffle target artifact into its owner's library.
  - advance: draw
expect:
  - values: {Island: {zone: [hand, library]}}
---
name: Several cards turn up at once from a shuffled library
players:
  Alice: {library: [Forest, Island, Swamp]}
  Bob: {}
play:
  - effect: Shuffle your library. Mill two cards.
expect:
  - outcomes: 3
  - always: {Alice: {graveyard: 2, library: 1}}
