name: The top of a graveyard is the card that play put there last
rules: ["404.2"]
free: true
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears, Ashen Ghoul, Savannah Lions], hand: [Shallow Grave]}
  Bob: {}
turn: {step: upkeep}
play:
  - {effect: Destroy target creature., targets: [Ashen Ghoul]}
  - {effect: Destroy target creature., targets: [Savannah Lions]}
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
  - expect: [{always: {cannot: {activate: Ashen Ghoul, free: true}}}]
  - {effect: Destroy target creature., targets: [Hill Giant]}
  - expect: [{always: {can: {activate: Ashen Ghoul, free: true}}}]
  - cast: Shallow Grave
expect:
  - always: {Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}
---
name: The order of a listed graveyard is not known
free: true
players:
  Alice: {graveyard: [Hill Giant, Grizzly Bears, Savannah Lions, Ashen Ghoul], battlefield: [Necratog]}
turn: {step: upkeep}
play:
  - expect: [{cannot_decide: {because: order_of_graveyard, that: {can: {activate: Ashen Ghoul, free: true}}}}]
  - activate: Necratog
expect:
  - cannot_decide: order_of_graveyard
---
name: An effect for a player's next turn waits for that turn
rules: ["611.2a"]
free: true
players:
  Alice: {hand: [Sphinx's Decree], battlefield: [Necratog]}
  Bob: {hand: [Shock]}
play:
  - expect: [{always: {cannot: {activate: Necratog}}}]
  - cast: Sphinx's Decree
  - resolve: all
  - expect: [{always: {can: {cast: Shock, free: true}}}]
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {cannot: {cast: Shock, free: true}}
---
name: What enters this way is judged as it would exist
rules: ["614.12"]
free: true
players:
  Alice: {graveyard: [Grizzly Bears, Sol Ring], hand: [2 Recommission]}
play:
  - {cast: Recommission, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Recommission, targets: [Sol Ring]}
expect:
  - always: {Grizzly Bears: {power: 3}, Sol Ring: {zone: battlefield, counters: {+1/+1: 0}}}
---
name: Excess damage takes account of marked damage and deathtouch
rules: ["120.4a"]
free: true
players:
  Alice: {hand: [2 Flame Spill]}
  Bob: {battlefield: [{card: Hill Giant, damage: 1}, Craw Wurm]}
play:
  - {cast: Flame Spill, targets: [Hill Giant]}
  - resolve: all
  - expect: [{always: {Bob: {life: 18}}}]
  - {cast: Flame Spill, targets: [Craw Wurm]}
  - effect: Target spell gains deathtouch until end of turn.
expect:
  - always: {Bob: {life: 15, battlefield: 0}}
---
name: Triggers see who taps, what fights, and which sort of ability is activated
rules: ["603.2", "701.14a"]
free: true
players:
  Alice: {battlefield: [Icewrought Sentry, Neyith of the Dire Hunt, Herald of Anafenza, Rangers' Refueler]}
  Bob: {battlefield: [Llanowar Elves, Ornithopter]}
play:
  - tap: Llanowar Elves
  - {effect: Tap target creature., targets: [Ornithopter]}
  - {effect: Target creature fights another target creature., targets: [Neyith of the Dire Hunt, Ornithopter]}
  - resolve: all
  - activate: Herald of Anafenza
  - resolve: all
  - {activate: Rangers' Refueler, ability: exhaust}
expect:
  - always: {Icewrought Sentry: {power: 4}, Alice: {hand: 2, controls: {Warrior token: 1}}}
---
name: An Aura is moved only to what it can enchant
rules: ["303.4j"]
free: true
players:
  Alice: {hand: [Aura Graft], battlefield: [Grizzly Bears, Forest, Black Knight]}
  Bob: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}]}
play: [{cast: Aura Graft}]
expect:
  - always: {Holy Strength: {attached_to: Grizzly Bears, controller: Alice}}
---
name: Sizes, shared types and kinds of counter are measured as the spell resolves
free: true
players:
  Alice:
    battlefield: [Llanowar Elves, Elvish Mystic, {card: Grizzly Bears, counters: {+1/+1: 1}}, White Lotus Tile]
    hand: [Cut Down, Contractual Safeguard, Unexpectedly Absent]
  Bob: {battlefield: [Hill Giant], library: [Forest, Island, Swamp]}
turn: {step: upkeep}
play:
  - expect: [{always: {cannot: {cast: Cut Down, targets: [Hill Giant], free: true}, can: {cast: Cut Down, targets: [Elvish Mystic], free: true}}}]
  - {tap: White Lotus Tile, for: GG}
  - cast: Contractual Safeguard
  - {cast: Unexpectedly Absent, x: 1, targets: [Hill Giant]}
  - resolve: all
  - effect: Each opponent mills two cards.
expect:
  - always: {Llanowar Elves: {power: 2}, Grizzly Bears: {power: 3}, Hill Giant: {zone: graveyard}, Island: {zone: library}}
---
name: A Keeper's condition is not tested again on resolution
free: true
players:
  Alice: {life: 10, battlefield: [Keeper of the Flame]}
  Bob: {life: 11}
  Carol: {life: 10}
play:
  - activate: Keeper of the Flame
  - effect: You gain 5 life.
expect:
  - always: {Bob: {life: 9}, Carol: {life: 10}}
---
name: Only the tokens that a permanent created leave with it
rules: ["607.2c"]
free: true
players:
  Alice: {battlefield: [Dual Nature], hand: [Grizzly Bears]}
play:
  - cast: Grizzly Bears
  - resolve: all
  - effect: Create a 1/1 white Soldier creature token.
  - effect: Destroy all enchantments.
expect:
  - always: {Alice: {controls: {token: 1, Soldier: 1}}}
---
name: Counters come from among several creatures, and a goaded attacker is seen
free: true
players:
  Alice:
    battlefield: [Retribution of the Ancients, Vengeful Ancestor, {card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 1}}]
  Bob: {battlefield: [Craw Wurm]}
turn: {player: Bob}
play:
  - {activate: Retribution of the Ancients, x: 2, targets: [Craw Wurm]}
  - resolve: all
  - {effect: Goad target creature., by: Alice, targets: [Craw Wurm]}
  - attack: {Craw Wurm: Alice}
expect:
  - always: {Craw Wurm: {power: 4}, Grizzly Bears: {power: 2}, Hill Giant: {power: 3}, Bob: {life: 19}}
---
name: A search of library and graveyard goes on in the graveyard
rules: ["701.23a"]
players:
  Alice: {graveyard: [Grizzly Bears], library: [Forest]}
play:
  - effect: Search your library and/or graveyard for a creature card and put it into your hand.
expect:
  - possible: {Grizzly Bears: {zone: hand}}
---
name: A token attacks the opponent who was attacked
players:
  Alice: {battlefield: [Combat Calligrapher]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
turn: {player: Bob}
play:
  - attack: {Grizzly Bears: Carol}
  - advance: end_combat
expect:
  - always: {Carol: {life: 16}, Bob: {life: 20}}
---
name: Control is given away only after a lost flip, and deaths are counted by controller
free: true
players:
  Alice: {battlefield: [Goblin Festival, Grizzly Bears], hand: [Deadly Tempest]}
  Bob: {battlefield: [2 Hill Giant]}
play:
  - {activate: Goblin Festival, targets: [Bob]}
  - resolve: all
  - cast: Deadly Tempest
expect:
  - values: {Goblin Festival: {controller: [Alice, Bob]}}
  - always: {Alice: {life: 19}, Bob: {life: 17}}
