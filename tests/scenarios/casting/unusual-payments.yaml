name: An open X allows for what a spell takes off its own cost
rules: ["601.2f"]
players: {Alice: {pool: UU, hand: [Even the Score]}, Bob: {this_turn: {cards_drawn: 4}}}
play: [{cast: Even the Score}]
expect: [{values: {Alice: {hand: [0, 1, 2]}}}]
---
name: An open X allows for an effect that makes abilities cheaper
rules: ["602.2b"]
cards:
  Cup: {type: Creature - Golem, pt: 1/1, text: "{X}, {T}: You gain X life."}
  School: {type: Artifact, text: "Activated abilities of creatures you control cost {1} less to activate."}
players: {Alice: {pool: C, battlefield: [Cup, School]}}
play: [{activate: Cup}]
expect: [{values: {Alice: {life: [20, 21, 22]}}}]
---
name: An open X allows for a power-up's discount
cards:
  Hero: {cost: "{1}", type: Creature - Hero, pt: 1/1, text: "Power-up — {X}: You gain X life."}
players: {Alice: {pool: C, battlefield: [{card: Hero, summoning_sick: true}]}}
play: [{activate: Hero}]
expect: [{values: {Alice: {life: [20, 21, 22]}}}]
---
name: An open X has no known limit with assist, or with a discount for each target
players:
  Alice: {pool: B, hand: [Gang Up], battlefield: [Memnite]}
  Bob: {pool: R, hand: [Volcanic Geyser], battlefield: [Battlefield Thaumaturge]}
expect:
  - cannot_decide: {because: unbounded_choice, that: {can: {cast: Gang Up}}}
  - cannot_decide: {because: unbounded_choice, that: {can: {cast: Volcanic Geyser}}}
---
name: Costs that are not encoded are not guessed
rules: ["702.132a", "118.7e", "611.2f"]
cards:
  Fox: {cost: "{W/U}", type: Creature - Fox, pt: 1/1}
  Gift: {cost: "{1}", type: Instant, text: "Assist\nIf {R} was spent to cast this spell, you gain 1 life."}
