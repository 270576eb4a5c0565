# Official rulings on mana, restated. The expected values are model-labelled.
name: Arcane Signet draws on both of two commanders
source: Arcane Signet rulings
rules: ["903.4"]
players:
  Alice: {commanders: [Tymna the Weaver, "Thrasios, Triton Hero"], battlefield: [Arcane Signet]}
  Bob: {}
play:
  - tap: Arcane Signet
expect:
  - values: {Alice: {pool: [W, U, B, G]}}
---
name: Command Tower makes nothing for a colorless commander
source: Command Tower rulings
rules: ["106.5", "903.4"]
players:
  Alice: {commanders: ["Kozilek, Butcher of Truth"], battlefield: [Command Tower]}
  Bob: {commanders: ["Kinnan, Bonder Prodigy"]}
play:
  - tap: Command Tower
expect:
  - always: {Alice: {pool: none}, Command Tower: {tapped: true, could_produce: none}}
---
name: Bloom Tender makes one mana for each color, however many permanents have it
source: Bloom Tender rulings
rules: ["106.1a"]
players:
  Alice: {battlefield: [Bloom Tender, Grizzly Bears, Tidehollow Sculler, Ornithopter]}
  Bob: {battlefield: [Hill Giant]}
play:
  - tap: Bloom Tender
expect:
  - always: {Alice: {pool: WBG}}
---
name: Cabal Coffers counts lands by their subtype
source: Cabal Coffers rulings
rules: ["305.6"]
players:
  Alice: {battlefield: [Cabal Coffers, Swamp, Badlands, Bojuka Bog]}
  Bob: {battlefield: [Swamp]}
play:
  - {tap: Cabal Coffers, free: true}
expect:
  - always: {Alice: {pool: BB}}
---
name: Caged Sun's extra mana does not wait for the stack
source: Caged Sun rulings
rules: ["605.1b", "605.4a"]
players:
  Alice: {battlefield: [Forest, Llanowar Elves, {card: Caged Sun, chosen: {color: G}}]}
  Bob: {}
play:
  - tap: Forest
  - expect: [{always: {stack: 0, Alice: {pool: GG}}}]
  - tap: Llanowar Elves
expect:
  - always: {Alice: {pool: GGG}}
---
name: Cavern of Souls protects the creature that its mana paid for
source: Cavern of Souls rulings
rules: ["106.6"]
players:
  Alice: {battlefield: [{card: Cavern of Souls, chosen: {type: Elf}}], hand: [Llanowar Elves, Savannah Lions]}
  Bob: {hand: [Counterspell]}
play:
  - expect: [{always: {cannot: {cast: Savannah Lions}}}]
  - cast: Llanowar Elves
  - {cast: Counterspell, targets: [Llanowar Elves], free: true}
expect:
  - always: {Llanowar Elves: {zone: battlefield}, Counterspell: {zone: graveyard}}
---
name: Boseiju's mana protects a sorcery
source: Boseiju, Who Shelters All rulings
rules: ["106.6"]
players:
  Alice: {pool: U, battlefield: ["Boseiju, Who Shelters All", Mountain], hand: [Divination]}
  Bob: {hand: [{card: Counterspell, id: first}]}
play:
  - tap: Boseiju, Who Shelters All
  - tap: Mountain
  - cast: Divination
  - {cast: first, targets: [Divination], free: true}
expect:
  - always: {Alice: {library: 38, life: 18}}
---
name: Chrome Mox gives one color of a multicolored card, and never colorless
source: Chrome Mox rulings
rules: ["106.5", "607.2a"]
players:
  Alice: {battlefield: [{card: Chrome Mox, id: gold, exiled: [Lightning Helix]}, {card: Chrome Mox, id: grey, exiled: [Thought-Knot Seer]}]}
  Bob: {}
play:
  - tap: gold
  - tap: grey
expect:
  - values: {Alice: {pool: [R, W]}}
---
name: City of Brass's mana can be spent before its damage
source: City of Brass rulings
rules: ["603.3", "605.3b"]
players:
  Alice: {life: 1, battlefield: [City of Brass], hand: [Lightning Bolt]}
  Bob: {life: 3}
play:
  - {tap: City of Brass, for: R}
  - {cast: Lightning Bolt, targets: [Bob]}
expect:
  - always: {Alice: {status: won, life: 1}}
