name: Drawing from an empty library is told, and so is the loss
players: {Alice: {library: 0}, Bob: {}}
play:
  - effect: Draw a card.
expect:
  - always: {Alice: {status: lost}}
  - cites: ["121.4", "104.3", "104.2"]
---
name: Drawing the last card cites only the draw
players: {Alice: {library: 1}, Bob: {}}
play:
  - effect: Draw a card.
expect:
  - always: {Alice: {hand: 1, status: playing}}
  - cites: ["121.1"]
  - never_cites: ["121.4", "104.3", "104.2", "614.1", "701.24a", "119.3", "122.1", "106.4", "603.2", "611.2"]
---
name: The city's blessing is told when the tenth permanent enters
players: {Alice: {battlefield: [Skymarcher Aspirant, 8 Plains], hand: [Forest]}, Bob: {}}
play:
  - expect: [{never_cites: ["702.131b"]}]
  - land: Forest
expect:
  - always: {Skymarcher Aspirant: {has: [flying]}}
  - cites: ["702.131b", "305.1", "603.6a"]
---
name: A creature spell is told from its payment to the trigger that it causes
players: {Alice: {battlefield: [Soul Warden, 2 Forest], hand: [Grizzly Bears]}, Bob: {}}
play:
  - cast: Grizzly Bears
expect:
  - always: {Alice: {life: 21}}
  - cites: ["601.2g", "601.2i", "608.2", "603.6a", "603.2", "603.3b", "119.3"]
  - never_cites: ["602.2", "608.2b", "603.3d", "603.4", "707.5", "707.10", "613.1b", "701.6a", "305.1"]
---
name: Replaced mana and a mana trigger are told
players:
  Alice: {battlefield: [Forest, Mana Reflection, {card: Wild Growth, attached_to: Forest}]}
  Bob: {}
play:
  - tap: Forest
  - expect: [{always: {Alice: {pool: GGG}}}, {cites: ["106.4", "106.12b", "605.4a", "701.26a"]}]
expect:
  - never_cites: ["603.3b", "701.26b"]
---
name: Combat is told from the attack to the damage
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
play:
  - attack: {Hill Giant: Bob}
  - block: {Grizzly Bears: Hill Giant}
  - advance: main2
expect:
  - always: {Grizzly Bears: {zone: graveyard}}
  - cites: ["500.1", "508.1k", "509.1g", "120.4b", "704.5g"]
  - never_cites: ["704.5h", "704.5f", "119.3", "724.1", "614.10"]
---
name: A countered spell and one that has lost its target are told apart
players: {Alice: {hand: [Shock]}, Bob: {hand: [Cancel, Negate]}}
play:
  - {cast: Shock, targets: [Bob], free: true}
  - {cast: Cancel, targets: [Shock], free: true}
  - {cast: Negate, targets: [Shock], free: true}
  - resolve: 1
  - expect: [{cites: ["701.6a"]}, {never_cites: ["608.2b", "101.2"]}]
expect:
  - always: {Bob: {life: 20}}
  - cites: ["608.2b"]
---
name: What effects do to a permanent is told
players: {Alice: {battlefield: [Bonesplitter, Hardened Scales]}, Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}}
play:
  - effect: Gain control of target creature until end of turn. Untap that creature.
  - effect: Put a +1/+1 counter on target creature.
  - {activate: Bonesplitter, free: true}
  - resolve: all
  - effect: Target creature phases out.
expect:
  - cites: ["611.2", "613.1b", "701.26b", "614.1", "122.1", "602.2", "701.3a", "702.26b"]
  - never_cites: ["702.26c", "506.4"]
