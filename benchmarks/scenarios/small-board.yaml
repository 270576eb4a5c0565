name: Lands that look at each other
players:
  Alice: {battlefield: [Reflecting Pool, Forest, Fellwar Stone, Llanowar Elves]}
  Bob: {battlefield: [Exotic Orchard, Island, "Urborg, Tomb of Yawgmoth"]}
expect:
  - always: {Reflecting Pool: {could_produce: BG}, Fellwar Stone: {could_produce: UBG}}
