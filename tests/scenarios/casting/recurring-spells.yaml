# Spells that are copied again and again, and further ways to pay.
name: Epic and paradigm set up one trigger each, and an epic copy sets up none
rules: ["702.50a", "702.192a"]
free: true
turn: {player: Alice, step: main2}
players: {Alice: {hand: [Germination Practicum, Endless Swarm, Memnite]}, Bob: {}}
play:
  - cast: Germination Practicum
  - resolve: all
  - cast: Endless Swarm
  - resolve: all
  - effect: Take an extra turn after this one.
  - advance: {player: Alice, step: main1}
  - resolve: all
expect:
  - always:
      Alice: {controls: {Snake: 2}}
      Germination Practicum: {zone: exile}
      cannot: {cast: Memnite}
---
name: Replicate is paid in energy, or in the spell's own cost with mana spent as another color
rules: ["702.56a", "609.4b"]
players:
  Alice:
    battlefield: [Sunglasses of Urza, Hatchery Sliver]
    hand: [Reiterating Bolt, Striking Sliver]
    counters: {energy: 3}
    pool: WWWW
  Bob: {battlefield: [Colossal Dreadmaw]}
play:
  - {cast: Reiterating Bolt, targets: [Colossal Dreadmaw]}
  - resolve: all
  - assume: {Colossal Dreadmaw: {zone: graveyard}}
  - cast: Striking Sliver
expect: [{values: {Alice: {battlefield: [3, 4]}}}]
---
name: Plotting costs less and triggers from exile, and any mana casts a creature
rules: ["702.170c", "609.4b"]
players:
  Alice:
    battlefield: ["Doc Aurlock, Grizzled Genius", Vizier of the Menagerie]
    hand: [Longhorn Sharpshooter, Cavern-Hoard Dragon]
    pool: RGGGGGGGGG
  Bob: {battlefield: [Memnite]}
play:
  - {activate: Longhorn Sharpshooter, choose: Bob}
  - resolve: all
  - cast: Cavern-Hoard Dragon
expect: [{always: {Bob: {life: 18}, Alice: {pool: none}, Cavern-Hoard Dragon: {zone: battlefield}}}]
---
name: A copy of a spell was convoked by the same creatures
rules: ["707.10", "702.51c"]
players: {Alice: {battlefield: [Memnite], hand: [Venerated Loxodon], pool: WWWW}, Bob: {}}
play: [{cast: Venerated Loxodon}, {effect: Copy target creature spell.}]
expect: [{always: {Memnite: {power: 3}}}]
