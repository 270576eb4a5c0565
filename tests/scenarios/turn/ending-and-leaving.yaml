name: The last player left wins at once, and the rest of the script is skipped
rules: ["104.2a", "104.3a"]
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - concede: Bob
  - effect: You gain 5 life.
expect:
  - always: {Alice: {status: won, life: 20}, Bob: {status: lost}, Grizzly Bears: {zone: battlefield}}
---
name: Players who all lose at once draw, and one who left earlier has still lost
rules: ["104.4a"]
players: {Alice: {life: 2}, Bob: {life: 2}, Carol: {}}
play:
  - concede: Carol
  - effect: Each player loses 2 life.
expect:
  - always: {Alice: {status: drew}, Bob: {status: drew}, Carol: {status: lost}}
---
name: When one player wins, all the others lose
rules: ["104.2b"]
players: {Alice: {}, Bob: {}, Carol: {}}
play:
  - {effect: You win the game., by: Bob}
expect:
  - always: {Alice: {status: lost}, Bob: {status: won}, Carol: {status: lost}}
---
name: A player who leaves takes their cards from every zone, and their abilities from the stack
rules: ["800.4a"]
players:
  Alice: {battlefield: [Prodigal Sorcerer]}
  Bob:
    battlefield: [Prodigal Pyromancer]
    hand: [Lightning Bolt, Forest]
    graveyard: [Hill Giant]
    pool: GG
  Carol: {battlefield: [Zuran Spellcaster]}
play:
  - {activate: Prodigal Sorcerer, targets: [Carol]}
  - {activate: Prodigal Pyromancer, targets: [Carol]}
  - {cast: Lightning Bolt, targets: [Carol], free: true}
  - {activate: Zuran Spellcaster, targets: [Alice]}
  - concede: Bob
  - expect:
      - always: {stack: [Zuran Spellcaster, Prodigal Sorcerer], Bob: {library: 0, pool: none}}
      - always: {Forest: {zone: gone}, Hill Giant: {zone: gone}, Lightning Bolt: {zone: gone}}
expect:
  - always: {Carol: {life: 19}, Alice: {life: 19}}
---
name: A departed player's turn goes on without them, and their next never begins
rules: ["800.4j", "800.4k", "800.4m"]
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
turn: {player: Alice, step: upkeep}
play:
  - effect: Target creature gets +3/+3 until your next turn.
  - concede: Alice
  - advance: end
  - expect: [{always: {turn: {player: Alice, step: end}}}]
  - advance: {player: Carol, step: end}
  - expect: [{always: {Grizzly Bears: {power: 5}}}]
  - advance: {player: Alice, step: main1}
expect:
  - always: {turn: {player: Bob, step: upkeep}, Grizzly Bears: {power: 2}}
---
name: A permanent that falls back to a departed player is exiled
rules: ["800.4c"]
players:
  Alice: {}
  Bob: {battlefield: [{card: Grizzly Bears, owner: Carol}]}
  Carol: {}
play:
  - effect: Gain control of target creature until end of turn.
  - concede: Bob
  - expect: [{always: {Grizzly Bears: {zone: battlefield, controller: Alice}}}]
  - advance: upkeep
expect:
  - always: {Grizzly Bears: {zone: exile}}
---
name: No combat damage is assigned to a player who has left
rules: ["800.4e"]
players:
  Alice: {battlefield: [Vampire Nighthawk]}
  Bob: {}
  Carol: {}
play:
  - attack: {Vampire Nighthawk: Bob}
  - concede: Bob
  - advance: main2
expect:
  - always: {Alice: {life: 20}}
---
name: Other players' abilities see a player lose, and their permanents leave without dying
rules: ["603.6c", "603.10f", "800.4a"]
cards:
  Watcher:
    cost: "{2}"
    type: Enchantment
    text: |
      Whenever a player loses the game, you gain 1 life.
      Whenever a creature leaves the battlefield, you gain 10 life.
      Whenever a creature dies, you gain 100 life.
players:
  Alice: {battlefield: [Watcher]}
  Bob: {life: 1, battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Hill Giant]}
  Dave: {}
play:
  - {effect: Target player loses 1 life., targets: [Bob]}
  - concede: Carol
expect:
  - always: {Alice: {life: 42}}
---
name: When the monarch leaves on their own turn, the next player succeeds
rules: ["725.4", "725.3"]
cards:
  Throne: {cost: "{2}", type: Artifact, text: "Whenever you become the monarch, you gain 1 life."}
players:
  Alice: {}
  Bob: {battlefield: [Throne]}
  Carol: {}
play:
  - effect: You become the monarch.
  - concede: Alice
  - resolve: all
  - {effect: You become the monarch., by: Bob}
  - {effect: "If you're the monarch, you gain 10 life.", by: Bob}
  - {effect: "If you're the monarch, you gain 10 life.", by: Carol}
expect:
  - always: {Bob: {life: 31}, Carol: {life: 20}}
---
name: An effect can keep a player in the game at 0 life
rules: ["104.3b"]
cards:
  Unlife: {cost: "{2}", type: Enchantment, text: "You don't lose the game for having 0 or less life."}
players:
  Alice: {life: 0, battlefield: [Unlife]}
  Bob: {}
expect:
  - always: {Alice: {status: playing}}
---
name: A trigger of a player who dies before it is stacked never resolves, and a card cannot stay
rules: ["800.4a", "800.4d"]
cards:
  Spite: {cost: "{B}", type: Enchantment, text: "Whenever you lose life, each opponent loses 5 life."}
  Ghost:
    {cost: "{B}", type: Creature, pt: 1/1, text: "If this creature would leave the battlefield, exile it instead of putting it anywhere else."}
players:
  Alice: {}
  Bob: {life: 1, battlefield: [Spite, Ghost]}
  Carol: {}
play:
  - {effect: Target player loses 1 life., targets: [Bob]}
expect:
  - always: {Alice: {life: 20}, Ghost: {zone: gone}}
