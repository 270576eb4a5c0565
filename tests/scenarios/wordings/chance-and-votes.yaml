name: A die's result picks a row, and triggers see the result with its modifier
rules: ["706.2", "706.3a"]
cards:
  Lucky: {type: Enchantment, text: "Whenever you roll a 5 or higher, you gain 10 life."}
players:
  Alice: {battlefield: [Lucky]}
  Bob: {}
play:
  - effect: "Roll a d4 and add the number of enchantments you control.\n1—3 | You gain 1 life.\n4+ | You lose 1 life."
expect:
  - values: {Alice: {life: [19, 21, 29]}}
---
name: Two dice are two rolls, and either result may be chosen
rules: ["706.2"]
cards:
  Lucky: {type: Enchantment, text: "Whenever you roll a die, you gain 10 life."}
players:
  Alice: {battlefield: [Lucky]}
play:
  - effect: Roll two d2 and choose one result. You gain life equal to the other result.
expect:
  - values: {Alice: {life: [41, 42]}}
---
name: Only a called flip is won
rules: ["705.2"]
cards:
  Gambler: {type: Enchantment, text: "Whenever you win a coin flip, you gain 10 life."}
players:
  Alice: {battlefield: [Gambler]}
play:
  - effect: Flip two coins. You gain 1 life for each coin that comes up heads.
  - effect: Flip a coin. If you lose the flip, you lose 5 life.
expect:
  - values: {Alice: {life: [15, 16, 17, 30, 31, 32]}}
---
name: Votes for words are counted, and every object tied for most votes is elected
rules: ["701.38a", "701.38b"]
players:
  Alice: {}
  Bob: {battlefield: [Sol Ring, Ornithopter]}
play:
  - effect: >-
      Starting with you, each player votes for grace or doom. If grace gets more votes, you gain 10
      life. You gain 1 life for each doom vote.
  - effect: >-
      Starting with you, each player votes for an artifact. Exile each permanent with the most votes
      or tied for most votes.
expect:
  - values: {Alice: {life: [21, 22, 30]}}
  - values: {Bob: {exile: [1, 2]}}
  - can_force: {player: Bob, that: {Bob: {exile: 1}}}
---
name: Players choose in turn from the effect's controller, and a villainous choice may be idle
rules: ["701.55b"]
players:
  Alice: {battlefield: [Sol Ring]}
  Bob: {battlefield: [Ornithopter]}
play:
  - effect: Starting with you, each player chooses an artifact. Tap each permanent chosen this way.
    by: Bob
  - effect: Each opponent faces a villainous choice — They discard a card, or you gain 3 life.
expect:
  - values: {Alice: {life: [20, 23]}}
  - can_force: {player: Alice, that: {Sol Ring: {tapped: true}}}
---
name: Venturing follows the passages, and the last room completes the dungeon
rules: ["309.4c", "309.7", "701.49a", "704.5t"]
cards:
  Hero: {type: Enchantment, text: "Whenever you complete a dungeon, you gain 100 life."}
players:
  Alice: {battlefield: [Hero]}
  Bob: {}
play:
  - effect: Venture into the dungeon.
  - resolve: all
  - assume: {Bob: {life: 19}}
  - effect: Venture into the dungeon.
  - resolve: all
  - assume: {Bob: {life: 19}}
  - effect: If you haven't completed Tomb of Annihilation, venture into the dungeon.
  - resolve: all
  - effect: If you've completed a dungeon, you gain 1 life.
expect:
  - cites: ["309.7", "701.49", "704.5t"]
  - always: {Alice: {life: 120, battlefield: {The Atropal: 1}, command: 0}}
---
name: The initiative leads into Undercity, passes by combat damage, and outlives its holder
rules: ["726.2", "726.4"]
players:
  Alice: {battlefield: [Grizzly Bears], library: [Forest]}
  Bob: {library: [Island]}
  Carol: {}
play:
  - {effect: You take the initiative., by: Bob}
  - resolve: all
  - expect: [{possible: {Island: {zone: hand}}}]
  - attack: {Grizzly Bears: Bob}
  - advance: main2
  - effect: If you have the initiative, you gain 1 life.
  - expect: [{always: {Alice: {life: 21}}}, {possible: {Forest: {zone: hand}}}]
  - concede: Alice
  - {effect: "If you have the initiative, you gain 1 life.", by: Bob}
  - expect: [{always: {Bob: {life: 19}}}]
---
name: Radiation mills, and each nonland card costs a life and a counter
rules: ["728.1"]
turn: {step: draw}
players:
  Alice: {library: [Forest, Sol Ring, Ornithopter, Island]}
play:
  - effect: You get three rad counters.
  - advance: main1
expect:
  - always: {Alice: {life: 18, graveyard: 3, counters: {rad: 1}}}
