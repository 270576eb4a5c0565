name: Wojek Apothecary gives each creature of the colour a shield of its own
rules: ['615.11']
players:
  Alice:
    battlefield: [Wojek Apothecary, Runeclaw Bear, Grizzly Bears, Gray Ogre]
  Bob: {}
play:
- activate: Wojek Apothecary
  targets: [Runeclaw Bear]
- {resolve: all}
- {effect: This spell deals 2 damage to each creature.}
expect:
- always:
    Runeclaw Bear: {damage: 1}
    Grizzly Bears: {damage: 1}
    Gray Ogre: {zone: graveyard}
---
name: Hive Mind hands each opponent a Pact to pay for
rules: [603.3b]
players:
  Alice:
    battlefield: [Hive Mind]
    hand: [Pact of the Titan]
  Bob: {}
  Carol: {}
play:
- {cast: Pact of the Titan, free: true}
- advance: {player: Carol, step: upkeep}
expect:
- always:
    Alice: {status: won}
---
name: Protean Hulk finds creatures up to a total mana value of six
rules: [701.23a]
players:
  Alice:
    battlefield: [Protean Hulk]
    library: [Hill Giant, Runeclaw Bear, Gray Ogre]
  Bob: {}
play:
- {effect: Destroy all creatures.}
expect:
- {outcomes: 6}
- never:
    Hill Giant: {zone: battlefield}
    Gray Ogre: {zone: battlefield}
---
name: Deflecting Palm sends a Bolt's damage to its caster
rules: ['615.5']
players:
  Alice:
    hand: [Lightning Bolt]
  Bob:
    hand: [Deflecting Palm]
play:
- cast: Lightning Bolt
  free: true
  targets: [Bob]
- {cast: Deflecting Palm, free: true}
expect:
- can_force:
    player: Bob
    that:
      Alice: {life: 17}
      Bob: {life: 20}
---
name: Painter's Servant colours permanents and cards in other zones
rules: [613.1e]
players:
  Alice:
    battlefield:
    - card: Painter's Servant
      chosen: {color: U}
    - Forest
    hand: [Shock, 2 unknown]
    library: [Plains]
  Bob: {}
expect:
- always:
    Forest: {colors: U}
    Shock: {colors: UR}
    Plains: {colors: U}
---
name: Altered Ego gets its X counters only as a copy
rules: [107.3m]
players:
  Alice:
    battlefield: [Runeclaw Bear]
    hand: [Altered Ego]
  Bob: {}
play:
- {cast: Altered Ego, free: true, x: 2}
expect:
- always:
    any:
    - Altered Ego: {zone: graveyard}
    - Altered Ego: {power: 4}
- {outcomes: 2}
---
name: Mirrorweave makes every other creature a copy
rules: ['707.2']
players:
  Alice:
    battlefield: [Runeclaw Bear, Craw Wurm]
    hand: [Mirrorweave]
  Bob: {}
play:
- cast: Mirrorweave
  free: true
  targets: [Craw Wurm]
expect:
- always:
    Runeclaw Bear: {power: 6}
---
name: Chains of Mephistopheles trades a card for the draw, or mills from an empty hand
rules: ['614.5']
players:
  Alice:
    battlefield: [Chains of Mephistopheles]
    hand: [Shock]
  Bob: {}
play:
- {effect: Each player draws a card.}
expect:
- always:
    Alice:
      hand: 1
      graveyard: {Shock: 1}
    Bob: {hand: 0, graveyard: 1}
---
name: Sigarda spares her controller an opponent's Smokestack but not Tangle Wire
rules: ['101.2']
players:
  Alice:
    battlefield:
    - card: Smokestack
      counters: {soot: 1}
    - card: Tangle Wire
      counters: {fade: 2}
  Bob:
    battlefield: ['Sigarda, Host of Herons', Forest]
turn: {player: Alice, step: end}
play:
- {advance: upkeep}
- {resolve: all}
- expect:
  - always:
      Bob: {battlefield: 2}
      Forest: {tapped: true}
- {effect: Sacrifice a land., by: Bob}
expect:
- always:
    Forest: {zone: graveyard}
---
name: Under Aven Mindcensor a tutor must take one of the top four cards
rules: [701.23f]
players:
  Alice:
    hand: [Demonic Tutor, Rampant Growth]
    library: [4 Shock, Forest]
  Bob:
    battlefield: [Aven Mindcensor]
play:
- {cast: Demonic Tutor, free: true}
expect:
- always:
    Forest: {zone: library}
    Alice:
      hand: {Shock: 1}
---
name: Under Aven Mindcensor chance decides whether a shuffled land is found
rules: [701.23f]
players:
  Alice:
    hand: [Rampant Growth]
    library: [4 Shock, Forest]
  Bob:
    battlefield: [Aven Mindcensor]
