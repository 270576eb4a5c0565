name: '"This way" is what really happened, and a permanent is judged as it last was'
rules: ["608.2c", "120.10"]
players:
  Alice: {battlefield: [Darksteel Myr]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
play:
  - effect: >-
      This spell deals 5 damage to target creature. You gain life equal to the excess damage dealt
      this way.
    targets: [Grizzly Bears]
  - effect: >-
      Destroy all creatures. For each creature destroyed this way, its controller creates a 3/3
      green Ape creature token.
expect:
  - always: {Alice: {life: 23, battlefield: 1}, Bob: {battlefield: {Ape: 1}}}
---
name: '"That many" is the size of the action before, for each player their own'
rules: ["608.2c"]
players:
  Alice: {hand: 2, life: 17}
  Bob: {hand: 3, library: 0}
play:
  - effect: Each player shuffles the cards from their hand into their library, then draws that many cards.
  - effect: If you have fewer than five cards in hand, draw cards equal to the difference.
  - effect: Each opponent loses 2 life and you gain that much life.
expect:
  - always: {Alice: {hand: 5, life: 19}, Bob: {hand: 3, library: 0, status: playing}}
---
name: Any opponent may accept, and the consequence follows once
rules: ["101.4", "118.12a"]
players:
  Alice: {counters: {energy: 2}}
  Bob: {battlefield: [Ornithopter]}
  Carol: {battlefield: [Memnite]}
play:
  - effect: Any opponent may sacrifice a creature of their choice. If a player does, you gain 10 life.
  - effect: You may pay any amount of {E}. You gain that much life.
expect:
  - values: {Alice: {life: [20, 21, 22, 30, 31, 32]}}
  - possible: {Bob: {graveyard: 1}, Carol: {graveyard: 1}}
---
name: Counters of any kinds are chosen, then removed or moved
rules: ["122.5"]
players:
  Alice:
    battlefield:
      - {card: Sol Ring, counters: {charge: 2, oil: 1}}
      - {card: Ornithopter, counters: {+1/+1: 3}}
      - Memnite
play:
  - {effect: Remove two counters from target artifact., targets: [Sol Ring]}
  - effect: Move any number of counters from target creature onto a second target creature.
    targets: [Ornithopter, Memnite]
expect:
  - outcomes: 8
  - values: {Memnite: {power: [1, 2, 3, 4]}}
  - never: {Sol Ring: {counters: {charge: 1, oil: 1}}}
---
name: Targets must fit together
rules: ["601.2c"]
cards:
  Purge: {cost: "{0}", type: Instant, text: Exile up to two target cards from a single graveyard.}
  Duel: {cost: "{0}", type: Instant, text: Tap two target creatures controlled by the same player.}
players:
  Alice: {hand: [Purge, Duel], graveyard: [Forest]}
  Bob: {graveyard: [Island, Swamp], battlefield: [Ornithopter, Memnite]}
play:
  - expect:
      - always: {can: {cast: Purge, targets: [Island, Swamp]}, cannot: {cast: Purge, targets: [Forest, Swamp]}}
  - cast: Duel
  - {effect: Gain control of target creature., targets: [Memnite]}
expect:
  - cannot_decide: rule_not_encoded
---
name: A count in a target's description is made again on resolution
rules: ["608.2b"]
cards:
  Verdict:
    cost: "{0}"
    type: Instant
    text: Destroy target creature with mana value X or less, where X is the number of Plains you control.
players:
  Alice: {hand: [2 Verdict], battlefield: [2 Plains]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
play:
  - expect: [{always: {cannot: {cast: Verdict, targets: [Hill Giant]}}}]
  - {cast: Verdict, targets: [Grizzly Bears]}
  - {cast: Verdict, targets: [Llanowar Elves]}
  - effect: Sacrifice a land.
expect:
  - always: {Grizzly Bears: {zone: battlefield}, Llanowar Elves: {zone: graveyard}}
---
name: A repeated mode has targets of its own, and pawprints add up
rules: ["700.2d", "700.2i"]
cards:
  Meeting:
    cost: "{0}"
    type: Instant
    text: |
      Choose three. You may choose the same mode more than once.
      • Target player loses 1 life.
      • Draw a card.
  Season:
    cost: "{0}"
    type: Instant
    text: |
      Choose up to three {P} worth of modes. You may choose the same mode more than once.
      {P} — You gain 10 life.
      {P}{P} — You gain 100 life.
players:
  Alice: {hand: [Meeting, Season]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Meeting, modes: [1, 2]}}}]
  - {cast: Meeting, modes: [1, 1, 2], targets: [Alice, Bob]}
  - cast: Season
expect:
  - always: {Bob: {life: 19}, Alice: {hand: 1}}
  - values: {Alice: {life: [19, 29, 39, 49, 119, 129]}}