earlier: [{effect: The next creature spell you cast this turn can't be countered.}]
players:
  Alice: {hand: [Nyxborn Rollicker, Gift], battlefield: [Memnite]}
  Bob: {pool: R, hand: [Patron of the Kitsune], battlefield: [Fox]}
expect:
  - cannot_decide: {because: rule_not_encoded, that: {can: {cast: Nyxborn Rollicker, free: true}}}
  - cannot_decide: {because: rule_not_encoded, that: {can: {cast: Gift}}}
  - cannot_decide: {because: rule_not_encoded, that: {can: {cast: Patron of the Kitsune, cost: offering}}}
---
name: Only X needs black mana, unless mana may be spent as any color
rules: ["609.4b"]
cards: {Prism: {type: Artifact, text: You may spend mana as though it were mana of any color.}}
players:
  Alice: {pool: BBGG, hand: [Consume Spirit]}
  Bob: {pool: G, battlefield: [Prism, Crypt Rats]}
expect:
  - always: {can: {cast: Consume Spirit, x: 1, targets: [Bob]}}
  - always: {cannot: {cast: Consume Spirit, x: 2, targets: [Bob]}}
  - always: {can: {activate: Crypt Rats, x: 1}}
---
name: A source that taps for the cost cannot be tapped for mana, and one that is sacrificed fills the graveyard
rules: ["601.2g", "107.5"]
cards:
  Monk: {type: Creature - Monk, pt: 1/1, text: "{1}, {T}: You gain 1 life."}
  Urn: {type: Artifact, text: "{1}, Exile a card from your graveyard: You gain 1 life."}
  Moon Pool: {type: Land, text: "{T}, Howl at the moon: Add {G}."}
players:
  Alice: {battlefield: [Monk, Springleaf Drum]}
  Bob: {battlefield: [Urn, Lotus Petal]}
  Carol: {battlefield: [Moon Pool, Llanowar Elves, Gaea's Cradle], hand: [Force of Vigor]}
expect:
  - always: [{cannot: {activate: Monk}}, {can: {activate: Urn}}]
  - cannot_decide: {because: unsupported, that: {can: {cast: Force of Vigor, cost: normal}}}
---
name: A permanent is tapped before it is sacrificed to its own ability, and a ward's parts have an order too
rules: ["601.2h", "118.3"]
without: [cost-order]
cards:
  Cup: {type: Artifact, text: "{T}, Sacrifice an artifact: Tap target creature."}
  Guard: {type: Creature - Wall, pt: 0/1, text: "Ward—Discard a card, Pay 2 life."}
players: {Alice: {battlefield: [Cup], hand: 1}, Bob: {battlefield: [Guard]}}
play: [{activate: Cup}]
expect:
  - always: {any: [{Guard: {tapped: true}, Alice: {life: 18, hand: 0}}, {Guard: {tapped: false}, Alice: {life: 20, hand: 1}}]}
  - outcomes: 2
---
name: Whoever pays a waterbend cost taps their own permanents
rules: ["701.67a"]
cards: {Guard: {type: Creature - Wall, pt: 0/1, text: "Ward—Waterbend {1}."}}
players: {Alice: {battlefield: [Icy Manipulator, Memnite]}, Bob: {battlefield: [Guard, Ornithopter]}}
play: [{activate: Icy Manipulator, free: true, targets: [Guard]}]
expect:
  - possible: {Guard: {tapped: true}, Memnite: {tapped: true}}
  - never: {any: [{Ornithopter: {tapped: true}}, {Guard: {tapped: true}, Memnite: {tapped: false}}]}
---
name: A commander that is cast converted counts as cast
rules: ["702.162a", "903.8"]
players:
  Alice: {pool: BBBBBBB, commanders: ["Starscream, Power Hungry"], command: ["Starscream, Power Hungry"]}
play:
  - {cast: "Starscream, Power Hungry", cost: more than meets the eye}
  - resolve: all
  - effect: Exile target permanent.
  - assume: {"Starscream, Power Hungry": {zone: command}}
expect: [{always: {Alice: {pool: BBBB}, cannot: {cast: "Starscream, Power Hungry"}}}]
---
name: Of two permissions to play a land the player picks one, and the other is left for a face-down spell
rules: ["305.1", "702.37c"]
free: true
cards:
  Paragon: {type: Enchantment, text: "Once during each of your turns, you may play a land or cast a creature spell from your graveyard."}
players: {Alice: {battlefield: [Paragon, Crucible of Worlds], graveyard: [Forest, Willbender]}}
play: [{land: Forest}]
expect:
  - possible: {can: {cast: Willbender, cost: morph}}
  - possible: {cannot: {cast: Willbender}}
---
name: Hexproof of every kind may be ignored, but not what forbids only spells
rules: ["702.11c", "702.11d"]
free: true
cards:
  Thicket: {type: Creature - Plant, pt: 0/4, text: This creature can't be the target of spells.}
earlier: [{effect: Players gain hexproof until end of turn.}]
players:
  Alice: {battlefield: ["Kaya, Bane of the Dead"], hand: [Disfigure, Shock]}
  Bob: {battlefield: [Leyline of Sanctity, Knight of Grace]}
  Carol: {battlefield: [Thicket], hand: [Dark Banishing, Lightning Bolt]}
play:
  - expect:
      - always: [{can: {cast: Disfigure, targets: [Knight of Grace]}}, {can: {cast: Shock, targets: [Bob]}}]
      - always: [{can: {cast: Shock, targets: [Carol]}}, {cannot: {cast: Lightning Bolt, targets: [Bob]}}]
      - always: {cannot: {cast: Dark Banishing, targets: [Knight of Grace]}}
  - effect: Tap target creature.
expect: [{always: {Thicket: {tapped: false}, Knight of Grace: {tapped: true}}}]
---
name: A spell is not copied onto what spells cannot target
rules: ["707.10d"]
cards:
  Thicket: {type: Creature - Plant, pt: 0/4, text: This creature can't be the target of spells.}
players: {Alice: {battlefield: [Memnite, Ornithopter, Thicket], hand: [Radiate]}}
stack: [{card: Giant Growth, targets: [Memnite]}]
play: [{cast: Radiate, free: true}]
expect: [{always: {Thicket: {power: 0}, Ornithopter: {power: 3}, Memnite: {power: 4}}}]
---
name: A name means the card that is best placed for the step
free: true
players:
  Alice: {battlefield: [Llanowar Elves, Mogg Fanatic], hand: [Llanowar Elves, Mogg Fanatic, Shock], graveyard: [Think Twice], library: [Think Twice]}
  Bob: {hand: [Shock]}
play:
  - tap: Llanowar Elves
  - {activate: Mogg Fanatic, targets: [Bob]}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {cast: Think Twice, cost: flashback}
  - resolve: all
  - cast: Llanowar Elves
expect: [{always: {Alice: {life: 18, battlefield: 2, exile: 1, hand: {Shock: 1, Mogg Fanatic: 1}}, Bob: {life: 19, hand: 0}}}]
---
name: Who expends what another player pays is not guessed
cards:
  Gift: {cost: "{1}", type: Instant, text: "Assist\nYou gain 1 life."}
  Tally: {type: Enchantment, text: "Whenever you expend 4, you gain 1 life."}
players: {Alice: {hand: [Gift], battlefield: [Tally]}, Bob: {pool: R}}
expect: [{cannot_decide: {because: rule_not_encoded, that: {can: {cast: Gift}}}}]
---
name: Nor is the loyalty of a compleated spell with a Phyrexian symbol that is not its own
cards:
  Sage: {cost: "{B/P}", type: Planeswalker, loyalty: 5, text: "Compleated\nKicker {G/P}"}
players: {Alice: {hand: [Sage]}}
expect: [{cannot_decide: {because: rule_not_encoded, that: {can: {cast: Sage, kicked: true}}}}]
---
name: An open X allows for an ability's own discount, and has no limit with endless mana
cards:
  Cup: {type: Artifact, text: "{X}{1}, {T}: You gain X life. This ability costs {1} less to activate during your turn."}
  Font: {type: Artifact, text: "{X}: You gain X life."}
  Spring: {type: Artifact, text: "{0}: Add {C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}."}
players: {Alice: {pool: C, battlefield: [Cup]}, Bob: {battlefield: [Font, Spring]}}
play: [{activate: Cup}]
expect:
  - values: {Alice: {life: [20, 21]}}
  - cannot_decide: {because: unbounded_choice, that: {can: {activate: Font}}}
---
name: A tapped name means the card that has since become a permanent
players: {Alice: {battlefield: [Forest], hand: [Forest], graveyard: [Forest]}}
play: [{tap: Forest}, {land: Forest}, {tap: Forest}]
expect: [{always: {Alice: {pool: GG, graveyard: 1}}}]
