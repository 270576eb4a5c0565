name: The city's blessing comes with the tenth permanent, and stays
rules: ["702.131b", "702.131c"]
players:
  Alice: {battlefield: [Dusk Charger, 8 Swamp], hand: [Forest]}
  Bob: {battlefield: [3 Island]}
play:
  - expect: [always: {Dusk Charger: {power: 3}}]
  - land: Forest
  - effect: Destroy all lands.
expect:
  - always: {Dusk Charger: {power: 5}}
---
name: A spell with ascend gives the blessing before its own instructions
rules: ["702.131a"]
players:
  Alice: {battlefield: [10 Island], hand: [Secrets of the Golden City]}
play:
  - {cast: Secrets of the Golden City, free: true}
expect:
  - always: {Alice: {hand: 3}}
---
name: Speed starts at 1 and rises once in each of its player's turns, up to 4
rules: ["702.178a", "702.179d", "704.5z"]
players:
  Alice: {battlefield: [Racer]}
  Bob: {}
cards:
  Racer: {type: Creature — Goblin, pt: 1/1, text: "Start your engines!\nMax speed — This creature gets +1/+2."}
play:
  - effect: Each opponent loses 1 life.
  - resolve: all
  - effect: Each opponent loses 1 life.
  - advance: {player: Bob, step: main1}
  - {effect: Each opponent loses 1 life., by: Alice}
  - advance: {player: Alice, step: main1}
  - effect: Each opponent loses 1 life.
  - advance: {player: Alice, step: main1}
  - expect: [always: {Racer: {power: 1}}]
  - effect: Each opponent loses 1 life.
  - advance: {player: Alice, step: main1}
  - effect: Each opponent loses 1 life.
  - expect: [always: {stack: 0}]
expect:
  - cites: ["704.5z"]
  - always: {Racer: {power: 2, toughness: 3}}
---
name: A Ring-bearer is legendary and slips past greater power, until another is chosen
rules: ["701.54a", "701.54c", "701.54d"]
players:
  Alice: {battlefield: [Grizzly Bears, Whisper], hand: [Raging Goblin]}
  Bob: {battlefield: [Hill Giant, Savannah Lions]}
cards:
  Whisper: {type: Enchantment, text: "Whenever the Ring tempts you, you gain 1 life.\nWhenever you choose a creature as your Ring-bearer, you gain 10 life."}
play:
  - effect: The Ring tempts you.
  - attack: {Grizzly Bears: Bob}
  - expect:
      - always: {stack: 0, Grizzly Bears: {is: [Legendary]}, cannot: {block: {Hill Giant: Grizzly Bears}}}
      - always: {can: {block: {Savannah Lions: Grizzly Bears}}}
  - advance: main2
  - {cast: Raging Goblin, free: true}
  - resolve: all
  - effect: The Ring tempts you.
  - assume: {Raging Goblin: {is: [Legendary]}}
  - expect: [always: {Grizzly Bears: {is_not: [Legendary]}}]
  - {effect: Gain control of target creature until end of turn., by: Bob, targets: [Raging Goblin]}
  - advance: upkeep
expect:
  - always: {Alice: {life: 42}, Raging Goblin: {is_not: [Legendary]}}
---
name: After four temptations the Ring has all its abilities
rules: ["701.54c"]
players:
  Alice: {battlefield: [War Mammoth]}
  Bob: {battlefield: [Darksteel Myr]}
play:
  - effect: The Ring tempts you. The Ring tempts you. The Ring tempts you. The Ring tempts you.
  - attack: {War Mammoth: Bob}
  - block: {Darksteel Myr: War Mammoth}
  - advance: main2
expect:
  - always: {Alice: {graveyard: 1, hand: 0}, Darksteel Myr: {zone: graveyard}}
  - values: {Bob: {life: [15, 16, 20]}}
