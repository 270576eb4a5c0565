# What mana is added, what it may be spent on, and when it is lost.
name: Mana in any combination is every mix
rules: ["106.3"]
cards:
  Mixer: {type: Artifact, text: "{T}: Add two mana in any combination of {W}, {U}, and/or {B}."}
players:
  Alice: {battlefield: [{card: Cascading Cataracts}]}
  Bob: {battlefield: [Mixer]}
play:
  - tap: Mixer
expect:
  - values: {Bob: {pool: [WW, UU, BB, WU, WB, UB]}}
  - can_force: {player: Bob, that: {Bob: {pool: UB}}}
---
name: Two mana of different colors are never the same
rules: ["106.3"]
players:
  Alice: {battlefield: [Firemind Vessel]}
  Bob: {}
play:
  - tap: Firemind Vessel
expect:
  - values: {Alice: {pool: [WU, WB, WR, WG, UB, UR, UG, BR, BG, RG]}}
---
name: A filter land gives one of its three pairs
rules: ["106.3"]
players:
  Alice: {battlefield: [Mystic Gate, Plains]}
  Bob: {}
play:
  - {tap: Mystic Gate, ability: 2}
expect:
  - values: {Alice: {pool: [WW, WU, UU]}}
---
name: An ability that adds mana twice is tapped for mana once
rules: ["106.12a"]
players:
  Alice: {battlefield: [{card: Red Mana Battery, counters: {charge: 2}}, "Kinnan, Bonder Prodigy"]}
  Bob: {}
play:
  - {tap: Red Mana Battery, x: 2, for: RRR}
expect:
  - always: {Alice: {pool: RRRR}, Red Mana Battery: {counters: {charge: 0}}}
---
name: The player who gets the mana picks its color
rules: ["106.3"]
cards:
  Gift Box: {type: Artifact, text: "{T}: Each player adds one mana of any color."}
players:
  Alice: {battlefield: [Gift Box]}
  Bob: {}
play:
  - tap: Gift Box
expect:
  - outcomes: 25
  - can_force: {player: Bob, that: {Bob: {pool: G}}}
  - cannot_force: {player: Alice, that: {Bob: {pool: G}}}
---
name: A spell's mana is not from tapping
rules: ["106.3", "106.12"]
players:
  Alice: {pool: B, battlefield: [Mana Reflection, Mana Flare], hand: [Dark Ritual]}
  Bob: {}
play:
  - cast: Dark Ritual
expect:
  - always: {Alice: {pool: BBB}}
---
name: A delayed trigger of a mana ability does not tap its source for mana
rules: ["106.12", "603.7a"]
cards:
  Slow Well: {type: Land, text: "{T}: Add {U}. At the beginning of the next end step, add {R}."}
players:
  Alice: {battlefield: [Slow Well, Mana Reflection]}
  Bob: {}
play:
  - expect: [{always: {Slow Well: {could_produce: U}}}]
  - tap: Slow Well
  - advance: end
expect:
  - always: {Alice: {pool: R}}
---
name: A trigger from a mana ability's cost is not a mana ability
rules: ["605.1b", "605.5a"]
cards:
  Ash Urn: {type: Artifact, text: "Whenever a creature dies, add {R}."}
players:
  Alice: {battlefield: [Phyrexian Tower, Ornithopter, Ash Urn, Mana Flare]}
  Bob: {}
play:
  - {tap: Phyrexian Tower, ability: 2}
  - expect: [{always: {Alice: {pool: BBB}, stack: [Ash Urn]}}]
expect:
  - always: {Alice: {pool: BBBR}}
---
name: A trigger with a target is not a mana ability
rules: ["605.5a"]
cards:
  Toll Bell: {type: Artifact, text: "Whenever you tap a land for mana, target player adds {C}."}
players:
  Alice: {battlefield: [Forest, Toll Bell]}
  Bob: {}
