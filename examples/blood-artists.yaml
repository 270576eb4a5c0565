# Everything dies at once, and each Blood Artist sees every death, its own too (603.10a). The active
# player's triggers go on the stack first, so they resolve last (603.3b): Alice is dead by then,
# unless Bob aims at himself.
#
#   pychecker check -v examples/blood-artists.yaml
name: Two Blood Artists and a Wrath of God
rules: ["603.3b", "603.10a"]
players:
  Alice:
    life: 2
    battlefield: [Blood Artist, 4 Plains]
    hand: [Wrath of God]
  Bob:
    life: 2
    battlefield: [Blood Artist]
play:
  - cast: Wrath of God
expect:
  - can_force: {player: Bob, that: {Bob: {status: won}}}
  - cannot_force: {player: Alice, that: {Alice: {status: won}}}
  - possible: {Alice: {status: won}}
