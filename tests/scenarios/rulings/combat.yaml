name: Two Propagandas add up
source: Propaganda rulings
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, 5 Forest]}
  Bob: {battlefield: [2 Propaganda]}
play:
  - expect: [{always: {cannot: {attack: {Grizzly Bears: Bob, Hill Giant: Bob}}}}]
  - attack: {Grizzly Bears: Bob}
  - effect: You gain 1 life for each tapped land you control.
expect:
  - always: {Alice: {life: 24}}
---
name: Ghostly Prison does not guard a planeswalker
source: Ghostly Prison rulings
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Ghostly Prison, Jace Beleren]}
expect:
  - always: {cannot: {attack: {Grizzly Bears: Bob}}, can: {attack: {Grizzly Bears: Jace Beleren}}}
---
name: Crawlspace does not limit attacks on a planeswalker
source: Crawlspace rulings
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}
  Bob: {battlefield: [Crawlspace, Jace Beleren]}
expect:
  - always: {cannot: {attack: {Grizzly Bears: Bob, Hill Giant: Bob, Gray Ogre: Bob}}}
  - always: {can: {attack: {Grizzly Bears: Bob, Hill Giant: Bob, Gray Ogre: Jace Beleren}}}
---
name: A goaded creature goes for another player, and one that came later is not goaded
source: Disrupt Decorum rulings
players:
  Alice: {hand: [Disrupt Decorum]}
  Bob: {battlefield: [Grizzly Bears], hand: [Raging Goblin]}
  Carol: {battlefield: [Jace Beleren]}
play:
  - {cast: Disrupt Decorum, free: true}
  - advance: {player: Bob, step: main1}
  - {cast: Raging Goblin, free: true}
  - advance: main2
expect:
  - always: {Alice: {life: 20}, Carol: {life: 18}, Raging Goblin: {tapped: false}}
---
name: A goaded creature need not pay to attack another player, and then attacks the goader
source: Disrupt Decorum rulings
players:
  Alice: {hand: [Disrupt Decorum]}
  Bob: {battlefield: [Grizzly Bears, 2 Forest]}
  Carol: {battlefield: [Propaganda]}
play:
  - {cast: Disrupt Decorum, free: true}
  - advance: {player: Bob, step: main1}
expect:
  - always: {can: {attack: {Grizzly Bears: Alice}}, cannot: {attack: {}}}
  - always: {can: {attack: {Grizzly Bears: Carol}}}
---
name: Two Rabblemasters force each other to attack
source: Goblin Rabblemaster rulings
players:
  Alice: {battlefield: [2 Goblin Rabblemaster]}
  Bob: {}
play:
  - advance: main2
expect:
  # Two 1/1 tokens, and two Rabblemasters that each count three other Goblins.
  - always: {Bob: {life: 8}}
---
name: Rabblemaster's token stays home if attacking has a cost
source: Goblin Rabblemaster rulings
players:
  Alice: {battlefield: [Goblin Rabblemaster, 2 Mountain]}
  Bob: {battlefield: [Ghostly Prison]}
play:
  - advance: main2
expect:
  - always: {Bob: {life: 20}, Alice: {battlefield: {Goblin: 1}}}
---
name: Lure draws in only the creatures that are able to block
source: Lure rulings
players:
  Alice: {battlefield: [Wind Drake, {card: Lure, attached_to: Wind Drake}, Hill Giant]}
  Bob: {battlefield: [Giant Spider, Grizzly Bears, {card: Serra Angel, tapped: true}]}
play:
  - attack: {Wind Drake: Bob, Hill Giant: Bob}
expect:
  - always: {can: {block: {Giant Spider: Wind Drake, Grizzly Bears: Hill Giant}}}
  - always: {cannot: {block: {Giant Spider: Hill Giant}}}
---
name: Aurelia untaps every creature and gives just one more combat
source: Aurelia, the Warleader rulings
players:
  Alice: {battlefield: ["Aurelia, the Warleader", {card: Hill Giant, tapped: true}]}
  Bob: {}
play:
  - attack: {"Aurelia, the Warleader": Bob}
  - attack: {"Aurelia, the Warleader": Bob, Hill Giant: Bob}
  - advance: end_combat
expect:
  - always: {Bob: {life: 11}, Hill Giant: {tapped: true}, cannot: {attack: {}}}
---
name: Relentless Assault adds nothing unless it resolves in a main phase
source: Relentless Assault rulings
players:
  Alice: {battlefield: [Vedalken Orrery, Grizzly Bears], hand: [Relentless Assault]}
  Bob: {}
play:
  - attack: {Grizzly Bears: Bob}
  - {cast: Relentless Assault, free: true}
expect:
  - always: {Grizzly Bears: {tapped: false}, cannot: {attack: {Grizzly Bears: Bob}}}
---
name: The extra turn created last is taken first, and then the order resumes
source: Time Warp rulings
players:
  Alice: {hand: [2 Time Warp]}
  Bob: {}
  Carol: {}
