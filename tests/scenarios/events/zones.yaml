name: An Aura that enters without being cast may go on a creature with hexproof
rules: ["303.4f"]
players:
  Alice: {graveyard: [Pacifism], battlefield: [Forest]}
  Bob: {battlefield: [Gladecover Scout, Black Knight]}
play:
  - effect: Return all enchantment cards from your graveyard to the battlefield.
  - advance: {player: Bob, step: main1}
expect:
  - outcomes: 1
  - always: {Pacifism: {zone: battlefield}, cannot: {attack: {Gladecover Scout: Alice}}}
---
name: An Aura with nothing to enchant stays where it is
rules: ["303.4g"]
players: {Alice: {graveyard: [Pacifism], battlefield: [Eidolon of Blossoms, Humility]}, Bob: {}}
play:
  - effect: Exile all creatures.
  - effect: Return all enchantment cards from your graveyard to the battlefield.
expect:
  - always: {Pacifism: {zone: graveyard}}
---
name: A token that is exiled does not come back
rules: ["111.8", "704.5d"]
players: {Alice: {hand: [Cloudshift], battlefield: [Soul Warden, {token: Elk, id: elk}]}, Bob: {}}
cards:
  Elk: {type: Creature — Elk, pt: 3/3}
play:
  - {cast: Cloudshift, targets: [elk], free: true}
expect:
  - always: {elk: {zone: gone}, Alice: {life: 20, exile: 0}}
---
name: Banishing Light exiles nothing if it has already left
rules: ["610.3b"]
players: {Alice: {hand: [Banishing Light]}, Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]}}
play:
  - {cast: Banishing Light, free: true}
  - resolve: 1
  - effect: Destroy all enchantments.
expect:
  - always: {Grizzly Bears: {zone: battlefield, power: 3}}
---
name: What Banishing Light exiled returns at once, as a new object, to its owner
rules: ["610.3", "610.3c", "400.7"]
players:
  Alice: {hand: [Banishing Light]}
  Bob: {battlefield: [{card: Grizzly Bears, owner: Carol, counters: {+1/+1: 1}}]}
  Carol: {}
play:
  - {cast: Banishing Light, free: true}
  - resolve: all
  - effect: Destroy all enchantments.
  - expect: [{always: {stack: 0, Grizzly Bears: {zone: battlefield, power: 2, controller: Carol}}}]
---
name: Swords to Plowshares reads the power that the creature last had
rules: ["608.2h"]
players:
  Alice: {hand: [Swords to Plowshares]}
  Bob: {battlefield: [Glorious Anthem, {card: Grizzly Bears, owner: Alice}]}
play:
  - {cast: Swords to Plowshares, free: true}
expect:
  - always: {Bob: {life: 23}, Alice: {life: 20, exile: 1}}
---
name: Rancor finds itself in the graveyard, unless it was moved from there
rules: ["400.7e", "704.5m"]
players: {Alice: {battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}]}, Bob: {}}
play:
  - effect: Destroy all creatures.
  - expect: [{always: {stack: [Rancor]}}]
  - {effect: You may exile target card from a graveyard., targets: [Rancor]}
expect:
  - values: {Rancor: {zone: [hand, exile]}}
---
name: Equipment falls off a creature that gains protection from it, and stays on the battlefield
rules: ["704.5n", "702.16d"]
players: {Alice: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}, Bob: {}}
play:
  - {effect: Target creature gains protection from artifacts until end of turn., targets: [Grizzly Bears]}
  - advance: upkeep
expect:
  - always: {Grizzly Bears: {power: 2}, Bonesplitter: {zone: battlefield}}
---
name: Equipment that becomes a creature falls off and cannot be attached
rules: ["301.5c", "704.5p"]
players:
  Alice: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Ensoul Artifact]}
  Bob: {}
play:
  - {cast: Ensoul Artifact, targets: [Bonesplitter], free: true}
  - resolve: all
  - {activate: Bonesplitter, targets: [Grizzly Bears], free: true}
expect:
  - always: {Grizzly Bears: {power: 2}, Bonesplitter: {power: 5}}
---
name: Equip moves Equipment from one creature to another
rules: ["701.3a", "702.6a"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  Bob: {}
play:
  - {activate: Bonesplitter, targets: [Hill Giant], free: true}
expect:
  - always: {Grizzly Bears: {power: 2}, Hill Giant: {power: 5}}
---
name: An Aura goes when what it enchants stops fitting
rules: ["704.5m", "303.4c"]
players:
  Alice: {battlefield: [Mutavault], hand: [Holy Strength]}
  Bob: {}
play:
  - {activate: Mutavault, ability: 2, free: true}
  - resolve: all
  - {cast: Holy Strength, free: true}
  - advance: end
  - expect: [{always: {Mutavault: {toughness: 4}}}]
  - advance: upkeep
expect:
  - always: {Holy Strength: {zone: graveyard}}
---
name: A search by type is undecided only if an unknown card might be found
rules: ["701.23a"]
players: {Alice: {hand: [Rampant Growth], library: [Grizzly Bears, Forest]}, Bob: {}}
play:
  - {cast: Rampant Growth, free: true}
expect:
  - values: {Forest: {zone: [library, battlefield]}}
  - never: {Forest: {zone: battlefield, tapped: false}}
