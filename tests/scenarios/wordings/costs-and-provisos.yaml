name: A search of library and graveyard under Opposition Agent exiles what is found in either
rules: ["723.2"]
players:
  Alice: {battlefield: [Opposition Agent]}
  Bob: {graveyard: [Grizzly Bears], library: [Hill Giant]}
play:
  - effect: Search your library and/or graveyard for a creature card and put it into your hand.
    by: Bob
expect:
  - possible: {Grizzly Bears: {zone: exile}}
  - never: {Hill Giant: {zone: hand}}
  # Bob may search the graveyard alone.
  - possible: {Grizzly Bears: {zone: hand}, Hill Giant: {zone: library}}
---
name: An emblem deals damage, and a name in its text may be a subtype
cards:
  Ajani of the Test:
    type: Legendary Planeswalker — Ajani
    loyalty: 3
    text: '0: You get an emblem with "Whenever you gain life, if you control an Ajani planeswalker, this emblem deals 5 damage to each opponent."'
players: {Alice: {battlefield: [Ajani of the Test]}, Bob: {}}
play: [{activate: Ajani of the Test}, {resolve: all}, {effect: You gain 1 life.}]
expect: [{always: {Bob: {life: 15}}}]
---
name: An ability that triggers only once does not trigger on a later turn
cards:
  Shy: {type: Enchantment, text: "At the beginning of each upkeep, you gain 1 life. This ability triggers only once."}
players: {Alice: {battlefield: [Shy], library: 5}, Bob: {library: 5}}
play: [{advance: {player: Bob, step: draw}}, {advance: {player: Alice, step: draw}}]
expect: [{always: {Alice: {life: 21}}}]
---
name: Scrying looks at no more cards than the library has, and a milled card is remembered
cards:
  Seer: {type: Enchantment, text: "Whenever you scry, you gain 1 life for each card looked at while scrying this way."}
  Farmer: {type: Enchantment, text: "{0}: Return all cards in your graveyard that were milled this turn to your hand."}
players: {Alice: {battlefield: [Seer, Farmer], library: [Forest, Forest], graveyard: [Island]}, Bob: {}}
play: [{effect: Scry 3.}, {resolve: all}, {effect: Mill a card.}, {activate: Farmer}]
expect: [{always: {Alice: {life: 22, hand: 1, graveyard: {Island: 1}}}}]
---
name: Unattaching and removing counters of any kinds are costs
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Heartseeker, attached_to: Grizzly Bears}, {card: Sieve, counters: {charge: 1, time: 2}}]
  Bob: {battlefield: [Hill Giant]}
cards:
  Sieve: {type: Artifact, text: "Remove two counters from among artifacts you control: You gain 1 life."}
play: [{activate: Grizzly Bears, targets: [Hill Giant]}, {activate: Sieve}]
expect:
  - outcomes: 2
  - always: {Hill Giant: {zone: graveyard}, Grizzly Bears: {power: 2}, Alice: {life: 21}}
  - never: {can: {activate: Sieve}}
---
name: X is chosen beside other mana, or is defined by the text
rules: ["107.3c", "107.3f"]
cards:
  Doll: {type: Artifact, text: "{X}, {T}: You gain X life. X is the number of cards in your hand."}
players: {Alice: {battlefield: [Doll], hand: [Forest, Forest], pool: RRRRR}, Bob: {}}
play:
  - {activate: Doll}
  - {resolve: all}
  - {effect: "You may pay {X}{R}. If you do, each opponent loses X life."}
expect:
  - always: {Alice: {life: 22}}
  - possible: {Bob: {life: 18}}
  - never: {Bob: {life: 17}}
---
name: The fourth activation in a turn has Dragon Whelp sacrificed
players: {Alice: {battlefield: [{card: Dragon Whelp, id: hot}, {card: Dragon Whelp, id: warm}], pool: RRRRR, library: 2}, Bob: {library: 2}}
play:
  - {activate: hot}
  - {activate: hot}
  - {activate: hot}
  - {activate: hot}
  - {activate: warm}
  - {resolve: all}
  - {advance: {player: Bob, step: upkeep}}
expect: [{always: {hot: {zone: graveyard}, warm: {zone: battlefield}}}]
---
name: A creature cast from a graveyard counts as having come from there
cards:
  Usher: {type: Enchantment, text: "Whenever one or more creatures you control enter, if one or more of them entered from a graveyard or was cast from a graveyard, you gain 1 life."}
players: {Alice: {battlefield: [Usher, Diregraf Ghoul], graveyard: [Gravecrawler, Memnite], hand: [Ornithopter], pool: B}, Bob: {}}
play:
  - {cast: Gravecrawler}
  - {resolve: all}
  - {cast: Ornithopter}
  - {resolve: all}
  - {effect: Return all creature cards from your graveyard to the battlefield.}
expect: [{always: {Alice: {life: 22}}}]
---
name: An Equipment that was exiled for a cost returns when its token dies
rules: ["603.7c"]
players: {Alice: {battlefield: ["Tatsumasa, the Dragon's Fang"], pool: CCCCCC}, Bob: {}}
play: [{activate: "Tatsumasa, the Dragon's Fang", ability: 1}, {resolve: all}, {effect: Destroy all creatures.}]
expect: [{always: {"Tatsumasa, the Dragon's Fang": {zone: battlefield}}}]
---
name: Giving a permanent away is done only if it changes hands, and a Ring-bearer may be another creature
cards:
  Gift: {type: Artifact, text: "{0}: Target opponent gains control of this artifact. If they do, you gain 1 life."}
  Guide: {type: Creature — Bear, pt: 2/2, text: "Whenever the Ring tempts you, if you chose a creature other than this creature as your Ring-bearer, you gain 10 life."}
players: {Alice: {battlefield: [Gift, Guide, Memnite]}, Bob: {}}
play: [{activate: Gift}, {activate: Gift}, {resolve: all}, {effect: The Ring tempts you.}]
expect:
  - outcomes: 2
  - possible: {Alice: {life: 21}}
  - possible: {Alice: {life: 31}}
---
name: A card exiled from a hand until its exiler leaves goes back there
rules: ["610.3"]
players: {Alice: {hand: [Deep-Cavern Bat]}, Bob: {hand: [Memnite]}}
play:
  - {cast: Deep-Cavern Bat, free: true}
  - {resolve: all}
  - {effect: "Each opponent loses 1 life for each card in exile. Destroy all creatures."}
expect:
  - always: {Memnite: {zone: hand}}
  - possible: {Bob: {life: 19}}
---
name: Protection may be from the types of an exiled card
players: {Alice: {hand: [Mirror Golem]}, Bob: {graveyard: [Shock], hand: [Lightning Bolt], pool: R}}
play: [{cast: Mirror Golem, free: true}, {resolve: all}]
expect:
  - possible: {Shock: {zone: exile}}
  - never: {Shock: {zone: exile}, can: {cast: Lightning Bolt, by: Bob, targets: [Mirror Golem]}}
