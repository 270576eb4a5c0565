# Static abilities that bend one rule, and events that were once missed.
name: Power measures lethal damage, regeneration needs no shield, and protection may spare Auras
rules: ["704.5g", "701.19b", "702.16n", "702.26b"]
players:
  Alice: {battlefield: ["Zilortha, Strength Incarnate", Ornithopter, Karakyk Guardian]}
  Bob:
    battlefield:
      - Knight of the Holy Nimbus
      - Plains
      - {card: Holy Strength, attached_to: Karakyk Guardian}
      - {card: Spectra Ward, attached_to: Karakyk Guardian}
play:
  - expect: [{always: {Karakyk Guardian: {has: [hexproof]}}}]
  - {effect: Target creature can't phase out this turn. It phases out., targets: [Ornithopter]}
  - effect: Target land phases out.
  - {effect: Target creature you control deals 3 damage to each other creature., targets: [Karakyk Guardian]}
expect:
  - always:
      "Zilortha, Strength Incarnate": {zone: battlefield}
      Ornithopter: {zone: graveyard}
      Knight of the Holy Nimbus: {zone: battlefield, tapped: true, damage: 0}
      Karakyk Guardian: {lacks: [hexproof], power: 9}
---
name: More cards are drawn and milled, and the first tokens may be copies
rules: ["121.2a", "614.1a"]
players:
  Alice: {battlefield: [Quantum Riddler, Memnite, {card: Moonlit Meditation, attached_to: Memnite}]}
  Bob: {battlefield: [The Water Crystal]}
play:
  - {effect: Draw a card. Mill a card. Create a Treasure token. Create a Treasure token., choose: yes}
expect: [{always: {Alice: {hand: 2, graveyard: 5, controls: {Construct: 2, Treasure: 1}}}}]
---
name: An extra coin and an extra die improve the odds
rules: ["705.2", "706.6"]
players: {Alice: {battlefield: [Krark's Thumb, Pixie Guide]}, Bob: {}}
play:
  - effect: Flip a coin. If you win the flip, roll a d4. You gain life equal to the result.
expect: [{odds: {player: Alice, that: {Alice: {life: 24}}, is: 21/64}}]
---
name: Cards drawn in place of a draw count as drawn this way
rules: ["121.6"]
players: {Alice: {battlefield: [Thought Reflection]}, Bob: {}}
play: [{effect: Draw a card. You gain 1 life for each card drawn this way.}]
expect: [{always: {Alice: {life: 22}}}]
---
name: Shadow may be set aside, an extra turn may forbid an attack, and subtypes may be defined
rules: ["702.28b", "500.7", "604.3"]
turn: {player: Alice, step: end}
players:
  Alice: {battlefield: [Soltari Priest, Medomai the Ageless], graveyard: [Planar Nexus]}
  Bob: {battlefield: [Heartwood Dryad]}
play:
  - effect: Take an extra turn after this one.
  - advance: main1
  - expect: [{always: {cannot: {attack: {Medomai the Ageless: Bob}}}}]
  - attack: {Soltari Priest: Bob}
expect: [{always: {can: {block: {Heartwood Dryad: Soltari Priest}}, Planar Nexus: {is: [Gate]}}}]
---
name: A borrowed ability takes any mana, and a spell may gain an ability by where its mana came from
rules: ["609.4b", "702.61a"]
players:
  Alice:
    battlefield: [Drana and Linvala, Dragonkin Berserker, Shadow the Hedgehog, Sol Ring]
    hand: [Mind Stone]
    pool: G
  Bob: {battlefield: [Shivan Dragon], hand: [Shock], pool: R}
play:
  - activate: Drana and Linvala
  - resolve: all
  - cast: Mind Stone
  - expect: [{always: {cannot: {cast: Shock}}}]
expect: [{always: {Drana and Linvala: {power: 4}}}]
---
name: Snow mana casts a card as any color, and a hand size may be counted
rules: ["609.4b", "402.2"]
turn: {player: Alice, step: main2}
players:
  Alice:
    battlefield: [Draugr Necromancer, Snow-Covered Swamp, {card: Midnight Oil, counters: {hour: 1}}]
    hand: [2 Forest]
  Bob: {battlefield: [Llanowar Elves]}
play:
  - {effect: Destroy target creature., targets: [Llanowar Elves]}
  - {cast: Llanowar Elves, by: Alice}
  - advance: upkeep
expect: [{always: {Llanowar Elves: {controller: Alice}, Alice: {hand: 1}}}]
