name: Mana may be kept for X, for equipping, or from generic costs
rules: ["106.6"]
players:
  Alice: {battlefield: [Bonesplitter, Memnite], hand: [Endless One, Sol Ring, Giant Growth]}
  Bob: {}
play:
  - effect: Add {C}. Spend this mana only on costs that contain {X}.
  - effect: Add {G}. This mana can't be spent to pay generic mana costs.
  - expect:
      - always:
          - can: {cast: Endless One, x: 1}
          - cannot: {cast: Endless One, x: 2}
          - can: {cast: Giant Growth}
          - cannot: {activate: Bonesplitter}
  - effect: Add {R}. Spend this mana only to activate an equip ability.
expect: [{always: [{can: {activate: Bonesplitter}}, {cannot: {cast: Sol Ring}}]}]
---
name: Mana may be kept for turning face up, for doors, or for a Class level
rules: ["106.6", "116.2b"]
players:
  Alice: {battlefield: [Ranger Class], hand: [Willbender, Bottomless Pool // Locker Room, Mind Stone]}
  Bob: {}
play:
  - {cast: Willbender, cost: morph, free: true}
  - resolve: all
  - {cast: Bottomless Pool // Locker Room, free: true, targets: []}
  - resolve: all
  - effect: Add {U}{U}{U}{U}{G}. Spend this mana only to gain a Class level, unlock a door, or turn a permanent face up.
expect:
  - possible:
      - can: {activate: Willbender}
      - can: {activate: Ranger Class}
      - can: {activate: Bottomless Pool // Locker Room}
      - cannot: {cast: Mind Stone}
---
name: A cost may take only some mana, and leave to spend any color may be for some spells
rules: ["601.2h", "609.4b"]
players:
  Alice:
    battlefield: [Crypt Rats, {card: Throne of Eldraine, chosen: {color: R}}, Oath of Nissa]
    hand: [Jace Beleren, Divination]
    pool: BRR
  Bob: {}
expect:
  - always:
      - can: {activate: Crypt Rats, x: 1}
      - cannot: {activate: Crypt Rats, x: 2}
      - cannot: {activate: Throne of Eldraine, ability: 2}
      - can: {cast: Jace Beleren}
      - cannot: {cast: Divination}
---
name: Mana remembers that it came from a Treasure, or from one land
rules: ["106.3", "400.7d"]
cards:
  Test Barracks: {type: Land, text: "{T}: Add {B}.\nWhenever you cast a creature spell using mana produced by Test Barracks, you gain 4 life."}
players:
  Alice: {battlefield: [{token: Treasure}, Test Barracks], hand: [Hired Hexblade], pool: B, library: [Forest]}
  Bob: {}
play: [{cast: Hired Hexblade}]
expect: [{values: {Alice: {life: [19, 23, 24]}}}]
---
name: Unspent mana burns under Yurlok, and Undiscovered Paradise goes home
rules: ["106.4", "502.3"]
players:
  Alice: {battlefield: [Undiscovered Paradise, Llanowar Elves, "Raggadragga, Goreguts Boss"]}
  Bob: {battlefield: [Yurlok of Scorch Thrash]}
turn: {player: Bob, step: end}
play: [{tap: Undiscovered Paradise, for: G}, {advance: upkeep}]
expect: [{always: {Alice: {life: 19}, Undiscovered Paradise: {zone: hand}, Llanowar Elves: {power: 3}}}]
---
name: What follows a list of modes happens whichever is chosen
rules: ["700.2", "107.4h"]
players:
  Alice: {battlefield: [Snow-Covered Swamp], hand: [Blood on the Snow], graveyard: [Savannah Lions], pool: BCCCC}
  Bob: {}
play: [{cast: Blood on the Snow, modes: [1]}]
expect: [{always: {Savannah Lions: {zone: battlefield}}}]
