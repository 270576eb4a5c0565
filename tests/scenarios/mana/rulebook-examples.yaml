# The situations of the rulebook's examples for 106, 107, 118, 601, 602 and 605.
name: With no colored permanent, Meteor Crater and a lone Orchard add nothing
rules: ["106.5", "106.7"]
players: {Alice: {battlefield: [Meteor Crater, Exotic Orchard]}, Bob: {battlefield: [Reflecting Pool]}}
play: [{tap: Meteor Crater}, {tap: Exotic Orchard}]
expect: [{always: {Alice: {pool: ""}, Meteor Crater: {tapped: true}}}]
---
name: One Forest gives green to the Orchards on both sides
rules: ["106.7"]
players:
  Alice: {battlefield: [Forest, {card: Exotic Orchard, id: near}]}
  Bob: {battlefield: [{card: Exotic Orchard, id: far}]}
expect: [{always: {near: {could_produce: G}, far: {could_produce: G}}}]
---
name: The mana that Doubling Cube adds has no restriction
rules: ["106.6"]
players: {Alice: {battlefield: [Doubling Cube], hand: [Manamorphose, Wheel of Fortune]}, Bob: {}}
play:
  - effect: Add {R}{G}. Spend this mana only to cast creature spells.
  - {tap: Doubling Cube, free: true}
expect: [{always: [{Alice: {pool: RRGG}}, {can: {cast: Manamorphose}}, {cannot: {cast: Wheel of Fortune}}]}]
---
name: A negative power is kept for sums, and deals no damage
rules: ["107.1b"]
players: {Alice: {battlefield: [Giant Spider]}, Bob: {}}
play:
  - effect: Target creature gets -4/-0 until end of turn.
  - attack: {Giant Spider: Bob}
  - advance: end_combat
  - expect: [{always: {Giant Spider: {power: -2}, Bob: {life: 20}}}]
  - effect: Target creature gets +3/+0 until end of turn.
expect: [{always: {Giant Spider: {power: 1}}}]
---
name: A negative power gives no mana and no bonus
rules: ["107.1b"]
players: {Alice: {battlefield: [Viridian Joiner, Chameleon Colossus]}, Bob: {}}
play:
  - effect: Creatures you control get -6/-0 until end of turn.
  - tap: Viridian Joiner
  - {activate: Chameleon Colossus, free: true}
expect: [{always: {Alice: {pool: ""}, Chameleon Colossus: {power: -2, toughness: 4}}}]
---
name: Two hybrid symbols are paid in three ways
rules: ["107.4e"]
players: {Alice: {pool: WWGG, hand: [Selesnya Guildmage]}, Bob: {}}
play: [{cast: Selesnya Guildmage}]
expect: [{values: {Alice: {pool: [WW, WG, GG]}}}]
---
name: Two Phyrexian symbols cost no life, two or four
rules: ["107.4f"]
players: {Alice: {pool: BBC, hand: [Dismember]}, Bob: {battlefield: [Memnite]}}
play: [{cast: Dismember}]
expect: [{values: {Alice: {life: [16, 18, 20]}}}]
---
name: A cumulative upkeep of drawing is paid although the draw is skipped
rules: ["118.11"]
players: {Alice: {battlefield: [Psychic Vortex, Obstinate Familiar], library: [3 Forest]}, Bob: {}}
turn: {player: Alice, step: untap}
play: [{advance: upkeep}]
expect: [{possible: {Psychic Vortex: {zone: battlefield}, Alice: {hand: 0}}}]
---
name: A Standstill that is gone cannot be sacrificed, so nobody draws
rules: ["118.12"]
players: {Alice: {hand: [Memnite]}, Bob: {battlefield: [Standstill], library: [3 Island]}}
play: [{cast: Memnite}, {effect: Exile target enchantment.}]
expect: [{always: {Bob: {hand: 0}, Standstill: {zone: exile}}}]
---
name: Dermoplasm returns although the creature went to the opponent
rules: ["118.12"]
players: {Alice: {hand: [Dermoplasm, Exalted Angel]}, Bob: {hand: [Gather Specimens]}}
play:
  - {cast: Dermoplasm, cost: morph, free: true}
  - resolve: all
  - {cast: Gather Specimens, free: true}
  - resolve: all
  - {activate: Dermoplasm, free: true}
