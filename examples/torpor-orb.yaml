# What did not happen is usually the question.
#
#   pychecker check --brief examples/torpor-orb.yaml
name: Under Torpor Orb, a creature's entering triggers nothing
rules: ["603.2"]
players:
  Alice:
    battlefield: [2 Forest]
    hand: [Elvish Visionary]
    library: [Island]
  Bob:
    battlefield: [Torpor Orb]
play:
  - cast: Elvish Visionary
expect:
  - always: {Alice: {hand: 0}}
