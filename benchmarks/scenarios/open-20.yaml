name: An open turn on twenty cards
players:
  Alice:
    battlefield: [2 Mountain, 2 Forest, Grizzly Bears, Hill Giant, Prodigal Pyromancer]
    hand: [Lightning Bolt, Giant Growth, Shock, Forest]
  Bob:
    battlefield: [2 Island, 2 Plains, Wall of Stone, Wind Drake]
    hand: [Counterspell, Unsummon, Raise the Alarm]
play: [{open: turn}]
expect: [{never: {Alice: {status: won}}}]
