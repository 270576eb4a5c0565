# What a scenario lists is as if it had been played.
name: Listed exiles return to where they were taken from, and a stolen card can be cast
rules: ["610.3"]
free: true
players:
  Alice:
    battlefield:
      - {card: Banishing Light, exiled: [{card: Grizzly Bears, owner: Bob}]}
      - {card: Brain Maggot, exiled: [{card: Shock, owner: Bob}]}
      - {card: Hostage Taker, exiled: [{card: Sol Ring, owner: Bob}]}
      - {card: Animate Dead, attached_to: Gray Ogre}
      - {card: Nyxborn Rollicker, attached_to: Hostage Taker}
      - Gray Ogre
  Bob: {}
play:
  - expect:
      - always:
          can: {cast: Sol Ring, by: Alice}
          Gray Ogre: {power: 1}
          Nyxborn Rollicker: {attached_to: Hostage Taker, is_not: [Creature]}
  - effect: Destroy all enchantments.
expect:
  - always:
      Grizzly Bears: {zone: battlefield, controller: Bob}
      Shock: {zone: hand}
      Gray Ogre: {zone: graveyard, attached_to: none}
---
name: It is not guessed from which of two zones a card was exiled
cards:
  Jail:
    type: Enchantment
    text: >-
      When this enchantment enters, exile target creature and target card from a graveyard until
      this enchantment leaves the battlefield.
players: {Alice: {battlefield: [{card: Jail, exiled: [Grizzly Bears]}]}}
play: [{effect: Destroy all enchantments.}]
expect: [{cannot_decide: origin_not_listed}]
---
name: Nor what became of a card that unsupported text exiled
cards: {Jail: {type: Enchantment, text: "When this enchantment enters, zorble."}}
players: {Alice: {battlefield: [{card: Jail, exiled: [Grizzly Bears]}]}}
expect: [{cannot_decide: unsupported}]
---
name: Commanders have been cast and have dealt damage
rules: ["903.8", "903.10a"]
players:
  Alice:
    commanders: ["Isamaru, Hound of Konda"]
    battlefield: [{card: "Isamaru, Hound of Konda", id: hound, attacking: Bob}]
  Bob: {commander_damage: {hound: 19}}
  Carol:
    commanders: [Rograkh, Son of Rohgahh]
    commander_casts: {"Rograkh, Son of Rohgahh": 2}
    command: [Rograkh, Son of Rohgahh]
    battlefield: [3 Mountain, Vedalken Orrery]
play: [{advance: end_combat}]
expect:
  - always: {Bob: {status: lost}, cannot: {cast: "Rograkh, Son of Rohgahh"}}
  - always: {can: {cast: "Rograkh, Son of Rohgahh", free: true}}
---
name: What has happened this turn is on record
rules: ["608.2i", "702.40a"]
free: true
players:
  Alice:
    this_turn: {spells_cast: 3, cards_drawn: 2, life_gained: 3, life_lost: 1}
    hand: [Weather the Storm]
    battlefield: [{card: Grizzly Bears, summoning_sick: true}]
  Bob: {battlefield: [{card: Hill Giant, damage: 1}]}
stack: [{card: Shock, targets: [Bob]}]
play:
  - effect: If you've drawn two or more cards this turn, put a +1/+1 counter on each Bear.
  - effect: If you gained 3 or more life this turn, put a +1/+1 counter on each Bear.
  - effect: If you lost life this turn, put a +1/+1 counter on each Bear.
  - effect: If a creature entered under your control this turn, put a +1/+1 counter on each Bear.
  - effect: Destroy each creature that was dealt damage this turn.
  - cast: Weather the Storm
expect:
  - always:
      Grizzly Bears: {power: 6}
      Hill Giant: {zone: graveyard}
      Alice: {life: 32}
      Bob: {life: 18}
      triggered: {Weather the Storm: 1}
