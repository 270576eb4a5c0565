name: A turn untaps its player's permanents, ends summoning sickness and draws a card
rules: ["502.3", "302.6", "504.1"]
players:
  Alice:
    battlefield: [{card: Forest, tapped: true}]
  Bob:
    battlefield: [{card: Island, tapped: true}, {card: Llanowar Elves, summoning_sick: true}]
    library: [Hill Giant, Gray Ogre]
  Carol:
    battlefield: [{card: Elvish Mystic, summoning_sick: true}]
play:
  - advance: upkeep
  - expect:
      - always: {turn: {player: Bob}, Island: {tapped: false}, Forest: {tapped: true}, Bob: {hand: 0}}
      - always: {can: {tap: Llanowar Elves}, cannot: {tap: Elvish Mystic}}
  - advance: draw
expect:
  - always: {Hill Giant: {zone: hand}, Bob: {library: 1}, Alice: {hand: 0}}
---
name: Advancing to the current step goes round to its next beginning
players: {Alice: {}, Bob: {}, Carol: {}}
play:
  - advance: main1
  - expect: [{always: {turn: {player: Bob, step: main1}}}]
  - advance: {player: Alice, step: end}
expect:
  - always: {turn: {player: Alice, step: end}, Alice: {hand: 1}, Bob: {hand: 1}, Carol: {hand: 1}}
---
name: A step that is skipped or gives no priority is reached at the next priority
rules: ["508.8", "502.4", "514.3"]
players: {Alice: {}, Bob: {}}
play:
  - advance: blockers
  - expect: [{always: {turn: {player: Alice, step: end_combat}}}]
  - advance: cleanup
  - expect: [{always: {turn: {player: Bob, step: upkeep}}}]
  - advance: damage
  - expect: [{always: {turn: {player: Bob, step: end_combat}}}]
  - advance: untap
expect:
  - always: {turn: {player: Alice, step: upkeep}}
---
name: Mana is lost as a step ends, and a land can be played again next turn
rules: ["500.5", "305.2"]
players:
  Alice: {pool: GG, hand: [Forest], lands_played: 1}
  Bob: {}
play:
  - advance: main2
  - expect: [{always: {Alice: {pool: none}, cannot: {land: Forest}}}]
  - advance: {player: Alice, step: main1}
expect:
  - always: {can: {land: Forest}}
---
name: A step's trigger waits on the stack, and resolves before the next step
rules: ["500.6", "500.2"]
players:
  Alice: {}
  Bob: {battlefield: [Phyrexian Arena]}
play:
  - advance: upkeep
  - expect: [{always: {stack: [Phyrexian Arena], Bob: {life: 20}}}]
  - advance: main1
expect:
  - always: {Bob: {life: 19, hand: 2}}
