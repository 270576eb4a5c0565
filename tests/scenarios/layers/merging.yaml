name: A mutated creature is its top card with the abilities of all, and has not just entered
rules: ["702.140c", "702.140e", "730.2c"]
players: {Alice: {battlefield: [Soul Warden, {card: Llanowar Elves, counters: {+1/+1: 1}}], hand: [Majestic Auricorn, Porcuparrot]}, Bob: {}}
play:
  - expect: [{always: {cannot: {cast: Majestic Auricorn, cost: mutate, targets: [Soul Warden], free: true}}}]
  - {cast: Majestic Auricorn, cost: mutate, free: true}
  - resolve: all
  - expect: [{values: {Majestic Auricorn: {power: [2, 5]}}}, {always: {Llanowar Elves: {has: [vigilance]}, can: {tap: Majestic Auricorn}}}]
  - {cast: Porcuparrot, cost: mutate, free: true}
  - resolve: all
  - {activate: Porcuparrot, ability: 2, targets: [Bob]}
expect: [{always: {Alice: {life: 28, battlefield: 2}, Bob: {life: 18}}}, {values: {Llanowar Elves: {power: [2, 4, 5]}}}]
---
name: A mutating spell whose target has gone enters as a creature
rules: ["702.140b"]
players: {Alice: {battlefield: [Memnite], hand: [Majestic Auricorn]}, Bob: {}}
play: [{cast: Majestic Auricorn, cost: mutate, free: true}, {effect: Destroy target creature.}]
expect: [{always: {Majestic Auricorn: {zone: battlefield}, Alice: {life: 20}}}]
---
name: A merged permanent dies once as two cards, is copied whole, and comes back as two creatures
rules: ["730.3", "730.3c", "730.2a"]
cards: {Watcher: {type: Enchantment, text: "Whenever a creature dies, you gain 1 life.\nWhenever a card is put into a graveyard from anywhere, you gain 10 life."}}
players: {Alice: {battlefield: [Watcher, Memnite, Bear Cub], hand: [Gemrazer, Vulpikeet, Clone]}, Bob: {}}
play:
  - {cast: Vulpikeet, cost: mutate, targets: [Bear Cub], free: true}
  - resolve: all
  - {cast: Clone, free: true}
  - resolve: all
  - assume: {Clone: {has: [flying], is: [Bear]}}
  - {effect: "Exile target creature, then return it to the battlefield under its owner's control.", targets: [Vulpikeet]}
  - expect: [{always: {Bear Cub: {lacks: [flying]}, Vulpikeet: {toughness: 3}}}]
  - {cast: Gemrazer, cost: mutate, targets: [Memnite], free: true}
  - resolve: all
  - {effect: Destroy target creature., targets: [Memnite]}
expect: [{always: {Alice: {life: 41, graveyard: 2}, Gemrazer: {zone: graveyard}}}]
---
name: A merged permanent is a token only with the token on top, and only its cards come back
rules: ["730.2d", "730.3"]
players: {Alice: {hand: [Gemrazer]}, Bob: {}}
play:
  - effect: Create a 1/1 green Saproling creature token.
  - {cast: Gemrazer, cost: mutate, free: true}
  - resolve: all
  - effect: You gain 1 life for each token you control. Return all creatures to their owners' hands.
expect: [{values: {Alice: {life: [20, 21], hand: [1]}}}]
---
name: Mutating a commander is not guessed
rules: ["903.3c"]
players: {Alice: {commanders: ["Otrimi, the Ever-Playful"], command: ["Otrimi, the Ever-Playful"], battlefield: [Memnite]}, Bob: {}}
play: [{cast: "Otrimi, the Ever-Playful", cost: mutate, free: true}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: A melded permanent has the mana value of both cards, and a copy of it has none
rules: ["202.3c", "701.42a"]
players: {Alice: {battlefield: [Graf Rats, Midnight Scavengers]}, Bob: {}}
play:
  - advance: begin_combat
  - resolve: all
  - effect: Create a token that's a copy of target creature.
  - effect: You gain life equal to the total mana value of creatures you control.
expect: [{always: {Alice: {life: 27, battlefield: 2}, Midnight Scavengers: {toughness: 6}}}]
---
name: A melded permanent cannot be listed as one card
players: {Alice: {battlefield: [Chittering Host]}, Bob: {}}
expect: [{cannot_decide: rule_not_encoded}]
---
name: Mutating onto a face-down creature is not guessed
rules: ["730.2e"]
players: {Alice: {battlefield: [{card: Gray Ogre, face_down: true}], hand: [Gemrazer]}}
play: [{cast: Gemrazer, cost: mutate, free: true}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Nor is mutating onto a flip card
rules: ["730.2h"]
players: {Alice: {battlefield: [Akki Lavarunner], hand: [Gemrazer]}}
play: [{cast: Gemrazer, cost: mutate, free: true}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Nor putting a merged token into a library while cards go elsewhere
rules: ["730.3a", "730.3e"]
players: {Alice: {battlefield: [{token: 1/1 green Saproling}, Leyline of the Void], hand: [Vulpikeet]}}
play:
  - {cast: Vulpikeet, cost: mutate, free: true}
  - resolve: all
  - effect: Put target creature on top of its owner's library.
expect: [{cannot_decide: rule_not_encoded}]
