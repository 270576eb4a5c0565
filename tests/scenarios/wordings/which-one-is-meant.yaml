name: What a creature "dealt damage to" is the one that died
cards:
  Archer:
    type: Creature - Archer
    pt: 2/2
    text: |
      Whenever a creature an opponent controls dies, if this creature dealt damage to it this turn, draw a card.
      {T}: This creature deals 1 damage to any target.
players:
  Alice: {battlefield: [Archer]}
  Bob: {battlefield: [Llanowar Elves, Hill Giant]}
play:
  - {activate: Archer, targets: [Llanowar Elves]}
  - resolve: all
  - {effect: Destroy target creature., targets: [Hill Giant]}
expect:
  - always: {Alice: {hand: 1}}
---
name: After "its controller", "that opponent" is still the one who was dealt damage
players:
  Alice: {battlefield: ["Gonti, Night Minister"], library: [Forest]}
  Bob: {library: [Island]}
play:
  - attack: {"Gonti, Night Minister": Bob}
  - advance: main2
expect:
  - always: {Forest: {zone: library}, can: {land: Island, by: Alice}}
---
name: After a sacrifice, "another permanent card" is not the one that was sacrificed
players:
  Alice: {battlefield: [Hill Giant], hand: [Deadly Brew], graveyard: [Forest]}
  Bob: {}
play:
  - {cast: Deadly Brew, free: true}
expect:
  - values: {Hill Giant: {zone: [graveyard]}, Forest: {zone: [graveyard, hand]}}
---
name: Whoever puts an opponent's cards back "in any order" chooses the order
players:
  Alice: {hand: [Misinformation]}
  Bob: {graveyard: [Forest, Island], library: [Swamp]}
play:
  - {cast: Misinformation, targets: [Forest, Island], free: true}
  - resolve: all
  - {effect: Draw a card., by: Bob}
expect:
  - can_force: {player: Alice, that: {Island: {zone: hand}}}
---
name: An attacker that has left the battlefield counts as it last was
rules: ["603.4", "608.2h"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: ["Mangara, the Diplomat"]}
play:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob}
  - {effect: Destroy target creature., targets: [Hill Giant]}
expect:
  - always: {Bob: {hand: 1}}
---
name: An attacker that is only removed from combat no longer counts
rules: ["603.4"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: ["Mangara, the Diplomat"]}
play:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob}
  - {effect: Remove target creature from combat., targets: [Hill Giant]}
expect:
  - always: {Bob: {hand: 0}}
---
name: An ability that targets a creature card does not target "a creature or player"
rules: ["109.2"]
players:
  Alice:
    battlefield: ["Ertha Jo, Frontier Mentor", Doomed Necromancer, Prodigal Sorcerer]
    graveyard: [Hill Giant]
  Bob: {}
play:
  - {activate: Doomed Necromancer, free: true}
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - expect:
      - always: {triggered: {"Ertha Jo, Frontier Mentor": 1}}
  - concede: Bob
---
name: Of "an artifact and a land", both are sacrificed if any choice allows it
rules: ["609.3"]
players:
  Alice: {}
  Bob: {battlefield: [Ancient Den, Sol Ring]}
play:
  - {effect: Target player sacrifices an artifact and a land of their choice., targets: [Bob]}
expect:
  - always: {Bob: {graveyard: 2}}
---
name: Of a creature, an artifact and a land, all three are sacrificed if any choice allows it
rules: ["609.3"]
players:
  Alice: {battlefield: [Ornithopter, Ancient Den, Grizzly Bears]}
  Bob: {}
play:
  - effect: Sacrifice a creature, an artifact, and a land.
expect:
  - always: {Alice: {graveyard: 3}}
---
name: After "until you exile a nonland card", "the exiled card" is not a land with an Adventure
players:
  Alice:
    battlefield: [Ryan Sinclair]
    library: [{card: "Jidoor, Aristocratic Capital", id: land}, Craw Wurm]
  Bob: {library: [Forest, Forest]}
play:
  - {effect: Put four +1/+1 counters on target creature., targets: [Ryan Sinclair]}
  - attack: {Ryan Sinclair: Bob}
expect:
  - values: {land: {zone: [library]}, Craw Wurm: {zone: [battlefield, library]}}
---
name: After a permanent is returned to a hand, "if it's a creature card" asks about the card
rules: ["400.7j"]
players:
  Alice: {hand: [Skyline Savior], battlefield: [{card: Clone, copy_of: Serra Angel}]}
  Bob: {}
play:
  - {cast: Skyline Savior, free: true, choose: [Clone]}
expect:
  - always: {Clone: {zone: hand, has: [flying]}}
