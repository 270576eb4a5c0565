# Keyword actions that are done more, further prices and duties, and a player's own last turn.
name: A proliferate and an explore are doubled, a scry is a draw, and votes are added
rules: ["614.1a", "701.38d"]
players:
  Alice:
    battlefield:
      - Topography Tracker
      - "Tekuthal, Inquiry Dominus"
      - "Eligeth, Crossroads Augur"
      - Brago's Representative
    library: [4 Forest]
  Bob: {battlefield: [Ballot Broker], counters: {poison: 1}}
play:
  - {effect: Proliferate. Target creature explores. Scry 1., targets: [Topography Tracker]}
  - effect: Starting with you, each player votes for life or death. You gain 1 life for each life vote.
expect:
  - always: {Alice: {hand: 3}}
  - values: {Alice: {life: [20, 21, 22, 23, 24]}}
  - values: {Bob: {counters: {poison: [1, 2, 3]}}}
---
name: More cards are scried and surveilled
rules: ["701.22a", "701.25a"]
players:
  Alice: {battlefield: ["Kenessos, Priest of Thassa"], library: [Forest, Island, Swamp]}
  Bob: {battlefield: [Enhanced Surveillance], library: [4 Plains]}
play: [{effect: Scry 1. Draw a card.}, {effect: Surveil 1., by: Bob}]
expect: [{possible: {Alice: {hand: {Swamp: 1}}, Bob: {graveyard: 3}}}]
---
name: Abilities cost more or less by their kind, and those with the tap symbol may be banned
rules: ["602.2b", "602.5"]
players:
  Alice:
    battlefield:
      - {card: Thran Portal, chosen: {type: Forest}}
      - Boom Scholar
      - Prowcatcher Specialist
      - Llanowar Elves
      - {card: Serra Bestiary, attached_to: Llanowar Elves}
    pool: R
  Bob: {}
play: [{activate: Prowcatcher Specialist}]
expect: [{always: {Alice: {life: 19}, Llanowar Elves: {tapped: false}, cannot: {tap: Llanowar Elves}}}]
---
name: An attack is remembered until the attacker's next turn ends, and one may be required
rules: ["508.1c", "508.1d", "509.1a"]
players:
  Alice: {battlefield: [Giant Turtle, Memnite, Seeker of Slaanesh]}
  Bob:
    battlefield: [Weathered Sentinels, Kemba's Legion, {card: Shuko, attached_to: Kemba's Legion}]
play:
  - attack: {Giant Turtle: Bob, Memnite: Bob}
  - expect: [{always: {can: {block: [{Kemba's Legion: Giant Turtle}, {Kemba's Legion: Memnite}]}}}]
  - advance: {player: Bob, step: main1}
  - expect: [{always: {cannot: {attack: {}}}}]
  - attack: {Weathered Sentinels: Alice}
  - advance: {player: Alice, step: main1}
expect: [{always: {cannot: {attack: {Giant Turtle: Bob}}, can: {attack: {Memnite: Bob}}}}]
---
name: A room triggers twice, a granted blitz is kept, and some attackers need every blocker
rules: ["309.4c", "400.7g", "509.1b"]
players:
  Alice:
    battlefield: ["Hama Pashar, Ruin Seeker", Henzie "Toolbox" Torre, Tromokratis, Rampant Frogantua]
    hand: [Hill Giant]
    pool: RRRR
  Bob: {battlefield: [Memnite, Ornithopter]}
  Carol: {life: 0}
play:
  - effect: Venture into the dungeon.
  - resolve: all
  - assume: {Bob: {life: 18}}
  - {cast: Hill Giant, cost: blitz}
  - resolve: all
  - attack: {Tromokratis: Bob, Hill Giant: Bob}
expect:
  - always:
      Rampant Frogantua: {power: 13}
      cannot: {block: {Memnite: Tromokratis}}
      can: {block: {Memnite: Tromokratis, Ornithopter: Tromokratis}}
