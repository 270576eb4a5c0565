name: The later of two effects controls a player, for one turn
rules: ["723.1", "723.1a"]
players: {Alice: {}, Bob: {battlefield: [Forest, Island, Swamp]}, Carol: {}}
play:
  - {effect: You control target player during that player's next turn., targets: [Bob]}
  - {effect: You control target player during that player's next turn., targets: [Bob], by: Carol}
  - advance: {player: Bob, step: upkeep}
  - {effect: Sacrifice a land., by: Bob}
  - advance: {player: Carol, step: upkeep}
  - {effect: Return a land you control to its owner's hand., by: Bob}
expect:
  - cites: ["723.1"]
  - can_force: {player: Carol, that: {Forest: {zone: graveyard}}}
  - cannot_force: {player: Carol, that: {Forest: {zone: hand}}}
  - can_force: {player: Bob, that: {any: [{Forest: {zone: hand}}, {Island: {zone: hand}}]}}
---
name: Which of two effects controls a player who searches is not guessed
rules: ["723.1a"]
players: {Alice: {battlefield: [Opposition Agent]}, Bob: {library: [Forest, Memnite]}, Carol: {}}
play:
  - {effect: You control target player during that player's next turn., targets: [Bob], by: Carol}
  - advance: {player: Bob, step: upkeep}
  - effect: Search your library for a card, put it into your hand, then shuffle.
expect: [{cannot_decide: rule_not_encoded}]
