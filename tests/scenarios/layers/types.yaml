name: Blood Moon removes Urborg's ability before it applies, whichever came first
rules: ["305.7", "613.8a"]
players:
  Alice: {battlefield: ["Urborg, Tomb of Yawgmoth", Forest, Tundra, Blood Moon]}
expect:
  - always:
      Forest: {is_not: [Swamp, Mountain], could_produce: G}
      Tundra: {is: [Mountain], is_not: [Plains, Island, Swamp], could_produce: R}
      "Urborg, Tomb of Yawgmoth": {is: [Legendary, Mountain], could_produce: R}
---
name: Of two effects that set a land's type the later prevails, and an earlier addition is lost
rules: ["613.7", "305.7"]
players:
  Alice:
    battlefield:
      - "Urborg, Tomb of Yawgmoth"
      - Forest
      - {card: Evil Presence, attached_to: Forest}
      - {card: Spreading Seas, attached_to: Forest}
expect:
  - always: {Forest: {is: [Basic, Island], is_not: [Forest, Swamp], could_produce: U}}
---
name: A land type that is added later joins the one that was set
rules: ["613.7", "305.7"]
players:
  Alice:
    battlefield: [Forest, {card: Spreading Seas, attached_to: Forest}, "Urborg, Tomb of Yawgmoth"]
expect:
  - always: {Forest: {could_produce: UB}}
---
name: An Aura that enters later has the later timestamp
rules: ["613.7d"]
players:
  Alice: {battlefield: [Tundra, Blood Moon], hand: [Evil Presence]}
play:
  - {cast: Evil Presence, targets: [Tundra], free: true}
expect:
  - always: {Tundra: {could_produce: B}}
---
name: Urborg waits for the effect that makes a creature a land
rules: ["613.8a"]
players:
  Alice: {battlefield: ["Urborg, Tomb of Yawgmoth", "Ashaya, Soul of the Wild", Grizzly Bears]}
expect:
  - always:
      Grizzly Bears: {is: [Creature, Bear, Land, Forest, Swamp], could_produce: BG}
      "Ashaya, Soul of the Wild": {power: 3, toughness: 3}
---
name: Blood Moon waits for Ashaya, and then takes away the ability that defines its size
rules: ["613.8a", "613.6", "305.7"]
players:
  Alice:
    battlefield:
      - Blood Moon
      - {card: "Ashaya, Soul of the Wild", counters: {+1/+1: 1}}
      - Serra Angel
expect:
  - always:
      Serra Angel: {is: [Land, Mountain, Angel], is_not: [Forest], lacks: [flying], could_produce: R}
      "Ashaya, Soul of the Wild": {power: 1, toughness: 1}
---
name: A dependency loop goes by timestamp, with Blood Moon first
rules: ["613.8b"]
players:
  Alice: {battlefield: [Blood Moon, Life and Limb, Taiga, {token: Sprout, id: sprout}]}
cards:
  Sprout: {type: Creature — Saproling, pt: 2/2, colors: G}
expect:
  - always:
      Taiga: {is_not: [Creature, Forest], could_produce: R}
      sprout: {is: [Land, Forest], is_not: [Mountain], power: 1}
---
name: A dependency loop goes by timestamp, with Life and Limb first
rules: ["613.8b"]
players:
  Alice: {battlefield: [Life and Limb, Blood Moon, Taiga, {token: Sprout, id: sprout}]}
cards:
  Sprout: {type: Creature — Saproling, pt: 2/2, colors: G}
expect:
  - always:
      Taiga: {is: [Creature, Saproling, Mountain], is_not: [Forest], power: 1, colors: G}
      sprout: {is: [Land, Mountain], is_not: [Forest]}
---
name: Song of the Dryads leaves a colorless Forest with none of its old types or abilities
rules: ["205.1a", "305.7", "105.3"]
players:
  Alice:
    battlefield:
      - Elvish Archdruid
      - Llanowar Elves
      - {card: Song of the Dryads, attached_to: Elvish Archdruid}
