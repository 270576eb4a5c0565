name: What does not untap stays tapped for good, or for one untap step
rules: ["502.3"]
players:
  Alice: {}
  Bob: {battlefield: [{card: Basalt Monolith, tapped: true}, Grizzly Bears, Hill Giant]}
play:
  - effect: Tap target creature. It doesn't untap during its controller's next untap step.
    targets: [Grizzly Bears]
  - {effect: Tap target creature., targets: [Hill Giant]}
  - advance: {player: Bob, step: upkeep}
  - expect: [{always: {Basalt Monolith: {tapped: true}, Grizzly Bears: {tapped: true}, Hill Giant: {tapped: false}}}]
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {Basalt Monolith: {tapped: true}, Grizzly Bears: {tapped: false}}
---
name: A land tapped for colored mana misses its controller's next untap step
players:
  Alice: {battlefield: [Waterveil Cavern]}
  Bob: {}
play:
  - {tap: Waterveil Cavern, for: U}
  - advance: {player: Alice, step: upkeep}
  - expect: [{always: {Waterveil Cavern: {tapped: true}}}]
  - advance: {player: Alice, step: upkeep}
expect:
  - always: {Waterveil Cavern: {tapped: false}}
---
name: Under Winter Orb exactly one land untaps, and everything else does
rules: ["502.3"]
players:
  Alice: {battlefield: [Winter Orb]}
  Bob:
    battlefield: [{card: Island, tapped: true}, {card: Forest, tapped: true}, {card: Hill Giant, tapped: true}]
play:
  - advance: upkeep
expect:
  - outcomes: 2
  - always: {Hill Giant: {tapped: false}}
  - can_force: {player: Bob, that: {Island: {tapped: true}, Forest: {tapped: false}}}
  - possible: {Island: {tapped: false}, Forest: {tapped: true}}
---
name: A permanent that need not untap is its controller's choice
rules: ["502.3"]
cards:
  Anchor: {cost: "{2}", type: Artifact, text: You may choose not to untap this artifact during your untap step.}
players:
  Alice: {}
  Bob: {battlefield: [{card: Anchor, tapped: true}, {card: Island, tapped: true}]}
play:
  - advance: upkeep
expect:
  - values: {Anchor: {tapped: [true, false]}, Island: {tapped: [false]}}
