name: A Siege whose protector takes it gets another
rules: ["704.5x"]
players:
  Alice: {battlefield: [{card: Invasion of Dominaria, chosen: {player: Bob}}, Memnite]}
  Bob: {}
play:
  - expect: [{always: {can: {attack: {Memnite: Invasion of Dominaria}}}}]
  - {effect: Gain control of target battle., by: Bob}
expect: [{always: {cannot: {attack: {Memnite: Invasion of Dominaria}}}}]
---
name: A band holds one creature without banding, and is blocked as a whole
rules: ["702.22c", "702.22i"]
players:
  Alice: {battlefield: [Benalish Hero, Grizzly Bears, Hill Giant]}
  Bob: {}
play:
  - attack: {Benalish Hero: Bob, Grizzly Bears: Bob, Hill Giant: Bob}
  - advance: blockers
  - {effect: Target unblocked attacking creature becomes blocked., targets: [Benalish Hero]}
  - advance: end_combat
expect: [{values: {Bob: {life: [15, 17, 18]}}}]
---
name: What lasts until a player's next step ends then, or when their turn would have begun
rules: ["500.4", "800.4m"]
turn: {player: Alice, step: main2}
earlier:
  - {effect: "Until your next end step, whenever you draw a card, you gain 1 life."}
  - {effect: "Until your next upkeep, target creature gets +1/+1.", by: Bob, targets: [Memnite]}
players: {Alice: {battlefield: [Memnite]}, Bob: {}, Carol: {}}
play:
  - effect: Draw a card.
  - advance: end
  - effect: Draw a card.
  - concede: Bob
  - expect: [{always: {Memnite: {power: 2}}}]
  - advance: upkeep
