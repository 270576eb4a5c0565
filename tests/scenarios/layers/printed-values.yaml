# What the rules work out from what is printed.
name: Devoid defines a color in every zone, and a back face has its front's mana value
rules: ["702.114a", "712.8e", "707.9d"]
cards:
  Drone: {cost: "{R}", type: Creature - Drone, pt: 1/1, text: Devoid}
players:
  Alice:
    battlefield: [{card: Drone, id: out}, Insectile Aberration]
    hand: [{card: Drone, id: held}]
play:
  - effect: "Create a token that's a copy of target creature, except it's black."
    targets: [out]
  - effect: You gain 1 life for each black creature you control.
  - effect: You gain life equal to target creature's mana value.
    targets: [Insectile Aberration]
expect:
  - always: {out: {colors: none}, held: {colors: none}, Alice: {life: 22}}
---
name: Color identity comes from the cost, the text and a defining ability, not from reminder text
rules: ["903.4", "903.4c"]
cards:
  Drone: {cost: "{R/P}{2/W}{C/U}", type: Legendary Creature, pt: 1/1, colors: none,
          text: "{T}: Add {G}. (Not {B}.)"}
  Shade: {cost: "{1}", type: Legendary Creature, pt: 1/1, text: Shade is black.}
  Imp: {type: Legendary Creature, pt: 1/1, colors: R}
players:
  Alice: {commanders: [Drone], battlefield: [{card: Command Tower, id: first}]}
  Bob: {commanders: [Shade, Imp], battlefield: [{card: Command Tower, id: second}]}
expect:
  - always: {first: {could_produce: WURG}, second: {could_produce: BR}}
