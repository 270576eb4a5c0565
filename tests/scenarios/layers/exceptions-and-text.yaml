# Exceptions to copy effects (707.9), and having another card's text (612.6).
name: Sakashima of a Thousand Faces keeps its other abilities, so both legends stay
rules: ["707.9a"]
players: {Alice: {battlefield: ["Isamaru, Hound of Konda"], hand: [Sakashima of a Thousand Faces]}, Bob: {}}
play: [{cast: Sakashima of a Thousand Faces, free: true}]
expect: [{always: {Alice: {battlefield: 2}}}, {values: {Sakashima of a Thousand Faces: {power: [2, 3]}}}]
---
name: Sakashima the Impostor's name in its own added ability means itself
rules: ["707.9a", "201.5"]
players: {Alice: {hand: [Sakashima the Impostor]}, Bob: {battlefield: [Memnite]}}
play:
  - {cast: Sakashima the Impostor, free: true}
  - resolve: all
  - assume: {Sakashima the Impostor: {power: 1}}
  - {activate: Sakashima the Impostor, free: true}
  - advance: end
expect: [{always: {Sakashima the Impostor: {zone: hand}}}]
---
name: Moritte has its counters and changeling as a copy of a creature
rules: ["707.9f"]
players: {Alice: {battlefield: [Memnite], hand: [Moritte of the Frost]}, Bob: {}}
play: [{cast: Moritte of the Frost, free: true}, {resolve: all}, {assume: {Moritte of the Frost: {zone: battlefield}}}]
expect: [{always: {Moritte of the Frost: {power: 3, has: [changeling], is: [Legendary, Snow, Artifact]}}}]
---
name: Cursed Mirror enters as a copy, and is itself again next turn
rules: ["614.12", "707.5"]
players: {Alice: {hand: [Cursed Mirror]}, Bob: {battlefield: [Triskelion, Glorious Anthem]}}
play:
  - {cast: Cursed Mirror, free: true}
  - resolve: all
  - assume: {Cursed Mirror: {is: [Creature]}}
  - expect: [{always: {Cursed Mirror: {power: 4, has: [haste]}}}]
  - advance: {player: Bob, step: upkeep}
expect: [{always: {Cursed Mirror: {is_not: [Creature]}}}]
---
name: Mystic Reflection takes all that enter together, once, and Nanogene Conversion all the others
players: {Alice: {battlefield: [Hill Giant, Memnite], hand: [Mystic Reflection, Nanogene Conversion], graveyard: [Gray Ogre, Bear Cub]}, Bob: {}}
play:
  - {cast: Mystic Reflection, targets: [Hill Giant], free: true}
  - resolve: all
  - effect: Return all creature cards from your graveyard to the battlefield.
  - expect: [{always: {Gray Ogre: {power: 3}, Bear Cub: {power: 3}}}]
  - {cast: Nanogene Conversion, targets: [Memnite], free: true}
expect: [{always: {Gray Ogre: {power: 1}, Hill Giant: {power: 1}}}]
---
name: Volrath's Shapeshifter follows the top of its controller's graveyard, and a Clone copies none of that
rules: ["612.6", "404.3", "707.2"]
players: {Alice: {battlefield: [Volrath's Shapeshifter], hand: [Serra Angel], library: [Forest, Hill Giant]}, Bob: {hand: [Clone]}}
play:
  - {activate: Volrath's Shapeshifter, free: true}
  - resolve: all
  - {effect: Put a creature card from your hand onto the battlefield., by: Bob}
  - assume: {Clone: {zone: battlefield}}
  - expect: [{always: {Volrath's Shapeshifter: {power: 4, has: [flying], colors: W}, Clone: {power: 0}}}]
  - effect: Mill two cards.
  - expect: [{values: {Volrath's Shapeshifter: {power: [0, 3]}}}]
  - {effect: Gain control of target creature., by: Bob, targets: [Volrath's Shapeshifter]}
expect: [{always: {Volrath's Shapeshifter: {power: 0}}}]
---
name: The order of a listed graveyard is not known
players: {Alice: {battlefield: [Volrath's Shapeshifter], graveyard: [Forest, Hill Giant]}, Bob: {}}
expect: [{cannot_decide: order_of_graveyard}]
---
name: A copy of "that card" is of the card, and not of what the permanent last was
rules: ["707.2"]
ignore: ["Myrkul, Lord of Bones"]
players: {Alice: {battlefield: ["Myrkul, Lord of Bones", Soul Warden, Memnite], hand: [Ornithopter]}, Bob: {}}
play:
  - {effect: Target Cleric becomes a copy of target Construct.}
  - {effect: Destroy target creature., targets: [Soul Warden]}
  - resolve: all
  - cast: Ornithopter
expect: [{values: {Alice: {life: [20, 21]}}}]
