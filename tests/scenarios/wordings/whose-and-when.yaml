name: X is the total power of the attackers, not of the cards that X counts out
rules: ["107.3c"]
players:
  Alice: {battlefield: ["Witch-king, Sky Scourge"]}
  Bob: {}
play:
  - attack: {"Witch-king, Sky Scourge": Bob}
expect:
  - always: {Alice: {exile: 5}}
---
name: A stolen permanent does not return to your hand
rules: ["400.3"]
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Hill Giant, owner: Bob}]
    hand: [Paradoxical Outcome]
  Bob: {}
play:
  - {cast: Paradoxical Outcome, free: true, targets: [Grizzly Bears, Hill Giant]}
expect:
  - always: {Alice: {library: 39}}
---
name: A returned card has the power that it had in the graveyard
rules: ["608.2h"]
players:
  Alice: {hand: [Morgue Burst], graveyard: [Tarmogoyf, Forest]}
  Bob: {}
play:
  - {cast: Morgue Burst, free: true, targets: [Tarmogoyf, Bob]}
expect:
  - always: {Bob: {life: 18}}
---
name: Multikicker is a kicker ability
rules: ["702.33c"]
players:
  Alice: {hand: [Murasa Sproutling], graveyard: [Comet Storm]}
  Bob: {}
play:
  - {cast: Murasa Sproutling, free: true, kicked: true}
expect:
  - always: {Comet Storm: {zone: hand}}
---
name: A permanent knows that it was cast this turn
rules: ["400.7"]
players:
  Alice: {hand: [Rock Jockey, Forest]}
  Bob: {}
play:
  - {cast: Rock Jockey, free: true}
expect:
  - always: {cannot: {land: Forest}}
---
name: A Mount becomes saddled for the first time in a turn
rules: ["702.171b"]
players:
  Alice: {battlefield: [Stubborn Burrowfiend, Hill Giant], library: [3 Forest]}
  Bob: {}
play:
  - activate: Stubborn Burrowfiend
expect:
  - always: {Alice: {graveyard: 2}}
---
name: There is no excess over the creatures of a player who has become an illegal target
rules: ["608.2b"]
players:
  Alice: {battlefield: [2 Hill Giant], hand: [Superior Numbers]}
  Bob: {battlefield: [Colossal Dreadmaw]}
play:
  - {cast: Superior Numbers, free: true, targets: [Colossal Dreadmaw, Bob]}
  - {effect: You gain hexproof until end of turn., by: Bob}
expect:
  - always: {Colossal Dreadmaw: {damage: 0}}
