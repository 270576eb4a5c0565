name: Only an untapped creature of the attacked player blocks, and only an attacker
rules: ["509.1a", "802.4a"]
players:
  Alice: {battlefield: [Grizzly Bears, Craw Wurm]}
  Bob:
    battlefield: [{card: Gray Ogre, summoning_sick: true}, {card: Hill Giant, tapped: true}, Forest, Goblin Raider]
  Carol: {battlefield: [Savannah Lions]}
play:
  - attack: {Grizzly Bears: Bob}
expect:
  - always: {can: {block: {Gray Ogre: Grizzly Bears}}}
  - always: {can: {block: {}}}
  - always: {cannot: {block: {Hill Giant: Grizzly Bears}}}
  - always: {cannot: {block: {Forest: Grizzly Bears}}}
  - always: {cannot: {block: {Goblin Raider: Grizzly Bears}}}
  - always: {cannot: {block: {Savannah Lions: Grizzly Bears}}}
  - always: {cannot: {block: {Craw Wurm: Grizzly Bears}}}
  - always: {cannot: {block: {Gray Ogre: Craw Wurm}}}
---
name: There is no blocking without an attack
rules: ["508.8"]
players: {Alice: {}, Bob: {}}
expect:
  - always: {cannot: {block: {}}}
---
name: Flying is blocked by flying or reach, and some fliers block nothing else
rules: ["702.9b", "702.17b", "509.1b"]
players:
  Alice: {battlefield: [Wind Drake, Hill Giant]}
  Bob: {battlefield: [Grizzly Bears, Giant Spider, Cloud Sprite]}
play:
  - attack: {Wind Drake: Bob, Hill Giant: Bob}
expect:
  - always: {can: {block: {Giant Spider: Wind Drake, Cloud Sprite: Wind Drake}}}
  - always: {cannot: {block: {Grizzly Bears: Wind Drake}}}
  - always: {cannot: {block: {Cloud Sprite: Hill Giant}}}
---
name: Protection and other evasion stop only the blockers that they name
rules: ["702.16f", "509.1b"]
players:
  Alice: {battlefield: [White Knight, Phantom Warrior, Juggernaut, Wandering Wolf]}
  Bob: {battlefield: [Scathe Zombies, Grizzly Bears, Wall of Stone]}
play:
  - attack: {White Knight: Bob, Phantom Warrior: Bob, Juggernaut: Bob, Wandering Wolf: Bob}
expect:
  - always: {can: {block: {Grizzly Bears: White Knight, Scathe Zombies: Juggernaut}}}
  - always: {can: {block: {Grizzly Bears: Wandering Wolf}}}
  - always: {cannot: {block: {Scathe Zombies: White Knight}}}
  - always: {cannot: {block: {Grizzly Bears: Phantom Warrior}}}
  - always: {cannot: {block: {Wall of Stone: Juggernaut}}}
  - always: {cannot: {block: {Wall of Stone: Wandering Wolf}}}
---
name: Limits on how many creatures block one attacker
rules: ["702.111b", "509.1b"]
players:
  Alice: {battlefield: [Boggart Brute, Guile Troll, Charging Rhino]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}
cards:
  Guile Troll:
    {cost: "{4}", type: Creature, pt: 4/4, text: "This creature can't be blocked except by three or more creatures."}
play:
  - attack: {Boggart Brute: Bob, Guile Troll: Bob, Charging Rhino: Bob}
expect:
  - always: {can: {block: {Grizzly Bears: Boggart Brute, Hill Giant: Boggart Brute, Gray Ogre: Charging Rhino}}}
  - always: {can: {block: {Grizzly Bears: Guile Troll, Hill Giant: Guile Troll, Gray Ogre: Guile Troll}}}
  - always: {cannot: {block: {Grizzly Bears: Boggart Brute, Gray Ogre: Charging Rhino}}}
  - always: {cannot: {block: {Grizzly Bears: Guile Troll, Hill Giant: Guile Troll}}}
  - always: {cannot: {block: {Grizzly Bears: Charging Rhino, Hill Giant: Charging Rhino}}}
---
name: Limits on how many creatures block at all
rules: ["509.1b"]
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Silent Arbiter, Grizzly Bears, Mogg Flunkies]}
play:
  - attack: {Craw Wurm: Bob}
