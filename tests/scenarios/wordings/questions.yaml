name: An X/X token keeps the size that it was created with
rules: ["111.3"]
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {}
play:
  - effect: Create an X/X green Ooze creature token, where X is the greatest power among creatures you control.
  - effect: Destroy all Giants.
  - effect: You gain life equal to the total toughness of Oozes you control.
expect:
  - always: {Alice: {life: 23}}
---
name: An emblem affects creatures that come later
rules: ["114.4"]
players:
  Alice: {hand: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
play:
  - effect: You get an emblem with "Creatures you control get +2/+2 and have flying."
  - {cast: Grizzly Bears, free: true}
expect:
  - always: {Grizzly Bears: {power: 4, has: [flying]}, Hill Giant: {power: 3}}
---
name: An opponent with more lands means one opponent, not all of them together
players:
  Alice: {battlefield: [2 Plains]}
  Bob: {battlefield: [2 Forest]}
  Carol: {battlefield: [2 Island], hand: [Swamp]}
play:
  - effect: If an opponent controls more lands than you, you gain 1 life.
  - {effect: Put a land card from your hand onto the battlefield., by: Carol}
  - effect: If an opponent controls more lands than you, you gain 2 life.
expect:
  - always: {Alice: {life: 22}}
---
name: Each player has a second spell of their own
cards:
  Counter of Spells: {type: Enchantment, text: "Whenever a player casts their second spell each turn, that player loses 5 life."}
players:
  Alice: {battlefield: [Counter of Spells], hand: [3 Battlegrowth]}
  Bob: {battlefield: [Grizzly Bears], hand: [Shrink]}
play:
  - {cast: Battlegrowth, free: true}
  - {cast: Shrink, free: true}
  - {cast: Battlegrowth, free: true}
  - {cast: Battlegrowth, free: true}
expect:
  - always: {Alice: {life: 15}, Bob: {life: 20}}
---
name: Two lifelinkers at once are one first time that life is gained
cards:
  Grateful: {type: Enchantment, text: "Whenever you gain life for the first time each turn, draw a card."}
players:
  Alice: {battlefield: [Grateful, Child of Night, Vampire Nighthawk]}
  Bob: {}
play:
  - attack: {Child of Night: Bob, Vampire Nighthawk: Bob}
  - advance: main2
  - effect: You gain 1 life.
expect:
  - always: {Alice: {life: 25, hand: 1}}
---
name: Last turn's spells are remembered for one turn
cards:
  Quiet: {type: Enchantment, text: "At the beginning of each upkeep, if no spells were cast last turn, you gain 1 life."}
players:
  Alice: {battlefield: [Quiet], hand: [Ornithopter]}
  Bob: {}
play:
  - cast: Ornithopter
  - advance: {player: Bob, step: main1}
  - expect: [{always: {Alice: {life: 20}}}]
  - advance: {player: Alice, step: main1}
expect:
  - always: {Alice: {life: 21}}
---
name: Domain counts types, not lands, and only basic land types
players:
  Alice: {battlefield: [2 Forest, Badlands, Azorius Guildgate]}
  Bob: {}
play: [{effect: You gain 1 life for each basic land type among lands you control.}]
expect:
  - always: {Alice: {life: 23}}
---
name: Only its owner's commander is a commander
rules: ["903.3"]
players:
  Alice: {commanders: [Isamaru, Hound of Konda], battlefield: [{card: "Isamaru, Hound of Konda", id: hers}, Bastion Protector]}
  Bob: {battlefield: [{card: "Isamaru, Hound of Konda", id: his}]}
play: [{effect: Put a +1/+1 counter on each commander.}]
expect:
  - always: {hers: {power: 5}, his: {power: 2}, Bastion Protector: {power: 3}}
---
name: Entering untapped and entering tapped apply in either order
rules: ["616.1"]
players:
  Alice: {battlefield: [Gond Gate], hand: [Azorius Guildgate]}
  Bob: {}
play: [{land: Azorius Guildgate}]
expect:
  - values: {Azorius Guildgate: {tapped: [true, false]}}
---
name: Only what is really destroyed was destroyed this way
players:
  Alice: {hand: [Fumigate], battlefield: [Grizzly Bears, Darksteel Colossus]}
  Bob: {}
play: [{effect: Create two 1/1 white Soldier creature tokens.}, {cast: Fumigate, free: true}]
expect:
  - always: {Alice: {life: 23}}
---
name: Declining does not use up a once-each-turn option
cards:
  Modest: {type: Enchantment, text: "Whenever you draw a card, you may gain 3 life. Do this only once each turn."}
players:
  Alice: {battlefield: [Modest]}
  Bob: {}
play:
  - effect: Draw a card.
  - resolve: all
  - assume: {Alice: {life: 20}}
  - effect: Draw two cards.
expect:
  - values: {Alice: {life: [20, 23]}}
---
name: A price for each card is paid in full by the spell's controller
players:
  Alice: {hand: [Grizzly Bears], pool: GGGG}
  Bob: {hand: [Circular Logic], graveyard: [2 Island]}
play:
  - cast: Grizzly Bears
  - {effect: "Counter target spell unless its controller pays {1} for each card in your graveyard.", by: Bob}
expect:
  - outcomes: 2
  - possible: {Grizzly Bears: {zone: battlefield}, Alice: {pool: none}}
---
name: Damage to a planeswalker removes only the loyalty counters that it has
players:
  Alice: {battlefield: [{card: "Chandra, Fire Artisan", counters: {loyalty: 2}}], hand: [Lightning Bolt]}
  Bob: {}
play: [{cast: Lightning Bolt, targets: ["Chandra, Fire Artisan"], free: true}]
expect:
  - always: {Bob: {life: 18}}
---
name: No opponent having more lands is judged opponent by opponent
players:
  Alice: {battlefield: [2 Plains]}
  Bob: {battlefield: [2 Forest]}
  Carol: {battlefield: [2 Island]}
play:
  - effect: If no opponent controls more lands than you, you gain 1 life.
  - effect: If no opponent controls a Forest, you gain 2 life.
  - effect: You gain life equal to 4 plus the least power among creatures you control.
expect:
  - always: {Alice: {life: 25}}
---
name: A conniving creature that has left still connives
rules: ["701.50c"]
cards:
  Watcher: {type: Enchantment, text: "Whenever a creature connives, you gain 3 life."}
players:
  Alice: {battlefield: [Watcher], hand: [Raffine's Informant], library: [Forest]}
  Bob: {}
play:
  - {cast: Raffine's Informant, free: true}
  - resolve: 1
  - effect: Exile all creatures.
expect:
  - always: {Alice: {life: 23}, Forest: {zone: graveyard}}
---
name: A creature spell has an Adventure even when cast as the creature
players:
  Alice: {hand: [Edgewall Innkeeper, Curious Pair]}
  Bob: {}
play:
  - {cast: Edgewall Innkeeper, free: true}
  - resolve: all
  - {cast: Curious Pair, free: true}
expect:
  - always: {Alice: {hand: 1}}
---
name: Damping Sphere counts each player's own earlier spells
players:
  Alice: {battlefield: [Damping Sphere], hand: [Ornithopter, Memnite]}
  Bob: {hand: [Shock], pool: R}
play: [{cast: Ornithopter}, {resolve: all}]
expect:
  - always: {cannot: {cast: Memnite}, can: {cast: Shock}}
