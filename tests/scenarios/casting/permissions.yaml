name: Flashback is paid instead of the mana cost, and exiles the card
rules: ["702.34a"]
players: {Alice: {graveyard: [Think Twice], pool: UUU}, Bob: {}}
play:
  - expect:
      - always: {cannot: {cast: Think Twice, cost: normal}}
      - always: {cannot: {cast: Think Twice, by: Bob, free: true}}
  - cast: Think Twice
expect:
  - always: {Think Twice: {zone: exile}, Alice: {pool: none, hand: 1}}
---
name: A card with flashback that is cast from a hand is not exiled
players: {Alice: {hand: [Think Twice]}, Bob: {}}
play:
  - expect: [{always: {cannot: {cast: Think Twice, cost: flashback, free: true}}}]
  - {cast: Think Twice, free: true}
expect:
  - always: {Think Twice: {zone: graveyard}}
---
name: Retrace adds a land card to the cost, and jump-start exiles
rules: ["702.81a", "702.133a"]
players: {Alice: {graveyard: [Flame Jab, Radical Idea], hand: [Forest, Shock]}, Bob: {}}
play:
  - {cast: Flame Jab, targets: [Bob], free: true}
  - resolve: all
  - expect: [{always: {Flame Jab: {zone: graveyard}, cannot: {cast: Flame Jab, free: true}}}]
  - {cast: Radical Idea, free: true}
expect:
  - always: {Radical Idea: {zone: exile}, Shock: {zone: graveyard}}
---
name: A creature that escapes exiles other cards and enters with its counters
rules: ["702.138a", "702.138c"]
players: {Alice: {graveyard: [Voracious Typhon, 4 Forest]}, Bob: {}}
play: [{cast: Voracious Typhon, free: true}]
expect:
  - always: {Voracious Typhon: {power: 7}, Alice: {graveyard: 0}}
