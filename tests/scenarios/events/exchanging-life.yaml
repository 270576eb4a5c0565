name: Exchanging life totals is gaining and losing life
rules: ["701.12c"]
players: {Alice: {life: 5, battlefield: [Boon Reflection]}, Bob: {}}
play:
  - effect: Exchange life totals with target opponent.
expect:
  - always: {Alice: {life: 35}, Bob: {life: 5}}
---
name: No life is exchanged if one player can't gain or lose their part
rules: ["701.12a", "119.7", "119.8"]
players: {Alice: {life: 5, battlefield: [Platinum Emperion]}, Bob: {}, Carol: {life: 1}}
play:
  - {effect: Exchange life totals with target opponent., targets: [Bob]}
  - {effect: Exchange life totals with target opponent., targets: [Carol]}
expect:
  - always: {Alice: {life: 5}, Bob: {life: 20}, Carol: {life: 1}}
