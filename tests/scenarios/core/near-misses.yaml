# The walk-through tells what was stopped, and the rule behind each event.
name: What a "can't" stops is told
cards:
  Great Ban: {type: Enchantment, text: "Players can't draw cards.\nPlayers can't gain life.\nYour life total can't change.\nCreature cards in graveyards can't enter the battlefield.\nCounters can't be put on creatures."}
players:
  Alice: {battlefield: [Great Ban, Platinum Angel, Darksteel Myr], graveyard: [Hill Giant, Shock], library: [Island]}
  Bob: {}
play:
  - effect: Draw a card. You gain 1 life. You lose 1 life. You lose the game.
  - effect: Put a +1/+1 counter on each creature. Return all cards from your graveyard to the battlefield.
  - {effect: You win the game., by: Bob}
  - {effect: Destroy target creature., targets: [Darksteel Myr]}
  - {effect: This spell deals 2 damage to target creature., targets: [Darksteel Myr]}
expect:
  - always: {Alice: {life: 20, hand: 0, graveyard: 2, status: playing}, Darksteel Myr: {zone: battlefield}}
  - cites: ["101.2", "119.7", "119.8", "400.4a", "702.12b"]
---
name: An event cites its own rule
players:
  Alice: {battlefield: [Vampire Nighthawk, Plague Stinger, Hill Giant, Runeclaw Bear, Sol Ring], library: [3 Island]}
  Bob: {battlefield: [Wall of Stone]}
play:
  - {effect: Draw a card. Discard a card. Mill a card. Sacrifice an artifact. Destroy target creature., targets: [Hill Giant]}
  - {effect: Exile target creature., targets: [Runeclaw Bear]}
  - {effect: Target creature fights another target creature., targets: [Plague Stinger, Wall of Stone]}
  - attack: {Vampire Nighthawk: Bob, Plague Stinger: Bob}
  - advance: main2
expect:
  - cites: ["121.1", "701.9a", "701.17a", "701.21a", "701.8a", "701.13a", "120.3d", "702.15b", "702.90b"]
---
name: Abilities that do not trigger, or do not apply, are told
players:
  Alice: {hand: [Clone, Lightning Bolt, Humility, Unsummon, Shock]}
  Bob: {battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}, Soul Warden, Hill Giant]}
play:
  - {cast: Lightning Bolt, free: true, targets: [Young Wolf]}
  - {cast: Shock, free: true, targets: [Hill Giant]}
  - {cast: Unsummon, free: true, targets: [Hill Giant]}
  - resolve: all
  - {cast: Humility, free: true}
  - resolve: all
  - {cast: Clone, free: true}
expect:
  - always: {Young Wolf: {zone: graveyard}, Clone: {power: 1}, Bob: {life: 20}}
  - cites: ["603.4", "608.2b", "613.1f", "614.12"]
---
name: The corners of combat, copying and the stack are told
players:
  Alice: {battlefield: [Skyknight Vanguard, {card: Clone, copy_of: Hill Giant}, Young Pyromancer], hand: [Unsummon]}
  Bob: {battlefield: [Wall of Stone, Thunderbreak Regent], library: [Island]}
play:
  - {effect: Create a token that's a copy of target creature., targets: [Clone]}
  - attack: {Skyknight Vanguard: Bob, Clone: Bob}
  - resolve: all
  - block: {Wall of Stone: Clone}
  - {effect: Put target creature into its owner's library third from the top., targets: [Wall of Stone]}
  - {effect: Tap target creature. Creatures you control get +0/+1 until end of turn., targets: [Clone]}
  - {cast: Unsummon, free: true, targets: [Thunderbreak Regent]}
  - advance: main2
expect:
  - always: {Bob: {life: 18}, Alice: {life: 17}}
  - cites: ["707.2", "707.3", "508.4", "401.7", "509.1h", "611.2c", "603.3"]