expect: [{always: {Alice: {life: 21}, Memnite: {power: 1}}}]
---
name: An effect that reads the step follows it
rules: ["611.3a"]
cards: {Owl: {type: Creature - Bird, pt: 1/1, text: This creature has flying as long as it's your main phase.}}
players: {Alice: {battlefield: [Owl]}, Bob: {}}
play:
  - expect: [{always: {Owl: {has: [flying]}}}]
  - advance: begin_combat
expect: [{always: {Owl: {lacks: [flying]}}}]
---
name: Equipping is becoming attached, and protection turns a bestowed Aura into a creature
rules: ["701.3a", "702.103f"]
players:
  Alice: {battlefield: [Memnite, Enormous Energy Blade, {card: Nyxborn Rollicker, attached_to: Memnite}]}
play:
  - effect: Attach target Equipment to target creature.
  - resolve: all
  - effect: Target creature gains protection from red until end of turn.
expect: [{always: {Memnite: {tapped: true, power: 5}, Nyxborn Rollicker: {attached_to: none, is: [Creature]}}}]
---
name: A kindred copy may have a creature type, and a commander's colors may be defined together
rules: ["205.3d", "903.4"]
cards:
  Idol: {type: Kindred Artifact - Elf}
  Chief: {type: Legendary Creature - Elf, pt: 1/1, text: This creature is red and green.}
players: {Alice: {commanders: [Chief], battlefield: [Idol, Command Tower]}}
play: [{effect: "Create a token that's a copy of target artifact, except it's a Goblin in addition to its other types."}]
expect: [{always: {Alice: {controls: {Goblin: 1, Elf: 2}}, Command Tower: {could_produce: RG}}}]
---
name: The initiative ventures in its holder's upkeep
rules: ["726.2"]
turn: {player: Alice, step: end}
earlier: [{effect: You take the initiative., by: Bob}]
players: {Alice: {}, Bob: {library: []}}
play:
  - advance: upkeep
  - expect: [{always: {stack: 1}}]
---
name: A paired creature does not pair again
rules: ["702.95a"]
players: {Alice: {battlefield: [Druid's Familiar]}}
play:
  - effect: Create a 1/1 green Saproling creature token.
  - resolve: all
  - assume: {Druid's Familiar: {power: 4}}
  - effect: Create a 1/1 white Soldier creature token.
expect: [{always: {Soldier: {power: 1}, Saproling: {power: 3}}}]
---
name: What a player did this turn still counts after they have left
rules: ["800.4i"]
players: {Alice: {}, Bob: {this_turn: {spells_cast: 2}}, Carol: {}}
play:
  - concede: Bob
  - effect: If an opponent cast two or more spells this turn, you gain 1 life.
  - effect: If an opponent cast three or more spells this turn, you gain 2 life.
expect: [{always: {Alice: {life: 21}}}]
---
name: Any name but a basic land's may be chosen
rules: ["201.4"]
cards: {Ban: {type: Enchantment, text: "As this enchantment enters, choose a card name other than a basic land card name.\nActivated abilities of sources with the chosen name can't be activated."}}
free: true
players: {Alice: {hand: [Ban], battlefield: [Sol Ring, Ancient Den, Forest]}}
play: [{effect: Put an enchantment card from your hand onto the battlefield.}]
expect: [{possible: {cannot: {tap: Sol Ring}}}, {possible: {cannot: {tap: Ancient Den}}}, {always: {can: {tap: Forest}}}]
---
name: A token's choices may be pinned by its name
free: true
players: {Alice: {}}
play:
  - effect: Create a 1/1 black Imp creature token with "Whenever you gain life, you may draw a card."
  - effect: You gain 1 life.
  - {resolve: all, choose: {Imp: yes}}
expect: [{always: {Alice: {hand: 1}}}]
---
name: A card that an ability exiles without a target returns to the battlefield
rules: ["610.3"]
players: {Alice: {battlefield: [{card: Grasping Giant, exiled: [Memnite]}]}}
play: [{effect: Destroy all creatures.}]
expect: [{always: {Memnite: {zone: battlefield}}}]
---
name: Mana is found inside any instruction
rules: ["106.7"]
cards:
  Again: {type: Artifact, text: "{T}: You lose 1 life. Add {B}. You may repeat this process any number of times."}
players:
  Alice: {battlefield: [Again, Cheering Crowd, Crypt Ghast, Eager Construct, Elemental Augury, Druid of Purification, Gatta and Luzzu]}
expect:
  - always: {Again: {could_produce: B}, Crypt Ghast: {could_produce: B}, Elemental Augury: {could_produce: none}}
  - always: {Eager Construct: {could_produce: none}, Druid of Purification: {could_produce: none}}
---
name: Rounds are skipped while a pool, a power, damage, counters and effects drift
rules: ["732.2a"]
cards:
  Pump: {type: Creature - Golem, pt: 1/1, text: "Indestructible\n{1}: This creature gets +1/+0 until end of turn. Put a charge counter on this creature. This creature deals 1 damage to itself."}
players: {Alice: {battlefield: [Pump], pool: CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC}}
play: [{repeat: {steps: [{activate: Pump}, {resolve: all}], times: 30}}]
expect: [{always: {Pump: {power: 31, damage: 30, counters: {charge: 30}}, Alice: {pool: CCCCCCCCCC}}}]
---
name: A card is copied from a library
rules: ["707.12"]
players: {Alice: {library: [Healing Salve]}}
play:
  - effect: Reveal the top card of your library. Copy it. You may cast the copy without paying its mana cost.
expect: [{always: {Healing Salve: {zone: library}}}, {possible: {Alice: {life: 23}}}]
---
name: Only a door that is there to turn is locked or unlocked
rules: ["709.5f", "709.5g"]
players: {Alice: {battlefield: [Widow's Walk]}}
play:
  - effect: Lock or unlock a door of target Room you control.
  - effect: Lock or unlock a door of target Room you control.
expect: [{values: {Alice: {life: [18, 20]}}}]
---
name: A battle that is no Siege is protected by its controller, and goes with its last defense counter
rules: ["310.8a", "704.5v"]
players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [{card: Sol Ring, counters: {defense: 1}}]}}
earlier: [{effect: Target artifact becomes a battle in addition to its other types., targets: [Sol Ring]}]
play:
  - attack: {Memnite: Sol Ring}
  - advance: end_combat
expect: [{always: {Sol Ring: {zone: graveyard}, Bob: {life: 20}}}]
---
name: Venturing from the last room completes the dungeon
rules: ["701.49c"]
players: {Alice: {}}
play:
  - effect: Venture into the dungeon.
  - effect: Venture into the dungeon.
  - effect: Venture into the dungeon.
  - effect: Venture into the dungeon.
  - effect: "If you've completed a dungeon, you gain 5 life. End the turn."
expect: [{values: {Alice: {life: [20, 25]}}}]
