# The old trick: destroy Oblivion Ring with its first trigger still on the stack. The second trigger
# resolves first and has nothing to return; then the first exiles its target for good.
#
#   pychecker outcomes -v examples/oblivion-ring.yaml
name: Oblivion Ring, destroyed in response, exiles for good
rules: ["113.7a", "607.2a"]
players:
  Alice:
    battlefield: [5 Plains]
    hand: [Oblivion Ring, Disenchant]
  Bob:
    battlefield: [Serra Angel]
play:
  - cast: Oblivion Ring
  - resolve: 1
  - {cast: Disenchant, targets: [Oblivion Ring]}
expect:
  - always:
      Oblivion Ring: {zone: graveyard}
      Serra Angel: {zone: exile}
