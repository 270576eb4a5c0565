name: A Siege that deals damage to another battle or an opponent cannot aim at itself or you
rules: ["115.1"]
free: true
players:
  Alice: {hand: [Invasion of Regatha]}
  Bob: {}
play:
  - cast: Invasion of Regatha
expect:
  - always: {Alice: {life: 20}, Bob: {life: 16}}
---
name: Damage to a creature, battle, or opponent is increased, and damage to you is not
rules: ["614.1a"]
free: true
players:
  Alice: {battlefield: [Disciples of the Inferno], hand: [Flame Rift]}
  Bob: {}
play:
  - cast: Flame Rift
expect:
  - always: {Alice: {life: 16}, Bob: {life: 14}}
---
name: A search of a library, a graveyard and outside the game finds at most one card
rules: ["701.23j"]
free: true
players:
  Alice: {hand: [Invasion of Arcavios], library: [Shock], graveyard: [Opt], sideboard: [Duress, Forest]}
  Bob: {}
play:
  - cast: Invasion of Arcavios
expect:
  - values: {Alice: {hand: [0, 1]}}
  - possible: {Shock: {zone: hand}}
  - possible: {Opt: {zone: hand}}
  - possible: {Duress: {zone: hand}}
  - never: {Forest: {zone: hand}}
