name: A creature fills only one place in a party, and the places are filled as well as they can be
rules: ["700.8a", "700.8b"]
cards:
  Priest: {type: Creature — Cleric, pt: 1/1}
  Jack: {type: Creature — Cleric Rogue Wizard, pt: 1/1}
  Soldier: {type: Creature — Warrior, pt: 1/1}
players:
  Alice: {battlefield: [2 Priest, Jack]}
  Bob: {battlefield: [Soldier, Priest, 2 Jack]}
play:
  - effect: You gain 1 life for each creature in your party. If you have a full party, draw a card.
  - {effect: "If you have a full party, you gain 7 life.", by: Bob}
expect:
  - always: {Alice: {life: 22, hand: 0}, Bob: {life: 27}}
---
name: Colors, symbols, mana values, types and counters are measured
rules: ["105.2", "107.4e", "110.4", "700.12"]
cards:
  Pirate: {type: Artifact Creature — Pirate, cost: "{W}{W/U}{B}", pt: 1/3}
players:
  Alice:
    battlefield: [{card: Pirate, counters: {charge: 2, time: 1}}, 2 Grizzly Bears, Forest]
  Bob: {}
play:
  - {effect: You gain 1 life for each white mana symbol in the mana costs of permanents you control.}
  - expect: [{always: {Alice: {life: 22}}}]
  - {effect: Target outlaw gets +1/+0 until end of turn for each of its colors.}
  - {effect: You gain life equal to the number of different mana values among permanents you control.}
  - expect: [{always: {Alice: {life: 25}, Pirate: {power: 4}}}]
  - {effect: "You gain 1 life for each kind of counter among permanents you control. Each opponent
      loses life equal to the number of permanent types among permanents you control."}
  - {effect: Destroy each creature with power greater than its toughness.}
expect:
  - always: {Alice: {life: 27, battlefield: 3}, Bob: {life: 17}, Pirate: {zone: graveyard}}
---
name: One or more targets are not none
rules: ["601.2c"]
cards:
  Prod: {type: Instant, cost: "{0}", text: Tap one or more target creatures.}
players: {Alice: {hand: [Prod]}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
play: [{cast: Prod}]
expect:
  - outcomes: 3
  - never: {Grizzly Bears: {tapped: false}, Hill Giant: {tapped: false}}
---
name: A permanent's own spell is not another spell
rules: ["400.7", "614.12"]
cards:
  Ox:
    type: Creature — Ox
    cost: "{R}"
    pt: 1/1
    text: This creature enters with a +1/+1 counter on it if you've cast another red spell this turn.
  Zap: {type: Instant, cost: "{R}", text: You gain 1 life for each other spell you've cast this turn.}
players: {Alice: {hand: [{card: Ox, id: first}, {card: Ox, id: second}, Zap]}, Bob: {}}
play:
  - {cast: first, free: true}
  - resolve: all
  - {cast: second, free: true}
  - resolve: all
  - {cast: Zap, free: true}
expect:
  - always: {first: {power: 1}, second: {power: 2}, Alice: {life: 22}}
---
name: Only a card that came from the battlefield was put there from the battlefield
rules: ["608.2i"]
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Hill Giant], graveyard: [Craw Wurm]}
  Bob: {battlefield: [Savannah Lions]}
play:
  - effect: Destroy all creatures. Discard a card.
  - effect: You gain 1 life for each creature that died under your control this turn.
  - effect: Return to your hand all creature cards in your graveyard that were put there from the
      battlefield this turn.
expect:
  - always: {Alice: {life: 21, hand: 1, graveyard: 2}, Grizzly Bears: {zone: hand}}
---
name: An opponent who has left the game still lost life, and each opponent is compared alone
rules: ["800.4i"]
players:
  Alice: {battlefield: [Forest]}
  Bob: {life: 1}
  Carol: {battlefield: [3 Forest]}
  Dave: {battlefield: [2 Forest]}
play:
  - effect: Each opponent who has 1 or less life loses 1 life.
  - effect: Each opponent who controls at least two more lands than you loses 5 life.
  - effect: You gain 1 life for each opponent who lost life this turn.
  - effect: If you have more life than each other player, draw a card.
  - effect: If you control fewer lands than each opponent, you gain 10 life.
expect:
  - always: {Alice: {life: 32, hand: 1}, Bob: {status: lost}, Carol: {life: 15}, Dave: {life: 20}}
---
name: Casts of a commander are counted
rules: ["903.8"]
players: {Alice: {commanders: ["Isamaru, Hound of Konda"], command: ["Isamaru, Hound of Konda"]}, Bob: {}}
play:
  - {cast: "Isamaru, Hound of Konda", free: true}
  - resolve: all
  - effect: You gain 3 life for each time you've cast your commander from the command zone this game.
expect:
  - always: {Alice: {life: 23}}
---
name: That spell or ability is the one on the stack, and not its source
rules: ["113.7a", "603.2"]
cards:
  Glass:
    type: Creature — Spirit
    pt: 1/1
    text: Whenever this creature becomes the target of a spell or ability an opponent controls,
      counter that spell or ability unless its controller pays {2}.
players:
  Alice: {battlefield: [Prodigal Pyromancer, 2 Forest]}
  Bob: {battlefield: [Glass]}
play: [{activate: Prodigal Pyromancer, targets: [Glass]}]
expect:
  - outcomes: 2
  - can_force: {player: Alice, that: {Glass: {zone: graveyard}}}
  - possible: {Glass: {zone: battlefield}}
---
name: The controller names an opponent, who then chooses the target
rules: ["601.6"]
cards:
  Sermon:
    type: Sorcery
    cost: "{0}"
    text: Destroy target creature of an opponent's choice they control.
players:
  Alice: {hand: [Sermon], battlefield: [Savannah Lions]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
  Carol: {battlefield: [Craw Wurm]}
play: [{cast: Sermon}]
expect:
  - outcomes: 3
  - can_force: {player: Alice, that: {Craw Wurm: {zone: graveyard}}}
  - cannot_force: {player: Alice, that: {Hill Giant: {zone: graveyard}}}
  - can_force: {player: Bob, that: {Hill Giant: {zone: battlefield}}}
---
name: What was controlled as a spell was cast need not be there as it resolves
rules: ["601.2i"]
cards:
  Gift:
    type: Sorcery
    cost: "{0}"
    text: If you controlled a Bear as you cast this spell, you gain 4 life.
players: {Alice: {hand: [2 Gift], battlefield: [Grizzly Bears]}, Bob: {}}
play: [{cast: Gift}, {effect: Destroy all creatures.}, {resolve: all}, {cast: Gift}]
expect:
  - always: {Alice: {life: 24}}
---
name: A sentence about a target chosen beforehand does not fall under the condition before it
rules: ["608.2c"]
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
play:
  - effect: Choose target creature you control and target creature an opponent controls. If you
      control a Swamp, put a +1/+1 counter on the creature you control. The creature you control
      gets +1/+0 until end of turn for each creature in your party. Then those creatures fight each other.
expect:
  - always: {Grizzly Bears: {zone: graveyard}, Hill Giant: {power: 3}}
