# Bob can block one attacker and counter one spell. The pump has to wait for the block.
#
#   pychecker solve examples/puzzle-counterspell.yaml
name: A wall and a Counterspell
players:
  Alice:
    battlefield: [Grizzly Bears, Hill Giant, Forest, Mountain]
    hand: [Giant Growth, Lightning Bolt]
  Bob:
    life: 5
    battlefield: [Wall of Stone, 2 Island]
    hand: [Counterspell]
expect:
  - can_force: {player: Alice, that: {Alice: {status: won}}}
