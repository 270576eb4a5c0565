# The Wurm deals its damage twice, if it is thrown only after it has attacked.
#
#   pychecker solve examples/puzzle-borrowed-wurm.yaml
name: A borrowed Wurm
players:
  Alice:
    battlefield: [5 Mountain]
    hand: [Act of Treason, Fling]
  Bob:
    life: 12
    battlefield: [Craw Wurm]
expect:
  - can_force: {player: Alice, that: {Alice: {status: won}}}
