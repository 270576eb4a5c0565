name: An unread restriction leaves every attack undecided, but not staying home
rules: ["508.1c"]
cards:
  Riddle Wall: {type: Enchantment, text: Creatures can't attack unless their names rhyme.}
players:
  Alice: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
  Bob: {battlefield: [Riddle Wall]}
play:
  - expect:
      - cannot_decide: {because: unsupported, that: {can: {attack: {Grizzly Bears: Bob}}}}
      - cannot_decide: {because: unsupported, that: {can: {attack: {Hill Giant: Bob}}}}
  - advance: main2
expect:
  - always: {Bob: {life: 20}}
---
name: An unread restriction might excuse a creature that must attack
rules: ["508.1d"]
cards:
  Riddle Wall: {type: Enchantment, text: Creatures can't attack unless their names rhyme.}
players: {Alice: {battlefield: [Juggernaut]}, Bob: {battlefield: [Riddle Wall]}}
play: [{advance: attackers}]
expect:
  - cannot_decide: unsupported
---
name: An unread requirement matters only to a player who has a creature
rules: ["508.1d"]
cards:
  Riddle Drum: {type: Enchantment, text: Creatures whose names rhyme attack each combat if able.}
players: {Alice: {battlefield: [Riddle Drum]}, Bob: {battlefield: [Grizzly Bears]}}
play:
  - advance: main2
  - expect: [{always: {Bob: {life: 20}}}]
  - advance: {player: Bob, step: attackers}
expect:
  - cannot_decide: unsupported
---
name: Unread combat text that arrives after blocks leaves the damage undecided
rules: ["510.1"]
cards:
  Riddle Horn: {type: Artifact, text: Each creature assigns combat damage in rhyme.}
players: {Alice: {battlefield: [Grizzly Bears], graveyard: [Riddle Horn]}, Bob: {}}
play:
  - attack: {Grizzly Bears: Bob}
  - advance: blockers
  - effect: Return target artifact card from your graveyard to the battlefield.
  - expect: [{always: {Riddle Horn: {zone: battlefield}}}]
  - advance: damage
expect:
  - cannot_decide: unsupported
---
name: Two tramplers that share a blocker are undecided
rules: ["702.19b"]
players: {Alice: {battlefield: [War Mammoth, Colossal Dreadmaw]}, Bob: {battlefield: [Palace Guard]}}
play:
  - attack: {War Mammoth: Bob, Colossal Dreadmaw: Bob}
  - block: [{Palace Guard: War Mammoth}, {Palace Guard: Colossal Dreadmaw}]
  - advance: damage
expect:
  - cannot_decide: several_tramplers_share_a_blocker
---
name: With two opponents and no attacker to go by, the defending player is in doubt
rules: ["508.5", "802.2a"]
turn: {step: begin_combat}
players: {Alice: {}, Bob: {}, Carol: {}}
play:
  - effect: Defending player loses 1 life.
expect:
  - cannot_decide: several_defending_players
---
name: Thirteen creatures that must attack under a limit are too many to compare
rules: ["508.1d"]
players: {Alice: {battlefield: [13 Juggernaut]}, Bob: {battlefield: [Silent Arbiter]}}
play: [{advance: attackers}]
expect:
  - cannot_decide: too_many_declarations
