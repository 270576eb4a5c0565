name: Attacker and blocker deal their damage at once, and none gets through
rules: ["510.1c", "510.1d", "510.2"]
players:
  Alice: {battlefield: [Hill Giant, Ornithopter]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - attack: {Hill Giant: Bob, Ornithopter: Bob}
  - block: {Grizzly Bears: Hill Giant}
  - advance: damage
expect:
  - always: {Hill Giant: {damage: 2}, Grizzly Bears: {zone: graveyard}, Bob: {life: 20}}
---
name: An attacker stays blocked when its blocker has gone, unless it tramples
rules: ["509.1h", "510.1c", "702.19d"]
players:
  Alice: {battlefield: [Hill Giant, Colossal Dreadmaw]}
  Bob: {battlefield: [Grizzly Bears, Gray Ogre]}
play:
  - attack: {Hill Giant: Bob, Colossal Dreadmaw: Bob}
  - block: {Grizzly Bears: Hill Giant, Gray Ogre: Colossal Dreadmaw}
  - effect: Destroy all blocking creatures.
  - advance: damage
expect:
  - always: {Bob: {life: 14}, Hill Giant: {damage: 0}}
---
name: Trample allows for marked damage, and its controller may hold back
rules: ["702.19b"]
players:
  Alice: {battlefield: [Colossal Dreadmaw]}
  Bob: {battlefield: [{card: Hill Giant, damage: 1}, Savannah Lions]}
play:
  - attack: {Colossal Dreadmaw: Bob}
  - block: {Hill Giant: Colossal Dreadmaw, Savannah Lions: Colossal Dreadmaw}
  - advance: damage
expect:
  - values: {Bob: {life: [17, 18, 19, 20]}}
  - possible: {Hill Giant: {zone: battlefield}}
  - possible: {Savannah Lions: {zone: battlefield}}
  - never: {Bob: {life: "< 20", battlefield: "> 0"}}
  - can_force: {player: Alice, that: {Bob: {life: 17}}}
---
name: With deathtouch, one damage is lethal enough to trample over
rules: ["702.2c", "702.19b"]
players:
  Alice: {battlefield: [Colossal Dreadmaw]}
  Bob: {battlefield: [Wall of Stone]}
play:
  - {effect: Target creature gains deathtouch until end of turn., targets: [Colossal Dreadmaw]}
  - attack: {Colossal Dreadmaw: Bob}
  - block: {Wall of Stone: Colossal Dreadmaw}
  - advance: damage
expect:
  - values: {Bob: {life: [15, 16, 17, 18, 19, 20]}}
  - always: {Wall of Stone: {zone: graveyard}}
---
name: A trampler too small for its blocker assigns everything to it
rules: ["702.19b"]
players:
  Alice: {battlefield: [Colossal Dreadmaw]}
  Bob: {battlefield: [Wall of Stone]}
play:
  - attack: {Colossal Dreadmaw: Bob}
  - block: {Wall of Stone: Colossal Dreadmaw}
  - advance: damage
expect:
  - always: {Wall of Stone: {damage: 6}, Bob: {life: 20}}
---
name: Damage is divided among three blockers in every way
rules: ["510.1c"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Wall of Stone, Wall of Ice, Wall of Wood]}
play:
  - attack: {Grizzly Bears: Bob}
  - block: {Wall of Stone: Grizzly Bears, Wall of Ice: Grizzly Bears, Wall of Wood: Grizzly Bears}
  - advance: damage
expect:
  - outcomes: 6
---
name: First strike and double strike make two damage steps
rules: ["510.4", "702.4b", "702.7b"]
players:
  Alice: {battlefield: [Youthful Knight, Fencing Ace, Hill Giant, White Knight]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - attack: {Youthful Knight: Bob, Fencing Ace: Bob, Hill Giant: Bob, White Knight: Bob}
  - block: {Grizzly Bears: Youthful Knight}
  - advance: damage
  - expect:
      - always: {Bob: {life: 17}, Grizzly Bears: {zone: graveyard}}
  - advance: damage
expect:
  - always: {Bob: {life: 13}, Youthful Knight: {zone: battlefield}, turn: {player: Alice, step: damage}}
---
name: Gaining or losing first strike between the damage steps changes nothing
rules: ["702.7c"]
players:
  Alice: {battlefield: [Youthful Knight, Hill Giant]}
  Bob: {}
play:
  - attack: {Youthful Knight: Bob, Hill Giant: Bob}
  - advance: damage
  - {effect: Target creature loses first strike until end of turn., targets: [Youthful Knight]}
  - {effect: Target creature gains first strike until end of turn., targets: [Hill Giant]}
  - advance: main2
expect:
  - always: {Bob: {life: 15}}
---
name: Damage to a planeswalker never spills over to its controller
rules: ["510.1b", "702.19f", "506.4c"]
players:
  Alice: {battlefield: [Colossal Dreadmaw, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Jace Beleren, Liliana Vess, Garruk Wildspeaker]}
play:
  - attack: {Colossal Dreadmaw: Jace Beleren, Grizzly Bears: Liliana Vess, Hill Giant: Garruk Wildspeaker}
  - {effect: Destroy target planeswalker., targets: [Garruk Wildspeaker]}
  - advance: damage
expect:
  - always: {Bob: {life: 20}, Jace Beleren: {zone: graveyard}, Liliana Vess: {counters: {loyalty: 3}}}
---
name: A change of control removes a creature or a planeswalker from combat
rules: ["506.4"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Craw Wurm]}
  Bob: {battlefield: [Jace Beleren, Gray Ogre]}
