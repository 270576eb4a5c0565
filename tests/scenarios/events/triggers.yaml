name: Two lifelinkers are two life gains, and one hitting twice at once is one
rules: ["119.9", "702.15e"]
players:
  Alice: {battlefield: [Ajani's Pridemate, Child of Night, Vampire Nighthawk]}
  Bob: {battlefield: [2 Ornithopter]}
play:
  - attack: {Child of Night: Bob, Vampire Nighthawk: Bob}
  - advance: main2
expect:
  - always: {Alice: {life: 24}, Ajani's Pridemate: {counters: {+1/+1: 2}}}
---
name: One or more creatures dying is one trigger, and only once each turn
rules: ["603.2c"]
players: {Alice: {battlefield: [Morbid Opportunist, 2 Savannah Lions, Grizzly Bears]}, Bob: {}}
play:
  - effect: This spell deals 1 damage to each creature.
  - expect: [{always: {stack: 1}}]
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
expect:
  - always: {Alice: {hand: 1}}
---
name: A creature dealt damage by two blockers triggers once, for the total
rules: ["603.2c", "510.2"]
players:
  Alice: {battlefield: [Boros Reckoner]}
  Bob: {battlefield: [Savannah Lions, Grizzly Bears]}
play:
  - attack: {Boros Reckoner: Bob}
  - block: {Savannah Lions: Boros Reckoner, Grizzly Bears: Boros Reckoner}
  - advance: damage
  - expect: [{always: {stack: 1}}]
expect:
  - values: {Bob: {life: [16, 20]}}
---
name: Sacrificing and discarding are seen, and destroying is not sacrificing
rules: ["603.10a", "701.21a", "701.9a"]
players:
  Alice: {battlefield: [Mortician Beetle, Megrim]}
  Bob: {battlefield: [Grizzly Bears, Forest], hand: 2}
play:
  - effect: Each opponent sacrifices a creature. Each opponent discards two cards. Destroy all lands.
  - expect: [{always: {stack: 3}}]
expect:
  - always: {Bob: {life: 16}}
  - values: {Mortician Beetle: {power: [1, 2]}}
---
name: A trigger from anywhere is judged after the event, so Humility does not stop it
rules: ["603.6c"]
players: {Alice: {battlefield: [Serra Avatar, Doomed Traveler, Humility]}, Bob: {}}
play:
  - effect: Destroy all creatures.
expect:
  - always: {Serra Avatar: {zone: library}, Alice: {battlefield: 1}}
---
name: Dies triggers are still lost when Humility is destroyed at the same time
rules: ["603.10a"]
players: {Alice: {battlefield: [Doomed Traveler, Humility]}, Bob: {}}
play:
  - effect: Destroy all permanents.
expect:
  - always: {Alice: {battlefield: 0}}
---
name: Cards leaving a graveyard together trigger once
rules: ["603.10a"]
players: {Alice: {battlefield: [Desecrated Tomb], graveyard: [2 Grizzly Bears]}, Bob: {}}
play:
  - effect: Exile all cards from all graveyards.
expect:
  - always: {Alice: {battlefield: {Bat: 1}}}
---
name: Narcomoeba triggers from the library but not from the hand
rules: ["113.6k"]
players: {Alice: {hand: [{card: Narcomoeba, id: held}], library: [{card: Narcomoeba, id: milled}]}, Bob: {}}
play:
  - effect: Discard a card. Mill a card.
expect:
  - values: {milled: {zone: [graveyard, battlefield]}, held: {zone: [graveyard]}}
---
name: Teysa doubles a dies trigger, and two Teysa-like effects make three
rules: ["603.2d"]
players: {Alice: {battlefield: [Teysa Karlov, "Drivnod, Carnage Dominus", Doomed Traveler]}, Bob: {}}
play:
  - {effect: Destroy target creature., targets: [Doomed Traveler]}
expect:
  - always: {Alice: {battlefield: {Spirit: 3}}}
---
name: Harmonic Prodigy doubles any trigger of another Wizard
rules: ["603.2d"]
players: {Alice: {battlefield: [Harmonic Prodigy, Dark Confidant, Phyrexian Arena], library: [5 Swamp]}, Bob: {}}
turn: {player: Bob, step: end}
play:
  - advance: upkeep
  - expect: [{orders: 6}]
expect:
  - always: {Alice: {hand: 3, life: 19}}
---
name: Torpor Orb stops triggers from creatures entering, but not from lands
rules: ["603.2"]
players: {Alice: {battlefield: [Torpor Orb, Soul Warden], hand: [Radiant Fountain, Lone Missionary]}, Bob: {}}
play:
  - {cast: Lone Missionary, free: true}
  - resolve: all
  - land: Radiant Fountain
expect:
  - always: {Alice: {life: 22}}
---
name: A state trigger triggers again once it has resolved
rules: ["603.8"]
cards:
  Test Fountain: {type: Artifact, text: "When you have 10 or less life, you gain 3 life."}
players: {Alice: {life: 3, battlefield: [Test Fountain]}, Bob: {}}
play:
  - expect: [{always: {stack: 1}}]
expect:
  - always: {Alice: {life: 12}}
---
name: A trigger with no legal target is removed from the stack
rules: ["603.3d"]
players: {Alice: {hand: [Manic Vandal], battlefield: [Soul Warden]}, Bob: {}}
play:
  - {cast: Manic Vandal, free: true}
  - resolve: 1
  - expect: [{always: {stack: [Soul Warden]}}]
---
name: The second spell of a turn is counted for each player
rules: ["603.2"]
players:
  Alice: {battlefield: [Thunder Drake], hand: [3 Shock]}
  Bob: {hand: [Lightning Bolt]}
play:
  - {cast: Lightning Bolt, targets: [Alice], free: true}
  - {cast: Shock, targets: [Bob], free: true}
  - expect: [{always: {stack: 2}}]
  - {cast: Shock, targets: [Bob], free: true}
  - expect: [{always: {stack: 4}}]
  - {cast: Shock, targets: [Bob], free: true}
expect:
  - always: {Thunder Drake: {power: 3}}
---
name: Life gained in several events is added up at the end step
rules: ["603.4"]
players: {Alice: {battlefield: [Angelic Accord]}, Bob: {}}
play:
  - effect: You gain 2 life.
  - effect: You gain 2 life.
  - advance: end
  - advance: end
expect:
  - always: {Alice: {battlefield: {Angel: 1}}}
---
name: Tapping and untapping trigger only when the permanent turns
rules: ["603.2e", "701.26a", "701.26b"]
players: {Alice: {battlefield: [City of Brass, Mesmeric Orb]}, Bob: {}}
play:
  - effect: Tap all lands.
  - effect: Tap all lands.
  - effect: Untap all lands.
  - effect: Untap all lands.
expect:
  - always: {Alice: {life: 19, graveyard: 1}}
---
name: A player who can't draw neither draws nor loses
rules: ["121.2b"]
players: {Alice: {battlefield: [Maralen of the Mornsong], library: []}, Bob: {}}
play:
  - effect: Each player draws a card.
expect:
  - always: {Alice: {status: playing}, Bob: {hand: 0}}
