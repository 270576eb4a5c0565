# What `board` says of each permanent.
name: Copies, face-down permanents, defining abilities, counters and boosts are told in layer order
rules: ["613.1", "613.4"]
players:
  Alice:
    battlefield:
      - Swamp
      - {card: Nightmare, counters: {+1/+1: 1}}
      - {card: Gray Ogre, face_down: true}
      - {card: Quicksilver Gargantuan, copy_of: Wind Drake}
      - {card: Clone, copy_of: Hill Giant}
      - {card: Sol Ring, counters: {+1/+1: 1}}
    graveyard: [Memnite]
earlier: [{card: Giant Growth, targets: [Nightmare]}]
expect:
  - layers: {card: Nightmare, by: [starts_as 613.1, changed 613.4a, changed 613.4a, counters 613.4c, resized 613.4c]}
  - layers: {card: Gray Ogre, by: [face_down 613.2b, starts_as 613.1]}
  - layers: {card: Quicksilver Gargantuan, by: [copy_of 707.2, copy_except 707.9b, starts_as 613.1]}
  - layers: {card: Clone, by: [copy_of 707.2, starts_as 613.1]}
  - layers: {card: Sol Ring, by: []}
  - layers: {card: Memnite, by: []}
---
name: An effect that waits for another, and is then gone, is told so
rules: ["613.8a", "305.7", "604.2"]
players: {Alice: {battlefield: ["Urborg, Tomb of Yawgmoth", Blood Moon, Forest, Memnite]}}
expect:
  - layers: {card: "Urborg, Tomb of Yawgmoth", by: [waited 613.8a, changed 613.1d, loses_land_abilities 305.7, lapsed 604.2]}
  - layers: {card: Forest, by: [waited 613.8a, lapsed 604.2]}
  - layers: {card: Memnite, by: [starts_as 613.1]}
---
name: A later effect overrides an earlier one, and one that has begun goes on without its ability
rules: ["613.6", "613.7"]
players:
  Alice: {battlefield: [Opalescence, Memnite, {card: Flight, attached_to: Memnite}, Humility]}
expect:
  - layers: {card: Memnite, by: [starts_as 613.1, changed 613.1f, changed 613.1f, later 613.7, goes_on 613.6, changed 613.4b, changed 613.4b]}
---
name: A later loss of flying overrides an earlier grant
rules: ["613.7"]
players: {Alice: {battlefield: [Levitation, Gravity Sphere, Memnite]}, Bob: {battlefield: [Ornithopter]}}
expect:
  - layers: {card: Memnite, by: [starts_as 613.1, changed 613.1f, changed 613.1f, later 613.7]}
  - layers: {card: Ornithopter, by: [starts_as 613.1, changed 613.1f]}
