name: Duplicant has the size and creature types of the card that it exiles, and is still a Shapeshifter
rules: ["613.1d", "613.4b"]
free: true
players:
  Alice: {battlefield: [Glorious Anthem], hand: [Duplicant]}
  Bob: {battlefield: [Tarmogoyf], graveyard: [Shock]}
play:
  - {cast: Duplicant, choose: [Tarmogoyf, yes]}
  - resolve: all
  - expect: [always: {Duplicant: {power: 2, toughness: 3, is: [Lhurgoyf, Shapeshifter, Artifact]}}]
  - effect: Destroy all enchantments.
expect:
  - always: {Duplicant: {power: 2, toughness: 3}}
---
name: Duplicant keeps its own size if it has exiled no creature card, and takes every type from a changeling
rules: ["613.1d", "702.73a"]
players:
  Alice:
    battlefield:
      - {card: Duplicant, id: plain, exiled: [Forest]}
      - {card: Duplicant, id: changed, exiled: [Woodland Changeling]}
  Bob: {}
expect:
  - always: {plain: {power: 2, toughness: 4}, changed: {power: 2, toughness: 2, is: [Goblin]}}
---
name: Which of two creature cards Duplicant exiled last is not guessed
players:
  Alice: {battlefield: [{card: Duplicant, exiled: [Grizzly Bears, Hill Giant]}]}
  Bob: {}
expect:
  - cannot_decide: rule_not_encoded
---
name: Duplicant's effect waits for a later one that changes the exiled card's types
rules: ["613.8a"]
players:
  Alice: {battlefield: [{card: Duplicant, exiled: [{card: Grizzly Bears, owner: Bob}]}]}
  Bob: {battlefield: [{card: Conspiracy, chosen: {type: Goblin}}]}
expect:
  - always: {Duplicant: {is: [Goblin, Shapeshifter], is_not: [Bear]}}