expect:
  - always:
      Elvish Archdruid: {is: [Land, Forest], is_not: [Creature, Elf], colors: none, could_produce: G}
      Llanowar Elves: {power: 1}
---
name: A land that is set to a basic type keeps what other effects grant it
rules: ["305.7"]
players:
  Alice: {battlefield: [Chromatic Lantern, Ancient Tomb, Blood Moon]}
expect:
  - always: {Ancient Tomb: {could_produce: WUBRG}}
---
name: An animated land is still a land, until end of turn
rules: ["205.1b", "611.2a", "514.2"]
players:
  Alice: {battlefield: [Treetop Village]}
  Bob: {}
play:
  - {activate: Treetop Village, ability: 2, free: true}
  - resolve: all
  - expect:
      - always:
          Treetop Village: {is: [Land, Creature, Ape], power: 3, toughness: 3, colors: G, has: [trample]}
  - advance: upkeep
expect:
  - always: {Treetop Village: {is_not: [Creature, Ape], colors: none, lacks: [trample]}}
---
name: Mutavault has every creature type, until an effect sets its type
rules: ["205.1a", "613.7b"]
players:
  Alice: {battlefield: [Mutavault, Elvish Archdruid]}
play:
  - {activate: Mutavault, ability: 2, free: true}
  - resolve: all
  - expect: [always: {Mutavault: {power: 3}}]
  - {effect: Target creature becomes a Frog until end of turn., targets: [Mutavault]}
expect:
  - always: {Mutavault: {power: 2, is: [Frog, Land]}}
---
name: A changeling that loses all creature types is no Elf
rules: ["613.3", "702.73a"]
players:
  Alice: {battlefield: [Woodland Changeling, Elvish Archdruid]}
play:
  - expect: [always: {Woodland Changeling: {power: 3}}]
  - {effect: Target creature loses all creature types until end of turn., targets: [Woodland Changeling]}
expect:
  - always: {Woodland Changeling: {power: 2}}
---
name: A God short of devotion is not a creature, and has no creature types
rules: ["205.1a", "700.5"]
players:
  Alice: {battlefield: ["Purphoros, God of the Forge"], hand: [Ball Lightning, Raging Goblin]}
  Bob: {}
play:
  - {cast: Ball Lightning, free: true}
  - resolve: all
  - expect: [always: {"Purphoros, God of the Forge": {is: [Enchantment], is_not: [Creature, God]}}]
  - {cast: Raging Goblin, free: true}
expect:
  - always: {"Purphoros, God of the Forge": {is: [Creature, God], power: 6}}
---
name: A permanent cannot gain a subtype that does not suit its types
rules: ["205.3d"]
players:
  Alice: {battlefield: [Sol Ring]}
play:
  - {effect: Target artifact becomes an Elf in addition to its other types., targets: [Sol Ring]}
expect:
  - always: {Sol Ring: {is_not: [Elf]}}
---
name: The chosen type is the one chosen for the effect's source
rules: ["607.2d"]
players:
  Alice:
    battlefield:
      - {card: Arcane Adaptation, chosen: {type: Elf}}
      - Grizzly Bears
      - Forest
      - {card: Convincing Mirage, attached_to: Forest, chosen: {type: Island}}
    graveyard: [Hill Giant]
  Bob: {battlefield: [Serra Angel]}
expect:
  - always:
      Grizzly Bears: {is: [Bear, Elf]}
      Hill Giant: {is: [Giant, Elf]}
      Serra Angel: {is_not: [Elf]}
      Forest: {could_produce: U}
---
name: A color of one's choice replaces the others
rules: ["105.3"]
players:
  Alice: {battlefield: [Watchwolf]}
play:
  - {effect: Target creature becomes the color of your choice until end of turn., targets: [Watchwolf]}
expect:
  - values: {Watchwolf: {colors: [W, U, B, R, G]}}
