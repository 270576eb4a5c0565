# Each reduction must give way where the thing that it leaves out could matter.
name: Triggers do not commute if a state trigger could see the total between them
rules: ["603.8"]
cards:
  Up: {type: Enchantment, text: "Whenever you draw a card, you gain 1 life."}
  Down: {type: Enchantment, text: "Whenever you draw a card, you lose 1 life."}
  Peak: {type: Artifact, text: "When you have 21 or more life, sacrifice this artifact."}
players: {Alice: {battlefield: [2 Up, 2 Down, Peak]}}
play: [{effect: Draw a card.}]
expect: [{values: {Peak: {zone: [battlefield, graveyard]}}}]
---
name: Nor if a shield stops only the first of them
rules: ["615.8"]
cards:
  One: {type: Enchantment, text: "Whenever you draw a card, this enchantment deals 1 damage to you."}
  Two: {type: Enchantment, text: "Whenever you draw a card, this enchantment deals 2 damage to you."}
earlier: [{effect: "The next time damage would be dealt to you this turn, prevent that damage."}]
players: {Alice: {battlefield: [2 One, 2 Two]}}
play: [{effect: Draw a card.}]
expect: [{values: {Alice: {life: [15, 16]}}}]
---
name: Spare damage counts once a blocker shrinks
rules: ["510.1c", "704.5g"]
players:
  Alice: {battlefield: [{card: Grizzly Bears, attacking: Bob}]}
  Bob: {battlefield: [{card: Wall of Wood, blocking: Grizzly Bears}, {card: Wall of Ice, blocking: Grizzly Bears}]}
play:
  - advance: end_combat
  - {effect: Target creature gets -0/-2 until end of turn., targets: [Wall of Wood]}
expect: [{values: {Wall of Wood: {zone: [battlefield, graveyard]}}}]
---
name: But not after the cleanup step, and a blocker may have lethal damage already
rules: ["514.2"]
players:
  Alice: {battlefield: [{card: Grizzly Bears, attacking: Bob}, {card: Memnite, attacking: Bob}]}
  Bob:
    battlefield:
      - {card: Wall of Wood, blocking: Grizzly Bears}
      - {card: Wall of Ice, blocking: Grizzly Bears}
      - {card: Darksteel Myr, blocking: Memnite, damage: 1}
play:
  - advance: upkeep
  - {effect: Target creature gets -0/-2 until end of turn., targets: [Wall of Wood]}
expect: [{always: {Wall of Wood: {zone: battlefield}}}]
---
name: Spare damage counts for a replacement effect that asks how much
rules: ["614.1a"]
cards:
  Ward: {type: Enchantment, text: "If a source would deal 2 or more damage to a creature you control, prevent that damage."}
players:
  Alice: {battlefield: [{card: Hill Giant, attacking: Bob}]}
  Bob: {battlefield: [Ward, {card: Memnite, blocking: Hill Giant}, {card: Wall of Ice, blocking: Hill Giant}]}
play: [{advance: end_combat}]
expect: [{values: {Memnite: {zone: [battlefield, graveyard]}}}]
---
name: Spare damage counts for a record of this turn
players:
  Alice: {battlefield: [{card: Grizzly Bears, attacking: Bob}]}
  Bob: {battlefield: [{card: Wall of Wood, blocking: Grizzly Bears}, {card: Wall of Ice, blocking: Grizzly Bears}]}
play:
  - advance: end_combat
  - effect: Destroy each creature that was dealt damage this turn.
expect: [{values: {Bob: {graveyard: [1, 2]}}}]
---
name: Spare damage counts for a trigger with two events, or with a condition
cards:
  Either: {type: Creature - Wall, pt: 0/4, text: "Whenever this creature deals damage or is dealt damage, you gain 1 life."}
  Timed: {type: Creature - Wall, pt: 0/4, text: "Whenever this creature is dealt damage during combat, you gain 2 life."}
players:
  Alice: {battlefield: [{card: Grizzly Bears, attacking: Bob}]}
  Bob: {battlefield: [{card: Either, blocking: Grizzly Bears}, {card: Timed, blocking: Grizzly Bears}]}
play: [{advance: end_combat}]
expect: [{values: {Bob: {life: [21, 22, 23]}}}]
---
name: Spare damage counts when the attacker strikes again
rules: ["702.4d"]
players:
  Alice: {battlefield: [{card: White Knight, attacking: Bob}]}
  Bob: {battlefield: [{card: Wall of Wood, blocking: White Knight}, {card: Wall of Ice, blocking: White Knight}]}
play:
  - advance: damage
  - {effect: Target creature gains double strike until end of turn., targets: [White Knight]}
  - advance: end_combat
