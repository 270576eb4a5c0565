# What `moves` lists, with the rule that forbids each of the others.
name: Moves in a main phase, for its player and for another
rules: ["117.1a", "305.1", "601.2h", "601.3"]
turn: {player: Alice, step: main2}
players:
  Alice:
    battlefield: [Mountain, {card: Llanowar Elves, summoning_sick: true}, {card: Sol Ring, tapped: true}]
    hand: [Forest, Memnite, Hill Giant]
    graveyard: [Opt]
    library: [Shock]
  Bob: {hand: [Island, Ornithopter]}
expect:
  - moves:
      - activate Mountain
      - activate Llanowar Elves 302.6
      - activate Sol Ring 107.5
      - land Forest
      - cast Memnite
      - cast Hill Giant 601.2h
      - cast Opt 601.3
      - land Island 305.1
      - cast Ornithopter 117.1a
---
name: An attacker that needs company, or a payment, is no move alone
rules: ["508.1c", "508.1h"]
turn: {player: Alice, step: begin_combat}
players:
  Alice: {battlefield: [Scarred Puma, Memnite, {card: Gray Ogre, tapped: true}]}
  Bob: {}
expect: [{moves: [attack Scarred Puma 508.1c, attack Memnite]}]
---
name: Nor is one that leaves out a creature that must attack
rules: ["508.1d"]
turn: {player: Alice, step: begin_combat}
players: {Alice: {battlefield: [Juggernaut, Memnite]}, Bob: {}}
expect: [{moves: [attack Juggernaut, attack Memnite 508.1d]}]
---
name: An attack is a move only if its cost can be paid, and one that can only attack alone may
rules: ["508.1c", "508.1h"]
turn: {player: Alice, step: begin_combat}
players:
  Alice: {battlefield: [Memnite, Gray Ogre, {card: Errantry, attached_to: Gray Ogre}]}
  Bob: {battlefield: [{card: Brainwash, attached_to: Memnite}]}
expect: [{moves: [attack Gray Ogre, attack Memnite 601.2h]}]
---
name: A block of a creature with menace is no move alone
rules: ["702.111b"]
players:
  Alice: {battlefield: [{card: Boggart Brute, attacking: Bob}]}
  Bob: {battlefield: [Memnite]}
expect: [{moves: [block Memnite 702.111b]}]
---
name: Unread text about combat leaves even a wall's attack in doubt
turn: {player: Alice, step: begin_combat}
cards:
  Moon Call: {type: Enchantment, text: Creatures you control can attack as though they didn't have defender as long as the moon is full.}
players: {Alice: {battlefield: [Moon Call, Wall of Wood]}, Bob: {}}
expect: [{moves: [attack Wall of Wood undecided, undecided]}]
---
name: Doubted keywords leave a summoning sick creature's attack and ability in doubt
turn: {player: Alice, step: begin_combat}
cards:
  Moon Rush: {type: Enchantment, text: Creatures you control have haste as long as the moon is full.}
players: {Alice: {battlefield: [Moon Rush, {card: Llanowar Elves, summoning_sick: true}]}, Bob: {}}
expect: [{moves: [attack Llanowar Elves undecided, activate Llanowar Elves undecided, undecided]}]
---
name: Unread permissions leave a card in the graveyard in doubt
turn: {player: Alice, step: main2}
cards:
  Moon Gate: {type: Enchantment, text: You may cast creature spells from your graveyard as long as the moon is full.}
players: {Alice: {battlefield: [Moon Gate], graveyard: [Memnite]}}
expect: [{moves: [cast Memnite undecided]}]
---
name: A door may be unlocked, and a card may be cast by its own permission
rules: ["709.5e"]
turn: {player: Alice, step: main2}
players:
  Alice: {pool: BBBBBB, battlefield: [Derelict Attic, Scathe Zombies], graveyard: [Gravecrawler, Memnite]}
  Bob: {}
expect: [{moves: [activate Derelict Attic, cast Gravecrawler, cast Memnite 601.3]}]
---
name: Each ability's own limit is a reason
rules: ["602.5d"]
turn: {player: Alice, step: end}
cards:
  Cup: {type: Artifact, text: "{0}: You gain 1 life. Activate only as a sorcery and only once each turn."}
players: {Alice: {battlefield: [Cup]}, Bob: {}}
expect: [{moves: [activate Cup 602.5d]}]
---
name: Nobody has a move in the untap step
rules: ["502.4"]
turn: {player: Alice, step: untap}
players: {Alice: {battlefield: [Forest]}, Bob: {}}
play: [{open: {until: upkeep, players: [Alice]}}]
expect: [{always: {Forest: {tapped: false}}}]
---
name: A lone attacker is a move, and a wall is not offered
turn: {player: Alice, step: begin_combat}
players: {Alice: {battlefield: [Memnite, Wall of Wood]}, Bob: {}}
expect: [{moves: [attack Memnite]}]
---
name: A reduction makes a spell affordable, and leaves its timing alone
rules: ["117.1a", "601.2f"]
turn: {player: Alice, step: end}
players:
  Alice:
    battlefield: [Mountain, Goblin Electromancer, Mogg Fanatic]
    hand: [Lightning Strike, Lava Spike]
  Bob: {}
expect:
  - moves: [activate Mountain, activate Mogg Fanatic, cast Lightning Strike, cast Lava Spike 117.1a]
