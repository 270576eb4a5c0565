# Tapping Rainbow Vale sets up a delayed trigger. Whoever tapped it controls that trigger, and picks
# the opponent only when it resolves. So Bob can't make the land come to him.
#
#   pychecker check -v examples/rainbow-vale.yaml
name: Whoever tapped Rainbow Vale picks its next controller
rules: ["603.7e"]
players:
  Alice:
    battlefield: [Rainbow Vale]
  Bob: {}
  Carol: {}
play:
  - {tap: Rainbow Vale, for: G}
  - advance: end
expect:
  - values: {Rainbow Vale: {controller: [Bob, Carol]}}
  - always: {Rainbow Vale: {tapped: true}}
  - can_force: {player: Alice, that: {Rainbow Vale: {controller: Carol}}}
  - cannot_force: {player: Bob, that: {Rainbow Vale: {controller: Bob}}}