play:
  - tap: Forest
  - expect: [{always: {stack: 1, Alice: {pool: G}}}]
expect:
  - values: {Bob: {pool: [C, none]}}
---
name: A loyalty ability is not a mana ability
rules: ["605.1a"]
players:
  Alice: {battlefield: ["Chandra, Torch of Defiance"], hand: [Lightning Bolt]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Lightning Bolt}, "Chandra, Torch of Defiance": {could_produce: R}}}]
  - {activate: "Chandra, Torch of Defiance", ability: 2}
  - expect: [{always: {stack: 1}}]
expect:
  - always: {Alice: {pool: RR}}
---
name: Two like triggers each add their mana
rules: ["605.4a"]
players:
  Alice: {battlefield: [Forest, 2 Mana Flare]}
  Bob: {}
play:
  - tap: Forest
expect:
  - always: {Alice: {pool: GGG}}
---
name: Utopia Sprawl adds the chosen color
rules: ["607.2d"]
players:
  Alice: {battlefield: [Forest, {card: Utopia Sprawl, attached_to: Forest, chosen: {color: B}}]}
  Bob: {}
play:
  - tap: Forest
expect:
  - always: {Alice: {pool: GB}, Forest: {could_produce: G}, Utopia Sprawl: {could_produce: B}}
---
name: A replacement effect can ask for a type, and stop applying
rules: ["106.12b", "616.1f"]
cards:
  Grey Lens: {type: Artifact, text: "If you tap a permanent for {C}, it produces twice as much of that mana instead."}
players:
  Alice: {battlefield: [Wastes, Forest, Grey Lens, Infernal Darkness]}
  Bob: {}
play:
  - tap: Wastes
  - expect: [{values: {Alice: {pool: [B, BB]}}}]
  - tap: Forest
expect:
  - values: {Alice: {pool: [BB, BBB]}}
---
name: Quarum Trench Gnomes changes only the white mana of its target
rules: ["106.12b"]
players:
  Alice: {battlefield: [Quarum Trench Gnomes, Savannah, Plains]}
  Bob: {}
play:
  - {activate: Quarum Trench Gnomes, targets: [Savannah]}
expect:
  - always: {Savannah: {could_produce: GC}, Plains: {could_produce: W}}
---
name: False Dawn whitens a spell's mana, which then pays for any color
rules: ["609.4b", "614.1a"]
players:
  Alice: {battlefield: [Wastes], hand: [False Dawn, Dark Ritual, Centaur Courser]}
  Bob: {battlefield: [Swamp]}
play:
  - {cast: False Dawn, free: true}
  - resolve: all
  - {cast: Dark Ritual, free: true}
  - resolve: all
expect:
  - always: {Alice: {pool: WWW}, can: {cast: Centaur Courser}, Wastes: {could_produce: C}, Swamp: {could_produce: B}}
---
name: A Powerstone pays for abilities and artifacts, and for no other spell
rules: ["106.6", "111.10h"]
cards:
  Plain Ox: {cost: "{1}", type: Creature, pt: 1/1}
players:
  Alice: {battlefield: [{token: Powerstone}, Mind Stone], hand: [Plain Ox, Sol Ring]}
  Bob: {}
play:
  - {effect: Tap target artifact. Untap it., targets: [Mind Stone]}
expect:
  - always: {can: {cast: Sol Ring}}
  - always: {can: {activate: Mind Stone, ability: 2}}
---
name: A Powerstone alone cannot cast a creature
rules: ["106.6", "111.10h"]
cards:
  Plain Ox: {cost: "{1}", type: Creature, pt: 1/1}
players:
  Alice: {battlefield: [{token: Powerstone}], hand: [Plain Ox]}
  Bob: {}
expect:
  - always: {cannot: {cast: Plain Ox}}
