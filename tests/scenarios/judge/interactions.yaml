name: A creature spell turned white is white as a permanent
rules: ['112.4', 400.7a]
players:
  Alice:
    hand: [Walking Corpse, Purelace]
    battlefield: [Honor of the Pure]
  Bob: {}
play:
- {cast: Walking Corpse, free: true}
- cast: Purelace
  free: true
  targets: [Walking Corpse]
expect:
- always:
    Walking Corpse: {colors: W, power: 3}
---
name: Flash for Auras lets a bestow card be cast only as an Aura
rules: [601.3b]
players:
  Alice:
    hand: [Nyxborn Rollicker]
    battlefield: [Sigarda's Aid, 2 Mountain, Runeclaw Bear]
  Bob: {}
turn: {player: Bob}
expect:
- always:
    can: {cast: Nyxborn Rollicker, cost: bestow}
    cannot: {cast: Nyxborn Rollicker, cost: normal}
---
name: Gravebane Zombie ends on top of the library that Darksteel Colossus is shuffled into
rules: [701.24g]
players:
  Alice:
    battlefield: [Darksteel Colossus, Gravebane Zombie]
    library: [Forest]
  Bob: {}
play:
- {effect: Sacrifice two creatures.}
- {effect: Draw a card.}
expect:
- always:
    Gravebane Zombie: {zone: hand}
---
name: Worldgorger Dragon under Animate Dead with nothing else to return is a draw
rules: [104.4b]
players:
  Alice:
    hand: [Animate Dead]
    graveyard: [Worldgorger Dragon]
  Bob: {}
play:
- {cast: Animate Dead, free: true}
expect:
- always:
    Alice: {status: drew}
---
name: Two Notion Thieves pass a draw back to the player who began with it
rules: ['614.11']
players:
  Alice:
    battlefield: [Notion Thief]
  Bob:
    battlefield: [Notion Thief]
play:
- {effect: Draw a card.}
expect:
- always:
    Alice: {hand: 1}
    Bob: {hand: 0}
---
name: Thespian's Stage copying Dark Depths makes Marit Lage if the Stage is kept
rules: ['707.2']
players:
  Alice:
    battlefield:
    - Thespian's Stage
    - card: Dark Depths
      counters: {ice: 10}
  Bob: {}
play:
- activate: Thespian's Stage
  free: true
  ability: 2
  targets: [Dark Depths]
expect:
- can_force:
    player: Alice
    that:
      Alice:
        battlefield: {Marit Lage: 1}
- {outcomes: 2}
---
name: Grave Pact and Dictate of Erebos on opposite sides empty both boards
rules: [603.3b]
players:
  Alice:
    battlefield: [Grave Pact, 3 Runeclaw Bear]
  Bob:
    battlefield: [Dictate of Erebos, 2 Gray Ogre]
  Carol:
    battlefield: [5 Hill Giant]
play:
- {effect: Sacrifice a creature.}
expect:
- always:
    Alice: {battlefield: 1}
    Bob: {battlefield: 1}
    Carol: {battlefield: 0}
