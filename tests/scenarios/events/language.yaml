name: Filters for one colour, and for what has something attached
rules: ["105.2a", "301.5a"]
players:
  Alice:
    battlefield: [Grizzly Bears, Watchwolf, Ornithopter, Memnite, {card: Bonesplitter, attached_to: Memnite}]
  Bob: {}
play:
  - effect: Destroy all monocolored creatures. Tap all equipped creatures.
expect:
  - always: {Grizzly Bears: {zone: graveyard}, Watchwolf: {zone: battlefield}, Ornithopter: {tapped: false}, Memnite: {tapped: true}}
---
name: Turn to Slag destroys only the Equipment on its target
rules: ["301.5a"]
players:
  Alice: {hand: [Turn to Slag]}
  Bob: {battlefield: [Wall of Stone, {card: Bonesplitter, attached_to: Wall of Stone}, Short Sword]}
play:
  - {cast: Turn to Slag, free: true}
expect:
  - always: {Bonesplitter: {zone: graveyard}, Short Sword: {zone: battlefield}}
---
name: Only a blocked creature can be smitten
rules: ["509.1h"]
players: {Alice: {battlefield: [Hill Giant, Gray Ogre]}, Bob: {battlefield: [Wall of Stone], hand: [Smite]}}
play:
  - attack: {Hill Giant: Bob, Gray Ogre: Bob}
  - block: {Wall of Stone: Hill Giant}
  - {cast: Smite, free: true}
expect:
  - always: {Hill Giant: {zone: graveyard}, Gray Ogre: {zone: battlefield}}
---
name: Nobody chooses a random discard
rules: ["701.9b"]
players: {Alice: {hand: [Forest, Island]}, Bob: {}}
play:
  - effect: Discard a card at random.
expect:
  - outcomes: 2
  - cannot_force: {player: Alice, that: {Forest: {zone: hand}}}
---
name: Any player can be chosen as a permanent enters
rules: ["607.2d"]
players: {Alice: {hand: [Stuffy Doll, Shock]}, Bob: {}}
play:
  - {cast: Stuffy Doll, free: true}
  - resolve: all
  - {cast: Shock, targets: [Stuffy Doll], free: true}
expect:
  - values: {Alice: {life: [18, 20]}, Bob: {life: [18, 20]}}
---
name: Any creature type can be chosen, and a changeling has it
rules: ["205.3m", "702.73a"]
players: {Alice: {hand: [Shared Triumph], battlefield: [Grizzly Bears, Changeling Outcast]}, Bob: {}}
play:
  - {cast: Shared Triumph, free: true}
expect:
  - values: {Grizzly Bears: {power: [2, 3]}, Changeling Outcast: {power: [2]}}
---
name: Any basic land type can be chosen
rules: ["305.7"]
players: {Alice: {hand: [Convincing Mirage], battlefield: [Wastes]}, Bob: {}}
play:
  - {cast: Convincing Mirage, free: true}
expect:
  - values: {Wastes: {could_produce: [W, U, B, R, G]}}
---
name: Changelings share a creature type with every creature that has one
rules: ["702.73a"]
players:
  Alice: {battlefield: [Coat of Arms, Grizzly Bears, Hill Giant, Changeling Outcast, Universal Automaton]}
  Bob: {}
expect:
  - always: {Grizzly Bears: {power: 4}, Changeling Outcast: {power: 4}}
---
name: Noncombat damage is told from combat damage
rules: ["120.2b"]
players: {Alice: {battlefield: [Chandra's Spitfire]}, Bob: {}}
play:
  - effect: This spell deals 1 damage to each opponent.
  - attack: {Chandra's Spitfire: Bob}
  - advance: main2
expect:
  - always: {Bob: {life: 15}, Chandra's Spitfire: {power: 4}}
---
name: A creature that can't be regenerated dies, and its neighbour does not
rules: ["701.19c"]
players: {Alice: {battlefield: [Drudge Skeletons, River Boa]}, Bob: {}}
play:
  - effect: Regenerate each creature you control.
  - {effect: Target creature can't be regenerated this turn., targets: [River Boa]}
  - effect: Destroy all creatures.
expect:
  - always: {River Boa: {zone: graveyard}, Drudge Skeletons: {zone: battlefield}}
---
name: Platinum Angel stops an opponent's win but not its controller's
rules: ["104.2b", "101.2"]
players: {Alice: {battlefield: [Platinum Angel]}, Bob: {}}
play:
  - {effect: You win the game., by: Bob}
  - effect: You win the game.
expect:
  - always: {Alice: {status: won}}
---
name: An exception to the legend rule covers only the permanents that it names
rules: ["704.5j"]
cards:
  Test Mirror: {type: Artifact, text: "The \"legend rule\" doesn't apply to permanents you control."}
players:
  Alice: {battlefield: [Test Mirror, "2 Isamaru, Hound of Konda"]}
  Bob: {battlefield: ["2 Isamaru, Hound of Konda"]}
expect:
  - cites: ["704.5j"]
  - always: {Alice: {battlefield: 3}, Bob: {battlefield: 1}}
---
name: A trigger in the cleanup step gives players priority there
rules: ["514.3a"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
turn: {player: Alice, step: end}
play:
  - effect: Sacrifice a creature at the beginning of the next cleanup step.
  - advance: cleanup
expect:
  - always: {turn: {step: cleanup}, Grizzly Bears: {zone: graveyard}}
---
name: A token made in play is referred to by its name
rules: ["111.10a"]
players: {Alice: {hand: [Strike It Rich]}, Bob: {}}
play:
  - {cast: Strike It Rich, free: true}
  - resolve: all
  - {tap: Treasure, for: U}
expect:
  - always: {Alice: {pool: U, battlefield: 0}}
---
name: A player targeted in place of a planeswalker is the one who discards
rules: ["608.2c"]
players: {Alice: {hand: [Blightning]}, Bob: {hand: 3}}
play:
  - {cast: Blightning, targets: [Bob], free: true}
expect:
  - always: {Bob: {life: 17, hand: 1}}
---
name: Equipment with reconfigure is a creature that can be attached, and other Equipment is not
rules: ["301.5c", "702.151a"]
players:
  Alice:
    battlefield: [Grizzly Bears, Rabbit Battery, Bonesplitter, {card: Ensoul Artifact, attached_to: Bonesplitter}]
  Bob: {}
play:
  - {activate: Bonesplitter, targets: [Grizzly Bears], free: true}
  - resolve: all
  - {activate: Rabbit Battery, ability: 1, targets: [Grizzly Bears], free: true}
expect:
  - always: {Grizzly Bears: {power: 3}}
