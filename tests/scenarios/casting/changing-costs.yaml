name: Reductions of an ability leave one mana if they say so, and go in the best order
rules: ["602.2b", "601.2f"]
cards:
  Test Mule: {type: Artifact Creature, pt: 1/1, text: "{2}: You gain 1 life.\n{1}{G}: You gain 2 life."}
players:
  Alice: {battlefield: [Training Grounds, Test Mule, Bonesplitter, Bureau Headmaster], pool: G}
  Bob: {}
play:
  - {activate: Bonesplitter, targets: [Test Mule]}
  - resolve: all
  - expect: [{always: [{Alice: {pool: G}}, {can: {activate: Test Mule, ability: 2}}]}]
  - {activate: Test Mule, ability: 1}
expect: [{always: [{Alice: {life: 21, pool: ""}}, {cannot: {activate: Test Mule, ability: 1}}]}]
---
name: Increases reach the abilities that they describe, mana abilities too
rules: ["602.2b", "605.1a"]
cards:
  Test Toll: {type: Enchantment, text: "Activated abilities of creatures cost {1} more to activate."}
players:
  Alice: {battlefield: [Llanowar Elves, Icy Manipulator, Jace Beleren], pool: CCC, hand: [Giant Growth, Juggernaut]}
  Bob: {battlefield: [Test Toll, Eidolon of Obstruction, "Kopala, Warden of Waves", Suppression Field]}
expect:
  - always:
      - can: {cast: Giant Growth}
      - cannot: {cast: Juggernaut}
      - can: {activate: Icy Manipulator, targets: [Eidolon of Obstruction]}
      - cannot: {activate: Icy Manipulator, targets: ["Kopala, Warden of Waves"]}
      - can: {activate: Jace Beleren, ability: 1}
---
name: An ability's own discount may depend on its target, and its uses may be numbered
rules: ["601.2f", "602.5b"]
players:
  Alice: {battlefield: [Raft Security Officer, Pit Imp], pool: BBB}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
play:
  - {activate: Pit Imp}
  - {activate: Pit Imp}
expect:
  - always:
      - cannot: {activate: Pit Imp}
      - can: {activate: Raft Security Officer, targets: [Hill Giant]}
      - cannot: {activate: Raft Security Officer, targets: [Craw Wurm]}
---
name: A colored reduction spills into generic mana unless it says otherwise
rules: ["118.7b", "118.7c", "118.7e"]
cards:
  Test Herald: {type: Enchantment, text: "Artifact spells you cast cost {G}{G} less to cast."}
players:
  Alice:
    battlefield: [{card: "Morophon, the Boundless", chosen: {type: Ouphe}}, Test Herald]
    hand: [Kitchen Finks, Mind Stone, Darksteel Ingot]
    pool: C
  Bob: {}
play: [{cast: Kitchen Finks}, {resolve: all}]
expect: [{always: [{Alice: {pool: ""}}, {can: {cast: Mind Stone}}, {cannot: {cast: Darksteel Ingot}}]}]
---
name: Life pays for a black symbol, or buys a green one off
rules: ["118.9", "118.8b"]
players:
  Alice: {battlefield: ["K'rrik, Son of Yawgmoth", Defiler of Vigor], hand: [Dark Ritual, Llanowar Elves], pool: B}
  Bob: {}
play: [{cast: Dark Ritual}, {expect: [{values: {Alice: {life: [18, 20]}}}]}]
expect: [{always: {can: {cast: Llanowar Elves}}}]
---
name: Channel turns life into mana while a spell is paid for
rules: ["116.2c"]
players: {Alice: {life: 4, hand: [Channel, Blaze], pool: R}, Bob: {}}
play: [{cast: Channel, free: true}, {resolve: all}, {cast: Blaze, targets: [Bob]}, {assume: {Alice: {status: playing}}}]
expect: [{values: {Bob: {life: [17, 18, 19, 20]}}}]
---
name: The next spell is cheaper once, and a party or a target counts
rules: ["611.2f", "700.8b"]
players:
  Alice:
    battlefield: [Changeling Outcast, Soul Warden, Auriok Champion, "Hinata, Dawn-Crowned"]
    hand: [Sea Gate Colossus, Mind Stone, Lightning Strike]
    pool: RCC
  Bob: {}
play:
  - effect: The next spell you cast this turn costs {1} less to cast.
  - expect: [{always: {cannot: {cast: Sea Gate Colossus}}}]
  - effect: The next spell you cast this turn costs {1} less to cast.
  - expect: [{always: {can: {cast: Sea Gate Colossus}}}]
  - cast: Mind Stone
  - {cast: Lightning Strike, targets: [Bob]}
expect: [{always: [{Alice: {pool: CC}}, {cannot: {cast: Sea Gate Colossus}}]}]
---
name: Cards that are exiled for a reduction are counted first, and an offering takes its cost off
rules: ["601.2b", "702.48c"]
players:
  Alice: {battlefield: [Goblin Piker], hand: [March of Otherworldly Light, Savannah Lions, Patron of the Akki], pool: WRCCC}
  Bob: {battlefield: [Mind Stone]}