play:
- {effect: Shuffle your library.}
- {cast: Rampant Growth, free: true}
expect:
- possible:
    Forest: {zone: battlefield}
- cannot_force:
    player: Alice
    that:
      Forest: {zone: battlefield}
---
name: Vengevine returns for the second creature spell only
rules: ['603.4']
players:
  Alice:
    graveyard: [Vengevine]
    hand: [Memnite, Ornithopter]
  Bob: {}
play:
- {cast: Memnite}
- {resolve: all}
- expect:
  - always:
      Vengevine: {zone: graveyard}
- {cast: Ornithopter}
expect:
- possible:
    Vengevine: {zone: battlefield}
---
name: A forbidden draw cannot pay Psychic Vortex's upkeep
rules: [121.2b]
players:
  Alice:
    battlefield:
    - card: Psychic Vortex
      counters: {age: 1}
    - Spirit of the Labyrinth
  Bob: {}
turn: {player: Bob, step: end}
play:
- {advance: upkeep}
expect:
- always:
    Psychic Vortex: {zone: graveyard}
    Alice: {hand: 0}
---
name: Under Maralen nobody can choose to draw
rules: [121.2b]
players:
  Alice:
    battlefield: [Maralen of the Mornsong]
  Bob: {}
play:
- {effect: 'You may draw a card. If you do, you gain 1 life.'}
expect:
- always:
    Alice: {life: 20}
---
name: Angel's Grace lets Ad Nauseam go below zero
rules: ['614.1']
players:
  Alice:
    hand: [Angel's Grace, Ad Nauseam]
    life: 3
    library: [Craw Wurm, Hill Giant]
  Bob: {}
play:
- {cast: Angel's Grace, free: true}
- {resolve: all}
- {cast: Ad Nauseam, free: true}
expect:
- always:
    Alice: {status: playing}
- possible:
    Alice: {life: -7}
---
name: Anafenza exiles creature cards from anywhere, and Wheel of Sun and Moon competes with her
rules: ['614.1']
players:
  Alice:
    battlefield: ['Anafenza, the Foremost']
  Bob:
    battlefield:
    - {card: Wheel of Sun and Moon, attached_to: Bob}
    - Runeclaw Bear
    hand: [Gray Ogre, Shock]
play:
- {effect: Discard your hand., by: Bob}
- {effect: Destroy all creatures.}
expect:
- always:
    Shock: {zone: library}
    Anafenza, the Foremost: {zone: graveyard}
- values:
    Gray Ogre:
      zone: [exile, library]
    Runeclaw Bear:
      zone: [exile, library]
---
name: Windfall deals everyone the largest hand, and Teferi's Puzzle Box replaces one
rules: ['121.2']
players:
  Alice:
    hand: [Windfall, Shock]
    battlefield: [Teferi's Puzzle Box]
  Bob:
    hand: 2
    library: [3 Forest, 3 Island]
play:
- {cast: Windfall, free: true}
- {resolve: all}
- expect:
  - always:
      Alice: {hand: 2}
      Bob: {hand: 2}
- {advance: draw}
expect:
- always:
    Bob:
      hand: {Island: 3, Forest: 0}
---
name: Prized Amalgam follows a creature cast from the graveyard but not one cast from the hand
rules: [603.6a]
players:
  Alice:
    graveyard: [Prized Amalgam, Gravecrawler]
    hand: [Walking Corpse]
  Bob: {}
play:
- {cast: Walking Corpse, free: true}
- {resolve: 1}
- expect:
  - always: {stack: 0}
- {cast: Gravecrawler, free: true}
- {advance: end}
expect:
- always:
    Prized Amalgam: {zone: battlefield, tapped: true}
---
name: Birthing Pod finds a creature that costs one more
rules: [608.2h]
players:
  Alice:
    battlefield: [Birthing Pod, Runeclaw Bear]
    library: [Gray Ogre, Hill Giant]
  Bob: {}
play:
- {activate: Birthing Pod, free: true}
expect:
- always:
    Hill Giant: {zone: library}
    Runeclaw Bear: {zone: graveyard}
- possible:
    Gray Ogre: {zone: battlefield}
---
name: At 7 life Sylvan Library can keep one extra card, and puts the others back in any order
rules: ['119.4']
players:
  Alice:
    life: 7
    battlefield: [Sylvan Library]
    library: [Forest, Island, Swamp, Plains]
    hand: [Shock]
  Bob: {}
turn: {player: Alice, step: upkeep}
play:
- {advance: draw}
expect:
- always:
    Shock: {zone: hand}
- values:
    Alice:
      life: [3, 7]
      hand: [2, 3]
- {outcomes: 9}
