# Each bound on `states` is today's count or a little more, and less than the count without the
# saving that the name tells of.
name: Triggers that only change life and add counters are tried in one order
rules: ["603.3b"]
players:
  Alice: {battlefield: [Soul Warden, Corpse Knight, Impact Tremors, Good-Fortune Unicorn]}
  Bob: {}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - always: {Alice: {life: 21}, Bob: {life: 18}}
  - states: "<= 6"
---
name: Triggers with targets, counts and bonuses are tried in one order
rules: ["603.3b"]
cards:
  Tithe: {type: Enchantment, text: "Whenever a creature enters, target opponent loses 1 life and you gain 1 life."}
  Census: {type: Enchantment, text: "Whenever a creature enters, you gain 1 life for each creature you control."}
players: {Alice: {battlefield: [Tithe, Census, Primal Forcemage, Glorious Anthem]}, Bob: {}}
play:
  - effect: Create a 1/1 white Soldier creature token.
expect:
  - always: {Alice: {life: 23}, Bob: {life: 19}}
  - states: "<= 6"
---
name: Triggers that do not read their event need no order among themselves
rules: ["603.2c", "603.3b"]
cards:
  Ledger: {type: Enchantment, text: "Whenever a creature dies, you may gain 1 life."}
players:
  Alice: {battlefield: [Ledger, Grizzly Bears, Hill Giant, Gray Ogre]}
  Bob: {}
play:
  - effect: Destroy all creatures.
expect:
  - values: {Alice: {life: [20, 21, 22, 23]}}
  - states: "<= 16"
---
name: A token that has come and gone leaves no trace to tell lines apart
rules: ["704.5d", "704.5f"]
players: {Alice: {}, Bob: {}}
play:
  - effect: You may create a 0/0 black Germ creature token.
  - effect: You gain 1 life.
  - effect: You gain 1 life.
expect:
  - cites: ["704.5f"]
  - always: {Alice: {life: 22, battlefield: 0}}
  - states: "<= 7"
---
name: Whether there was a combat is not remembered unless a card asks
rules: ["500.11"]
players: {Alice: {}, Bob: {}}
play:
  - effect: You may skip your next combat phase.
  - advance: main2
  - effect: You gain 1 life.
expect:
  - always: {Alice: {life: 21}}
  - states: "<= 9"
---
name: Whether there was an additional combat is not remembered unless a card asks
rules: ["500.8"]
cards:
  Horn:
    type: Enchantment
    text: "{0}: Flip a coin. If you win the flip, after this main phase, there is an additional combat phase followed by an additional main phase."
turn: {step: main2}
players: {Alice: {battlefield: [Horn]}, Bob: {}}
play:
  - activate: Horn
  - advance: end
  - effect: You gain 1 life.
expect:
  - always: {Alice: {life: 21}}
  - states: "<= 8"
---
name: Of unknown cards that are surveilled, only how many go to the graveyard is chosen
rules: ["701.25a"]
players: {Alice: {}, Bob: {}}
play:
  - effect: Surveil 3.
expect:
  - values: {Alice: {graveyard: [0, 1, 2, 3]}}
  - states: "<= 13"
---
name: One of several like tokens stands for all as a listed target
rules: ["601.2c"]
players: {Alice: {}, Bob: {}}
play:
  - effect: Create three 1/1 white Soldier creature tokens.
  - {effect: Put a +1/+1 counter on target creature., targets: [Soldier]}
expect:
  - outcomes: 1
  - states: "<= 6"
---
name: A copy effect that is renewed leaves no trace of its first timestamp
rules: ["613.7a"]
cards:
  Large: {type: Artifact, text: Creatures have base power and toughness 5/5.}
players: {Alice: {battlefield: [Large, Sol Ring, Mind Stone, Grizzly Bears]}, Bob: {}}
play:
  - effect: You may have target artifact become a copy of another target artifact until end of turn.
    targets: [Sol Ring, Large]
  - effect: Target artifact becomes a copy of another target artifact until end of turn.
    targets: [Sol Ring, Mind Stone]
  - effect: Target artifact becomes a copy of another target artifact until end of turn.
    targets: [Sol Ring, Large]
  - effect: You gain 1 life.
expect:
  - always: {Grizzly Bears: {power: 5}}
  - states: "<= 11"
---
name: Mana abilities that commute are tried in one order when chance has a say in the payment
rules: ["601.2g"]
cards:
  Lucky Stone: {type: Artifact, text: "{T}: Add {C}. Flip a coin. If you lose the flip, you lose 1 life."}
  Red Spring: {type: Land, text: "{T}: Add {R}. You gain 1 life."}
  Blue Spring: {type: Land, text: "{T}: Add {U}. You gain 1 life."}
players:
  Alice: {battlefield: [Lucky Stone, Red Spring, Blue Spring], hand: [Gray Ogre]}
  Bob: {}
play:
  - cast: Gray Ogre
expect:
  - values: {Alice: {life: [21, 22]}}
  - states: "<= 26"
---
name: An effect until end of turn does not remember whose it was
rules: ["611.2a"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
play:
  - effect: You may have target creature get +1/+1 until end of turn.
  - {effect: You may have target creature get +1/+1 until end of turn., by: Bob}
expect:
  - values: {Grizzly Bears: {power: [2, 3, 4]}}
  - states: "<= 14"
---
name: Becoming a copy of the same thing again adds no effect
rules: ["613.2a"]
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {}}
play:
  - effect: Target creature becomes a copy of another target creature until end of turn.
    targets: [Grizzly Bears, Hill Giant]
  - effect: You may have target creature become a copy of another target creature until end of turn.
    targets: [Grizzly Bears, Hill Giant]
expect:
  - always: {Grizzly Bears: {power: 3}}
  - states: "<= 7"
