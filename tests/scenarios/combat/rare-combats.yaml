name: Paying for one creature to obey more requirements excuses no other creature
rules: ["508.1d", "701.15b"]
players:
  Alice: {battlefield: [Grizzly Bears, Juggernaut, 2 Forest]}
  Bob: {}
  Carol: {battlefield: [Propaganda]}
play:
  - {effect: Goad target creature., by: Bob, targets: [Grizzly Bears]}
expect:
  - always: {can: {attack: {Grizzly Bears: Carol, Juggernaut: Bob}}}
  - always: {can: {attack: {Grizzly Bears: Bob, Juggernaut: Bob}}}
  - always: {cannot: {attack: {Grizzly Bears: Carol}}}
---
name: A trampler blocked by the planeswalker that it attacks assigns it all its damage
rules: ["702.19b", "506.4d"]
cards:
  Fighting Walker: {type: Planeswalker Creature - Human, pt: 0/2, loyalty: 9, text: Indestructible}
players:
  Alice: {battlefield: [Colossal Dreadmaw]}
  Bob: {battlefield: [Fighting Walker]}
play:
  - attack: {Colossal Dreadmaw: Fighting Walker}
  - block: {Fighting Walker: Colossal Dreadmaw}
  - advance: damage
expect:
  - always: {Fighting Walker: {counters: {loyalty: 3}}}
---
name: A creature that enters attacking might attack a battle
rules: ["508.4"]
players:
  Alice: {battlefield: [Hero of Bladehold, {card: Invasion of Zendikar, counters: {defense: 9}}]}
  Bob: {}
play:
  - attack: {Hero of Bladehold: Bob}
  - advance: main2
expect:
  - values: {Bob: {life: [13, 15, 16, 17]}}
---
name: An attacker with menace does not complicate a lure beside it
rules: ["509.1c", "702.111b"]
players:
  Alice: {battlefield: [Taunting Elf, Boggart Brute]}
  Bob: {battlefield: [13 Grizzly Bears]}
play:
  - attack: {Taunting Elf: Bob, Boggart Brute: Bob}
  - advance: damage
expect:
  - always: {Bob: {life: 17}, Taunting Elf: {zone: graveyard}}
---
name: A blocked creature that is removed from combat is not blocked in a later combat
rules: ["506.4", "509.1h"]
players:
  Alice: {battlefield: [Serra Angel]}
  Bob: {battlefield: [Wall of Air]}
play:
  - attack: {Serra Angel: Bob}
  - block: {Wall of Air: Serra Angel}
  - effect: Remove target attacking creature from combat. After this phase, there is an additional combat phase.
  - advance: end_combat
  - attack: {Serra Angel: Bob}
  - advance: damage
expect:
  - always: {Bob: {life: 16}}
---
name: A blocker that phases out is not blocking when it phases in
rules: ["506.4", "702.26b"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
play:
  - attack: {Grizzly Bears: Bob}
  - block: {Hill Giant: Grizzly Bears}
  - {effect: Target creature phases out., targets: [Hill Giant]}
  - advance: {player: Bob, step: upkeep}
  - effect: Destroy all blocking creatures.
expect:
  - always: {Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: battlefield}, Bob: {life: 20}}
