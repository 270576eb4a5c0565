name: An ability granted after Humility stays, and one granted before it is lost
rules: ["613.7", "613.1f"]
players:
  Alice: {battlefield: [Fervor, Humility, Levitation, Cryptolith Rite, Serra Angel]}
expect:
  - always:
      Serra Angel: {has: [flying], lacks: [haste, vigilance], power: 1, toughness: 1, could_produce: WUBRG}
---
name: Humility takes an earlier granted mana ability and a land type's ability too
rules: ["613.1f", "305.6"]
players:
  Alice: {battlefield: [Cryptolith Rite, Humility, Dryad Arbor]}
expect:
  - always: {Dryad Arbor: {is: [Forest], could_produce: none}}
---
name: A lord's grant waits for the effect that takes the lord's abilities
rules: ["613.8a"]
players:
  Alice:
    battlefield: [Goblin Chieftain, Goblin Piker, {card: Kenrith's Transformation, attached_to: Goblin Chieftain}]
expect:
  - always:
      Goblin Piker: {lacks: [haste], power: 2}
      Goblin Chieftain: {is: [Elk], is_not: [Goblin], colors: G, power: 3, toughness: 3}
---
name: A grant to creatures with flying waits for the effect that gives flying
rules: ["613.8a"]
players:
  Alice: {battlefield: [Serra Aviary Banner, Levitation, Grizzly Bears]}
cards:
  Serra Aviary Banner: {type: Enchantment, text: Creatures with flying have vigilance.}
expect:
  - always: {Grizzly Bears: {has: [flying, vigilance]}}
---
name: An effect on white creatures sees a color that was changed
rules: ["613.1e", "613.8a"]
players:
  Alice: {battlefield: [Second Coat, First Coat, Honor of the Pure, Grizzly Bears]}
cards:
  First Coat: {type: Enchantment, text: Green creatures are blue.}
  Second Coat: {type: Enchantment, text: Blue creatures are white.}
expect:
  - always: {Grizzly Bears: {colors: W, power: 3}}
---
name: A keyword counter is lost to a later effect, and a later counter is not
rules: ["122.1b", "613.7c"]
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {flying: 1}}]}
play:
  - expect: [always: {Grizzly Bears: {has: [flying]}}]
  - {effect: Target creature loses flying until end of turn., targets: [Grizzly Bears]}
  - expect: [always: {Grizzly Bears: {lacks: [flying]}}]
  - {effect: Put a flying counter on target creature., targets: [Grizzly Bears]}
expect:
  - always: {Grizzly Bears: {has: [flying]}}
---
name: Equipment gets a new timestamp when it is attached
rules: ["613.7e"]
players:
  Alice: {battlefield: [Cobbled Wings, Gravity Sphere, Grizzly Bears, Serra Angel]}
play:
  - {activate: Cobbled Wings, targets: [Grizzly Bears], free: true}
expect:
  - always: {Grizzly Bears: {has: [flying]}, Serra Angel: {lacks: [flying], has: [vigilance]}}
---
name: Blood Sun leaves lands only their mana abilities
rules: ["605.1a", "614.12"]
players:
  Alice: {battlefield: [Blood Sun, Mishra's Factory, Darksteel Citadel], hand: [Izzet Guildgate]}
play:
  - land: Izzet Guildgate
expect:
  - always:
      Izzet Guildgate: {tapped: false, could_produce: UR}
      Darksteel Citadel: {lacks: [indestructible], could_produce: C}
      cannot: {activate: Mishra's Factory, ability: 2, free: true}
---
name: A card's ability works from the graveyard
rules: ["113.6b"]
players:
  Alice: {battlefield: [Island, Grizzly Bears], graveyard: [Wonder]}
  Bob: {battlefield: [Mountain, Hill Giant, Anger]}
expect:
  - always: {Grizzly Bears: {has: [flying]}, Hill Giant: {lacks: [flying, haste]}}
---
name: Yixlid Jailer takes the abilities of cards in graveyards
rules: ["613.8a"]
players:
  Alice: {battlefield: [Island, Grizzly Bears], graveyard: [Wonder, Maro, 2 unknown], hand: 3}
  Bob: {battlefield: [Yixlid Jailer]}
expect:
  - always: {Grizzly Bears: {lacks: [flying]}, Maro: {power: 0}}
---
name: A defining ability works in every zone, before effects that set a size
rules: ["604.3", "613.4a", "613.4b"]
players:
  Alice: {battlefield: [{card: Maro, id: out}], hand: [{card: Maro, id: held}, 2 unknown]}
play:
  - expect: [always: {out: {power: 3, toughness: 3}, held: {power: 3}}]
  - {effect: Target creature has base power and toughness 0/1 until end of turn., targets: [out]}
expect:
  - always: {out: {power: 0, toughness: 1}}
---
name: Boosts and counters apply after a later effect that sets a size, and a switch after them all
rules: ["613.4b", "613.4c", "613.4d"]
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Glorious Anthem]}
play:
  - {effect: Switch target creature's power and toughness until end of turn., targets: [Grizzly Bears]}
  - {effect: Target creature gets +3/+0 until end of turn., targets: [Grizzly Bears]}
  - {effect: Target creature gets +3/+0 until end of turn., targets: [Grizzly Bears]}
  - {effect: Target creature has base power and toughness 0/1 until end of turn., targets: [Grizzly Bears]}
  - expect: [always: {Grizzly Bears: {power: 4, toughness: 9}}]
  - {effect: Switch target creature's power and toughness until end of turn., targets: [Grizzly Bears]}
expect:
  - always: {Grizzly Bears: {power: 9, toughness: 4}}
---
name: A resolved boost keeps its creatures and its amount
rules: ["611.2c", "611.2d"]
players:
  Alice: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Hill Giant]}
play:
  - effect: Creatures you control get +1/+0 until end of turn for each creature you control.
  - {cast: Hill Giant, free: true}
expect:
  - always: {Grizzly Bears: {power: 4}, Llanowar Elves: {power: 3}, Hill Giant: {power: 3}}
---
name: A resolved effect on the rules reaches creatures that come later
rules: ["611.2c"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {hand: [Ashcoat Bear]}
play:
  - effect: Creatures can't block this turn.
  - {cast: Ashcoat Bear, free: true}
  - resolve: all
  - attack: {Grizzly Bears: Bob}
expect:
  - always: {cannot: {block: {Ashcoat Bear: Grizzly Bears}}}
---
name: An effect does not follow its object to another zone
rules: ["400.7"]
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Cloudshift]}
play:
  - {effect: Target creature gets +3/+3 and gains flying until end of turn., targets: [Grizzly Bears]}
  - {cast: Cloudshift, targets: [Grizzly Bears], free: true}
