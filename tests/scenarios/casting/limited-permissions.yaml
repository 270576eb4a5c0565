name: Muldrotha allows one land and one spell of each permanent type, on its controller's turn
rules: ["601.3", "305.2"]
players:
  Alice:
    battlefield: ["Muldrotha, the Gravetide", Exploration]
    graveyard: [Forest, Island, Ornithopter, Memnite, Grizzly Bears]
play:
  - land: Forest
  - {cast: Grizzly Bears, free: true}
  - resolve: all
  - cast: Ornithopter
  - resolve: all
expect:
  - always: [{cannot: {land: Island}}, {cannot: {cast: Memnite}}, {Ornithopter: {zone: battlefield}}]
---
name: One use of a permission is for a land or a spell, and what comes with it goes for both
rules: ["601.1a"]
cards:
  Paragon:
    type: Enchantment
    text: >-
      Once during each of your turns, you may play a land from your graveyard or cast a permanent
      spell from your graveyard. If you do, it gains "When this permanent is put into a graveyard
      from the battlefield, you gain 2 life."
players:
  Alice: {battlefield: [Paragon], graveyard: [Forest, Memnite]}
play:
  - land: Forest
  - expect: [{always: {cannot: {cast: Memnite}}}]
  - effect: Destroy all lands.
expect:
  - always: {Alice: {life: 22}}
---
name: A permission for one of several cards is used up, by a spell or by a land
rules: ["611.2a"]
players:
  Alice: {library: [Memnite, Ornithopter, Forest, Sol Ring, Island]}
play:
  - effect: Exile the top three cards of your library. Until end of turn, you may play one of those cards.
  - cast: Memnite
  - resolve: all
  - expect: [{always: [{cannot: {land: Forest}}, {cannot: {cast: Ornithopter}}]}]
  - effect: Exile the top two cards of your library. Until end of turn, you may play one of those cards.
  - land: Island
expect:
  - always: {cannot: {cast: Sol Ring, free: true}}
---
name: A land that an effect lets a player play needs their turn and their land play
rules: ["305.2a", "305.3"]
players:
  Alice: {library: [Forest, Island]}
  Bob: {library: [Swamp]}
play:
  - effect: &impulse Exile the top card of your library. You may play that card without paying its mana cost.
  - assume: {Forest: {zone: battlefield}}
  - effect: *impulse
  - {effect: *impulse, by: Bob}
expect:
  - always: {Island: {zone: exile}, Swamp: {zone: exile}}
---
name: Effects on the next spell add up, begin as it is put on the stack, and end with it
rules: ["611.2f", "601.2a"]
players:
  Alice: {hand: [Grizzly Bears, Runeclaw Bear], pool: GGG}
turn: {step: upkeep}
play:
  - effect: The next creature spell you cast this turn costs {1} less to cast.
  - effect: The next creature spell you cast this turn can be cast as though it had flash.
  - effect: &more When you next cast a creature spell this turn, that creature enters with an additional +1/+1 counter on it.
  - effect: *more
  - cast: Grizzly Bears
  - resolve: all
expect:
  - always: {Alice: {pool: GG}, Grizzly Bears: {power: 4}, cannot: {cast: Runeclaw Bear}}
---
name: Spells gain an ability as they are cast, and the first of a turn has another
rules: ["610.5"]
cards:
  Mentor:
    type: Enchantment
    text: "Creature spells you cast gain haste as you cast them.\nThe first spell you cast each turn has convoke."
players:
  Alice: {battlefield: [Mentor, 3 Grizzly Bears], hand: [Runeclaw Bear, Sol Ring]}
play:
  - cast: Runeclaw Bear
  - resolve: all
expect:
  - always: {Runeclaw Bear: {zone: battlefield, has: [haste]}, cannot: {cast: Sol Ring}}
---
name: Flash at a price
rules: ["601.3c"]
players:
  Alice: {hand: [Rout, Lightning Reflexes], battlefield: [Darksteel Myr], pool: WWWWWWRR}
  Bob: {}
turn: {step: upkeep}
play:
  - {cast: Lightning Reflexes, targets: [Darksteel Myr]}
  - resolve: all
  - expect: [{always: {Darksteel Myr: {power: 1}, cannot: {cast: Rout}}}]
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {Lightning Reflexes: {zone: graveyard}}
---
name: What is cast when a sorcery could be is not sacrificed
players:
  Alice: {hand: [Lightning Reflexes], battlefield: [Darksteel Myr], pool: RR}
  Bob: {}
play:
  - cast: Lightning Reflexes
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {Lightning Reflexes: {zone: battlefield}}
---
name: A granted keyword costs what the card does, with X as 0 off the stack
rules: ["107.3h"]
cards:
  Digger:
    type: Enchantment
    text: Each creature card in your graveyard has unearth. The unearth cost is equal to its mana cost.
  Wisp: {cost: "{X}{G}", type: Creature, pt: 1/1}
players:
  Alice: {battlefield: [Digger], graveyard: [Wisp], pool: GGG}
play:
  - activate: Wisp
expect:
  - always: {Wisp: {zone: battlefield}, Alice: {pool: GG}}
---
name: Loyalty abilities twice and at any time, unless they are forbidden
rules: ["606.3"]
cards:
  Charter:
    type: Enchantment
    text: |-
      You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once.
      You may activate loyalty abilities of planeswalkers you control on any player's turn any time you could cast an instant.
  Walker: {type: Planeswalker, loyalty: 1, text: "+1: You gain 1 life."}
  Ban: {type: Enchantment, text: "Players can't activate planeswalkers' loyalty abilities.\nPlayers can't play land cards from graveyards."}
players:
  Alice: {battlefield: [Charter, {card: Walker, id: a}, {card: Walker, id: b}, Crucible of Worlds], graveyard: [Ban, Forest]}
play:
  - activate: a
  - activate: a
  - resolve: all
  - expect: [{always: [{Alice: {life: 22}}, {cannot: {activate: a}}, {can: {land: Forest}}]}]
  - effect: Return all enchantment cards from your graveyard to the battlefield.
expect:
  - always: [{cannot: {activate: b}}, {cannot: {land: Forest}}]
