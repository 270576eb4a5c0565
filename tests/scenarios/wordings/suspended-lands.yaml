name: A card that gained suspend may be played as its land face, which is the turn's land
rules: ["702.62a", "712.12", "305.2a"]
players:
  Alice:
    battlefield: [Jhoira of the Ghitu]
    hand: [{card: Kazandu Mammoth, id: mammoth}, Forest]
  Bob: {}
free: true
play:
  - {activate: Jhoira of the Ghitu}
  - resolve: all
  - effect: Remove four time counters from each suspended card you own.
  - resolve: all
expect:
  - possible: {mammoth: {zone: battlefield, is: [Land], tapped: true}, cannot: {land: Forest}}
  - possible: {mammoth: {zone: battlefield, is: [Creature], has: [haste]}, can: {land: Forest}}
  - possible: {mammoth: {zone: exile}}
---
name: A suspended card is not played as a land once the turn's land has been played
rules: ["702.62a", "305.2b"]
players:
  Alice:
    battlefield: [Jhoira of the Ghitu]
    hand: [{card: Kazandu Mammoth, id: mammoth}]
    lands_played: 1
  Bob: {}
free: true
play:
  - {activate: Jhoira of the Ghitu}
  - resolve: all
  - effect: Remove four time counters from each suspended card you own.
  - resolve: all
expect:
  - never: {mammoth: {is: [Land]}}
  - values: {mammoth: {zone: [battlefield, exile]}}
