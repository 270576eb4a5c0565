name: After a shuffle Courser of Kruphix shows the top card before a choice
rules: ["401.5"]
players: {Alice: {battlefield: [Courser of Kruphix], library: [Forest, Shock]}, Bob: {}}
play: [{effect: Shuffle your library.}, {effect: You may mill a card.}, {effect: Draw a card.}]
expect: [{can_force: {player: Alice, that: {Shock: {zone: hand}}}}]
---
name: With no card shown, a shuffled library cannot be played around
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
play: [{effect: Shuffle your library.}, {effect: You may mill a card.}, {effect: Draw a card.}]
expect: [{cannot_force: {player: Alice, that: {Shock: {zone: hand}}}}]
---
name: Lantern of Insight and Codex Shredder choose the draw from a shuffled library
players: {Alice: {battlefield: [Lantern of Insight, Codex Shredder]}, Bob: {library: [Forest, Lightning Bolt]}}
play: [{effect: Shuffle your library., by: Bob}, {activate: Codex Shredder, ability: 1}, {resolve: all}, {effect: Draw a card., by: Bob}]
expect: [{can_force: {player: Alice, that: {Forest: {zone: hand}}}}]
---
name: Whoever may look at their top card knows it within the same resolution as the shuffle
players: {Alice: {battlefield: [Mystic Forge], library: [Forest, Shock]}, Bob: {}}
play: [{effect: Shuffle your library. You may mill a card. Draw a card.}]
expect: [{can_force: {player: Alice, that: {Shock: {zone: hand}}}}]
---
name: The card below a spell that is cast from the top is not seen while its target is chosen
rules: ["401.5"]
cards:
  Probe: {cost: "{0}", type: Instant, text: Target player mills a card.}
players: {Alice: {battlefield: [Future Sight], library: [Probe, Forest, Shock]}, Bob: {}}
play:
  - effect: Search your library for an instant card named Probe, then shuffle and put that card on top.
  - assume: {can: {cast: Probe}}
  - cast: Probe
  - resolve: all
  - effect: Draw a card.
expect:
  - possible: {Shock: {zone: hand}}
  - cannot_force: {player: Alice, that: {Shock: {zone: hand}}}
---
name: A card that was revealed is known in later steps
rules: ["701.20a"]
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
play:
  - effect: Shuffle your library. Reveal the top card of your library.
  - {effect: You may have target player mill a card., by: Bob, targets: [Alice]}
  - effect: Draw a card.
expect: [{can_force: {player: Bob, that: {Forest: {zone: hand}}}}]
---
name: A face-down discard is known once it is in the graveyard
rules: ["101.4a"]
players: {Alice: {hand: [Forest, Shock]}, Bob: {hand: [Island, Opt]}}
play: [{effect: Discard a card.}, {effect: Discard a card., by: Bob}]
expect:
  - can_force:
      player: Bob
      that: {any: [{Forest: {zone: graveyard}, Island: {zone: graveyard}}, {Shock: {zone: graveyard}, Opt: {zone: graveyard}}]}
---
name: A choice that is right whatever the face-down discard is needs no knowledge of it
rules: ["101.4a"]
players: {Alice: {hand: [Forest, Shock]}, Bob: {hand: [Island, Opt]}}
play: [{effect: Each player discards a card.}]
expect: [{can_force: {player: Bob, that: {Opt: {zone: hand}}}}]
---
name: Telepathy lets its controller match a discard
players: {Alice: {hand: [Forest, Shock]}, Bob: {hand: [Island, Opt], battlefield: [Telepathy]}}
play: [{effect: Each player discards a card.}]
expect:
  - can_force:
      player: Bob
      that: {any: [{Forest: {zone: graveyard}, Island: {zone: graveyard}}, {Shock: {zone: graveyard}, Opt: {zone: graveyard}}]}
---
name: Revealed piles are chosen between with every card in view
rules: ["700.3"]
players: {Alice: {hand: [Steam Augury], library: [Lightning Bolt, Forest]}, Bob: {}}
play: [{cast: Steam Augury, free: true}]
expect: [{can_force: {player: Bob, that: {Lightning Bolt: {zone: graveyard}}}}]
---
name: Looking at the top card with Mishra's Bauble determines it
rules: ["701.20e"]
players: {Alice: {battlefield: [Mishra's Bauble], library: [Forest, Shock]}, Bob: {}}
play:
  - effect: Shuffle your library.
  - {activate: Mishra's Bauble, targets: [Alice]}
  - resolve: all
  - effect: You may mill a card. Draw a card.
expect: [{can_force: {player: Alice, that: {Shock: {zone: hand}}}}]
