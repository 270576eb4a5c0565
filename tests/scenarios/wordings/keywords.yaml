name: Cycling triggers the card's own ability from the graveyard, and a watcher once
rules: ["702.29c", "702.29d"]
cards:
  Cycler: {cost: "{G}", type: Sorcery, text: "You gain 9 life.\nCycling {1}\nWhen you cycle this card, you gain 2 life."}
  Watcher: {type: Enchantment, text: "Whenever you cycle or discard a card, each opponent loses 1 life."}
players:
  Alice: {hand: [Cycler], battlefield: [Watcher], pool: G}
  Bob: {}
play: [{activate: Cycler}]
expect:
  - always: {Alice: {life: 22, hand: 1}, Bob: {life: 19}, Cycler: {zone: graveyard}}
---
name: Discarding a card is not cycling it
cards:
  Cycler: {cost: "{G}", type: Sorcery, text: "You gain 9 life.\nCycling {1}\nWhen you cycle this card, you gain 2 life."}
players:
  Alice: {hand: [Cycler]}
  Bob: {}
play: [{effect: Discard a card.}]
expect:
  - always: {Alice: {life: 20}, Cycler: {zone: graveyard}}
---
name: Proliferate adds one of each kind to whatever is chosen
rules: ["701.34a"]
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, charge: 2}}, Hill Giant]}
  Bob: {counters: {poison: 3}}
play: [{effect: Proliferate.}]
expect:
  - outcomes: 4
  - possible: {Grizzly Bears: {counters: {+1/+1: 2, charge: 3}}, Bob: {counters: {poison: 4}}}
  - never: {Grizzly Bears: {counters: {+1/+1: 2, charge: 2}}}
---
name: Cumulative upkeep is paid for every age counter, or not at all
rules: ["702.24a"]
cards:
  Burden: {type: Enchantment, text: "Cumulative upkeep—Pay 2 life."}
players:
  Alice: {battlefield: [{card: Burden, counters: {age: 2}}]}
  Bob: {}
turn: {player: Bob, step: end}
play: [{advance: upkeep}]
expect:
  - outcomes: 2
  - possible: {Alice: {life: 14}, Burden: {zone: battlefield, counters: {age: 3}}}
  - possible: {Alice: {life: 20}, Burden: {zone: graveyard}}
---
name: Echo is due only from a permanent that is new since the last upkeep
rules: ["702.30a"]
cards:
  Echoer: {type: Creature, pt: 2/2, text: "Echo {3}"}
players:
  Alice: {battlefield: [{card: Echoer, id: new, summoning_sick: true}, {card: Echoer, id: old}]}
  Bob: {}
turn: {player: Bob, step: end}
play: [{advance: upkeep}]
expect:
  - always: {new: {zone: graveyard}, old: {zone: battlefield}}
---
name: An exhaust ability can be activated only once
rules: ["702.177a"]
cards:
  Racer: {type: Creature, pt: 1/1, text: "Exhaust — {0}: Put a +1/+1 counter on this creature."}
players:
  Alice: {battlefield: [Racer]}
  Bob: {}
play: [{activate: Racer}, {advance: upkeep}]
expect:
  - always: {Racer: {power: 2}, cannot: {activate: Racer}}
---
name: Umbra armor removes the damage and goes in the creature's place
rules: ["702.89a"]
players:
  Alice: {battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}], hand: [Lightning Bolt]}
  Bob: {}
play: [{cast: Lightning Bolt, targets: [Grizzly Bears], free: true}]
expect:
  - always: {Grizzly Bears: {zone: battlefield, damage: 0}, Hyena Umbra: {zone: graveyard}}
---
name: Vanishing sacrifices it when the last time counter goes
rules: ["702.63a"]
cards:
  Fleeting: {type: Creature, pt: 2/2, text: "Vanishing 3"}
players:
  Alice: {battlefield: [{card: Fleeting, id: last, counters: {time: 1}}, {card: Fleeting, id: more, counters: {time: 2}}]}
  Bob: {}
turn: {player: Bob, step: end}
play: [{advance: upkeep}]
expect:
  - always: {last: {zone: graveyard}, more: {zone: battlefield, counters: {time: 1}}}
---
name: Extort gains what all the opponents lost
rules: ["702.101a"]
players:
  Alice: {battlefield: [Syndic of Tithes], hand: [Ornithopter], pool: W}
  Bob: {}
  Carol: {}
play: [{cast: Ornithopter}]
expect:
  - values: {Alice: {life: [20, 22]}, Bob: {life: [19, 20]}}
---
name: Amass makes an Army only if there is none
rules: ["701.47a"]
players: {Alice: {}, Bob: {}}
play: [{effect: Amass Orcs 2.}, {effect: Amass Zombies 1.}, {effect: You gain life equal to the greatest power among Zombies you control.}]
expect:
  - always: {Alice: {battlefield: 1, life: 23}}
---
name: Bolster picks among the creatures with the least toughness
rules: ["701.39a"]
players:
  Alice: {battlefield: [Grizzly Bears, Gray Ogre, Hill Giant]}
  Bob: {}
play: [{effect: Bolster 2.}]
expect:
  - values: {Grizzly Bears: {power: [2, 4]}, Hill Giant: {power: [3]}}
---
name: Conniving gives a counter only for a nonland card
rules: ["701.50a"]
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Forest], library: [Shock, Island]}
  Bob: {}
play: [{effect: Target creature connives., targets: [Grizzly Bears]}]
expect:
  - outcomes: 2
  - possible: {Grizzly Bears: {power: 3}, Shock: {zone: graveyard}}
  - possible: {Grizzly Bears: {power: 2}, Forest: {zone: graveyard}}
---
name: A creature that exploits itself still triggers
rules: ["702.110b"]
players:
  Alice: {hand: [Vulturous Aven]}
  Bob: {}
play: [{cast: Vulturous Aven, free: true}]
expect:
  - outcomes: 2
  - possible: {Alice: {hand: 2, life: 18}, Vulturous Aven: {zone: graveyard}}
---
name: Dredge needs enough cards in the library
rules: ["702.52b"]
players:
  Alice: {graveyard: [Stinkweed Imp, Darkblast], library: [Forest, Island, Swamp, Plains]}
  Bob: {}
play: [{effect: Draw a card.}]
expect:
  - values: {Darkblast: {zone: [hand, graveyard]}, Stinkweed Imp: {zone: [graveyard]}}
---
name: An unearthed creature is exiled instead of dying
rules: ["702.84a"]
players:
  Alice: {graveyard: [Dregscape Zombie], pool: B}
  Bob: {}
play:
  - activate: Dregscape Zombie
  - resolve: all
  - expect: [{always: {Dregscape Zombie: {zone: battlefield, has: [haste]}}}]
  - effect: Destroy all creatures.
expect:
  - always: {Dregscape Zombie: {zone: exile}}
---
name: Devour counts what was sacrificed
rules: ["702.82a"]
players:
  Alice: {hand: [Mycoloth], battlefield: [2 Grizzly Bears]}
  Bob: {}
play: [{cast: Mycoloth, free: true}]
expect:
  - values: {Mycoloth: {power: [4, 6, 8]}}
---
name: Earthbending brings the land back when it dies
rules: ["701.66a"]
players:
  Alice: {battlefield: [Forest]}
  Bob: {}
play:
  - effect: Earthbend 2.
  - expect: [{always: {Forest: {power: 2, is: [Land, Creature]}}}]
  - effect: Destroy all creatures.
expect:
  - always: {Forest: {zone: battlefield, tapped: true, is_not: [Creature]}}
