name: A card with morph is cast as a nameless 2/2 that does not trigger, and is turned up at once
rules: ["702.37a", "702.37e", "708.2", "708.8"]
players:
  Alice: {hand: [Masked Healer], battlefield: [4 Plains]}
cards:
  Masked Healer:
    cost: "{5}{W}"
    type: Creature — Cleric
    pt: 4/5
    text: "Flying\nWhen this creature enters, you gain 10 life.\nMorph {W}\nWhen this creature is turned face up, you gain 1 life."
play:
  - cast: Masked Healer
  - expect: [always: {Masked Healer: {zone: stack, face_down: true, colors: none}}]
  - resolve: all
  - expect: [always: {Masked Healer: {face_down: true, power: 2, lacks: [flying], is_not: [Cleric]}}]
  - activate: Masked Healer
  - expect: [always: {Masked Healer: {face_down: false, power: 4, colors: W}, stack: 1}]
expect:
  - cites: ["708.8"]
  - always: {Alice: {life: 21}, cannot: {tap: Plains}}
---
name: Whether to cast a card face down is a choice
rules: ["702.37a"]
players:
  Alice: {hand: [Woolly Loxodon], pool: GGGGGGG}
play:
  - cast: Woolly Loxodon
expect:
  - values: {Woolly Loxodon: {power: [2, 6]}}
---
name: Megamorph adds a counter, and only the controller may pay it
rules: ["702.37b", "702.37e"]
players:
  Alice: {hand: [Aerie Bowmasters]}
  Bob: {}
play:
  - {cast: Aerie Bowmasters, cost: megamorph, free: true}
  - resolve: all
  - expect:
      - always: {cannot: {activate: Aerie Bowmasters}}
      - always: {cannot: {activate: Aerie Bowmasters, by: Bob, free: true}}
  - {activate: Aerie Bowmasters, free: true}
expect:
  - always: {Aerie Bowmasters: {power: 4, counters: {+1/+1: 1}}}
---
name: A manifested creature card is turned up for its mana cost, and a sorcery never
rules: ["701.40a", "701.40b", "701.40e", "701.40g"]
players:
  Alice: {library: [Savannah Lions, Divination, 3 unknown], pool: W}
play:
  - effect: Manifest the top three cards of your library.
  - expect: [always: {Alice: {battlefield: 3}, cannot: {activate: Divination, free: true}}]
  - activate: Savannah Lions
  - effect: Face-down creatures get +1/+1 until end of turn.
  - {effect: Turn target face-down creature face up., targets: [Divination]}
expect:
  - always: {Savannah Lions: {toughness: 1}, Divination: {face_down: true, power: 3}, Alice: {pool: none}}
---
name: Manifest dread puts one of two cards onto the battlefield and the other into the graveyard
rules: ["701.62a"]
players:
  Alice: {library: [Forest, Divination, Island]}
play:
  - effect: Manifest dread.
expect:
  - values: {Forest: {zone: [battlefield, graveyard]}}
  - always: {Alice: {battlefield: 1, graveyard: 1, library: 1}}
---
name: A copy of a face-down creature is a 2/2 that is face up
rules: ["707.2", "708.2"]
players:
  Alice: {library: [Serra Angel], battlefield: [Hill Giant]}
play:
  - effect: Manifest the top card of your library.
  - {effect: Target creature becomes a copy of another target creature., targets: [Hill Giant, Serra Angel]}
expect:
  - always: {Hill Giant: {power: 2, colors: none, face_down: false}}
---
name: A card that is exiled face down has no characteristics, but can be played
rules: ["406.3a"]
players:
  Alice: {library: [Forest]}
play:
  - effect: Exile the top card of your library face down. You may play that card this turn.
  - expect: [always: {Forest: {zone: exile, face_down: true, is_not: [Land]}}]
  - land: Forest
expect:
  - always: {Forest: {zone: battlefield, face_down: false, could_produce: G}}
