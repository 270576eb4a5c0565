name: A permanent transforms and is still the same object
rules: ["701.27a", "712.18"]
players:
  Alice: {battlefield: [{card: Kessig Prowler, counters: {+1/+1: 1}}]}
play:
  - {activate: Kessig Prowler, free: true}
expect:
  - cites: ["701.27a"]
  - always: {Kessig Prowler: {power: 5, toughness: 5, is: [Eldrazi], colors: none}}
---
name: An ability does not transform what has transformed since it was activated
rules: ["701.27f"]
players:
  Alice: {battlefield: [Kessig Prowler]}
play:
  - {activate: Kessig Prowler, free: true}
  - {activate: Kessig Prowler, free: true}
expect:
  - always: {Kessig Prowler: {power: 4}}
---
name: A token copy of a double-faced permanent transforms, and a card that copies one does not
rules: ["707.8a", "712.9"]
players:
  Alice: {battlefield: [Kessig Prowler, Grizzly Bears, Turning Bell]}
cards:
  Turning Bell: {type: Artifact, text: "Whenever a creature transforms, you gain 1 life."}
play:
  - {effect: Target creature becomes a copy of another target creature., targets: [Grizzly Bears, Kessig Prowler]}
  - {effect: "Create a token that's a copy of target creature, except it has flying.", targets: [Kessig Prowler]}
  - effect: Transform all creatures.
  - resolve: all
  - effect: You gain 10 life for each Eldrazi you control with flying.
expect:
  - always: {Grizzly Bears: {power: 2, toughness: 1}, Kessig Prowler: {power: 4}, Alice: {life: 32}}
---
name: Only a double-faced card can return transformed
rules: ["712.14a"]
players:
  Alice: {graveyard: [Kessig Prowler, Grizzly Bears]}
play:
  - effect: Return all creature cards from your graveyard to the battlefield transformed.
expect:
  - always: {Kessig Prowler: {zone: battlefield, power: 4}, Grizzly Bears: {zone: graveyard}}
---
name: A Werewolf transforms after a turn without spells, and back after a turn with two
rules: ["603.4", "701.27a"]
players:
  Alice: {battlefield: [Village Ironsmith], hand: [Ornithopter]}
  Bob: {hand: [2 Memnite]}
play:
  - {cast: Ornithopter}
  - advance: {player: Bob, step: main1}
  - expect: [always: {Village Ironsmith: {power: 1}}]
  - advance: {player: Bob, step: main1}
  - expect: [always: {Village Ironsmith: {power: 3}}]
  - {cast: Memnite}
  - resolve: all
  - {cast: Memnite}
  - advance: {player: Alice, step: main1}
expect:
  - always: {Village Ironsmith: {power: 1}}
---
name: Night falls after a turn whose player cast nothing, and a daybound card then enters transformed
rules: ["702.145b", "702.145d", "731.2a"]
players:
  Alice: {battlefield: [Fearful Villager, Sundial], hand: [Ornithopter]}
  Bob: {hand: [Tavern Ruffian, Memnite]}
cards:
  Sundial: {type: Artifact, text: "Whenever day becomes night or night becomes day, you gain 1 life."}
play:
  - effect: Transform all creatures.
  - expect: [always: {Fearful Villager: {power: 2}, Alice: {life: 20}}]
  - advance: {player: Bob, step: main1}
  - {cast: Tavern Ruffian, free: true}
  - resolve: all
  - expect: [always: {Fearful Villager: {power: 4}, Tavern Ruffian: {power: 6}, Alice: {life: 21}}]
  - {cast: Memnite}
  - advance: {player: Alice, step: main1}
  - expect: [always: {Fearful Villager: {power: 2}, Tavern Ruffian: {power: 2}, Alice: {life: 22}}]
  - {cast: Ornithopter}
  - advance: upkeep
expect:
  - always: {Fearful Villager: {power: 2}}
---
name: It becomes day as a permanent enters only if it is neither day nor night
rules: ["731.1"]
players:
  Alice: {hand: [{card: Rooster, id: first}, {card: Rooster, id: second}]}
cards:
  Rooster:
    cost: "{0}"
    type: Creature — Bird
    pt: 1/1
    text: "If it's neither day nor night, it becomes day as this creature enters.\nAs long as it's day, this creature gets +1/+1."
play:
  - cast: first
  - resolve: all
  - expect: [always: {first: {power: 2}}]
  - effect: It becomes night.
  - cast: second
expect:
  - cites: ["731.1"]
  - always: {first: {power: 1}, second: {power: 1}}
---
name: A Vehicle has no size until it is crewed, and needs enough power
rules: ["208.3", "702.122a"]
players:
  Alice: {battlefield: [Renegade Freighter, Llanowar Elves, Savannah Lions, Aradara Express]}
play:
  - expect: [always: {cannot: {activate: Aradara Express}, Renegade Freighter: {is_not: [Creature]}}]
  - activate: Renegade Freighter
expect:
  - always: {Renegade Freighter: {is: [Artifact, Creature, Vehicle], power: 4}, Savannah Lions: {tapped: true}}
  - values: {Llanowar Elves: {tapped: [true, false]}}
---
name: Monstrosity happens once, and its trigger knows X
rules: ["701.37a", "701.37c"]
players:
  Alice: {battlefield: [Vitaspore Hydra]}
