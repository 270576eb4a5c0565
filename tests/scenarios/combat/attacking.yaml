name: Only the active player's untapped creatures that have been there since the turn began attack
rules: ["508.1a", "302.6", "702.3b", "702.10b"]
players:
  Alice:
    battlefield:
      - Grizzly Bears
      - {card: Hill Giant, tapped: true}
      - {card: Gray Ogre, summoning_sick: true}
      - {card: Raging Goblin, summoning_sick: true}
      - Wall of Stone
      - Forest
    hand: [Craw Wurm]
  Bob: {battlefield: [Savannah Lions]}
expect:
  - always: {can: {attack: {Grizzly Bears: Bob, Raging Goblin: Bob}}}
  - always: {can: {attack: {}}}
  - always: {cannot: {attack: {Hill Giant: Bob}}}
  - always: {cannot: {attack: {Gray Ogre: Bob}}}
  - always: {cannot: {attack: {Wall of Stone: Bob}}}
  - always: {cannot: {attack: {Forest: Bob}}}
  - always: {cannot: {attack: {Craw Wurm: Bob}}}
  - always: {cannot: {attack: {Savannah Lions: Bob}}}
---
name: Only an opponent or an opponent's planeswalker can be attacked
rules: ["508.1b", "506.3"]
players:
  Alice: {battlefield: [Grizzly Bears, Garruk Wildspeaker]}
  Bob: {battlefield: [Jace Beleren, Hill Giant], graveyard: [Liliana Vess]}
  Carol: {}
  Dave: {}
play:
  - concede: Dave
expect:
  - always: {can: {attack: {Grizzly Bears: Carol}}}
  - always: {can: {attack: {Grizzly Bears: Jace Beleren}}}
  - always: {cannot: {attack: {Grizzly Bears: Alice}}}
  - always: {cannot: {attack: {Grizzly Bears: Dave}}}
  - always: {cannot: {attack: {Grizzly Bears: Garruk Wildspeaker}}}
  - always: {cannot: {attack: {Grizzly Bears: Hill Giant}}}
  - always: {cannot: {attack: {Grizzly Bears: Liliana Vess}}}
---
name: Attacking taps a creature unless it has vigilance, and combat ends with the phase
rules: ["508.1f", "702.20b", "511.3"]
players:
  Alice: {battlefield: [Grizzly Bears, Serra Angel, Hill Giant]}
  Bob: {}
play:
  - attack: {Grizzly Bears: Bob, Serra Angel: Bob}
  - expect:
      - always: {Grizzly Bears: {tapped: true}, Serra Angel: {tapped: false}, Hill Giant: {tapped: false}}
      - always: {turn: {step: attackers}, cannot: {attack: {Hill Giant: Bob}}}
  - advance: end_combat
  - effect: You gain 1 life for each attacking creature.
  - advance: main2
  - effect: You gain 10 life for each attacking creature.
expect:
  - always: {Alice: {life: 22}, Bob: {life: 14}}
---
name: One name picks out different ones of several like creatures
players:
  Alice: {battlefield: [3 Grizzly Bears]}
  Bob: {}
play:
  - attack: {Grizzly Bears: Bob}
  - advance: main2
expect:
  - outcomes: 1
  - always: {Bob: {life: 18}}
---
name: Restrictions that depend on who is attacked
rules: ["508.1c"]
players:
  Alice:
    battlefield: [Sea Serpent, Island, Grizzly Bears, Hill Giant]
  Bob:
    battlefield: [Island, Jace Beleren, {card: Vow of Duty, attached_to: Grizzly Bears}]
  Carol:
    battlefield: [{card: Pacifism, attached_to: Hill Giant}]
expect:
  - always: {can: {attack: {Sea Serpent: Bob}}}
  - always: {can: {attack: {Sea Serpent: Jace Beleren}}}
  - always: {cannot: {attack: {Sea Serpent: Carol}}}
  - always: {can: {attack: {Grizzly Bears: Carol}}}
  - always: {cannot: {attack: {Grizzly Bears: Bob}}}
  - always: {cannot: {attack: {Grizzly Bears: Jace Beleren}}}
  - always: {cannot: {attack: {Hill Giant: Bob}}}
