name: Costs to attack and to block are paid, and no requirement forces them
rules: ["508.1h", "509.1d", "509.1c"]
players:
  Alice: {battlefield: [Exalted Dragon, Plains, Hill Giant, {card: Lure, attached_to: Hill Giant}]}
  Bob: {battlefield: [Hipparion, Forest]}
play:
  - attack: {Exalted Dragon: Bob, Hill Giant: Bob}
  - expect: [{always: {Plains: {zone: graveyard}, can: {block: {}}}}]
  - block: {Hipparion: Hill Giant}
expect:
  - always: {Forest: {tapped: true}}
---
name: Creatures that need others, or none
rules: ["508.1c", "509.1b"]
cards:
  Loner: {type: Creature, pt: 1/1, text: This creature can only attack alone.}
  Rusher: {type: Creature, pt: 1/1, text: This creature can attack as though it had haste.}
players:
  Alice: {battlefield: [Orcish Conscripts, Loner, {card: Rusher, summoning_sick: true}, Memnite]}
  Bob: {battlefield: [{card: Orcish Conscripts, id: theirs}, Ornithopter]}
play:
  - expect:
      - always:
          - can: {attack: {Loner: Bob}}
          - cannot: {attack: {Loner: Bob, Memnite: Bob}}
          - cannot: {attack: {Orcish Conscripts: Bob, Memnite: Bob}}
  - attack: {Orcish Conscripts: Bob, Memnite: Bob, Rusher: Bob}
expect:
  - always: {cannot: {block: {theirs: Memnite, Ornithopter: Memnite}}}
---
name: Evasion that is set aside, and a blocker of a kind that is required
rules: ["702.14c", "509.1c"]
cards:
  Guard: {type: Creature, pt: 1/1, text: This creature can block creatures with landwalk abilities as though they didn't have those abilities.}
  Archer: {type: Creature, pt: 1/1, text: This creature can block Dragons as though it had reach.}
  Bait: {type: Creature, pt: 1/1, text: This creature must be blocked by a Wall if able.}
players:
  Alice: {battlefield: [Bog Wraith, Pale Bears, Shivan Dragon, Bait]}
  Bob: {battlefield: [Swamp, Island, Quagmire, Guard, Archer, Memnite, Wall of Wood]}
play:
  - attack: {Bog Wraith: Bob, Pale Bears: Bob, Shivan Dragon: Bob, Bait: Bob}
expect:
  - always:
      - can: {block: {Wall of Wood: Bait, Memnite: Bog Wraith, Guard: Pale Bears, Archer: Shivan Dragon}}
      - cannot: {block: {Wall of Wood: Bait, Memnite: Pale Bears}}
      - cannot: {block: {Memnite: Bait}}
---
name: A band is blocked as one, and its controller divides the blocker's damage
rules: ["702.22c", "702.22h", "702.22k"]
players:
  Alice: {battlefield: [Benalish Hero, Serra Angel]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - attack: {Benalish Hero: Bob, Serra Angel: Bob}
  - block: {Grizzly Bears: Benalish Hero}
  - advance: main2
expect:
  - values: {Bob: {life: [16, 20]}}
  - can_force: {player: Alice, that: {Benalish Hero: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}
---
name: A blocker with banding lets the defender assign the attacker's damage
rules: ["702.22j", "506.7f"]
cards:
  Late Trick: {cost: "{0}", type: Instant, text: "Cast this spell only during combat after blockers are declared.\nYou gain 1 life."}
players:
  Alice: {battlefield: [Colossal Dreadmaw], hand: [Late Trick]}
  Bob: {battlefield: [Benalish Hero, Grizzly Bears]}
play:
  - attack: {Colossal Dreadmaw: Bob}
  - expect: [{always: {cannot: {cast: Late Trick}}}]
  - block: {Benalish Hero: Colossal Dreadmaw, Grizzly Bears: Colossal Dreadmaw}
  - cast: Late Trick
  - advance: main2
expect:
  - can_force: {player: Bob, that: {Bob: {life: 20}, Grizzly Bears: {zone: battlefield}}}
---
name: Boasting twice
rules: ["702.142a"]
cards:
  Skald: {type: Creature, pt: 1/1, text: "Boast — {0}: You gain 1 life.\nCreatures you control can boast twice during each of your turns rather than once."}
players:
  Alice: {battlefield: [Skald]}
  Bob: {}
play:
  - attack: {Skald: Bob}
  - activate: Skald
  - activate: Skald
expect:
  - always: {Alice: {life: 22}, cannot: {activate: Skald}}
---
name: Whether damage is assigned as though unblocked is settled for all as the spell resolves
rules: ["608.2d"]
players:
  Alice: {battlefield: [Grizzly Bears, Runeclaw Bear], hand: [Predatory Focus]}
  Bob: {battlefield: [Wall of Stone, Wall of Wood]}
play:
  - {cast: Predatory Focus, free: true}
  - attack: {Grizzly Bears: Bob, Runeclaw Bear: Bob}
  - block: {Wall of Stone: Grizzly Bears, Wall of Wood: Runeclaw Bear}
  - advance: main2
expect:
  - values: {Bob: {life: [16, 20]}}