---
name: A name and a supertype can be given and taken
rules: ["612.8", "205.4b", "704.5j"]
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: dog}, Grizzly Bears, Snow-Covered Forest]}
play:
  - {effect: "Target creature becomes a legendary Dog named Isamaru, Hound of Konda.", targets: [Grizzly Bears]}
  - {effect: Target land is no longer snow., targets: [Snow-Covered Forest]}
expect:
  - values: {dog: {zone: [battlefield, graveyard]}}
  - always: {Alice: {graveyard: 1}, Snow-Covered Forest: {is: [Basic], is_not: [Snow]}}
---
name: A card that is returned as a Zombie enters as one
rules: ["611.2e"]
players:
  Alice: {battlefield: [Zombie Watcher], hand: [Rise from the Grave], graveyard: [Grizzly Bears]}
cards:
  Zombie Watcher: {type: Enchantment, text: "Whenever a Zombie enters, you gain 2 life."}
play:
  - {cast: Rise from the Grave, targets: [Grizzly Bears], free: true}
expect:
  - always: {Grizzly Bears: {is: [Bear, Zombie], colors: BG}, Alice: {life: 22}}
---
name: A change to a permanent spell carries over to the permanent
rules: ["400.7a"]
players:
  Alice: {hand: [Grizzly Bears, Thoughtlace]}
play:
  - {cast: Grizzly Bears, free: true}
  - {cast: Thoughtlace, targets: [Grizzly Bears], free: true}
expect:
  - always: {Grizzly Bears: {zone: battlefield, colors: U}}
---
name: Their controller orders the timestamps of permanents that enter together
rules: ["613.7m"]
players:
  Alice: {battlefield: [Tundra], graveyard: [Blood Moon, Blue Moon]}
cards:
  Blue Moon: {type: Enchantment, text: Nonbasic lands are Islands.}
play:
  - effect: Return all enchantment cards from your graveyard to the battlefield.
expect:
  - values: {Tundra: {could_produce: [R, U]}}
  - can_force: {player: Alice, that: {Tundra: {could_produce: U}}}
---
name: The active player's permanents get the earlier timestamps
rules: ["613.7m"]
players:
  Alice: {battlefield: [Tundra], graveyard: [Blue Moon]}
  Bob: {graveyard: [Blood Moon]}
turn: {player: Bob}
cards:
  Blue Moon: {type: Enchantment, text: Nonbasic lands are Islands.}
play:
  - effect: Return all enchantment cards from all graveyards to the battlefield under their owners' control.
expect:
  - always: {Tundra: {could_produce: U}}
---
name: A split card has both its halves off the stack, and one on it
rules: ["709.3b", "709.4", "709.4b"]
players:
  Alice: {hand: [{card: Assault // Battery, id: cast}], graveyard: [{card: Assault // Battery, id: buried}]}
play:
  - {cast: cast, face: Battery, free: true}
  - expect: [always: {cast: {colors: G}, buried: {colors: RG}}]
  - {effect: "You gain life equal to target sorcery card in your graveyard's mana value.", targets: [buried]}
expect:
  - always: {Alice: {life: 25}}
---
name: A hybrid symbol counts once toward devotion to two colors
rules: ["700.5"]
players:
  Alice: {battlefield: [Twin God, Boros Recruit], hand: [Savannah Lions]}
cards:
  Twin God:
    cost: "{R}{W}"
    type: Enchantment Creature — God
    pt: 5/5
    text: As long as your devotion to red and white is less than four, this creature isn't a creature.
play:
  - expect: [always: {Twin God: {is_not: [Creature]}}]
  - {cast: Savannah Lions, free: true}
expect:
  - always: {Twin God: {is: [Creature]}}
---
name: A basic land that is tapped cannot pay again
rules: ["305.6", "107.5"]
players:
  Alice: {hand: [Raging Goblin], battlefield: [{card: Mountain, tapped: true}]}
expect:
  - always: {cannot: {cast: Raging Goblin}}