---
name: A creature may attack as though it had no defender
rules: ["702.3b", "609.4"]
players:
  Alice: {battlefield: [Wall of Swords]}
  Bob: {}
play:
  - effect: Target creature can attack this turn as though it didn't have defender.
  - attack: {Wall of Swords: Bob}
  - advance: main2
expect:
  - always: {Bob: {life: 17}}
---
name: Unscripted, only the creature that must attack does, and its controller picks whom
rules: ["508.1d"]
players:
  Alice: {battlefield: [Juggernaut, Grizzly Bears]}
  Bob: {}
  Carol: {}
play:
  - advance: main2
expect:
  - outcomes: 2
  - always: {Grizzly Bears: {tapped: false}}
  - can_force: {player: Alice, that: {Bob: {life: 15}, Carol: {life: 20}}}
  - can_force: {player: Alice, that: {Bob: {life: 20}, Carol: {life: 15}}}
---
name: Like creatures that must attack can be split among the opponents in every way
rules: ["508.1d"]
players:
  Alice: {battlefield: [3 Juggernaut]}
  Bob: {}
  Carol: {}
play:
  - advance: main2
expect:
  - values: {Bob: {life: [5, 10, 15, 20]}}
---
name: A requirement to attack one player outweighs attacking another
rules: ["508.1d"]
players:
  Alice: {battlefield: [Juggernaut]}
  Bob: {}
  Carol: {}
play:
  - {effect: Target creature attacks you this turn if able., by: Carol}
  - expect:
      - always: {cannot: {attack: {Juggernaut: Bob}}, can: {attack: {Juggernaut: Carol}}}
  - advance: main2
expect:
  - always: {Bob: {life: 20}, Carol: {life: 15}}
---
name: With room for one attacker, either of two that must attack will do
passive: all
rules: ["508.1d"]
players:
  Alice: {battlefield: [Juggernaut, Tattermunge Maniac, Grizzly Bears]}
  Bob: {battlefield: [Silent Arbiter]}
play:
  - advance: main2
expect:
  - values: {Bob: {life: [15, 18]}}
  - can_force: {player: Alice, that: {Bob: {life: 18}}}
---
name: Mana for a cost to attack cannot come from a creature that taps to attack
rules: ["508.1f", "508.1i"]
players:
  Alice: {battlefield: [Llanowar Elves, Forest, Grizzly Bears]}
  Bob: {battlefield: [Ghostly Prison]}
expect:
  - always: {can: {attack: {Grizzly Bears: Bob}}}
  - always: {cannot: {attack: {Llanowar Elves: Bob}}}
---
name: A cost to attack can be counted, and can guard planeswalkers
rules: ["508.1h"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, 3 Forest]}
  Bob: {battlefield: [Sphere of Safety, Glorious Anthem, Jace Beleren]}
  Carol: {}
expect:
  - always: {can: {attack: {Grizzly Bears: Jace Beleren, Hill Giant: Carol}}}
  - always: {cannot: {attack: {Grizzly Bears: Jace Beleren, Hill Giant: Bob}}}
