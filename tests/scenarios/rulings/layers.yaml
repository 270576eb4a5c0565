name: Opalescence, then Humility, leaves Humility a 1/1
source: Humility rulings
rules: ["613.6", "613.7"]
players:
  Alice: {battlefield: [Opalescence, Humility, Worship]}
expect:
  - always: {Humility: {power: 1}, Worship: {power: 1}, Opalescence: {is_not: [Creature]}}
---
name: Humility, then Opalescence, leaves enchantments as big as their mana value
source: Humility rulings
rules: ["613.6", "613.7"]
players:
  Alice: {battlefield: [Humility, Opalescence, Glorious Anthem, Serra Angel]}
expect:
  - always: {Humility: {power: 4}, Glorious Anthem: {power: 3}, Serra Angel: {power: 1, lacks: [flying]}}
---
name: With Humility between two Opalescences only the second is a 1/1
source: Humility rulings
rules: ["613.6", "613.7"]
players:
  Alice: {battlefield: [{card: Opalescence, id: first}, Humility, {card: Opalescence, id: second}]}
expect:
  - always: {first: {power: 4}, Humility: {power: 4}, second: {power: 1}}
---
name: An animated land cannot tap for mana under Humility
source: Humility rulings
rules: ["613.1f"]
players:
  Alice: {battlefield: [Humility, Mutavault]}
play:
  - {activate: Mutavault, ability: 2, free: true}
expect:
  - always: {Mutavault: {could_produce: none, power: 2}}
---
name: Under Blood Moon a land neither enters tapped nor triggers
source: Blood Moon rulings
rules: ["614.12", "305.7"]
players:
  Alice: {battlefield: [Blood Moon], hand: [Scoured Barrens]}
play:
  - land: Scoured Barrens
expect:
  - always: {Scoured Barrens: {tapped: false, could_produce: R, is_not: [Basic]}, Alice: {life: 20}}
---
name: Urza's Saga keeps the ability of its first chapter
source: Urza's Saga rulings
rules: ["611.2a", "714.2b"]
players:
  Alice: {hand: [Urza's Saga]}
  Bob: {}
play:
  - land: Urza's Saga
  - advance: {player: Bob, step: main1}
expect:
  - always: {Urza's Saga: {could_produce: C, counters: {lore: 1}}}
---
name: Phyrexian Metamorph is no creature when it copies a noncreature artifact
source: Phyrexian Metamorph rulings
rules: ["707.9b"]
players:
  Alice: {hand: [Phyrexian Metamorph], battlefield: [Sol Ring]}
play:
  - {cast: Phyrexian Metamorph, free: true}
  - resolve: all
  - assume: {Phyrexian Metamorph: {zone: battlefield}}
expect:
  - always: {Phyrexian Metamorph: {is: [Artifact], is_not: [Creature], could_produce: C}}
---
name: Spark Double is not legendary, and neither is a copy of it
source: Spark Double rulings
rules: ["707.9b", "707.9e"]
players:
  Alice: {hand: [Spark Double], battlefield: ["Isamaru, Hound of Konda", Grizzly Bears]}
play:
  - {cast: Spark Double, free: true}
  - resolve: all
  - assume: {Spark Double: {is: [Dog]}}
  - {effect: Target creature becomes a copy of another target creature., targets: [Grizzly Bears, Spark Double]}
expect:
  - always:
      Alice: {battlefield: 3}
      Spark Double: {power: 3, is_not: [Legendary], counters: {+1/+1: 1, loyalty: 0}}
      Grizzly Bears: {power: 2, is: [Dog], is_not: [Legendary]}
---
name: Spark Double has one more loyalty than is printed on the planeswalker
source: Spark Double rulings
rules: ["707.9f", "306.5b"]
players:
  Alice: {hand: [Spark Double], battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}]}
play:
  - {cast: Spark Double, free: true}
  - resolve: all
  - assume: {Spark Double: {zone: battlefield}}
expect:
  - always: {Spark Double: {counters: {loyalty: 4, +1/+1: 0}}}
---
name: The token of Helm of the Host is not legendary and keeps its haste
source: Helm of the Host rulings
rules: ["707.9b", "611.2a"]
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: dog}, {card: Helm of the Host, attached_to: dog}]}
  Bob: {}
play:
  - advance: {player: Bob, step: main1}
  - {effect: You gain 1 life for each nonlegendary Dog with haste., by: Bob}
expect:
  - always: {Alice: {battlefield: 3}, Bob: {life: 21}}
