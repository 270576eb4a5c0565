# Mana cards with a wording of their own.
name: Coalition Relic gives a mana of any color for each counter removed
rules: ["106.3", "106.7"]
players:
  Alice: {battlefield: [{card: Coalition Relic, counters: {charge: 2}}]}
  Bob: {}
turn: {player: Alice, step: draw}
play:
  - advance: main1
expect:
  - outcomes: 15
  - always: {Coalition Relic: {counters: {charge: 0}}}
---
name: A number that an ability stores first is judged now
rules: ["106.7"]
cards:
  Dawn Jar: {type: Artifact, text: "At the beginning of your upkeep, remove all charge counters from this artifact. Add {W} for each charge counter removed this way."}
players:
  Alice: {battlefield: [{card: Dawn Jar, id: full, counters: {charge: 1}}, {card: Dawn Jar, id: empty}, Empowered Autogenerator]}
  Bob: {}
expect:
  - always: {full: {could_produce: W}, empty: {could_produce: none}}
  - always: {Empowered Autogenerator: {could_produce: WUBRG}}
---
name: An ability that adds that much mana could produce some
rules: ["106.7"]
cards:
  Fierce Ox: {type: Creature, pt: 1/1, text: "Whenever this creature deals combat damage to a player, add that much {G}."}
players:
  Alice: {battlefield: [Fierce Ox]}
  Bob: {}
expect:
  - always: {Fierce Ox: {could_produce: G}}
---
name: Desolation takes a land from each player who tapped one for mana
rules: ["106.12a"]
players:
  Alice: {battlefield: [Desolation, Plains]}
  Bob: {battlefield: [Forest]}
  Carol: {battlefield: [Island]}
play:
  - tap: Plains
  - tap: Forest
  - advance: end
expect:
  - always: {Plains: {zone: graveyard}, Forest: {zone: graveyard}, Island: {zone: battlefield}}
  - always: {Alice: {life: 18}, Bob: {life: 20}}
---
name: Chaos Moon adds mana when the permanents are odd
rules: ["106.12a"]
players:
  Alice: {battlefield: [Chaos Moon, Mountain, Hill Giant]}
  Bob: {}
turn: {player: Bob, step: end}
play:
  - advance: main1
  - tap: Mountain
expect:
  - always: {Alice: {pool: RR}, Hill Giant: {power: 4}}
---
name: Chaos Moon takes the color from Mountains when the permanents are even
rules: ["106.12b"]
players:
  Alice: {battlefield: [Chaos Moon, Mountain]}
  Bob: {}
turn: {player: Bob, step: end}
play:
  - advance: main1
  - tap: Mountain
expect:
  - always: {Alice: {pool: C}}
---
name: Piracy lets its caster tap another player's land, for spells only
rules: ["106.6", "106.12"]
players:
  Alice: {battlefield: [Prismite], hand: [Piracy, Grizzly Bears]}
  Bob: {battlefield: [2 Forest, Sol Ring]}
play:
  - expect: [{always: {cannot: {cast: Grizzly Bears}}}]
  - {cast: Piracy, free: true}
  - resolve: all
  - expect: [{always: {cannot: {activate: Prismite}}}]
  - expect: [{always: {cannot: {tap: Sol Ring, by: Alice}}}]
  - cast: Grizzly Bears
expect:
  - always: {Grizzly Bears: {zone: battlefield}}
---
name: Price of Glory destroys a land tapped on another player's turn
rules: ["603.4"]
players:
  Alice: {battlefield: [Price of Glory, Forest]}
  Bob: {battlefield: [Island]}
play:
  - tap: Forest
  - tap: Island
expect:
  - always: {Forest: {zone: battlefield}, Island: {zone: graveyard}, Bob: {pool: U}}
---
name: Snowfall's mana pays a cumulative upkeep and nothing else
rules: ["106.6", "702.24a"]
cards:
  Quick Thought: {cost: "{1}{U}", type: Instant, text: Draw a card.}
players:
  Alice: {battlefield: [{card: Snowfall, counters: {age: 2}}, Snow-Covered Island], hand: [Quick Thought]}
  Bob: {}
turn: {player: Bob, step: end}
play:
  - expect: [{always: {cannot: {cast: Quick Thought}}}]
  - advance: upkeep
expect:
  - values: {Snowfall: {zone: [battlefield, graveyard]}}
---
name: C.A.M.P. makes Junk only if the creature shares a color with the mana
rules: ["106.12a"]
players:
  Alice: {battlefield: [Taiga, {card: C.A.M.P., attached_to: Taiga}, Grizzly Bears]}
  Bob: {}
play:
  - tap: Taiga
expect:
  - always: {any: [{Alice: {pool: G, battlefield: {Junk: 1}}}, {Alice: {pool: R, battlefield: {Junk: 0}}}]}
---
name: Runaway Growth gives more each time
rules: ["605.4a"]
players:
  Alice: {battlefield: [Island, {card: Runaway Growth, attached_to: Island}]}
  Bob: {}
