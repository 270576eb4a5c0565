name: The player who pays a Phyrexian symbol chooses between mana and life
rules: ["107.4f", "601.2b"]
players:
  Alice: {pool: R, hand: [Gut Shot]}
  Bob: {}
play:
  - {cast: Gut Shot, targets: [Bob]}
expect:
  - can_force: {player: Alice, that: {Alice: {life: 18, pool: R}}}
  - can_force: {player: Alice, that: {Alice: {life: 20, pool: none}}}
  - cannot_force: {player: Bob, that: {Alice: {life: 18}}}
---
name: No mana ability is activated for a cost that the pool covers
rules: ["601.2g"]
players:
  Alice: {pool: C, battlefield: [Ancient Tomb], hand: [Sol Ring]}
  Bob: {}
play:
  - cast: Sol Ring
expect:
  - always: {Alice: {life: 20, pool: none}, Ancient Tomb: {tapped: false}}
---
name: A filter that can be used again and again changes colors but makes no more mana
rules: ["601.2g", "601.2h"]
cards:
  Lens: {type: Artifact, text: "{1}: Add {R}."}
players:
  Alice: {pool: G, battlefield: [Lens], hand: [Shock, Lightning Strike]}
  Bob: {}
expect:
  - always: {can: {cast: Shock, targets: [Bob]}, cannot: {cast: Lightning Strike, targets: [Bob]}}
---
name: Seven different lands pay for a seven-mana spell, whatever watches Swamps
rules: ["601.2g", "605.1b"]
players:
  Alice:
    battlefield: [Crypt Ghast, Plains, Island, Mountain, Forest, Wastes, Tundra, Taiga]
    hand: [Meteor Golem]
  Bob: {}
play:
  - cast: Meteor Golem
  - expect:
      - always: {Meteor Golem: {zone: stack}, Tundra: {tapped: true}, Alice: {pool: none}}
---
name: A mana ability that cannot be activated cannot pay
rules: ["602.5", "601.2g"]
players:
  Alice: {battlefield: [Sol Ring, Forest], hand: [Llanowar Elves, Grizzly Bears]}
  Bob: {battlefield: [Null Rod]}
expect:
  - always: {can: {cast: Llanowar Elves}, cannot: {cast: Grizzly Bears}}
