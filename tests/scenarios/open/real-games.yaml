name: Mana is floated in response to what would destroy or untap its source
rules: ["605.3a", "117.3c"]
players:
  Alice: {battlefield: [Strip Mine]}
  Bob: {battlefield: [Island], hand: [Twiddle]}
play: [{activate: Strip Mine, ability: 2, targets: [Island]}]
expect:
  - cannot_force: {player: Alice, that: {Twiddle: {zone: hand}}}
---
name: A response is not counted by `resolve`, and a countered spell is
rules: ["117.4"]
players:
  Alice: {hand: [Shock, Lightning Bolt], pool: RR}
  Bob: {hand: [Counterspell], pool: UU}
play:
  - {cast: Shock, targets: [Bob]}
  - resolve: 1
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: 1
  - expect:
      - can_force: {player: Alice, that: {Bob: {life: "<= 18"}, stack: 0}}
      - cannot_force: {player: Alice, that: {Bob: {life: "<= 17"}}}
---
name: A spell whose target is gone is skipped, and so is the combat that nothing attacks in
rules: ["508.8", "733.1"]
players:
  Alice: {battlefield: [Memnite, Forest], hand: [Giant Growth]}
  Bob: {battlefield: [Mogg Fanatic]}
play:
  - attack: {Memnite: Bob}
  - block: none
  - {cast: Giant Growth, targets: [Memnite]}
  - advance: end_combat
expect:
  - cannot_force: {player: Alice, that: {Bob: {life: "<= 19"}}}
  - can_force: {player: Alice, that: {turn: {player: Alice, step: end_combat}}}
---
name: Any attack obeys requirements, and any block restrictions
rules: ["508.1d", "509.1b", "702.111b"]
cards:
  Brute: {type: Creature, pt: 4/9, text: "Menace\nThis creature attacks each combat if able."}
  Guard: {type: Creature, pt: 0/9, text: This creature can block an additional creature each combat.}
players:
  Alice: {battlefield: [Brute, 2 Memnite]}
  Bob: {battlefield: [Guard]}
play: [{attack: any}, {block: any}, {advance: end_combat}]
expect: [{values: {Bob: {life: [14, 15, 16]}}}]
---
name: With no attack there is no block, and play stays in this turn
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
play: [{attack: any}, {block: any}, {advance: end_combat}]
expect: [{values: {Bob: {life: [19, 20]}, turn: {player: [Alice]}}}]
---
name: Only the players who are named are free, and only until that step
players:
  Alice: {battlefield: [Prodigal Sorcerer], hand: [Forest]}
  Bob: {battlefield: [Mogg Fanatic]}
turn: {step: draw}
play: [{open: {until: main1, players: [Alice]}}]
expect:
  - values: {Bob: {life: [19, 20]}, Forest: {zone: [hand]}, Prodigal Sorcerer: {tapped: [true, false]}}
  - never: {Alice: {life: 19}, Prodigal Sorcerer: {tapped: false}, Mogg Fanatic: {zone: graveyard}}
---
name: Spells are cast from the graveyard and the command zone
rules: ["702.34a", "903.8"]
cards:
  Spark: {cost: "{R}", type: Sorcery, text: "Spark deals 1 damage to target opponent.\nFlashback {0}"}
  Chief: {cost: "{0}", type: Legendary Creature, pt: 0/1, text: "When this creature enters, each opponent loses 1 life."}
passive: [Bob]
players:
  Alice: {graveyard: [Spark], command: [Chief], commanders: [Chief]}
  Bob: {life: 2}
turn: {step: main2}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: Turning face up and a loyalty ability are among the actions
rules: ["116.2b", "606.3"]
cards:
  Lurker: {cost: "{9}", type: Creature, pt: 0/1, text: "Morph {0}\nWhen this creature is turned face up, each opponent loses 1 life."}
  Mage: {cost: "{9}", type: Planeswalker, loyalty: 1, text: "+1: Each opponent loses 1 life."}
passive: [Bob]
players:
  Alice: {battlefield: [Mage], hand: [Lurker], pool: CCC}
  Bob: {life: 2}
turn: {step: main2}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A third player may interfere
rules: ["117.3d"]
players:
  Alice: {hand: [Shock], pool: R}
  Bob: {}
  Carol: {hand: [Counterspell], pool: UU}
play: [{cast: Shock, targets: [Bob]}]
expect: [{cannot_force: {player: Alice, that: {Bob: {life: 18}}}}]
---
name: A loop of the player's own wins nothing
players: {Alice: {battlefield: [Seeker of Skybreak]}, Bob: {life: 1}}
turn: {step: end}
expect: [{cannot_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: An opponent cannot stall with a loop of their own
rules: ["732.3"]
players: {Alice: {battlefield: [Memnite]}, Bob: {life: 1, battlefield: [Basalt Monolith]}}
turn: {step: begin_combat}
expect:
  - can_force: {player: Alice, that: {Alice: {status: won}}}
  - cannot_force: {player: Bob, that: {Bob: {status: playing}}}
