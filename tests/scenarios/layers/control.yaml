name: A creature under Control Magic from the start is not summoning sick
rules: ["613.1b"]
players:
  Alice: {battlefield: [{card: Control Magic, attached_to: Llanowar Elves}, Glorious Anthem]}
  Bob: {battlefield: [Llanowar Elves]}
expect:
  - always: {Llanowar Elves: {controller: Alice, power: 2}, can: {tap: Llanowar Elves}}
---
name: A creature is summoning sick when it changes hands, and again when it goes back
rules: ["302.6"]
players:
  Alice: {battlefield: [{card: Control Magic, attached_to: Llanowar Elves}]}
  Bob: {battlefield: [Llanowar Elves, Fyndhorn Elves]}
play:
  - {effect: Gain control of target creature., targets: [Fyndhorn Elves]}
  - {effect: Destroy target enchantment., targets: [Control Magic]}
expect:
  - always: {Llanowar Elves: {controller: Bob}, cannot: {tap: Llanowar Elves}}
  - always: {Fyndhorn Elves: {controller: Alice}, cannot: {tap: Fyndhorn Elves}}
---
name: The later control effect prevails until it ends
rules: ["613.7", "514.2"]
players:
  Alice: {hand: [Act of Treason]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
play:
  - {cast: Act of Treason, targets: [Grizzly Bears], free: true}
  - resolve: all
  - expect: [always: {Grizzly Bears: {controller: Alice}}]
  - advance: upkeep
expect:
  - always: {Grizzly Bears: {controller: Carol}}
---
name: Whoever takes Control Magic takes the creature too
rules: ["613.8a"]
players:
  Alice: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [{card: Steal Enchantment, attached_to: Control Magic}]}
expect:
  - always: {Grizzly Bears: {controller: Carol}}
---
name: Control lasts only as long as its condition, and does not come back
rules: ["611.2b"]
players:
  Alice: {hand: [Master Thief]}
  Bob: {battlefield: [Sol Ring]}
play:
  - {cast: Master Thief, free: true}
  - resolve: all
  - expect: [always: {Sol Ring: {controller: Alice}}]
  - {effect: Gain control of target creature until end of turn., by: Bob, targets: [Master Thief]}
  - advance: upkeep
expect:
  - always: {Master Thief: {controller: Alice}, Sol Ring: {controller: Bob}}
---
name: Control is exchanged
rules: ["701.12b"]
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Switcheroo]}
  Bob: {battlefield: [Hill Giant]}
play:
  - {cast: Switcheroo, targets: [Grizzly Bears, Hill Giant], free: true}
expect:
  - always: {Grizzly Bears: {controller: Bob}, Hill Giant: {controller: Alice}}
---
name: Homeward Path gives every creature back to its owner
rules: ["613.7"]
players:
  Alice: {battlefield: [Homeward Path, Grizzly Bears, {card: Hill Giant, owner: Bob}]}
  Bob: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
play:
  - {activate: Homeward Path, ability: 2}
expect:
  - always: {Grizzly Bears: {controller: Alice}, Hill Giant: {controller: Bob}}
---
name: A permanent phases out with what is attached to it, and in again in its controller's untap step
rules: ["702.26b", "702.26d", "702.26g"]
players:
  Alice:
    battlefield: [{card: Benalish Marshal, tapped: true}, Ornithopter]
  Bob: {battlefield: [{card: Holy Strength, attached_to: Benalish Marshal}]}
play:
  - {effect: Target creature phases out., targets: [Benalish Marshal]}
  - effect: Destroy all enchantments.
  - advance: {player: Bob, step: main1}
  - expect: [always: {Ornithopter: {power: 0}, Benalish Marshal: {zone: battlefield}}]
  - advance: {player: Alice, step: upkeep}
expect:
  - always: {Ornithopter: {power: 1}, Benalish Marshal: {tapped: false, power: 4}}
---
name: A permanent with phasing is away every other turn
rules: ["702.26a"]
players:
  Alice: {battlefield: [Breezekeeper]}
  Bob: {}
play:
  - advance: {player: Alice, step: upkeep}
  - effect: Destroy all creatures.
  - advance: {player: Alice, step: upkeep}
  - attack: {Breezekeeper: Bob}
  - advance: end
expect:
  - always: {Bob: {life: 16}}
---
name: A stolen spell resolves for its new controller
rules: ["109.5", "110.2b"]
players:
  Alice: {hand: [Grizzly Bears, Reviving Dose]}
  Bob: {hand: [Aethersnatch]}
play:
  - {cast: Grizzly Bears, free: true}
  - {cast: Aethersnatch, targets: [Grizzly Bears], free: true}
  - resolve: all
  - {cast: Reviving Dose, free: true}
  - {effect: Gain control of target spell., by: Bob, targets: [Reviving Dose]}
expect:
  - always: {Grizzly Bears: {controller: Bob, zone: battlefield}, Alice: {life: 20}, Bob: {life: 23}}
