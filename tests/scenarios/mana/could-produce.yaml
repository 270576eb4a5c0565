# Which parts of an ability count towards what a permanent could produce.
name: A storage land could produce its colors with no counter to remove
rules: ["106.7"]
players:
  Alice: {battlefield: [Calciform Pools, Reflecting Pool]}
  Bob: {}
expect:
  - always: {Reflecting Pool: {could_produce: WUC}}
---
name: A number that a cost would fix may be one or more
rules: ["106.7", "106.12b"]
cards:
  Damp Orb: {type: Artifact, text: "If a land is tapped for two or more mana, it produces {C} instead of any other type and amount."}
players:
  Alice: {battlefield: [Bottomless Vault]}
  Bob: {battlefield: [Damp Orb, Azorius Chancery, Gaea's Cradle, 3 Grizzly Bears, Forest]}
expect:
  - always: {Bottomless Vault: {could_produce: BC}, Azorius Chancery: {could_produce: C}}
  - always: {Gaea's Cradle: {could_produce: C}, Forest: {could_produce: G}}
---
name: Only an ability with the tap symbol has its mana replaced
rules: ["106.7", "106.12"]
cards:
  Old Mine: {type: Land, text: "Sacrifice this land: Add {R}."}
  Aimed Well: {type: Land, text: "{T}: Target player adds {U}."}
players:
  Alice: {battlefield: [Crumbling Vestige, Contamination, Reflecting Pool]}
  Bob: {battlefield: [Old Mine, Aimed Well]}
expect:
  - always: {Crumbling Vestige: {could_produce: WUBRG}, Reflecting Pool: {could_produce: B}}
  - always: {Old Mine: {could_produce: R}, Aimed Well: {could_produce: U}}
---
name: An intervening condition is judged now
rules: ["106.7", "603.4"]
cards:
  Dawn Well: {type: Land, text: "At the beginning of your upkeep, if you control a creature, add {W}. This ability triggers only once each turn."}
players:
  Alice: {battlefield: [{card: Dawn Well, id: met}, Ornithopter]}
  Bob: {battlefield: [{card: Dawn Well, id: unmet}]}
expect:
  - always: {met: {could_produce: W}, unmet: {could_produce: none}}
---
name: Every mode, option and side of a coin counts
rules: ["106.7"]
cards:
  Modal Well: {type: Land, text: "When this land enters, choose one —\n• Add {W}.\n• Add {U}."}
  Lucky Well: {type: Land, text: "{T}: Flip a coin. If you win the flip, add {B}. If you lose the flip, add {R}."}
  Toll Well: {type: Land, text: "When this land enters, you may pay {1}. If you do, add {G}. If you don't, add {C}."}
  Open Well: {type: Land, text: "When this land enters, you may add {W}. If you do, add {U}. If you don't, add {B}."}
  Dear Well: {type: Land, text: "When this land enters, sacrifice a creature. If you do, add {R}. If you can't, add {G}."}
  Either Well: {type: Land, text: "When this land enters, you draw a card or add {C}."}
players:
  Alice: {battlefield: [Modal Well, Lucky Well, Toll Well, Open Well, Dear Well, Either Well]}
  Bob: {}
expect:
  - always: {Modal Well: {could_produce: WU}, Lucky Well: {could_produce: BR}, Toll Well: {could_produce: GC}}
  - always: {Open Well: {could_produce: WUB}, Dear Well: {could_produce: RG}, Either Well: {could_produce: C}}
---
name: Mana that a token or a granted ability would make is not the source's
rules: ["106.7"]
players:
  Alice: {battlefield: [Smothering Tithe, Chromatic Lantern, Cryptolith Rite, Mana Flare]}
  Bob: {}
expect:
  - always: {Smothering Tithe: {could_produce: none}, Cryptolith Rite: {could_produce: none}, Mana Flare: {could_produce: none}}
---
name: An ability that works from the hand still counts
rules: ["106.7"]
players:
  Alice: {battlefield: [Elvish Spirit Guide, Deathrite Shaman]}
  Bob: {}
expect:
  - always: {Elvish Spirit Guide: {could_produce: G}, Deathrite Shaman: {could_produce: WUBRG}}
---
name: Star Compass looks only at basic lands
rules: ["106.7"]
players:
  Alice: {battlefield: [Star Compass, Forest, Wastes, Tundra]}
  Bob: {battlefield: [Swamp]}
expect:
  - always: {Star Compass: {could_produce: G}}
---
name: A mirror's own mana is replaced before another mirror sees it
rules: ["106.7", "106.12b"]
cards:
  Blue Haze: {type: Enchantment, text: "If you tap a nonbasic land for mana, it produces {U} instead of any other type."}
players:
  Alice: {battlefield: [Reflecting Pool, Forest]}
  Bob: {battlefield: [Exotic Orchard, Blue Haze]}
  Carol: {battlefield: [Fellwar Stone]}
expect:
  - always: {Reflecting Pool: {could_produce: G}, Exotic Orchard: {could_produce: U}, Fellwar Stone: {could_produce: UG}}
---
name: What a land could produce follows the board
rules: ["106.7"]
players:
  Alice: {battlefield: [Reflecting Pool, Forest, Island]}
  Bob: {}
play:
  - {tap: Reflecting Pool, for: G}
  - {effect: Destroy target land., targets: [Forest]}
expect:
  - always: {Reflecting Pool: {could_produce: U}}
---
name: A repeated instruction counts
rules: ["106.7"]
cards:
  Twice Well: {type: Land, text: "When this land enters, add {G} two times."}
players:
  Alice: {battlefield: [Twice Well]}
  Bob: {}
expect:
  - always: {Twice Well: {could_produce: G}}
