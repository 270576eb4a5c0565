name: A color that an ability defines holds in every zone
rules: ["604.3"]
cards:
  Prism: {type: Artifact Creature — Golem, cost: "{4}", pt: 4/4, text: Prism is all colors.}
players:
  Alice: {graveyard: [Prism]}
  Bob: {}
play: [{effect: Return all green creature cards from your graveyard to your hand.}]
expect:
  - always: {Prism: {zone: hand}}
---
name: Copies of half the size take it from the creature as it last was
rules: ["707.9b", "608.2h"]
players:
  Alice: {hand: [Saw in Half], battlefield: [Hill Giant]}
  Bob: {}
play:
  - effect: Creatures you control get +2/+0 until end of turn.
  - {cast: Saw in Half, targets: [Hill Giant], free: true}
  - resolve: all
  - effect: You gain life equal to the total power of creatures you control. Each opponent loses life equal to the total toughness of creatures you control.
expect:
  - always: {Alice: {battlefield: 2, life: 26}, Bob: {life: 16}}
---
name: Power-up costs less in the turn in which the permanent entered
cards:
  Cadet: {type: Creature — Human, cost: "{2}{G}", pt: 1/1, text: "Power-up — {3}{G}: Put two +1/+1 counters on this creature."}
players:
  Alice: {hand: [Cadet], battlefield: [Island]}
  Bob: {}
play:
  - effect: Put all creature cards from your hand onto the battlefield.
  - activate: Cadet
expect:
  - always: {Cadet: {power: 3}, Island: {tapped: true}}
---
name: Power-up has its full cost in later turns
cards:
  Cadet: {type: Creature — Human, cost: "{2}{G}", pt: 1/1, text: "Power-up — {3}{G}: Put two +1/+1 counters on this creature."}
players:
  Alice: {battlefield: [Cadet, Forest, Island, Swamp, Plains]}
  Bob: {}
play: [{activate: Cadet}]
expect:
  - always: {Cadet: {power: 3}, Forest: {tapped: true}, Island: {tapped: true}, Swamp: {tapped: true}, Plains: {tapped: true}}
---
name: Teamwork taps creatures with enough power
cards:
  Rally: {type: Instant, cost: "{0}", text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 4 life."}
players:
  Alice: {hand: [Rally], battlefield: [Hill Giant, Grizzly Bears]}
  Bob: {}
play: [{cast: Rally}]
expect:
  - outcomes: 3
  - possible: {Alice: {life: 25}, Hill Giant: {tapped: true}, Grizzly Bears: {tapped: false}}
  - never: {Alice: {life: 25}, Hill Giant: {tapped: false}}
---
name: A countered creature spell changes sides
players:
  Alice: {hand: [Grizzly Bears]}
  Bob: {hand: [Desertion]}
play:
  - {cast: Grizzly Bears, free: true}
  - {cast: Desertion, targets: [Grizzly Bears], free: true}
expect:
  - always: {Grizzly Bears: {zone: battlefield, controller: Bob}}
---
name: A process is repeated for other card types
players:
  Alice: {hand: [Invoke Despair]}
  Bob: {battlefield: [Grizzly Bears, Glorious Anthem]}
play: [{cast: Invoke Despair, targets: [Bob], free: true}]
expect:
  - always: {Bob: {battlefield: 0, life: 18}, Alice: {hand: 1}}
---
name: The colors of one's choice are any one or more of the five
rules: ["105.4"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
play: [{effect: Target creature becomes the color or colors of your choice.}]
expect:
  - outcomes: 31
---
name: Either search supplies the cards that are put into the hand
players:
  Alice: {battlefield: [Grizzly Bears], library: [Forest, Hill Giant]}
  Bob: {}
play:
  - effect: Search your library for a land card. If you control a Bear, instead search your library for a creature card. Put that card into your hand, then shuffle.
expect:
  - possible: {Hill Giant: {zone: hand}}
  - always: {Forest: {zone: library}}
---
name: A cost removes two counters of any kinds
players:
  Alice: {battlefield: [{card: Cell, counters: {charge: 1, oil: 1}}]}
  Bob: {}
cards:
  Cell: {type: Artifact, text: "Remove two counters from this artifact: You gain 2 life."}
play: [{activate: Cell}, {resolve: all}, {effect: You gain 1 life for each counter on target artifact.}]
expect:
  - always: {Alice: {life: 22}}
---
name: Each player's hexproof keeps out that player's opponents
rules: ["702.11c"]
players:
  Alice: {}
  Bob: {}
play:
  - effect: Players gain hexproof until end of turn.
  - effect: Target player gains 1 life.
expect:
  - always: {Alice: {life: 21}, Bob: {life: 20}}
---
name: Each of X additional land plays counts
players:
  Alice: {hand: [Furrow, Forest, Island, Swamp]}
  Bob: {}
cards:
  Furrow: {type: Sorcery, cost: "{0}", text: "You may play X additional lands this turn, where X is the number of cards in your hand minus 1."}
play: [{cast: Furrow}, {resolve: all}, {land: Forest}, {land: Island}, {land: Swamp}]
expect:
  - always: {Alice: {battlefield: 3}}
---
name: A card that is exiled face down may be cast by whoever may look at it and play it
rules: ["406.3"]
players:
  Alice: {}
  Bob: {library: [Hill Giant]}
play:
  - effect: Exile the top card of target opponent's library face down. You may look at and play that card for as long as it remains exiled.
  - {cast: Hill Giant, by: Alice, free: true}
expect:
  - always: {Hill Giant: {zone: battlefield, controller: Alice}}
---
name: The X of a madness cost is the spell's X
rules: ["107.3a"]
players:
  Alice: {hand: [From Under the Floorboards], battlefield: [Swamp, Swamp, Swamp]}
  Bob: {}
play: [{effect: Discard your hand.}]
expect:
  - possible: {Alice: {life: 21, battlefield: 4}}
  - never: {Alice: {life: 23}}
---
name: A barred creature type cannot be chosen
players:
  Alice: {hand: [Standardize], battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Wall of Stone]}
play:
  - {cast: Standardize, free: true}
  - resolve: all
  - effect: Destroy all Walls. You gain 1 life for each Bear.
expect:
  - always: {Wall of Stone: {zone: battlefield}}
  - possible: {Alice: {life: 22}}
  - possible: {Alice: {life: 20}}
