name: Unread text that may take targets or price the spell leaves only that card's casting undecided
rules: ["601.2c", "601.2f"]
cards:
  Aimed Riddle: {type: Instant, cost: "{0}", text: Bewilder target creature.}
  Plain Riddle: {type: Instant, cost: "{0}", text: Bewilder the moon.}
  Priced Riddle: {type: Artifact, cost: "{1}", text: This spell costs a riddle less to cast.}
players:
  Alice: {hand: [Aimed Riddle, Plain Riddle, Priced Riddle]}
  Bob: {}
expect:
  - cannot_decide: {because: unsupported, that: {can: {cast: Aimed Riddle}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Priced Riddle}}}
  - always: {can: {cast: Plain Riddle}}
---
name: Unread text about casting leaves spells undecided, but not lands
rules: ["601.3"]
cards:
  Riddle Gate: {type: Enchantment, text: Players can't cast spells that rhyme.}
players:
  Alice: {hand: [Ornithopter, Forest], graveyard: [Memnite, Baithook Angler]}
  Bob: {battlefield: [Riddle Gate]}
expect:
  - cannot_decide: {because: unsupported, that: {can: {cast: Ornithopter}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Memnite}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Baithook Angler}}}
  - always: {can: {land: Forest}}
---
name: Unread text about casting that works from a graveyard leaves its own card undecided
rules: ["601.3", "113.6"]
cards:
  Buried Riddle:
    type: Artifact
    cost: "{0}"
    text: While this card is in your graveyard, players can't cast spells that rhyme.
players:
  Alice: {graveyard: [Buried Riddle]}
  Bob: {}
expect:
  - cannot_decide: {because: unsupported, that: {can: {cast: Buried Riddle}}}
---
name: Casting an unknown card is undecided
rules: ["601.2a"]
players: {Alice: {}, Bob: {}}
play:
  - effect: Exile the top card of your library. You may cast it without paying its mana cost.
expect:
  - cannot_decide: unknown_card
  - possible: {Alice: {exile: 1}}
---
name: Sacrificing a target that watches for targeting to pay the cost is undecided
rules: ["601.2c", "601.2h"]
players:
  Alice: {battlefield: [Goblin Bombardment, Phantasmal Bear]}
  Bob: {}
expect:
  - cannot_decide:
      because: target_used_as_cost
      that: {can: {activate: Goblin Bombardment, targets: [Phantasmal Bear]}}
  - always: {can: {activate: Goblin Bombardment, targets: [Bob]}}
---
name: New targets are undecided where one target depends on another
rules: ["115.7d"]
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Pit Fight, Twincast]}
  Bob: {battlefield: [Hill Giant]}
play:
  - {cast: Pit Fight, free: true}
  - {cast: Twincast, free: true}
expect:
  - cannot_decide: interdependent_targets
---
name: New targets are undecided where the targets have unequal shares
rules: ["115.7d", "115.7f"]
players:
  Alice: {hand: [Arc Lightning, Twincast]}
  Bob: {}
play:
  - {cast: Arc Lightning, targets: [Alice, Bob], free: true}
  - {cast: Twincast, free: true}
expect:
  - cannot_decide: interdependent_targets
---
name: Whether a card can be cast from the unseen top of a shuffled library is undecided
rules: ["601.3", "401.5"]
cards:
  Blind Sight: {type: Enchantment, text: You may cast spells from the top of your library.}
players:
  Alice: {battlefield: [Blind Sight], library: [Ornithopter, Forest]}
  Bob: {}
play:
  - expect:
      - always: {can: {cast: Ornithopter}}
  - effect: Shuffle your library.
expect:
  - cannot_decide: {because: shuffled_library, that: {can: {cast: Ornithopter}}}
---
name: Copying an unknown card is undecided
rules: ["707.12"]
players: {Alice: {}, Bob: {}}
play:
  - effect: Exile the top card of your library. Copy it. You may cast the copy without paying its mana cost.
expect:
  - cannot_decide: unknown_card
