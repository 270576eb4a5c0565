name: A token whose size play decides goes by its subtype
rules: ["111.3", "608.2h"]
players:
  Alice:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant]
    hand: [Corpse Cobble]
  Bob: {}
play:
  - {cast: Corpse Cobble, free: true}
  - resolve: all
  - assume: {Alice: {graveyard: 3}}
expect:
  - always: {Zombie: {power: 7, toughness: 7, has: [menace], colors: UB}}
---
name: Tokens that a replacement effect adds go by their names
rules: ["614.1a"]
players:
  Alice: {battlefield: ["Chatterfang, Squirrel General", Peregrin Took]}
  Bob: {}
play:
  - effect: Create a Treasure token.
expect:
  - always: {Squirrel: {power: 1, colors: G}, Food: {is: [Artifact]}}
