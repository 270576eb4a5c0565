name: Whether an unknown manifested card can be turned face up is undecided
rules: ["701.40b"]
players: {Alice: {graveyard: [{card: unknown, id: mystery}]}}
play:
  - effect: Put target card from your graveyard on top of your library.
  - effect: Manifest the top card of your library.
expect:
  - always: {mystery: {power: 2, face_down: true}}
  - cannot_decide: {because: unknown_card, that: {can: {activate: mystery}}}
---
name: Turning an unknown card face up by an effect is undecided
rules: ["708.8"]
players: {Alice: {}}
play:
  - effect: Manifest the top card of your library.
  - effect: Turn target face-down creature face up.
expect:
  - cannot_decide: unknown_card
---
name: Unread text about casting a card might be a way to turn it face up
rules: ["702.37e"]
cards:
  Riddler: {type: Land, text: You may cast this card in rhyme.}
players: {Alice: {library: [Riddler]}}
play:
  - effect: Manifest the top card of your library.
expect:
  - cannot_decide: {because: unsupported, that: {can: {activate: Riddler}}}
---
name: A face-down land that copies a card with morph can be turned face up
rules: ["707.3"]
players: {Alice: {battlefield: [Scornful Egotist], library: [Forest], pool: U}}
play:
  - effect: Manifest the top card of your library.
  - {effect: Target creature becomes a copy of another target creature., targets: [Forest, Scornful Egotist]}
expect:
  - always: {can: {activate: Forest}}
---
name: Where abilities can be lost, a morph cost is in doubt but a manifested card's mana cost is not
rules: ["702.37e", "701.40b"]
players: {Alice: {battlefield: [Humility], library: [Grizzly Bears, Scornful Egotist], pool: GGU}}
play:
  - effect: Manifest the top two cards of your library.
expect:
  - always: {can: {activate: Grizzly Bears}}
  - cannot_decide: {because: morph_might_be_lost, that: {can: {activate: Scornful Egotist}}}
---
name: A copy of an unknown card is undecided
rules: ["707.2"]
players: {Alice: {graveyard: 1}}
play:
  - effect: Create a token that's a copy of target card in your graveyard.
expect:
  - cannot_decide: unknown_card
---
name: A copy that should keep an ability that it has since lost is undecided
rules: ["707.9a"]
players: {Alice: {battlefield: [Thespian's Stage, Forest]}}
play:
  - {activate: Thespian's Stage, ability: 2, targets: [Forest], free: true}
  - {effect: Target land loses all abilities until end of turn., targets: [Thespian's Stage]}
expect:
  - cannot_decide: ability_to_copy_is_gone
---
name: Transforming a double-faced card that is a copy of something turns its own face
rules: ["701.27a"]
players: {Alice: {battlefield: [Delver of Secrets, Grizzly Bears], library: [Forest]}}
play:
  - effect: Target creature becomes a copy of another target creature until end of turn.
    targets: [Delver of Secrets, Grizzly Bears]
  - {effect: Transform target creature., targets: [Grizzly Bears]}
  - expect: [{always: {Delver of Secrets: {power: 2}}}]
  - {effect: You may transform target creature., targets: [Delver of Secrets]}
  - advance: upkeep
expect:
  - values: {Delver of Secrets: {power: [1, 3]}}
---
name: When two copy effects end together, a static ability has its first timestamp until it is attached anew
rules: ["613.7a", "613.7e"]
cards:
  Small: {type: Artifact - Equipment, text: Creatures have base power and toughness 1/1.}
  Large: {type: Artifact, text: Creatures have base power and toughness 5/5.}
  Middling: {type: Artifact, text: Creatures have base power and toughness 3/3.}
turn: {step: end}
players: {Alice: {battlefield: [Middling, Small, Large, Grizzly Bears]}, Bob: {}}
play:
  - {effect: Target artifact becomes a copy of another target artifact until end of turn., targets: [Small, Large]}
  - {effect: Target artifact becomes a copy of another target artifact until end of turn., targets: [Small, Middling]}
  - expect: [{always: {Grizzly Bears: {power: 3}}}]
  - advance: upkeep
  - expect: [{always: {Grizzly Bears: {power: 5}}}]
  - effect: Attach target Equipment to target creature.
expect:
  - always: {Grizzly Bears: {power: 1}}