expect:
  - possible: {Exalted Angel: {zone: battlefield, controller: Bob}, Dermoplasm: {zone: hand}}
  - never: {Exalted Angel: {zone: battlefield}, Dermoplasm: {zone: battlefield}}
---
name: One word "target" needs two creatures, but two such words may share an artifact land
rules: ["601.2c"]
cards:
  Test Snare: {type: Instant, cost: "{0}", text: Tap two target creatures.}
  Test Ruin: {type: Instant, cost: "{0}", text: Destroy target artifact and target land.}
players: {Alice: {hand: [Test Snare, Test Ruin]}, Bob: {battlefield: [Seat of the Synod, Grizzly Bears]}}
expect: [{always: [{cannot: {cast: Test Snare}}, {can: {cast: Test Ruin}}]}]
---
name: The total cost is locked in before the Familiar is sacrificed
rules: ["601.2f", "601.2h"]
players: {Alice: {battlefield: [Thunderscape Familiar, Swamp], hand: [Altar's Reap], library: [2 Island]}, Bob: {}}
play: [{cast: Altar's Reap}]
expect: [{always: {Alice: {hand: 2}, Thunderscape Familiar: {zone: graveyard}}}]
---
name: An odd X gets Rolling Thunder past Void Winnower
rules: ["601.3a"]
players: {Alice: {pool: RRRR, hand: [Rolling Thunder]}, Bob: {battlefield: [Void Winnower]}}
expect:
  - always: [{can: {cast: Rolling Thunder, x: 1}}, {cannot: {cast: Rolling Thunder, x: 2}}]
---
name: Flash for Aura spells reaches a card that is bestowed
rules: ["601.3b"]
players: {Alice: {battlefield: [Sigarda's Aid, Memnite], hand: [Nyxborn Rollicker], pool: RR}, Bob: {}}
turn: {player: Bob, step: end}
expect:
  - always: [{can: {cast: Nyxborn Rollicker, cost: bestow}}, {cannot: {cast: Nyxborn Rollicker, cost: normal}}]
---
name: Leave to cast creature spells covers a land that is cast face down
rules: ["601.3e"]
players: {Alice: {battlefield: [Garruk's Horde], library: [Zoetic Cavern], pool: CCC}, Bob: {}}
expect: [{always: {can: {cast: Zoetic Cavern, cost: morph}}}]
---
name: From the library Melek allows only the Adventure, and the Horde only the creature
rules: ["601.3e"]
players:
  Alice: {battlefield: ["Melek, Izzet Paragon"], library: [{card: Giant Killer, id: hers}], pool: WWW}
  Bob: {battlefield: [Garruk's Horde], library: [{card: Giant Killer, id: his}]}
play:
  - expect: [{always: [{can: {cast: hers, face: Chop Down}}, {cannot: {cast: hers}}]}]
expect: [{always: {cannot: {cast: his, face: Chop Down, free: true}}}]
---
name: Several modes may be chosen because the kicker will be paid
rules: ["601.4"]
players: {Alice: {battlefield: [Grizzly Bears], hand: [Inscription of Abundance], pool: GGGGG}, Bob: {}}
expect:
  - always:
      - can: {cast: Inscription of Abundance, modes: [1, 2], kicked: true}
      - cannot: {cast: Inscription of Abundance, modes: [1, 2], kicked: false}
---
name: An activation cost is all that stands before the colon
rules: ["602.1a"]
players: {Alice: {battlefield: [Fountain of Youth], pool: RC}, Bob: {}}
play: [{activate: Fountain of Youth}]
expect: [{always: {Alice: {life: 21, pool: ""}, Fountain of Youth: {tapped: true}}}]
---
name: A mana ability that would add nothing still does not use the stack
rules: ["605.2"]
players: {Alice: {battlefield: [Gaea's Cradle]}, Bob: {}}
play: [{activate: Gaea's Cradle}, {expect: [{always: {stack: 0, Alice: {pool: ""}}}]}]
---
name: The mana of a triggered mana ability pays for the spell that is being cast
rules: ["605.4a"]
players: {Alice: {battlefield: [Forest], hand: [Grizzly Bears]}, Bob: {battlefield: [Mana Flare]}}
expect: [{always: {can: {cast: Grizzly Bears}}}]
