name: Clone takes printed values only, or stays 0/0 if its controller declines
rules: ["707.2", "707.5"]
players:
  Alice: {hand: [Clone]}
  Bob: {battlefield: [{card: Serra Angel, counters: {+1/+1: 1}, tapped: true}]}
play:
  - {cast: Clone, free: true}
  - resolve: all
  - expect: [values: {Clone: {zone: [battlefield, graveyard]}}]
  - assume: {Clone: {zone: battlefield}}
expect:
  - cites: ["707.5"]
  - always:
      Clone: {power: 4, toughness: 4, colors: W, is: [Angel], is_not: [Shapeshifter], has: [flying], tapped: false}
---
name: A copy enters with the copied replacement effects and triggers
rules: ["707.5", "616.1c"]
players:
  Alice: {hand: [Clone]}
  Bob: {battlefield: [Sleepy Healer]}
cards:
  Sleepy Healer:
    type: Creature — Cleric
    pt: 1/1
    text: "This creature enters tapped.\nWhen this creature enters, you gain 3 life."
play:
  - {cast: Clone, free: true}
  - resolve: all
  - assume: {Clone: {zone: battlefield}}
expect:
  - always: {Clone: {tapped: true}, Alice: {life: 23}}
---
name: A copy is itself again in another zone
rules: ["400.7"]
players:
  Alice: {hand: [Clone]}
  Bob: {battlefield: [Serra Angel]}
play:
  - {cast: Clone, free: true}
  - resolve: all
  - effect: Destroy all creatures.
expect:
  - always: {Clone: {colors: U, is: [Shapeshifter]}}
---
name: Vesuva enters tapped only as a copy
rules: ["707.5"]
players:
  Alice: {hand: [Vesuva], battlefield: [Forest]}
play:
  - land: Vesuva
expect:
  - always: {any: [{Vesuva: {tapped: true, could_produce: G}}, {Vesuva: {tapped: false, could_produce: none}}]}
  - outcomes: 2
---
name: An exception that sets a size keeps the defining ability from being copied
rules: ["707.9b", "707.9d"]
players:
  Alice: {hand: [Quicksilver Gargantuan, 2 unknown], battlefield: [Maro]}
play:
  - {cast: Quicksilver Gargantuan, free: true}
  - resolve: all
  - assume: {Quicksilver Gargantuan: {colors: G}}
expect:
  - always: {Quicksilver Gargantuan: {power: 7, toughness: 7}, Maro: {power: 2}}
---
name: An exception replaces colors and creature types, even a changeling's
rules: ["707.9b", "707.9d"]
players:
  Alice: {battlefield: [{card: Grizzly Bears, id: copy}, Woodland Changeling, Elvish Archdruid]}
play:
  - effect: Target creature becomes a copy of another target creature, except it's a 4/4 black Zombie and it has menace.
    targets: [copy, Woodland Changeling]
expect:
  - always: {copy: {power: 4, toughness: 4, colors: B, is: [Zombie], is_not: [Shapeshifter, Elf], has: [menace]}}
---
name: An exception replaces card types and a name
rules: ["707.9b"]
players:
  Alice: {battlefield: [Sol Ring, "Isamaru, Hound of Konda"]}
play:
  - effect: Target artifact becomes a copy of target creature, except it's an enchantment and its name is Memnite.
    targets: [Sol Ring, "Isamaru, Hound of Konda"]
expect:
  - always:
      Sol Ring: {zone: battlefield, is: [Legendary, Enchantment], is_not: [Creature, Dog, Artifact], colors: W}
      Alice: {battlefield: {Memnite: 1}}
---
name: The latest copy effect prevails, and each ends in its own time
rules: ["613.2a", "707.4"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Serra Angel]}
  Bob: {}
play:
  - {effect: Target creature becomes a copy of another target creature until your next turn., targets: [Grizzly Bears, Hill Giant]}
  - {effect: Target creature becomes a copy of another target creature until end of turn., targets: [Grizzly Bears, Serra Angel]}
  - expect: [always: {Grizzly Bears: {power: 4}}]
  - advance: upkeep
  - expect: [always: {Grizzly Bears: {power: 3}}]
  - advance: upkeep
expect:
  - always: {Grizzly Bears: {power: 2, colors: G}}
---
name: A token copy has its original's mana cost, and an embalmed one has none
rules: ["707.2", "702.128a", "700.5"]
players:
  Alice: {battlefield: [Savannah Lions], graveyard: [Sacred Cat]}
play:
  - {activate: Sacred Cat, free: true}
  - resolve: all
  - {effect: "Create a token that's a copy of target creature, except it has haste.", targets: [Savannah Lions]}
  - effect: You gain life equal to your devotion to white.
  - effect: You gain 10 life for each Zombie you control with mana value 0.
expect:
  - always: {Alice: {life: 32, battlefield: {Sacred Cat: 1, Savannah Lions: 2}}, Sacred Cat: {zone: exile}}
---
name: An eternalized card comes back as a black 4/4
rules: ["702.129a"]
players:
  Alice: {graveyard: [Proven Combatant]}
play:
  - {activate: Proven Combatant, free: true}
  - resolve: all
  - effect: You gain life equal to the total power of black Zombie creatures you control.
expect:
  - always: {Alice: {life: 24}}
---
name: Offspring makes a 1/1 copy only if it was paid
rules: ["702.175a"]
players:
  Alice: {hand: [Big Parent]}
cards:
  Big Parent: {cost: "{G}", type: Creature — Rabbit, pt: 3/3, text: "Offspring {1}"}
play:
  - {cast: Big Parent, free: true}
  - resolve: all
  - effect: You gain life equal to the total power of creatures you control.
expect:
  - values: {Alice: {life: [23, 24]}}
---
name: Populate copies a creature token of one's choice
rules: ["701.36a"]
players:
  Alice: {battlefield: [Grizzly Bears, {token: Treasure}]}
play:
  - effect: Create a 1/1 white Bird creature token with flying, then populate.
expect:
  - always: {Alice: {battlefield: {Bird: 2, Treasure: 1, Grizzly Bears: 1}}}
---
name: There is no token copy of a sorcery card
rules: ["111.5"]
players:
  Alice: {graveyard: [Divination]}
play:
  - {effect: Create a token that's a copy of target card in a graveyard., targets: [Divination]}
expect:
  - always: {Alice: {battlefield: 0}}
---
name: A copy of a back face has mana value 0
rules: ["712.8e"]
players:
  Alice: {battlefield: [Insectile Aberration, Grizzly Bears]}
ignore: [Delver of Secrets]
play:
  - {effect: Target creature becomes a copy of another target creature., targets: [Grizzly Bears, Insectile Aberration]}
  - effect: Destroy all creatures with mana value 0.
expect:
  - always: {Grizzly Bears: {zone: graveyard}, Insectile Aberration: {zone: battlefield}}