play:
  - tap: Island
  - {effect: Untap target land., targets: [Island]}
  - tap: Island
  - {effect: Untap target land., targets: [Island]}
  - tap: Island
expect:
  - always: {Alice: {pool: UUUGGGGGG}}
---
name: Mana Short empties even a pool that would be kept
rules: ["106.4"]
players:
  Alice: {hand: [Mana Short]}
  Bob: {pool: GG, battlefield: [Upwelling]}
play:
  - {cast: Mana Short, targets: [Bob], free: true}
expect:
  - always: {Bob: {pool: none}}
---
name: A type that either side of an unsupported condition gives is known
rules: ["106.7"]
players:
  Alice: {battlefield: [Tower Worker]}
  Bob: {}
expect:
  - always: {Tower Worker: {could_produce: C}}
---
name: An unsupported sentence beside the mana does not hide it
rules: ["106.7"]
cards:
  Odd Well: {type: Land, text: "{T}: Add {G}. Hum a tune."}
  Dear Well: {type: Land, text: "{T}, Hum a tune: Add {U}."}
players:
  Alice: {battlefield: [Odd Well, Dear Well, Reflecting Pool]}
  Bob: {battlefield: [Fellwar Stone, Contamination]}
expect:
  - always: {Odd Well: {could_produce: B}, Dear Well: {could_produce: B}}
---
name: Flickering Ward stays on the creature that it protects from white
rules: ["702.16n"]
players:
  Alice: {battlefield: [Grizzly Bears, {card: Flickering Ward, attached_to: Grizzly Bears, chosen: {color: W}}, {card: Holy Strength, attached_to: Grizzly Bears}]}
  Bob: {}
expect:
  - always: {Flickering Ward: {zone: battlefield}, Holy Strength: {zone: graveyard}}
---
name: Protection from another source removes Flickering Ward
rules: ["702.16n"]
players:
  Alice: {battlefield: [Black Knight, {card: Flickering Ward, attached_to: Black Knight, chosen: {color: W}}]}
  Bob: {}
expect:
  - always: {Flickering Ward: {zone: graveyard}}
---
name: Planar Nexus completes the Urza lands
rules: ["305.7"]
players:
  Alice: {battlefield: [Planar Nexus, Urza's Tower]}
  Bob: {}
play:
  - tap: Urza's Tower
expect:
  - always: {Alice: {pool: CCC}}
---
name: Metalworker could produce mana only with an artifact to reveal
rules: ["106.7"]
players:
  Alice: {battlefield: [{card: Metalworker, id: mine}], hand: [Sol Ring, Ornithopter, Forest]}
  Bob: {battlefield: [{card: Metalworker, id: theirs}], hand: [Island]}
play:
  - tap: mine
expect:
  - always: {mine: {could_produce: C}, theirs: {could_produce: none}}
  - values: {Alice: {pool: [none, CC, CCCC]}}
---
name: Omnath could produce mana only when its next resolution would be the second
rules: ["106.7"]
players:
  Alice: {battlefield: ["Omnath, Locus of Creation", Exploration], hand: [2 Forest]}
  Bob: {}
play:
  - expect: [{always: {"Omnath, Locus of Creation": {could_produce: none}}}]
  - land: Forest
  - resolve: all
  - expect: [{always: {"Omnath, Locus of Creation": {could_produce: WURG}}}]
  - land: Forest
expect:
  - always: {Alice: {pool: WURG}, "Omnath, Locus of Creation": {could_produce: none}}
---
name: Selvala counts each different power once
rules: ["106.3"]
players:
  Alice: {battlefield: ["Selvala, Eager Trailblazer", 2 Grizzly Bears, Hill Giant]}
  Bob: {}
play:
  - {tap: "Selvala, Eager Trailblazer"}
expect:
  - values: {Alice: {pool: [WWW, UUU, BBB, RRR, GGG]}}
---
name: The land that Vigorous Farming finds keeps its mana trigger from zone to zone
rules: [605.1b]
turn: {step: main2}
players:
  Alice: {battlefield: [Vigorous Farming], library: [Shock, Island, Swamp]}
  Bob: {}
play:
- advance: end
- resolve: all
- effect: Mill three cards. Return all land cards from your graveyard to the battlefield.
- expect: [{always: {Island: {could_produce: UG}, Swamp: {could_produce: B}}}]
- tap: Island
expect:
- always: {Alice: {pool: UG}}
---
name: Counters that might not come off are not counted as removed
rules: ["106.7"]
cards:
  Dull Jar: {type: Artifact, text: "At the beginning of your upkeep, remove all stun counters from this artifact. Add {W} for each stun counter removed this way."}
players:
  Alice: {battlefield: [{card: Dull Jar, counters: {stun: 1}}]}
  Bob: {battlefield: [Fear of Sleep Paralysis]}
expect:
  - cannot_decide: {because: depends_on_resolution, that: {Dull Jar: {could_produce: W}}}
