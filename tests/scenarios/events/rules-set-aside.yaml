name: Safe from spells or from abilities, and hexproof that is ignored
rules: ["115.4", "702.11b"]
cards:
  Warded: {type: Creature, pt: 1/1, text: This creature can't be the target of abilities your opponents control.}
players:
  Alice: {battlefield: [Prodigal Sorcerer, Glaring Spotlight], hand: [Shock]}
  Bob: {battlefield: [Warded, Gladecover Scout, Dense Foliage]}
expect:
  - always:
      - cannot: {activate: Prodigal Sorcerer, targets: [Warded]}
      - can: {activate: Prodigal Sorcerer, targets: [Gladecover Scout]}
      - cannot: {cast: Shock, targets: [Gladecover Scout], free: true}
---
name: What a permanent can't do
rules: ["101.2"]
cards:
  Shackles:
    type: Enchantment
    text: "Creatures can't be sacrificed.\nCreatures can't transform.\nCreatures can't become untapped.\nCreatures can't be equipped."
players:
  Alice: {battlefield: [Shackles, {card: Delver of Secrets, tapped: true}, {card: Bonesplitter, attached_to: Delver of Secrets}]}
play:
  - effect: Untap all creatures. Transform all creatures. Sacrifice all creatures you control.
expect:
  - always: {Delver of Secrets: {zone: battlefield, tapped: true, power: 1}}
---
name: Damage that stays, withers, or takes no life
rules: ["120.3", "514.2"]
cards:
  Charm: {type: Enchantment, text: "Damage doesn't cause you to lose life.\nDamage isn't removed from creatures during cleanup steps."}
players:
  Alice: {battlefield: [Charm, Everlasting Torment, {card: Serra Angel, damage: 1}]}
  Bob: {}
turn: {step: end}
play:
  - effect: This spell deals 2 damage to each creature and each player.
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {Alice: {life: 20}, Bob: {life: 18}, Serra Angel: {damage: 1, toughness: 2}}
---
name: Prevention that goes by the amount, and a shield that is divided
rules: ["615.1", "601.2d"]
players:
  Alice: {battlefield: [Callous Giant], hand: [Remedy]}
  Bob: {}
play:
  - {cast: Remedy, free: true, targets: [Alice, Bob]}
  - resolve: all
  - effect: This spell deals 3 damage to each creature and each player.
  - expect: [{always: {Callous Giant: {damage: 0}}}]
  - effect: This spell deals 4 damage to each creature.
expect:
  - values: {Alice: {life: [18, 19, 20]}}
  - always: {Callous Giant: {zone: graveyard}}
---
name: A card enters in place of being discarded only if an opponent causes it
rules: ["614.1a"]
players:
  Alice: {hand: [Loxodon Smiter]}
  Bob: {hand: [Wilt-Leaf Liege]}
play:
  - effect: Each player discards a card.
expect:
  - always: {Loxodon Smiter: {zone: graveyard}, Wilt-Leaf Liege: {zone: battlefield, controller: Bob}}
---
name: Opposition Agent's controller picks what an opponent finds, and may cast it
rules: ["723.2", "701.23a"]
players:
  Alice: {battlefield: [Opposition Agent], pool: BB}
  Bob: {library: [Grizzly Bears, Forest]}
play:
  - {effect: "Search your library for a card, put that card into your hand, then shuffle.", by: Bob}
expect:
  - always: {Bob: {hand: 0, exile: 1}}
  - can_force: {player: Alice, that: {can: {cast: Grizzly Bears, by: Alice}}}
