name: Landwalk looks at the defending player's lands
rules: ["702.14c"]
players:
  Alice: {battlefield: [Bog Wraith, Shanodin Dryads, Forest]}
  Bob: {battlefield: [Swamp, Grizzly Bears]}
  Carol: {battlefield: [Forest]}
play:
  - attack: {Bog Wraith: Bob, Shanodin Dryads: Bob}
expect:
  - always: {cannot: {block: {Grizzly Bears: Bog Wraith}}, can: {block: {Grizzly Bears: Shanodin Dryads}}}
---
name: Fear, intimidate and skulk
rules: ["702.36b", "702.13b", "702.118b"]
players:
  Alice: {battlefield: [Severed Legion, Bladetusk Boar, Furtive Homunculus]}
  Bob: {battlefield: [Scathe Zombies, Ornithopter, Hill Giant]}
play:
  - attack: {Severed Legion: Bob, Bladetusk Boar: Bob, Furtive Homunculus: Bob}
expect:
  - always: {can: {block: {Scathe Zombies: Severed Legion, Ornithopter: Severed Legion}}}
  - always: {cannot: {block: {Hill Giant: Severed Legion}}}
  - always: {can: {block: {Hill Giant: Bladetusk Boar, Ornithopter: Bladetusk Boar}}}
  - always: {cannot: {block: {Scathe Zombies: Bladetusk Boar}}}
  - always: {can: {block: {Scathe Zombies: Furtive Homunculus}}}
  - always: {cannot: {block: {Hill Giant: Furtive Homunculus}}}
---
name: Shadow cuts both ways, and horsemanship one
rules: ["702.28b", "702.31b"]
players:
  Alice: {battlefield: [Soltari Foot Soldier, Wu Light Cavalry, Grizzly Bears]}
  Bob: {battlefield: [Dauthi Marauder, Shu Cavalry]}
play:
  - attack: {Soltari Foot Soldier: Bob, Wu Light Cavalry: Bob, Grizzly Bears: Bob}
expect:
  - always: {can: {block: {Dauthi Marauder: Soltari Foot Soldier, Shu Cavalry: Wu Light Cavalry}}}
  - always: {can: {block: {Shu Cavalry: Grizzly Bears}}}
  - always: {cannot: {block: {Dauthi Marauder: Grizzly Bears}}}
  - always: {cannot: {block: {Shu Cavalry: Soltari Foot Soldier}}}
---
name: Flanking, bushido, rampage and afflict reward being blocked
rules: ["702.25a", "702.45a", "702.23a", "702.130a"]
players:
  Alice: {battlefield: [Benalish Cavalry, Devoted Retainer, Frost Giant, Khenra Eternal]}
  Bob: {battlefield: [Hill Giant, Gray Ogre, Wall of Wood, Wall of Stone, Wall of Ice]}
play:
  - attack: {Benalish Cavalry: Bob, Devoted Retainer: Bob, Frost Giant: Bob, Khenra Eternal: Bob}
  - block:
      Hill Giant: Benalish Cavalry
      Gray Ogre: Devoted Retainer
      Wall of Wood: Frost Giant
      Wall of Stone: Frost Giant
      Wall of Ice: Khenra Eternal
expect:
  - always: {Hill Giant: {power: 2}, Devoted Retainer: {power: 2}, Frost Giant: {power: 6}, Bob: {life: 19}}
---
name: Mentor and training compare powers among the attackers
rules: ["702.134a", "702.149a"]
players:
  Alice: {battlefield: [Hammer Dropper, Gryff Rider, Savannah Lions]}
  Bob: {}
play:
  - attack: {Hammer Dropper: Bob, Gryff Rider: Bob}
expect:
  - always: {Gryff Rider: {counters: {+1/+1: 2}}, Savannah Lions: {power: 2}}
---
name: Dethrone needs the richest player attacked, and melee counts the players attacked
rules: ["702.105a", "702.121a"]
players:
  Alice:
    battlefield: [{card: "Marchesa's Emissary", id: bold}, {card: "Marchesa's Emissary", id: meek}, Wings of the Guard]
  Bob: {life: 25}
  Carol: {}
  Dave: {}
