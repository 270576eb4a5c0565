# A scenario is a board, a script and some checks. Whatever the script leaves open
# (targets, colors, the order of triggers and of replacement effects), pychecker explores.
#
#   pychecker mana FILE        what each permanent could produce
#   pychecker outcomes FILE    every distinct result, and the choices that lead to it
#   pychecker check FILE       whether the checks under `expect` hold

version: 1
name: Reflecting Pool next to a Forest and an Island

# In turn order. Zones: battlefield, hand, library (top first), graveyard, exile, command.
players:
  Alice:
    battlefield:
      - Reflecting Pool
      - 2 Forest
      # Also: id, count, counters, damage, summoning_sick, attached_to, chosen, owner.
      - {card: Island, tapped: true}
    hand: 3                  # three unknown cards; or a list of names
  Bob:
    life: 18
    battlefield: [Mountain]

turn: {player: Alice, step: main1}

# Steps: tap, activate, cast, land, attack, block, effect, concede, resolve, advance, assume, expect.
# For example:  - {cast: Shock, by: Bob, targets: [Alice]}
play:
  - tap: Reflecting Pool

# Checks: always, possible, never, values, can_force, cannot_force, orders, outcomes.
expect:
  - always: {Reflecting Pool: {could_produce: UG, tapped: true}}
  - values: {Alice: {pool: [U, G]}}
  - never: {Alice: {pool: R}}

# A line of three dashes starts another scenario.