play:
  - {cast: Time Warp, targets: [Alice], free: true}
  - resolve: all
  - {cast: Time Warp, targets: [Carol], free: true}
  - advance: upkeep
  - expect: [{always: {turn: {player: Carol}}}]
  - advance: upkeep
  - expect: [{always: {turn: {player: Alice}}}]
  - advance: upkeep
expect:
  - always: {turn: {player: Bob}}
---
name: Seedborn Muse untaps what does not untap in its controller's own untap step
source: Seedborn Muse rulings
players:
  Alice: {battlefield: [Seedborn Muse, {card: Basalt Monolith, tapped: true}]}
  Bob: {}
play:
  - advance: upkeep
  - expect: [{always: {Basalt Monolith: {tapped: false}}}]
  - tap: Basalt Monolith
  - advance: upkeep
expect:
  - always: {Basalt Monolith: {tapped: true}}
---
name: Doran changes the damage of every player's creatures, but not their power
source: Doran, the Siege Tower rulings
players:
  Alice: {battlefield: ["Doran, the Siege Tower", Craw Wurm]}
  Bob: {battlefield: [Wall of Ice]}
play:
  - attack: {"Doran, the Siege Tower": Bob, Craw Wurm: Bob}
  - block: {Wall of Ice: Craw Wurm}
  - advance: damage
expect:
  - always: {Bob: {life: 15}, Wall of Ice: {damage: 4, power: 0}, Craw Wurm: {zone: graveyard}}
---
name: Maze of Ith can untap an attacker after it has dealt its damage
source: Maze of Ith rulings
players:
  Alice: {battlefield: [Maze of Ith, Hill Giant]}
  Bob: {}
play:
  - attack: {Hill Giant: Bob}
  - advance: end_combat
  - {activate: Maze of Ith, targets: [Hill Giant]}
expect:
  - always: {Bob: {life: 17}, Hill Giant: {tapped: false}}
---
name: Reconnaissance does not undo an attack trigger
source: Reconnaissance rulings
players:
  Alice: {battlefield: [Reconnaissance, Accorder Paladin, Hill Giant]}
  Bob: {}
play:
  - attack: {Accorder Paladin: Bob, Hill Giant: Bob}
  - {activate: Reconnaissance, targets: [Accorder Paladin]}
  - advance: main2
expect:
  - always: {Bob: {life: 16}, Accorder Paladin: {tapped: false}}
---
name: Rogue's Passage is too late once the creature is blocked
source: Rogue's Passage rulings
players:
  Alice: {battlefield: ["Rogue's Passage", Hill Giant]}
  Bob: {battlefield: [Wall of Stone]}
play:
  - attack: {Hill Giant: Bob}
  - block: {Wall of Stone: Hill Giant}
  - {activate: "Rogue's Passage", ability: 2, targets: [Hill Giant], free: true}
  - advance: damage
expect:
  - always: {Bob: {life: 20}, Wall of Stone: {damage: 3}}
---
name: Platinum Angel does not stop its controller from conceding
source: Platinum Angel rulings
players:
  Alice: {life: 0, battlefield: [Platinum Angel]}
  Bob: {}
play:
  - expect: [{always: {Alice: {status: playing}}}]
  - concede: Alice
expect:
  - always: {Alice: {status: lost}, Bob: {status: won}}
---
name: Ponder's shuffle includes the three cards looked at
source: Ponder rulings
players:
  Alice: {hand: [Ponder], library: [Forest, Island, Swamp, Plains]}
  Bob: {}
play:
  - {cast: Ponder, free: true}
expect:
  - can_force: {player: Alice, that: {Swamp: {zone: hand}}}
  - possible: {Plains: {zone: hand}}
  - cannot_force: {player: Alice, that: {Plains: {zone: hand}}}
---
name: Vampiric Tutor's card is on top after the shuffle
source: Vampiric Tutor rulings
players:
  Alice: {hand: [Vampiric Tutor], library: [Forest, Island, Hill Giant]}
  Bob: {}
play:
  - {cast: Vampiric Tutor, free: true}
  - advance: {player: Alice, step: draw}
expect:
  - always: {Alice: {life: 18, library: 2}}
  - can_force: {player: Alice, that: {Hill Giant: {zone: hand}}}
---
name: Cultivate puts a single land found onto the battlefield
source: Cultivate rulings
players:
  Alice: {hand: [Cultivate], library: [Forest, Hill Giant]}
  Bob: {}
play:
  - {cast: Cultivate, free: true}
expect:
  - values: {Forest: {zone: [battlefield, library]}}
---
name: A frozen permanent that changes hands misses its new controller's untap step
source: Frost Titan rulings
players:
  Alice: {}
  Bob: {}
  Carol: {battlefield: [Hill Giant]}
play:
  - effect: Tap target permanent. It doesn't untap during its controller's next untap step.
  - {effect: Gain control of target creature., by: Bob}
  - advance: {player: Bob, step: upkeep}
  - expect: [{always: {Hill Giant: {tapped: true}}}]
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {Hill Giant: {tapped: false}}
---
name: Hero of Bladehold's Soldiers can attack anyone, and trigger no attack abilities
source: Hero of Bladehold rulings
players:
  Alice: {battlefield: [Hero of Bladehold, Hellrider]}
  Bob: {}
  Carol: {}
