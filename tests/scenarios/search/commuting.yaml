name: Additive triggers of every kind have one outcome
rules: ["603.3b"]
players:
  Alice:
    battlefield: [Soul Warden, Corpse Knight, Impact Tremors, Good-Fortune Unicorn,
      Primal Forcemage, Glorious Anthem, Blood Artist]
  Bob: {life: 3}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - outcomes: 1
  - always: {Alice: {life: 21}, Bob: {life: 1}}
---
name: Triggers do not commute when the life lost before a gain could be lethal
rules: ["603.3b", "704.5a"]
cards:
  Tithe:
    type: Enchantment
    text: Whenever a creature enters, target player loses 1 life and you lose 1 life.
  Spring: {type: Enchantment, text: "Whenever a creature enters, you gain 3 life."}
players: {Alice: {life: 4, battlefield: [2 Tithe, Spring]}, Bob: {}}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - values: {Alice: {status: [playing, lost]}}
  - possible: {Alice: {life: 3}}
---
name: Triggers do not commute when an amount reads what another changes
rules: ["603.3b", "608.2h"]
players: {Alice: {battlefield: [Angelic Chorus, 2 Good-Fortune Unicorn]}, Bob: {}}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - values: {Alice: {life: [21, 22, 23]}}
---
name: Triggers do not commute when a continuous effect reads life
rules: ["603.3b", "704.5f"]
cards:
  Tithe: {type: Enchantment, text: "Whenever a creature enters, you lose 2 life."}
  Wisp:
    type: Creature
    pt: 0/0
    text: As long as you have 20 or more life, this creature gets +1/+1.
players: {Alice: {battlefield: [Wisp, Tithe, 2 Ajani's Welcome]}, Bob: {}}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - values: {Wisp: {zone: [battlefield, graveyard]}}
---
name: Triggers do not commute when another ability watches what they do
rules: ["603.3b", "603.4"]
cards:
  Tithe: {type: Enchantment, text: "Whenever a creature enters, you lose 2 life."}
  Omen:
    type: Enchantment
    text: Whenever you lose life, if you have 18 or less life, draw a card.
players: {Alice: {battlefield: [Omen, Tithe, 2 Ajani's Welcome]}, Bob: {}}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - values: {Alice: {hand: [0, 1]}}
---
name: Triggers do not commute when one damages a creature that another makes larger
rules: ["603.3b", "704.5g"]
cards:
  Spark:
    type: Enchantment
    text: Whenever a creature enters, this enchantment deals 1 damage to that creature.
players: {Alice: {battlefield: [Spark, 2 Good-Fortune Unicorn]}, Bob: {}}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - values: {Alice: {battlefield: [3, 4]}}
---
name: Abilities that watch other events leave additive triggers with one outcome
rules: ["603.3b"]
cards:
  Lookout:
    type: Creature
    pt: 1/1
    text: |
      Whenever this creature attacks or blocks, you gain 1 life.
      Whenever a creature you control attacks alone, you gain 1 life.
      Whenever one or more creatures die, you gain 1 life. This ability triggers only once each turn.
      Whenever this creature deals combat damage, you gain 1 life.
      At the beginning of your end step, if a creature died this turn, you gain 1 life.
players:
  Alice: {battlefield: [Lookout, Rest in Peace, Rainbow Vale, Corpse Knight, 2 Soul Warden]}
  Bob: {}
play:
  - {tap: Rainbow Vale, for: G}
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - always: {Alice: {life: 22}, Bob: {life: 19}}
---
name: Triggers do not commute when damage from a source with infect could be lethal
rules: ["120.3b", "704.5c"]
cards:
  Stinger:
    type: Creature
    pt: 1/1
    text: |
      Infect
      Whenever another creature enters, this creature deals 1 damage to each opponent.
players: {Alice: {battlefield: [Stinger, 2 Ajani's Welcome]}, Bob: {counters: {poison: 9}}}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - values: {Alice: {life: [20, 21, 22]}}
---
name: Triggers do not commute when one makes a creature smaller
rules: ["603.3b", "704.5f"]
cards:
  Gloom:
    type: Enchantment
    text: Whenever a creature enters, that creature gets -1/-1 until end of turn.
players: {Alice: {battlefield: [Gloom, 2 Good-Fortune Unicorn]}, Bob: {}}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - values: {Alice: {battlefield: [3, 4]}}
