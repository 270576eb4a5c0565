# Each win needs damage that a plain sum of burn and power would leave out.
name: A win may come from a creature in hand with haste and double strike
cards:
  Duelist: {cost: "{0}", type: Creature - Human, pt: 1/1, text: "Haste, double strike"}
players: {Alice: {hand: [Duelist]}, Bob: {life: 2}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from an attack that begins after the upkeep
turn: {player: Alice, step: draw}
players: {Alice: {battlefield: [Memnite, Glorious Anthem]}, Bob: {life: 2}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from poison
rules: ["704.5c"]
players: {Alice: {battlefield: [Glistener Elf]}, Bob: {counters: {poison: 9}}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from a delayed trigger
turn: {player: Alice, step: main2}
earlier: [{effect: "At the beginning of the next end step, each opponent loses 2 life."}]
players: {Alice: {hand: [Memnite]}, Bob: {life: 2}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from the monarch's draw, on another player's turn
turn: {player: Bob, step: main2}
monarch: Bob
players: {Alice: {battlefield: [Mountain]}, Bob: {library: []}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from a card in the graveyard
turn: {player: Alice, step: main2}
players: {Alice: {battlefield: [Mountain], graveyard: [Lava Dart]}, Bob: {life: 1}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from an extra combat phase
turn: {player: Alice, step: main2}
earlier: [{effect: "After this main phase, there is an additional combat phase followed by an additional main phase."}]
players: {Alice: {battlefield: [Memnite], hand: [Mountain]}, Bob: {life: 1}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from Phyrexian mana
turn: {player: Alice, step: main2}
cards:
  Altar: {type: Artifact, text: "{B/P}, Sacrifice this artifact: Each opponent loses 1 life."}
players:
  Alice: {battlefield: [Altar], hand: [Gut Shot]}
  Bob: {life: 2}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
