name: Every way to pay with painful lands leaves enough life
rules: ["601.2g"]
cards:
  Relic: {cost: "{3}", type: Artifact}
players:
  Alice:
    battlefield: [Plains, Island, Swamp, Mountain, Forest, Wastes, City of Brass]
    hand: [Relic]
  Bob: {}
play: [{cast: Relic}]
expect:
  - always: {Alice: {life: ">= 19"}}
---
name: Mana that is left over, or that a card watches being made, tells payments apart
rules: ["106.4", "106.12a"]
cards:
  Relic: {cost: "{3}", type: Artifact}
  Tangle:
    type: Enchantment
    text: |
      Whenever a creature becomes tapped, you gain 1 life.
      Whenever you tap a creature for mana, you gain 1 life.
      Whenever you activate an exhaust ability, you gain 1 life.
      Untapped creatures you control get +0/+2.
players:
  Alice:
    battlefield: [Plains, Island, Swamp, Mountain, Forest, Wastes]
    hand: [Relic, Tangle, "Omnath, Locus of Mana", Channel]
  Bob: {battlefield: ["Boseiju, Who Shelters All"]}
play: [{tap: "Boseiju, Who Shelters All"}, {cast: Channel, free: true}, {resolve: all}, {cast: Relic}]
expect:
  - always: {Alice: {life: ">= 17"}}
---
name: A mana ability that can be repeated, and mana with a rider, tell payments apart
rules: ["106.6", "605.3a"]
cards:
  Enigma: {type: Artifact, text: "{T}: Add {C}. Then the moon turns over."}
  Relic: {cost: "{3}", type: Artifact}
players:
  Alice:
    battlefield: [Plains, Island, Swamp, Mountain, Forest, Cavern of Souls, Blood Pet,
      {card: Ancient Tomb, tapped: true}, {card: Llanowar Wastes, tapped: true},
      {card: Shivan Reef, tapped: true}, {card: Caves of Koilos, tapped: true},
      {card: Enigma, tapped: true}]
    hand: [Relic]
  Bob: {}
play: [{cast: Relic}]
expect:
  - always: {Alice: {life: 20}}
---
name: A mana ability with a price and a side effect is one of the ways to pay
rules: ["605.3a"]
cards:
  Relic: {cost: "{3}", type: Artifact}
  Furnace: {type: Artifact, text: "{1}, {T}: Add {C}{C}. You lose 1 life."}
players:
  Alice: {battlefield: [Plains, Island, Swamp, Mountain, Forest, Furnace], hand: [Relic]}
  Bob: {}
play: [{cast: Relic}]
expect:
  - always: {Alice: {life: ">= 19"}}
---
name: X is limited by the mana that an earlier payment leaves
rules: ["107.3a"]
cards:
  Relic: {cost: "{3}", type: Artifact}
  Balm: {cost: "{X}", type: Instant, text: You gain X life.}
players:
  Alice: {battlefield: [Plains, Island, Swamp, Mountain, Forest, Wastes], hand: [Relic, Balm]}
  Bob: {}
play: [{cast: Relic}, {cast: Balm}]
expect:
  - always: {Alice: {life: "<= 23"}}