play:
  - attack: {Hero of Bladehold: Bob}
  - resolve: all
  - expect: [{always: {Bob: {life: 19}, Carol: {life: 20}}}]
  - advance: damage
expect:
  - values: {Carol: {life: [16, 18, 19, 20]}}
---
name: Two Stonehorn Dignitaries take away two combats
source: Stonehorn Dignitary rulings
players:
  Alice: {hand: [2 Stonehorn Dignitary]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - {cast: Stonehorn Dignitary, free: true}
  - resolve: all
  - {cast: Stonehorn Dignitary, free: true}
  - advance: {player: Bob, step: attackers}
  - expect: [{always: {turn: {player: Bob, step: main2}}}]
  - advance: {player: Bob, step: main1}
  - expect: [{always: {cannot: {attack: {Grizzly Bears: Alice}}}}]
  - advance: {player: Bob, step: main1}
expect:
  - always: {can: {attack: {Grizzly Bears: Alice}}}
---
name: Sensei's Divining Top can look at itself
source: Sensei's Divining Top rulings
players:
  Alice: {battlefield: ["Sensei's Divining Top"], library: [Forest, Island, Swamp, Plains]}
  Bob: {}
play:
  - {activate: "Sensei's Divining Top", ability: 1, free: true}
  - {activate: "Sensei's Divining Top", ability: 2}
  - resolve: all
  - effect: Mill a card.
expect:
  - always: {Forest: {zone: hand}, Plains: {zone: library}}
  - can_force: {player: Alice, that: {Swamp: {zone: graveyard}}}
  - can_force: {player: Alice, that: {"Sensei's Divining Top": {zone: graveyard}}}
---
name: A Ninja comes in only after blocks, attacking what the returned creature attacked
source: Ninja of the Deep Hours rulings
players:
  Alice: {battlefield: [Ornithopter], hand: [Ninja of the Deep Hours]}
  Bob: {}
  Carol: {}
play:
  - attack: {Ornithopter: Carol}
  - expect: [{always: {cannot: {activate: Ninja of the Deep Hours, free: true}}}]
  - advance: blockers
  - {activate: Ninja of the Deep Hours, free: true}
  - advance: damage
expect:
  - always: {Ornithopter: {zone: hand}, Ninja of the Deep Hours: {tapped: true}, Bob: {life: 20}, Carol: {life: 18}}
---
name: A creature that explores an empty library gets a counter
source: Merfolk Branchwalker rulings
players:
  Alice: {hand: [Merfolk Branchwalker], library: []}
  Bob: {}
play:
  - {cast: Merfolk Branchwalker, free: true}
expect:
  - always: {Merfolk Branchwalker: {counters: {+1/+1: 1}}}
---
name: With double strike and trample, the second strike all goes through a dead blocker
source: Temur Battle Rage rulings
players:
  Alice: {battlefield: [Craw Wurm], hand: [Temur Battle Rage]}
  Bob: {battlefield: [Hill Giant]}
play:
  - attack: {Craw Wurm: Bob}
  - block: {Hill Giant: Craw Wurm}
  - {cast: Temur Battle Rage, targets: [Craw Wurm], free: true}
  - advance: main2
expect:
  - values: {Bob: {life: [11, 12, 13, 14]}}
  - always: {Craw Wurm: {damage: 0}}
---
name: Mogg Flunkies that must attack take another creature along
source: Mogg Flunkies rulings
players:
  Alice: {battlefield: [Mogg Flunkies, Grizzly Bears, Savannah Lions]}
  Bob: {}
play:
  - {effect: Target creature attacks this turn if able., targets: [Mogg Flunkies]}
  - advance: main2
expect:
  - outcomes: 2
  - always: {Bob: {life: 15}}
---
name: Ensnaring Bridge does not remove a creature that grows after attacking
source: Ensnaring Bridge rulings
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Giant Growth]}
  Bob: {battlefield: [Ensnaring Bridge], hand: 2}
play:
  - expect: [{always: {cannot: {attack: {Hill Giant: Bob}}}}]
  - attack: {Grizzly Bears: Bob}
  - {cast: Giant Growth, targets: [Grizzly Bears], free: true}
  - advance: damage
expect:
  - always: {Bob: {life: 15}}
---
name: Reliquary Tower lets its controller keep every card
source: Reliquary Tower rulings
players:
  Alice: {battlefield: [Reliquary Tower], hand: 9}
  Bob: {hand: 9}
play:
  - advance: {player: Alice, step: upkeep}
expect:
  - always: {Alice: {hand: 9}, Bob: {hand: 7}}
---
name: The monarch draws at their end step, and loses the crown to combat damage
source: Palace Jailer rulings
rules: ["725.2"]
players:
  Alice: {hand: [Palace Sentinels]}
  Bob: {battlefield: [Wind Drake]}
play:
  - {cast: Palace Sentinels, free: true}
  - advance: {player: Bob, step: main1}
  - attack: {Wind Drake: Alice}
  - advance: {player: Bob, step: upkeep}
expect:
  # Each has had one draw step and one end step as the monarch.
  - always: {Alice: {hand: 2}, Bob: {hand: 2}}
