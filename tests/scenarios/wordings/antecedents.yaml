name: A creature spell being targeted is not a creature being targeted
cards:
  Watchful: {type: Enchantment, text: "Whenever a creature you control becomes the target of a spell, you gain 5 life."}
players:
  Alice: {battlefield: [Watchful], hand: [Grizzly Bears]}
  Bob: {hand: [Counterspell]}
play:
  - {cast: Grizzly Bears, free: true}
  - {cast: Counterspell, targets: [Grizzly Bears], free: true}
expect:
  - always: {Alice: {life: 20}, Grizzly Bears: {zone: graveyard}}
---
name: An Aura's trigger on its creature dying finds the Aura in the graveyard
rules: ["400.7f"]
players:
  Alice: {battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}]}
  Bob: {}
play: [{effect: Destroy all creatures.}]
expect:
  - always: {Angelic Destiny: {zone: hand}}
---
name: A granted ability's name means the object that grants it
rules: ["201.5a"]
cards:
  Knife: {type: Artifact — Equipment, text: 'Equipped creature has "{T}, Sacrifice Knife: You gain 2 life."'}
players:
  Alice: {battlefield: [Grizzly Bears, {card: Knife, id: held, attached_to: Grizzly Bears}, {card: Knife, id: spare}]}
  Bob: {}
play: [{activate: Grizzly Bears}]
expect:
  - always: {held: {zone: graveyard}, spare: {zone: battlefield}, Grizzly Bears: {zone: battlefield}, Alice: {life: 22}}
---
name: Each creature deals its own damage
players:
  Alice: {battlefield: [Grizzly Bears, Pillarfield Ox]}
  Bob: {}
play: [{effect: Each creature deals damage to itself equal to its power.}]
expect:
  - always: {Grizzly Bears: {zone: graveyard}, Pillarfield Ox: {zone: battlefield, damage: 2}}
---
name: Each player keeps what they chose and sacrifices the rest
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Forest]}
  Bob: {battlefield: [Gray Ogre]}
play: [{effect: "Each player chooses a creature they control, then sacrifices the rest."}]
expect:
  - outcomes: 2
  - always: {Alice: {battlefield: 2}, Forest: {zone: battlefield}, Gray Ogre: {zone: battlefield}}
---
name: Each creature counts the others for itself
players:
  Alice: {battlefield: [Coat of Arms, Grizzly Bears, Runeclaw Bear, Hill Giant]}
  Bob: {}
expect:
  - always: {Grizzly Bears: {power: 3}, Hill Giant: {power: 3}}
---
name: Only the first draw of the draw step is left alone
players:
  Alice: {battlefield: [Alhammarret's Archive]}
  Bob: {}
turn: {step: upkeep}
play:
  - advance: draw
  - expect: [{always: {Alice: {hand: 1}}}]
  - effect: Draw a card.
expect:
  - always: {Alice: {hand: 3}}
---
name: Riot gives a counter or haste
rules: ["702.136a"]
players:
  Alice: {hand: [Zhur-Taa Goblin]}
  Bob: {}
play: [{cast: Zhur-Taa Goblin, free: true}]
expect:
  - outcomes: 2
  - possible: {Zhur-Taa Goblin: {power: 2, has: [haste]}}
  - possible: {Zhur-Taa Goblin: {power: 3, lacks: [haste]}}
---
name: A color other than blue is one of four
players:
  Alice: {hand: [Sea Gate]}
  Bob: {}
play: [{land: Sea Gate}]
expect:
  - values: {Sea Gate: {could_produce: [WU, UB, UR, UG]}}
---
name: Each player's greatest creature is sacrificed at the same time
rules: ["101.4", "603.10a"]
cards:
  Mourner: {type: Creature, pt: 3/3, text: "Whenever another creature dies, you gain 1 life."}
players:
  Alice: {battlefield: [Mourner, Grizzly Bears]}
  Bob: {battlefield: [Mourner]}
play:
  - effect: Each player sacrifices a creature with the greatest power among creatures they control.
expect:
  - always: {Alice: {life: 21, battlefield: 1}, Bob: {life: 21, battlefield: 0}}
---
name: Choosing no target is not doing it
rules: ["118.12"]
players:
  Alice: {}
  Bob: {graveyard: [Forest]}
play: [{effect: "Exile up to one target card from a graveyard. If you do, you gain 2 life."}]
expect:
  - outcomes: 2
  - never: {Alice: {life: 22}, Forest: {zone: graveyard}}
