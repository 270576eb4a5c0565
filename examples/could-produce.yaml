# What could each of these lands produce (106.7)?
#
#   pychecker mana examples/could-produce.yaml
#   pychecker why examples/could-produce.yaml "Reflecting Pool" R
#
# Alice's Reflecting Pool asks her Exotic Orchard, which asks Bob's lands. Gaea's Cradle would add
# no mana without a creature, so it has no type to lend; but Urborg makes every land a Swamp.
name: Reflecting Pool asks Exotic Orchard, which asks across the table
rules: ["106.7", "305.6"]
players:
  Alice:
    battlefield: [Reflecting Pool, Exotic Orchard]
  Bob:
    battlefield: [Gaea's Cradle, Ancient Tomb, Volcanic Island, "Urborg, Tomb of Yawgmoth"]
expect:
  - always:
      Gaea's Cradle: {could_produce: B}
      Ancient Tomb: {could_produce: BC}
      # The Orchard asks for colors, so the Tomb's colorless mana is no use to it.
      Exotic Orchard: {could_produce: UBR}
      Reflecting Pool: {could_produce: UBR}