---
name: An aftermath half is cast only from a graveyard, and the other half only from a hand
rules: ["702.127a"]
players: {Alice: {hand: [{card: Cut // Ribbons, id: card}]}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
play:
  - expect: [{always: {cannot: {cast: card, face: Ribbons, x: 2, free: true}}}]
  - {cast: card, targets: [Hill Giant], free: true}
  - resolve: all
  - expect: [{always: {cannot: {cast: card, free: true}}}]
  - {cast: card, face: Ribbons, x: 2, free: true}
expect:
  - always: {card: {zone: exile}, Bob: {life: 18}}
---
name: Buyback returns a spell that resolves
rules: ["702.27a"]
players: {Alice: {hand: [Searing Touch], pool: RRRRR}, Bob: {}}
play: [{cast: Searing Touch, targets: [Bob]}]
expect:
  - outcomes: 2
  - possible: {Searing Touch: {zone: hand}, Alice: {pool: none}}
---
name: Rebound casts the spell again in its controller's upkeep, once
rules: ["702.88a"]
players: {Alice: {hand: [Staggershock]}, Bob: {}}
play:
  - {cast: Staggershock, targets: [Bob], free: true}
  - advance: {player: Bob, step: draw}
  - expect: [{always: {Staggershock: {zone: exile}, Bob: {life: 18}}}]
  - advance: {player: Alice, step: draw}
expect:
  - values: {Bob: {life: [16, 18]}}
  - never: {Bob: {life: 16}, Staggershock: {zone: exile}}
---
name: Madness offers the discarded card, whatever its timing
rules: ["702.35a"]
players: {Alice: {hand: [Arrogant Wurm], pool: GGG}, Bob: {}}
turn: {player: Bob, step: upkeep}
play: [{effect: Each opponent discards a card., by: Bob}]
expect:
  - values: {Arrogant Wurm: {zone: [battlefield, graveyard]}}
  - never: {Arrogant Wurm: {zone: battlefield}, Alice: {pool: GGG}}
---
name: Cascade passes lands and dearer cards, and puts the rest on the bottom
rules: ["702.85a"]
players: {Alice: {hand: [Bloodbraid Elf], library: [Forest, Hill Giant, Grizzly Bears, Gray Ogre]}, Bob: {}}
play:
  - {cast: Bloodbraid Elf, free: true}
  - resolve: all
  - effect: Draw a card.
expect:
  - values: {Grizzly Bears: {zone: [battlefield, library]}}
  - always: {Gray Ogre: {zone: hand}, Alice: {exile: 0}}
---
name: Discover casts the card or takes it
rules: ["701.57a"]
players: {Alice: {library: [Hill Giant, Gray Ogre]}, Bob: {}}
play: [{effect: Discover 3.}]
expect:
  - values: {Gray Ogre: {zone: [battlefield, hand]}, Hill Giant: {zone: [library]}}
---
name: Cards exiled for a turn may be played, lands too, with their usual costs
rules: ["601.1a"]
players: {Alice: {hand: [Act on Impulse], library: [Mountain, Shock, Opt, 5 Island]}, Bob: {}}
play:
  - {cast: Act on Impulse, free: true}
  - resolve: all
  - expect: [{always: {cannot: {cast: Shock}}}]
  - land: Mountain
  - {cast: Shock, targets: [Bob]}
  - expect: [{always: {can: {cast: Opt, free: true}, cannot: {cast: Opt, by: Bob, free: true}}}]
  - advance: upkeep
expect:
  - always: {cannot: {cast: Opt, free: true}, Bob: {life: 18}}
---
name: Mana of any type pays even for colorless
rules: ["118.14"]
players: {Alice: {pool: GGGG}, Bob: {library: [Spatial Contortion, Opt], battlefield: [Hill Giant]}}
play:
  - effect: Exile the top two cards of target opponent's library. You may cast those cards for as long as they remain exiled, and mana of any type can be spent to cast them.
  - {cast: Spatial Contortion, by: Alice}
expect:
  - always: {Hill Giant: {zone: graveyard}, Alice: {pool: GG}, can: {cast: Opt, by: Alice}}
---
name: Lands from a graveyard still use the land drop
players: {Alice: {battlefield: [Crucible of Worlds], graveyard: [Forest, Island, Shock, Bala Ged Recovery]}, Bob: {graveyard: [Swamp]}}
play:
  - expect: [{always: {cannot: {land: Swamp, by: Alice}}}, {always: {cannot: {cast: Shock, free: true}}}]
  - expect: [{always: {can: {land: Bala Ged Recovery}, cannot: {land: Shock}}}]
  - land: Forest
expect:
  - always: {Forest: {zone: battlefield}, cannot: {land: Island}}
---
name: Only the top card of the library, and only the right kind of spell
cards:
  Test Horde: {cost: "{1}", type: Enchantment, text: You may cast creature spells from the top of your library.}
players: {Alice: {battlefield: [Test Horde], library: [Grizzly Bears, Shock, Hill Giant]}, Bob: {}}
play:
  - expect: [{always: {cannot: {cast: Hill Giant, free: true}}}]
  - {cast: Grizzly Bears, free: true}
expect:
  - always: {Grizzly Bears: {zone: battlefield}, cannot: {cast: Shock, free: true}}
---
name: A permission for once in each of your turns
cards:
  Test Den: {cost: "{1}", type: Enchantment, text: "Once during each of your turns, you may cast a permanent spell with mana value 2 or less from your graveyard."}
players: {Alice: {battlefield: [Test Den], graveyard: [Grizzly Bears, Sol Ring, Hill Giant]}, Bob: {}}
play:
  - expect: [{always: {cannot: {cast: Hill Giant, free: true}}}]
  - {cast: Sol Ring, free: true}
  - resolve: all
  - expect: [{always: {cannot: {cast: Grizzly Bears, free: true}}}]
  - advance: {player: Alice, step: main1}
expect:
  - always: {can: {cast: Grizzly Bears, free: true}}
---
name: Gravecrawler needs another Zombie
players: {Alice: {graveyard: [Gravecrawler]}, Bob: {}}
play:
  - expect: [{always: {cannot: {cast: Gravecrawler, free: true}}}]
  - effect: Create a 2/2 black Zombie creature token.
expect:
  - always: {can: {cast: Gravecrawler, free: true}}
---
name: A commander costs two more each time it is cast from the command zone
rules: ["903.8"]
players:
  Alice: {command: [{card: "Isamaru, Hound of Konda", id: dog}, Savannah Lions], commanders: ["Isamaru, Hound of Konda"], pool: WWWWW}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Savannah Lions}}}]
  - cast: dog
  - resolve: all
  - effect: Destroy all creatures.
  - assume: {dog: {zone: command}}
  - cast: dog