play:
  - attack: {Grizzly Bears: Jace Beleren, Hill Giant: Bob, Craw Wurm: Bob}
  - block: {Gray Ogre: Craw Wurm}
  - {effect: Gain control of target permanent., targets: [Jace Beleren]}
  - {effect: Gain control of target permanent., targets: [Gray Ogre]}
  - {effect: Gain control of target permanent., targets: [Hill Giant], by: Bob}
  - advance: damage
expect:
  - always: {Bob: {life: 20}, Jace Beleren: {counters: {loyalty: 3}}, Craw Wurm: {damage: 0}, Gray Ogre: {damage: 0}}
---
name: A permanent that stops being a creature is removed from combat
rules: ["506.4"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Gray Ogre], hand: [Song of the Dryads]}
play:
  - attack: {Grizzly Bears: Bob}
  - block: {Gray Ogre: Grizzly Bears}
  - {effect: Target creature becomes an enchantment until end of turn., targets: [Grizzly Bears]}
  - effect: You gain 1 life for each attacking permanent.
  - advance: damage
expect:
  - cites: ["506.4"]
  - always: {Alice: {life: 20}, Grizzly Bears: {damage: 0}, Gray Ogre: {zone: battlefield}}
---
name: A creature may assign its damage as though it were not blocked
rules: ["510.1c"]
players:
  Alice: {battlefield: [Thorn Elemental]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - attack: {Thorn Elemental: Bob}
  - block: {Grizzly Bears: Thorn Elemental}
  - advance: damage
expect:
  - outcomes: 2
  - possible: {Bob: {life: 13}, Grizzly Bears: {zone: battlefield}}
  - possible: {Bob: {life: 20}, Grizzly Bears: {zone: graveyard}}
---
name: A creature that assigns no combat damage deals none
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {}
play:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob}
  - {effect: Target creature assigns no combat damage this turn., targets: [Hill Giant]}
  - advance: damage
expect:
  - always: {Bob: {life: 18}}
---
name: A creature that blocks two attackers divides its damage as its controller likes
rules: ["510.1d"]
players:
  Alice: {battlefield: [Grizzly Bears, Savannah Lions]}
  Bob: {battlefield: [Foriysian Brigade]}
play:
  - attack: {Grizzly Bears: Bob, Savannah Lions: Bob}
  - block: [{Foriysian Brigade: Grizzly Bears}, {Foriysian Brigade: Savannah Lions}]
  - advance: damage
expect:
  - outcomes: 3
  - can_force: {player: Bob, that: {Grizzly Bears: {zone: graveyard}, Savannah Lions: {damage: 0}}}
---
name: Trample allows for the damage that another attacker assigns to the same blocker
source: The example to 702.19b
rules: ["702.19b"]
players:
  Alice: {battlefield: [Colossal Dreadmaw, Hill Giant]}
  Bob: {battlefield: [Wall of Glare]}
play:
  - attack: {Colossal Dreadmaw: Bob, Hill Giant: Bob}
  - block: [{Wall of Glare: Colossal Dreadmaw}, {Wall of Glare: Hill Giant}]
  - advance: damage
expect:
  - values: {Bob: {life: [16, 17, 18, 19, 20]}}
---
name: Damage from another attacker with deathtouch is lethal, for trample's purposes
rules: ["702.19b", "702.2c"]
players:
  Alice: {battlefield: [Colossal Dreadmaw, Typhoid Rats]}
  Bob: {battlefield: [Wall of Glare]}
play:
  - attack: {Colossal Dreadmaw: Bob, Typhoid Rats: Bob}
  - block: [{Wall of Glare: Colossal Dreadmaw}, {Wall of Glare: Typhoid Rats}]
  - advance: damage
expect:
  - possible: {Bob: {life: 14}}
---
name: A permanent that stops being a planeswalker is no longer attacked
rules: ["506.4"]
players:
  Alice: {battlefield: [Vampire Nighthawk]}
  Bob: {battlefield: [Jace Beleren]}
play:
  - attack: {Vampire Nighthawk: Jace Beleren}
  - effect: Target planeswalker becomes a 5/5 creature until end of turn.
  - advance: damage
expect:
  - always: {Alice: {life: 20}, Jace Beleren: {damage: 0}}
