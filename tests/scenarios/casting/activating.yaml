name: Only its controller activates an ability, and only where it works
rules: ["602.2", "113.6"]
players:
  Alice: {battlefield: [Mogg Fanatic, Barren Moor, Grizzly Bears], hand: [Prodigal Pyromancer, Lonely Sandbar], graveyard: [Reassembling Skeleton]}
  Bob: {}
expect:
  - always: {can: {activate: Mogg Fanatic}, cannot: {activate: Mogg Fanatic, by: Bob}}
  - always: {cannot: {activate: Prodigal Pyromancer}, can: {activate: Lonely Sandbar, free: true}}
  - always: {cannot: {activate: Barren Moor, ability: 2, free: true}}
  - always: {can: {activate: Reassembling Skeleton, free: true}, cannot: {activate: Grizzly Bears}}
  - always: {cannot: {activate: Mogg Fanatic, x: 1}}
  - always: {cannot: {tap: Mogg Fanatic}}
---
name: An ability resolves without its source, and then is gone
rules: ["113.7a", "608.2n"]
players: {Alice: {battlefield: [Mogg Fanatic]}, Bob: {hand: [Stifle]}}
play:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - expect: [{always: {stack: [Mogg Fanatic], Mogg Fanatic: {zone: graveyard}, can: {cast: Stifle, free: true}}}]
expect:
  - cites: ["113.7a"]
  - always: {Bob: {life: 19}, cannot: {cast: Stifle, free: true}}
---
name: An open ability is any of the permanent's
players: {Alice: {battlefield: [Mind Stone, Forest]}, Bob: {}}
play: [{activate: Mind Stone}]
expect:
  - values: {Alice: {hand: [0, 1]}}
  - can_force: {player: Alice, that: {Alice: {pool: C}}}
---
name: A permanent cannot pay for its own tap ability with its own mana
rules: ["118.3"]
players: {Alice: {battlefield: [Mind Stone]}, Bob: {}}
expect:
  - always: {cannot: {activate: Mind Stone, ability: 2}}
---
name: The tap symbol needs an untapped permanent, and a creature needs haste or time
rules: ["107.5", "302.6"]
players:
  Alice:
    battlefield:
      - {card: Prodigal Pyromancer, summoning_sick: true}
      - {card: Prodigal Sorcerer, tapped: true}
      - {card: Cunning Sparkmage, summoning_sick: true}
      - {card: Rod of Ruin, summoning_sick: true}
  Bob: {}
expect:
  - always: {cannot: {activate: Prodigal Pyromancer}, can: {activate: Cunning Sparkmage}}
  - always: {cannot: {activate: Prodigal Sorcerer}, can: {activate: Rod of Ruin, free: true}}
---
name: Once each turn is for each permanent, and comes back next turn
rules: ["602.5b"]
players: {Alice: {battlefield: [{card: Rootwalla, id: used}, {card: Rootwalla, id: fresh}]}, Bob: {}}
play:
  - {activate: used, free: true}
  - expect: [{always: {cannot: {activate: used, free: true}, can: {activate: fresh, free: true}}}]
  - advance: upkeep
expect:
  - always: {can: {activate: used, free: true}}
---
name: Equip is only as a sorcery
rules: ["602.5d"]
players: {Alice: {battlefield: [Bonesplitter, Grizzly Bears]}, Bob: {}}
play:
  - {activate: Bonesplitter, free: true}
  - expect: [{always: {cannot: {activate: Bonesplitter, free: true}}}]
expect:
  - always: {Grizzly Bears: {power: 4}, can: {activate: Bonesplitter, free: true}}
---
name: An ability that needs a condition
rules: ["602.5"]
players: {Alice: {battlefield: [Temple of the False God, 3 Forest], hand: [Island]}, Bob: {}}
play:
  - expect: [{always: {cannot: {tap: Temple of the False God}}}]
  - land: Island
expect:
  - always: {can: {tap: Temple of the False God}}
---
name: One loyalty ability a turn, at sorcery speed, paid for in loyalty
rules: ["606.3", "606.4", "606.6"]
players: {Alice: {battlefield: [Jace Beleren, Garruk Wildspeaker]}, Bob: {}}
play:
  - expect: [{always: {cannot: {activate: Garruk Wildspeaker, ability: 3}}}]
  - {activate: Jace Beleren, ability: 1}
  - expect: [{always: {Jace Beleren: {counters: {loyalty: 5}}, cannot: {activate: Garruk Wildspeaker, ability: 2}}}]
  - resolve: all
  - expect: [{always: {cannot: {activate: Jace Beleren, ability: 2}}}]
  - {activate: Garruk Wildspeaker, ability: 2}
expect:
  - always: {Garruk Wildspeaker: {counters: {loyalty: 2}}, Alice: {battlefield: {Beast: 1}}}
---
name: A loyalty cost of X goes up to the loyalty that there is
rules: ["107.3a", "606.6"]
cards:
  Test Walker: {cost: "{3}", type: Planeswalker, loyalty: 2, text: "−X: You gain X life."}
players: {Alice: {battlefield: [Test Walker]}, Bob: {}}
play: [{activate: Test Walker}]
expect:
  - values: {Alice: {life: [20, 21, 22]}}
---
name: Null Rod stops artifacts, even when paying for a spell
rules: ["602.5"]
players:
  Alice: {battlefield: [Sol Ring, Forest], hand: [Grizzly Bears, Llanowar Elves]}
  Bob: {battlefield: [Null Rod]}