---
name: Effects end as your next step begins, and a ban on untapping covers later arrivals
rules: ["500.4", "502.3", "611.2c", "701.35a"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Sol Ring, tapped: true}, Llanowar Elves], hand: [Island]}
play:
  - {effect: Target creature gets +1/+1 until your next end step., targets: [Grizzly Bears]}
  - {effect: Lands target player controls don't untap during their next untap step., targets: [Bob]}
  - {effect: Detain target creature., targets: [Llanowar Elves]}
  - {effect: Put a land card from your hand onto the battlefield tapped., by: Bob}
  - advance: end
  - expect: [{always: {Grizzly Bears: {power: 2}}}]
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {Island: {tapped: true}, Sol Ring: {tapped: false}, cannot: {tap: Llanowar Elves}}
---
name: One search finds a card of each kind, and the sideboard is outside the game
rules: ["701.23a", "701.48a", "400.11a"]
cards:
  Class: {cost: "{0}", type: Sorcery - Lesson, text: Draw a card.}
players:
  Alice: {library: [2 Forest, Plains], sideboard: [Class, Sol Ring]}
play:
  - effect: Learn.
  - effect: Search your library for a Forest card and a Plains card, put them onto the battlefield, then shuffle.
expect:
  - values: {Class: {zone: [hand, sideboard]}}
  - values: {Alice: {battlefield: [0, 1, 2]}}
  - never: {any: [{Alice: {battlefield: {Forest: 2}}}, {Sol Ring: {zone: hand}}]}
---
name: A sought card keeps a perpetual bonus as it enters, and a conjured duplicate is a card
players:
  Alice: {library: [Forest, Grizzly Bears], battlefield: [Ornithopter]}
play:
  - effect: Seek a creature card. It perpetually gets +1/+1.
  - effect: Put a creature card from your hand onto the battlefield.
  - {effect: Conjure two duplicates of target creature into your hand., targets: [Ornithopter]}
  - expect: [{always: {Grizzly Bears: {zone: battlefield, power: 3}, Alice: {hand: {Ornithopter: 2}}}}]
  - {effect: Conjure a duplicate of target creature into your hand., targets: [Grizzly Bears]}
  - effect: Put all creature cards from your hand onto the battlefield.
expect:
  - always: {Alice: {controls: {creature with power 3: 2}}}
---
name: All trade in their permanents at once, and an Aura waits for the creatures
rules: ["608.2e", "303.4f"]
players:
  Alice: {hand: [Warp World], battlefield: [Memnite, {token: Treasure}], library: [Holy Strength]}
  Bob: {battlefield: [Island], library: [Lightning Bolt]}
play:
  - {cast: Warp World, free: true}
expect:
  - always: {Memnite: {zone: battlefield, controller: Alice, power: 2}}
  - values: {Island: {zone: [battlefield, library]}}
---
name: A process stops at a name that has come up, and a search takes in the graveyard
rules: ["608.2c", "701.23b"]
players:
  Alice: {hand: [Tainted Pact], library: [Forest, Island, Forest, Swamp], graveyard: [Plains]}
play:
  - {cast: Tainted Pact, free: true}
  - resolve: all
  - expect: [{values: {Alice: {exile: [0, 1, 3]}}}]
  - assume: {Alice: {exile: 3}}
  - effect: >-
      Search your library and graveyard for two cards and exile the rest. Put the chosen cards on top
      of your library in any order.
expect:
  - always: {Alice: {library: 2, graveyard: 0, exile: 4}}
---
name: One is kept of each type, an object may serve twice, and each player picks a word
rules: ["101.4"]
players:
  Alice: {}
  Bob: {battlefield: [Ornithopter, Grizzly Bears, Island]}
play:
  - effect: Each opponent chooses a permanent they control of each permanent type and sacrifices the rest.
  - effect: For each player, choose friend or foe. Each friend gains 1 life. Each foe loses 1 life.
  - effect: Choose 1 or 2 at random. You draw that many cards.
expect:
  - always: {Island: {zone: battlefield}, Ornithopter: {zone: battlefield}}
  - values: {Bob: {battlefield: [2, 3], life: [19, 21]}}
  - values: {Alice: {hand: [1, 2]}}
---
name: A card is conjured by name
players:
  Alice: {}
play:
  - effect: Conjure a card named Soul Warden onto the battlefield. Conjure a card named Memnite onto the battlefield.
expect:
  - always: {Alice: {life: 21, battlefield: {Memnite: 1}}}
---
name: Nobody decides a target or a mode that is chosen at random
rules: ["115.9c"]
cards:
  Luck: {cost: "{0}", type: Instant, text: Target player chosen at random gains 1 life.}
  Whim:
    cost: "{0}"
    type: Instant
    text: |
      Choose one at random —
      • Create a Food token.
      • Create a Clue token.
  Rite:
    type: Enchantment
    text: Whenever a player casts a spell that targets only a single player, draw a card.
players:
  Alice: {hand: [Whim, Luck]}
  Bob: {battlefield: [Rite]}
play:
  - cast: Whim
  - cast: Luck
expect:
  - possible: {Alice: {life: 21}}
  - cannot_force: {player: Alice, that: {Alice: {life: 21}}}
  - cannot_force: {player: Alice, that: {Alice: {battlefield: {Food Token: 1}}}}
  - always: {Bob: {hand: 1}}
