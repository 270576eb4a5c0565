name: Ten poison counters lose the game and nine do not
rules: ["704.5c", "120.3b"]
players:
  Alice: {battlefield: [Glistener Elf]}
  Bob: {counters: {poison: 9}}
  Carol: {counters: {poison: 9}}
play:
  - attack: {Glistener Elf: Bob}
  - advance: main2
expect:
  - always: {Bob: {status: lost}, Carol: {status: playing}}
---
name: An empty library loses only when it is drawn from
rules: ["704.5b", "121.4"]
players: {Alice: {library: [Island]}, Bob: {library: []}}
play:
  - effect: Draw a card.
  - expect: [{always: {Alice: {status: playing}, Bob: {status: playing}}}]
  - effect: Draw a card.
expect:
  - always: {Alice: {status: lost}, Bob: {status: won}}
---
name: Platinum Angel forgives a failed draw for good, but not a life total
rules: ["704.5a", "704.5b", "101.2"]
players: {Alice: {library: [], battlefield: [Platinum Angel]}, Bob: {life: 0, battlefield: [Platinum Angel]}}
play:
  - effect: Draw a card. You win the game. Each opponent loses the game.
  - expect: [{always: {Alice: {status: playing}, Bob: {status: playing}}}]
  - effect: Destroy all creatures.
expect:
  - always: {Alice: {status: won}, Bob: {status: lost}}
---
name: Deathtouch destroys only at the next check
rules: ["704.5h", "702.12b", "701.14a"]
players: {Alice: {battlefield: [Typhoid Rats]}, Bob: {battlefield: [Darksteel Sentinel]}}
play:
  - effect: Target creature fights another target creature.
    targets: [Typhoid Rats, Darksteel Sentinel]
  - effect: All creatures lose indestructible until end of turn.
expect:
  - always: {Darksteel Sentinel: {zone: battlefield, damage: 1}, Typhoid Rats: {zone: graveyard}}
---
name: Deathtouch kills a much larger creature
rules: ["704.5h"]
players: {Alice: {battlefield: [Typhoid Rats], hand: [Prey Upon]}, Bob: {battlefield: [Wall of Stone]}}
play:
  - {cast: Prey Upon, free: true}
expect:
  - always: {Wall of Stone: {zone: graveyard}, Typhoid Rats: {damage: 0}}
---
name: Nobody fights if one of the two has gone
rules: ["701.14b"]
players: {Alice: {battlefield: [Hill Giant], hand: [Prey Upon]}, Bob: {battlefield: [Wall of Stone]}}
play:
  - {cast: Prey Upon, free: true}
  - {effect: Destroy target creature., targets: [Hill Giant]}
expect:
  - cites: ["701.14b"]
  - always: {Wall of Stone: {damage: 0}}
---
name: Indestructible does not help at toughness 0
rules: ["704.5f"]
players: {Alice: {battlefield: [Darksteel Myr]}, Bob: {}}
play:
  - effect: Destroy all creatures.
  - expect: [{always: {Darksteel Myr: {zone: battlefield}}}]
  - effect: All creatures get -1/-1 until end of turn.
expect:
  - always: {Darksteel Myr: {zone: graveyard}}
---
name: Damage adds up over a turn, and takes loyalty from a planeswalker
rules: ["120.3c", "120.3e", "704.5g", "704.5i"]
players: {Alice: {}, Bob: {battlefield: [Hill Giant, Jace Beleren]}}
play:
  - effect: This spell deals 2 damage to each creature and each planeswalker.
  - expect: [{always: {Hill Giant: {damage: 2}, Jace Beleren: {counters: {loyalty: 1}}}}]
  - effect: This spell deals 1 damage to each creature and each planeswalker.
expect:
  - cites: ["704.5i"]
  - always: {Bob: {battlefield: 0, graveyard: 2}}
---
name: The legend rule is for each player, who picks the one to keep
rules: ["704.5j"]
players:
  Alice:
    battlefield:
      - {card: "Isamaru, Hound of Konda", id: old, tapped: true}
      - {card: "Isamaru, Hound of Konda", id: new}
  Bob: {battlefield: [{card: "Isamaru, Hound of Konda", id: theirs}]}
expect:
  - outcomes: 2
  - always: {theirs: {zone: battlefield}, Alice: {battlefield: 1}}
  - can_force: {player: Alice, that: {old: {zone: graveyard}}}
---
name: Mirror Gallery switches the legend rule off
rules: ["704.5j"]
players: {Alice: {battlefield: [Mirror Gallery, "2 Isamaru, Hound of Konda"]}, Bob: {}}
expect:
  - always: {Alice: {battlefield: 3}}
---
name: A new world enchantment replaces the old one
rules: ["704.5k"]
players: {Alice: {hand: [Concordant Crossroads]}, Bob: {battlefield: [Gravity Sphere]}}
play:
  - {cast: Concordant Crossroads, free: true}
expect:
  - cites: ["704.5k"]
  - always: {Gravity Sphere: {zone: graveyard}, Concordant Crossroads: {zone: battlefield}}
---
name: Plus and minus counters cancel in pairs
rules: ["704.5q"]
players: {Alice: {battlefield: [{card: Hill Giant, counters: {+1/+1: 3, -1/-1: 2}}]}, Bob: {}}
expect:
  - cites: ["704.5q"]
  - always: {Hill Giant: {counters: {+1/+1: 1, -1/-1: 0}}}
---
name: Setting a life total is gaining or losing the difference
rules: ["119.5"]
players: {Alice: {life: 4, battlefield: [Boon Reflection]}, Bob: {}}
play:
  - effect: Each player's life total becomes 10.
expect:
  - always: {Alice: {life: 16}, Bob: {life: 10}}
