name: Forests are tapped first so that Omnath is large when Selvala measures it
rules: ["601.2g", "106.4"]
players:
  Alice:
    battlefield: ["Omnath, Locus of Mana", "Selvala, Heart of the Wilds", 4 Forest]
    hand: [Craw Wurm]
expect:
  - always: {can: {cast: Craw Wurm}}
---
name: Ancient Tomb's damage makes Death's Shadow large enough for a later mana ability
rules: ["601.2g", "602.5"]
players:
  Alice:
    life: 11
    battlefield: [Fanatic of Rhonas, Ancient Tomb, Death's Shadow]
    hand: [Craw Wurm]
expect:
  - always: {can: {cast: Craw Wurm}}
---
name: A Lotus Petal in the graveyard makes Tarmogoyf give more mana
rules: ["601.2g"]
cards:
  Test Idol: {type: Artifact, text: "{T}: Add an amount of {G} equal to the greatest power among creatures you control."}
players:
  Alice:
    battlefield: [Test Idol, Tarmogoyf, Lotus Petal]
    graveyard: [Forest]
    hand: [Trained Armodon]
expect:
  - always: {can: {cast: Trained Armodon}}
---
name: A counter that one mana ability removes adds to the power that another measures
rules: ["601.2g"]
cards:
  Test Idol: {type: Artifact, text: "{T}: Add an amount of {G} equal to the greatest power among creatures you control."}
players:
  Alice:
    battlefield: [Test Idol, {card: Channeler Initiate, counters: {-1/-1: 2}}]
    hand: [Trained Armodon]
expect:
  - always: {can: {cast: Trained Armodon}}
---
name: A triggered mana ability that triggers twice counts twice in a payment
rules: ["603.2d", "605.1b"]
players:
  Alice:
    battlefield: ["Kinnan, Bonder Prodigy", "Delney, Streetwise Lookout", Sol Ring]
    hand: [Juggernaut]
expect:
  - always: {can: {cast: Juggernaut}}
---
name: A new Elf is tapped before the Equipment that gives it haste is sacrificed
rules: ["302.6", "601.2g"]
players:
  Alice:
    battlefield:
      - {card: Llanowar Elves, summoning_sick: true}
      - {card: Lightning Greaves, attached_to: Llanowar Elves}
      - Krark-Clan Ironworks
    hand: [Stone Golem]
expect:
  - always: {can: {cast: Stone Golem}}
---
name: Creatures that are tapped in one payment become tapped one after another
rules: ["601.2g", "603.2c"]
players:
  Alice:
    battlefield: [Deeproot Pilgrimage, Cryptolith Rite, 2 Coral Merfolk]
    hand: [Mind Stone]
play:
  - cast: Mind Stone
  - expect: [always: {stack: 3}]
---
name: A mana ability with sorcery timing cannot be used while an ability is paid for
rules: ["602.2a", "602.5d"]
players:
  Alice: {battlefield: [Grinning Ignus, Mountain, Rod of Ruin]}
expect:
  - always: [{cannot: {activate: Rod of Ruin}}, {can: {activate: Grinning Ignus}}]
---
name: A mana ability with an unsupported restriction that names a zone is not left out of a payment
rules: ["601.2g"]
cards:
  Test Scribe: {type: Artifact, text: "{T}: Add {C}{C}. This mana can't be spent to cast spells from your hand under a full moon."}
players:
  Alice: {battlefield: [Test Scribe], hand: [Mind Stone]}
expect:
  - cannot_decide: {because: unsupported, that: {can: {cast: Mind Stone}}}
---
name: A mana ability that any player may activate pays for another player's spell
rules: ["602.2", "601.2g"]
cards:
  Test Well: {type: Artifact, text: "{T}: Add {C}. Any player may activate this ability."}
players:
  Alice: {hand: [Sol Ring, Mind Stone]}
  Bob: {battlefield: [Test Well, Forest]}
expect:
  - always: [{can: {cast: Sol Ring}}, {cannot: {cast: Mind Stone}}]
---
name: An ability that gives the same mana twice pays for two symbols
rules: ["601.2g"]
cards:
  Test Spring: {type: Land, text: "{T}: Add {G}. You gain 1 life. Add {G}."}
players:
  Alice: {battlefield: [Test Spring], hand: [Grizzly Bears]}
expect:
  - always: {can: {cast: Grizzly Bears}}
---
name: One ability is used often enough to pay for a filter once for each symbol
rules: ["601.2g"]
cards:
  Test Filter: {type: Artifact, text: "{3}: Add {W}."}
  Test Font: {type: Artifact, text: "Pay 1 life: Add {R}."}
players:
  Alice: {battlefield: [Test Filter, Test Font], hand: [White Knight]}
play:
  - cast: White Knight
expect:
  - values: {Alice: {life: [14]}}
---
name: X is limited by trying the abilities when mana hangs on a size that the payment may change
rules: ["107.3a", "601.2g"]
players:
  Alice: {battlefield: ["Omnath, Locus of Mana", "Marwyn, the Nurturer", Forest], hand: [Endless One]}
play: [{cast: Endless One}]
expect:
  - values: {Endless One: {counters: {+1/+1: [0, 1, 2]}}}
---
name: X is bounded when mana hangs on a size that an anthem raises
rules: ["107.3a", "601.2g"]
players:
  Alice: {battlefield: [Glorious Anthem, "Marwyn, the Nurturer", Forest], hand: [Endless One]}
play: [{cast: Endless One}]
expect:
  - values: {Endless One: {counters: {+1/+1: [0, 1, 2, 3]}}}
---
name: Treasures that are sacrificed in one payment leave one after another
rules: ["601.2g", "603.2c"]
cards:
  Tithe Box: {type: Enchantment, text: "Whenever one or more artifacts you control leave the battlefield, you gain 1 life."}
players:
  Alice: {battlefield: [Tithe Box, {token: Treasure, count: 2}], hand: [Mind Stone]}
play: [{cast: Mind Stone}]
expect:
  - always: {Alice: {life: 22}}
---
name: X counts a triggered mana ability that triggers again
rules: ["603.2d", "107.3a"]
players:
  Alice:
    battlefield: ["Kinnan, Bonder Prodigy", "Delney, Streetwise Lookout", Sol Ring]
    hand: [Endless One]
play: [{cast: Endless One}]
expect:
  - values: {Endless One: {counters: {+1/+1: [0, 1, 2, 3, 4]}}}
