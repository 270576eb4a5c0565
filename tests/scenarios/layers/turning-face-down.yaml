name: Ixidron turns down all but tokens and double-faced cards, and each comes up as what it was
rules: ["708.2a", "712.16", "708.8"]
players:
  Alice: {hand: [Ixidron, Clone], battlefield: [Exalted Angel, Delver of Secrets]}
  Bob: {battlefield: [Hill Giant]}
play:
  - {cast: Clone, free: true}
  - resolve: all
  - assume: {Clone: {power: 3}}
  - {cast: Ixidron, free: true}
  - resolve: all
  - expect: [{always: {Ixidron: {power: 3}, Delver of Secrets: {face_down: false}, Clone: {power: 2}, cannot: {activate: Hill Giant}}}]
  - {activate: Exalted Angel, free: true}
  - {effect: Turn target face-down creature face up., targets: [Clone]}
expect: [{always: {Exalted Angel: {power: 4}, Clone: {power: 3}, Ixidron: {power: 1}}}]
---
name: A token is turned down unless it has two faces, and listed characteristics are copiable
rules: ["708.2", "708.2b", "712.16"]
players: {Alice: {graveyard: [Delver of Secrets, Hill Giant], hand: [Cyber Conversion]}, Bob: {battlefield: [Serra Angel]}}
play:
  - {cast: Cyber Conversion, free: true}
  - resolve: all
  - effect: Create a token that's a copy of target creature.
  - {effect: "Create a token that's a copy of target creature card in your graveyard, except it has haste.", targets: [Delver of Secrets]}
  - effect: Turn all non-Cyberman creatures face down. You gain 1 life for each face-down creature. You gain 10 life for each Cyberman.
  - effect: Turn all creatures you don't control face down.
expect: [{always: {Alice: {life: 41}, Serra Angel: {is: [Artifact], power: 2}}}]
---
name: Yedora returns a card as a face-down Forest, whose mana cost does not turn it up
rules: ["708.3"]
players: {Alice: {battlefield: ["Yedora, Grave Gardener", Elvish Visionary]}, Bob: {}}
play: [{effect: Destroy target Elf.}, {resolve: all}, {assume: {Elvish Visionary: {zone: battlefield}}}, {tap: Elvish Visionary}]
expect: [{always: {Elvish Visionary: {face_down: true, is_not: [Creature]}, Alice: {hand: 0, pool: G}}}]
---
name: Hooded Hydra has its counters as it is turned up, unless it cannot be
rules: ["708.11", "101.2"]
cards: {Gag: {type: Enchantment, text: "Face-down creatures can't be turned face up."}}
players: {Alice: {hand: [Hooded Hydra]}, Bob: {battlefield: [Gag]}}
play:
  - {cast: Hooded Hydra, cost: morph, free: true}
  - resolve: all
  - effect: Turn target face-down creature face up.
  - expect: [{always: {cannot: {activate: Hooded Hydra, free: true}, Hooded Hydra: {face_down: true}}}]
  - effect: Destroy target enchantment.
  - {activate: Hooded Hydra, free: true}
expect: [{always: {Hooded Hydra: {power: 5}}}]
---
name: Vesuvan Shapeshifter is a copy until it is turned face down
players: {Alice: {hand: [Vesuvan Shapeshifter]}, Bob: {battlefield: [Hill Giant, Serra Angel]}}
play:
  - {cast: Vesuvan Shapeshifter, free: true}
  - resolve: all
  - assume: {Vesuvan Shapeshifter: {power: 3}}
  - effect: Turn target creature you control face down.
  - {activate: Vesuvan Shapeshifter, free: true}
expect: [{values: {Vesuvan Shapeshifter: {zone: [battlefield, graveyard]}}}, {possible: {Vesuvan Shapeshifter: {power: 4}}}]
---
name: A card in exile is turned face up, and a pile is manifested
rules: ["406.3a", "701.40a"]
players: {Alice: {hand: [Ghastly Conscription], library: [Forest]}, Bob: {graveyard: [Hill Giant, Serra Angel]}}
play:
  - effect: Exile the top card of your library face down. Turn the exiled card face up.
  - {cast: Ghastly Conscription, targets: [Bob], free: true}
expect: [{always: {Forest: {zone: exile, face_down: false}, Serra Angel: {power: 2, controller: Alice}, Alice: {battlefield: 2}}}]
---
name: A land with morph is cast only face down
rules: ["305.9", "708.4"]
players: {Alice: {hand: [Zoetic Cavern, Forest], pool: CCC}, Bob: {}}
play:
  - expect: [{always: [{cannot: {cast: Zoetic Cavern, cost: normal}}, {cannot: {cast: Forest}}]}]
  - cast: Zoetic Cavern
expect: [{always: {Zoetic Cavern: {face_down: true, power: 2}}}]