expect: [{values: {Wall of Wood: {zone: [battlefield, graveyard]}}}]
---
name: A library that is searched and not shuffled keeps its order
rules: ["701.23a"]
players: {Alice: {library: [Opt, Forest, Shock, Memnite, 8 Gray Ogre]}}
play:
  - effect: Search your library for a land card and put it into your hand.
  - effect: Mill two cards.
expect: [{always: {Opt: {zone: graveyard}, Memnite: {zone: library}, Alice: {graveyard: 2}}}]
---
name: And so does one whose top is taken before it is shuffled
players: {Alice: {library: [Opt, Forest, Shock, Memnite, 8 Gray Ogre]}}
play: [{effect: "Search your library for a land card and put it into your hand. Mill a card, then shuffle."}]
expect: [{always: {Alice: {graveyard: {Opt: 1}}}}]
---
name: Cards that nothing names are still counted and compared by their traits
players:
  Alice: {hand: [Opt, Hill Giant], library: [Shock, Gray Ogre, Wall of Wood, 8 Forest]}
play:
  - effect: Mill three cards.
  - effect: You gain life equal to the total power of cards in your graveyard.
  - effect: Return all cards with toughness greater than their power from your graveyard to your hand.
expect: [{always: {Alice: {life: 22, hand: 3}}}]
---
name: A card that nothing names may be cast from the top
players: {Alice: {library: [Memnite, Hill Giant, 8 Forest]}}
play:
  - effect: Exile the top card of your library. You may cast it without paying its mana cost.
expect: [{values: {Alice: {battlefield: [0, 1]}}}]
---
name: Effects that resolved earlier, and a source that destroys, bear on the order of a payment
cards:
  Bomb: {type: Artifact, text: "{T}: Add {C}. Destroy all lands."}
  Cup: {type: Artifact, text: "{2}: You gain 1 life."}
earlier:
  - effect: Creatures can't block this turn.
  - {effect: 'Target land gains "Creatures you control get +1/+1."', targets: [Forest]}
players: {Alice: {battlefield: [Cup, Bomb, Forest]}}
play: [{activate: Cup}]
expect: [{always: {Alice: {life: 21}, Forest: {zone: graveyard}}}]
---
name: A card that was seen is hidden again by a shuffle, or by going back in an order that is not seen
rules: ["701.20d"]
passive: all
players: {Alice: {library: [Forest, Opt]}, Bob: {}}
play:
  - effect: "Reveal the top two cards of your library, then put them on the bottom of your library in a random order."
  - effect: "Reveal the top card of your library, then shuffle."
  - effect: You may draw a card.
expect:
  - cannot_force: {player: Alice, that: {Forest: {zone: hand}}}
---
name: A card that nothing names may be changed in a hand
cards:
  Dye: {type: Enchantment, text: Creature cards in your hand have flash.}
players: {Alice: {battlefield: [Dye], hand: [8 Gray Ogre]}}
play: [{effect: You gain 1 life for each card with flash in your hand.}]
expect: [{always: {Alice: {life: 28}}}]
---
name: A card that nothing names may be found by an opponent's search, however deep it lies
players: {Alice: {}, Bob: {library: [9 Forest, Memnite]}}
play: [{effect: "Each opponent searches their library for an artifact card, puts it onto the battlefield, then shuffles."}]
expect: [{values: {Bob: {battlefield: [0, 1]}}}]
---
name: A source that hurts, or that a trigger about others overlooks, may be tapped early or late
cards:
  Cup: {type: Artifact, text: "{1}: You gain 1 life."}
  Watch: {type: Enchantment, text: "Whenever a creature becomes tapped, you gain 5 life."}
players: {Alice: {battlefield: [Cup, Watch, Forest, Ancient Tomb], hand: [Shock]}}
play: [{activate: Cup}]
expect: [{always: {cannot: {cast: Shock}}}, {values: {Alice: {life: [19, 21]}}}]
---
name: Spare damage counts for a replacement effect with two events
players:
  Alice: {battlefield: [{card: Grizzly Bears, attacking: Bob}]}
  Bob: {battlefield: [{card: Fog Bank, blocking: Grizzly Bears}, {card: Ornithopter, blocking: Grizzly Bears}]}
play: [{advance: end_combat}]
expect: [{values: {Ornithopter: {zone: [battlefield, graveyard]}, Fog Bank: {zone: [battlefield]}}}]
---
name: A card that nothing names may be asked for its keywords
players: {Alice: {hand: [Wind Drake, 8 Gray Ogre]}}
play: [{effect: You gain 1 life for each card with flying in your hand.}]
expect: [{always: {Alice: {life: 21}}}]
