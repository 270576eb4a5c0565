name: Fifteen permanents, a spell that is paid for, and four triggers
players:
  Alice:
    hand: [Grizzly Bears]
    battlefield:
      [3 Forest, 2 Plains, Angelic Chorus, Primal Forcemage, Good-Fortune Unicorn, Glorious Anthem]
  Bob:
    battlefield: [3 Swamp, Plains, Suture Priest, Hill Giant]
play:
  - cast: Grizzly Bears
  - resolve: 1
  - expect: [{always: {stack: 4}}, {orders: 6}]
expect:
  - values: {Alice: {life: [22, 23, 24, 25, 26, 27]}}
  - can_force: {player: Alice, that: {Alice: {life: ">= 26"}}}
