# Corners of the rules that are not encoded are undecided, and never silently wrong.
name: Conjuring a token
players: {Alice: {battlefield: [{token: 1/1 green Saproling}]}}
play: [{effect: Conjure a duplicate of target creature into your hand.}]
expect: [{cannot_decide: cannot_conjure}]
---
name: Conjuring a card that nobody knows
players: {Alice: {}}
play: [{effect: Conjure a card named Zorble of Zorbles into your hand.}]
expect: [{cannot_decide: cannot_conjure}]
---
name: A permanent that moves itself as it enters
cards: {Ghoul: {type: Creature - Zombie, pt: 1/1, text: "As this creature enters, exile all creature cards from your graveyard."}}
players: {Alice: {graveyard: [Ghoul]}}
play: [{effect: Return target creature card from your graveyard to the battlefield.}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: The unseen top card of a shuffled library
cards: {Seer: {type: Creature - Elf, pt: 1/1, text: "As long as the top card of your library is a creature card, this creature gets +3/+3."}}
players: {Alice: {battlefield: [Seer], library: [Memnite, Forest]}}
play:
  - expect: [{always: {Seer: {power: 4}}}]
  - effect: Shuffle your library.
expect: [{cannot_decide: shuffled_library}]
---
name: New targets for a spell with a target for each opponent
players: {Alice: {}, Bob: {battlefield: [Forest, Island]}}
stack: [{card: Blatant Thievery, targets: [Forest]}]
play: [{effect: You may choose new targets for target spell.}]
expect: [{cannot_decide: interdependent_targets}]
---
name: The price of a granted equip ability
cards: {Forge: {type: Enchantment, text: "Artifacts you control have equip {3}."}}
players: {Alice: {pool: CC, battlefield: [Forge, Bureau Headmaster, Darksteel Relic]}}
expect: [{cannot_decide: {because: rule_not_encoded, that: {can: {activate: Darksteel Relic}}}}]
---
name: A creature that convoked a spell and has left
cards: {Calf: {cost: "{W}", type: Creature - Elephant, pt: 1/1, text: "Convoke\nWhen this creature enters, put a +1/+1 counter on each creature that convoked it."}}
players: {Alice: {battlefield: [Savannah Lions], hand: [Calf]}}
play: [{cast: Calf}, {effect: Exile all creatures.}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Lending hexproof from a quality
players: {Alice: {battlefield: [{card: Urborg Scavengers, exiled: [Knight of Grace]}]}}
expect: [{cannot_decide: rule_not_encoded}]
---
name: A borrowed ability that is linked to another
cards:
  Jailer: {type: Creature - Human, pt: 1/1, text: "{1}: Exile target land.\n{2}: Return each card exiled with this creature to its owner's hand.\n{3}: You gain 1 life."}
players: {Alice: {battlefield: [Necrotic Ooze, Forest], graveyard: [Jailer]}}
expect:
  - cannot_decide: {because: rule_not_encoded, that: {can: {activate: Necrotic Ooze, ability: 1, free: true}}}
  - cannot_decide: {because: rule_not_encoded, that: {can: {activate: Necrotic Ooze, ability: 2, free: true}}}
  - always: {can: {activate: Necrotic Ooze, ability: 3, free: true}}
---
name: The text of an unknown card
players: {Alice: {battlefield: [Volrath's Shapeshifter], graveyard: 1}}
expect: [{cannot_decide: unknown_card}]
---
name: The text of a card that makes itself a creature card
players: {Alice: {battlefield: [Volrath's Shapeshifter], graveyard: ["Grist, the Hunger Tide"]}}
expect: [{cannot_decide: rule_not_encoded}]
---
name: A choice of what to sacrifice among permanents of which one cannot be
cards: {Rock: {type: Creature - Golem, pt: 1/1, text: This creature can't be sacrificed.}}
players: {Alice: {battlefield: [Rock, Memnite]}}
play: [{effect: Each player sacrifices a creature.}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Melding a commander
players: {Alice: {commanders: [Midnight Scavengers], battlefield: [Graf Rats, Midnight Scavengers]}, Bob: {}}
play: [{advance: begin_combat}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Mutating onto a permanent that is a copy for now
players: {Alice: {battlefield: [Memnite, Ornithopter]}}
earlier: [{effect: Target creature becomes a copy of another target creature until end of turn., targets: [Memnite, Ornithopter]}]
stack: [{card: Vulpikeet, cost: mutate, targets: [Memnite]}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Mutating with a copy of a spell
players: {Alice: {battlefield: [Memnite]}}
stack: [{card: Vulpikeet, cost: mutate, targets: [Memnite]}]
play: [{effect: Copy target creature spell.}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Mutating with a spell that an effect has changed
players: {Alice: {battlefield: [Memnite]}}
stack: [{card: Vulpikeet, cost: mutate, targets: [Memnite]}]
play: [{effect: Target spell becomes red.}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: A merged commander that leaves, or a merged permanent that transforms
players: {Alice: {commanders: [Memnite], battlefield: [Memnite]}}
stack: [{card: Gemrazer, cost: mutate, targets: [Memnite]}]
play:
  - resolve: all
  - {effect: "Choose one —\n• Destroy target creature.\n• Transform target creature."}
expect: [{cannot_decide: rule_not_encoded}, {cannot_decide: rule_not_encoded}]
---
name: A search of a library of listed and unknown cards
players: {Alice: {library: [Forest, 1 unknown]}}
play: [{effect: "Search your library for up to two land cards, put them into your hand, then shuffle."}]
expect: [{cannot_decide: unknown_card}, {possible: {Forest: {zone: hand}}}]
---
name: A search for a card that is like an unknown one
players: {Alice: {library: [1 unknown, Forest]}}
play: [{effect: "Exile the top card of your library. Search your library for a card with the same name as that card, put it into your hand, then shuffle."}]
expect: [{cannot_decide: unknown_card}]
---
name: Two players who would control one search, and a limit on what is found together
players: {Alice: {library: [Memnite]}, Bob: {battlefield: [Opposition Agent]}, Carol: {battlefield: [Opposition Agent]}}
play: [{effect: "Search your library for up to two creature cards with different names, reveal them, put them into your hand, then shuffle."}]
expect: [{cannot_decide: rule_not_encoded}, {cannot_decide: rule_not_encoded}]
---
name: A choice among cards by a player who has left
rules: ["800.4g"]
cards: {Curse: {type: Enchantment, text: "Whenever a player gains life, that player chooses a creature. Tap that creature."}}
players: {Alice: {battlefield: [Curse, Memnite]}, Bob: {}, Carol: {}}
play: [{effect: You gain 1 life., by: Bob}, {concede: Bob}]
expect: [{cannot_decide: choice_of_departed_player}]
---
name: An option of a player who has left
rules: ["800.4g"]
cards: {Curse: {type: Enchantment, text: "Whenever a player gains life, that player may tap target creature."}}
players: {Alice: {battlefield: [Curse, Memnite]}, Bob: {}, Carol: {}}
play: [{effect: You gain 1 life., by: Bob}, {concede: Bob}]
expect: [{cannot_decide: choice_of_departed_player}]
---
name: The mana of a source that first puts on counters, where those may be changed or forbidden
players:
  Alice: {battlefield: [Empowered Autogenerator, Doubling Season, Solemnity]}
expect: [{cannot_decide: {because: depends_on_resolution, that: {Empowered Autogenerator: {could_produce: []}}}}]
---
name: An unknown card's power against its toughness
players: {Alice: {graveyard: 1}}
play: [{effect: Return all cards with toughness greater than their power from your graveyard to your hand.}]
expect: [{cannot_decide: unknown_card}]
---
name: Mutating onto a melded permanent
players: {Alice: {battlefield: [Graf Rats, Midnight Scavengers], hand: [Dirge Bat]}, Bob: {}}
play:
  - advance: main2
  - {cast: Dirge Bat, cost: mutate, free: true}
expect: [{cannot_decide: rule_not_encoded}]
---
name: Attaching a permanent that is a copy for now
players: {Alice: {battlefield: [{card: Cobbled Wings, attached_to: Memnite}, Gravity Sphere, Shuko, Memnite, Ornithopter]}}
play:
  - {effect: Target artifact becomes a copy of another target artifact until end of turn., targets: [Cobbled Wings, Shuko]}
  - {effect: Attach target Equipment to target creature., targets: [Cobbled Wings, Ornithopter]}
expect: [{cannot_decide: rule_not_encoded}]
---
name: The abilities of an unknown card
cards: {Sponge: {type: Artifact, text: This artifact has all activated abilities of all cards in your graveyard.}}
players: {Alice: {battlefield: [Sponge], graveyard: 1}}
expect: [{cannot_decide: unknown_card}]