---
name: X goes as high as a land that counts creatures can pay
rules: ["107.3a"]
players:
  Alice: {battlefield: [Gaea's Cradle, 3 Grizzly Bears], hand: [Stream of Life]}
  Bob: {}
play:
  - {cast: Stream of Life, targets: [Alice]}
expect:
  - values: {Alice: {life: [20, 21, 22]}}
---
name: A mana ability that untaps lands lets them pay twice, also for an open X
rules: ["601.2g", "107.3a"]
cards:
  Sundial: {type: Artifact, text: "{T}: Add {G}. Untap all lands you control."}
players:
  Alice: {battlefield: [Sundial, Forest], hand: [Stream of Life]}
  Bob: {}
play: [{cast: Stream of Life, targets: [Alice]}]
expect:
  - values: {Alice: {life: [20, 21, 22]}}
---
name: A card drawn by one mana ability counts for the next
rules: ["601.2g", "605.3b"]
cards:
  Inkwell: {type: Artifact, text: "{T}: Add {G}. Draw a card."}
  Lectern: {type: Artifact, text: "{T}: Add {G} for each card in your hand."}
players:
  Alice: {battlefield: [Inkwell, Lectern], hand: [Grizzly Bears], library: [Island]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Grizzly Bears: {zone: battlefield}, Alice: {hand: 1, pool: none}}
---
name: A card sacrificed for mana counts for an ability that looks at the graveyard
rules: ["601.2g"]
cards:
  Bone Pit: {type: Land, text: "{T}: Add {G} for each card in your graveyard."}
players:
  Alice: {battlefield: [Lotus Petal, Bone Pit], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Grizzly Bears: {zone: battlefield}, Lotus Petal: {zone: graveyard}}
---
name: A source can be sacrificed for mana first, to pay another mana ability's cost from the graveyard
rules: ["601.2g", "605.3a"]
players:
  Alice: {battlefield: [Lotus Petal, Molt Tender], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Grizzly Bears: {zone: battlefield}, Lotus Petal: {zone: exile}}
---
name: A creature that dies for mana lets a mana ability that needs a death be activated
rules: ["601.2g", "602.5"]
cards:
  Ember Mite: {type: Creature - Insect, pt: 1/1, text: "{T}, Sacrifice this creature: Add {R}."}
  Death Tap: {type: Land, text: "{T}: Add {B}. Activate only if a creature died this turn."}
players:
  Alice: {battlefield: [Ember Mite, Death Tap], hand: [Goblin Piker]}
  Bob: {}
play:
  - cast: Goblin Piker
expect:
  - always: {Goblin Piker: {zone: battlefield}, Ember Mite: {zone: graveyard}}
---
name: A creature tapped for mana counts for an ability that counts tapped creatures
rules: ["601.2g"]
cards:
  Hammock: {type: Land, text: "{T}: Add {G} for each tapped creature you control."}
players:
  Alice: {battlefield: [Hammock, Llanowar Elves], hand: [Grizzly Bears]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Grizzly Bears: {zone: battlefield}, Alice: {pool: none}}
---
name: A card milled by one mana ability counts for the next
rules: ["601.2g", "605.3b"]
cards:
  Quern: {type: Artifact, text: "{T}: Add {G}. Mill a card."}
  Bone Pit: {type: Land, text: "{T}: Add {G} for each card in your graveyard."}
players:
  Alice: {battlefield: [Bone Pit, Quern], hand: [Grizzly Bears], library: [Island]}
  Bob: {}
play:
  - cast: Grizzly Bears
expect:
  - always: {Grizzly Bears: {zone: battlefield}, Island: {zone: graveyard}}
---
name: Mana that hangs on unknown cards or unread text is not taken for none
rules: ["601.2g", "605.1a"]
cards:
  Bone Pit: {type: Land, text: "{T}: Add {R} for each creature card in your graveyard."}
  Riddle Well: {type: Land, text: "{T}: Add as much mana as a riddle is worth."}
players:
  Alice: {battlefield: [Bone Pit], graveyard: 1, hand: [Shock]}
  Bob: {battlefield: [Riddle Well], hand: [Lightning Bolt]}
expect:
  - cannot_decide: {because: unknown_card, that: {can: {cast: Shock}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Lightning Bolt}}}
---
name: Unknown cards that a mana ability might discard do not matter when the pool pays
rules: ["601.2g"]
cards:
  Pyre: {type: Artifact, text: "Discard a creature card: Add {R}."}
players:
  Alice: {pool: R, battlefield: [Pyre], hand: [Shock, 1 unknown]}
  Bob: {}
play:
  - {cast: Shock, targets: [Bob]}
expect:
  - always: {Bob: {life: 18}, Alice: {hand: 1}}
---
name: Of two like triggers that add mana, only the one that mana caused skips the stack
rules: ["605.1b", "605.5a"]
cards:
  Twin Bloom:
    type: Enchantment
    text: |-
      Whenever a land you control becomes tapped, add {R}.
      Whenever you tap a land for mana, add {R}.
players:
  Alice: {battlefield: [Twin Bloom, Forest]}
  Bob: {}
play:
  - tap: Forest
  - expect:
      - always: {stack: 1, Alice: {pool: RG}}
expect:
  - always: {Alice: {pool: RRG}}
---
name: A triggered mana ability cannot be countered
rules: ["605.4a"]
players:
  Alice: {battlefield: [Forest, {card: Wild Growth, attached_to: Forest}]}
  Bob: {hand: [Stifle]}
play:
  - tap: Forest
  - expect:
      - always: {Alice: {pool: GG}, cannot: {cast: Stifle, free: true}}
---
name: A changeling shares a creature type with a changeling commander that is not on the board
rules: ["702.73a", "106.6"]
players:
  Alice:
    commanders: ["Morophon, the Boundless"]
    battlefield: [Path of Ancestry]
    hand: [Universal Automaton]
  Bob: {}
play:
  - cast: Universal Automaton
  - expect:
      - always: {stack: 2}
