name: A shield is used up across two sources of damage
rules: ["615.7"]
players: {Alice: {hand: [Shock, Lightning Bolt]}, Bob: {hand: [Mending Hands]}}
play:
  - {cast: Mending Hands, targets: [Bob], free: true}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob], free: true}
  - resolve: all
  - expect: [{always: {Bob: {life: 20}}}]
  - {cast: Shock, targets: [Bob], free: true}
expect:
  - always: {Bob: {life: 19}}
---
name: Two equal shields each prevent their share
rules: ["615.7"]
players: {Alice: {}, Bob: {battlefield: [{card: Samite Healer, id: a}, {card: Samite Healer, id: b}]}}
play:
  - {activate: a, targets: [Bob]}
  - {activate: b, targets: [Bob]}
  - resolve: all
  - {effect: This spell deals 3 damage to target player., targets: [Bob]}
  - {effect: This spell deals 1 damage to target player., targets: [Bob]}
expect:
  - always: {Bob: {life: 18}}
---
name: The shielded player picks which attacker's damage the shield stops
rules: ["615.7", "702.15b"]
players: {Alice: {battlefield: [Child of Night, Grizzly Bears]}, Bob: {battlefield: [Samite Healer]}}
play:
  - attack: {Child of Night: Bob, Grizzly Bears: Bob}
  - {activate: Samite Healer, targets: [Bob]}
  - advance: main2
expect:
  - values: {Alice: {life: [21, 22]}, Bob: {life: [17]}}
  - can_force: {player: Bob, that: {Alice: {life: 21}}}
---
name: Damage that can't be prevented leaves the shield whole
rules: ["615.12"]
players: {Alice: {hand: [Skullcrack]}, Bob: {hand: [Mending Hands]}}
play:
  - {cast: Mending Hands, targets: [Bob], free: true}
  - resolve: all
  - {cast: Skullcrack, targets: [Bob], free: true}
  - resolve: all
  - {effect: You gain 5 life., by: Bob}
expect:
  - always: {Bob: {life: 17}}
---
name: The player picks whether to prevent before or after doubling
rules: ["616.1", "615.7"]
players: {Alice: {hand: [Lightning Bolt], battlefield: [Furnace of Rath]}, Bob: {hand: [Mending Hands]}}
play:
  - {cast: Mending Hands, targets: [Bob], free: true}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob], free: true}
expect:
  - values: {Bob: {life: [18, 20]}}
  - can_force: {player: Bob, that: {Bob: {life: 20}}}
---
name: Protection prevents damage that does not target
rules: ["702.16e"]
players: {Alice: {hand: [Pyroclasm]}, Bob: {battlefield: [Silver Knight, White Knight]}}
play:
  - {cast: Pyroclasm, free: true}
expect:
  - always: {Silver Knight: {zone: battlefield, damage: 0}, White Knight: {zone: graveyard}}
---
name: Pariah redirects damage to the enchanted creature
rules: ["614.9"]
players:
  Alice: {hand: [Shock]}
  Bob: {battlefield: [Hill Giant, {card: Pariah, attached_to: Hill Giant}]}
play:
  - {cast: Shock, targets: [Bob], free: true}
expect:
  - always: {Bob: {life: 20}, Hill Giant: {damage: 2}}
---
name: Worship stops damage at 1 life but not loss of life
rules: ["120.4c"]
players: {Alice: {}, Bob: {life: 3, battlefield: [Worship, Grizzly Bears]}}
play:
  - {effect: This spell deals 9 damage to target player., targets: [Bob]}
  - expect: [{always: {Bob: {life: 1}}}]
  - {effect: Target player loses 1 life., targets: [Bob]}
expect:
  - always: {Bob: {status: lost}}
---
name: A regeneration shield works once, taps the creature and heals it
rules: ["701.19a"]
players: {Alice: {hand: [Shock]}, Bob: {battlefield: [Drudge Skeletons]}}
play:
  - {activate: Drudge Skeletons, free: true}
  - resolve: all
  - {cast: Shock, targets: [Drudge Skeletons], free: true}
  - resolve: all
  - expect: [{always: {Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}}}]
  - effect: Destroy all creatures.
