# How a script says what it means.
name: A step pins a target, a may, a mode and a color
free: true
players:
  Alice:
    hand: [Gravedigger, Voice of All, Charming Prince]
    graveyard: [Grizzly Bears, Hill Giant]
    battlefield: [Soul's Attendant]
play:
  - {cast: Gravedigger, choose: [Hill Giant, yes]}
  - {resolve: all, choose: {Soul's Attendant: no}}
  - {cast: Voice of All, choose: red}
  - resolve: all
  - {cast: Charming Prince, choose: [mode 2]}
  - {effect: You may draw a card., choose: yes}
expect:
  - outcomes: 1
  - always:
      Hill Giant: {zone: hand}
      Alice: {life: 23, hand: 2}
      triggered: {Soul's Attendant: 3, Gravedigger: 1}
---
name: A name prefers the card that could take the step, also once cards have moved
free: true
players:
  Alice:
    hand: [Demonic Tutor, Shock]
    battlefield: [Mind Stone]
    library: [Demonic Tutor, Grizzly Bears, Mind Stone, Forest]
  Bob: {library: [Demonic Tutor], battlefield: [Grizzly Bears]}
play:
  - {activate: Mind Stone, ability: draw a card, by: Alice}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Demonic Tutor, choose: Forest}
  - resolve: all
  - cast: Demonic Tutor
expect:
  - always: {Alice: {graveyard: {Demonic Tutor: 2}}, Bob: {graveyard: 1}, Forest: {zone: hand}}
---
name: It is not guessed whose card a name means
players: {Alice: {hand: [Shock]}, Bob: {library: [Shock]}}
play: [{effect: Draw a card., by: Bob}, {cast: Shock, free: true}]
expect: [{cannot_decide: ambiguous_name}]
---
name: Checks and steps speak of tokens and copies
free: true
players: {Alice: {battlefield: [Grizzly Bears, Bonesplitter]}}
play:
  - effect: Create two 1/1 white Soldier creature tokens.
  - effect: Create a token that's a copy of target Bear.
  - {activate: Bonesplitter, ability: equip, targets: [copy of Grizzly Bears]}
  - resolve: all
  - expect:
      - always:
          Soldier: {power: 1, colors: W}
          Grizzly Bears token: {power: 4}
          Bonesplitter: {attached_to: copy of Grizzly Bears}
  - effect: Tap target Soldier.
expect:
  - cannot_decide: {because: tokens_differ, that: {Soldier: {tapped: true}}}
  - always: {Alice: {controls: {tapped Soldier: 1, creature tokens: 3}}}