turn: {player: Bob, step: end}
play: [{cast: Patron of the Akki}, {cast: March of Otherworldly Light, x: 2, targets: [Mind Stone]}]
expect:
  - always: {Goblin Piker: {zone: graveyard}, Savannah Lions: {zone: exile}, Mind Stone: {zone: exile}, Alice: {pool: ""}}
---
name: An alternative cost may be offered to everyone, once a turn, or for the first equip
rules: ["118.9"]
players:
  Alice:
    battlefield: [Darksteel Monolith, Bruenor Battlehammer, Loxodon Warhammer]
    hand: [Juggernaut, Mind Stone, Craw Wurm, Giant Growth]
  Bob: {battlefield: [Dream Halls]}
play: [{cast: Juggernaut}, {resolve: all}, {activate: Loxodon Warhammer, targets: [Juggernaut]}, {resolve: all}]
expect:
  - always: [{cannot: {cast: Mind Stone}}, {can: {cast: Craw Wurm}}, {cannot: {activate: Loxodon Warhammer}}]
---
name: Waterbending taps for its own mana only, and evidence needs enough mana value
rules: ["701.67a", "701.67b", "701.59a"]
cards:
  Test Well: {type: Enchantment, text: "{1}, Waterbend {1}: You gain 1 life.\nWaterbend {2}: You gain 2 life.\nCollect evidence 4: You gain 4 life.\nForage: You gain 8 life."}
players: {Alice: {battlefield: [Test Well, Memnite, Bonesplitter], graveyard: [Hill Giant, Shock]}, Bob: {}}
play:
  - expect: [{always: [{cannot: {activate: Test Well, ability: 1}}, {cannot: {activate: Test Well, ability: 4}}]}]
  - {activate: Test Well, ability: 2}
  - {activate: Test Well, ability: 3}
expect:
  - always: {Alice: {life: 26}, Bonesplitter: {tapped: true}, Hill Giant: {zone: exile}}
  - values: {Shock: {zone: [graveyard, exile]}}
---
name: Another player may assist with generic mana, and a Dragon in hand may be beheld
rules: ["702.132a", "701.4a"]
players:
  Alice: {hand: [Charging Binox, Caustic Exhale, Shivan Dragon, Gang Up], pool: GB}
  Bob: {pool: CCCCCCC, battlefield: [Memnite]}
play: [{cast: Charging Binox}, {cast: Caustic Exhale}]
expect: [{possible: {Bob: {pool: ""}, Memnite: {zone: graveyard}, Charging Binox: {zone: battlefield}}}]
---
name: Creatures that convoked a spell are remembered, and Hogaak takes no mana
rules: ["702.51c"]
players:
  Alice: {battlefield: [2 Savannah Lions], hand: [Venerated Loxodon, Ancient Imperiosaur, "Hogaak, Arisen Necropolis"], pool: GGGGGGG}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: "Hogaak, Arisen Necropolis"}}}]
  - cast: Ancient Imperiosaur
expect: [{values: {Ancient Imperiosaur: {counters: {+1/+1: [0, 2, 4]}}}}]
---
name: Only a creature that convoked the Loxodon gets a counter
rules: ["702.51c"]
players: {Alice: {battlefield: [Savannah Lions, {card: Memnite, tapped: true}], hand: [Venerated Loxodon], pool: CCCC}, Bob: {}}
play: [{cast: Venerated Loxodon}]
expect: [{always: {Savannah Lions: {power: 3}, Memnite: {power: 1}}}]
---
name: A cost that may be paid any number of times triggers once
rules: ["603.12a"]
players: {Alice: {hand: [Intrepid Adversary], pool: WWWW}, Bob: {}}
play: [{cast: Intrepid Adversary, free: true}]
expect: [{values: {Intrepid Adversary: {power: [3, 4, 5]}}}]
---
name: A card that is beheld and exiled is linked to the permanent
rules: ["607.2q", "701.4a"]
players: {Alice: {hand: [Champions of the Perfect, Llanowar Elves]}, Bob: {}}
play:
  - {cast: Champions of the Perfect, free: true}
  - resolve: all
  - expect: [{always: {Llanowar Elves: {zone: exile}}}]
  - effect: Destroy all creatures.
expect: [{always: {Llanowar Elves: {zone: hand}}}]
---
name: Counters may come from several creatures, and mana may have to come from creatures
rules: ["118.3", "106.3"]
players:
  Alice:
    battlefield: [{card: Novijen Sages, counters: {+1/+1: 1}}, {card: Llanowar Elves, counters: {+1/+1: 1}}, Forest]
    hand: [Myr Superion]
    library: [Island]
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Myr Superion}}}]
  - {activate: Novijen Sages, free: true}
expect: [{always: {Alice: {hand: 2}, Llanowar Elves: {power: 1}, Novijen Sages: {zone: graveyard}}}]
