# Two lands make three mana if Taiga is returned and played again. Then both pay for Fireblast.
#
#   pychecker solve examples/puzzle-last-land.yaml
name: The same land twice
players:
  Alice:
    battlefield: [Quirion Ranger, Taiga, Mountain]
    hand: [Lightning Bolt, Incinerate, Fireblast]
  Bob:
    life: 10
    battlefield: [Wall of Stone]
expect:
  - can_force: {player: Alice, that: {Alice: {status: won}}}
