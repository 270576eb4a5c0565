# Urborg came first, so by timestamp it would make the Forest a Swamp before Blood Moon applies. But
# Blood Moon takes that very ability away, so Urborg's effect depends on it, and waits (613.8a).
# Granted abilities are another matter: they come in a later layer, so Chromatic Lantern still works.
#
#   pychecker why examples/blood-moon-urborg.yaml Forest B
name: Blood Moon beats Urborg, but not Chromatic Lantern
rules: ["305.7", "613.8a"]
players:
  Alice:
    battlefield: ["Urborg, Tomb of Yawgmoth", Forest]
  Bob:
    battlefield: [Blood Moon, Chromatic Lantern, Ancient Tomb]
expect:
  - always:
      Urborg, Tomb of Yawgmoth: {could_produce: R, is: [Mountain, Legendary], is_not: [Swamp]}
      Forest: {could_produce: G}
      Ancient Tomb: {could_produce: WUBRG}
