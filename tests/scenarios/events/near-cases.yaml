# The case just outside a rule, where its condition fails.
name: A copy of a modal back face keeps that face's mana value
rules: ["712.8e", "712.8f"]
players: {Alice: {battlefield: ["Kaldring, the Rimestaff"]}}
play:
  - effect: Create a token that's a copy of target artifact, except it isn't legendary.
  - effect: You gain 1 life for each artifact you control with mana value 3.
expect: [{always: {Alice: {life: 22}}}]
---
name: Life that is listed as gained, but is 0, was not
rules: ["119.9"]
players: {Alice: {this_turn: {life_gained: 0}}}
play:
  - effect: If you gained life this turn, you lose 1 life.
expect: [{always: {Alice: {life: 20}}}]
