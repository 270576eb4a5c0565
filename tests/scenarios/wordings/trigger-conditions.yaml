name: A crime is one for each spell, and mana is expended once past each number
rules: ["700.13", "700.14", "107.3e"]
cards:
  Ledger:
    type: Enchantment
    text: |
      Whenever you commit a crime, you gain 1 life.
      Whenever you expend 4, you gain 10 life.
      Whenever you cast a spell with {X} in its mana cost, draw X cards.
  Jab: {cost: "{X}", type: Instant, text: Tap up to two target artifacts.}
  Shove: {cost: "{3}", type: Instant, text: Target player mills a card.}
players:
  Alice: {battlefield: [Ledger, Memnite], hand: [Jab, 2 Shove], pool: CCCCCCCC}
  Bob: {battlefield: [Ornithopter, Sol Ring]}
play:
  - {cast: Shove, targets: [Alice]}
  - {cast: Jab, x: 2, targets: [Ornithopter, Sol Ring]}
  - resolve: all
  - {cast: Shove, targets: [Bob]}
expect:
  - always: {Alice: {life: 32, hand: 2}}
---
name: Single counters, milled cards, attachments and lands from exile are seen
rules: ["603.2c", "701.17a", "701.3a"]
cards:
  Ledger:
    type: Creature
    pt: 1/1
    text: |
      Whenever a +1/+1 counter is put on this creature, you gain 1 life.
      Whenever you put a +1/+1 counter on a creature, each opponent loses 1 life.
      Whenever a +1/+1 counter is removed from this creature, each opponent loses 5 life.
      Whenever a player mills a nonland card, you gain 10 life.
      Whenever an Aura becomes attached to this creature, you gain 100 life.
      Whenever you play a card from exile, you gain 1000 life.
players:
  Alice: {battlefield: [Ledger], hand: [Holy Strength], library: [Forest, Sol Ring, Island]}
  Bob: {}
play:
  - effect: Put two +1/+1 counters on each creature. Remove two +1/+1 counters from each creature.
  - resolve: all
  - effect: Mill two cards.
  - effect: Exile the top card of your library. You may play it this turn.
  - resolve: all
  - land: Island
  - resolve: all
  - {cast: Holy Strength, free: true}
expect:
  - always: {Alice: {life: 1132}, Bob: {life: 8}}
---
name: An ability is copied as it is activated, and a cycling trigger has the X of the cost
rules: ["107.3e", "707.10"]
cards:
  Rings: {type: Artifact, text: "Whenever you activate an ability, if it isn't a mana ability, copy that ability."}
  Storm: {cost: "{9}", type: Enchantment, text: "Cycling {X}\nWhen you cycle this card, you gain X life."}
players:
  Alice: {battlefield: [Rings, Sol Ring], hand: [Storm]}
play:
  - {activate: Storm, x: 2}
expect:
  - always: {Alice: {life: 22, hand: 2}}
---
name: An attack triggers once for each player attacked
rules: ["508.3e"]
cards:
  Herald:
    type: Enchantment
    text: |
      Whenever a player attacks one of your opponents, you gain 1 life.
      Whenever three or more creatures attack, you gain 10 life.
players:
  Alice: {battlefield: [Herald, Memnite, Ornithopter, Grizzly Bears]}
  Bob: {}
  Carol: {}
play:
  - attack: {Memnite: Bob, Ornithopter: Bob, Grizzly Bears: Carol}
expect:
  - always: {Alice: {life: 32}}
---
name: A discard has a cause, a targeting ability can be countered, and attacks on you are counted
rules: ["701.9a", "508.3d"]
cards:
  Sage:
    type: Creature
    pt: 0/9
    text: |
      Whenever a spell or ability an opponent controls causes you to discard a card, you gain 1 life.
      Whenever this creature becomes the target of a spell or ability, counter that spell or ability.
      Whenever an opponent attacks with creatures, if two or more of those creatures are attacking you and/or planeswalkers you control, you gain 10 life.
players:
  Alice: {battlefield: [Prodigal Sorcerer, Memnite, Ornithopter]}
  Bob: {battlefield: [Sage, Jace Beleren], hand: 2}
play:
  - effect: Each opponent discards a card.
  - {effect: Discard a card., by: Bob}
  - {activate: Prodigal Sorcerer, targets: [Sage]}
  - attack: {Memnite: Bob, Ornithopter: Jace Beleren}
expect:
  - always: {Bob: {life: 31}, Sage: {damage: 0}}