cards:
  Vitaspore Hydra:
    type: Creature — Hydra
    pt: 1/1
    text: "{X}: Monstrosity X.\nWhen this creature becomes monstrous, you gain X life.\nAs long as this creature is monstrous, it has trample."
play:
  - expect: [always: {Vitaspore Hydra: {lacks: [trample]}}]
  - {activate: Vitaspore Hydra, x: 5, free: true}
  - {activate: Vitaspore Hydra, x: 2, free: true}
expect:
  - always: {Vitaspore Hydra: {power: 3, has: [trample]}, Alice: {life: 22}}
---
name: Renown happens once
rules: ["702.112a"]
players:
  Alice: {battlefield: [Citadel Castellan, {card: Fireshrieker, attached_to: Citadel Castellan}]}
  Bob: {}
play:
  - attack: {Citadel Castellan: Bob}
  - advance: main2
expect:
  - always: {Citadel Castellan: {power: 4}, Bob: {life: 14}}
---
name: A Mount is saddled until end of turn
rules: ["702.171a", "702.171b"]
players:
  Alice: {battlefield: [Pony, Grizzly Bears]}
  Bob: {}
cards:
  Pony: {type: Creature — Horse Mount, pt: 1/1, text: "As long as this creature is saddled, it has flying.\nSaddle 2"}
play:
  - activate: Pony
  - resolve: all
  - expect: [always: {Pony: {has: [flying]}, Grizzly Bears: {tapped: true}}]
  - advance: upkeep
expect:
  - always: {Pony: {lacks: [flying]}}
---
name: Amass makes an Army only if there is none, and adds its type
rules: ["701.47a"]
players:
  Alice: {}
play:
  - effect: Amass Zombies 2.
  - effect: Amass Orcs 1.
  - effect: You gain life equal to the total power of Orc creatures you control.
expect:
  - always: {Alice: {battlefield: 1, life: 23}}
---
name: A Saga goes through its chapters and is sacrificed once the last has resolved
rules: ["714.2b", "714.3a", "714.3c", "714.4"]
players:
  Alice: {hand: [History of Benalia]}
  Bob: {}
play:
  - {cast: History of Benalia, free: true}
  - advance: {player: Bob, step: end}
  - expect: [always: {Alice: {battlefield: {Knight: 1}}, History of Benalia: {counters: {lore: 1}}}]
  - advance: {player: Alice, step: main1}
  - advance: {player: Alice, step: main1}
  - expect: [always: {stack: 1, Alice: {battlefield: {Knight: 2}}, History of Benalia: {zone: battlefield}}]
expect:
  - always: {History of Benalia: {zone: graveyard}}
---
name: Several lore counters at once trigger each chapter that they pass
rules: ["714.2b"]
players:
  Alice: {battlefield: [{card: History of Benalia, counters: {lore: 1}}]}
play:
  - {effect: Put two lore counters on target enchantment., targets: [History of Benalia]}
  - expect: [always: {stack: 2}]
expect:
  - always: {Alice: {battlefield: {Knight: 1}}}
---
name: A leveler has the size and abilities of the range that its counters are in
rules: ["711.2a", "711.2b", "702.87a"]
players:
  Alice:
    battlefield:
      - {card: Student of Warfare, id: young, counters: {level: 1}}
      - {card: Student of Warfare, id: old, counters: {level: 6}}
play:
  - expect: [always: {young: {power: 1, lacks: [first strike]}, old: {power: 3, has: [first strike]}}]
  - {activate: old, free: true}
expect:
  - always: {old: {power: 4, has: [double strike], lacks: [first strike]}}
---
name: A Spacecraft is a creature once it has enough charge
rules: ["702.184a", "721.2a", "721.2b"]
players:
  Alice: {battlefield: [{card: Skiff, counters: {charge: 2}}, Hill Giant]}
cards:
  Skiff: {type: Artifact — Spacecraft, pt: 4/5, text: "Station\n2+ | Hexproof\n5+ | Flying"}
play:
  - expect: [always: {Skiff: {is_not: [Creature], has: [hexproof], lacks: [flying]}}]
  - activate: Skiff
expect:
  - always: {Skiff: {is: [Artifact, Creature], power: 4, toughness: 5, has: [flying], counters: {charge: 5}}}
---
name: A Case is solved in its controller's end step, and then has its last ability
rules: ["719.3a", "702.169a"]
players:
  Alice: {battlefield: [Case of the Bear, Grizzly Bears]}
cards:
  Case of the Bear:
    type: Enchantment — Case
    text: "To solve — You control a Bear.\nSolved — Creatures you control get +1/+1."
play:
  - expect: [always: {Grizzly Bears: {power: 2}}]
  - advance: end
expect:
  - always: {Grizzly Bears: {power: 3}}
---
name: Living metal is a creature only in its controller's turn
rules: ["702.161a"]
players:
  Alice: {battlefield: [{card: Robot Car, id: mine}]}
  Bob: {battlefield: [{card: Robot Car, id: theirs}]}
cards:
  Robot Car: {type: Artifact — Vehicle, pt: 3/2, text: Living metal}
expect:
  - always: {mine: {is: [Creature], power: 3}, theirs: {is_not: [Creature]}}
