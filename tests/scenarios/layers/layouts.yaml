name: A battle enters with its defense, protected by an opponent of its controller's choice
rules: ["310.4b", "310.11a", "310.8b"]
players:
  Alice: {hand: [Invasion of Zendikar], battlefield: [Grizzly Bears], library: 0}
  Bob: {battlefield: [Hill Giant]}
  Carol: {}
play:
  - {cast: Invasion of Zendikar, free: true}
  - resolve: all
  - attack: {Grizzly Bears: Invasion of Zendikar}
  - expect:
      - possible: {can: {block: {Hill Giant: Grizzly Bears}}}
      - possible: {cannot: {block: {Hill Giant: Grizzly Bears}}}
  - advance: main2
expect:
  - always: {Invasion of Zendikar: {counters: {defense: 1}}, Bob: {life: 20}}
---
name: A defeated Siege is exiled and may be cast transformed
rules: ["310.6", "310.11b", "704.5v"]
players:
  Alice: {battlefield: [Invasion of Zendikar]}
  Bob: {}
play:
  - {effect: ~ deals 3 damage to any target., targets: [Invasion of Zendikar]}
expect:
  - values: {Invasion of Zendikar: {zone: [exile, battlefield]}}
  - possible: {Invasion of Zendikar: {power: 4, is: [land]}}
---
name: A battle's protector cannot attack it, and one with nobody to protect it is put away
rules: ["310.8b", "310.8e", "704.5w"]
cards:
  Envoy: {type: Artifact, text: "{0}: Target battle's protector loses 1 life."}
players:
  Alice: {battlefield: [Grizzly Bears, Envoy]}
  Bob: {battlefield: [{card: Invasion of Zendikar, chosen: {player: Alice}}]}
  Carol: {}
play:
  - activate: Envoy
  - resolve: all
expect:
  - always: {Alice: {life: 19}, cannot: {attack: {Grizzly Bears: Invasion of Zendikar}}}
---
name: A Siege with no opponent to protect it goes to the graveyard
rules: ["704.5w"]
players:
  Alice: {battlefield: [Invasion of Zendikar]}
expect:
  - cites: ["704.5w"]
  - always: {Invasion of Zendikar: {zone: graveyard}}
---
name: A copy of a Siege has its defense, and no back face to cast
rules: ["707.2", "712.11a"]
players:
  Alice: {battlefield: [Invasion of Zendikar], hand: [Clever Impersonator], library: 0}
  Bob: {}
play:
  - {cast: Clever Impersonator, free: true}
  - resolve: all
  - assume: {Clever Impersonator: {counters: {defense: 3}}}
  - {effect: ~ deals 3 damage to any target., targets: [Clever Impersonator]}
expect:
  - always: {Clever Impersonator: {zone: exile}}
---
name: A Room has only the door that was cast, until the other is unlocked with sorcery timing
rules: ["709.5", "709.5d", "709.5e", "709.5h", "709.5i"]
cards:
  Watcher: {type: Artifact, text: "Whenever you fully unlock a Room, you gain 10 life."}
players:
  Alice: {hand: [Funeral Room], battlefield: [Watcher], graveyard: [Grizzly Bears], pool: BBBBBBBB}
  Bob: {}
play:
  - {cast: Funeral Room, free: true}
  - resolve: all
  - expect: [{always: {Grizzly Bears: {zone: graveyard}, Alice: {life: 20}}}]
  - activate: Funeral Room
  - resolve: all
  - effect: You gain life equal to the greatest mana value among enchantments you control.
expect:
  - always: {Grizzly Bears: {zone: battlefield}, Alice: {life: 41, pool: none}}
---
name: The door that is cast triggers as the Room enters, and the locked one does nothing
rules: ["709.5h", "709.5e"]
players:
  Alice: {hand: [Awakening Hall], graveyard: [Grizzly Bears]}
  Bob: {}
play:
  - {cast: Awakening Hall, free: true}
  - resolve: all
  - effect: Destroy all creatures.
  - advance: end
expect:
  - always: {Bob: {life: 20}, cannot: {activate: Awakening Hall, free: true}}
  - cites: ["709.5c"]
---
name: A Room that was not cast enters locked and colorless, and an effect can unlock a door
rules: ["709.5d", "709.5f"]
players:
  Alice: {graveyard: [Funeral Room]}
play:
  - effect: Return all enchantment cards from your graveyard to the battlefield.
  - expect: [{always: {Funeral Room: {colors: none, is: [enchantment, Room]}}}]
  - effect: Unlock a locked door of target Room you control.
  - effect: You gain 1 life for each unlocked door among Rooms you control.
expect:
  - always: {Funeral Room: {colors: B}, Alice: {life: 21}}
---
name: A listed Room has the named door unlocked, which an effect can lock
rules: ["709.5g"]
players:
  Alice: {battlefield: [Funeral Room]}
