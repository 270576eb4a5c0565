name: A card that is revealed from outside the game is "that card" too
rules: ["400.11"]
players:
  Alice:
    battlefield: [Karn, the Great Creator]
    sideboard: [Sol Ring]
    exile: [Memnite]
  Bob: {}
play:
  - {activate: "Karn, the Great Creator", ability: 2}
expect:
  - possible: {Sol Ring: {zone: hand}}
  - possible: {Memnite: {zone: hand}}
  - never: {Alice: {hand: 2}}
---
name: The last row of a table of die results is no station symbol
rules: ["706.3a", "721.2c"]
players:
  Alice: {battlefield: [Druid of the Emerald Grove]}
  Bob: {}
expect:
  - always: {Druid of the Emerald Grove: {zone: battlefield, power: 2}}
---
name: One payment does not trigger two instances of conspire
rules: ["702.78b"]
players:
  Alice: {battlefield: ["Wort, the Raidmother", Raging Goblin], hand: [Burn Trail], pool: RRRR}
  Bob: {}
play:
  - {cast: Burn Trail, targets: [Bob], cost: conspire}
expect:
  - cannot_decide: one_of_two_instances_paid
---
name: The counters of a ward cost are not put by the controller of the ward
rules: ["702.21a", "701.68a"]
cards:
  Test Hag: {type: Creature - Goblin, pt: 4/4, text: Ward—Blight 2.}
players:
  Alice: {battlefield: [Test Hag, "Hapatra, Vizier of Poisons"]}
  Bob: {battlefield: [Serra Angel], hand: [Shock], pool: R}
play:
  - {cast: Shock, targets: [Test Hag]}
expect:
  - cannot_decide: counters_put_by_another_player
---
name: The counters of a tribute are not put by the creature's controller
rules: ["702.104a", "122.6a"]
players:
  Alice: {battlefield: ["Vorinclex, Monstrous Raider"], hand: [Shrike Harpy]}
  Bob: {}
play:
  - {cast: Shrike Harpy, free: true}
expect:
  - cannot_decide: counters_put_by_another_player
---
name: An Equipment may be returned though the creature that it would be attached to has gone
rules: ["608.2d", "701.3b"]
players:
  Alice: {graveyard: [Sword of the Meek], hand: [Memnite]}
  Bob: {}
play:
  - cast: Memnite
  - resolve: 1
  - effect: Destroy all creatures.
expect:
  - values: {Sword of the Meek: {zone: [battlefield, graveyard]}}
