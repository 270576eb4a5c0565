# Unread text about a procedure, and doubt that spreads through understood effects.
name: Unread text about production leaves every source in doubt
cards: {Moon Flood: {type: Enchantment, text: "If a land is tapped for mana, it produces moonlight instead."}}
players: {Alice: {battlefield: [Moon Flood, Forest]}}
expect: [{cannot_decide: {because: unsupported, that: {Forest: {could_produce: G}}}}]
---
name: Unread text about targeting leaves a spell, and a refusal, in doubt
free: true
cards: {Moon Veil: {type: Enchantment, text: "Creatures can't be the targets of moonlit spells."}}
players: {Alice: {battlefield: [Moon Veil, Memnite], hand: [Shock]}, Bob: {hand: [Preordain]}}
expect:
  - cannot_decide: {because: unsupported, that: {can: {cast: Shock, targets: [Memnite]}}}
  - cannot_decide: {because: unsupported, that: {can: {cast: Preordain}}}
---
name: Unread text about triggering matters only when something triggers
cards: {Moon Echo: {type: Enchantment, text: "If a moonlit ability triggers, it triggers an additional time."}}
players: {Alice: {battlefield: [Moon Echo, Ajani's Pridemate]}}
play:
  - effect: You lose 1 life.
  - expect: [{always: {Alice: {life: 19}}}]
  - effect: You gain 1 life.
expect: [{cannot_decide: unsupported}]
---
name: A creature that may enter as something else
cards: {Moon Mask: {type: Enchantment, text: Creatures are Goblins as long as the moon is full.}}
players: {Alice: {battlefield: [Moon Mask]}}
play: [{effect: Create a 1/1 green Saproling creature token.}]
expect: [{cannot_decide: unsupported}]
---
name: A doubted color reaches payment and mana
cards:
  Moon Dye: {type: Enchantment, text: Creatures you control are white as long as the moon is full.}
  Cup: {type: Artifact, text: "{1}: You gain 1 life."}
players:
  Alice: {pool: C, battlefield: [Moon Dye, Cup, Meteor Crater, Prodigal Pyromancer]}
  Bob: {battlefield: [Juggernaut]}
expect:
  - cannot_decide: {because: unsupported, that: {Meteor Crater: {could_produce: R}}}
  - cannot_decide: {because: unsupported, that: {can: {activate: Cup}}}
---
name: A doubted creature in combat
cards: {Moon Dye: {type: Enchantment, text: Creatures you control are white as long as the moon is full.}}
players: {Alice: {battlefield: [Moon Dye, {card: Memnite, attacking: Bob}]}, Bob: {}}
play: [{advance: end_combat}]
expect: [{cannot_decide: unsupported}]
---
name: A requirement beside a doubted permanent
cards: {Moon Dye: {type: Enchantment, text: Lands you control are white as long as the moon is full.}}
players: {Alice: {battlefield: [Juggernaut]}, Bob: {battlefield: [Moon Dye, Forest]}}
expect: [{cannot_decide: {because: unsupported, that: {can: {attack: {}}}}}]
---
name: A doubted spell is not cast or aimed, and a card that may have an ability is not refused it
free: true
cards:
  Moon Dye: {type: Enchantment, text: Spells are white as long as the moon is full.}
  Moon Gift: {type: Enchantment, text: "Cards in your hand have cycling {2} as long as the moon is full."}
players: {Alice: {battlefield: [Moon Dye, Moon Gift], hand: [Shock, Forest, Memnite]}, Bob: {}}
expect:
  - cannot_decide: {because: unsupported, that: {can: {cast: Shock, targets: [Bob]}}}
  - cannot_decide: {because: unsupported, that: {can: {activate: Forest}}}
  - cannot_decide: {because: unsupported, that: {can: {activate: Memnite}}}
---
name: Doubted sizes and types reach the amounts and tests that compare them
cards:
  Moon Banner: {type: Enchantment, text: Creatures you control get +1/+1 as long as the moon is full.}
  Ratio: {type: Artifact, text: "{T}: Add {C} for each different power among creatures you control."}
  Bully: {type: Creature - Ogre, pt: 1/1, text: Creatures with power greater than this creature's power have flying.}
players: {Alice: {battlefield: [Moon Banner, Ratio, Bully]}, Bob: {battlefield: [Grizzly Bears]}}
expect:
  - cannot_decide: {because: unsupported, that: {Ratio: {could_produce: C}}}
  - cannot_decide: {because: unsupported, that: {Alice: {controls: {creature with power 2 or greater: 1}}}}
---
name: Doubted subtypes reach the amounts that count them, and what is attached to a doubted creature
cards:
  Moon Mask: {type: Enchantment, text: Creatures you control are Goblins as long as the moon is full.}
  Census: {type: Artifact, text: "{T}: Add {C} for each creature type among creatures you control."}
  Polish: {type: Enchantment, text: Equipment attached to a Goblin have indestructible.}
  Drill: {type: Enchantment, text: Equipped creatures have flying.}
players: {Alice: {battlefield: [Moon Mask, Census, Polish, Drill, Memnite, {card: Shuko, attached_to: Memnite}]}}
expect: [{cannot_decide: unsupported}]
---
name: Doubt reaches unread text with a condition, and what removes or grants abilities
cards:
  Moon Dye: {type: Enchantment, text: Creatures you control are white as long as the moon is full.}
  Gag: {type: Enchantment, text: White creatures lose all abilities.}
  Gift: {type: Enchantment, text: White creatures have "Creatures you control have flying."}
players: {Alice: {battlefield: [Moon Dye, Gag, Gift, Goblin King]}, Bob: {}}
expect: [{cannot_decide: unsupported}]
---
name: A doubted replacement effect leaves its event in doubt, and a doubted resolved effect its objects
cards:
  Moon Gag: {type: Artifact, text: Enchantments lose all abilities as long as the moon is full.}
earlier: [{effect: "Creatures can't block this turn."}]
players: {Alice: {battlefield: [Moon Gag, Boon Reflection, Leyline of Sanctity, Platinum Angel]}, Bob: {}}
expect: [{cannot_decide: unsupported}]
---
name: A permanent that may have lost its trigger leaves a listed spell in doubt
cards: {Moon Gag: {type: Enchantment, text: Creatures lose all abilities as long as the moon is full.}}
players: {Alice: {battlefield: [Moon Gag, Soul Warden]}, Bob: {}}
stack: [{card: Memnite}]
expect: [{cannot_decide: unsupported}]
---
name: And open play
turn: {player: Alice, step: end}
cards: {Moon Gag: {type: Enchantment, text: Creatures lose all abilities as long as the moon is full.}}
players: {Alice: {battlefield: [Moon Gag, Soul Warden]}, Bob: {}}
play: [{open: {until: turn, players: [Bob]}}]
expect: [{cannot_decide: unsupported}]
---
name: An unread replacement effect for an unknown event may meet any
cards: {Moon Law: {type: Enchantment, text: "If it would be moonlit, howl instead."}}
players: {Alice: {battlefield: [Moon Law]}}
play:
  - expect: [{always: {Alice: {life: 20}}}]
  - effect: You gain 1 life.
expect: [{cannot_decide: unsupported}]
---
name: A player who may have hexproof is not targeted or damaged for sure
cards: {Moon Ward: {type: Enchantment, text: You have hexproof as long as the moon is full.}}
players: {Alice: {}, Bob: {battlefield: [Moon Ward]}}
play: [{effect: Target player loses 1 life.}]
expect: [{cannot_decide: unsupported}]
---
name: An unread name may break the legend rule
rules: ["704.5j", "613.1c"]
cards: {Moon Name: {type: Enchantment, text: Creatures are named Moon as long as the moon is full.}}
players: {Alice: {battlefield: [Moon Name, "Isamaru, Hound of Konda", "Rograkh, Son of Rohgahh"]}}
expect: [{cannot_decide: unsupported}]
---
name: A card that may have another type leaves the count of types in doubt
cards:
  Moon Tomb: {type: Enchantment, text: Cards in your graveyard are artifacts in addition to their other types as long as the moon is full.}
  Census: {type: Artifact, text: "{T}: Add {C} for each card type among cards in your graveyard."}
players: {Alice: {battlefield: [Moon Tomb, Census], graveyard: [Opt]}}
expect: [{cannot_decide: {because: unsupported, that: {Census: {could_produce: C}}}}]
---
name: An unread spell that may be cast in its own way is not left on the stack for sure
cards:
  Moon Tale: {cost: "{G}", type: Instant, text: "If this spell is moonlit, you may cast it without paying its mana cost.\nYou gain 1 life."}
players: {Alice: {}}
stack: [{card: Moon Tale}]
expect: [{cannot_decide: unsupported}]
---
name: A search among cards of a doubted color
cards: {Moon Dye: {type: Enchantment, text: Cards in your library are white as long as the moon is full.}}
players: {Alice: {battlefield: [Moon Dye], library: [Memnite]}}
play: [{effect: "Search your library for a white card, put it into your hand, then shuffle."}]
expect: [{cannot_decide: unsupported}]
---
name: A card in a hand that may have flash is not refused at instant speed
turn: {player: Alice, step: end}
cards: {Moon Rush: {type: Enchantment, text: Creature cards in your hand have flash as long as the moon is full.}}
players: {Alice: {battlefield: [Moon Rush], hand: [Memnite], graveyard: [Ornithopter]}, Bob: {}}
expect: [{cannot_decide: {because: unsupported, that: {can: {cast: Memnite}}}}]
---
name: A doubted color reaches a spell that targets it, and the damage that it deals
cards:
  Moon Dye: {type: Enchantment, text: Creatures you control are white as long as the moon is full.}
  Toll: {type: Enchantment, text: "Spells that target a white creature cost {1} more to cast."}
players: {Alice: {battlefield: [Moon Dye, Memnite]}, Bob: {pool: U, battlefield: [Toll], hand: [Opt]}}
play:
  - cast: Opt
  - effect: Each creature deals 1 damage to its controller.
expect: [{cannot_decide: unsupported}]
---
name: A card that may have another subtype leaves the count of creature types in doubt, beside a resolved rule
cards:
  Moon Tomb: {type: Enchantment, text: Creature cards in your graveyard are Goblins as long as the moon is full.}
  Census: {type: Artifact, text: "{T}: Add {C} for each creature type among cards in your graveyard."}
earlier: [{effect: "Goblins can't block this turn."}]
players: {Alice: {battlefield: [Moon Tomb, Census], graveyard: [Memnite]}}
expect: [{cannot_decide: {because: unsupported, that: {Census: {could_produce: C}}}}]
---
name: Unread text about playing lands leaves a refusal in doubt
cards: {Moon Field: {type: Enchantment, text: You may play an additional land on each of your turns as long as the moon is full.}}
players: {Alice: {battlefield: [Moon Field], hand: [Forest], lands_played: 1}}
expect: [{cannot_decide: {because: unsupported, that: {can: {land: Forest}}}}]