expect:
  - always: {can: {block: {Grizzly Bears: Craw Wurm}}}
  - always: {cannot: {block: {Mogg Flunkies: Craw Wurm}}}
  - always: {cannot: {block: {Grizzly Bears: Craw Wurm, Silent Arbiter: Craw Wurm}}}
---
name: A creature that must block an attacker with menace drags one other in with it
source: The example to 509.1c
rules: ["509.1c"]
players:
  Alice: {battlefield: [Boggart Brute]}
  Bob: {battlefield: [Wall of Stone, Wall of Wood, Wall of Ice]}
play:
  - {effect: Target creature blocks this turn if able., targets: [Wall of Stone]}
  - attack: {Boggart Brute: Bob}
  - expect:
      - always: {cannot: {block: {}}}
      - always: {cannot: {block: {Wall of Stone: Boggart Brute}}}
      - always: {cannot: {block: {Wall of Wood: Boggart Brute, Wall of Ice: Boggart Brute}}}
      - always: {can: {block: {Wall of Stone: Boggart Brute, Wall of Ice: Boggart Brute}}}
  - advance: blockers
  - effect: You gain 1 life for each blocking creature.
expect:
  - always: {Alice: {life: 22}}
---
name: A lone creature that must block cannot stop menace, and so need not
rules: ["509.1c"]
players:
  Alice: {battlefield: [Boggart Brute]}
  Bob: {battlefield: [Wall of Stone]}
play:
  - {effect: Target creature blocks this turn if able., targets: [Wall of Stone]}
  - attack: {Boggart Brute: Bob}
  - advance: main2
expect:
  - always: {Bob: {life: 17}}
---
name: One blocker, of the defender's choice, satisfies an attacker that must be blocked
rules: ["509.1c"]
players:
  Alice: {battlefield: ["Gaea's Protector", Hill Giant]}
  Bob: {battlefield: [Wall of Wood, Wall of Stone]}
play:
  - attack: {"Gaea's Protector": Bob, Hill Giant: Bob}
  - expect:
      - always: {cannot: {block: {Wall of Wood: Hill Giant}}}
      - always: {can: {block: {Wall of Wood: Hill Giant, Wall of Stone: "Gaea's Protector"}}}
  - advance: main2
expect:
  - outcomes: 2
  - always: {Bob: {life: 17}}
  - can_force: {player: Bob, that: {Wall of Wood: {zone: battlefield}, Wall of Stone: {damage: 4}}}
---
name: Each defending player answers for their own requirements
rules: ["802.4b"]
players:
  Alice: {battlefield: [Prized Unicorn, Hill Giant]}
  Bob: {battlefield: [Wall of Wood]}
  Carol: {battlefield: [Wall of Stone]}
play:
  - attack: {Prized Unicorn: Bob, Hill Giant: Carol}
expect:
  - always: {can: {block: {Wall of Wood: Prized Unicorn, Wall of Stone: Hill Giant}}}
  - always: {can: {block: {Wall of Wood: Prized Unicorn}}}
  - always: {cannot: {block: {Wall of Stone: Hill Giant}}}
---
name: What triggers on blocks, and how often
rules: ["509.3a", "509.3b", "509.3c", "509.3d", "509.3g"]
cards:
  Tally:
    cost: "{2}"
    type: Enchantment
    text: |
      Whenever a creature blocks, you gain 1 life.
      Whenever a creature blocks a creature, you gain 10 life.
      Whenever a creature becomes blocked, you gain 100 life.
      Whenever a creature becomes blocked by a creature, you gain 1000 life.
      Whenever a creature attacks and isn't blocked, you gain 10000 life.
players:
  Alice: {battlefield: [Tally, Craw Wurm, Grizzly Bears]}
  Bob: {battlefield: [Wall of Wood, Wall of Stone]}
play:
  - attack: {Craw Wurm: Bob, Grizzly Bears: Bob}
  - block: {Wall of Wood: Craw Wurm, Wall of Stone: Craw Wurm}
expect:
  - always: {Alice: {life: 12142}}
---
name: An effect finds the creatures on the other side of a block
players:
  Alice: {battlefield: [Craw Wurm, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Wall of Wood, Wall of Stone]}
play:
  - attack: {Craw Wurm: Bob, Grizzly Bears: Bob, Hill Giant: Bob}
  - block: {Wall of Wood: Craw Wurm, Wall of Stone: Grizzly Bears}
  - {effect: Destroy all creatures blocking or blocked by target creature., targets: [Craw Wurm]}
  - {effect: Destroy all creatures blocking or blocked by target creature., targets: [Wall of Stone]}
