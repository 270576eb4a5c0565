name: After revealing until several are found, "those cards" and "revealed this way" take in all
players:
  Alice: {library: [Grizzly Bears, Forest, Hill Giant, Shock]}
  Bob: {library: [Island, Craw Wurm, Swamp, Plains]}
play:
  - effect: >-
      Target opponent reveals cards from the top of their library until they reveal two land
      cards, then puts those cards into their graveyard.
  - effect: >-
      Reveal cards from the top of your library until you reveal two creature cards. Put all
      creature cards revealed this way into your graveyard, then put the rest into your hand.
expect:
  - always: {Alice: {graveyard: 2, hand: 1}, Bob: {graveyard: 3}}
---
name: What follows a keyword action is about the card's words, not the rule's
rules: ["701.61a", "701.66a", "603.12"]
cards:
  Gatherer:
    type: Creature - Squirrel
    cost: "{0}"
    pt: 1/1
    text: When this creature enters, you may forage. If you do, put two +1/+1 counters on it.
players:
  Alice: {battlefield: [Forest], hand: [Gatherer], graveyard: [3 Island]}
  Bob: {}
play:
  - {cast: Gatherer, choose: [yes]}
  - resolve: all
  - effect: Earthbend 2. When you do, you gain 1 life.
expect:
  - always: {Gatherer: {power: 3}, Alice: {life: 21}}
---
name: A suspended sorcery calls itself "it", and what a card gains as a spell works on the stack
rules: ["113.6", "702.62b"]
cards:
  Slow Spell:
    type: Sorcery
    cost: "{9}"
    text: |
      Draw a card.
      Suspend 3—{0}
      Whenever you cast a spell, if this card is suspended, remove a time counter from it.
players:
  Alice: {hand: [Shock], exile: [{card: Slow Spell, counters: {time: 3}}]}
  Bob: {}
play:
  - effect: >-
      Choose an instant card in your hand. It perpetually gains "If this spell would deal noncombat
      damage to a permanent or player, it deals that much damage plus 2 instead."
  - {cast: Shock, targets: [Bob], free: true}
expect:
  - always: {Slow Spell: {counters: {time: 2}}, Bob: {life: 16}}
---
name: The copies of several cards are cast in any order
rules: ["707.12"]
cards:
  Doubling: {type: Sorcery, cost: "{0}", text: Double your life total.}
  Healing: {type: Sorcery, cost: "{0}", text: You gain 1 life.}
players:
  Alice: {graveyard: [Doubling, Healing]}
  Bob: {}
play:
  - effect: >-
      Exile all sorcery cards from your graveyard. For each card exiled this way, copy it, and you
      may cast the copy without paying its mana cost.
expect:
  - values: {Alice: {life: [20, 21, 40, 41, 42]}}
---
name: After a sacrifice, "that many" leaves out what could not be sacrificed
cards:
  Fixture: {type: Creature - Wall, pt: 0/4, text: This creature can't be sacrificed.}
players:
  Alice: {battlefield: [Fixture, Grizzly Bears]}
  Bob: {}
play:
  - effect: Sacrifice all creatures you control, then draw that many cards.
expect:
  - always: {Alice: {hand: 1}}
---
name: A permanent that leaves the game with its owner leaves the battlefield without dying
rules: ["603.6c", "800.4a"]
cards:
  Watcher:
    type: Enchantment
    text: Whenever a creature leaves the battlefield without dying, you gain 1 life.
players:
  Alice: {battlefield: [Watcher, Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
play:
  - concede: Bob
  - effect: Destroy all creatures.
expect:
  - always: {Alice: {life: 21}}
