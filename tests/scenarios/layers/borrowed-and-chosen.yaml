name: Borrowed abilities are the borrower's own, and include those that a later effect grants
rules: ["613.1f", "613.8a"]
cards:
  Mimic: {type: Artifact, text: This artifact has all activated abilities of all creatures you control.}
  Gift: {type: Enchantment, text: 'Creatures you control have "{0}: You gain 1 life."'}
  Heir: {type: Artifact, text: This artifact has all loyalty abilities of all planeswalker cards in your graveyard.}
players:
  Alice: {battlefield: [Mimic, Llanowar Elves, Gift, Heir], graveyard: [Ajani Goldmane]}
play:
  - tap: Mimic
  - expect: [{always: {Alice: {pool: G}, Llanowar Elves: {tapped: false}}}]
  - {activate: Heir, ability: 1}
  - activate: Mimic
expect:
  - always: {Alice: {life: 23}, Heir: {counters: {loyalty: 1}}}
---
name: Borrowed keywords, with the very protection that the lender has
cards:
  Echo:
    type: Creature
    pt: 1/1
    text: As long as a creature card in your graveyard has flying, this creature has flying. The same is true for first strike, trample, and protection.
players:
  Alice: {battlefield: [Echo], graveyard: [White Knight], hand: [Disfigure, Shock]}
expect:
  - always:
      - Echo: {has: [first strike], lacks: [flying, trample]}
      - cannot: {cast: Disfigure, free: true}
      - can: {cast: Shock, targets: [Echo], free: true}
---
name: An anchor word that the scenario does not give is explored
rules: ["614.12c"]
cards:
  Siege:
    type: Enchantment
    text: "As this enchantment enters, choose Khans or Dragons.\n• Khans — Creatures you control get +1/+0.\n• Dragons — Creatures you control get +10/+0."
players:
  Alice: {battlefield: [Memnite, Siege, {card: Siege, chosen: {word: Khans}}]}
expect:
  - values: {Memnite: {power: [3, 12]}}
---
name: Alpine Moon names a nonbasic land, and Grist is a creature only off the battlefield
rules: ["201.4", "113.6c"]
players:
  Alice: {hand: [Alpine Moon], graveyard: ["Grist, the Hunger Tide"]}
  Bob: {battlefield: [Tropical Island, Forest]}
play:
  - {cast: Alpine Moon, free: true}
  - resolve: all
  - effect: Return target creature card from your graveyard to the battlefield.
expect:
  - values: {Tropical Island: {could_produce: [GU, WUBRG]}}
  - always: {Forest: {could_produce: G}, "Grist, the Hunger Tide": {zone: battlefield, is_not: [creature]}}
---
name: A chosen card type and a chosen land type
cards:
  Censor: {cost: "{0}", type: Enchantment, text: "As this enchantment enters, choose artifact or instant.\nPlayers can't cast spells of the chosen type."}
  Surveyor: {type: Enchantment, text: "As this enchantment enters, choose a land type.\nLands of the chosen type have hexproof."}
players:
  Alice: {hand: [Censor, Memnite, Shock], battlefield: [{card: Surveyor, chosen: {type: Desert}}, Desert, Forest]}
play:
  - cast: Censor
  - resolve: all
  - cast: Memnite
expect:
  - always: {cannot: {cast: Shock, free: true}, Desert: {has: [hexproof]}, Forest: {lacks: [hexproof]}}
---
name: X is known to a condition on entering, and an opponent's control comes first
rules: ["107.3m", "616.1b"]
cards:
  Envoy: {cost: "{0}", type: Creature, pt: 1/1, text: This creature enters under the control of an opponent of your choice.}
players:
  Alice: {hand: [Apocalypse Hydra, Envoy], battlefield: [Kismet]}
  Bob: {}
play:
  - {cast: Apocalypse Hydra, x: 5, free: true}
  - resolve: all
  - cast: Envoy
expect:
  - always: {Apocalypse Hydra: {power: 10}, Envoy: {controller: Bob, tapped: true}}
---
name: The top card of a library, and colors outside a commander's identity
rules: ["611.3a", "903.4"]
players:
  Alice:
    commanders: ["Krenko, Mob Boss"]
    battlefield: [Vampire Nocturnus, {card: "Commander's Plate", attached_to: Vampire Nocturnus}]
    library: [Disfigure, Shock]
play:
  - expect: [{always: {Vampire Nocturnus: {power: 8}}}]
  - effect: Draw two cards.
expect:
  - always:
      - Vampire Nocturnus: {power: 6}
      - cannot: {cast: Disfigure, free: true}
      - can: {cast: Shock, targets: [Vampire Nocturnus], free: true}