expect:
  - always: {Drudge Skeletons: {zone: graveyard}}
---
name: Two regeneration shields work twice, but not against Wrath of God
rules: ["701.19a", "701.19c"]
players: {Alice: {hand: [Wrath of God]}, Bob: {battlefield: [Drudge Skeletons]}}
play:
  - {activate: Drudge Skeletons, free: true}
  - {activate: Drudge Skeletons, free: true}
  - {activate: Drudge Skeletons, free: true}
  - resolve: all
  - effect: Destroy all creatures.
  - effect: Destroy all creatures.
  - expect: [{always: {Drudge Skeletons: {zone: battlefield}}}]
  - {cast: Wrath of God, free: true}
expect:
  - cites: ["701.19c"]
  - always: {Drudge Skeletons: {zone: graveyard}}
---
name: A regenerated blocker leaves combat and deals no damage
rules: ["701.19a", "506.4"]
players: {Alice: {battlefield: [Savannah Lions], hand: [Shock]}, Bob: {battlefield: [Drudge Skeletons]}}
play:
  - attack: {Savannah Lions: Bob}
  - block: {Drudge Skeletons: Savannah Lions}
  - {cast: Shock, targets: [Drudge Skeletons], free: true}
  - {activate: Drudge Skeletons, free: true}
  - advance: main2
expect:
  - always: {Savannah Lions: {zone: battlefield}, Drudge Skeletons: {zone: battlefield}, Bob: {life: 20}}
---
name: A shield counter is spent on damage, and another on destruction
rules: ["122.1c"]
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {shield: 2}}]}, Bob: {}}
play:
  - effect: This spell deals 5 damage to each creature.
  - expect: [{always: {Grizzly Bears: {damage: 0, counters: {shield: 1}}}}]
  - effect: Destroy all creatures.
expect:
  - always: {Grizzly Bears: {zone: battlefield, counters: {shield: 0}}}
---
name: A shield counter does not save a creature whose toughness drops to its damage
rules: ["122.1c", "704.5g"]
players: {Alice: {battlefield: [{card: Grizzly Bears, damage: 1, counters: {shield: 1}}]}, Bob: {}}
play:
  - effect: All creatures get -1/-1 until end of turn.
expect:
  - always: {Grizzly Bears: {zone: graveyard}}
---
name: A stun counter comes off instead of the permanent untapping
rules: ["122.1d"]
players: {Alice: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {stun: 1}}]}, Bob: {}}
play:
  - effect: Untap all creatures.
  - expect: [{always: {Grizzly Bears: {tapped: true, counters: {stun: 0}}}}]
  - effect: Untap all creatures.
expect:
  - always: {Grizzly Bears: {tapped: false}}
---
name: A creature with a finality counter is exiled and does not die
rules: ["122.1h", "700.4"]
players: {Alice: {battlefield: [{card: Doomed Traveler, counters: {finality: 1}}]}, Bob: {}}
play:
  - effect: Destroy all creatures.
expect:
  - always: {Doomed Traveler: {zone: exile}, Alice: {battlefield: 0}}
---
name: Two Thought Reflections turn one draw into four
rules: ["614.5"]
players: {Alice: {battlefield: [2 Thought Reflection]}, Bob: {}}
play:
  - effect: Draw a card.
expect:
  - always: {Alice: {hand: 4, library: 36}}
---
name: Laboratory Maniac replaces a draw from an empty library
rules: ["121.6a", "614.11"]
players: {Alice: {battlefield: [Laboratory Maniac], library: [Island]}, Bob: {}}
play:
  - effect: Draw a card.
  - expect: [{always: {Alice: {status: playing, hand: 1}}}]
  - effect: Draw a card.
expect:
  - always: {Alice: {status: won}}
