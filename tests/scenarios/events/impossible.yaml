name: A check on the whole stack sees every order of an unordered batch
rules: ["603.3b"]
players: {Alice: {battlefield: [Soul Warden, Impact Tremors], hand: [Ornithopter]}, Bob: {}}
play:
  - {cast: Ornithopter, free: true}
  - resolve: 1
  - expect:
      - possible: {stack: [Soul Warden, Impact Tremors]}
      - possible: {stack: [Impact Tremors, Soul Warden]}
      - never: {stack: [Soul Warden, Soul Warden]}
---
name: Counters that are not there cannot pay a cost
rules: ["118.3"]
players: {Alice: {battlefield: [Vivid Crag]}, Bob: {}}
expect:
  - always: {cannot: {tap: Vivid Crag, for: G}, can: {tap: Vivid Crag, for: R}}
---
name: A creature that fights itself is dealt twice its power
rules: ["701.14c"]
players: {Alice: {battlefield: [Horned Turtle]}, Bob: {}}
play:
  - effect: Target creature fights target creature.
expect:
  - always: {Horned Turtle: {damage: 2}}
---
name: A creature that has died is dealt no damage
rules: ["120.1a"]
cards:
  Test Pyre: {type: Artifact, text: "Whenever a creature dies, this artifact deals 1 damage to it."}
players: {Alice: {battlefield: [Test Pyre, Grizzly Bears]}, Bob: {}}
play:
  - effect: Destroy all creatures.
expect:
  - always: {Grizzly Bears: {zone: graveyard, damage: 0}}
---
name: An instant cannot enter the battlefield
rules: ["400.4a"]
players: {Alice: {graveyard: [Shock, Forest]}, Bob: {}}
play:
  - effect: Return all cards from your graveyard to the battlefield.
expect:
  - always: {Shock: {zone: graveyard}, Forest: {zone: battlefield}}
---
name: A card exiled from a hand until something leaves goes back to the hand
rules: ["610.3"]
players: {Alice: {hand: [Kitesail Freebooter]}, Bob: {hand: [Shock]}}
play:
  - {cast: Kitesail Freebooter, free: true}
  - resolve: all
  - expect: [{always: {Shock: {zone: exile}}}]
  - effect: Destroy all creatures.
expect:
  - always: {Shock: {zone: hand}}
---
name: A Role with nothing to enchant is not created
rules: ["303.4i"]
players: {Alice: {hand: [Witch's Mark]}, Bob: {}}
play:
  - {cast: Witch's Mark, free: true}
expect:
  - always: {Alice: {battlefield: 0}, Bob: {life: 20}}
---
name: A creature exiled instead of entering takes no counters with it
rules: ["614.6"]
players: {Alice: {graveyard: [Spike Feeder]}, Bob: {battlefield: [Containment Priest]}}
play:
  - effect: Return all creature cards from your graveyard to the battlefield.
expect:
  - outcomes: 1
  - always: {Spike Feeder: {zone: exile, counters: {+1/+1: 0}}}
---
name: Two shields worn down to the same size both go on working
rules: ["615.7"]
players: {Alice: {}, Bob: {}}
play:
  - effect: Prevent the next 1 damage that would be dealt to you this turn.
  - effect: Prevent the next 2 damage that would be dealt to you this turn.
  - effect: This spell deals 1 damage to you.
  - effect: This spell deals 3 damage to you.
expect:
  - always: {Alice: {life: 19}}
---
name: Tokens of one kind from two parts of an instruction add up
rules: ["701.7a"]
players: {Alice: {}, Bob: {}}
play:
  - effect: Create a Food token and two Food tokens.
expect:
  - always: {Alice: {battlefield: {Food: 3}}}
---
name: Vorinclex doubles a Saga's lore counter
rules: ["714.3b", "122.6a"]
players:
  Alice: {battlefield: ["Vorinclex, Monstrous Raider", {card: History of Benalia, counters: {lore: 1}}]}
  Bob: {}
turn: {player: Alice, step: draw}
play:
  - advance: main1
expect:
  - always: {Alice: {battlefield: {Knight: 1}}, History of Benalia: {zone: graveyard}}
---
name: Text about combat that is not understood is no obstacle outside combat
rules: ["508.1c"]
cards:
  Test Fence: {type: Artifact, text: "Creatures that hum a tune can't attack."}
players: {Alice: {battlefield: [Test Fence, Forest]}, Bob: {}}
play:
  - tap: Forest
  - advance: main2
expect:
  - always: {Forest: {could_produce: G, tapped: true}}
---
name: Mana that is added for each of several things needs one of them
rules: ["106.7"]
cards:
  Test Grove: {type: Land, text: "{T}: For each creature you control, add {G}."}
players:
  Alice: {battlefield: [{card: Test Grove, id: fed}, Grizzly Bears]}
  Bob: {battlefield: [{card: Test Grove, id: bare}]}
expect:
  - always: {fed: {could_produce: G}, bare: {could_produce: none}}
---
name: An ability that adds mana is no mana ability if one of its modes has a target
rules: ["605.1a"]
cards:
  Test Font:
    type: Artifact
    text: "{T}: Choose one —\n• Add {G}.\n• Target player gains 1 life."
players: {Alice: {battlefield: [Test Font]}, Bob: {}}
play:
  - {activate: Test Font, modes: [1]}
  - expect: [{always: {stack: 1, Alice: {pool: none}, Test Font: {could_produce: G}}}]
expect:
  - always: {Alice: {pool: G}}
---
name: Mana that is added several times over could be produced
rules: ["106.7"]
cards:
  Test Spring: {type: Land, text: "{T}: Add {U} three times."}
players: {Alice: {battlefield: [Test Spring]}, Bob: {}}
play:
  - tap: Test Spring
expect:
  - always: {Test Spring: {could_produce: U}, Alice: {pool: UUU}}
---
name: Unknown cards in a hand do not stand in the way of questions about the battlefield
rules: ["201.2a"]
players:
  Alice: {hand: 2, battlefield: [2 Relentless Rats, Coat of Arms, {card: Shared Triumph, chosen: {type: Rat}}]}
  Bob: {}
play:
  - effect: This spell deals 4 damage to each creature.
expect:
  - always: {Alice: {battlefield: {Relentless Rats: 2}}}
