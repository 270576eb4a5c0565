# Following objects, looking back, and what happens at once.
name: A card with no abilities in the graveyard does not trigger on leaving it
rules: ["603.10a"]
players: {Alice: {graveyard: [Golgari Brownscale], hand: [Raise Dead]}, Bob: {battlefield: [Yixlid Jailer]}}
play: [{cast: Raise Dead, free: true}]
expect: [{always: {Alice: {life: 20}}}]
---
name: Prevention on a creature spell follows it onto the battlefield
rules: ["400.7c"]
players: {Alice: {hand: [Raging Goblin]}, Bob: {hand: [Hallow]}}
play: [{cast: Raging Goblin, free: true}, {cast: Hallow, free: true}, {resolve: all}, {attack: {Raging Goblin: Bob}}, {advance: main2}]
expect: [{values: {Bob: {life: [21]}}}]
---
name: A discard trigger finds a madness card that was not cast
rules: ["400.7k"]
players: {Alice: {battlefield: [Bag of Holding], hand: [Fiery Temper]}, Bob: {}}
play: [{effect: Discard a card.}]
expect: [{values: {Fiery Temper: {zone: [exile, graveyard]}}}]
---
name: An effect loses track of a discarded card that goes to a hidden zone
rules: ["400.7j"]
players:
  Alice: {battlefield: [{card: "Malcolm, Alluring Scoundrel", counters: {chorus: 4}}], library: [Blightsteel Colossus, Forest]}
  Bob: {}
play: [{attack: {"Malcolm, Alluring Scoundrel": Bob}}, {advance: main2}]
expect: [{never: {Blightsteel Colossus: {zone: battlefield}}}]
---
name: A later copy effect drops the counters that an earlier one would add
rules: ["707.9e"]
players: {Alice: {battlefield: [Glorious Anthem, Clone], hand: [Altered Ego]}, Bob: {battlefield: [Grizzly Bears]}}
play: [{cast: Altered Ego, x: 2, free: true}, {resolve: all}, {assume: {Altered Ego: {is: [Bear]}}}]
expect: [{possible: {Altered Ego: {counters: {+1/+1: 0}}}}]
---
name: What caused a trigger is the event, not the trigger's wording
rules: ["603.2d"]
players: {Alice: {battlefield: [Felix Five-Boots, Thieving Magpie]}, Bob: {}}
play: [{attack: {Thieving Magpie: Bob}}, {advance: main2}]
expect: [{always: {Alice: {hand: 2}}}]
---
name: Michiko Konda's that player is whoever dealt the damage
turn: {player: Bob, step: main1}
players: {Alice: {battlefield: ["Michiko Konda, Truth Seeker"], hand: [Act of Aggression]}, Bob: {battlefield: [Prodigal Sorcerer, Forest]}}
play: [{activate: Prodigal Sorcerer, targets: [Alice]}, {resolve: 1}, {cast: Act of Aggression, free: true, targets: [Prodigal Sorcerer]}]
expect: [{always: {Forest: {zone: graveyard}, Alice: {battlefield: 2}}}]
---
name: Homeward Path hands everything back at once
players: {Alice: {battlefield: [Homeward Path, {card: Forest, owner: Bob}]}, Bob: {battlefield: [{card: Ambush Commander, owner: Alice}]}}
play: [{activate: Homeward Path, ability: 2}]
expect: [{always: {Forest: {controller: Alice}, Ambush Commander: {controller: Alice}}}]
---
name: A bestowed Aura is a creature as soon as its host leaves, before state-based actions
rules: ["702.103f", "701.3d"]
players: {Alice: {battlefield: [Crusader of Odric, Memnite], hand: [Nyxborn Rollicker]}, Bob: {}}
play:
  - {cast: Nyxborn Rollicker, cost: bestow, targets: [Memnite], free: true}
  - resolve: all
  - {effect: This spell deals 1 damage to target creature., targets: [Crusader of Odric]}
  - {effect: Destroy target creature., targets: [Memnite]}
expect: [{always: {Crusader of Odric: {zone: battlefield}}}]
---
name: A card that leaves a graveyard for a hand triggers by what it had there
rules: ["603.10a"]
players: {Alice: {graveyard: [Golgari Brownscale], hand: [Raise Dead]}, Bob: {}}
play: [{cast: Raise Dead, free: true}]
expect: [{always: {Alice: {life: 22}}}]
---
name: A permanent sees itself put into a library, once with the cards from a hand
rules: ["603.10a", "603.2c"]
cards: {Scribe: {type: Creature, pt: 1/1, text: "Whenever one or more cards are put into a library from anywhere, you gain 1 life."}}
players: {Alice: {battlefield: [Scribe], hand: [Forest], graveyard: [Island]}, Bob: {}}
play:
  - effect: Shuffle your hand and graveyard into your library.
  - effect: Put target creature on top of its owner's library.