---
name: A suspected creature has menace and cannot block, until it is cleared
rules: ["701.60a", "701.60c"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
play:
  - {effect: Suspect target creature., targets: [Hill Giant]}
  - attack: {Grizzly Bears: Bob}
  - expect: [always: {Hill Giant: {has: [menace]}, cannot: {block: {Hill Giant: Grizzly Bears}}}]
  - effect: All suspected creatures are no longer suspected.
expect:
  - always: {Hill Giant: {lacks: [menace]}, can: {block: {Hill Giant: Grizzly Bears}}}
---
name: Equipment with reconfigure is no creature while it is attached
rules: ["702.151a", "702.151b"]
players:
  Alice: {battlefield: [Rabbit Battery, Grizzly Bears]}
play:
  - expect: [always: {cannot: {activate: Rabbit Battery, ability: 2, free: true}}]
  - {activate: Rabbit Battery, ability: 1, free: true}
  - resolve: all
  - expect: [always: {Rabbit Battery: {is_not: [Creature, Rabbit]}, Grizzly Bears: {power: 3}}]
  - {activate: Rabbit Battery, ability: 2, free: true}
expect:
  - always: {Rabbit Battery: {is: [Creature]}, Grizzly Bears: {power: 2}}
---
name: A new Role takes the place of the old one
rules: ["111.10q", "111.10j", "704.5y"]
players:
  Alice: {battlefield: [Hill Giant, {token: Wicked Role, attached_to: Hill Giant}]}
  Bob: {}
play:
  - expect: [always: {Hill Giant: {power: 4}}]
  - {effect: Create a Cursed Role token attached to target creature., targets: [Hill Giant]}
expect:
  - cites: ["704.5y"]
  - always: {Hill Giant: {power: 1}, Bob: {life: 19}}
---
name: An Incubator transforms into a creature as big as its counters
rules: ["701.53a", "111.10i"]
players:
  Alice: {battlefield: [{token: Incubator, id: egg, counters: {+1/+1: 2}}]}
play:
  - {activate: egg, free: true}
  - resolve: all
  - effect: Incubate 3.
expect:
  - always: {egg: {power: 2, is: [Artifact, Phyrexian], is_not: [Incubator]}, Alice: {battlefield: {Incubator: 1}}}
---
name: A Pilot crews for more than its power, and a Vehicle remembers who crewed it
rules: ["702.122a", "702.122b"]
players:
  Alice: {battlefield: [Wagon, Hotshot Mechanic]}
  Bob: {}
cards:
  Wagon:
    type: Artifact — Vehicle
    pt: 4/4
    text: "Whenever this Vehicle attacks, put a +1/+1 counter on each creature that crewed it this turn.\nCrew 4"
play:
  - activate: Wagon
  - attack: {Wagon: Bob}
expect:
  - always: {Hotshot Mechanic: {power: 3}}
---
name: One creature crews with its toughness and another not at all
rules: ["702.122c"]
players:
  Alice:
    battlefield: [Aradara Express, Giant Ox, Craw Wurm, {card: Revoke Privileges, attached_to: Craw Wurm}]
play:
  - activate: Aradara Express
expect:
  - always: {Giant Ox: {tapped: true}, Craw Wurm: {tapped: false}}
---
name: What a creature cannot have, a later effect does not give it
rules: ["113.11"]
players:
  Alice: {battlefield: [Serra Angel, Grizzly Bears]}
  Bob: {battlefield: [Archetype of Imagination]}
play:
  - effect: Creatures you control gain flying until end of turn.
expect:
  - always: {Serra Angel: {lacks: [flying]}, Grizzly Bears: {lacks: [flying]}}
---
name: A life total that cannot change neither falls nor pays
rules: ["119.7", "119.8"]
players:
  Alice: {battlefield: [Platinum Emperion, Greed]}
play:
  - effect: You lose 3 life. You gain 5 life.
expect:
  - always: {Alice: {life: 20}, cannot: {activate: Greed, free: true}}
---
name: Abilities trigger as a permanent phases out and in
rules: ["603.10b", "702.26a"]
players:
  Alice: {battlefield: [Blinker]}
cards:
  Blinker:
    type: Creature — Imp
    pt: 1/1
    text: "Whenever this creature phases out, you gain 1 life.\nWhenever this creature phases in, you gain 10 life."
play:
  - {effect: Target creature phases out., targets: [Blinker]}
  - advance: upkeep
expect:
  - cites: ["702.26c"]
  - always: {Alice: {life: 31}}