---
name: Effects end with combat, with the turn, or as their controller's next turn begins
rules: ["500.5a", "514.2", "611.2a"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
turn: {player: Alice, step: begin_combat}
play:
  - effect: Target creature gets +1/+0 until end of combat.
  - effect: Target creature gets +2/+3 until end of turn.
  - effect: Target creature gets +4/+0 until your next turn.
  - effect: Target creature deals 4 damage to target creature.
  - advance: end
  - expect: [{always: {Grizzly Bears: {power: 8, damage: 4}}}]
  - advance: upkeep
  - expect: [{always: {Grizzly Bears: {power: 6, damage: 0, zone: battlefield}}}]
  - advance: upkeep
expect:
  - always: {Grizzly Bears: {power: 2}}
---
name: The active player discards down to seven cards of their choice
rules: ["514.1"]
players:
  Alice: {hand: [7 Forest, Hill Giant, Gray Ogre]}
  Bob: {hand: 9}
play:
  - advance: upkeep
expect:
  - always: {Alice: {hand: 7, graveyard: 2}, Bob: {hand: 9}}
  - outcomes: 4
  - can_force: {player: Alice, that: {Alice: {graveyard: {Forest: 2}}}}
---
name: A trigger in the cleanup step gives priority, and another cleanup step follows
rules: ["514.3a"]
cards:
  Refill: {cost: "{2}", type: Enchantment, text: "Whenever you discard a land card, draw a card."}
players:
  Alice: {battlefield: [Refill, Grizzly Bears], hand: [8 Forest], library: [Hill Giant, Gray Ogre, Craw Wurm]}
  Bob: {}
play:
  - advance: cleanup
  - expect: [{always: {turn: {player: Alice, step: cleanup}, stack: [Refill]}}]
  - effect: Target creature gets +1/+1 until end of turn.
  - advance: upkeep
expect:
  - always: {Alice: {hand: 7, graveyard: ">= 2"}, Grizzly Bears: {power: 2}}
---
name: A state-based action in the cleanup step gives priority
rules: ["514.3a"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
play:
  - effect: Target creature gets +2/+2 until end of turn.
  - effect: Put two -1/-1 counters on target creature.
  - advance: cleanup
expect:
  - always: {turn: {player: Alice, step: cleanup}, Grizzly Bears: {zone: graveyard}}
---
name: What happened this turn is forgotten in the next
players:
  Alice: {}
  Bob: {}
play:
  - effect: You gain 1 life.
  - effect: If you gained life this turn, you gain 2 life.
  - advance: upkeep
  - {effect: "If you gained life this turn, you gain 4 life.", by: Alice}
expect:
  - always: {Alice: {life: 23}}
---
name: A skipped draw step has no draw
rules: ["500.11", "614.10"]
cards:
  Fast: {cost: "{B}", type: Enchantment, text: Skip your draw step.}
players:
  Alice: {}
  Bob: {battlefield: [Fast, Howling Mine]}
play:
  - advance: draw
  - expect: [{always: {turn: {player: Bob, step: main1}, Bob: {hand: 0}}}]
  - advance: main1
expect:
  - cites: ["500.11"]
  - always: {Alice: {hand: 2}}
---
name: Skipped turns are used up one at a time, extra turns among them
rules: ["614.10a", "500.7"]
players: {Alice: {}, Bob: {}, Carol: {}}
play:
  - {effect: You skip your next two turns., by: Bob}
  - {effect: Take an extra turn after this one., by: Bob}
  - advance: upkeep
  - expect: [{always: {turn: {player: Carol}}}]
  - advance: upkeep
  - advance: upkeep
expect:
  - always: {turn: {player: Bob}}
---
name: A skipped untap step leaves permanents tapped once
rules: ["614.10a"]
players:
  Alice: {}
  Bob: {battlefield: [{card: Island, tapped: true}]}
play:
  - {effect: Target player skips their next untap step., targets: [Bob]}
  - advance: upkeep
  - expect: [{always: {Island: {tapped: true}, turn: {player: Bob}}}]
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {Island: {tapped: false}}
---
name: An extra combat and main phase after the first main phase come before the regular combat
rules: ["500.8", "505.1a"]
players:
  Alice: {battlefield: [Serra Angel], hand: [Relentless Assault]}
  Bob: {}
play:
  - {cast: Relentless Assault, free: true}
  - attack: {Serra Angel: Bob}
  - advance: main2
  - expect: [{always: {Bob: {life: 16}}}]
  - attack: {Serra Angel: Bob}
  - advance: main2
expect:
  - always: {Bob: {life: 12}, turn: {player: Alice}, cannot: {attack: {Serra Angel: Bob}}}
---
name: An ability that needs the first combat phase adds only one more
rules: ["500.8"]
cards:
  Zealot:
    cost: "{R}"
    type: Creature
    pt: 1/1
    text: |
      Vigilance
      Whenever this creature attacks, if it's the first combat phase of the turn, there is an additional combat phase after this phase.
players:
  Alice: {battlefield: [Zealot]}
  Bob: {}
play:
  - attack: {Zealot: Bob}
  - attack: {Zealot: Bob}
expect:
  - always: {cannot: {attack: {Zealot: Bob}}}
---
name: A combat added after the second main phase is not the first
rules: ["500.8"]
players: {Alice: {}, Bob: {}}
turn: {player: Alice, step: main2}
play:
  - effect: After this phase, there is an additional combat phase.
  - advance: begin_combat
  - effect: If it's the first combat phase of the turn, you gain 1 life.
expect:
  - always: {Alice: {life: 20}, turn: {player: Alice}}
---
name: Extra turns can be skipped while regular turns are not
rules: ["614.10"]
players:
  Alice: {}
  Bob: {battlefield: [Stranglehold]}
play:
  - effect: Take an extra turn after this one.
  - advance: upkeep
  - expect: [{always: {turn: {player: Bob}}}]
  - advance: upkeep
expect:
  - always: {turn: {player: Alice}}
---
name: Effects set or change the maximum hand size
rules: ["402.2", "514.1"]
cards:
  Cap: {cost: "{1}", type: Artifact, text: Your maximum hand size is two.}
  Tax: {cost: "{1}", type: Artifact, text: Each opponent's maximum hand size is reduced by two.}
players:
  Alice: {battlefield: [Cap, 2 Tax], hand: 4}
  Bob: {hand: 4}
play:
  - advance: {player: Alice, step: upkeep}
expect:
  - always: {Alice: {hand: 2}, Bob: {hand: 3}}