expect: [{always: {Alice: {life: 22}}}]
---
name: A trigger does not follow a card into a hidden zone
rules: ["400.7e"]
cards:
  Wisp: {type: Creature, pt: 1/1, text: "When this creature leaves the battlefield, exile it."}
  Hoard: {type: Enchantment, text: "Whenever you discard a card, exile it."}
players: {Alice: {battlefield: [Wisp, Hoard], hand: [Blightsteel Colossus]}, Bob: {}}
play: [{effect: Discard a card.}, {effect: Return target creature to its owner's hand.}]
expect: [{always: {Wisp: {zone: hand}, Blightsteel Colossus: {zone: library}}}]
---
name: Grafted Wargear comes off by being moved, by leaving, and only once when its bearer leaves
rules: ["603.10c", "701.3d"]
cards: {Buckle: {type: Artifact - Equipment, text: "Whenever this Equipment becomes unattached from a permanent, you gain 1 life."}}
players:
  Alice: {battlefield: [Gray Ogre, Hill Giant, {card: Grafted Wargear, attached_to: Gray Ogre}, {card: Buckle, attached_to: Gray Ogre}]}
  Bob: {}
play:
  - {activate: Grafted Wargear, targets: [Hill Giant]}
  - resolve: all
  - expect: [{always: {Gray Ogre: {zone: graveyard}, Hill Giant: {zone: battlefield}, Alice: {life: 21}}}]
  - effect: Destroy all artifacts.
expect: [{always: {Hill Giant: {zone: graveyard}, Alice: {life: 21}}}]
---
name: Whoever loses control has the trigger, whether the permanent is taken, goes back or leaves
rules: ["603.10d"]
cards: {Mercenary: {type: Creature, pt: 1/1, text: "When you lose control of this creature, you gain 1 life."}}
players: {Alice: {hand: [Ray of Command]}, Bob: {battlefield: [Mercenary, "Zidane, Tantalus Thief"]}}
play:
  - {cast: Ray of Command, targets: [Mercenary], free: true}
  - resolve: all
  - expect: [{always: {Bob: {life: 21, battlefield: 2}, Alice: {life: 20}}}]
  - {effect: Target opponent gains control of target creature., targets: [Bob, Mercenary]}
  - resolve: all
  - expect: [{always: {Mercenary: {tapped: true}, Alice: {life: 21}}}]
  - {effect: Destroy target creature., targets: [Mercenary]}
expect: [{always: {Bob: {life: 22}}}]
---
name: Multani's Presence sees a spell that is countered
rules: ["603.10e"]
players: {Alice: {battlefield: [Multani's Presence], hand: [Memnite]}, Bob: {}}
play: [{cast: Memnite}, {effect: Counter target spell., by: Bob}]
expect: [{always: {Alice: {hand: 1}}}]
---
name: A reconfigured Equipment is a creature as soon as its host leaves
rules: ["702.151b", "701.3d"]
players: {Alice: {battlefield: [Memnite, {card: Lizard Blades, attached_to: Memnite}]}, Bob: {}}
play: [{effect: Destroy target creature. You gain 1 life for each creature you control.}]
expect: [{always: {Alice: {life: 21}}}]
---
name: Leaving the battlefield causes a trigger that watches the other zone, too
rules: ["603.2d"]
cards:
  Echo: {type: Enchantment, text: "If a creature entering or leaving the battlefield causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  Watcher: {type: Enchantment, text: "Whenever a card is put into exile from anywhere, you gain 1 life."}
players: {Alice: {battlefield: [Echo, Watcher, Memnite]}, Bob: {}}
play: [{effect: Exile target creature.}]
expect: [{always: {Alice: {life: 22}}}]
---
name: A static ability forgets a host as soon as that leaves
rules: ["701.3d", "611.3a"]
cards: {Banner: {type: Artifact - Equipment, text: "As long as equipped creature is a Giant, creatures you control get +1/+1."}}
players: {Alice: {battlefield: [Memnite, Hill Giant, {card: Banner, attached_to: Hill Giant}]}, Bob: {}}
play: [{effect: Destroy target Giant. You gain life equal to the greatest power among creatures you control.}]
expect: [{always: {Alice: {life: 21}}}]
