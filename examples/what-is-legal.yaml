# `can` and `cannot` ask whether a step would be legal next. With -v, each refusal comes with the
# rule that forbids the step, and the fact that breaks the rule.
#
#   pychecker check -v examples/what-is-legal.yaml
name: What may Alice do with this board?
rules: ["302.6", "702.11b"]
players:
  Alice:
    battlefield:
      - Mountain
      - {card: Llanowar Elves, summoning_sick: true}
    hand: [Lightning Bolt, Grizzly Bears]
  Bob:
    battlefield: [Gladecover Scout]
expect:
  - always: {cannot: {tap: Llanowar Elves}}
  - always: {cannot: {cast: Grizzly Bears}}
  - always: {cannot: {cast: Lightning Bolt, targets: [Gladecover Scout]}}
  - always: {can: {cast: Lightning Bolt, targets: [Bob]}}
