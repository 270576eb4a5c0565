# Urborg came later, so by timestamp it should win. But Blood Moon takes away the very ability that
# would apply, which makes Urborg's effect depend on it (613.8a). Granted abilities are another
# matter: they come in a later layer, so Chromatic Lantern still works.
#
#   pychecker why examples/blood-moon-urborg.yaml Forest B
name: Blood Moon beats Urborg, but not Chromatic Lantern
rules: ["305.7", "613.8a"]
players:
  Alice:
    battlefield: [Blood Moon, Chromatic Lantern, Ancient Tomb]
  Bob:
    battlefield: ["Urborg, Tomb of Yawgmoth", Forest]
expect:
  - always:
      Urborg, Tomb of Yawgmoth: {could_produce: R, is: [Mountain, Legendary], is_not: [Swamp]}
      Forest: {could_produce: G}
      Ancient Tomb: {could_produce: WUBRG}
