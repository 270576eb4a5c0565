name: A Circle of Protection stops the one source that was chosen, once
rules: ["609.7a", "615.8"]
players:
  Alice: {battlefield: [Hill Giant, Gray Ogre, Grizzly Bears]}
  Bob: {battlefield: ["Circle of Protection: Red"]}
play:
  - attack: {Hill Giant: Bob, Gray Ogre: Bob, Grizzly Bears: Bob}
  - {activate: "Circle of Protection: Red", free: true}
  - advance: main2
expect:
  - values: {Bob: {life: [15, 16]}}
  - can_force: {player: Bob, that: {Bob: {life: 16}}}
---
name: A chosen source that is no longer red gets through
rules: ["609.7b"]
players:
  Alice: {battlefield: [Hill Giant], hand: [Purelace]}
  Bob: {battlefield: ["Circle of Protection: Red"]}
play:
  - {activate: "Circle of Protection: Red", free: true}
  - resolve: all
  - {cast: Purelace, targets: [Hill Giant], free: true}
  - attack: {Hill Giant: Bob}
  - advance: main2
expect:
  - always: {Bob: {life: 17}}
---
name: A permanent spell chosen as a source is still the source as a permanent
rules: ["400.7c", "609.7a"]
players: {Alice: {hand: [Raging Goblin]}, Bob: {battlefield: ["Circle of Protection: Red"]}}
play:
  - {cast: Raging Goblin, free: true}
  - {activate: "Circle of Protection: Red", free: true}
  - attack: {Raging Goblin: Bob}
  - advance: main2
expect:
  - always: {Bob: {life: 20}}
---
name: A sacrificed creature can be chosen while its ability is on the stack
rules: ["609.7a", "615.5"]
players: {Alice: {battlefield: [Mogg Fanatic]}, Bob: {hand: [Reverse Damage]}}
play:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - {cast: Reverse Damage, free: true}
expect:
  - can_force: {player: Bob, that: {Bob: {life: 21}}}
---
name: Only the rationed amount of damage is redirected
rules: ["614.9"]
players: {Alice: {hand: [Carom]}, Bob: {battlefield: [Hill Giant, Wall of Stone]}}
play:
  - {cast: Carom, targets: [Hill Giant, Wall of Stone], free: true}
  - resolve: all
  - {effect: This spell deals 3 damage to target creature., targets: [Hill Giant]}
expect:
  - always: {Hill Giant: {damage: 2}, Wall of Stone: {damage: 1}}
---
name: What is left of a redirection applies to later damage, unless the new recipient has gone
rules: ["614.9"]
players: {Alice: {}, Bob: {battlefield: [Wall of Stone, Grizzly Bears]}}
play:
  - effect: The next 3 damage that would be dealt to target creature this turn is dealt to another target creature instead.
    targets: [Wall of Stone, Grizzly Bears]
  - {effect: This spell deals 1 damage to target creature., targets: [Wall of Stone]}
  - {effect: This spell deals 1 damage to target creature., targets: [Wall of Stone]}
  - expect: [{always: {Wall of Stone: {damage: 0}, Grizzly Bears: {zone: graveyard}}}]
  - {effect: This spell deals 1 damage to target creature., targets: [Wall of Stone]}
expect:
  - always: {Wall of Stone: {damage: 1}}
---
name: A shield that gains life does so for each part of it that is used
rules: ["615.5", "615.7"]
players: {Alice: {}, Bob: {}}
play:
  - effect: Prevent the next 3 damage that would be dealt to you this turn. You gain life equal to the damage prevented this way.
  - effect: This spell deals 2 damage to you.
  - effect: This spell deals 2 damage to you.
expect:
  - always: {Alice: {life: 22}}
---
name: Gisela prevents half, rounded up, before or after a doubling
rules: ["616.1"]
players:
  Alice: {battlefield: [Furnace of Rath], hand: [Lightning Bolt]}
  Bob: {battlefield: ["Gisela, Blade of Goldnight"]}
play:
  - {cast: Lightning Bolt, targets: [Bob], free: true}
expect:
  - values: {Bob: {life: [17, 18]}}
---
name: Questing Beast gets its side's combat damage through a Fog, and no other damage
rules: ["615.12"]
players: {Alice: {battlefield: [Questing Beast]}, Bob: {hand: [Fog], battlefield: [Hill Giant]}}
play:
  - attack: {Questing Beast: Bob}
  - block: {Hill Giant: Questing Beast}
  - {cast: Fog, free: true}
  - advance: main2
expect:
  - always: {Hill Giant: {zone: graveyard}, Questing Beast: {damage: 0}}
---
name: Excruciator's damage can't be prevented
rules: ["615.12"]
players: {Alice: {battlefield: [Excruciator, Hill Giant]}, Bob: {hand: [Fog]}}
play:
  - attack: {Excruciator: Bob, Hill Giant: Bob}
  - {cast: Fog, free: true}
  - advance: main2
expect:
  - cites: ["615.12"]
  - always: {Bob: {life: 13}}
---
name: Vorinclex goes by who puts the counters, not by what they are put on
rules: ["122.6a", "120.3b"]
players:
  Alice: {battlefield: ["Vorinclex, Monstrous Raider", Glistener Elf]}
  Bob: {battlefield: [Grizzly Bears], hand: [Jace Beleren]}
play:
  - {effect: Put a +1/+1 counter on target creature., targets: [Grizzly Bears]}
  - {effect: Put three +1/+1 counters on target creature., targets: [Glistener Elf], by: Bob}
  - attack: {Glistener Elf: Bob}
  - advance: {player: Bob, step: main1}
  - {cast: Jace Beleren, free: true}
expect:
  - always: {Grizzly Bears: {power: 4}, Bob: {counters: {poison: 4}}, Jace Beleren: {counters: {loyalty: 1}}}
---
name: Putting counters on a creature triggers for the player who put them
rules: ["122.6a"]
players: {Alice: {battlefield: ["Hapatra, Vizier of Poisons"]}, Bob: {battlefield: [Wall of Stone]}}
play:
  - {effect: Put two -1/-1 counters on target creature., targets: [Wall of Stone]}
  - {effect: Put two -1/-1 counters on target creature., targets: [Wall of Stone], by: Bob}
expect:
  - always: {Alice: {battlefield: {Snake: 1}}}
---
name: Containment Priest lets a creature spell resolve
rules: ["614.12"]
players: {Alice: {hand: [Grizzly Bears]}, Bob: {battlefield: [Containment Priest]}}
play:
  - {cast: Grizzly Bears, free: true}
expect:
  - always: {Grizzly Bears: {zone: battlefield}}
---
name: Two Notion Thieves pass a draw back to the player who started with it
rules: ["614.5"]
players: {Alice: {battlefield: [Notion Thief]}, Bob: {battlefield: [Notion Thief]}}
play:
  - effect: Draw a card.
expect:
  - always: {Alice: {hand: 1}, Bob: {hand: 0}}