---
name: An optional replacement is its controller's choice
rules: ["614.1a"]
players: {Alice: {battlefield: [Obstinate Familiar]}, Bob: {}}
play:
  - {effect: Target player draws two cards., by: Bob, targets: [Alice]}
expect:
  - values: {Alice: {hand: [0, 1, 2]}}
  - can_force: {player: Alice, that: {Alice: {hand: 1}}}
---
name: Life gain is added to and doubled in either order
rules: ["616.1", "119.10"]
players: {Alice: {battlefield: [Boon Reflection, Angel of Vitality]}, Bob: {}}
play:
  - effect: You gain 0 life.
  - effect: You gain 3 life.
expect:
  - values: {Alice: {life: [27, 28]}}
---
name: Life gain that can't happen is not replaced by Tainted Remedy
rules: ["614.17c", "119.7"]
players: {Alice: {battlefield: [Tainted Remedy, Leyline of Punishment]}, Bob: {}}
play:
  - {effect: You gain 3 life., by: Bob}
  - expect: [{always: {Bob: {life: 20}}}]
  - {effect: Destroy target enchantment., targets: [Leyline of Punishment]}
  - {effect: You gain 3 life., by: Bob}
expect:
  - always: {Bob: {life: 17}}
---
name: Containment Priest exiles a reanimated creature before it enters
rules: ["614.12", "614.6"]
players:
  Alice: {hand: [Zombify], graveyard: [Elvish Visionary], battlefield: [Soul Warden]}
  Bob: {battlefield: [Containment Priest]}
play:
  - {cast: Zombify, free: true}
expect:
  - always: {Elvish Visionary: {zone: exile}, Alice: {life: 20, hand: 0, battlefield: 1}}
---
name: A shock land is untapped only if the life is paid, and life that isn't there can't be
rules: ["614.12a", "119.4"]
players: {Alice: {life: 3, hand: [Watery Grave, Steam Vents], battlefield: [Exploration]}, Bob: {}}
play:
  - land: Watery Grave
  - expect: [{values: {Alice: {life: [1, 3]}}}, {outcomes: 2}]
  - assume: {Watery Grave: {tapped: false}}
  - land: Steam Vents
expect:
  - always: {Steam Vents: {tapped: true}, Alice: {life: 1}}
---
name: Counters from two effects on entering are one event for Hardened Scales
rules: ["122.6", "614.5"]
players: {Alice: {battlefield: [Hardened Scales, Grumgully, the Generous], hand: [Walking Ballista]}, Bob: {}}
play:
  - {cast: Walking Ballista, x: 2, free: true}
expect:
  - always: {Walking Ballista: {counters: {+1/+1: 4}}}
---
name: Doubling Season doubles neither loyalty costs nor the counters from wither
rules: ["614.16", "120.3d"]
players:
  Alice: {battlefield: [Doubling Season, Jace Beleren, Colossal Dreadmaw]}
  Bob: {hand: [Puncture Blast]}
play:
  - {activate: Jace Beleren, ability: 1}
  - {cast: Puncture Blast, targets: [Colossal Dreadmaw], free: true}
expect:
  - always: {Jace Beleren: {counters: {loyalty: 5}}, Colossal Dreadmaw: {power: 3, damage: 0}}
---
name: Chatterfang and Parallel Lives give the same tokens in either order
rules: ["614.16", "616.1"]
players: {Alice: {battlefield: ["Chatterfang, Squirrel General", Parallel Lives]}, Bob: {}}
play:
  - effect: Create a Treasure token.
expect:
  - always: {Alice: {battlefield: {Treasure: 2, Squirrel: 2}}}
---
name: Divine Visitation replaces creature tokens only
rules: ["701.7b"]
players: {Alice: {battlefield: [Divine Visitation]}, Bob: {}}
play:
  - effect: Create two 1/1 white Soldier creature tokens. Create a Food token.
expect:
  - always: {Alice: {battlefield: {Angel: 2, Soldier: 0, Food: 1}}}
