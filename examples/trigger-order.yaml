# Two abilities trigger together, and their controller orders them (603.3b).
# Its snapshot, in trigger-order.snapshots/, records every outcome: `check` fails on any change.
name: The order of two triggers decides how much life is gained
rules: ["603.3b", "608.2h"]
players:
  Alice:
    battlefield: [Primal Forcemage, Angelic Chorus]
    hand: [Grizzly Bears]
    pool: GG
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - orders: 2
  # Angelic Chorus reads the Bears' toughness as it resolves: before or after the +3/+3.
  - values: {Alice: {life: [22, 25]}}
