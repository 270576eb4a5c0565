# Effects that lift or add one rule, each beside an object that they do not reach.
name: Abilities as though with haste, loyalty at any time, and a permanent that cannot untap
rules: ["302.6", "606.3", "118.3"]
cards:
  Wisp: {type: Creature - Spirit, pt: 1/1, text: "{Q}: You gain 1 life."}
  Study: {type: Enchantment, text: You may activate loyalty abilities of planeswalkers you control on any player's turn any time you could cast an instant.}
  Sage: {type: Planeswalker, loyalty: 3, text: "[+1]: You gain 1 life."}
turn: {player: Alice, step: upkeep}
players:
  Alice:
    battlefield:
      - Thousand-Year Elixir
      - {card: Llanowar Elves, summoning_sick: true}
      - {card: Wisp, id: bound, tapped: true}
      - {card: Wisp, id: loose, tapped: true}
      - {card: Sage, id: ours}
  Bob:
    battlefield:
      - Study
      - {card: Sage, id: theirs}
      - {card: Elvish Mystic, summoning_sick: true}
      - {card: Blossombind, attached_to: bound}
play:
  - expect:
      - always: [{can: {tap: Llanowar Elves}}, {cannot: {tap: Elvish Mystic}}]
      - always: [{can: {activate: theirs}}, {cannot: {activate: ours}}]
      - always: [{can: {activate: loose}}, {cannot: {activate: bound}}]
  - effect: Untap all creatures.
expect:
  - always: {bound: {tapped: true}, loose: {tapped: false}}
---
name: A tapped creature may block, and damage may outlast the cleanup step
rules: ["509.1a", "514.2"]
cards:
  Scar:
    type: Creature - Turtle
    pt: 0/9
    text: |
      This creature can block as though it were untapped.
      Damage isn't removed from this creature during cleanup steps.
players:
  Alice: {battlefield: [{card: Grizzly Bears, attacking: Bob, damage: 1}]}
  Bob: {battlefield: [{card: Memnite, tapped: true}, {card: Scar, tapped: true}]}
play:
  - expect: [{always: {cannot: {block: {Memnite: Grizzly Bears}}}}]
  - block: {Scar: Grizzly Bears}
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {Scar: {damage: 2}, Grizzly Bears: {damage: 0}, Bob: {life: 20}}
---
name: Another color is chosen, and a wish finds only its caster's cards of the kind
rules: ["400.11"]
free: true
players:
  Alice: {hand: [Thriving Isle, Living Wish], sideboard: [Memnite, Shock]}
  Bob: {sideboard: [Ornithopter]}
play:
  - land: Thriving Isle
  - cast: Living Wish
expect:
  - values: {Thriving Isle: {could_produce: [WU, UB, UR, UG]}, Memnite: {zone: [hand, sideboard]}}
  - always: {Shock: {zone: sideboard}, Ornithopter: {zone: sideboard}}
---
name: A player may act on a revealed hand, and on face-down creatures that they may look at
rules: ["400.2", "708.5"]
passive: all
cards:
  Open Book: {type: Enchantment, text: Play with your hand revealed.}
  Lens: {type: Artifact, text: You may look at face-down creatures you don't control any time.}
players:
  Alice: {battlefield: [Lens], hand: [Living Wish]}
  Bob:
    battlefield: [Open Book, {card: Gray Ogre, face_down: true}]
    library: [Shock, Forest]
    exile: [{card: Opt, face_down: true}]
    sideboard: [Memnite]
  Carol: {hand: 1}
play:
  - {effect: "Shuffle your library, then draw a card.", by: Bob}
  - effect: You may gain 1 life.
expect:
  - can_force:
      player: Alice
      that: {any: [{Shock: {zone: hand}, Alice: {life: 21}}, {Forest: {zone: hand}, Alice: {life: 20}}]}
