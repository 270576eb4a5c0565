name: A commander that dies may go to the command zone, and is offered that only once
rules: ["903.9a"]
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: dog}, Grizzly Bears], commanders: ["Isamaru, Hound of Konda"]}
  Bob: {}
play:
  - {effect: Destroy all creatures., by: Bob}
  - expect: [{can_force: {player: Alice, that: {dog: {zone: command}, Grizzly Bears: {zone: graveyard}}}}]
  - assume: {dog: {zone: graveyard}}
  - effect: You gain 1 life.
expect:
  - always: {dog: {zone: graveyard}}
---
name: A commander may go to the command zone instead of a hand
rules: ["903.9b"]
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: dog}], commanders: ["Isamaru, Hound of Konda"]}
  Bob: {}
play: [{effect: Return all creatures to their owners' hands., by: Bob}]
expect:
  - values: {dog: {zone: [hand, command]}}
---
name: Twenty-one combat damage from one commander loses the game
rules: ["903.10a"]
players:
  Alice:
    battlefield: [{card: "Isamaru, Hound of Konda", id: dog, counters: {+1/+1: 9}}]
    commanders: ["Isamaru, Hound of Konda"]
  Bob: {life: 40}
play:
  - attack: {dog: Bob}
  - advance: {player: Alice, step: main1}
  - expect: [{always: {Bob: {status: playing}}}]
  - attack: {dog: Bob}
  - advance: main2
expect:
  - always: {Bob: {status: lost, life: 18}}
