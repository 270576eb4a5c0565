name: Every player decides whether to draw before anyone does
rules: ['101.4']
players:
  Alice: {library: [Forest, Island]}
  Bob: {}
play:
- effect: Shuffle your library.
- effect: Each player may draw a card.
expect:
- cannot_force:
    player: Bob
    that: {any: [{Forest: {zone: hand}, Bob: {hand: 1}}, {Forest: {zone: library}, Bob: {hand: 0}}]}
- values: {Alice: {hand: [0, 1]}, Bob: {hand: [0, 1]}}
---
name: The lands that players search for enter together
rules: ['101.4', 701.23i]
cards:
  Lookout: {type: Land, text: "Whenever another land enters, you gain 1 life."}
players:
  Alice: {library: [Lookout]}
  Bob: {library: [Lookout]}
play:
- effect: Each player may search their library for a land card, put it onto the battlefield, then shuffle.
- assume: {Alice: {battlefield: 1}, Bob: {battlefield: 1}}
expect:
- always: {Alice: {life: 21}, Bob: {life: 21}}
---
name: A player who cannot search cannot choose to, and so is not one who does
rules: [608.2d]
players:
  Alice: {library: [Forest]}
  Bob: {library: [Forest]}
play:
- effect: Your opponents can't search libraries this turn.
- effect: Each player may search their library for a land card, put it into their hand, then shuffle. Each player who does gains 1 life.
expect:
- values: {Alice: {life: [20, 21]}, Bob: {life: [20]}}
---
name: What Torment of Hailfire has the opponents sacrifice leaves at once
rules: ['101.4', 118.12a]
cards:
  Mourner: {type: Creature, pt: 1/1, text: "Whenever another creature dies, you gain 1 life."}
players:
  Alice: {hand: [Torment of Hailfire]}
  Bob: {battlefield: [Mourner]}
  Carol: {battlefield: [Grizzly Bears]}
play:
- {cast: Torment of Hailfire, x: 1, free: true}
expect:
- always: {any: [{Carol: {battlefield: 1}}, {Bob: {life: 21}}, {Bob: {life: 18}}]}
- values: {Bob: {life: [17, 18, 20, 21]}, Carol: {life: [17, 20]}}
---
name: Those who do not pay for Rishadan Cutpurse sacrifice together
rules: ['101.4']
cards:
  Mourner: {type: Creature, pt: 1/1, text: "Whenever another creature dies, you gain 1 life."}
players:
  Alice: {hand: [Rishadan Cutpurse]}
  Bob: {battlefield: [Mourner]}
  Carol: {battlefield: [Grizzly Bears], pool: G}
play:
- {cast: Rishadan Cutpurse, free: true}
expect:
- outcomes: 2
- possible: {Grizzly Bears: {zone: graveyard}, Bob: {life: 21}}
- possible: {Grizzly Bears: {zone: battlefield}, Bob: {life: 20}}
---
name: Only a player who has nothing to sacrifice to Plaguecrafter discards
rules: ['118.12']
players:
  Alice: {hand: [Plaguecrafter, Forest]}
  Bob: {hand: [Island]}
play:
- {cast: Plaguecrafter, free: true}
expect:
- always: {Plaguecrafter: {zone: graveyard}, Forest: {zone: hand}, Island: {zone: graveyard}}
---
name: Braids draws a card for each opponent who does not match the sacrifice
players:
  Alice: {battlefield: ["Braids, Arisen Nightmare", Forest]}
  Bob: {battlefield: [Island]}
  Carol: {battlefield: [Grizzly Bears]}
turn: {step: main2}
play:
- advance: end
- resolve: all
- assume: {Forest: {zone: graveyard}}
expect:
- outcomes: 2
- possible: {Island: {zone: graveyard}, Alice: {hand: 1}, Bob: {life: 20}, Carol: {life: 18}}
- possible: {Alice: {hand: 2}, Bob: {life: 18}, Carol: {life: 18}}
---
name: A permanent that falls back to a player who has left is exiled at once
rules: [800.4c]
players:
  Alice: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [{card: Grizzly Bears, owner: Carol}]}
  Carol: {}
play:
- concede: Bob
- effect: Destroy all enchantments. You gain 1 life for each creature on the battlefield.
expect:
- always: {Grizzly Bears: {zone: exile}, Alice: {life: 20}}
---
name: A player who has left does not take an action that is a cost
rules: [800.4f]
cards:
  Toll: {type: Enchantment, text: "Whenever an opponent gains life, that player may discard a card. If they don't, you draw a card."}
players:
  Alice: {battlefield: [Toll]}
  Bob: {hand: 1}
  Carol: {}
play:
- {effect: You gain 1 life., by: Bob}
- concede: Bob
expect:
- always: {Alice: {hand: 1}}
---
name: Each round of a repeated offer is answered afresh
rules: [608.2e]
players:
  Alice: {}
  Bob: {hand: 1}
play:
- effect: Each opponent may discard a card. If they don't, they lose 3 life. Repeat this process two more times.
expect:
- values: {Bob: {life: [11, 14]}}
---
name: Each player makes all their choices for one action before the next player makes any
rules: ["101.4", "101.4c"]
passive: all
players:
  Alice: {hand: [Cataclysm], pool: WWWW, battlefield: [Sol Ring, Forest, Island]}
  Bob: {battlefield: [Ornithopter, Mind Stone, Swamp]}
play:
  - cast: Cataclysm
expect:
  - outcomes: 4
  # Bob picks his artifact knowing which land Alice has kept.
  - can_force:
      player: Bob
      that:
        any:
          - {Alice: {battlefield: {Forest: 1}}, Bob: {battlefield: {Mind Stone: 1}}}
          - {Alice: {battlefield: {Island: 1}}, Bob: {battlefield: {Mind Stone: 0}}}
---
name: A search for each permanent that was destroyed is one search
rules: ["701.23h"]
players:
  Alice: {hand: [Sylvan Primordial], pool: GGGGGGG, library: [3 Forest]}
  Bob: {battlefield: [Sol Ring]}
  Carol: {battlefield: [Mind Stone]}
  Dave: {battlefield: ["Ob Nixilis, Unshackled"]}
play:
  - cast: Sylvan Primordial
expect:
  - values: {Alice: {life: [10]}}
  - possible: {Alice: {battlefield: {Forest: 2}}}
  - never: {Alice: {battlefield: {Forest: 3}}}
---
name: Searching again before the shuffle is the same search, and after it another
rules: ["701.23h"]
players:
  Alice: {hand: [Tempt with Discovery, Rampant Growth], library: [4 Forest]}
  Bob: {battlefield: [Archivist of Oghma], library: [4 Plains]}
play:
  - {cast: Tempt with Discovery, free: true}
  - resolve: all
  - expect: [{possible: {Alice: {battlefield: {Forest: 2}}}}, {always: {Bob: {life: 21}}}]
  - {cast: Rampant Growth, free: true}
expect:
  - always: {Bob: {life: 22}}
