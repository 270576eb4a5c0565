name: A sorcery needs its caster's turn, a main phase and an empty stack
rules: ["117.1a", "307.1"]
players:
  Alice: {hand: [Divination, Shock]}
  Bob: {hand: [Grizzly Bears, Ambush Viper]}
play:
  - expect:
      - always: {can: {cast: Divination, free: true}, cannot: {cast: Grizzly Bears, free: true}}
      - always: {can: {cast: Ambush Viper, free: true}}
  - {cast: Shock, targets: [Bob], free: true}
  - expect: [{always: {cannot: {cast: Divination, free: true}}}]
  - advance: begin_combat
  - expect: [{always: {cannot: {cast: Divination, free: true}}}]
  - advance: main2
expect:
  - always: {can: {cast: Divination, free: true}}
---
name: A card is cast only from its own owner's hand
rules: ["601.3"]
players:
  Alice: {hand: [Shock, Forest], graveyard: [Lightning Bolt], exile: [Opt], battlefield: [{token: Treasure}]}
  Bob: {}
expect:
  - always: {can: {cast: Shock, free: true}, cannot: {cast: Shock, by: Bob, free: true}}
  - always: {cannot: {cast: Lightning Bolt, free: true}}
  - always: {cannot: {cast: Opt, free: true}}
  - always: {cannot: {cast: Forest, free: true}}
  - always: {cannot: {cast: Treasure, free: true}}
---
name: A player who has left the game does nothing
rules: ["800.4a"]
players: {Alice: {battlefield: [Prodigal Pyromancer]}, Bob: {hand: [Shock]}, Carol: {}}
play: [{concede: Bob}]
expect:
  - always: {cannot: {cast: Shock, free: true}}
  - always: {cannot: {activate: Prodigal Pyromancer, by: Bob}}
---
name: Vedalken Orrery lets its controller alone cast anything at instant speed
rules: ["601.3b"]
players:
  Alice: {battlefield: [Vedalken Orrery], hand: [Divination, Forest]}
  Bob: {hand: [Grizzly Bears]}
turn: {player: Alice, step: upkeep}
expect:
  - always: {can: {cast: Divination, free: true}, cannot: {cast: Grizzly Bears, free: true}}
  - always: {cannot: {land: Forest}}
---
name: Flash for one kind of spell is not flash for another
players:
  Alice: {battlefield: [Shimmer Myr], hand: [Divination, Sol Ring]}
  Bob: {}
turn: {player: Bob, step: main1}
expect:
  - always: {can: {cast: Sol Ring, free: true}, cannot: {cast: Divination, free: true}}
---
name: Being held to sorcery timing beats flash, and rules out casting during a resolution
rules: ["101.2", "307.5"]
cards:
  Test Sundial: {cost: "{1}", type: Artifact, text: Each opponent can cast spells only any time they could cast a sorcery.}
players:
  Alice: {hand: [Shock, Bloodbraid Elf], library: [Grizzly Bears]}
  Bob: {battlefield: [Test Sundial], hand: [Opt]}
play:
  - expect: [{always: {can: {cast: Shock, free: true}}}]
  - {cast: Bloodbraid Elf, free: true}
  - expect: [{always: {cannot: {cast: Shock, free: true}, can: {cast: Opt, free: true}}}]
expect:
  - always: {Grizzly Bears: {zone: library}}
---
name: Silence stops only the opponents, and only this turn
rules: ["601.3"]
players: {Alice: {hand: [Silence, Opt]}, Bob: {hand: [Shock]}}
play:
  - {cast: Silence, free: true}
  - resolve: all
  - expect: [{always: {cannot: {cast: Shock, free: true}, can: {cast: Opt, free: true}}}]
  - advance: upkeep
expect:
  - always: {can: {cast: Shock, free: true}}
