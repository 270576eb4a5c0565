# With deathtouch, 1 damage counts as lethal, so the other 5 may trample over (702.2c). Alice may
# also assign more than she needs to, and the checker tries every division.
#
#   pychecker outcomes examples/deathtouch-trample.yaml
name: Trample with deathtouch needs only 1 damage for the blocker
rules: ["702.2c", "702.19b"]
players:
  Alice:
    battlefield:
      - Colossal Dreadmaw
      - {card: Gorgon's Head, attached_to: Colossal Dreadmaw}
  Bob:
    life: 5
    battlefield: [Wall of Stone]
play:
  - attack: {Colossal Dreadmaw: Bob}
  - block: {Wall of Stone: Colossal Dreadmaw}
  - advance: end_combat
expect:
  - values: {Bob: {life: [0, 1, 2, 3, 4, 5]}}
  - can_force: {player: Alice, that: {Bob: {status: lost}}}