expect:
  - always: {Alice: {graveyard: {Grizzly Bears: 1}, battlefield: 2}, Bob: {graveyard: {Wall of Wood: 1}, battlefield: 1}}
---
name: A creature blocks only as many attackers as effects allow
rules: ["509.1a"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}
  Bob: {battlefield: [Foriysian Brigade, Palace Guard, Wall of Stone]}
play:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob, Gray Ogre: Bob}
expect:
  - always: {can: {block: [{Foriysian Brigade: Grizzly Bears}, {Foriysian Brigade: Hill Giant}]}}
  - always: {can: {block: [{Palace Guard: Grizzly Bears}, {Palace Guard: Hill Giant}, {Palace Guard: Gray Ogre}]}}
  - always: {cannot: {block: [{Wall of Stone: Grizzly Bears}, {Wall of Stone: Hill Giant}]}}
  - always:
      cannot:
        block: [{Foriysian Brigade: Grizzly Bears}, {Foriysian Brigade: Hill Giant}, {Foriysian Brigade: Gray Ogre}]
---
name: A creature that can block two lures has to block both
rules: ["509.1c"]
players:
  Alice: {battlefield: [Prized Unicorn, Elvish Bard, Hill Giant]}
  Bob: {battlefield: [Wall of Glare]}
play:
  - attack: {Prized Unicorn: Bob, Elvish Bard: Bob, Hill Giant: Bob}
  - expect: [{always: {cannot: {block: {Wall of Glare: Prized Unicorn}}}}]
  - advance: damage
expect:
  - always: {Bob: {life: 17}, Wall of Glare: {damage: 4}}
---
name: An effect can make an attacker blocked, with no creature blocking it
rules: ["509.1h", "509.3c"]
players:
  Alice: {battlefield: [Devoted Retainer]}
  Bob: {}
play:
  - attack: {Devoted Retainer: Bob}
  - advance: blockers
  - effect: Target unblocked attacking creature becomes blocked.
  - advance: damage
expect:
  - always: {Bob: {life: 20}, Devoted Retainer: {power: 2}}
---
name: A second target is made to block the first
rules: ["509.1c"]
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Monstrous Step]}
  Bob: {battlefield: [Wall of Stone]}
play:
  - {cast: Monstrous Step, targets: [Grizzly Bears, Wall of Stone], free: true}
  - attack: {Grizzly Bears: Bob}
  - advance: damage
expect:
  - always: {Bob: {life: 20}, Wall of Stone: {zone: graveyard}}
---
name: A lure that only one creature can block takes any one
rules: ["509.1c"]
players:
  Alice: {battlefield: [Charging Rhino, {card: Lure, attached_to: Charging Rhino}]}
  Bob: {battlefield: [Wall of Stone, Wall of Ice]}
play:
  - attack: {Charging Rhino: Bob}
  - expect: [{always: {can: {block: {Wall of Ice: Charging Rhino}}}}]
  - advance: damage
expect:
  - outcomes: 2
  - always: {Bob: {life: 20}}
---
name: With room for one blocker, a lure takes any one
rules: ["509.1c"]
players:
  Alice: {battlefield: [Prized Unicorn]}
  Bob: {battlefield: [Silent Arbiter, Wall of Ice]}
play:
  - attack: {Prized Unicorn: Bob}
expect:
  - always: {can: {block: {Wall of Ice: Prized Unicorn}}, cannot: {block: {}}}
---
name: A creature that must block need not if it would be alone, or one of too few
rules: ["509.1c"]
cards:
  Troll: {cost: "{4}", type: Creature, pt: 4/4, text: "This creature can't be blocked except by three or more creatures."}
  Sentry: {cost: "{1}", type: Creature, pt: 0/9, text: This creature blocks each combat if able.}
  Coward: {cost: "{1}", type: Creature, pt: 0/9, text: "This creature blocks each combat if able and can't block alone."}
players:
  Alice: {battlefield: [Troll, Hill Giant]}
  Bob: {battlefield: [Sentry, Wall of Ice]}
  Carol: {battlefield: [Coward]}
play:
  - attack: {Troll: Bob, Hill Giant: Carol}
  - advance: damage
expect:
  - always: {Bob: {life: 16}, Carol: {life: 17}}
