name: Scrying 2 can bring any of three cards to the top
rules: ["701.22a"]
players:
  Alice: {library: [Forest, Island, Swamp, Plains]}
  Bob: {}
play:
  - effect: Scry 2, then draw a card.
expect:
  - always: {Alice: {hand: 1, library: 3}, Plains: {zone: library}}
  - can_force: {player: Alice, that: {Forest: {zone: hand}}}
  - can_force: {player: Alice, that: {Island: {zone: hand}}}
  - can_force: {player: Alice, that: {Swamp: {zone: hand}}}
---
name: Scrying past unknown cards reaches a known one
rules: ["701.22a"]
players:
  Alice: {library: [2 unknown, Swamp, 5 unknown]}
  Bob: {}
play:
  - effect: Scry 2, then draw a card.
expect:
  - values: {Swamp: {zone: [hand, library]}}
---
name: Surveilling puts any of the cards into the graveyard
rules: ["701.25a"]
players:
  Alice: {library: [Forest, Island, Swamp]}
  Bob: {}
play:
  - effect: Surveil 2, then draw a card.
expect:
  - outcomes: 5
  - possible: {Alice: {graveyard: 2}, Swamp: {zone: hand}}
  - possible: {Alice: {graveyard: 0}, Island: {zone: hand}}
---
name: Scrying, surveilling and searching trigger even with nothing to see, but not for 0 cards
rules: ["701.22b", "701.22d", "701.25c", "701.25d"]
cards:
  Watcher:
    cost: "{2}"
    type: Enchantment
    text: |
      Whenever you scry, you gain 1 life.
      Whenever you surveil, you gain 10 life.
      Whenever you search your library, you gain 100 life.
players:
  Alice: {battlefield: [Watcher], library: []}
  Bob: {}
play:
  - effect: Scry 0. Surveil 0.
  - effect: Scry 1. Surveil 1.
  - effect: Search your library for a card, put it into your hand, then shuffle.
expect:
  - always: {Alice: {life: 131}}
---
name: Each player mills as many cards as they can, but cannot choose to mill more
rules: ["701.17b"]
players:
  Alice: {library: [Forest]}
  Bob: {}
play:
  - effect: You may mill two cards. If you do, you gain 1 life.
  - effect: Each player mills three cards.
expect:
  - always: {Alice: {life: 20, graveyard: 1, library: 0}, Bob: {graveyard: 3, library: 37}}
---
name: A search for any card must find one, even an unknown one
rules: ["701.23d"]
players:
  Alice: {hand: [Demonic Tutor], library: [3 unknown, Hill Giant]}
  Bob: {}
play:
  - {cast: Demonic Tutor, free: true}
expect:
  - outcomes: 2
  - always: {Alice: {hand: 1, library: 3}}
  - can_force: {player: Alice, that: {Hill Giant: {zone: hand}}}
---
name: A search for a quality may fail, and looks in one library
rules: ["701.23b"]
players:
  Alice: {hand: [Rampant Growth], library: [Forest, Hill Giant, Mutavault]}
  Bob: {library: [Island]}
play:
  - {cast: Rampant Growth, free: true}
expect:
  - outcomes: 2
  - values: {Forest: {zone: [battlefield, library]}}
---
name: Revealing stops at the first card that fits
players:
  Alice: {battlefield: [Hermit Druid], library: [Hill Giant, Mutavault, Forest, Island]}
  Bob: {}
play:
  - {activate: Hermit Druid, free: true}
expect:
  - always: {Forest: {zone: hand}, Alice: {graveyard: 2, library: {Island: 1}}}
---
name: Revealing runs through the whole library if no card fits
players:
  Alice: {battlefield: [Hermit Druid], library: [Hill Giant, Mutavault]}
  Bob: {}
play:
  - {activate: Hermit Druid, free: true}
expect:
  - always: {Alice: {hand: 0, graveyard: 2, library: 0}}
---
name: Exploring takes a land, or else grows the creature
rules: ["701.44a"]
players:
  Alice: {hand: [Jadelight Ranger], library: [Forest, Hill Giant]}
  Bob: {}
play:
  - {cast: Jadelight Ranger, free: true}
expect:
  - always: {Forest: {zone: hand}, Jadelight Ranger: {counters: {+1/+1: 1}}}
  - values: {Hill Giant: {zone: [library, graveyard]}}
---
name: An effect finds the cards that it milled, and no others in the graveyard
rules: ["701.17c"]
players:
  Alice: {library: [Forest, Hill Giant, Island], graveyard: [Swamp]}
  Bob: {}
play:
  - effect: Mill two cards. You may put a land card from among the milled cards into your hand.
