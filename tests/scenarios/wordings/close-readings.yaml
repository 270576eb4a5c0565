name: Deicide looks at the card in exile, which is a God whatever the devotion was
rules: ["400.7j"]
free: true
players:
  Alice: {hand: [Deicide]}
  Bob:
    battlefield: [{card: "Thassa, God of the Sea", id: first}]
    graveyard: [{card: "Thassa, God of the Sea", id: second}]
    library: [Island]
play:
  - {cast: Deicide, targets: [first]}
expect:
  - possible: {second: {zone: exile}}
---
name: Coalition Relic has no counters to remove once it has left
rules: ["608.2h"]
turn: {player: Alice, step: draw}
players:
  Alice: {battlefield: [{card: Coalition Relic, counters: {charge: 1}}]}
  Bob: {}
play:
  - advance: main1
  - effect: Destroy all artifacts.
expect:
  - always: {Alice: {pool: none}}
---
name: Lightning Coils makes a token for each counter that is removed, and none once it has left
rules: ["608.2h"]
turn: {player: Bob, step: end}
players:
  Alice:
    battlefield:
      - {card: Lightning Coils, counters: {charge: 5}, id: lost}
      - {card: Lightning Coils, counters: {charge: 6}, id: kept}
  Bob: {}
play:
  - advance: {player: Alice, step: upkeep}
  - {effect: Destroy target artifact., targets: [lost]}
expect:
  - always: {Alice: {controls: {Elemental: 6}}}
---
name: Plague Boiler with no counter has to get one
rules: ["608.2d"]
free: true
players:
  Alice: {battlefield: [Plague Boiler]}
  Bob: {}
play:
  - activate: Plague Boiler
expect:
  - always: {Plague Boiler: {counters: {plague: 1}}}
---
name: A player with no cards in hand has to sacrifice to Eumidian Wastewaker
rules: ["608.2d"]
players:
  Alice: {battlefield: [Eumidian Wastewaker], hand: [Shock]}
  Bob: {battlefield: [Sol Ring]}
play:
  - attack: {Eumidian Wastewaker: Bob}
expect:
  - always: {Sol Ring: {zone: graveyard}}
  - values: {Shock: {zone: [hand, graveyard]}}
---
name: Struggle for Project Purity counts only the creatures that attack its controller
rules: ["508.3e"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [{card: Struggle for Project Purity, chosen: {word: Enclave}}, Jace Beleren]}
play:
  - attack: {Grizzly Bears: Bob, Hill Giant: Jace Beleren}
expect:
  - always: {Alice: {counters: {rad: 2}}}
---
name: A tempting offer happens again for each opponent who accepts it
rules: ["614.1a"]
free: true
players:
  Alice: {battlefield: [Grizzly Bears, Hardened Scales], hand: [Tempt with Glory]}
  Bob: {battlefield: [Hill Giant]}
  Carol: {battlefield: [Gray Ogre]}
play:
  - cast: Tempt with Glory
expect:
  - values: {Grizzly Bears: {power: [4, 6, 8]}}
---
name: A card that comes to the hand from elsewhere does not trigger Veteran Ghoulcaller
rules: ["603.10a"]
players:
  Alice: {battlefield: [Veteran Ghoulcaller], graveyard: [Shock], library: [Forest]}
  Bob: {}
play:
  - effect: Draw a card.
  - effect: Return all cards from your graveyard to your hand.
expect:
  - always: {triggered: {Veteran Ghoulcaller: 1}, Alice: {hand: {Shock: 2, Forest: 1}}}
---
name: Slick Sequence is not another spell than itself
rules: ["608.2c"]
free: true
players:
  Alice: {hand: [{card: Slick Sequence, id: first}, {card: Slick Sequence, id: second}]}
  Bob: {}
play:
  - {cast: first, targets: [Bob]}
  - resolve: all
  - {cast: second, targets: [Bob]}
expect:
  - always: {Alice: {hand: 1}}
---
name: With a Plains, Emeria Shepherd may still return the card to the hand
rules: ["608.2c"]
players:
  Alice: {battlefield: [Emeria Shepherd], hand: [Plains], graveyard: [Sol Ring]}
  Bob: {}
play:
  - land: Plains
expect:
  - values: {Sol Ring: {zone: [battlefield, graveyard, hand]}}
---
name: After Catastrophe a land regenerates, unless it is a creature
rules: ["701.19c"]
free: true
players:
  Alice: {battlefield: [Plains, Dryad Arbor, Island], hand: [Catastrophe]}
  Bob: {}
play:
  - {effect: Regenerate target permanent., targets: [Plains]}
  - {effect: Regenerate target permanent., targets: [Dryad Arbor]}
  - cast: Catastrophe
expect:
  - always: {Plains: {zone: battlefield}, Dryad Arbor: {zone: graveyard}}
  - possible: {Island: {zone: graveyard}}
---
name: A spell still targets Bronze Horse while it resolves
rules: ["115.9b"]
free: true
players:
  Alice: {battlefield: [Bronze Horse, Craw Wurm]}
  Bob: {hand: [Shock, Electrickery]}
play:
  - {cast: Shock, targets: [Bronze Horse]}
  - {cast: Electrickery, cost: overload}
expect:
  - always: {Bronze Horse: {damage: 1}}
---
name: Yennett draws a card only if the revealed one is not cast
rules: ["608.2g"]
players:
  Alice: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Llanowar Elves, Forest]}
  Bob: {}
play:
  - attack: {"Yennett, Cryptic Sovereign": Bob}
expect:
  - always: {Forest: {zone: library}}
  - values: {Llanowar Elves: {zone: [battlefield, hand]}}
---
name: With nothing to reveal, Yennett casts nothing and has its controller draw
rules: ["704.5b"]
players:
  Alice: {battlefield: ["Yennett, Cryptic Sovereign"], library: []}
  Bob: {}
play:
  - attack: {"Yennett, Cryptic Sovereign": Bob}
expect:
  - always: {Alice: {status: lost}}
