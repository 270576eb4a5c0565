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
---
name: A condition or an "unless" at the end of a sentence covers only its own clause
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
play:
  - effect: >-
      Target creature you control gets +1/+0 until end of turn if you control a Forest. Then it
      deals damage equal to its power to target creature an opponent controls.
  - effect: You get {E}{E}, then sacrifice a creature unless you pay {E}.
    choose: yes
expect:
  - always: {Hill Giant: {damage: 2}, Alice: {battlefield: 1, counters: {energy: 1}}}
---
name: A group that is picked out again is judged card by card
players:
  Alice: {library: [Grizzly Bears, Grizzly Bears, Ornithopter, Forest]}
  Bob: {}
play:
  - effect: >-
      Look at the top two cards of your library. Choose one of them and put all cards with the same
      name as the chosen card from among them into your hand.
  - effect: >-
      Reveal the top two cards of your library. Choose any number of artifact and/or land cards
      revealed this way. Put all land cards chosen this way onto the battlefield.
expect:
  - always: {Alice: {hand: 2}, Ornithopter: {zone: library}}
  - possible: {Forest: {zone: battlefield}}
---
name: Each investigation is an event, and "that creature" was dealt the damage
rules: ["701.16a"]
cards:
  Larder:
    type: Enchantment
    text: >-
      If one or more tokens would be created under your control, those tokens plus an additional
      Food token are created instead.
players:
  Alice: {battlefield: [Larder, 2 Forest]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - effect: For each land you control, investigate.
  - effect: >-
      This spell deals 0 damage to target creature. If a creature is dealt damage this way, it loses
      indestructible until end of turn. If that creature would die this turn, exile it instead.
  - effect: Destroy all creatures.
expect:
  - always: {Alice: {controls: {Food: 2}}, Grizzly Bears: {zone: graveyard}}
---
name: Each player copies only the creature that they chose
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
play:
  - effect: Each player creates a token that's a copy of a creature they control.
expect:
  - always: {Alice: {controls: {Bear: 2, Giant: 0}}, Bob: {controls: {Bear: 0, Giant: 2}}}
