name: A creature that is made to attack another player deals its damage there
rules: ["508.7"]
free: true
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {hand: [Portal Mage]}
  Carol: {battlefield: [Jace Beleren]}
play:
  - attack: {Hill Giant: Bob}
  - {cast: Portal Mage, by: Bob}
  - advance: end_combat
expect:
  - values: {Bob: {life: [17, 20]}, Carol: {life: [17, 20]}}
  - possible: {Jace Beleren: {zone: graveyard}, Bob: {life: 20}}
  - never: {Bob: {life: 17}, Carol: {life: 17}}
---
name: An Oath compares each player's holdings, and seats decide who is to the right
free: true
players:
  Alice:
    battlefield: [Oath of Lieges, Oath of Ghouls, Hithlain Rope]
    graveyard: [Grizzly Bears]
    library: [Forest, Forest, Forest]
  Bob: {battlefield: [Island], graveyard: [Hill Giant]}
  Carol: {graveyard: [Craw Wurm, Shock]}
turn: {player: Carol, step: end}
play:
  - advance: {player: Alice, step: upkeep}
  - resolve: all
  - expect:
      - possible: {Alice: {controls: {Forest: 1}}}
      - always: {Grizzly Bears: {zone: graveyard}}
  - {activate: Hithlain Rope, ability: draw a card}
expect:
  - always: {Hithlain Rope: {controller: Carol}}
---
name: A creature knows what it devoured, and when it evolves
rules: ["702.82b", "702.100b"]
free: true
players:
  Alice: {hand: [Voracious Dragon], battlefield: [Raging Goblin, Watchful Radstag]}
  Bob: {}
play:
  - cast: Voracious Dragon
  - resolve: all
expect:
  - possible: {Raging Goblin: {zone: graveyard}, Bob: {life: 18}, Alice: {controls: {token: 1}}}
  - never: {Raging Goblin: {zone: battlefield}, Bob: {life: 18}}
---
name: A land keeps its ability until the exiled card has been cast
rules: ["601.2i"]
players:
  Alice: {hand: [Rakish Revelers], battlefield: [Wastes, Forest, Mountain, 4 Swamp]}
play:
  - {tap: Swamp}
  - {tap: Swamp}
  - {activate: Rakish Revelers, targets: [Wastes]}
  - resolve: all
  - cast: Rakish Revelers
  - resolve: all
  - {effect: Untap all lands.}
expect:
  - always: {Rakish Revelers: {zone: battlefield}, cannot: {tap: Wastes, for: W}}
---
name: The spells of a turn are measured as they were cast, and attacked players are counted
free: true
players:
  Alice:
    battlefield: ["April O'Neil, Hacktivist", Hill Giant, Grizzly Bears]
    hand: [Shock, Ornithopter]
    graveyard: [Nemesis Phoenix]
  Bob: {}
  Carol: {}
play:
  - cast: Ornithopter
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - attack: {Hill Giant: Bob, Grizzly Bears: Carol}
  - expect: [{always: {can: {activate: Nemesis Phoenix, free: true}}}]
  - advance: end
expect:
  - always: {Alice: {hand: 3}}
---
name: Spells that a scenario only counts have no known types
players:
  Alice: {battlefield: ["April O'Neil, Hacktivist"], this_turn: {spells_cast: 1}}
play: [{advance: end}]
expect:
  - cannot_decide: history_not_supported
---
name: The player to the left is the next in turn order
rules: ["101.4"]
players: {Alice: {}, Bob: {}, Carol: {}}
play:
  - effect: The player to your left loses 1 life.
expect:
  - always: {Bob: {life: 19}, Carol: {life: 20}}
