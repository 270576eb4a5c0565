name: An open target is every legal one
rules: ["115.4", "601.2c"]
players:
  Alice: {hand: [Shock], battlefield: [Gladecover Scout, Forest]}
  Bob: {battlefield: [Slippery Bogle, Grizzly Bears, Blurred Mongoose, Kor Firewalker]}
play: [{cast: Shock, free: true}]
expect:
  - always: {Slippery Bogle: {zone: battlefield}, Blurred Mongoose: {zone: battlefield}}
  - always: {Kor Firewalker: {zone: battlefield}}
  - values: {Gladecover Scout: {zone: [battlefield, graveyard]}, Grizzly Bears: {zone: [battlefield, graveyard]}}
  - can_force: {player: Alice, that: {Alice: {life: 18}}}
---
name: A listed target must be legal, and the list must be as long as the spell needs
rules: ["601.2c", "702.11b", "702.16b", "702.18a"]
players:
  Alice: {hand: [Shock, Disfigure, Divination], battlefield: [Gladecover Scout, Blurred Mongoose, Forest]}
  Bob: {battlefield: [Slippery Bogle, White Knight]}
expect:
  - always: {can: {cast: Shock, targets: [Gladecover Scout], free: true}}
  - always: {can: {cast: Shock, targets: [White Knight], free: true}}
  - always: {cannot: {cast: Disfigure, targets: [White Knight], free: true}}
  - always: {cannot: {cast: Shock, targets: [Slippery Bogle], free: true}}
  - always: {cannot: {cast: Shock, targets: [Blurred Mongoose], free: true}}
  - always: {cannot: {cast: Shock, targets: [Forest], free: true}}
  - always: {cannot: {cast: Shock, targets: [], free: true}}
  - always: {cannot: {cast: Shock, targets: [Alice, Bob], free: true}}
  - always: {cannot: {cast: Divination, targets: [Bob], free: true}}
---
name: A spell with no legal target cannot be cast, and cannot target itself
rules: ["115.5", "601.2c"]
players: {Alice: {hand: [Counterspell, Murder, Pacifism]}, Bob: {}}
expect:
  - always: {cannot: {cast: Counterspell, free: true}}
  - always: {cannot: {cast: Murder, free: true}}
  - always: {cannot: {cast: Pacifism, free: true}}