expect:
  - always: {dog: {zone: battlefield}, Alice: {pool: W}}
---
name: Casting from anywhere but a hand can be forbidden
players:
  Alice: {graveyard: [Think Twice], hand: [Opt]}
  Bob: {battlefield: [Drannith Magistrate], graveyard: [Lava Dart]}
expect:
  - always: {cannot: {cast: Think Twice, free: true}, can: {cast: Opt, free: true}}
---
name: A permanent knows whether it was cast from a hand
rules: ["400.7d"]
cards:
  Test Herald: {cost: "{1}", type: Creature, pt: 1/1, text: "When this creature enters, if you cast it from your hand, you gain 1 life.\nWhen this creature enters, if you cast it, you gain 2 life."}
players: {Alice: {hand: [Test Herald, Cloudshift]}, Bob: {}}
play:
  - {cast: Test Herald, free: true}
  - resolve: all
  - {cast: Cloudshift, free: true}
expect:
  - always: {Alice: {life: 23}}
---
name: Any number of the exiled cards are cast during the resolution
rules: ["608.2g"]
players:
  Alice: {battlefield: [{card: "Etali, Primal Storm", id: etali}], library: [Grizzly Bears]}
  Bob: {library: [Hill Giant]}
  Carol: {library: [Forest]}
play: [{attack: {etali: Bob}}]
expect:
  - outcomes: 4
  - possible: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield, controller: Alice}}
  - always: {Forest: {zone: exile}}