---
name: A prohibition on mana value counts the X that is announced
rules: ["601.2e", "202.3e"]
cards:
  Test Advisor: {cost: "{2}", type: Enchantment, text: Noncreature spells with mana value 4 or greater can't be cast.}
players: {Alice: {hand: [Blaze, Hill Giant]}, Bob: {battlefield: [Test Advisor]}}
expect:
  - always: {can: {cast: Blaze, x: 2, free: true}, cannot: {cast: Blaze, x: 3, free: true}}
  - always: {can: {cast: Hill Giant, free: true}}
---
name: A limit of one noncreature spell is each player's own
players:
  Alice: {hand: [Shock, Opt, Grizzly Bears], battlefield: [Deafening Silence]}
  Bob: {hand: [Lightning Bolt]}
play:
  - {cast: Shock, targets: [Bob], free: true}
  - resolve: all
expect:
  - always: {cannot: {cast: Opt, free: true}, can: {cast: Grizzly Bears, free: true}}
  - always: {can: {cast: Lightning Bolt, free: true}}
---
name: Split second stops spells and abilities, but not mana abilities
rules: ["702.61a", "702.61b"]
players:
  Alice: {hand: [Sudden Shock]}
  Bob: {hand: [Shock], battlefield: [Prodigal Pyromancer, Mountain]}
play:
  - {cast: Sudden Shock, targets: [Bob], free: true}
  - expect:
      - always: {cannot: {cast: Shock}, can: {tap: Mountain}}
      - always: {cannot: {activate: Prodigal Pyromancer}}
expect:
  - always: {can: {cast: Shock}, Bob: {life: 18}}
---
name: A spell that may be cast only at a certain time
cards:
  Test Rally: {cost: "{R}", type: Instant, text: "Cast this spell only during combat.\nDraw a card."}
players: {Alice: {hand: [Test Rally]}, Bob: {}}
play:
  - expect: [{always: {cannot: {cast: Test Rally, free: true}}}]
  - advance: begin_combat
expect:
  - always: {can: {cast: Test Rally, free: true}}
---
name: One land a turn, in a main phase of one's own turn, with an empty stack
rules: ["305.1", "305.2"]
players:
  Alice: {hand: [Forest, Island, Shock], graveyard: [Swamp]}
  Bob: {hand: [Mountain]}
play:
  - expect:
      - always: {cannot: {land: Mountain}}
      - always: {cannot: {land: Mountain, by: Alice}}
      - always: {cannot: {land: Shock}}
      - always: {cannot: {land: Swamp}}
  - {cast: Shock, targets: [Bob], free: true}
  - expect: [{always: {cannot: {land: Forest}}}]
  - resolve: all
  - land: Forest
  - expect: [{always: {Forest: {zone: battlefield}, cannot: {land: Island}}}]
  - advance: {player: Alice, step: main1}
expect:
  - always: {can: {land: Island}}
---
name: Extra land drops add up
rules: ["305.2a"]
players:
  Alice: {hand: [Forest, Island], battlefield: [2 Exploration], lands_played: 2}
  Bob: {battlefield: [{card: "Azusa, Lost but Seeking"}]}
play: [{land: Forest}]
expect:
  - always: {cannot: {land: Island}}
---
name: Playing a land triggers an ability that putting one onto the battlefield does not
rules: ["305.4"]
players: {Alice: {hand: [Forest, Island], battlefield: [Horn of Greed], library: [2 Shock]}, Bob: {}}
play:
  - land: Forest
  - resolve: all
  - effect: Put a land card named Island from your hand onto the battlefield.
expect:
  - always: {Alice: {hand: 1}, Island: {zone: battlefield}}
---
name: Either face of a Pathway may be played
rules: ["712.12"]
players: {Alice: {hand: [{card: Branchloft Pathway, id: pathway}]}, Bob: {}}
play: [{land: pathway}]
expect:
  - values: {pathway: {could_produce: [G, W]}}
---
name: A modal double-faced card is cast as its spell or played as its land
rules: ["712.11b", "712.12"]
players: {Alice: {hand: [Bala Ged Recovery], graveyard: [Shock]}, Bob: {}}
play:
  - expect:
      - always: {can: {cast: Bala Ged Recovery, free: true}}
      - always: {cannot: {cast: Bala Ged Recovery, face: Bala Ged Sanctuary, free: true}}
  - land: Bala Ged Recovery
expect:
  - always: {Bala Ged Recovery: {zone: battlefield, tapped: true, is: [Land]}}
---
name: The back of a transforming card cannot be cast
rules: ["712.11"]
players: {Alice: {hand: [Ulvenwald Captive]}, Bob: {}}
expect:
  - always: {can: {cast: Ulvenwald Captive, free: true}}
  - always: {cannot: {cast: Ulvenwald Captive, face: Ulvenwald Abomination, free: true}}
---
name: Each half of a split card has its own cost and timing
rules: ["709.3a"]
players: {Alice: {hand: [{card: Assault // Battery, id: card}], battlefield: [Mountain]}, Bob: {}}
play:
  - expect: [{always: {can: {cast: card}, cannot: {cast: card, face: Battery}}}]
  - {cast: card, face: Battery, free: true}
expect:
  - always: {Alice: {battlefield: {Elephant: 1}}, Bob: {life: 20}, card: {zone: graveyard}}
---
name: A legendary sorcery needs a legendary creature or planeswalker of its caster's
rules: ["205.4e"]
cards:
  Test Saga: {cost: "{1}", type: Legendary Sorcery, text: Draw a card.}
players:
  Alice: {hand: [Test Saga, Jace Beleren], battlefield: [Grizzly Bears, Mox Opal]}
  Bob: {battlefield: [Garruk Wildspeaker]}
play:
  - expect: [{always: {cannot: {cast: Test Saga, free: true}}}]
  - {cast: Jace Beleren, free: true}
expect:
  - always: {can: {cast: Test Saga, free: true}}
---
name: Nobody has priority in the untap step, so a step waits for the upkeep
rules: ["502.4"]
players: {Alice: {hand: [Shock]}, Bob: {}}
turn: {player: Alice, step: untap}
play: [{cast: Shock, targets: [Bob], free: true}]
expect:
  - always: {turn: {step: upkeep}, Bob: {life: 18}}
---
name: An effect can forbid playing lands
rules: ["101.2"]
players: {Alice: {hand: [Forest], battlefield: [Aggressive Mining]}, Bob: {}}
expect:
  - always: {cannot: {land: Forest}}
