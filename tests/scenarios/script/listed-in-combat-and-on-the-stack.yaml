name: A listed blocker has blocked, and a listed spell was cast from the hand with its kicker
rules: ["509.1h", "601.2b", "702.33d"]
cards:
  Homily: {cost: "{W}", type: Instant, text: "If this spell was cast from your hand, you gain 3 life."}
players:
  Alice: {battlefield: [{card: Hill Giant, attacking: Bob}, {card: Gray Ogre, attacking: Bob}]}
  Bob: {battlefield: [{card: Memnite, blocking: Hill Giant}]}
stack:
  - {card: Burst Lightning, kicked: true, targets: [Bob]}
  - {card: Cyclonic Rift, cost: normal, controller: Bob, targets: [Gray Ogre]}
  - {card: Fireblast, cost: alternative, controller: Bob, targets: [Alice]}
  - {card: Homily}
play: [{advance: end_combat}]
expect:
  - always: {Alice: {life: 19}, Bob: {life: 16}, Memnite: {zone: graveyard}, Hill Giant: {damage: 1}}
---
name: The mana that paid for a listed spell is not guessed
players: {Alice: {}, Bob: {}}
stack: [{card: Radiant Flames}]
expect: [{cannot_decide: payment_not_listed}]
---
name: A listed attacker may have vigilance by unread text
cards:
  Moon Watch: {type: Enchantment, text: Creatures you control have vigilance as long as the moon is full.}
players: {Alice: {battlefield: [Moon Watch, {card: Memnite, attacking: Bob}]}, Bob: {}}
expect: [{cannot_decide: {because: unsupported, that: {Memnite: {tapped: true}}}}]
---
name: A listed blocker may be a creature by unread text
cards:
  Moon Idol: {type: Artifact, text: This artifact is a creature as long as the moon is full.}
players:
  Alice: {battlefield: [{card: Memnite, attacking: Bob}]}
  Bob: {battlefield: [{card: Moon Idol, blocking: Memnite}]}
expect: [{cannot_decide: unsupported}]
---
name: A listed copy with no copy ability is exact, and a listed prepare spell is a prepared permanent
rules: ["707.2", "722.3c"]
free: true
players:
  Alice: {battlefield: [{card: Memnite, copy_of: Serra Angel}, {card: Have a Bite, id: eater}]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: eater, by: Bob}}}]
  - {cast: eater, targets: [Memnite]}
expect:
  - always: {Memnite: {power: 5, has: [flying], is_not: [Artifact]}, Alice: {life: 21}}
  - always: {eater: {zone: battlefield, is: [Creature]}, cannot: {cast: eater}}
---
name: A listed copy whose copy ability is unread may have exceptions
cards:
  Moon Mimic: {type: Creature - Shapeshifter, pt: 0/0, text: "When this creature enters, zorble."}
players: {Alice: {battlefield: [{card: Moon Mimic, copy_of: Gray Ogre}]}}
expect: [{cannot_decide: unsupported}]
