# Unread text leaves in doubt only the objects and aspects that it could touch.
name: An unread boost leaves its creatures' size in doubt, and nothing else
cards:
  Moon Banner: {type: Enchantment, text: Creatures you control get +1/+1 as long as the moon is full.}
players:
  Alice: {battlefield: [Moon Banner, Llanowar Elves, Viridian Joiner, Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
expect:
  - cannot_decide: {because: unsupported, that: {Llanowar Elves: {power: 1}}}
  - cannot_decide: {because: unsupported, that: {Viridian Joiner: {could_produce: [G]}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Shock, targets: [Llanowar Elves]}}}
  - cannot_decide: {because: unsupported, that: {can: {attack: {Llanowar Elves: Bob}}}}
  - always:
      Llanowar Elves: {could_produce: [G], colors: [G], is: [Elf]}
      Grizzly Bears: {power: 2}
      can: {cast: Shock, targets: [Grizzly Bears]}
---
name: Doubt spreads through the effects that read it
rules: ["613.8a"]
cards:
  Moon Dye: {type: Enchantment, text: Creatures you control are white as long as the moon is full.}
  White Rite: {type: Enchantment, text: 'White creatures have "{T}: Add {W}."'}
  White Watch: {type: Creature - Wall, pt: 0/4, text: This creature has flying as long as an opponent controls a white creature.}
players:
  Alice: {battlefield: [Moon Dye, Grizzly Bears, Forest]}
  Bob: {battlefield: [White Rite, Hill Giant, White Watch]}
expect:
  - cannot_decide: {because: unsupported, that: {Grizzly Bears: {could_produce: []}}}
  - cannot_decide: {because: unsupported, that: {White Watch: {has: [flying]}}}
  - always: {Hill Giant: {could_produce: [], colors: [R]}, Forest: {could_produce: [G]}, Grizzly Bears: {power: 2}}
---
name: A permanent that may have lost its abilities leaves its effects and its mana in doubt
cards:
  Moon Gag: {type: Enchantment, text: Artifacts your opponents control lose all abilities as long as the moon is full.}
players:
  Alice: {battlefield: [Moon Gag, Sol Ring, Exotic Orchard, Island]}
  Bob: {battlefield: [Chromatic Lantern, Seat of the Synod, Wastes]}
expect:
  - cannot_decide: {because: unsupported, that: {Chromatic Lantern: {could_produce: []}}}
  - cannot_decide: {because: unsupported, that: {Wastes: {could_produce: [C]}}}
  - cannot_decide: {because: unsupported, that: {Exotic Orchard: {could_produce: [U]}}}
  - cannot_decide: {because: unsupported, that: {can: {tap: Island}}}
  - always: {Sol Ring: {could_produce: [C]}, Island: {could_produce: [U]}}
---
name: Unread text about paying leaves what is produced as it is
cards:
  Moon Tithe: {type: Enchantment, text: "As long as the moon is full, you may spend mana as though it were moonlight."}
players:
  Alice: {battlefield: [Moon Tithe, Forest], hand: [Opt, Island]}
  Bob: {}
expect:
  - always: {Forest: {could_produce: [G]}, can: {land: Island}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Opt}}}
---
name: An unread replacement effect matters only when its event comes
cards:
  Moon Veil: {type: Enchantment, text: "If you would draw a card, howl at the moon instead."}
players:
  Alice: {battlefield: [Moon Veil], library: [2 Forest]}
  Bob: {}
play:
  - effect: You gain 2 life.
  - expect: [{always: {Alice: {life: 22}}}]
  - effect: Draw a card.
expect:
  - cannot_decide: unsupported
---
name: Every sentence of an unread paragraph counts
cards:
  Probe: {type: Enchantment, text: "If a creature would deal damage to you, you may frobnicate instead. Creatures you control get +1/+1."}
players: {Alice: {battlefield: [Probe, Grizzly Bears]}, Bob: {}}
expect:
  - cannot_decide: {because: unsupported, that: {Grizzly Bears: {power: 3}}}
---
name: An unread spell may grant an ability from the stack, or be free from the hand
rules: ["113.6", "118.9"]
cards:
  Moon Flood: {cost: "{R}", type: Sorcery, text: "As long as Moon Flood is on the stack, each creature has \"{T}: Howl.\"\nYou gain 1 life."}
  Moon Tale: {cost: "{G}", type: Instant, text: "If this spell is moonlit, you may cast it without paying its mana cost.\nYou gain 1 life."}
players: {Alice: {hand: [Moon Flood, Moon Tale]}, Bob: {battlefield: [Grizzly Bears]}}
expect:
  - cannot_decide: {because: unsupported, that: {can: {cast: Moon Tale}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Moon Flood, free: true}}}
---
name: A toughness that may be lower may be lethal before anyone acts
rules: ["704.5f"]
cards:
  Moon Blight: {type: Enchantment, text: Creatures get -1/-1 as long as the moon is full.}
players: {Alice: {battlefield: [Moon Blight, Llanowar Elves]}, Bob: {}}
expect:
  - cannot_decide: unsupported
---
name: An unread effect that has begun in an early layer outlasts its ability, and a later one does not
rules: ["613.6"]
cards:
  Moon Painter: {type: Creature - Elf, pt: 1/1, text: Lands are blue as long as the moon is full.}
  Moon Lord: {type: Creature - Elf, pt: 1/1, text: Other creatures get +1/+1 as long as the moon is full.}
players: {Alice: {battlefield: [Moon Painter, Moon Lord, Humility, Forest]}, Bob: {}}
expect:
  - cannot_decide: {because: unsupported, that: {Forest: {colors: []}}}
  - always: {Moon Painter: {power: 1}}
---
name: An unread state trigger needs no event
rules: ["603.8"]
cards:
  Moon Serpent: {type: Creature - Serpent, pt: 5/5, text: "When you control no moons, sacrifice this creature."}
players: {Alice: {battlefield: [Moon Serpent]}, Bob: {}}
expect:
  - cannot_decide: unsupported
---
name: An unread trigger may watch any move, and one about "this card" works in every zone
cards:
  Moon Warden:
    type: Enchantment
    text: Whenever this card or a card under a full moon is put into a hand or library, you gain 1 life.
players: {Alice: {exile: [Moon Warden], graveyard: [Memnite]}, Bob: {}}
play: [{effect: Return target card from your graveyard to your hand.}]
expect: [{cannot_decide: {because: unsupported, that: {Alice: {life: 20}}}}]