play:
  - effect: Lock or unlock a door of target Room you control.
  - effect: You gain 1 life for each unlocked door among Rooms you control.
expect:
  - values: {Alice: {life: [20, 22]}}
---
name: A flipped permanent keeps its color, and a copy of it is not flipped
rules: ["710.1c", "710.2", "707.2"]
players:
  Alice: {battlefield: [Bushi Tenderfoot, Grizzly Bears]}
play:
  - {effect: Flip target creature., targets: [Bushi Tenderfoot]}
  - effect: Target creature becomes a copy of another target creature, except it has flying.
    targets: [Grizzly Bears, Bushi Tenderfoot]
  - expect: [{always: {Grizzly Bears: {power: 1}}}]
  - {effect: Flip target creature., targets: [Grizzly Bears]}
expect:
  - possible: {Bushi Tenderfoot: {power: 3, colors: W, has: [double strike], zone: battlefield}}
  - possible: {Grizzly Bears: {power: 3, has: [flying], is: [legendary]}}
---
name: A flip card may be listed by its lower half
rules: ["710.2"]
players:
  Alice: {battlefield: [Kenzo the Hardhearted]}
expect:
  - always: {Kenzo the Hardhearted: {power: 3, colors: W}}
---
name: An Omen is shuffled into its owner's library as it resolves
rules: ["720.3d"]
players:
  Alice: {hand: [Coil and Catch], library: [3 Island]}
play:
  - {cast: Coil and Catch, free: true}
expect:
  - always: {Coil and Catch: {zone: library}, Alice: {hand: 2}}
---
name: A prepared permanent's spell is cast as a copy, once
rules: ["722.3a", "722.3c"]
players:
  Alice: {hand: [Adventurous Eater]}
play:
  - expect: [{always: {cannot: {cast: Adventurous Eater, face: Have a Bite, free: true}}}]
  - {cast: Adventurous Eater, free: true}
  - resolve: all
  - {cast: Adventurous Eater, face: Have a Bite, free: true}
  - resolve: all
expect:
  - always: {Adventurous Eater: {power: 4, zone: battlefield}, Alice: {life: 21, graveyard: 0}}
  - always: {cannot: {cast: Adventurous Eater, face: Have a Bite, free: true}}
---
name: Only a permanent with a prepare spell becomes prepared, and only its controller casts it
rules: ["722.3a", "722.3b"]
players:
  Alice: {battlefield: [Abigale, Poet Laureate, Have a Bite, Grizzly Bears]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Have a Bite, by: Bob, free: true}}}]
  - effect: Each creature becomes prepared.
  - {effect: Target creature becomes unprepared., targets: [Have a Bite]}
  - effect: You gain 1 life for each prepared creature.
expect:
  - always: {Alice: {life: 21}}
---
name: A prototyped spell has the other cost, color and size, and so has its permanent
rules: ["718.3b", "718.4"]
players:
  Alice: {hand: [Goring Warplow], pool: BB}
play:
  - {cast: Goring Warplow, cost: prototype}
  - resolve: all
  - effect: You gain life equal to the greatest mana value among creatures you control.
  - expect: [{always: {Goring Warplow: {power: 1, colors: B}, Alice: {life: 22}}}]
  - effect: Destroy all creatures.
expect:
  - always: {Goring Warplow: {power: 5, colors: none}}
---
name: Left open, a card with prototype is cast in whichever way can be paid for
rules: ["718.3"]
players:
  Alice: {hand: [Goring Warplow], pool: BBBBBB}
play:
  - cast: Goring Warplow
expect:
  - values: {Goring Warplow: {power: [1, 5]}}
---
name: A fused spell costs both halves and follows both, each with its own target
rules: ["702.102b", "702.102c", "702.102d"]
players:
  Alice: {hand: [Wear // Tear], pool: RRW}
  Bob: {battlefield: [Sol Ring, Glorious Anthem]}
play:
  - {cast: Wear // Tear, cost: fuse, targets: [Sol Ring, Glorious Anthem]}
expect:
  - always: {Bob: {graveyard: 2}, Alice: {pool: none}}
---
name: A card that an effect casts from a hand may be fused
rules: ["702.102a"]
players:
  Alice: {hand: [Wear // Tear]}
  Bob: {battlefield: [Sol Ring, Glorious Anthem]}
play:
  - effect: You may cast a spell from your hand without paying its mana cost.
expect:
  - values: {Bob: {graveyard: [0, 1, 2]}}
---
name: A card is cast converted for its other cost
rules: ["702.162a"]
players:
  Alice: {hand: [{card: "Goldbug, Humanity's Ally", id: bot}], pool: WU}
ignore: ["Goldbug, Humanity's Ally"]
play:
  - {cast: bot, cost: more than meets the eye}
expect:
  - always: {bot: {is: [Vehicle], zone: battlefield}}
