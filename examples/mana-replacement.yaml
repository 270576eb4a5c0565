# Two replacement effects want the same mana, and the player who taps the land orders them (616.1).
# Doubling first is wasted, since Contamination then makes it one {B} whatever it was.
#
#   pychecker outcomes examples/mana-replacement.yaml
name: Mana Reflection and Contamination, in either order
rules: ["106.12b", "616.1"]
players:
  Alice:
    battlefield: [Forest, Mana Reflection]
  Bob:
    battlefield: [Contamination]
play:
  - tap: Forest
expect:
  - values: {Alice: {pool: [B, BB]}}
