# Walking Ballista enters with X counters, and two effects want to change how many. Its controller
# picks the order (616.1): (2 + 1) × 2, or 2 × 2 + 1. Once it has entered, its own X is 0.
#
#   pychecker outcomes -v examples/doubling-counters.yaml
name: Hardened Scales and Doubling Season on a Walking Ballista
rules: ["107.3m", "616.1"]
players:
  Alice:
    battlefield: [Hardened Scales, Doubling Season, 4 Forest]
    hand: [Walking Ballista]
play:
  - {cast: Walking Ballista, x: 2}
expect:
  - values: {Walking Ballista: {counters: {+1/+1: [5, 6]}}}
