# The classic layers question. Opalescence makes Humility a creature in layer 4. Humility removes
# its own ability in layer 6, but having started, it goes on into layer 7b (613.6). There both
# effects set power and toughness, and the later timestamp wins: here, the later in the file.
name: Humility, then Opalescence
rules: ["613.6", "613.7"]
players:
  Alice:
    battlefield: [Humility, Serra Angel]
  Bob:
    battlefield: [Opalescence]
expect:
  - always:
      Humility: {is: [Creature], power: 4, toughness: 4}
      Serra Angel: {power: 1, toughness: 1, lacks: [flying]}
      Opalescence: {is_not: [Creature]}