---
name: A creature that enters outside its controller's attack is not attacking
rules: ["506.3b", "508.4"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
  Carol: {}
play:
  - effect: Create a 3/3 green Beast creature token that's tapped and attacking.
  - attack: {Grizzly Bears: Bob}
  - {effect: Create a 4/4 green Beast creature token that's tapped and attacking., by: Bob}
  - effect: You gain 1 life for each attacking creature.
  - advance: main2
expect:
  - always: {Alice: {life: 21}, Bob: {life: 18}, Carol: {life: 20}}
---
name: A creature put onto the battlefield attacking keeps the rest of combat from being skipped
rules: ["508.8", "508.4"]
players: {Alice: {}, Bob: {}}
play:
  - advance: attackers
  - effect: Create a 3/3 green Beast creature token that's tapped and attacking.
  - advance: main2
expect:
  - always: {Bob: {life: 17}}
---
name: Each attacker has its own defending player
rules: ["508.5", "802.2a"]
cards:
  Toll Keeper:
    {cost: "{2}", type: Creature, pt: 0/1, text: "Whenever a creature you control attacks, defending player loses 1 life."}
  Toll Blade:
    cost: "{2}"
    type: Artifact — Equipment
    text: Whenever equipped creature attacks, defending player loses 5 life.
players:
  Alice: {battlefield: [Toll Keeper, Grizzly Bears, {card: Toll Blade, attached_to: Grizzly Bears}]}
  Bob: {}
  Carol: {battlefield: [Jace Beleren]}
  Dave: {}
play:
  - attack: {Toll Keeper: Bob, Grizzly Bears: Jace Beleren}
expect:
  - always: {Bob: {life: 19}, Carol: {life: 14}, Dave: {life: 20}}
---
name: The defending player is remembered when the attacker has gone
rules: ["508.5"]
players:
  Alice: {battlefield: ["Ulamog's Crusher"]}
  Bob: {battlefield: [3 Forest]}
  Carol: {battlefield: [3 Island]}
play:
  - attack: {"Ulamog's Crusher": Carol}
  - effect: Destroy all creatures.
expect:
  - always: {Bob: {battlefield: 3}, Carol: {battlefield: 1}}
---
name: Battalion needs three attackers
rules: ["508.3a"]
players:
  Alice: {battlefield: [Boros Elite, Grizzly Bears, Hill Giant]}
  Bob: {}
play:
  - attack: {Boros Elite: Bob, Grizzly Bears: Bob, Hill Giant: Bob}
expect:
  - always: {Boros Elite: {power: 3}}
---
name: Creatures attacking one player are told from those attacking another
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {}
  Carol: {}
play:
  - attack: {Grizzly Bears: Bob, Hill Giant: Carol}
  - {effect: Destroy each creature that's attacking you., by: Bob}
expect:
  - always: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield}}
---
name: An effect can say whom a creature enters attacking
rules: ["508.4"]
cards:
  Herald:
    cost: "{2}"
    type: Creature
    pt: 1/1
    text: >-
      Whenever this creature attacks a player, you may put a creature card from your hand onto the
      battlefield tapped and attacking that player.
players:
  Alice: {battlefield: [Herald], hand: [Hill Giant]}
  Bob: {}
  Carol: {}
play:
  - attack: {Herald: Carol}
  - advance: damage
expect:
  - values: {Bob: {life: [20]}, Carol: {life: [16, 19]}}
---
name: Tokens made for each opponent attack one opponent each, even when doubled
rules: ["508.4"]
players:
  Alice: {battlefield: ["Adeline, Resplendent Cathar", Ornithopter, Parallel Lives]}
  Bob: {}
  Carol: {}
play:
  - attack: {Ornithopter: Bob}
  - advance: damage
expect:
  - always: {Bob: {life: 18}, Carol: {life: 18}}
---
name: Only a creature that attacked or blocked in this combat has done so
cards:
  Clockwork:
    cost: "{2}"
    type: Creature
    pt: 0/5
    text: At end of combat, if this creature attacked or blocked this combat, you gain 1 life.
players:
  Alice: {battlefield: [{card: Clockwork, id: attacker}, Clockwork]}
  Bob: {battlefield: [{card: Clockwork, id: blocker}]}
play:
  - attack: {attacker: Bob}
  - block: {blocker: attacker}
  - advance: {player: Bob, step: end}
expect:
  - always: {Alice: {life: 21}, Bob: {life: 21}}
---
name: Pack tactics goes by the attackers' power as they were declared
players:
  Alice: {battlefield: [Werewolf Pack Leader, Hill Giant]}
  Bob: {}
play:
  - attack: {Werewolf Pack Leader: Bob, Hill Giant: Bob}
  - {effect: Destroy target creature., targets: [Hill Giant]}
expect:
  - always: {Alice: {hand: 1}}
---
name: Outside combat there is no defending player, no first combat and no entering attacking
rules: ["506.2", "506.3b"]
players:
  Alice: {hand: [Hill Giant]}
  Bob: {}
play:
  - effect: Defending player loses 1 life.
  - effect: If it's the first combat phase of the turn, you gain 1 life.
  - effect: Put a creature card from your hand onto the battlefield tapped and attacking target opponent.
  - effect: You gain 10 life for each attacking creature.
  - advance: begin_combat
  - effect: Defending player loses 2 life.
  - effect: If it's the first combat phase of the turn, you gain 2 life.
expect:
  - always: {Alice: {life: 22}, Bob: {life: 18}, Hill Giant: {zone: battlefield}}
