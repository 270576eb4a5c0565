# Casting Peek empties the hand and costs Alice her source, so its mana must be floated first.
name: A source that its own static ability will kill is tapped first
turn: {player: Alice, step: end}
cards:
  Peek: {cost: "{0}", type: Instant, text: Draw a card.}
  Spark: {cost: "{1}", type: Instant, text: Each opponent loses 1 life.}
  Elf: {type: Creature - Elf, pt: 1/1, text: "{T}: Add {G}.\nThis creature gets -1/-1 as long as you have no cards in hand."}
players: {Alice: {battlefield: [Elf], hand: [Peek], library: [Spark]}, Bob: {life: 1}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: And so is one that an Aura will kill
turn: {player: Alice, step: end}
cards:
  Peek: {cost: "{0}", type: Instant, text: Draw a card.}
  Spark: {cost: "{1}", type: Instant, text: Each opponent loses 1 life.}
  Curse: {type: Enchantment - Aura, text: "Enchant creature\nEnchanted creature gets -1/-1 as long as you have no cards in hand."}
players:
  Alice: {battlefield: [Llanowar Elves, {card: Curse, attached_to: Llanowar Elves}], hand: [Peek], library: [Spark]}
  Bob: {life: 1}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
---
name: And one that has been given such an ability
turn: {player: Alice, step: end}
cards:
  Peek: {cost: "{0}", type: Instant, text: Draw a card.}
  Spark: {cost: "{1}", type: Instant, text: Each opponent loses 1 life.}
earlier:
  - effect: Target creature gains "This creature gets -1/-1 as long as you have no cards in hand."
    targets: [Llanowar Elves]
players: {Alice: {battlefield: [Llanowar Elves], hand: [Peek], library: [Spark]}, Bob: {life: 1}}
expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