---
name: A small spell from the hand is cast as either half that is small enough
rules: ["601.3e"]
players: {Alice: {hand: [{card: Assault // Battery, id: card}, Hill Giant]}, Bob: {}}
play:
  - effect: You may cast a spell with mana value 3 or less from your hand without paying its mana cost.
expect:
  - values: {Bob: {life: [18, 20]}}
  - always: {Alice: {battlefield: 0}}
---
name: A copy of a card is cast, and the card stays where it is
rules: ["707.12"]
players: {Alice: {battlefield: [{card: Isochron Scepter, exiled: [Lightning Bolt]}]}, Bob: {}}
play: [{activate: Isochron Scepter, free: true}]
expect:
  - values: {Bob: {life: [17, 20]}}
  - always: {Alice: {exile: 1, graveyard: 0}}
---
name: A spell cast from a graveyard by an effect is exiled instead of going back
players: {Alice: {hand: [Torrential Gearhulk], graveyard: [Shock]}, Bob: {}}
play: [{cast: Torrential Gearhulk, free: true}]
expect:
  - possible: {Bob: {life: 18}, Shock: {zone: exile}}
  - never: {Bob: {life: 18}, Shock: {zone: graveyard}}
---
name: An Adventure that does not resolve goes to the graveyard
rules: ["715.3d"]
players: {Alice: {hand: [Murderous Rider]}, Bob: {battlefield: [Grizzly Bears]}}
play:
  - {cast: Murderous Rider, face: Swift End, free: true}
  - effect: Destroy all creatures.
expect:
  - always: {Murderous Rider: {zone: graveyard}, Alice: {life: 20}}
---
name: Disturb casts the back face
rules: ["702.146a", "712.11a"]
players: {Alice: {graveyard: [{card: Baithook Angler, id: angler}], pool: UU}, Bob: {}}
play:
  - expect: [{always: {can: {cast: angler, face: Hook-Haunt Drifter}}}]
  - cast: angler
  - resolve: all
  - expect: [{always: {angler: {has: [flying], power: 1}}}]
  - effect: Destroy all creatures.
expect:
  - always: {angler: {zone: exile}}
---
name: A plotted card is cast for nothing on a later turn, and only as a sorcery
rules: ["702.170a", "702.170d"]
cards:
  Test Scheme: {cost: "{5}", type: Instant, text: "You gain 3 life.\nPlot {1}"}
players: {Alice: {hand: [Test Scheme], pool: C}, Bob: {}}
play:
  - expect: [{always: {cannot: {activate: Test Scheme, by: Bob, free: true}}}]
  - activate: Test Scheme
  - expect: [{always: {stack: 0, Test Scheme: {zone: exile}, Alice: {pool: none}, cannot: {cast: Test Scheme}}}]
  - advance: {player: Alice, step: upkeep}
  - expect: [{always: {cannot: {cast: Test Scheme}}}]
  - advance: main1
  - cast: Test Scheme
expect:
  - always: {Alice: {life: 23}}
---
name: A suspended creature is offered when its last counter goes, and has haste
rules: ["702.62a"]
players: {Alice: {hand: [Test Halberdier, Rift Bolt, Test Pause]}, Bob: {}}
cards:
  Test Halberdier: {cost: "{4}{R}", type: Creature, pt: 4/1, text: "Suspend 1—{R}"}
  Test Pause: {cost: "{4}", type: Instant, text: "Draw a card.\nSuspend 2—{1}"}
turn: {player: Alice, step: begin_combat}
play:
  - expect: [{always: {cannot: {activate: Rift Bolt, free: true}, can: {activate: Test Pause, free: true}}}]
  - advance: main2
  - {activate: Test Halberdier, free: true}
  - advance: {player: Bob, step: draw}
  - expect: [{always: {Test Halberdier: {zone: exile, counters: {time: 1}}}}]
  - advance: {player: Alice, step: draw}
expect:
  - values: {Test Halberdier: {zone: [exile, battlefield]}}
  - never: {Test Halberdier: {zone: battlefield, lacks: [haste]}}
---
name: A warped creature is exiled at the end step, and may be cast again on a later turn
rules: ["702.185a"]
cards:
  Test Voyager: {cost: "{5}", type: Creature, pt: 3/3, text: "Flash\nWarp {1}"}
players: {Alice: {hand: [Test Voyager], pool: C}, Bob: {}}
play:
  - cast: Test Voyager
  - advance: end
  - resolve: all
  - expect: [{always: {Test Voyager: {zone: exile}, cannot: {cast: Test Voyager, free: true}}}]
  - advance: upkeep
expect:
  - always: {can: {cast: Test Voyager, free: true}, cannot: {cast: Test Voyager, cost: warp, free: true}}
---
name: A card is foretold on its owner's turn, and cast for its foretell cost on a later one
rules: ["702.143a"]
players: {Alice: {hand: [Demon Bolt], pool: CC, battlefield: [Mountain]}, Bob: {hand: [Saw It Coming], battlefield: [Hill Giant]}}
turn: {player: Alice, step: end}
play:
  - expect: [{always: {cannot: {activate: Saw It Coming, free: true}}}]
  - activate: Demon Bolt
  - expect: [{always: {Demon Bolt: {face_down: true}, cannot: {cast: Demon Bolt, free: true}}}]
  - advance: upkeep
  - cast: Demon Bolt
expect:
  - always: {Hill Giant: {zone: graveyard}}