---
name: Darksteel Mutation keeps colors, supertypes, counters and boosts
source: Darksteel Mutation rulings
rules: ["205.1a", "613.4b"]
players:
  Alice:
    battlefield:
      - Glorious Anthem
      - {card: "Ashaya, Soul of the Wild", id: host, counters: {+1/+1: 1}}
      - {card: Darksteel Mutation, attached_to: host}
expect:
  - always:
      host: {power: 2, toughness: 3, colors: G, has: [indestructible], is: [Legendary, Artifact, Insect], is_not: [Elemental]}
---
name: Kenrith's Transformation keeps a crewed Vehicle a creature after the turn
source: Kenrith's Transformation rulings
rules: ["205.1a", "613.7"]
players:
  Alice: {battlefield: [Smuggler's Copter, Grizzly Bears], hand: [Kenrith's Transformation]}
  Bob: {}
play:
  - activate: Smuggler's Copter
  - resolve: all
  - {cast: Kenrith's Transformation, targets: [Smuggler's Copter], free: true}
  - advance: upkeep
expect:
  - always: {Smuggler's Copter: {power: 3, is: [Creature, Elk], is_not: [Artifact, Vehicle], lacks: [flying]}}
---
name: A Plains in the moon is still a Plains but taps only for colorless
source: Imprisoned in the Moon rulings
rules: ["205.1a", "613.1f"]
players:
  Alice: {battlefield: [Plains, {card: Imprisoned in the Moon, attached_to: Plains}]}
expect:
  - always: {Plains: {is: [Basic, Plains], could_produce: C}}
---
name: Equipment falls off a creature that is imprisoned in the moon
source: Imprisoned in the Moon rulings
rules: ["704.5n"]
players:
  Alice: {hand: [Imprisoned in the Moon]}
  Bob: {battlefield: [Serra Angel, {card: Darksteel Plate, attached_to: Serra Angel, timestamp: 1}, {card: Holy Strength, attached_to: Serra Angel}]}
play:
  - {cast: Imprisoned in the Moon, targets: [Serra Angel], free: true}
expect:
  - always:
      Serra Angel: {is: [Land], is_not: [Creature, Angel], colors: none, lacks: [flying, indestructible]}
      Holy Strength: {zone: graveyard}
      Darksteel Plate: {zone: battlefield}
---
name: Mirror Entity for zero kills every creature without a counter
source: Mirror Entity rulings
rules: ["613.4b", "704.5f"]
players:
  Alice: {battlefield: [Mirror Entity, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
play:
  - {activate: Mirror Entity, x: 0}
expect:
  - always: {Mirror Entity: {zone: graveyard}, Grizzly Bears: {power: 1, is: [Goat]}}
---
name: Thespian's Stage copies an animated land as a plain land, and can copy again
source: Thespian's Stage rulings
rules: ["707.2", "707.9a"]
players:
  Alice: {battlefield: [Thespian's Stage, Treetop Village, Island]}
play:
  - {activate: Treetop Village, ability: 2, free: true}
  - resolve: all
  - {activate: Thespian's Stage, ability: 2, targets: [Treetop Village], free: true}
  - resolve: all
  - expect: [always: {Thespian's Stage: {is_not: [Creature], tapped: true, could_produce: G}}]
  - effect: Untap all lands.
  - {activate: Thespian's Stage, ability: 3, targets: [Island], free: true}
expect:
  - always: {Thespian's Stage: {could_produce: U, is: [Basic]}}
---
name: Inkmoth Nexus cannot be tapped for mana as a creature on the turn it arrives
source: Inkmoth Nexus rulings
rules: ["302.6"]
players:
  Alice: {hand: [Inkmoth Nexus]}
play:
  - land: Inkmoth Nexus
  - expect: [always: {can: {tap: Inkmoth Nexus}}]
  - {activate: Inkmoth Nexus, ability: 2, free: true}
expect:
  - always: {cannot: {tap: Inkmoth Nexus}, Inkmoth Nexus: {is: [Artifact, Creature, Land], has: [flying, infect]}}
---
name: A Class gains its levels in order and keeps the earlier abilities
source: Wizard Class rulings
rules: ["716.2a"]
players:
  Alice: {battlefield: [Wizard Class, Grizzly Bears]}
play:
  - expect: [always: {cannot: {activate: Wizard Class, ability: 2, free: true}}]
  - {activate: Wizard Class, ability: 1, free: true}
  - resolve: all
  - expect: [always: {Alice: {hand: 2}, Grizzly Bears: {power: 2}, cannot: {activate: Wizard Class, ability: 1, free: true}}]
  - {activate: Wizard Class, ability: 2, free: true}
  - resolve: all
  - effect: Draw a card.
expect:
  - always: {Alice: {hand: 3}, Grizzly Bears: {power: 3}}
---
name: Second Harvest copies every token, creature or not
source: Second Harvest rulings
rules: ["707.2"]
players:
  Alice: {battlefield: [{token: Clue, count: 2}, {token: Treasure}, Grizzly Bears], hand: [Second Harvest]}
play:
  - {cast: Second Harvest, free: true}
expect:
  - always: {Alice: {battlefield: {Clue: 4, Treasure: 2, Grizzly Bears: 1}}}
---
name: Scute Swarm is copied even if it has died by then
source: Scute Swarm rulings
rules: ["608.2h"]
players:
  Alice: {battlefield: [Scute Swarm, 5 Forest], hand: [Island]}
play:
  - land: Island
  - effect: Destroy all creatures.
expect:
  - always: {Alice: {battlefield: {Scute Swarm: 1}, graveyard: 1}}
---
name: The tokens of a kicked Rite of Replication see each other enter
source: Rite of Replication rulings
rules: ["603.6a"]
players:
  Alice: {hand: [Rite of Replication]}
  Bob: {battlefield: [Soul Warden]}
play:
  - {cast: Rite of Replication, targets: [Soul Warden], kicked: true, free: true}
expect:
  - always: {Alice: {life: 40}, Bob: {life: 25}}
---
name: A changeling that loses its abilities keeps every creature type
source: Maskwood Nexus rulings
rules: ["613.1d", "613.1f"]
players:
  Alice: {battlefield: [Humility, Woodland Changeling]}
expect:
  - always: {Woodland Changeling: {is: [Goat]}}
---
name: Maskwood Nexus makes a creature a Warrior in time to enter as one
source: Maskwood Nexus rulings
rules: ["614.12"]
players:
  Alice: {battlefield: [Maskwood Nexus, Bramblewood Paragon], hand: [Grizzly Bears]}
play:
  - {cast: Grizzly Bears, free: true}
expect:
  - always: {Grizzly Bears: {counters: {+1/+1: 1}, has: [trample]}}
---
name: Coat of Arms counts creatures, not shared types
source: Coat of Arms rulings
rules: ["613.4c"]
players:
  Alice: {battlefield: [Coat of Arms, Llanowar Elves, Fyndhorn Elves, Elvish Warrior, Grizzly Bears]}
expect:
  - always: {Llanowar Elves: {power: 3}, Grizzly Bears: {power: 2}}
---
name: March of the Machines kills artifact lands and unattaches Equipment
source: March of the Machines rulings
rules: ["613.6", "301.5c"]
players:
  Alice:
    battlefield: [March of the Machines, Great Furnace, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
expect:
  - always: {Great Furnace: {zone: graveyard}, Bonesplitter: {power: 1}, Grizzly Bears: {power: 2}}
---
name: Tarmogoyf grows in time to survive Lightning Bolt
source: Tarmogoyf rulings
rules: ["604.3", "704.3"]
players:
  Alice: {hand: [Lightning Bolt], graveyard: [Ornithopter]}
  Bob: {battlefield: [Tarmogoyf]}
play:
  - {cast: Lightning Bolt, targets: [Tarmogoyf], free: true}
expect:
  - always: {Tarmogoyf: {zone: battlefield, power: 3, toughness: 4}}
---
name: An Elk of Oko's loses its other card types and keeps its counters
source: Oko, Thief of Crowns rulings
rules: ["205.1a", "611.2a"]
players:
  Alice: {battlefield: ["Oko, Thief of Crowns", {card: Ornithopter, counters: {+1/+1: 1}}]}
  Bob: {}
play:
  - {activate: "Oko, Thief of Crowns", ability: 2, targets: [Ornithopter]}
  - advance: upkeep
expect:
  - always: {Ornithopter: {power: 4, colors: G, is: [Elk], is_not: [Artifact, Thopter], lacks: [flying]}}
---
name: Sower of Temptation takes nothing if it has left in time
source: Sower of Temptation rulings
rules: ["611.2b"]
players:
  Alice: {hand: [Sower of Temptation]}
  Bob: {battlefield: [Llanowar Elves]}
play:
  - {cast: Sower of Temptation, free: true}
  - resolve: 1
  - {effect: Destroy target creature., targets: [Sower of Temptation]}
expect:
  - always: {Llanowar Elves: {controller: Bob}, can: {tap: Llanowar Elves}}