expect:
  - outcomes: 2
  - values: {Forest: {zone: [hand, graveyard]}}
---
name: A search of library and graveyard shuffles only if the library was searched
players:
  Alice: {library: [Forest, Island], graveyard: [Hill Giant]}
  Bob: {}
play:
  - effect: >-
      Search your library and/or graveyard for a creature card and put it into your hand. If you search
      your library this way, shuffle. Draw a card.
expect:
  - can_force: {player: Alice, that: {Hill Giant: {zone: hand}, Forest: {zone: hand}}}
  - possible: {Hill Giant: {zone: hand}, Island: {zone: hand}}
  - possible: {Hill Giant: {zone: graveyard}}
---
name: A player who can't search finds nothing, and still shuffles
players:
  Alice: {hand: [Demonic Tutor], library: [Forest, Island]}
  Bob: {battlefield: [Stranglehold]}
play:
  - {cast: Demonic Tutor, free: true}
  - resolve: all
  - effect: Mill a card.
expect:
  - always: {Alice: {hand: 0}}
  - values: {Island: {zone: [graveyard, library]}}
---
name: A clash is won by the higher mana value, wherever the cards then go
rules: ["701.30"]
players:
  Alice: {library: [Hill Giant, Forest]}
  Bob: {library: [Grizzly Bears, Island]}
play:
  - effect: Clash with an opponent. If you win, you gain 1 life.
  - effect: Each player draws a card.
expect:
  - outcomes: 4
  - always: {Alice: {life: 21}}
  - can_force: {player: Bob, that: {Island: {zone: hand}}}
---
name: A tied clash is not won
rules: ["701.30d"]
players:
  Alice: {library: [Forest]}
  Bob: {library: [Island]}
play:
  - effect: Clash with an opponent. If you win, you gain 1 life.
expect:
  - always: {Alice: {life: 20}}
---
name: With Fact or Fiction one player splits and the other picks
rules: ["700.3"]
players:
  Alice: {hand: [Fact or Fiction], library: [Forest, Island, Swamp]}
  Bob: {}
play:
  - {cast: Fact or Fiction, free: true}
expect:
  - outcomes: 8
  - can_force: {player: Alice, that: {Alice: {hand: ">= 2"}}}
  - cannot_force: {player: Alice, that: {Alice: {hand: 3}}}
---
name: Cards found together may have to share a land type
rules: ["701.23a"]
players:
  Alice: {battlefield: [Myriad Landscape], library: [Forest, Snow-Covered Forest, Island, Wastes]}
  Bob: {}
play:
  - {activate: Myriad Landscape, ability: 2, free: true}
expect:
  # Nothing, any one of the four, or both Forests.
  - outcomes: 6
  - possible: {Alice: {battlefield: {Forest: 1, Snow-Covered Forest: 1}}}
---
name: Cards found together may have to have different names
rules: ["701.23a"]
players:
  Alice: {library: [2 Forest, Island]}
  Bob: {}
play:
  - effect: Search your library for up to two land cards with different names, put them into your hand, then shuffle.
expect:
  - outcomes: 4
  - never: {Alice: {hand: {Forest: 2}}}
---
name: Other abilities see a creature explore
rules: ["701.44b"]
players:
  Alice: {battlefield: [Wildgrowth Walker], hand: [Merfolk Branchwalker], library: [Forest]}
  Bob: {}
play:
  - {cast: Merfolk Branchwalker, free: true}
expect:
  - always: {Alice: {life: 23}}
---
name: Searching another player's library is not searching one's own
rules: ["701.23a"]
players:
  Alice: {hand: ["Praetor's Grasp"]}
  Bob: {battlefield: [Archivist of Oghma], library: [Forest, Forest]}
play: [{cast: "Praetor's Grasp", free: true, targets: [Bob]}]
expect:
  - always: {Bob: {life: 20}}
---
name: Cards that each player may put onto the battlefield enter together
rules: ["101.4", "603.6a"]
players:
  Alice: {hand: [Show and Tell, Grizzly Bears]}
  Bob: {hand: [Soul Warden]}
play: [{cast: Show and Tell, free: true}]
expect:
  - values: {Bob: {life: [20, 21]}}
---
name: A card that need not be revealed counts as revealed only if it is
rules: ["701.20a"]
players:
  Alice: {battlefield: [Delver of Secrets], library: [Lightning Bolt, Forest]}
  Bob: {library: [Forest, Forest]}
turn: {player: Bob, step: end}
play: [{advance: upkeep}]
expect:
  - values: {Delver of Secrets: {power: [1, 3]}}