---
name: Mana for artifacts pays for their spells and their abilities only
rules: ["106.6"]
cards:
  Plain Ox: {cost: "{1}", type: Creature, pt: 1/1, text: "{1}: You gain 1 life."}
  Plain Urn: {cost: "{1}", type: Artifact, text: "{1}: You gain 1 life."}
players:
  Alice: {battlefield: [Oaken Siren, {card: Plain Ox, id: ox}, {card: Plain Urn, id: urn}], hand: [{card: Plain Ox, id: ox card}, {card: Plain Urn, id: urn card}]}
  Bob: {}
expect:
  - always: {can: {activate: urn}, cannot: {activate: ox}}
  - always: {can: {cast: urn card}, cannot: {cast: ox card}}
---
name: Mana for spells does not pay what an effect asks
rules: ["106.6"]
players:
  Alice: {battlefield: [Ancient Ziggurat]}
  Bob: {}
play:
  - effect: You may pay {1}. If you do, you gain 1 life.
expect:
  - always: {Alice: {life: 20}}
---
name: A rider triggers once for each mana spent
rules: ["106.6a"]
cards:
  Small Drake: {cost: "{2}", type: Creature — Dragon, pt: 1/1}
players:
  Alice: {battlefield: [Scaled Nurturer, Mana Reflection], hand: [Small Drake]}
  Bob: {}
play:
  - cast: Small Drake
  - expect: [{always: {stack: 3}}]
expect:
  - always: {Alice: {life: 24}}
---
name: A rider does nothing for another kind of spell
rules: ["106.6"]
players:
  Alice: {battlefield: [Scaled Nurturer], hand: [Llanowar Elves]}
  Bob: {}
play:
  - cast: Llanowar Elves
expect:
  - always: {Alice: {life: 20}}
---
name: Mana is lost as a step ends
rules: ["106.4", "500.5"]
players:
  Alice: {pool: G}
  Bob: {pool: UU}
play:
  - advance: begin_combat
expect:
  - always: {Alice: {pool: none}, Bob: {pool: none}}
---
name: Upwelling keeps every player's mana
rules: ["106.4"]
players:
  Alice: {pool: GC, battlefield: [Upwelling]}
  Bob: {pool: UU}
play:
  - advance: upkeep
expect:
  - always: {Alice: {pool: GC}, Bob: {pool: UU}}
---
name: Mana kept until end of combat is gone by the second main phase
rules: ["106.4"]
cards:
  Ember Ox: {type: Creature, pt: 1/1, text: "Whenever this creature attacks, add {R}. Until end of combat, you don't lose this mana as steps end."}
players:
  Alice: {battlefield: [Ember Ox]}
  Bob: {}
play:
  - attack: {Ember Ox: Bob}
  - advance: end_combat
  - expect: [{always: {Alice: {pool: R}}}]
  - advance: main2
expect:
  - always: {Alice: {pool: none}}
---
name: Break the Ice can target a land that could produce colorless mana
rules: ["106.7", "115.1"]
players:
  Alice: {hand: [Break the Ice]}
  Bob: {battlefield: [Reflecting Pool, Wastes, Forest, Snow-Covered Island]}
play:
  - {cast: Break the Ice, free: true}
expect:
  - always: {Forest: {zone: battlefield}}
  - outcomes: 3
---
name: Mana Web remembers what a sacrificed land could produce
rules: ["106.7", "608.2h"]
players:
  Alice: {battlefield: [Crystal Vein, Wastes, Forest]}
  Bob: {battlefield: [Mana Web]}
play:
  - {tap: Crystal Vein, ability: 2}
expect:
  - always: {Wastes: {tapped: true}, Forest: {tapped: false}}
---
name: Benthic Explorers copies the land that it untapped
rules: ["106.7"]
players:
  Alice: {battlefield: [Benthic Explorers]}
  Bob: {battlefield: [{card: Island, tapped: true}, {card: Swamp, tapped: true}, Forest]}
play:
  - tap: Benthic Explorers
expect:
  - values: {Alice: {pool: [U, B]}}
