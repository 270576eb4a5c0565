# An instruction that cannot be followed is no option (608.2d), and "if you do" is then false (118.12).
name: No counter to move, no target to exile, nothing to prepare, unlock or turn face down
rules: ["608.2d", "118.12"]
players:
  Alice: {battlefield: [Memnite, {card: Gray Ogre, face_down: true}, {card: Ornithopter, counters: {+1/+1: 1}}]}
play:
  - effect: You may move a counter from target creature onto a second target creature. If you do, you gain 1 life.
    targets: [Memnite, Ornithopter]
  - effect: Exile up to one target land. If you do, you gain 2 life.
  - effect: You may turn target creature face down. If you do, you gain 4 life.
    targets: [Gray Ogre]
  - effect: You may have target creature become prepared. If you do, you gain 8 life.
    targets: [Memnite]
expect: [{always: {Alice: {life: 20}}}]
---
name: A double-faced token is not turned face down
rules: ["712.16"]
players: {Alice: {battlefield: [Memnite]}}
play:
  - effect: Incubate 1.
  - effect: Turn all artifacts face down.
expect: [{always: {Memnite: {face_down: true}, Alice: {controls: {Incubator: 1}}}}]
---
name: A Room that was not cast has both doors locked, and only its controller unlocks either
rules: ["709.5d", "709.5e"]
free: true
players: {Alice: {graveyard: [Derelict Attic]}, Bob: {}}
play:
  - effect: Return target enchantment card from your graveyard to the battlefield.
  - expect: [{always: {cannot: {activate: Derelict Attic, by: Bob}}}]
  - activate: Derelict Attic
expect: [{values: {Alice: {life: [18, 20]}}}]
---
name: A token cannot be melded, so both stay in exile
rules: ["701.42b", "701.42c"]
turn: {player: Alice, step: main1}
players: {Alice: {battlefield: [Graf Rats, {token: Midnight Scavengers}]}, Bob: {}}
play: [{advance: begin_combat}]
expect: [{always: {Graf Rats: {zone: exile}, Alice: {battlefield: 0}}}]
---
name: A player who has lost in the middle of drawing draws no more
rules: ["800.4a"]
cards: {Doom: {type: Enchantment, text: "If an opponent would draw a card, that player loses the game instead."}}
players: {Alice: {}, Bob: {battlefield: [Doom]}, Carol: {}}
play: [{effect: Draw two cards.}]
expect: [{always: {Alice: {status: lost, hand: 0}, Bob: {status: playing}}}]
---
name: Half of a negative life total is no loss
rules: ["107.1b"]
players: {Alice: {life: -3, battlefield: [Platinum Angel]}, Bob: {}}
play: [{effect: "You lose half your life, rounded up."}]
expect: [{always: {Alice: {life: -3}}}]
---
name: A card that may be played at once is no land, and is cast or stays
rules: ["305.2a"]
players: {Alice: {battlefield: [{card: Djinn of Wishes, counters: {wish: 1}}], library: [Memnite]}}
play: [{activate: Djinn of Wishes, free: true}]
expect: [{values: {Memnite: {zone: [battlefield, exile]}}}]