play:
  - attack: {bold: Bob, meek: Carol, Wings of the Guard: Carol}
expect:
  - always: {bold: {counters: {+1/+1: 1}}, meek: {counters: {+1/+1: 0}}, Wings of the Guard: {power: 3}}
---
name: Provoke untaps a creature and makes it block
rules: ["702.39a"]
players:
  Alice: {battlefield: [Goblin Grappler, Hill Giant]}
  Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}
play:
  - attack: {Goblin Grappler: Bob, Hill Giant: Bob}
  - advance: main2
expect:
  - outcomes: 2
  - possible: {Bob: {life: 16}, Grizzly Bears: {tapped: true}}
  - possible: {Bob: {life: 17}, Goblin Grappler: {zone: graveyard}}
---
name: Toxic adds poison to combat damage dealt to a player, and nothing else
rules: ["702.164c"]
players:
  Alice: {battlefield: [Tyrranax Atrocity, Bilious Skulldweller]}
  Bob: {battlefield: [Wall of Stone]}
play:
  - {effect: Target creature gains toxic 2 until end of turn., targets: [Tyrranax Atrocity]}
  - {effect: Target creature deals 1 damage to target player., targets: [Tyrranax Atrocity, Bob]}
  - attack: {Tyrranax Atrocity: Bob, Bilious Skulldweller: Bob}
  - block: {Wall of Stone: Bilious Skulldweller}
  - advance: damage
expect:
  - always: {Bob: {life: 15, counters: {poison: 5}}}
---
name: Mobilized tokens attack and are gone by the end of the turn, as is a decayed attacker
rules: ["702.181a", "702.147a"]
cards:
  Rotter: {cost: "{B}", type: Creature, pt: 2/2, text: Decayed}
  Captain: {cost: "{R}", type: Creature, pt: 1/1, text: Mobilize 2}
players:
  Alice: {battlefield: [Captain, Rotter]}
  Bob: {}
play:
  - attack: {Captain: Bob, Rotter: Bob}
  - advance: main2
  - expect:
      - always: {Bob: {life: 15}, Rotter: {zone: graveyard}, Alice: {battlefield: {Warrior: 2}}}
  - advance: end
expect:
  - always: {Alice: {battlefield: 1}}
---
name: An exerted attacker gets its bonus and misses one untap step
rules: ["701.43a", "701.43d", "508.1g"]
players:
  Alice: {battlefield: [Gust Walker]}
  Bob: {}
play:
  - attack: {Gust Walker: Bob}
  - advance: {player: Alice, step: upkeep}
  - expect:
      - outcomes: 2
      - possible: {Bob: {life: 18}, Gust Walker: {tapped: false}}
      - possible: {Bob: {life: 17}, Gust Walker: {tapped: true}}
  - advance: {player: Alice, step: upkeep}
expect:
  - always: {Gust Walker: {tapped: false}}
---
name: Myriad may send a copy at each other opponent, for one combat
rules: ["702.116a"]
players:
  Alice: {battlefield: [Warchief Giant]}
  Bob: {}
  Carol: {battlefield: [Liliana Vess]}
  Dave: {}
play:
  - attack: {Warchief Giant: Bob}
  - advance: main2
expect:
  - outcomes: 6
  - always: {Bob: {life: 15}, Alice: {battlefield: 1}}
  - possible: {Carol: {life: 15}, Dave: {life: 15}}
  - possible: {Carol: {life: 20, battlefield: 0}, Dave: {life: 20}}
---
name: Exerting can be the cost of an ability
rules: ["701.43a"]
players:
  Alice: {battlefield: [Oasis Ritualist]}
  Bob: {}
play:
  - {tap: Oasis Ritualist, for: GG}
  - advance: {player: Alice, step: upkeep}
expect:
  - always: {Oasis Ritualist: {tapped: true}}
