# Each win needs damage that a plain sum of burn and power would leave out.
name: A win may come from a creature in hand with haste and double strike
cards:
  Duelist: {cost: "{0}", type: Creature - Human, pt: 1/1, text: "Haste, double strike"}
players: {Alice: {hand: [Duelist]}, Bob: {life: 2}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from a delayed trigger
turn: {player: Alice, step: main2}
earlier: [{effect: "At the beginning of the next end step, each opponent loses 2 life."}]
players: {Alice: {hand: [Memnite]}, Bob: {life: 2}}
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
---
name: A win may come from poison, beside a battle and a Room
rules: ["704.5c"]
players:
  Alice: {battlefield: [Glistener Elf], hand: [Forest]}
  Bob: {battlefield: [Derelict Attic, Invasion of Dominaria], counters: {poison: 9}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from the monarch's draw, on another player's turn
turn: {player: Bob, step: draw}
monarch: Bob
cards: {Cup: {type: Artifact, text: "Sacrifice this artifact: Add {C}."}}
players: {Alice: {battlefield: [Cup]}, Bob: {library: []}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from a static ability, and from the second strike
players:
  Alice: {battlefield: [{card: Fencing Ace, attacking: Bob}, Glorious Anthem], hand: [Gut Shot]}
  Bob: {life: 5}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from a replacement effect that doubles damage
turn: {player: Alice, step: main2}
players: {Alice: {pool: R, battlefield: [Furnace of Rath], hand: [Shock]}, Bob: {life: 4}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from an anthem for a creature that is still in hand
players: {Alice: {pool: R, battlefield: [Glorious Anthem], hand: [Raging Goblin]}, Bob: {life: 2}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from a power that grows with the graveyard
cards:
  Goyf: {type: Creature - Lhurgoyf, pt: "*/1", text: This creature's power is equal to the number of cards in your graveyard.}
  Blank: {cost: "{0}", type: Instant, text: You gain 1 life.}
players: {Alice: {battlefield: [{card: Goyf, attacking: Bob}], hand: [Blank]}, Bob: {life: 1}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come with the initiative, and a promise for the next spell
turn: {player: Alice, step: main2}
cards: {Spark: {cost: "{0}", type: Instant, text: Each opponent loses 1 life.}}
earlier: [{effect: The next instant spell you cast this turn can't be countered.}, {effect: You take the initiative.}]
players: {Alice: {hand: [Spark]}, Bob: {life: 1}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: A win may come from a card on an adventure
turn: {player: Alice, step: main2}
players: {Alice: {pool: RRRRRR, hand: [Bonecrusher Giant], battlefield: [Impact Tremors]}, Bob: {life: 3}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: Unread text has no bound, and does not keep a plain win from being found
turn: {player: Alice, step: main2}
cards:
  Spark: {cost: "{0}", type: Instant, text: Each opponent loses 1 life.}
  Moon Dye: {type: Enchantment, text: Cards in your graveyard are white as long as the moon is full.}
  Moon Tale: {cost: "{0}", type: Instant, text: You may cast this card from your graveyard as long as the moon is full.}
players: {Alice: {battlefield: [Moon Dye], hand: [Spark], graveyard: [Moon Tale]}, Bob: {life: 1}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