expect:
  - always: {cannot: {tap: Sol Ring}, can: {cast: Llanowar Elves}}
  - always: {cannot: {cast: Grizzly Bears}}
---
name: Faith's Fetters leaves mana abilities alone
players:
  Alice: {battlefield: [Mind Stone, Forest]}
  Bob: {battlefield: [{card: Faith's Fetters, attached_to: Mind Stone}]}
expect:
  - always: {can: {tap: Mind Stone}, cannot: {activate: Mind Stone, ability: 2}}
---
name: Channel costs less for each legendary creature
rules: ["602.2b", "118.7a"]
players:
  Alice:
    hand: [{card: "Otawara, Soaring City", id: otawara}]
    battlefield: [{card: "Isamaru, Hound of Konda", id: dog}, 3 Island]
  Bob: {}
play: [{activate: otawara, ability: 2, targets: [dog]}]
expect:
  - always: {dog: {zone: hand}, otawara: {zone: graveyard}}
---
name: Activating an ability that is not a mana ability can trigger
cards:
  Test Mentor: {cost: "{1}", type: Enchantment, text: "Whenever an opponent activates an ability that isn't a mana ability, that player loses 1 life."}
players: {Alice: {battlefield: [Mind Stone, Forest]}, Bob: {battlefield: [Test Mentor]}}
play: [{activate: Mind Stone, ability: 2}]
expect:
  - always: {Alice: {life: 19}}
---
name: An activated or triggered ability can be countered, by kind
rules: ["701.6a"]
players:
  Alice: {battlefield: [Mogg Fanatic, Soul Warden], hand: [Grizzly Bears]}
  Bob: {hand: [Stifle, Squelch, Counterspell]}
play:
  - {cast: Grizzly Bears, free: true}
  - expect: [{always: {cannot: {cast: Stifle, free: true}}}]
  - resolve: 1
  - expect:
      - always: {cannot: {cast: Squelch, free: true}}
      - always: {cannot: {cast: Counterspell, free: true}}
  - {activate: Mogg Fanatic, targets: [Bob]}
  - {cast: Squelch, targets: [Mogg Fanatic], free: true}
  - {cast: Stifle, targets: [Soul Warden], free: true}
expect:
  - always: {Alice: {life: 20}, Bob: {life: 20, hand: 2}}
---
name: A spell that cannot be countered is still a legal target
rules: ["101.2"]
players: {Alice: {hand: [Carnage Tyrant]}, Bob: {hand: [Dismiss]}}
play:
  - {cast: Carnage Tyrant, free: true}
  - {cast: Dismiss, free: true}
expect:
  - always: {Carnage Tyrant: {zone: battlefield}, Bob: {hand: 1}}
---
name: An ability that any player may activate is controlled by whoever does
rules: ["602.2"]
cards:
  Test Well: {cost: "{1}", type: Artifact, text: "{1}: You gain 1 life. Any player may activate this ability."}
players: {Alice: {battlefield: [Test Well]}, Bob: {pool: C}}
play: [{activate: Test Well, by: Bob}]
expect:
  - always: {Alice: {life: 20}, Bob: {life: 21}}
---
name: A mode that has been chosen cannot be chosen again, for the turn or for good
cards:
  Test Menu: {cost: "{1}", type: Artifact, text: "{1}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 2 life."}
  Test Ration: {cost: "{1}", type: Artifact, text: "{1}: Choose one that hasn't been chosen this turn —\n• You gain 4 life.\n• You gain 8 life."}
players: {Alice: {battlefield: [Test Menu, Test Ration]}, Bob: {}}
play:
  - {activate: Test Menu, free: true}
  - {activate: Test Menu, free: true}
  - {activate: Test Ration, modes: [1], free: true}
  - expect: [{always: {cannot: {activate: Test Ration, modes: [1], free: true}}}]
  - advance: upkeep
expect:
  - always: {Alice: {life: 27}, cannot: {activate: Test Menu, free: true}}
  - always: {can: {activate: Test Ration, modes: [1], free: true}}
---
name: Every restriction on an ability applies
rules: ["602.5b", "602.5d"]
cards:
  Test Dial: {cost: "{1}", type: Artifact, text: "{1}: You gain 1 life. Activate only as a sorcery and only once each turn."}
players: {Alice: {battlefield: [Test Dial]}, Bob: {}}
turn: {player: Alice, step: draw}
play:
  - expect: [{always: {cannot: {activate: Test Dial, free: true}}}]
  - advance: main1
  - {activate: Test Dial, free: true}
expect:
  - always: {Alice: {life: 21}, cannot: {activate: Test Dial, free: true}}
---
name: A card with cycling and suspend offers both, and either of two Shocks may be the one cast
cards:
  Test Drake: {cost: "{4}", type: Creature, pt: 2/2, text: "Cycling {1}\nSuspend 2—{1}"}
players: {Alice: {hand: [Test Drake, 2 Shock]}, Bob: {}}
play:
  - {cast: Shock, targets: [Bob], free: true}
  - resolve: all
  - {cast: Shock, targets: [Bob], free: true}
  - resolve: all
  - {activate: Test Drake, free: true}
expect:
  - values: {Test Drake: {zone: [graveyard, exile]}, Bob: {life: [16]}}
