name: The creature that was chosen for a listed permanent is not known
players:
  Alice: {battlefield: [Dauntless Bodyguard, Grizzly Bears]}
play: [{activate: Dauntless Bodyguard}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Which of two effects skips a turn is not offered
turn: {player: Bob, step: cleanup}
players:
  Alice: {battlefield: [{card: Time Vault, tapped: true}]}
  Bob: {}
earlier: [{effect: You skip your next turn., by: Alice}]
play: [{advance: upkeep}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: Echo is not followed into a second upkeep
turn: {step: untap}
players:
  Alice: {battlefield: [{card: Paradox Haze, attached_to: Alice}, Goblin Patrol]}
play: [{advance: draw}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: More events at once than an ability has triggerings left
players:
  Alice: {battlefield: [Tally Stone]}
cards:
  Tally Stone: {type: Artifact, text: "Whenever a token enters, tap it. This ability triggers only twice each turn."}
play: [{effect: Create three Clue tokens.}]
expect: [{cannot_decide: one_trigger_for_several_events}]
---
name: Whether an optional discard is a cost is not known
players:
  Alice: {battlefield: [Library of Leng], hand: [Forest]}
play: [{effect: "You may discard a card. If you do, draw a card."}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: An ability that works elsewhere may or may not have been lost
players:
  Alice: {battlefield: [Muraganda Petroglyphs, Diregraf Ghoul, Humility]}
expect: [{cannot_decide: rule_not_encoded}]
---
name: A linked ability that is gained from another creature
free: true
players:
  Alice: {battlefield: [Quicksilver Elemental, Cold Room]}
cards:
  Cold Room: {type: Creature, pt: 1/1, text: "{T}: Return all cards exiled with this creature to the battlefield."}
play: [{activate: Quicksilver Elemental, targets: [Cold Room]}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: A count that may be of cards that a player was spared from discarding
players:
  Alice: {battlefield: ["Tamiyo, Collector of Tales"], hand: [Forest]}
  Bob: {}
play: [{effect: "Target player discards their hand, then draws that many cards.", targets: [Alice], by: Bob}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: The abilities of a spell that has left the stack are not gained
free: true
players:
  Alice: {battlefield: [Havengul Lich], graveyard: [Prodigal Sorcerer]}
play: [{activate: Havengul Lich}, {resolve: all}, {cast: Prodigal Sorcerer}, {effect: Counter all spells.}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: A kind of hexproof is not shared
players:
  Alice: {battlefield: ["Odric, Lunarch Marshal", Knight of Grace]}
play: [{advance: begin_combat}]
expect: [{cannot_decide: rule_not_encoded}]
---
name: A creature enters blocking one of a band
players:
  Alice: {battlefield: [Benalish Hero, Grizzly Bears]}
  Bob: {}
play:
  - attack: {Benalish Hero: Bob, Grizzly Bears: Bob}
  - advance: blockers
  - {effect: Create a 1/1 white Cat creature token that's blocking target Bear., by: Bob}
expect: [{cannot_decide: rule_not_encoded}]
---
name: The targets of a spell may have been changed since it was cast
free: true
players:
  Alice: {battlefield: ["Orvar, the All-Form", Grizzly Bears], hand: [Giant Growth, Deflection]}
play: [{cast: Giant Growth, targets: [Grizzly Bears]}]
expect: [{cannot_decide: rule_not_encoded}]
