# A test or an amount is undecided just where it reads a doubted aspect.
name: Doubted types, subtypes and supertypes reach the tests of them
cards:
  Moon Mask: {type: Enchantment, text: Creatures you control are Goblins as long as the moon is full.}
  Goblin Rite: {type: Enchantment, text: Goblins and Elves have flying.}
  Plain Rite: {type: Enchantment, text: Non-Goblin creatures are blue.}
players:
  Alice: {battlefield: [Moon Mask, Grizzly Bears]}
  Bob: {battlefield: [Goblin Rite, Plain Rite, Hill Giant]}
expect:
  - cannot_decide: {because: unsupported, that: {Grizzly Bears: {has: [flying]}}}
  - cannot_decide: {because: unsupported, that: {Grizzly Bears: {colors: [U]}}}
  - always: {Hill Giant: {lacks: [flying], colors: [U]}}
---
name: A doubted keyword or land type reaches the tests of it
cards:
  Moon Wings: {type: Enchantment, text: Creatures you control have flying as long as the moon is full.}
  Moon Bog: {type: Enchantment, text: Lands you control are Swamps as long as the moon is full.}
players:
  Alice: {battlefield: [Moon Wings, Moon Bog, Grizzly Bears, Forest]}
  Bob: {battlefield: [Wind Drake, Swamp]}
expect:
  - cannot_decide: {because: unsupported, that: {Alice: {controls: {creature with flying: 1}}}}
  - cannot_decide: {because: unsupported, that: {Alice: {controls: {Swamp: 1}}}}
  - always: {Bob: {controls: {creature with flying: 1, Swamp: 1, basic land: 1}}}
---
name: A doubted color reaches what is attached to it, shares it or counts it
cards:
  Moon Dye: {type: Enchantment, text: Creatures you control are white as long as the moon is full.}
  Prism: {type: Artifact, text: "{T}: Add {C} for each color among permanents you control."}
  Kin: {type: Creature - Elf, pt: 1/1, text: Other creatures that share a color with this creature have flying.}
players:
  Alice: {battlefield: [Moon Dye, Kin, Prism]}
  Bob: {battlefield: [Savannah Lions]}
expect:
  - cannot_decide: {because: unsupported, that: {Savannah Lions: {has: [flying]}}}
  - cannot_decide: {because: unsupported, that: {Prism: {could_produce: [C]}}}
  - always: {Savannah Lions: {colors: [W]}}
---
name: Whatever is done to or by a doubted creature is undecided
cards:
  Moon Wings: {type: Enchantment, text: Creatures you control have flying as long as the moon is full.}
players:
  Alice: {battlefield: [Moon Wings, Prodigal Pyromancer, Llanowar Elves, Gladecover Scout], hand: [Sol Ring]}
  Bob: {hand: [Shock]}
expect:
  - cannot_decide: {because: unsupported, that: {can: {activate: Prodigal Pyromancer, targets: [Bob]}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Sol Ring}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Shock, free: true, targets: [Gladecover Scout]}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Sol Ring, by: Bob}}}
  - always: {Llanowar Elves: {could_produce: [G]}}
---
name: A doubted creature that is affected without being targeted
cards:
  Moon Hide: {type: Enchantment, text: Creatures you control have indestructible as long as the moon is full.}
players: {Alice: {battlefield: [Moon Hide, Memnite]}, Bob: {}}
play: [{effect: Destroy all creatures.}]
expect: [{cannot_decide: unsupported}]
---
name: Damage on a creature that may be indestructible, and an Aura on one that may have protection
rules: ["702.12b", "704.5m"]
cards:
  Moon Hide: {type: Enchantment, text: Creatures you control have indestructible as long as the moon is full.}
players:
  Alice: {battlefield: [Moon Hide, {card: Memnite, damage: 1}, {card: Flight, attached_to: Memnite}]}
expect: [{cannot_decide: unsupported}]
---
name: Doubt spreads to characteristic-defining abilities
rules: ["604.3"]
cards:
  Moon Bog: {type: Enchantment, text: Lands you control are Swamps as long as the moon is full.}
players: {Alice: {battlefield: [Moon Bog, Nightmare, Swamp]}}
expect: [{cannot_decide: unsupported}]
---
name: Doubted control spreads to all that the permanent's abilities reach
rules: ["109.5", "613.1b"]
cards:
  Moon Thief: {type: Enchantment, text: You control enchantments as long as the moon is full.}
players:
  Alice: {battlefield: [Moon Thief, Memnite]}
  Bob: {battlefield: [Levitation, Rest in Peace]}
expect: [{cannot_decide: unsupported}]
---
name: An amount that counts doubted land types
cards:
  Moon Bog: {type: Enchantment, text: Lands you control are Swamps as long as the moon is full.}
  Atlas: {type: Artifact, text: "{T}: Add {C} for each basic land type among lands you control."}
players: {Alice: {battlefield: [Moon Bog, Atlas, Forest]}, Bob: {battlefield: [{card: Atlas, id: other}, Island]}}
expect:
  - cannot_decide: {because: unsupported, that: {Atlas: {could_produce: [C]}}}
  - always: {other: {could_produce: [C]}}
