name: A repeat skips its rounds, to a number or to a condition
rules: ["732.2a"]
players: {Alice: {}, Bob: {life: 90000}}
play:
  - repeat: {times: 50000, steps: [{effect: You gain 2 life.}]}
  - expect: [{always: {Alice: {life: 100020}}}]
  - repeat: {until: {Bob: {life: "<= 1000"}}, steps: [{effect: Each opponent loses 7 life.}]}
  - expect: [{always: {Bob: {life: 995}}}]
  - repeat: {times: 9999, steps: [{effect: Each opponent loses 7 life.}]}
expect:
  - always: {Alice: {status: won}, Bob: {life: -6}}
  - cites: [732.2a]
  - states: "< 40"
---
name: No round is skipped while text reads what the rounds change
cards:
  Ledger:
    type: Artifact
    text: Whenever you gain life, if you have 35 or more life, each opponent loses 1 life.
players: {Alice: {battlefield: [Ledger]}, Bob: {}}
play:
  - repeat: {times: 16, steps: [{effect: You gain 1 life.}, resolve]}
expect:
  - always: {Alice: {life: 36}, Bob: {life: 18}}
  - never_cites: [732.2a]
---
name: Skipped rounds stop where the counters run out
cards:
  Battery:
    type: Artifact Creature
    pt: 0/0
    text: "Remove a +1/+1 counter from this creature: You gain 1 life."
players: {Alice: {battlefield: [{card: Battery, counters: {+1/+1: 60}}]}, Bob: {}}
play:
  - expect: [{cannot_loop: {player: Alice, for: life}}]
  - repeat: {until: {Battery: {zone: graveyard}}, steps: [{activate: Battery}, resolve]}
expect:
  - always: {Alice: {life: 80}}
  - cites: [732.2a]
---
name: Repeats nest, and each round's choices are explored
players: {Alice: {}, Bob: {}}
play:
  - repeat:
      times: 2
      steps:
        - repeat: {times: 2, steps: [{effect: Target player gains 1 life.}]}
expect: [{values: {Bob: {life: [20, 21, 22, 23, 24]}}}]
---
name: Counters that the rules count are never skipped
rules: ["704.5c"]
players: {Alice: {}, Bob: {}}
play:
  - repeat: {times: 40, steps: [{effect: Each opponent gets a poison counter.}]}
expect: [{always: {Bob: {status: lost, counters: {poison: 10}}}}]
---
name: A loop is found although the opponent would lose within a round or two
cards:
  Needle: {type: Artifact, text: "{0}: This artifact deals 2 damage to target player."}
players: {Alice: {battlefield: [Needle]}, Bob: {life: 2}}
expect:
  - can_loop: {player: Alice, for: damage}
  - cannot_loop: {player: Alice, for: tokens}
---
name: One loop feeds another
cards:
  Spring: {type: Artifact, text: "{0}: Add {G}."}
  Nursery: {type: Artifact, text: "{2}: Create a 1/1 green Saproling creature token."}
players: {Alice: {battlefield: [Spring, Nursery]}, Bob: {}}
expect: [{can_loop: {player: Alice, for: tokens}}]
---
name: A loop may net more with each round, and pass a number that text compares with
cards:
  Battery:
    type: Artifact
    text: |-
      {0}: Put a charge counter on this artifact. You gain 1 life for each charge counter on this artifact.
      As long as this artifact has six or more charge counters on it, it has indestructible.
players: {Alice: {battlefield: [Battery]}, Bob: {}}
expect: [{can_loop: {player: Alice, for: life}}]
---
name: A loop mills a library of unlike cards
cards:
  Grindwheel: {type: Artifact, text: "{0}: Target opponent mills a card."}
players:
  Alice: {battlefield: [Grindwheel]}
  Bob: {library: [Forest, Island, Shock, Swamp, Plains, Mountain, Opt, Duress, 30 Wastes]}
expect: [{can_loop: {player: Alice, for: mill}}]
---
name: A loop makes enough attackers to get past a blocker
cards:
  Hive: {type: Artifact, text: "{0}: Create a 2/2 red Elemental creature token with haste."}
players: {Alice: {battlefield: [Hive]}, Bob: {life: 10, battlefield: [Grizzly Bears]}}
expect: [{can_force: {player: Alice, that: {Bob: {status: lost}}}}]
---
name: An opponent breaks a loop rather than watch it go round
players:
  Alice: {battlefield: [Deceiver Exarch, {card: Splinter Twin, attached_to: Deceiver Exarch}]}
  Bob: {hand: [Doom Blade], battlefield: [2 Swamp]}
expect: [{cannot_force: {player: Alice, that: {Bob: {status: lost}}}}]
---
name: A mandatory loop that makes tokens for ever is a draw
rules: ["104.4b"]
cards:
  Nest: {type: Artifact, text: "Whenever an artifact you control enters, create a Clue token."}
players: {Alice: {battlefield: [Nest]}, Bob: {}}
play: [{effect: Create a Clue token.}]
expect: [{always: {Alice: {status: drew}}}]
---
name: Coins and dice
players: {Alice: {}, Bob: {}}
play:
  - effect: Flip a coin. If you win the flip, you gain 1 life.
  - effect: Roll a six-sided die. You gain life equal to the result.
expect:
  - odds: {player: Alice, that: {Alice: {life: ">= 26"}}, is: 25%}
  - odds: {player: Alice, that: {Alice: {life: 27}}, is: "< 0.1"}
---
name: An opponent who chooses after a coin flip chooses the worst
players: {Alice: {}, Bob: {}}
play:
  - effect: Flip a coin. If you win the flip, you gain 2 life.
  - {effect: Target player loses 1 life., by: Bob}
expect:
  - odds: {player: Alice, that: {Alice: {life: ">= 20"}}, is: 1/2}
  - odds: {player: Bob, that: {Alice: {life: ">= 20"}}, is: 1}
---
name: A choice does not see the card that an opponent has drawn
players: {Alice: {}, Bob: {library: [2 Forest, Island]}}
play:
  - {effect: Shuffle your library., by: Bob}
  - {effect: Draw a card., by: Bob}
  - effect: You may gain 1 life.
expect:
  - odds:
      player: Alice
      that:
        any:
          - {Island: {zone: hand}, Alice: {life: 21}}
          - {Island: {zone: library}, Alice: {life: 20}}
      is: 2/3
---
name: Odds are given the assumptions
players: {Alice: {library: [Island, Swamp, 2 Forest]}, Bob: {}}
play:
  - effect: Shuffle your library.
  - effect: Draw two cards.
  - assume: {Swamp: {zone: hand}}
  - effect: You may draw a card.
expect: [{odds: {player: Alice, that: {Island: {zone: hand}}, is: 2/3}}]
