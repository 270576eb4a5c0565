name: Prowl goes by the creature types that the source had as it dealt the damage
rules: ["702.76a"]
cards:
  Cub: {cost: "{9}", type: Creature - Bear, pt: 1/1, text: "Prowl {0}"}
  Tadpole: {cost: "{9}", type: Creature - Frog, pt: 1/1, text: "Prowl {0}"}
players:
  Alice: {hand: [Cub, Tadpole], battlefield: [Grizzly Bears]}
  Bob: {}
play:
  - attack: {Grizzly Bears: Bob}
  - advance: main2
  - {effect: Target creature becomes a Frog until end of turn., targets: [Grizzly Bears]}
expect:
  - always: [{Grizzly Bears: {is: [Frog]}}, {can: {cast: Cub}}, {cannot: {cast: Tadpole}}]
---
name: A source with every creature type allows any prowl
rules: ["702.76a"]
cards:
  Thief: {cost: "{9}", type: Creature - Rogue, pt: 1/1, text: "Prowl {0}"}
  Mimic: {type: Creature, pt: 1/1, text: Changeling}
players:
  Alice: {hand: [Thief], battlefield: [Mimic]}
  Bob: {}
play:
  - attack: {Mimic: Bob}
  - advance: main2
expect:
  - always: {can: {cast: Thief}}
---
name: The rest are put away though no card is taken
players:
  Alice: {library: [Grizzly Bears, Forest]}
  Bob: {}
play:
  - effect: >-
      Look at the top two cards of your library. You may put a creature card from among them into
      your hand and the rest into your graveyard.
expect:
  - always: {Forest: {zone: graveyard}}
  - never: {Grizzly Bears: {zone: library}}
---
name: A creature that cannot be equipped is not chosen to be
rules: ["608.2d"]
cards:
  Warded: {type: Creature, pt: 1/1, text: Protection from artifacts}
players:
  Alice: {library: [Bonesplitter], battlefield: [Grizzly Bears, Warded]}
  Bob: {}
play:
  - effect: >-
      Search your library for an Equipment card, put it onto the battlefield, attach it to a
      creature you control, then shuffle.
expect:
  - possible: {Bonesplitter: {attached_to: Grizzly Bears}}
  - never: {Bonesplitter: {zone: battlefield}, Grizzly Bears: {power: 2}}
---
name: Evasion that depends on the defender's board
rules: ["509.1b"]
players:
  Alice: {battlefield: [Bouncing Beebles]}
  Bob: {battlefield: [Memnite, Grizzly Bears]}
play:
  - attack: {Bouncing Beebles: Bob}
expect:
  - always: {cannot: {block: {Grizzly Bears: Bouncing Beebles}}}
---
name: A permission may say how the spell enters
players:
  Alice: {graveyard: [Hundred-Battle Veteran], battlefield: [4 Swamp]}
play:
  - cast: Hundred-Battle Veteran
expect:
  - always: {Hundred-Battle Veteran: {zone: battlefield, counters: {finality: 1}}}
---
name: Excess noncombat damage is seen, and any ability may cost more
rules: ["120.4a"]
cards:
  Toll: {type: Enchantment, text: "Activated abilities cost {1} more to activate."}
players:
  Alice: {battlefield: [Magmatic Galleon, Toll, Prodigal Pyromancer], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - expect: [{always: {cannot: {activate: Prodigal Pyromancer, targets: [Bob]}}}]
  - {cast: Lightning Bolt, free: true, targets: [Grizzly Bears]}
expect:
  - always: {Alice: {battlefield: {Treasure: 1}}}
