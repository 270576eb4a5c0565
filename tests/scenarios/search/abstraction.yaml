name: A fetchland finds the one listed Island among unknown cards
rules: ["701.23b"]
players:
  Alice: {battlefield: [Polluted Delta], library: [40 unknown, Island, 40 unknown]}
  Bob: {}
play:
  - activate: Polluted Delta
expect:
  - possible: {Island: {zone: battlefield}}
  - possible: {Island: {zone: library}}
  - cannot_decide: unknown_card
---
name: Hidden cards are told apart by whatever comes to be asked about them
cards:
  Sleeper:
    type: Creature — Zombie
    pt: 1/1
    text: As long as Sleeper is in your graveyard, creatures you control have haste.
players:
  Alice:
    battlefield: [Llanowar Elves]
    library: [Forest, Shock, Memnite, Craw Wurm, Sleeper, "Isamaru, Hound of Konda",
              Opt, Hill Giant, Island, Swamp]
  Bob: {}
play:
  - effect: Scry 1.
  - effect: Mill seven cards.
  - effect: You gain 1 life for each colorless card in your graveyard.
  - effect: You gain 10 life for each red card in your graveyard.
  - effect: You gain 100 life for each legendary permanent card in your graveyard.
  - effect: You gain 1000 life for each Wurm card with power 6 or greater in your graveyard.
  - effect: You gain 10000 life for each card named Opt in your graveyard.
expect:
  - values: {Alice: {life: [11133, 11142]}}
  - always: {Llanowar Elves: {has: haste}}
---
name: A search takes any of the hidden cards, and one that comes into play is itself
players:
  Alice:
    library: [Memnite, 3 Ornithopter, Shock, Opt, Forest, Island, Swamp]
  Bob: {}
play:
  - effect: Search your library for a creature card, put it onto the battlefield, then shuffle.
  - effect: You gain 1 life for each creature with flying you control.
  - effect: Exile the top card of your library. You gain life equal to its mana value.
expect:
  - values: {Alice: {life: [20, 21, 22]}}
---
name: Damage that kills no blocker still counts when more is dealt
rules: ["510.1c", "704.5g"]
players:
  Alice: {battlefield: [Craw Wurm], hand: [Pyroclasm]}
  Bob: {battlefield: [{card: Wall of Ice, id: left}, {card: Hill Giant, id: right}]}
play:
  - attack: {Craw Wurm: Bob}
  - block: {left: Craw Wurm, right: Craw Wurm}
  - advance: main2
  - {cast: Pyroclasm, free: true}
expect:
  # Only five on the Wall and one on the Giant leaves both to die.
  - possible: {Bob: {graveyard: 2}}
---
name: A trigger sees how much damage a blocker is assigned
rules: ["510.1c"]
cards:
  Grumbler:
    type: Creature — Beast
    pt: 0/9
    text: Whenever Grumbler is dealt damage, you gain that much life.
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Grumbler, Memnite]}
play:
  - attack: {Hill Giant: Bob}
  - block: {Grumbler: Hill Giant, Memnite: Hill Giant}
  - advance: main2
expect:
  - values: {Bob: {life: [20, 21, 22, 23]}}
---
name: Cards that are only compared with each other are looked at
rules: ["701.17a"]
players:
  Alice: {battlefield: [Grindstone]}
  Bob: {library: [Shock, Gray Ogre, Shock, Forest, 11 Island]}
play:
  - {activate: Grindstone, free: true, targets: [Bob]}
expect:
  - always: {Bob: {library: 11}}
---
name: A card whose mana cost is to be paid is looked at
rules: ["118.6"]
players:
  Alice: {pool: WWW, library: [Serra Angel, 11 Island]}
  Bob: {}
play:
  - effect: Reveal the top card of your library. You lose 3 life unless you pay its mana cost reduced by {2}.
expect:
  - values: {Alice: {life: [17, 20], pool: [WWW, none]}}
---
name: A card whose keywords are borrowed is looked at
rules: ["613.1f"]
players:
  Alice: {battlefield: [Bleeding Effect, Grizzly Bears], library: [Serra Angel, 11 Island]}
  Bob: {}
play:
  - effect: Mill a card.
  - advance: begin_combat
expect:
  - always: {Grizzly Bears: {has: [flying, vigilance]}}
