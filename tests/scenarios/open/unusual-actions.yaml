# Open play offers every legal action, however it comes to be legal.
name: Open play plays the back of a modal card, and no second land
rules: ["305.2", "712.12"]
turn: {player: Alice, step: main2}
players:
  Alice: {battlefield: [{card: Llanowar Elves, summoning_sick: true}], hand: [Spikefield Hazard, Forest]}
  Bob: {}
play: [{open: {until: end, players: [Alice]}}]
expect:
  - values: {Alice: {hand: [1, 2]}}
  - possible: {Spikefield Hazard: {zone: battlefield}}
  - always: {Llanowar Elves: {tapped: false}}
---
name: Open play casts an Adventure, and then its creature from exile
rules: ["715.3d"]
turn: {player: Alice, step: main2}
players: {Alice: {pool: GGGG, hand: [Lovestruck Beast]}, Bob: {}}
play: [{open: {until: end, players: [Alice]}}]
expect:
  - possible: {Lovestruck Beast: {zone: battlefield}, Alice: {battlefield: 2}}
  - values: {Lovestruck Beast: {zone: [hand, exile, battlefield]}}
---
name: Open play uses another player's ability only if any player may
rules: ["602.2"]
turn: {player: Alice, step: main2}
cards:
  Well: {type: Artifact, text: "{T}: You gain 1 life. Any player may activate this ability."}
  Font: {type: Artifact, text: "{T}: You gain 10 life."}
  Cup: {type: Artifact, text: "{T}: You gain 2 life. Activate only during your turn and only once each turn."}
players: {Alice: {battlefield: [Cup]}, Bob: {battlefield: [Well, Font]}}
play: [{open: {until: end, players: [Alice]}}]
expect: [{values: {Alice: {life: [20, 21, 22, 23]}}}]
---
name: Open play foretells a card
rules: ["702.143a"]
turn: {player: Alice, step: main2}
players: {Alice: {pool: CC, hand: [Behold the Multiverse]}, Bob: {}}
play: [{open: {until: end, players: [Alice]}}]
expect: [{values: {Behold the Multiverse: {zone: [hand, exile]}}}]
---
name: Open play casts a prepare spell
rules: ["722.3c"]
turn: {player: Alice, step: main2}
players: {Alice: {pool: B, battlefield: [Have a Bite]}, Bob: {}}
play: [{open: {until: end, players: [Alice]}}]
expect: [{values: {Alice: {life: [20, 21]}}}]
---
name: Open play casts a sorcery in the end step once the next one has flash
rules: ["702.8a"]
turn: {player: Alice, step: end}
cards: {Prayer: {cost: "{0}", type: Sorcery, text: You gain 1 life.}}
earlier: [{card: Quicken}]
players: {Alice: {hand: [2 Prayer]}, Bob: {}}
play: [{open: {until: turn, players: [Alice]}}]
expect: [{values: {Alice: {life: [20, 21]}}}]
---
name: Open play does not guess what a permanent with unread abilities could do
turn: {player: Alice, step: end}
cards:
  Moon Gift: {type: Enchantment, text: "Artifacts you control have \"{T}: You gain 1 life.\" as long as the moon is full."}
players: {Alice: {battlefield: [Moon Gift, Darksteel Relic]}, Bob: {}}
play: [{open: {until: turn, players: [Alice]}}]
expect: [{cannot_decide: unsupported}]
---
name: Nobody gets priority once the turn is ending, and a cost may take a source that could have been tapped
rules: ["724.1f"]
turn: {player: Alice, step: end}
cards:
  Stop: {cost: "{0}", type: Instant, text: "As an additional cost to cast this spell, sacrifice a permanent.\nEnd the turn."}
players: {Alice: {battlefield: [Forest], hand: [Stop]}, Bob: {}}
play: [{open: {until: turn, players: [Alice]}}]
expect: [{values: {Stop: {zone: [hand, exile]}}}]
---
name: A scripted step waits for its player, and a passive one does nothing
rules: ["117.3d"]
cards: {Cup: {type: Artifact, text: "{T}: You gain 1 life."}}
turn: {player: Alice, step: end}
players: {Alice: {battlefield: [Cup]}, Bob: {battlefield: [{card: Cup, id: theirs}]}, Carol: {hand: [Memnite]}}
passive: [Bob]
play: [{activate: Cup, by: Alice}, {resolve: all}]
expect: [{can_force: {player: Alice, that: {Alice: {life: 21}, Bob: {life: 20}}}}]
