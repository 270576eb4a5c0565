name: A Treasure that was sacrificed for mana is no card to delve
rules: ["702.66a", "111.6"]
players:
  Alice: {hand: [Treasure Cruise], graveyard: 6, battlefield: [{token: Treasure}]}
  Bob: {hand: [Dig Through Time], graveyard: 5, battlefield: [Island, Lotus Petal]}
expect:
  - always: {cannot: {cast: Treasure Cruise}}
  - always: {can: {cast: Dig Through Time}}
---
name: X is 0 for a spell cast without its mana cost, even in an additional cost
rules: ["107.3b"]
players:
  Alice: {hand: [Bond of Agony], battlefield: [Omniscience]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Bond of Agony, x: 3}}}]
  - cast: Bond of Agony
expect:
  - always: {Alice: {life: 20}, Bob: {life: 20}}
---
name: A land is played with the face that the script names
rules: ["712.12"]
players:
  Alice: {hand: [Barkchannel Pathway, Malakir Rebirth]}
  Bob: {}
play:
  - expect:
      - always: {can: {land: Malakir Rebirth}}
      - always: {cannot: {land: Malakir Rebirth, face: Malakir Rebirth}}
  - {land: Barkchannel Pathway, face: Tidechannel Pathway}
expect:
  - always: {Barkchannel Pathway: {could_produce: U}}
---
name: Playing an unknown card as a land is undecided, if a land could be played
rules: ["305.1"]
players:
  Alice: {hand: [{card: unknown, id: mine}]}
  Bob: {hand: [{card: unknown, id: theirs}]}
expect:
  - cannot_decide: {because: unknown_card, that: {can: {land: mine}}}
  - always: {cannot: {land: theirs}}
---
name: An unsupported ability that others may activate is not refused to them
rules: ["602.2"]
cards:
  Moon Goat: {type: Creature, pt: 0/5, text: "{1}: Howl. Only those who howl may activate this ability."}
players: {Alice: {pool: W}, Bob: {battlefield: [Moon Goat]}}
expect:
  - cannot_decide: {because: unsupported, that: {can: {activate: Moon Goat, by: Alice}}}
---
name: An ability with a number past the last is refused
rules: ["602.1"]
players: {Alice: {battlefield: [Forest]}}
expect:
  - always: [{can: {tap: Forest, ability: 1}}, {cannot: {tap: Forest, ability: 2}}]
---
name: A split card is only one of the differently named cards
rules: ["201.2b", "709.4a"]
players: {Alice: {graveyard: [Fire // Ice, Shock]}}
play:
  - effect: You gain 1 life for each differently named card in your graveyard.
expect:
  - always: {Alice: {life: 22}}
---
name: A creature that can't crew can still saddle
rules: ["702.122c", "702.171a"]
players:
  Alice:
    battlefield: [Hill Giant, {card: Revoke Privileges, attached_to: Hill Giant}, Bridled Bighorn]
expect:
  - always: {can: {activate: Bridled Bighorn}}
---
name: Suspending under an effect that changes when spells may be cast is not guessed at
rules: ["702.62c"]
players:
  Alice: {hand: [Rift Bolt], pool: R}
  Bob: {battlefield: [Rule of Law]}
play: [{activate: Rift Bolt}]
expect:
  - cannot_decide: effect_on_suspending
