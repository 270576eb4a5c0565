# Copies of abilities, of spells with exceptions or given targets, and of cards.
name: Rings of Brighthearth copies an ability, even one that was countered, and no mana ability
rules: ["707.10", "608.2h"]
players: {Alice: {battlefield: [Rings of Brighthearth, Prodigal Sorcerer, Sol Ring]}, Bob: {}}
play:
  - tap: Sol Ring
  - expect: [{always: {stack: 0}}]
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {effect: Counter target activated ability., by: Bob}
  - resolve: all
  - assume: {Prodigal Sorcerer: {zone: battlefield}}
expect: [{values: {Bob: {life: [19, 20]}, Alice: {life: [19, 20]}}}]
---
name: An ability is told by its source, as that last was, and by its loyalty cost
rules: ["113.7a", "606.3"]
cards:
  Lens: {type: Enchantment, text: "Whenever you activate an ability of an artifact, if it isn't a mana ability, copy that ability.\nWhenever you activate a loyalty ability, copy that ability."}
  Flask: {type: Artifact, text: "Sacrifice this artifact: You gain 1 life."}
  Relic: {type: Artifact, text: "Discard this card: You gain 10 life."}
  Walker: {type: Planeswalker, loyalty: 3, text: "+1: You gain 100 life.\n{0}: You gain 1000 life."}
players: {Alice: {battlefield: [Lens, Flask, Walker], hand: [Relic]}, Bob: {}}
play: [{activate: Walker, ability: 1}, {activate: Walker, ability: 2}, {activate: Flask}, {activate: Relic}]
expect: [{always: {Alice: {life: 1232}}}]
---
name: Weaver of Harmony copies an enchantment's trigger and no creature's
players: {Alice: {battlefield: [Weaver of Harmony, Soul Warden, Ajani's Welcome], hand: [Memnite]}, Bob: {}}
play:
  - cast: Memnite
  - resolve: 1
  - expect: [{always: {cannot: {activate: Weaver of Harmony, targets: [Soul Warden], free: true}}}]
  - {activate: Weaver of Harmony, free: true}
expect: [{always: {Alice: {life: 23}}}]
---
name: Twinning Staff adds one copy of a spell, however many are made, and none to no copies
rules: ["614.1a", "702.40a"]
players: {Alice: {battlefield: [Twinning Staff], hand: [2 Weather the Storm]}, Bob: {}}
play:
  - {cast: Weather the Storm, free: true}
  - resolve: all
  - expect: [{always: {Alice: {life: 23}}}]
  - {cast: Weather the Storm, free: true}
expect: [{always: {Alice: {life: 32}}}]
---
name: Zada copies a spell that targets only it for each creature that the spell could target
rules: ["707.10d", "115.9c"]
players:
  Alice: {battlefield: ["Zada, Hedron Grinder", Memnite, Gray Ogre, Blurred Mongoose], hand: [Giant Growth, Symbiosis]}
  Bob: {battlefield: [Hill Giant]}
play:
  - {cast: Giant Growth, targets: ["Zada, Hedron Grinder"], free: true}
  - resolve: all
  - {cast: Symbiosis, targets: ["Zada, Hedron Grinder", Memnite], free: true}
expect:
  - always: {"Zada, Hedron Grinder": {power: 8}, Memnite: {power: 6}, Gray Ogre: {power: 5}, Blurred Mongoose: {power: 2}, Hill Giant: {power: 3}}
---
name: Radiate's copies are ordered by their controller, and each has the whole share
rules: ["707.10d"]
players: {Alice: {life: 2, hand: [Forked Bolt, Radiate]}, Bob: {life: 2, battlefield: [Forest]}, Carol: {life: 3}}
play: [{cast: Forked Bolt, targets: [Carol], free: true}, {cast: Radiate, free: true}]
expect: [{values: {Bob: {life: [0, 2]}}}, {always: {Carol: {life: 3}}}]
---
name: Ivy's copy is not made if the spell could not target it
rules: ["707.10e"]
players: {Alice: {battlefield: ["Ivy, Gleeful Spellthief", Memnite], hand: [Giant Growth, Shatter]}, Bob: {}}
play: [{cast: Giant Growth, targets: [Memnite], free: true}, {resolve: all}, {cast: Shatter, free: true}]
expect: [{values: {"Ivy, Gleeful Spellthief": {power: [2, 5], zone: [battlefield]}}}]
---
name: An extra copy of copies that are given their targets is not guessed
players: {Alice: {battlefield: ["Zada, Hedron Grinder", Memnite, Twinning Staff], hand: [Giant Growth]}, Bob: {}}
play: [{cast: Giant Growth, targets: ["Zada, Hedron Grinder"], free: true}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Double Major's copy of a legendary spell is a token that is not legendary
rules: ["707.9b", "707.10f"]
players: {Alice: {hand: ["Isamaru, Hound of Konda", Double Major]}, Bob: {}}
play: [{cast: "Isamaru, Hound of Konda", free: true}, {cast: Double Major, free: true}]
expect: [{always: {Alice: {battlefield: 2}}}]
---
name: A trigger sets up a copy of the next spell, and each copy is seen
players: {Alice: {battlefield: ["Kalamax, the Stormsire"], hand: [Flamehold Grappler, Revitalize]}, Bob: {battlefield: [Mage Hunter]}}
play: [{cast: Flamehold Grappler, free: true}, {resolve: all}, {cast: Revitalize, free: true}]
expect: [{always: {Alice: {life: 24}, "Kalamax, the Stormsire": {power: 5}}}]
---
name: Mnemonic Deluge lets any of three copies of a card be cast
rules: ["707.12"]
players: {Alice: {hand: [Mnemonic Deluge], graveyard: [Chaplain's Blessing]}, Bob: {}}
play: [{cast: Mnemonic Deluge, free: true}]
expect: [{values: {Alice: {life: [20, 25, 30, 35]}}}]
---
name: Empyrial Storm counts the casts of a commander
rules: ["903.8"]
players: {Alice: {commanders: ["Isamaru, Hound of Konda"], command: ["Isamaru, Hound of Konda"], hand: [Empyrial Storm]}, Bob: {}}
play: [{cast: "Isamaru, Hound of Konda", free: true}, {resolve: all}, {cast: Empyrial Storm, free: true}]
expect: [{always: {Alice: {battlefield: 3}}}]
---
name: Ink-Treader Nephilim copies a spell that has been countered
rules: ["608.2h"]
players: {Alice: {battlefield: [Ink-Treader Nephilim, Memnite], hand: [Giant Growth]}, Bob: {}}
play: [{cast: Giant Growth, targets: [Ink-Treader Nephilim], free: true}, {effect: Counter target spell.}]
expect: [{always: {Memnite: {power: 4}, Ink-Treader Nephilim: {power: 3}}}]
