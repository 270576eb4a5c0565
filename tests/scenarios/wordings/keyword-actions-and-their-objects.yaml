name: The exploited creature is judged as it last was on the battlefield
rules: ["702.110b", "608.2h"]
free: true
players:
  Alice:
    battlefield: ["Henry Wu, InGen Geneticist", {card: Grizzly Bears, counters: {+1/+1: 1}}, Llanowar Elves]
    hand: [Elite Vanguard]
  Bob: {}
play:
  - cast: Elite Vanguard
expect:
  - possible: {Grizzly Bears: {zone: graveyard}, Alice: {hand: 1, controls: {Treasure: 1}}}
  - possible: {Llanowar Elves: {zone: graveyard}, Alice: {hand: 1, controls: {Treasure: 0}}}
  - possible: {Elite Vanguard: {zone: graveyard}, Alice: {hand: 0, controls: {Treasure: 0}}}
  - outcomes: 5
---
name: A creature that exploits itself sees it, and an exploited token is no nontoken creature
rules: ["702.110b", "603.10a"]
free: true
players:
  Alice: {battlefield: [{token: 1/1 green Saproling}], hand: [Skull Skaab]}
  Bob: {}
play:
  - cast: Skull Skaab
expect:
  - possible: {Skull Skaab: {zone: graveyard}, Alice: {controls: {Zombie token: 1, Saproling: 1}}}
  - possible: {Alice: {controls: {Zombie token: 0, Saproling: 0}}}
  - outcomes: 3
---
name: Only a creature that is tapped for the crew cost crews the Vehicle
rules: ["702.122b"]
players:
  Alice: {battlefield: [Veteran Motorist, Grizzly Bears, Sky Skiff]}
  Bob: {}
play:
  - activate: Sky Skiff
expect:
  - possible: {Veteran Motorist: {tapped: true}}
  - possible: {Veteran Motorist: {tapped: false}}
  - always:
      any:
        - {Veteran Motorist: {tapped: true}, Sky Skiff: {power: 3, toughness: 4}}
        - {Veteran Motorist: {tapped: false}, Sky Skiff: {power: 2, toughness: 3}}
---
name: A creature trains only if its training ability puts a counter on it
rules: ["702.149a", "702.149c"]
cards:
  Pupil: {type: Creature — Human, pt: 1/1, text: "Training\nWhenever this creature trains, you gain 2 life."}
  Dunce:
    type: Creature — Human
    pt: 1/1
    text: "Training\nWhenever this creature trains, you gain 5 life.\nThis creature can't have counters put on it."
players:
  Alice: {battlefield: [Pupil, Dunce, Grizzly Bears]}
  Bob: {}
play:
  - attack: {Pupil: Bob, Dunce: Bob, Grizzly Bears: Bob}
expect:
  - always: {Pupil: {power: 2}, Dunce: {power: 1}, Alice: {life: 22}}
---
name: A heist passes over lands, and its card is cast with mana of any type
players:
  Alice: {battlefield: [2 Swamp], hand: [Grave Expectations]}
  Bob: {library: [Forest, Shock, Island]}
play:
  - {cast: Grave Expectations, modes: [1], targets: [Bob]}
  - resolve: all
  - expect: [always: {Shock: {zone: exile, face_down: true}, Bob: {library: 2}}]
  - {cast: Shock, by: Alice, targets: [Bob]}
expect:
  - always: {Bob: {life: 18, graveyard: {Shock: 1}}}
---
name: A token that is named for a card has that card's color, mana value and text
rules: ["111.11"]
free: true
players:
  Alice:
    battlefield: [Forest, {card: Tarmogoyf Nest, attached_to: Forest}]
    graveyard: [Shock, Ornithopter]
  Bob: {}
play:
  - {activate: Forest, ability: create}
expect:
  - always:
      Tarmogoyf: {power: 3, toughness: 4, colors: G}
      Alice: {controls: {Lhurgoyf token with mana value 2: 1}}
