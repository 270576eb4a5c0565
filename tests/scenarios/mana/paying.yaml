# Paying mana: from the pool, or with every minimal set of mana abilities.
name: A pool that covers the cost is used, in every distinct way, and no land is tapped
rules: ["601.2h"]
players:
  Alice: {pool: GGRU, battlefield: [Forest, Karplusan Forest], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - values: {Alice: {pool: [RU, GU, GR]}}
  - always: {Forest: {tapped: false}, Karplusan Forest: {tapped: false}}
---
name: Lands make up what the pool lacks
rules: ["601.2g"]
players:
  Alice: {pool: U, battlefield: [Forest, Mountain], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Alice: {pool: none}, Forest: {tapped: true}, Mountain: {tapped: false}}
---
name: Every minimal set of lands is tried
rules: ["601.2g"]
players:
  Alice: {battlefield: [Forest, Mountain, Island, Swamp], hand: [Centaur Courser]}
  Bob: {battlefield: [Plains]}
play:
  - cast: Centaur Courser
expect:
  - outcomes: 3
  - always: {Forest: {tapped: true}, Plains: {tapped: false}, Alice: {pool: none}}
---
name: Interchangeable lands are one choice
rules: ["601.2g"]
players:
  Alice: {battlefield: [12 Forest, 12 Mountain], hand: [Craw Wurm]}
  Bob: {}
play:
  - cast: Craw Wurm
expect:
  - outcomes: 5
---
name: A Sol Ring that is needed may leave mana over
rules: ["601.2g", "106.4"]
players:
  Alice: {battlefield: [Forest, Sol Ring], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Alice: {pool: C}}
---
name: A land is not tapped beside a Sol Ring that is enough
rules: ["601.2g"]
players:
  Alice: {battlefield: [Forest, Sol Ring], hand: [Mind Stone]}
  Bob: {}
play:
  - cast: Mind Stone
expect:
  - always: {Sol Ring: {tapped: true}, Forest: {tapped: false}, Alice: {pool: none}}
---
name: A Treasure is not sacrificed beside a Sol Ring that is enough
rules: ["601.2g"]
players:
  Alice: {battlefield: [{token: Treasure}, Sol Ring], hand: [Mind Stone]}
  Bob: {}
play:
  - cast: Mind Stone
expect:
  - always: {Alice: {pool: none, battlefield: {Treasure: 1}}}
---
name: Two Treasures pay for two colors
rules: ["601.2g", "111.10a"]
players:
  Alice: {battlefield: [{token: Treasure, count: 3}], hand: [Lightning Helix]}
  Bob: {}
play:
  - {cast: Lightning Helix, targets: [Bob]}
expect:
  - always: {Alice: {pool: none, battlefield: {Treasure: 1}}, Bob: {life: 17}}
---
name: A painland hurts only when it is used for its color
rules: ["601.2g"]
players:
  Alice: {battlefield: [Karplusan Forest, Forest], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - values: {Alice: {life: [19, 20], pool: [none]}}
---
name: Two painlands can both be needed
rules: ["601.2g"]
players:
  Alice: {battlefield: [Karplusan Forest, Adarkar Wastes], hand: [Lightning Helix]}
  Bob: {}
play:
  - {cast: Lightning Helix, targets: [Bob]}
expect:
  - always: {Alice: {life: 21}}
---
name: A land pays for a Signet, which pays for another
rules: ["601.2g", "605.3a"]
players:
  Alice: {battlefield: [Wastes, Izzet Signet, Selesnya Signet], hand: [Woolly Thoctar, Hill Giant]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Hill Giant}}}]
  - cast: Woolly Thoctar
expect:
  - always: {Woolly Thoctar: {zone: battlefield}, Alice: {pool: none}}
---
name: Signets cannot start each other
rules: ["601.2g", "605.3c"]
players:
  Alice: {battlefield: [Izzet Signet, Selesnya Signet], hand: [Lightning Bolt]}
  Bob: {}
expect:
  - always: {cannot: {cast: Lightning Bolt}}
---
name: A land pays for the Signet so that the mana in the pool is saved
rules: ["605.3a"]
players:
  Alice: {pool: W, battlefield: [Swamp, Gruul Signet], hand: [Woolly Thoctar]}
  Bob: {}
play:
  - cast: Woolly Thoctar
expect:
  - always: {Woolly Thoctar: {zone: battlefield}, Swamp: {tapped: true}}
---
name: A filter that can be used for ever is not
rules: ["601.2g"]
players:
  Alice: {battlefield: [Prismite, 3 Wastes], hand: [Lightning Bolt, Lightning Helix]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Lightning Helix}}}]
  - {cast: Lightning Bolt, targets: [Bob]}
