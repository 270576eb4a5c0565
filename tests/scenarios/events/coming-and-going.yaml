name: A sorcery card can enter transformed
rules: ["712.14a", "400.4a"]
players: {Alice: {graveyard: [Startled Awake]}}
play:
  - {activate: Startled Awake, free: true}
expect:
  - always: {Startled Awake: {zone: battlefield, power: 1}}
---
name: A card whose back face is a sorcery cannot enter transformed
rules: ["712.14a", "400.4a"]
players: {Alice: {graveyard: [Augmenter Pugilist]}}
play:
  - effect: Return target creature card from your graveyard to the battlefield transformed.
expect:
  - always: {Augmenter Pugilist: {zone: graveyard}}
---
name: A permanent that exiles itself until it leaves returns at once, with the others
rules: ["610.3", "610.3d"]
cards:
  Vault Door:
    type: Artifact
    text: "{T}: Exile all artifacts until this artifact leaves the battlefield."
players: {Alice: {battlefield: [Vault Door]}, Bob: {battlefield: [{card: Sol Ring, tapped: true}]}}
play:
  - activate: Vault Door
expect:
  - always: {Vault Door: {zone: battlefield, tapped: false}, Sol Ring: {controller: Bob, tapped: false}}
---
name: An Aura that could not return from exile does not return with a later card
rules: ["610.3", "303.4g"]
players:
  Alice: {hand: [Banishing Light, Cast Out]}
  Bob: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
play:
  - {cast: Banishing Light, free: true}
  - resolve: all
  - assume: {Holy Strength: {zone: exile}}
  - {cast: Cast Out, free: true}
  - resolve: all
  - {effect: Destroy target enchantment., targets: [Banishing Light]}
  - expect: [{always: {Grizzly Bears: {zone: exile}}}]
  - effect: Create a 1/1 white Soldier creature token.
  - effect: Destroy target enchantment.
expect:
  - always: {Holy Strength: {zone: exile}, Grizzly Bears: {zone: battlefield}}
---
name: Of two like effects for the next time, the second applies to what the first makes
rules: ["614.5", "614.11"]
cards:
  Echo Lens:
    type: Artifact
    text: "{0}: The next time you would draw a card this turn, draw two cards instead."
players: {Alice: {battlefield: [Echo Lens]}}
play:
  - activate: Echo Lens
  - activate: Echo Lens
  - resolve: all
  - effect: Draw a card.
expect:
  - always: {Alice: {hand: 3}}
---
name: Players place the Auras that enter together in turn order
rules: ["303.4f", "101.4"]
turn: {player: Bob}
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [Holy Strength]}
  Bob: {graveyard: [Unholy Strength]}
play:
  - effect: Return all enchantment cards from all graveyards to the battlefield under their owners' control.
expect:
  - can_force:
      player: Alice
      that: {any: [{Grizzly Bears: {power: 5}}, {Hill Giant: {power: 6}}]}
---
name: Players say in turn order whether their commanders go to the command zone instead
rules: ["903.9b", "101.4"]
turn: {player: Bob}
players:
  Alice: {battlefield: ["Isamaru, Hound of Konda"], commanders: ["Isamaru, Hound of Konda"]}
  Bob: {battlefield: [Jedit Ojanen], commanders: [Jedit Ojanen]}
play:
  - effect: Return all creatures to their owners' hands.
expect:
  - can_force:
      player: Alice
      that: {any: [{Alice: {hand: 1}, Bob: {hand: 1}}, {Alice: {hand: 0}, Bob: {hand: 0}}]}
  - outcomes: 4
---
name: A copy of a spell takes no place in a library
rules: ["707.10a", "704.5e"]
players: {Alice: {hand: [Shock], library: [Forest]}, Bob: {}}
play:
  - {cast: Shock, targets: [Bob], free: true}
  - effect: Copy target instant spell.
  - effect: Put target spell on top of its owner's library. Draw a card.
expect:
  - cites: ["704.5e", "707.10"]
  - always: {Alice: {hand: 1}, Bob: {life: 18}}
  - values: {Forest: {zone: [hand, library]}}
  - possible: {Alice: {library: 0}}
---
name: A card that enters instead of going to the graveyard was still discarded
rules: ["701.9a", "614.6"]
cards:
  Sprout:
    type: Creature
    pt: 1/1
    text: If this card would be put into a graveyard from anywhere, put it onto the battlefield instead.
players: {Alice: {hand: [Sprout]}, Bob: {battlefield: [Megrim]}}
play:
  - effect: Discard a card.
expect:
  - always: {Alice: {life: 18}, Sprout: {zone: battlefield}}
---
name: Who controls a card that enters instead of being discarded to an opponent's spell is undecided
rules: ["110.2a"]
cards:
  Sprout:
    type: Creature
    pt: 1/1
    text: If this card would be put into a graveyard from anywhere, put it onto the battlefield instead.
players: {Alice: {hand: [Sprout]}, Bob: {}}
play:
  - {effect: Each opponent discards a card., by: Bob}
expect:
  - cannot_decide: rule_not_encoded
---
name: A card that would enter under a player who has left stays where it is
rules: ["800.4b"]
cards:
  Bequest:
    type: Instant
    cost: "{0}"
    text: Put target creature card from your graveyard onto the battlefield under target opponent's control.
players: {Alice: {hand: [Bequest], graveyard: [Grizzly Bears]}, Bob: {}, Carol: {}}
play:
  - {cast: Bequest, targets: [Grizzly Bears, Bob], free: true}
  - concede: Bob
expect:
  - always: {Grizzly Bears: {zone: graveyard}}
---
name: An effect for the next time ends with the turn
rules: ["514.2", "614.1a"]
cards:
  Wish Lens:
    type: Artifact
    text: "{0}: The next time you would draw a card this turn, you gain 5 life instead."
players: {Alice: {battlefield: [Wish Lens]}, Bob: {}}
play:
  - activate: Wish Lens
  - advance: upkeep
  - {effect: Draw a card., by: Alice}
expect:
  - always: {Alice: {hand: 1, life: 20}}
---
name: Which world permanent is the newer is not guessed when one phases in
rules: ["704.5k", "702.26c"]
players: {Alice: {battlefield: [Concordant Crossroads], hand: [Gravity Sphere]}, Bob: {}}
play:
  - effect: Target enchantment phases out.
  - {cast: Gravity Sphere, free: true}
  - advance: {player: Alice, step: upkeep}
expect:
  - cannot_decide: several_new_world_permanents
---
name: Equipment that could not be attached was not attached, for "if you do"
rules: ["701.3b", "608.2d"]
cards:
  Hook:
    type: Artifact - Equipment
    text: "{0}: You may attach this Equipment to target permanent. If you do, you gain 3 life."
players: {Alice: {battlefield: [Hook, Forest, Grizzly Bears]}}
play:
  - {activate: Hook, targets: [Forest]}
  - resolve: all
  - expect: [always: {Alice: {life: 20}}]
  - {activate: Hook, targets: [Grizzly Bears]}
expect:
  - values: {Alice: {life: [20, 23]}}
---
name: Of several Equipment, those that can be attached are
rules: ["701.3b", "609.3"]
players:
  Alice: {battlefield: [Bonesplitter, Mace of the Valiant, Black Knight]}
play:
  - effect: You may attach all Equipment you control to target creature.
expect:
  - values: {Black Knight: {power: [2, 4]}}
