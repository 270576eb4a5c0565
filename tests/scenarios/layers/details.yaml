name: Effects that read size or name wait for those that change it
rules: ["613.8a", "612.8"]
players:
  Alice: {battlefield: [Crown, Renaming Stone, Glorious Anthem, Hill Giant, {card: Mask, attached_to: Hill Giant}]}
cards:
  Crown: {type: Artifact, text: Creatures with power 4 or greater get +0/+10.}
  Renaming Stone: {type: Artifact, text: Creatures named Memnite are Constructs named Ornithopter.}
  Mask: {type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature is a Giant named Memnite."}
expect:
  - always: {Hill Giant: {power: 4, toughness: 14}, Alice: {battlefield: {Ornithopter: 1}}}
---
name: A boost that reads power waits for a later one that changes it
rules: ["613.8a"]
players:
  Alice: {battlefield: [Echo, Hill Giant, Glorious Anthem]}
cards:
  Echo:
    type: Creature — Spirit
    pt: 1/1
    text: This creature gets +0/+X, where X is the greatest power among Giants you control.
expect:
  - always: {Echo: {toughness: 6}}
---
name: A defining ability that reads power waits for one that defines it, but not for a later layer
rules: ["613.8a", "613.4a"]
players:
  Alice: {battlefield: [Echo, Maro, Glorious Anthem], hand: 3}
cards:
  Echo:
    type: Creature — Spirit
    pt: "*/1"
    text: Echo's power is equal to the greatest power among Elementals you control.
expect:
  - always: {Echo: {power: 4}}
---
name: X counts in a spell's mana value, and not in the permanent's
rules: ["202.3e"]
players:
  Alice: {hand: [Endless One]}
play:
  - {cast: Endless One, x: 3, free: true}
  - effect: You gain life equal to the total mana value of spells you control.
  - resolve: all
  - effect: You gain life equal to the total mana value of creatures you control.
expect:
  - always: {Alice: {life: 23}}
---
name: A granted changeling is an ability like any other, too late for layer 4
rules: ["604.3a", "613.1d"]
players:
  Alice: {battlefield: [Grizzly Bears]}
play:
  - {effect: Target creature gains changeling until end of turn., targets: [Grizzly Bears]}
expect:
  - always: {Grizzly Bears: {is_not: [Elf]}}
---
name: A changeling loses its types to an effect that has to wait, and kindred can take a creature type
rules: ["205.1a", "205.3m", "613.8a"]
players:
  Alice: {battlefield: [Woodland Changeling, Frog Song, Bitterblossom, Elf Song]}
cards:
  Frog Song: {type: Enchantment, text: Elves are Frogs.}
  Elf Song: {type: Enchantment, text: Kindred permanents are Goblins in addition to their other types.}
expect:
  - always: {Woodland Changeling: {is: [Frog], is_not: [Elf]}, Bitterblossom: {is: [Faerie, Goblin]}}
---
name: What cannot be had is not gained by an effect that has to wait either
rules: ["113.11"]
players:
  Alice: {battlefield: [Archetype of Imagination, Wing Charm]}
  Bob: {battlefield: [Serra Angel]}
cards:
  Wing Charm: {type: Enchantment, text: Creatures with vigilance have flying.}
expect:
  - always: {Serra Angel: {lacks: [flying], has: [vigilance]}}
---
name: A condition governs every part of its effect, in a section of a text box too
rules: ["611.3a", "716.2a"]
players:
  Alice: {battlefield: [Bear Class, Grizzly Bears], hand: [Forest]}
  Bob: {battlefield: [Hill Giant]}
cards:
  Bear Class:
    type: Enchantment — Class
    text: "{1}: Level 2\nAs long as you control a Forest, Bears get +1/+1 and can't be blocked."
play:
  - {activate: Bear Class, free: true}
  - resolve: all
  - expect: [always: {Grizzly Bears: {power: 2}}]
  - land: Forest
  - attack: {Grizzly Bears: Bob}
  - expect: [always: {Grizzly Bears: {power: 3}, cannot: {block: {Hill Giant: Grizzly Bears}}}]
  - effect: Destroy all lands.
expect:
  - always: {can: {block: {Hill Giant: Grizzly Bears}}}
---
name: A rule for one creature and for a kind reaches later ones of that kind
rules: ["611.2c"]
players:
  Alice: {battlefield: [Raging Goblin]}
  Bob: {battlefield: [Hill Giant, Ornithopter], hand: [Ashcoat Bear]}
play:
  - {effect: Target creature and Bears can't block this turn., targets: [Hill Giant]}
  - {cast: Ashcoat Bear, free: true}
  - attack: {Raging Goblin: Bob}
expect:
  - always: {cannot: {block: {Ashcoat Bear: Raging Goblin}}, can: {block: {Ornithopter: Raging Goblin}}}
  - always: {cannot: {block: {Hill Giant: Raging Goblin}}}
---
name: A shield's size is fixed as it is made, and unused shields and delayed triggers end with the turn
rules: ["611.2d", "615.7", "514.2"]
players:
  Alice: {battlefield: [2 Forest]}
  Bob: {}
play:
  - effect: Prevent the next X damage that would be dealt to you this turn, where X is the number of Forests you control.
  - effect: Destroy all lands.
  - {effect: This spell deals 3 damage to each opponent., by: Bob}
  - effect: Prevent the next 5 damage that would be dealt to you this turn.
  - effect: Whenever you lose life this turn, you gain 10 life.
  - effect: When you draw a card this turn, you gain 100 life.
  - advance: {player: Alice, step: main1}
  - {effect: This spell deals 3 damage to each opponent., by: Bob}
expect:
  - always: {Alice: {life: 16}}
---
name: Giving the same effect again renews its timestamp
rules: ["613.7b"]
players:
  Alice: {battlefield: [Grizzly Bears]}
play:
  - {effect: Target creature becomes red until end of turn., targets: [Grizzly Bears]}
  - {effect: Target creature becomes blue until end of turn., targets: [Grizzly Bears]}
  - {effect: Target creature becomes red until end of turn., targets: [Grizzly Bears]}
expect:
  - always: {Grizzly Bears: {colors: R}}
---
name: A permanent keeps its timestamp while it is phased out
rules: ["702.26d"]
players:
  Alice: {battlefield: [Tundra, Blood Moon, {card: Spreading Seas, attached_to: Tundra}]}
play:
  - {effect: Target enchantment phases out., targets: [Blood Moon]}
  - advance: upkeep
expect:
  - always: {Tundra: {could_produce: U}}
---
name: A copy's static abilities date from when it became one
rules: ["613.7a"]
players:
  Alice: {battlefield: [Red Dye, Blue Dye, Grizzly Bears, White Dye]}
cards:
  Red Dye: {type: Enchantment, text: All creatures are red.}
  Blue Dye: {type: Enchantment, text: All creatures are blue.}
  White Dye: {type: Enchantment, text: All creatures are white.}
play:
  - {effect: Target enchantment becomes a copy of another target enchantment., targets: [Red Dye, Blue Dye]}
expect:
  - always: {Grizzly Bears: {colors: U}}
---
name: A copy that keeps its triggered ability copies again
rules: ["707.9a"]
players:
  Alice: {battlefield: [Cryptoplasm, Hill Giant]}
play:
  - advance: upkeep
  - resolve: all
  - assume: {Cryptoplasm: {power: 3}}
  - advance: upkeep
  - expect: [always: {stack: [Cryptoplasm]}]
expect:
  - always: {Cryptoplasm: {is: [Giant]}}
---
name: A delayed trigger does not transform what has transformed since
rules: ["701.27f"]
players:
  Alice: {battlefield: [Archangel Avacyn, Grizzly Bears, Savannah Lions]}
  Bob: {}
play:
  - effect: Destroy all non-Angel creatures.
  - resolve: all
  - effect: Transform all creatures. Transform all creatures.
  - advance: upkeep
expect:
  - always: {Archangel Avacyn: {power: 4}, Bob: {life: 17}}
---
name: What cannot be transformed or exchanged has not been done
rules: ["701.27c", "701.12a"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
play:
  - {effect: "Transform target creature. If you do, you gain 1 life.", targets: [Grizzly Bears]}
  - {effect: "Exchange control of two target creatures. If you do, you gain 10 life.", targets: [Grizzly Bears, Hill Giant]}
expect:
  - always: {Alice: {life: 20}}
---
name: A nightbound permanent on its own makes it night
rules: ["702.145g"]
players:
  Alice: {battlefield: [Tavern Smasher], hand: [Fearful Villager]}
play:
  - {cast: Fearful Villager, free: true}
expect:
  - always: {Fearful Villager: {power: 4}}
---
name: A manifested card with morph can be turned up either way
rules: ["701.40c"]
players:
  Alice: {library: [Aerie Bowmasters]}
play:
  - effect: Manifest the top card of your library.
  - {activate: Aerie Bowmasters, free: true}
expect:
  - values: {Aerie Bowmasters: {power: [3, 4]}}
---
name: A departed player's control of a creature ends, and an earlier effect shows again
rules: ["800.4a"]
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
play:
  - {effect: Gain control of target creature., targets: [Grizzly Bears]}
  - {effect: Gain control of target creature., by: Carol, targets: [Grizzly Bears]}
  - concede: Carol
expect:
  - always: {Grizzly Bears: {controller: Alice}}
---
name: A Saga stays while its last chapter waits with its target
rules: ["714.4"]
players:
  Alice: {battlefield: [{card: Short Tale, counters: {lore: 1}}, Pony, Pilot]}
turn: {step: draw}
cards:
  Short Tale: {type: Enchantment — Saga, text: "I — You gain 1 life.\nII — If you control a Horse, put a +1/+1 counter on target Horse."}
  Pony: {type: Creature — Horse Mount, pt: 1/1, text: Saddle 3}
  Pilot: {type: Creature — Pilot, pt: 1/1, text: This creature saddles Mounts and crews Vehicles as though its power were 2 greater.}
play:
  - advance: main1
  - expect: [always: {Short Tale: {zone: battlefield}, stack: 1}]
expect:
  - always: {Short Tale: {zone: graveyard}, Pony: {power: 2}, can: {activate: Pony}, Alice: {life: 20}}