---
name: Last turn is on record, and day turns to night though no card says so
rules: ["502.2"]
daytime: day
turn: {step: untap}
players:
  Alice: {battlefield: [Merciless Predator]}
  Bob: {last_turn: {spells_cast: 2}}
play:
  - advance: main1
  - expect: [{always: {Merciless Predator: {power: 1}, daytime: day, monarch: none}}]
  - advance: {player: Bob, step: upkeep}
expect: [{always: {daytime: night}}]
---
name: The first turn has no draw, and designations are listed and checked
rules: ["103.8a", "716.2b"]
first_turn: true
monarch: Bob
turn: {step: upkeep}
players:
  Alice:
    speed: 3
    city_blessing: true
    battlefield: [{card: Wizard Class, level: 3}, {card: Stormbreath Dragon, monstrous: true}]
  Bob: {}
play: [{advance: main1}, {effect: Draw a card.}]
expect:
  - always:
      Alice: {hand: 1, speed: 3, city_blessing: true}
      monarch: Bob
      Wizard Class: {level: 3}
      Stormbreath Dragon: {monstrous: true, renowned: false, counters: {+1/+1: 1}}
---
name: A listed spell triggers nothing again, and its target may have become illegal
rules: ["608.2b"]
players:
  Alice: {battlefield: [Monastery Swiftspear], commanders: [Stonecoil Serpent]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
earlier:
  - {effect: Target creature gains hexproof until end of turn., targets: [Grizzly Bears], by: Bob}
  - {card: Giant Growth, targets: [Hill Giant], by: Bob}
stack:
  - {card: Shock, targets: [Grizzly Bears]}
  - {card: Stonecoil Serpent, x: 2}
expect:
  - always:
      Grizzly Bears: {zone: battlefield, damage: 0}
      Hill Giant: {power: 6}
      Monastery Swiftspear: {power: 1}
      Stonecoil Serpent: {power: 2}
---
name: What was sacrificed for a listed spell is not guessed
players: {Alice: {}, Bob: {}}
stack: [{card: Fling, targets: [Bob]}]
expect: [{cannot_decide: payment_not_listed}]
---
name: Nor is its X
players: {Alice: {}, Bob: {}}
stack: [{card: Blaze, targets: [Bob]}]
expect: [{cannot_decide: x_not_listed}]
---
name: A copy keeps what its own ability adds, and a face-down card turns up
rules: ["707.9a", "708.8"]
free: true
players:
  Alice:
    battlefield:
      - {card: Thespian's Stage, copy_of: Forest}
      - {card: Clone, copy_of: Delver of Secrets}
      - {card: Hill Giant, face_down: true}
      - {card: Master of Pearls, face_down: true}
      - {card: Gray Ogre, attacking: Bob, tapped: false}
      - Island
  Bob: {}
play:
  - expect: [{always: {Thespian's Stage: {could_produce: G}}}]
  - {activate: Thespian's Stage, ability: becomes a copy, targets: [Island]}
  - activate: Hill Giant
  - activate: Master of Pearls
  - {effect: Transform target creature., targets: [Clone]}
expect:
  - always:
      Thespian's Stage: {could_produce: U}
      Clone: {power: 3, lacks: [flying]}
      Hill Giant: {power: 5}
      Gray Ogre: {tapped: false}
      Alice: {controls: {attacking creature: 1, tapped Island: 1, Hill Giant: 1}}
---
name: Unsupported text may keep an attacker untapped
cards: {Banner: {type: Enchantment, text: Creatures you control have zorble.}}
players: {Alice: {battlefield: [Banner, {card: Gray Ogre, attacking: Bob}]}, Bob: {}}
expect: [{cannot_decide: unsupported}]
---
name: Or change a token that play has made
cards: {Banner: {type: Enchantment, text: Creatures you control get +1/+1 for each zorble.}}
players: {Alice: {battlefield: [Banner]}}
play: [{effect: Create a 1/1 white Soldier creature token.}]
expect: [{cannot_decide: {because: unsupported, that: {Soldier: {power: 1}}}}]