---
name: Contamination changes the color of Mana Flare's mana and leaves Wild Growth's alone
source: Contamination rulings
rules: ["106.12a", "106.12b"]
players:
  Alice: {battlefield: [Forest, {card: Wild Growth, attached_to: Forest}, Contamination, Mana Flare]}
  Bob: {}
play:
  - tap: Forest
expect:
  - always: {Alice: {pool: BBG}}
---
name: Two Cryptolith Rites do not make a creature give two mana
source: Cryptolith Rite rulings
rules: ["107.5"]
players:
  Alice: {battlefield: [2 Cryptolith Rite, Grizzly Bears]}
  Bob: {}
play:
  - tap: Grizzly Bears
expect:
  - values: {Alice: {pool: [W, U, B, R, G]}}
---
name: Each Phyrexian symbol of Dismember is paid with mana or with life
source: Dismember rulings
rules: ["107.4f", "601.2b"]
players:
  Alice: {battlefield: [3 Swamp], hand: [Dismember]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - cast: Dismember
expect:
  - values: {Alice: {life: [16, 18, 20]}}
  - outcomes: 3
---
name: An Everflowing Chalice without counters makes nothing
source: Everflowing Chalice rulings
rules: ["106.7"]
players:
  Alice: {battlefield: [{card: Everflowing Chalice, id: empty}, {card: Everflowing Chalice, id: charged, counters: {charge: 2}}]}
  Bob: {}
play:
  - tap: empty
  - tap: charged
expect:
  - always: {Alice: {pool: CC}, empty: {could_produce: none}, charged: {could_produce: C}}
---
name: Forsaken Monument adds just one mana to Sol Ring's two
source: Forsaken Monument rulings
rules: ["106.12a"]
players:
  Alice: {battlefield: [Forsaken Monument, Sol Ring, Mox Ruby]}
  Bob: {}
play:
  - tap: Sol Ring
  - tap: Mox Ruby
expect:
  - always: {Alice: {pool: CCCR}}
---
name: Gauntlet of Power with no color chosen never triggers
source: Gauntlet of Power rulings
rules: ["607.2d"]
players:
  Alice: {battlefield: [Gauntlet of Power, Wastes, Forest]}
  Bob: {}
play:
  - tap: Wastes
  - tap: Forest
expect:
  - always: {Alice: {pool: CG}}
---
name: High Tide adds blue when an Island is tapped for another color
source: High Tide rulings
rules: ["603.7c", "605.1b"]
players:
  Alice: {battlefield: [Breeding Pool, Forest], hand: [High Tide]}
  Bob: {}
play:
  - {cast: High Tide, free: true}
  - resolve: all
  - {tap: Breeding Pool, for: G}
  - tap: Forest
  - expect: [{always: {stack: 0}}]
expect:
  - always: {Alice: {pool: GGU}}
---
name: Horizon Stone keeps mana as colorless, with its restriction
source: Horizon Stone rulings
rules: ["106.4", "106.6"]
players:
  Alice: {battlefield: [Horizon Stone, Ancient Ziggurat], hand: [Sol Ring, Signal Pest]}
  Bob: {pool: G}
play:
  - {tap: Ancient Ziggurat, for: R}
  - advance: main2
expect:
  - always: {Alice: {pool: C}, Bob: {pool: none}, can: {cast: Signal Pest}, cannot: {cast: Sol Ring}}
---
name: Incubation Druid ignores a land's condition for activating
source: Incubation Druid rulings
rules: ["106.7"]
players:
  Alice: {battlefield: [{card: Incubation Druid, counters: {+1/+1: 1}}, Spire of Industry]}
  Bob: {}
play:
  - tap: Incubation Druid
expect:
  - values: {Alice: {pool: [WWW, UUU, BBB, RRR, GGG, CCC]}}
---
name: Incubation Druid's mana has none of the land's restrictions
source: Incubation Druid rulings
rules: ["106.6", "106.7"]
players:
  Alice: {battlefield: [Incubation Druid, {card: Ancient Ziggurat, tapped: true}], hand: [Lightning Bolt]}
  Bob: {}
play:
  - {cast: Lightning Bolt, targets: [Bob]}
expect:
  - always: {Bob: {life: 17}}
---
name: Kinnan's mana is not restricted as the artifact's is
source: Kinnan, Bonder Prodigy rulings
rules: ["106.6", "605.1b"]
cards:
  Glistening Hawk: {cost: "{1}", type: Creature, pt: 1/1}
players:
  Alice: {battlefield: ["Kinnan, Bonder Prodigy", {token: Powerstone}], hand: [Glistening Hawk, Sol Ring, Mind Stone]}
  Bob: {}
play:
  - cast: Glistening Hawk
expect:
  - always: {Glistening Hawk: {zone: battlefield}, Alice: {pool: C}}
---
name: Leyline Tyrant keeps red mana and no other
source: Leyline Tyrant rulings
rules: ["106.4"]
players:
  Alice: {pool: RRG, battlefield: [Leyline Tyrant]}
  Bob: {}
play:
  - advance: {player: Bob, step: main1}
  - expect: [{always: {Alice: {pool: RR}}}]
  - {effect: Exile target creature., by: Bob, targets: [Leyline Tyrant]}
  - expect: [{always: {Alice: {pool: RR}}}]
  - advance: begin_combat
expect:
  - always: {Alice: {pool: none}}
---
name: Lion's Eye Diamond cannot be used while a spell is being paid for
source: Lion's Eye Diamond rulings
rules: ["602.5e", "605.3b"]
players:
  Alice: {battlefield: [Lion's Eye Diamond], hand: [Lightning Bolt]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Lightning Bolt}}}]
  - {activate: Lion's Eye Diamond}
  - expect: [{always: {stack: 0, Lightning Bolt: {zone: graveyard}}}]
expect:
  - values: {Alice: {pool: [WWW, UUU, BBB, RRR, GGG]}}
---
name: Lotus Cobra's ability uses the stack
source: Lotus Cobra rulings
rules: ["605.5a"]
players:
  Alice: {battlefield: [Lotus Cobra], hand: [Forest]}
  Bob: {}
play:
  - land: Forest
  - expect: [{always: {stack: [Lotus Cobra], Alice: {pool: none}}}]
expect:
  - values: {Alice: {pool: [W, U, B, R, G]}}
---
name: Mana Flare adds one mana of one type that a two-mana land produced
source: Mana Flare rulings
rules: ["106.12a"]
players:
  Alice: {battlefield: [Azorius Chancery, Mana Flare]}
  Bob: {}
play:
  - tap: Azorius Chancery
expect:
  - values: {Alice: {pool: [WWU, WUU]}}
---
name: Manabarbs triggers for each land tapped in a payment, above the spell
source: Manabarbs rulings
rules: ["601.2g", "603.3"]
players:
  Alice: {battlefield: [Forest, Mountain], hand: [Grizzly Bears]}
  Bob: {battlefield: [Manabarbs]}
play:
  - cast: Grizzly Bears
  - expect: [{always: {stack: [Manabarbs, Manabarbs, Grizzly Bears], Alice: {life: 20}}}]
expect:
  - always: {Alice: {life: 18}}
---
name: Mirari's Wake does not copy Mishra's Workshop's restriction
source: Mirari's Wake rulings
rules: ["106.6"]
players:
  Alice: {pool: G, battlefield: [Mirari's Wake, Mishra's Workshop], hand: [Grizzly Bears, Centaur Courser]}
  Bob: {}
expect:
  - always: {can: {cast: Grizzly Bears}, cannot: {cast: Centaur Courser}}
---
name: Mox Amber gives one mana, of a legendary creature's color
source: Mox Amber rulings
rules: ["106.1a"]
players:
  Alice: {battlefield: [Mox Amber, "Isamaru, Hound of Konda", "Kiki-Jiki, Mirror Breaker", Grizzly Bears]}
  Bob: {}
play:
  - tap: Mox Amber
expect:
  - values: {Alice: {pool: [W, R]}}
---
name: Chromatic Orrery's colorless mana pays for colored symbols, but restrictions stay
source: Mycosynth Lattice rulings
rules: ["609.4b", "106.6"]
players:
  Alice: {battlefield: [{card: Chromatic Orrery, tapped: true}, Wastes, Mishra's Workshop], hand: [Lightning Bolt, Grizzly Bears]}
  Bob: {battlefield: [Wastes], hand: [Shock]}
expect:
  - always: {can: {cast: Lightning Bolt}, cannot: {cast: Grizzly Bears}}
  - always: {cannot: {cast: Shock}}
---
name: Nykthos counts hybrid and Phyrexian symbols
source: Nykthos, Shrine to Nyx rulings
rules: ["700.5"]
players:
  Alice: {battlefield: ["Nykthos, Shrine to Nyx", Kitchen Finks, Porcelain Legionnaire]}
  Bob: {}
play:
  - {tap: "Nykthos, Shrine to Nyx", ability: 2, free: true}
expect:
  - values: {Alice: {pool: [WWW, GG, none]}}
---
name: All the mana that Nyxbloom Ancient triples is restricted
source: Nyxbloom Ancient rulings
rules: ["106.6a"]
players:
  Alice: {battlefield: [Nyxbloom Ancient, Ancient Ziggurat], hand: [Centaur Courser, Giant Growth]}
  Bob: {}
expect:
  - always: {can: {cast: Centaur Courser}, cannot: {cast: Giant Growth}}
---
name: Omnath keeps green mana and grows with it
source: Omnath, Locus of Mana rulings
rules: ["106.4"]
players:
  Alice: {pool: GGU, battlefield: ["Omnath, Locus of Mana", Forest], hand: [Llanowar Elves]}
  Bob: {}
play:
  - tap: Forest
  - expect: [{always: {"Omnath, Locus of Mana": {power: 4}}}]
  - advance: main2
  - cast: Llanowar Elves
expect:
  - always: {Alice: {pool: GG}, "Omnath, Locus of Mana": {power: 3}}
---
name: Savage Ventmaw's mana lasts the turn even if it leaves
source: Savage Ventmaw rulings
rules: ["106.4"]
players:
  Alice: {battlefield: [Savage Ventmaw]}
  Bob: {}
play:
  - attack: {Savage Ventmaw: Bob}
  - resolve: all
  - {effect: Exile target creature., targets: [Savage Ventmaw]}
  - advance: end
  - expect: [{always: {Alice: {pool: RRRGGG}}}]
  - advance: upkeep
expect:
  - always: {Alice: {pool: none}}
---
name: Selvala adds nothing if the greatest power is negative
source: Selvala, Heart of the Wilds rulings
rules: ["107.1b"]
players:
  Alice: {battlefield: ["Selvala, Heart of the Wilds"]}
  Bob: {}
play:
  - expect: [{always: {"Selvala, Heart of the Wilds": {could_produce: WUBRG}}}]
  - {effect: Target creature gets -3/-0 until end of turn., targets: ["Selvala, Heart of the Wilds"]}
  - {tap: "Selvala, Heart of the Wilds", free: true}
expect:
  - always: {Alice: {pool: none}, "Selvala, Heart of the Wilds": {could_produce: none}}
---
name: Naked Singularity lets a dual land give either replacement, all of one color
source: Naked Singularity rulings
rules: ["616.1"]
players:
  Alice: {battlefield: [Tundra, Naked Singularity, Mana Reflection]}
  Bob: {}
play:
  - tap: Tundra
expect:
  - values: {Alice: {pool: [RR, GG]}}
---
name: Hall of Gemstone leaves colorless mana alone
source: Hall of Gemstone rulings
rules: ["106.12b"]
players:
  Alice: {battlefield: [Hall of Gemstone, Forest, Wastes]}
  Bob: {}
turn: {player: Bob, step: end}
play:
  - advance: {player: Alice, step: main1}
  - tap: Wastes
  - tap: Forest
expect:
  - values: {Alice: {pool: [CW, CU, CB, CR, CG]}}
---
name: Squandered Resources asks what the land could produce before it was sacrificed
source: Squandered Resources rulings
rules: ["106.7", "608.2h"]
players:
  Alice: {battlefield: [Squandered Resources, Taiga, Maze of Ith]}
  Bob: {}
play:
  - expect: [{always: {Squandered Resources: {could_produce: RG}}}]
  - activate: Squandered Resources
expect:
  - values: {Alice: {pool: [R, G, none]}}
---
name: Exotic Orchard sees through a restriction and a missing counter
source: Exotic Orchard rulings
rules: ["106.7"]
players:
  Alice: {battlefield: [Exotic Orchard], hand: [Lightning Bolt]}
  Bob: {battlefield: [{card: Ancient Ziggurat, tapped: true}]}
play:
  - {cast: Lightning Bolt, targets: [Bob]}
expect:
  - always: {Bob: {life: 17}, Exotic Orchard: {tapped: true}}
---
name: Fellwar Stone makes one mana from a land that makes two
source: Fellwar Stone rulings
rules: ["106.7"]
players:
  Alice: {battlefield: [Fellwar Stone]}
  Bob: {battlefield: [Azorius Chancery, Llanowar Elves]}
play:
  - tap: Fellwar Stone
expect:
  - values: {Alice: {pool: [W, U]}}