expect:
  - outcomes: 1
---
name: One ability is used twice in a payment
rules: ["605.3a"]
players:
  Alice: {battlefield: [Phyrexian Altar, 3 Ornithopter], hand: [Lightning Helix]}
  Bob: {}
play:
  - {cast: Lightning Helix, targets: [Bob]}
expect:
  - always: {Alice: {graveyard: {Ornithopter: 2}}}
---
name: An Elf is tapped for mana and then sacrificed for more
rules: ["601.2g"]
players:
  Alice: {battlefield: [Llanowar Elves, Ashnod's Altar], hand: [Centaur Courser]}
  Bob: {}
play:
  - cast: Centaur Courser
expect:
  - always: {Centaur Courser: {zone: battlefield}, Llanowar Elves: {zone: graveyard}}
---
name: A Spawn is tapped for mana before it sacrifices itself
rules: ["601.2g"]
players:
  Alice: {battlefield: [Blood Pet, Cryptolith Rite], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Grizzly Bears: {zone: battlefield}}
---
name: Lands are tapped before the creature that gave them their colors is sacrificed
rules: ["601.2g"]
players:
  Alice: {battlefield: [Wastes, Ashnod's Altar, Dryad of the Ilysian Grove], hand: [Centaur Courser]}
  Bob: {}
play:
  - cast: Centaur Courser
expect:
  - always: {Centaur Courser: {zone: battlefield}}
---
name: Gaea's Cradle counts a creature before it is sacrificed
rules: ["601.2g"]
players:
  Alice: {battlefield: [Blood Pet, Gaea's Cradle], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Grizzly Bears: {zone: battlefield}}
---
name: Lands are tapped first so that Doubling Cube has something to double
rules: ["601.2g", "701.10f"]
cards:
  Tall Wurm: {cost: "{8}", type: Creature, pt: 8/8}
players:
  Alice: {battlefield: [7 Forest, Doubling Cube], hand: [Tall Wurm]}
  Bob: {}
play:
  - cast: Tall Wurm
expect:
  - always: {Tall Wurm: {zone: battlefield}}
---
name: A card in hand can be a source of mana
rules: ["605.1a", "113.6b"]
players:
  Alice: {hand: [Simian Spirit Guide, Lightning Bolt]}
  Bob: {}
play:
  - {cast: Lightning Bolt, targets: [Bob]}
expect:
  - always: {Simian Spirit Guide: {zone: exile}, Bob: {life: 17}}
---
name: A tapped land and a new creature cannot help, but a new artifact and a hasty creature can
rules: ["302.6", "107.5"]
cards:
  Quick Elf: {cost: "{G}", type: Creature, pt: 1/1, text: "Haste\n{T}: Add {G}."}
players:
  Alice: {battlefield: [{card: Forest, tapped: true}, {card: Llanowar Elves, summoning_sick: true}, {card: Mox Ruby, summoning_sick: true}, {card: Quick Elf, summoning_sick: true}], hand: [Grizzly Bears, Centaur Courser]}
  Bob: {}
expect:
  - always: {can: {cast: Grizzly Bears}, cannot: {cast: Centaur Courser}}
---
name: A land does not pay for its own ability
rules: ["107.5", "602.2b"]
players:
  Alice: {battlefield: [Rogue's Passage, 3 Forest, {card: Grizzly Bears}]}
  Bob: {}
expect:
  - always: {cannot: {activate: Rogue's Passage, ability: 2}}
---
name: Replacement effects apply to the lands of a payment
rules: ["106.12b"]
players:
  Alice: {battlefield: [Forest, Mana Reflection, Infernal Darkness], hand: [Grizzly Bears, Walking Corpse]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Grizzly Bears}}}]
  - cast: Walking Corpse
expect:
  - always: {Walking Corpse: {zone: battlefield}}
---
name: The enchanted land alone is a payment, and so are two others
rules: ["605.4a"]
players:
  Alice: {battlefield: [Island, {card: Wild Growth, attached_to: Island}, Forest, Mountain], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - outcomes: 2
  - always: {Alice: {pool: none}}
---
name: High Tide's mana counts in a payment
rules: ["605.4a"]
players:
  Alice: {battlefield: [3 Island], hand: [High Tide, Divination]}
  Bob: {}
play:
  - cast: High Tide
  - resolve: all
  - cast: Divination
expect:
  - always: {Alice: {pool: U, library: 38}}
---
name: Tapping City of Brass in a payment triggers it
rules: ["601.2g", "603.2"]
players:
  Alice: {battlefield: [City of Brass], hand: [Llanowar Elves]}
  Bob: {}
play:
  - cast: Llanowar Elves
expect:
  - always: {Alice: {life: 19}}
---
name: A static ability sees the lands that a payment tapped
rules: ["611.3a"]
cards:
  Idle Ox: {cost: "{1}", type: Creature, pt: 1/1, text: "This creature gets +1/+1 for each untapped land you control."}
players:
  Alice: {battlefield: [Idle Ox, 2 Forest]}
  Bob: {}
play:
  - effect: You may pay {2}. If you do, shuffle.
expect:
  - values: {Idle Ox: {power: [1, 3]}}
---
name: Each hybrid symbol is paid either way
rules: ["107.4e"]
players:
  Alice: {pool: GGWWC, hand: [Kitchen Finks]}
  Bob: {}
play:
  - cast: Kitchen Finks
expect:
  - values: {Alice: {pool: [WW, WC, GW, GC, GG]}}
---
name: A two-or-color symbol costs one colored mana or two of any
rules: ["107.4e"]
cards:
  Odd Relic: {cost: "{1}{2/W}", type: Artifact}
players:
  Alice: {pool: WCCC, hand: [Odd Relic]}
  Bob: {}
play:
  - cast: Odd Relic
expect:
  - values: {Alice: {pool: [CC, W, C]}}
---
name: Phyrexian mana cannot be paid with life that is not there
rules: ["107.4f", "119.4"]
players:
  Alice: {life: 1, hand: [Gut Shot]}
  Bob: {life: 2, hand: [Mutagenic Growth], battlefield: [Grizzly Bears]}
expect:
  - always: {cannot: {cast: Gut Shot}, can: {cast: Mutagenic Growth}}
---
name: The colorless symbol needs colorless mana
rules: ["107.4c"]
players:
  Alice: {battlefield: [2 Forest, Grizzly Bears], hand: [{card: Spatial Contortion, id: mine}]}
  Bob: {battlefield: [Island, Wastes], hand: [{card: Spatial Contortion, id: theirs}]}
expect:
  - always: {cannot: {cast: mine}, can: {cast: theirs}}
---
name: The snow symbol needs mana from a snow source, even once it is in the pool
rules: ["107.4h"]
players:
  Alice: {battlefield: [Forest, Snow-Covered Forest], hand: [2 Icehide Golem]}
  Bob: {}
play:
  - tap: Forest
  - tap: Snow-Covered Forest
  - cast: Icehide Golem
  - resolve: all
expect:
  - always: {Alice: {pool: G}, cannot: {cast: Icehide Golem}}
---
name: One snow mana does not pay for both the snow symbol and the colored one
rules: ["107.4h"]
cards:
  Frost Relic: {cost: "{S}{G}", type: Artifact}
players:
  Alice: {battlefield: [Snow-Covered Forest, Mountain], hand: [Frost Relic]}
  Bob: {}
expect:
  - always: {cannot: {cast: Frost Relic}}
---
name: An open X goes as far as all the mana there is
rules: ["107.3a"]
players:
  Alice: {pool: R, battlefield: [Sol Ring, Forest, {card: Wild Growth, attached_to: Forest}, Mana Reflection], hand: [Blaze]}
  Bob: {}
play:
  - {cast: Blaze, targets: [Bob]}
expect:
  - values: {Bob: {life: [13, 14, 15, 16, 17, 18, 19, 20]}}
---
name: An open X counts a land's best ability, and every part of it
rules: ["107.3a"]
players:
  Alice: {pool: R, battlefield: [Gruul Turf, Crystal Vein, Bloom Tender, Blood Pet], hand: [Blaze]}
  Bob: {}
play:
  - {cast: Blaze, targets: [Bob]}
expect:
  - possible: {Bob: {life: 13}}
  - never: {Bob: {life: 12}}
---
name: A creature can be tapped for mana to pay for its own untap symbol
rules: ["107.6", "601.2g"]
players:
  Alice: {pool: CCC, battlefield: [Llanowar Elves, {card: Umbral Mantle, attached_to: Llanowar Elves}]}
  Bob: {}
expect:
  - always: {can: {activate: Llanowar Elves, ability: 2}}
---
name: Null Rod keeps an artifact out of a payment
rules: ["602.5"]
players:
  Alice: {battlefield: [Sol Ring, Null Rod], hand: [Mind Stone]}
  Bob: {}
expect:
  - always: {cannot: {cast: Mind Stone}}