---
name: One word cannot take the same target twice, and may take fewer if it says so
rules: ["115.3", "115.6"]
players:
  Alice: {hand: [Frost Breath, Symbiosis]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
play:
  - expect:
      - always: {cannot: {cast: Symbiosis, targets: [Hill Giant, Hill Giant], free: true}}
      - always: {can: {cast: Symbiosis, targets: [Hill Giant, Grizzly Bears], free: true}}
      - always: {can: {cast: Frost Breath, targets: [], free: true}}
  - {cast: Frost Breath, free: true}
expect:
  - outcomes: 4
---
name: Two interchangeable creatures can both be named as targets
players: {Alice: {hand: [Into the Void]}, Bob: {battlefield: [3 Grizzly Bears]}}
play: [{cast: Into the Void, targets: [Grizzly Bears, Grizzly Bears], free: true}]
expect:
  - always: {Bob: {battlefield: 1, hand: 2}}
---
name: A spell whose only target gains hexproof does nothing at all
rules: ["608.2b"]
players: {Alice: {hand: [Lightning Helix]}, Bob: {battlefield: [Grizzly Bears], hand: [Ranger's Guile]}}
play:
  - {cast: Lightning Helix, targets: [Grizzly Bears], free: true}
  - {cast: Ranger's Guile, free: true}
expect:
  - always: {Alice: {life: 20}, Grizzly Bears: {damage: 0}, Lightning Helix: {zone: graveyard}}
---
name: A target that no longer fits is spared, and the other is not
rules: ["608.2b"]
players: {Alice: {hand: [Reckless Spite]}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
play:
  - {cast: Reckless Spite, free: true}
  - {effect: Target creature becomes black until end of turn., targets: [Hill Giant]}
expect:
  - always: {Alice: {life: 15}, Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield}}
---
name: An Aura whose target has gone never enters
rules: ["608.3b"]
players: {Alice: {hand: [Pacifism, Rancor]}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
play:
  - {cast: Rancor, targets: [Hill Giant], free: true}
  - resolve: all
  - {cast: Pacifism, targets: [Grizzly Bears], free: true}
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
expect:
  - always: {Pacifism: {zone: graveyard}, Hill Giant: {power: 5}, Rancor: {controller: Alice}}
---
name: A player's hexproof stops opponents only, and shroud stops everyone
rules: ["702.11c", "702.18a"]
players:
  Alice: {hand: [Shock], battlefield: [Aegis of the Gods]}
  Bob: {battlefield: [Witchbane Orb], hand: [Lightning Bolt]}
  Carol: {battlefield: [True Believer], hand: [Lava Dart]}
ignore: [Witchbane Orb]
expect:
  - always: {can: {cast: Shock, targets: [Alice], free: true}}
  - always: {cannot: {cast: Shock, targets: [Bob], free: true}}
  - always: {cannot: {cast: Lightning Bolt, targets: [Alice], free: true}}
  - always: {cannot: {cast: Lava Dart, targets: [Carol], free: true}}
---
name: Hexproof from black stops only an opponent's black spells
rules: ["702.11d"]
players:
  Alice: {hand: [Disfigure, Shock]}
  Bob: {battlefield: [Knight of Grace], hand: [Murder]}
expect:
  - always: {cannot: {cast: Disfigure, free: true}, can: {cast: Murder, free: true}}
  - always: {can: {cast: Shock, targets: [Knight of Grace], free: true}}
---
name: A player with protection from everything cannot be targeted, damaged or enchanted
rules: ["702.16j"]
players:
  Alice: {hand: [Shock]}
  Bob: {battlefield: [{card: Curse of Death's Hold, attached_to: Alice}]}
play:
  - effect: You gain protection from everything until your next turn.
  - effect: This spell deals 3 damage to each player.
expect:
  - always: {Alice: {life: 20}, Bob: {life: 17}, Curse of Death's Hold: {zone: graveyard}}
  - always: {cannot: {cast: Shock, targets: [Alice], free: true}}
---
name: Modes are chosen among those that have targets, and followed in order
rules: ["700.2a", "608.2c"]
players: {Alice: {hand: [Abrade]}, Bob: {battlefield: [Grizzly Bears]}}
play:
  - expect:
      - always: {cannot: {cast: Abrade, modes: [2], free: true}}
      - always: {cannot: {cast: Abrade, modes: [3], free: true}}
  - {cast: Abrade, free: true}
expect:
  - always: {Grizzly Bears: {zone: graveyard}}
---
name: Choose two means exactly two
rules: ["700.2"]
players: {Alice: {hand: [Kolaghan's Command]}, Bob: {battlefield: [Sol Ring], hand: 1}}
play:
  - expect:
      - always: {cannot: {cast: Kolaghan's Command, modes: [3], free: true}}
      - always: {cannot: {cast: Kolaghan's Command, modes: [2, 3, 4], free: true}}
  - {cast: Kolaghan's Command, modes: [3, 4], targets: [Sol Ring, Bob], free: true}
expect:
  - always: {Sol Ring: {zone: graveyard}, Bob: {life: 18, hand: 1}}
---
name: A trigger cannot choose a mode that has no target
rules: ["603.3c", "700.2b"]
players: {Alice: {hand: [Knight of Autumn]}, Bob: {}}
play: [{cast: Knight of Autumn, free: true}]
expect:
  - outcomes: 2
  - never: {Alice: {life: 20}, Knight of Autumn: {power: 2}}
---
name: A trigger with no legal target or mode leaves the stack
rules: ["603.3d"]
cards:
  Test Wrecker:
    cost: "{1}"
    type: Creature
    pt: 1/1
    text: "When this creature enters, destroy target land.\nWhen this creature enters, choose one —\n• Destroy target artifact.\n• Destroy target enchantment."
players: {Alice: {hand: [Test Wrecker]}, Bob: {}}
play:
  - {cast: Test Wrecker, free: true}
  - resolve: 1
  - expect: [{always: {stack: 0, Test Wrecker: {zone: battlefield}}}]
---
name: A trigger must take a first target that leaves a second
rules: ["603.3d"]
cards:
  Test Bailiff:
    cost: "{1}"
    type: Enchantment
    text: When this enchantment enters, target player loses 1 life. Destroy target creature that player controls.
players: {Alice: {hand: [Test Bailiff]}, Bob: {battlefield: [Grizzly Bears]}}
play: [{cast: Test Bailiff, free: true}]
expect:
  - always: {Bob: {life: 19}, Grizzly Bears: {zone: graveyard}}
---
name: Becoming a target triggers for a spell or an ability, but not for loose wording
rules: ["601.2c"]
players:
  Alice: {hand: [Giant Growth], battlefield: [Master Decoy]}
  Bob: {battlefield: [{card: Phantasmal Bear, id: first}, {card: Phantasmal Bear, id: second}, {card: Phantasmal Bear, id: third}]}
play:
  - {cast: Giant Growth, targets: [first], free: true}
  - {activate: Master Decoy, targets: [second], free: true}
  - {effect: Tap target creature., targets: [third]}
expect:
  - always: {first: {zone: graveyard}, second: {zone: graveyard}, third: {zone: battlefield}}
---
name: Only a spell sets off an ability that watches for a spell's targets
players:
  Alice: {hand: [Giant Growth], battlefield: [Master Decoy]}
  Bob: {battlefield: [Bonecrusher Giant]}
play:
  - {activate: Master Decoy, targets: [Bonecrusher Giant], free: true}
  - {cast: Giant Growth, targets: [Bonecrusher Giant], free: true}
expect:
  - always: {Alice: {life: 18}}
---
name: Heroic triggers only for a spell that targets the hero
rules: ["115.9b"]
players: {Alice: {hand: [Giant Growth, Titanic Growth], battlefield: [Lagonna-Band Trailblazer, Grizzly Bears]}, Bob: {}}
play:
  - {cast: Giant Growth, targets: [Grizzly Bears], free: true}
  - {cast: Titanic Growth, targets: [Lagonna-Band Trailblazer], free: true}
expect:
  - always: {Lagonna-Band Trailblazer: {counters: {+1/+1: 1}}}
---
name: Damage is divided as the spell is cast, at least 1 to each target
rules: ["601.2d"]
players: {Alice: {hand: [Arc Lightning]}, Bob: {battlefield: [Colossal Dreadmaw]}}
play:
  - {cast: Arc Lightning, targets: [Bob, Colossal Dreadmaw], free: true}
expect:
  - values: {Bob: {life: [18, 19]}, Colossal Dreadmaw: {damage: [1, 2]}}
  - outcomes: 2
---
name: There cannot be more targets than counters to distribute
rules: ["601.2d"]
cards:
  Test Bounty: {cost: "{G}", type: Sorcery, text: Distribute two +1/+1 counters among any number of target creatures.}
players: {Alice: {hand: [Test Bounty], battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}, Bob: {}}
play: [{cast: Test Bounty, free: true}]
expect:
  - values: {Hill Giant: {power: [3, 4, 5]}}
  - outcomes: 7
---
name: Ward counters an opponent's spell, ability or trigger unless they pay
rules: ["702.21a"]
cards:
  Test Warden: {cost: "{1}", type: Creature, pt: 1/9, text: "Ward {1}"}
players:
  Alice: {hand: [Shock, Man-o'-War], battlefield: [Prodigal Pyromancer]}
  Bob: {battlefield: [Test Warden], hand: [Lightning Bolt]}
play:
  - {cast: Man-o'-War, free: true}
  - resolve: 1
  - assume: {stack: 2}
  - resolve: all
  - {cast: Shock, targets: [Test Warden], free: true}
  - {activate: Prodigal Pyromancer, targets: [Test Warden]}
  - {cast: Lightning Bolt, targets: [Test Warden], free: true}
expect:
  - always: {Test Warden: {damage: 3}}
---
name: It is the spell's controller who pays for ward
rules: ["702.21a"]
cards:
  Test Warden: {cost: "{1}", type: Creature, pt: 1/9, text: "Ward—Pay 2 life."}
players: {Alice: {hand: [Shock]}, Bob: {battlefield: [Test Warden]}}
play: [{cast: Shock, targets: [Test Warden], free: true}]
expect:
  - outcomes: 2
  - can_force: {player: Alice, that: {Alice: {life: 18}, Bob: {life: 20}, Test Warden: {damage: 2}}}
  - possible: {Alice: {life: 20}, Test Warden: {damage: 0}}
---
name: A trigger that must choose two modes takes the only one that it can, whatever is protected
rules: ["700.2b", "702.11b"]
cards:
  Test Envoy:
    cost: "{1}"
    type: Enchantment
    text: "When this enchantment enters, choose two —\n• Destroy target creature.\n• Destroy target land.\n• You gain 1 life. Each opponent loses 1 life."
players: {Alice: {hand: [Test Envoy]}, Bob: {battlefield: [Slippery Bogle]}}
play: [{cast: Test Envoy, free: true}]
expect:
  - always: {Alice: {life: 21}, Bob: {life: 19}, Slippery Bogle: {zone: battlefield}}
---
name: A token that has ceased to exist is no target
rules: ["115.1"]
players: {Alice: {hand: [Shatter], battlefield: [{token: Treasure, id: loot}, Sol Ring]}, Bob: {}}
play: [{tap: loot, for: R}]
expect:
  - always: {cannot: {cast: Shatter, targets: [loot], free: true}}