expect:
  - always: {Grizzly Bears: {power: 2, lacks: [flying]}}
---
name: Boosts in any order are one outcome
rules: ["613.4c"]
players:
  Alice: {battlefield: [Grizzly Bears, Small Drum, Large Drum]}
turn: {step: untap}
cards:
  Small Drum: {type: Artifact, text: "At the beginning of your upkeep, creatures you control get +1/+0 and gain haste until end of turn."}
  Large Drum: {type: Artifact, text: "At the beginning of your upkeep, creatures you control get +2/+0 and gain trample until end of turn."}
play:
  - advance: upkeep
expect:
  - outcomes: 1
  - always: {Grizzly Bears: {power: 5, has: [haste, trample]}}
---
name: Doubling adds each creature's own power
rules: ["701.10b"]
players:
  Alice: {battlefield: [Grizzly Bears, Giant Spider, Unnatural Growth]}
play:
  - advance: begin_combat
expect:
  - always: {Grizzly Bears: {power: 4, toughness: 4}, Giant Spider: {power: 4, toughness: 8}}
---
name: A granted size-defining ability keeps count
rules: ["604.3a", "613.4b"]
players:
  Alice: {battlefield: ["Svogthos, the Restless Tomb", Hill Giant], graveyard: [Grizzly Bears]}
play:
  - {activate: "Svogthos, the Restless Tomb", ability: 2, free: true}
  - resolve: all
  - {effect: Destroy target creature., targets: [Hill Giant]}
expect:
  - always: {"Svogthos, the Restless Tomb": {power: 2, toughness: 2, colors: BG}}
---
name: A granted static ability grants an ability in turn
rules: ["613.7a"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
play:
  - effect: 'Target creature gains "Other creatures you control get +1/+1 and have flying." until end of turn.'
    targets: [Hill Giant]
expect:
  - always: {Grizzly Bears: {power: 3, has: [flying]}, Hill Giant: {power: 3, lacks: [flying]}}
---
name: Protection from the chosen color sheds an Aura of that color
rules: ["702.16c"]
players:
  Alice: {battlefield: [Mother of Runes, Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}
play:
  - {activate: Mother of Runes, targets: [Grizzly Bears]}
expect:
  - values: {Pacifism: {zone: [battlefield, graveyard]}}
  - outcomes: 5
---
name: An effect lasts until its controller's next turn begins
rules: ["611.2a"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
play:
  - {effect: Target creature gets +1/+0 until your next turn., targets: [Grizzly Bears]}
  - {effect: Target creature gets +0/+1 until the end of your next turn., targets: [Grizzly Bears]}
  - advance: {player: Bob, step: end}
  - expect: [always: {Grizzly Bears: {power: 3, toughness: 3}}]
  - advance: {player: Alice, step: end}
  - expect: [always: {Grizzly Bears: {power: 2, toughness: 3}}]
  - advance: upkeep
expect:
  - always: {Grizzly Bears: {toughness: 2}}
---
name: An effect lasts until end of combat
rules: ["511.3"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
turn: {step: begin_combat}
play:
  - {effect: Target creature gets +1/+0 until end of combat., targets: [Grizzly Bears]}
  - {effect: Target creature gets +0/+1 until end of turn., targets: [Grizzly Bears]}
  - advance: main2
expect:
  - always: {Grizzly Bears: {power: 2, toughness: 3}}
