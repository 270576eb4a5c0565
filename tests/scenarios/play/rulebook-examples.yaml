# The "Example:" paragraphs of chapters 4, 6 and 7 that rulebook.yaml and other files lack, in our words.
name: Each land that one spell destroys triggers Dingus Egg
source: Example under rule 603.2c
players: {Alice: {battlefield: [Dingus Egg, Plains], hand: [Armageddon]}, Bob: {battlefield: [2 Forest]}}
play: [{cast: Armageddon, free: true}]
expect: [{always: {Alice: {life: 18}, Bob: {life: 16}}}]
---
name: Entering tapped is not becoming tapped, and nor is being tapped again
source: Example under rule 603.2e
cards: {Watcher: {type: Enchantment, text: "Whenever a land becomes tapped, you gain 1 life."}}
players: {Alice: {battlefield: [Watcher, Forest], hand: [Azorius Guildgate]}, Bob: {}}
play: [{land: Azorius Guildgate}, {effect: Tap all lands.}]
expect: [{always: {Alice: {life: 21}}}]
---
name: Damage that is all prevented triggers nothing
source: Example under rule 603.2g
players: {Alice: {battlefield: [Fungusaur]}, Bob: {}}
play:
  - effect: Prevent the next 1 damage that would be dealt to target creature this turn.
  - effect: This spell deals 1 damage to target creature.
expect: [{always: {Fungusaur: {toughness: 2, damage: 0}}}]
---
name: A delayed trigger misses a departure that came before it
source: Example under rule 603.7a
cards: {Seer: {type: Creature, pt: 1/1, text: "{0}: When this creature leaves the battlefield this turn, you gain 3 life."}}
players: {Alice: {battlefield: [Seer]}, Bob: {}}
play: [{activate: Seer}, {effect: Destroy target creature.}]
expect: [{always: {Alice: {life: 20}}}]
---
name: A delayed trigger waits for the next untapping
source: Example under rule 603.7a
cards: {Seer: {type: Creature, pt: 1/1, text: "{T}: When this creature becomes untapped this turn, you gain 3 life."}}
players: {Alice: {battlefield: [Seer]}, Bob: {}}
play:
  - activate: Seer
  - effect: Untap target creature.
  - resolve: all
  - expect: [{always: {Alice: {life: 20}}}]
  - effect: Tap target creature.
  - effect: Untap target creature.
expect: [{always: {Alice: {life: 23}}}]
---
name: A delayed trigger finds what is no longer a creature, and not what has left and come back
source: Examples under rules 603.7c and 700.7
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {}}
play:
  - {effect: Target creature gets +2/+2 until end of turn. Destroy that creature at the beginning of the next end step., targets: [Grizzly Bears]}
  - {effect: Exile target creature at the beginning of the next end step., targets: [Hill Giant]}
  - {effect: Target creature becomes an enchantment., targets: [Grizzly Bears]}
  - {effect: "Exile target creature, then return it to the battlefield under its owner's control.", targets: [Hill Giant]}
  - advance: end
expect: [{always: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield}}}]
---
name: Heart-Piercer Manticore throws only what its own trigger has sacrificed
source: Example under rule 603.12
players: {Alice: {battlefield: [Hill Giant, Grizzly Bears, Ashnod's Altar], hand: [Heart-Piercer Manticore]}, Bob: {}}
play:
  - {cast: Heart-Piercer Manticore, free: true}
  - resolve: 1
  - activate: Ashnod's Altar
  - assume: {Grizzly Bears: {zone: graveyard}}
expect: [{values: {Bob: {life: [17, 20]}}}]
---
name: Each of Stormscape Battlemage's triggers goes with its own kicker
source: Example under rule 607.2i
players: {Alice: {hand: [Stormscape Battlemage], pool: UUUW}, Bob: {battlefield: [Grizzly Bears]}}
play: [{cast: Stormscape Battlemage}]
expect: [{values: {Alice: {life: [20, 23]}}}, {always: {Grizzly Bears: {zone: battlefield}}}]
---
name: Two of Paradise Plume's abilities read the one choice
source: Example under rule 607.4
players: {Alice: {battlefield: [{card: Paradise Plume, chosen: {color: G}}], hand: [Llanowar Elves]}, Bob: {}}
play: [{cast: Llanowar Elves}]
expect: [{values: {Alice: {life: [20, 21]}}}]
---
name: A Shapeshifter that becomes Voice of All has chosen no color
source: Example under rule 607.5a
players: {Alice: {battlefield: [Unstable Shapeshifter], hand: [Voice of All]}, Bob: {hand: [Pyroclasm]}}
turn: {player: Bob}
play:
  - {effect: Put a creature card from your hand onto the battlefield., by: Alice}
  - resolve: all
  - {cast: Pyroclasm, free: true}
expect: [{always: {Unstable Shapeshifter: {zone: graveyard}}}, {possible: {Voice of All: {zone: battlefield}}}]
---
name: A color chosen as Voice of All is not the color of Quirion Elves
source: Example under rule 607.5a
players: {Alice: {battlefield: [{card: Voice of All, chosen: {color: B}}, {card: Quirion Elves, chosen: {color: R}}]}, Bob: {}}
play:
  - {effect: Target Angel becomes a copy of target Elf.}
  - {activate: Voice of All, ability: 2}
expect: [{always: {Alice: {pool: none}}}]
---
name: An attacker that is no longer a creature still cheapens Search Party Captain
source: Example under rule 608.2i
players: {Alice: {battlefield: [Bear Cub, 3 Plains], hand: [Search Party Captain]}, Bob: {}}
play: [{attack: {Bear Cub: Bob}}, {advance: main2}, {effect: Target creature becomes an enchantment.}]
expect: [{always: {can: {cast: Search Party Captain}}}]
---
name: A white and black creature is black, and is not nonblack
source: Example under rule 608.2j
players: {Alice: {battlefield: [Tithe Drinker]}, Bob: {}}
play:
  - effect: Destroy all nonblack creatures.
  - expect: [{always: {Tithe Drinker: {zone: battlefield}}}]
  - effect: Destroy all black creatures.
expect: [{always: {Tithe Drinker: {zone: graveyard}}}]
---
name: Wall of Tears returns what it blocked, though that is no longer a creature
source: Example under rule 608.2k
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Wall of Tears]}}
play:
  - attack: {Grizzly Bears: Bob}
  - block: {Wall of Tears: Grizzly Bears}
  - {effect: Target creature becomes an enchantment., targets: [Grizzly Bears]}
  - advance: main2
expect: [{always: {Grizzly Bears: {zone: hand}}}]
---
name: Nature's Revolt leaves land cards in a graveyard alone
source: Example under rule 609.2
players: {Alice: {battlefield: [Nature's Revolt, Forest], graveyard: [Island]}, Bob: {}}
expect: [{always: {Forest: {is: [Creature]}, Island: {is_not: [Creature]}}}]
---
name: An effect discards and exiles as many as there are
source: Example under rule 609.3
players: {Alice: {hand: [Forest], library: [Island]}, Bob: {}}
play: [{effect: Discard two cards. Exile the top three cards of your library.}]
expect: [{always: {Alice: {graveyard: 1, exile: 1, status: playing}}}]
---
name: What two Banishing Lights held comes back at one time
source: Example under rule 610.3d
players: {Alice: {hand: [{card: Banishing Light, id: one}, {card: Banishing Light, id: two}]}, Bob: {battlefield: [2 Soul Warden]}}
play:
  - {cast: one, free: true}
  - resolve: all
  - {cast: two, free: true}
  - resolve: all
  - effect: Destroy all enchantments.
expect: [{always: {Bob: {life: 22}}}]
---
name: Preventing the damage of creatures covers those that come later
source: Example under rule 611.2c
players: {Alice: {hand: [Ethereal Haze, Raging Goblin]}, Bob: {}}
play:
  - {cast: Ethereal Haze, free: true}
  - resolve: all
  - {cast: Raging Goblin, free: true}
  - resolve: all
  - attack: {Raging Goblin: Bob}
  - advance: main2
expect: [{always: {Bob: {life: 20}}}]
---
name: What is said to be an enchantment enters as one
source: Example under rule 611.2e
players: {Alice: {battlefield: [{card: Arbiter of the Ideal, tapped: true}, Grim Guardian], library: [Grizzly Bears]}, Bob: {}}
play: [{effect: Untap all creatures.}, {resolve: all}, {assume: {Grizzly Bears: {zone: battlefield}}}]
expect: [{always: {Bob: {life: 19}}}]
---
name: A creature enters with its bonus already applied
source: Example under rule 611.3c
cards: {Watcher: {type: Enchantment, text: "Whenever a creature with power 2 or greater enters, you gain 1 life."}}
players: {Alice: {battlefield: [Crusade, Watcher], hand: [Eager Cadet]}, Bob: {}}
play: [{cast: Eager Cadet, free: true}]
expect: [{always: {Alice: {life: 21}}}]
---
name: Gray Ogre's counter and bonuses all apply after a later base size
source: Example under rule 613.5
players: {Alice: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}, Castle]}, Bob: {}}
play:
  - effect: Target creature gets +4/+4 until end of turn.
  - expect: [{always: {Gray Ogre: {power: 7, toughness: 9}}}]
  - effect: Target creature has base power and toughness 0/1 until end of turn.
expect: [{always: {Gray Ogre: {power: 5, toughness: 8}}}]
---
name: One effect changes Wild Mongrel's color and its size, each in its layer
source: Example under rule 613.6
players: {Alice: {battlefield: [Wild Mongrel, Crusade], hand: 1}, Bob: {}}
play: [{activate: Wild Mongrel}]
expect: [{values: {Wild Mongrel: {power: [3, 4]}}}]
---
name: Act of Treason changes control in one layer and gives haste in another
source: Example under rule 613.6
players: {Alice: {battlefield: [Glorious Anthem], hand: [Act of Treason]}, Bob: {battlefield: [{card: Hill Giant, tapped: true}]}}
play: [{cast: Act of Treason, free: true}]
expect: [{always: {Hill Giant: {controller: Alice, power: 4}, can: {attack: {Hill Giant: Bob}}}}]
---
name: Noncreature artifacts get their size after they have become creatures
source: Example under rule 613.6
players: {Alice: {battlefield: [Sol Ring, Ornithopter]}, Bob: {}}
play: [{effect: All noncreature artifacts become 2/2 artifact creatures until end of turn.}]
expect: [{always: {Sol Ring: {power: 2}, Ornithopter: {power: 0}}}]
---
name: A creature that an Aura makes white gets the bonus for white creatures
source: Example under rule 613.9
cards: {Bleach: {type: Enchantment - Aura, text: "Enchant creature\nEnchanted creature is white."}}
players: {Alice: {battlefield: [Crusade, Gray Ogre, {card: Bleach, attached_to: Gray Ogre}]}, Bob: {}}
expect: [{always: {Gray Ogre: {power: 3}}}]
---
name: Regeneration and prevention work in response, and not afterwards
source: Examples under rules 614.4 and 615.4
players: {Alice: {battlefield: [Drudge Skeletons, Samite Healer], hand: [Shock, Lightning Bolt]}, Bob: {}}
play:
  - {cast: Shock, targets: [Drudge Skeletons], free: true}
  - {activate: Drudge Skeletons, free: true}
  - {cast: Lightning Bolt, targets: [Alice], free: true}
  - resolve: all
  - {activate: Samite Healer, targets: [Alice]}
expect: [{always: {Drudge Skeletons: {zone: battlefield, tapped: true}, Alice: {life: 17}}}]
---
name: Each of two token copies of Voice of All has a color chosen for it
source: Examples under rules 614.12 and 616.1g
players: {Alice: {battlefield: [Doubling Season, {card: Voice of All, chosen: {color: B}}], hand: [Pyroclasm]}, Bob: {}}
play: [{effect: Create a token that's a copy of target creature.}, {cast: Pyroclasm, free: true}]
expect: [{values: {Alice: {battlefield: [1, 2, 3]}}}]
---
name: One creature cannot be devoured twice
source: Example under rule 614.13b
cards: {Glutton: {type: Creature, pt: 1/1, text: "Devour 3\nDevour 5"}}
players: {Alice: {battlefield: [Runeclaw Bear], hand: [Glutton]}, Bob: {}}
play: [{effect: Put a creature card from your hand onto the battlefield.}]
expect: [{values: {Glutton: {power: [1, 4, 6]}}}]
---
name: Rusted Sentinel enters untapped as a copy of Essence of the Wild
source: Example under rule 616.1f
players: {Alice: {battlefield: [Essence of the Wild], hand: [Rusted Sentinel]}, Bob: {}}
play: [{cast: Rusted Sentinel, free: true}]
expect: [{always: {Rusted Sentinel: {tapped: false, power: 6}}}]
---
name: Two blockers are one becoming blocked, and two becomings blocked by a creature
source: Example under rule 700.1
cards:
  Brawler: {type: Creature, pt: 1/9, text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life."}
players: {Alice: {battlefield: [Brawler]}, Bob: {battlefield: [Gray Ogre, Hill Giant]}}
play: [{attack: {Brawler: Bob}}, {block: {Gray Ogre: Brawler, Hill Giant: Brawler}}]
expect: [{always: {Alice: {life: 41}}}]
---
name: The spell that takes the turn's mana past four is the one that expends it
source: Example under rule 700.14
players: {Alice: {hand: [Bark-Knuckle Boxer, Divination], pool: GGUUU}, Bob: {}}
play: [{cast: Bark-Knuckle Boxer}, {resolve: all}, {cast: Divination}]
expect: [{always: {Bark-Knuckle Boxer: {has: [indestructible]}}}]
---
name: Half of an exchange does not happen
source: Example under rule 701.12a
players: {Alice: {battlefield: [Gray Ogre], hand: [Switcheroo]}, Bob: {battlefield: [Hill Giant]}}
play: [{cast: Switcheroo, free: true}, {effect: Destroy target Ogre.}]
expect: [{always: {Hill Giant: {controller: Bob}}}]
---
name: A card that Telepathy shows can still be revealed as a cost
source: Example under rule 701.20c
players: {Alice: {hand: [Silvergill Adept, Coral Merfolk], pool: UU}, Bob: {battlefield: [Telepathy]}}
expect: [{always: {can: {cast: Silvergill Adept}}}]
---
name: Splinter must find the card in the graveyard, and may miss those in the library
source: Example under rule 701.23b
players:
  Alice: {hand: [Splinter]}
  Bob: {battlefield: [Howling Mine], graveyard: [Howling Mine], library: [2 Howling Mine]}
play: [{cast: Splinter, free: true}]
expect: [{values: {Bob: {exile: [2, 3, 4], graveyard: [0]}}}]
---
name: Lobotomy exiles nothing when the hand is empty
source: Example under rule 701.23c
players: {Alice: {hand: [Lobotomy]}, Bob: {graveyard: [Shock], library: [Shock]}}
play: [{cast: Lobotomy, targets: [Bob], free: true}]
expect: [{always: {Bob: {exile: 0}}}]
---
name: A library is shuffled whole after a search of its top four
source: Example under rule 701.23f
players: {Alice: {battlefield: [Veteran Explorer], library: [4 Shock, Opt]}, Bob: {battlefield: [Aven Mindcensor], library: []}}
play: [{effect: Destroy target Scout.}, {resolve: all}, {effect: Draw a card.}]
expect: [{possible: {Opt: {zone: hand}}}]
---
name: The library is shuffled though the card to shuffle into it has gone
source: Example under rule 701.24c
players: {Alice: {battlefield: [Serra Avatar], library: [Forest, Opt]}, Bob: {}}
play: [{effect: Destroy target creature.}, {effect: Exile target card from a graveyard.}, {resolve: all}, {effect: Draw a card.}]
expect: [{possible: {Opt: {zone: hand}}}, {always: {Serra Avatar: {zone: exile}}}]
---
name: Black Sun's Zenith with flashback is exiled, and the library is still shuffled
source: Example under rule 701.24c
players: {Alice: {hand: [Recoup], graveyard: [Black Sun's Zenith], library: [Forest, Opt]}, Bob: {}}
play:
  - {cast: Recoup, free: true}
  - resolve: all
  - {cast: Black Sun's Zenith, x: 0, free: true}
  - resolve: all
  - effect: Draw a card.
expect: [{possible: {Opt: {zone: hand}}}, {always: {Black Sun's Zenith: {zone: exile}}}]
---
name: Loaming Shaman shuffles a library with no card targeted
source: Example under rule 701.24d
players: {Alice: {hand: [Loaming Shaman], library: [Forest, Opt]}, Bob: {}}
play: [{cast: Loaming Shaman, free: true}, {resolve: all}, {effect: Draw a card.}]
expect: [{possible: {Opt: {zone: hand}}}]
---
name: A token copy of Graf Rats does not meld, and Midnight Scavengers stays in exile
source: Example under rule 701.42c
players: {Alice: {battlefield: [Midnight Scavengers], graveyard: [Graf Rats]}, Bob: {}}
play: [{effect: Create a token that's a copy of target creature card in your graveyard.}, {advance: begin_combat}]
expect: [{always: {Midnight Scavengers: {zone: exile}, Alice: {battlefield: 0}}}]
---
name: Waterbending pays only for the waterbend cost
source: Example under rule 701.67b
players: {Alice: {battlefield: [7 Memnite], hand: [Spirit Water Revival], pool: UU}, Bob: {}}
expect: [{always: {cannot: {cast: Spirit Water Revival}}}]
---
name: Varolz gives a scavenge cost equal to the card's mana cost
source: Example under rule 702.1a
players: {Alice: {battlefield: ["Varolz, the Scar-Striped"], graveyard: [Grizzly Bears], pool: GG}, Bob: {}}
play: [{activate: Grizzly Bears}]
expect: [{always: {"Varolz, the Scar-Striped": {power: 4}, Alice: {pool: none}}}]
---
name: Flashback from Past in Flames costs what the chosen half does
source: Example under rule 702.1b
players: {Alice: {hand: [Past in Flames], graveyard: [Fire // Ice], pool: RR}, Bob: {}}
play: [{cast: Past in Flames, free: true}, {resolve: all}, {cast: Fire, targets: [Bob]}]
expect: [{always: {Bob: {life: 18}, Fire // Ice: {zone: exile}}}]
---
name: Landwalk does not cancel landwalk
source: Example under rule 702.14d
players: {Alice: {battlefield: [Rime Dryad]}, Bob: {battlefield: [Snow-Covered Forest, {card: Rime Dryad, id: guard}]}}
play: [{attack: {Rime Dryad: Bob}}]
expect: [{always: {cannot: {block: {guard: Rime Dryad}}}}]
---
name: Two lifelinkers are two gains of life
source: Example under rule 702.15e
players: {Alice: {battlefield: [Ajani's Pridemate, 2 Child of Night]}, Bob: {}}
play: [{attack: [{Child of Night: Bob}, {Child of Night: Bob}]}, {advance: main2}]
expect: [{always: {Ajani's Pridemate: {power: 4}}}]
---
name: Trample counts the damage that another attacker assigns to the blocker
source: Example under rule 702.19b
cards: {Guard: {type: Creature, pt: 2/2, text: This creature can block an additional creature each combat.}}
players: {Alice: {battlefield: [Memnite, War Mammoth]}, Bob: {battlefield: [Guard]}}
play: [{attack: {Memnite: Bob, War Mammoth: Bob}}, {block: [{Guard: Memnite}, {Guard: War Mammoth}]}, {advance: main2}]
expect: [{values: {Bob: {life: [18, 19, 20]}}}]
---
name: Trample assigns lethal damage to a blocker whose protection will prevent it
source: Example under rule 702.19b
cards: {Guard: {type: Creature, pt: 2/2, text: Protection from green}}
players: {Alice: {battlefield: [Colossal Dreadmaw]}, Bob: {battlefield: [Guard]}}
play: [{attack: {Colossal Dreadmaw: Bob}}, {block: {Guard: Colossal Dreadmaw}}, {advance: main2}]
expect: [{values: {Bob: {life: [16, 17, 18, 19, 20]}}}, {always: {Guard: {zone: battlefield}}}]
---
name: Each age counter's mana may be of either color
source: Example under rule 702.24a
players: {Alice: {battlefield: [{card: Krovikan Whispers, counters: {age: 2}, attached_to: Memnite}, Memnite, Island, 2 Swamp]}, Bob: {}}
turn: {step: untap}
play: [{advance: draw}]
expect: [{values: {Krovikan Whispers: {zone: [battlefield, graveyard]}}}]
---
name: One creature cannot be sacrificed for two age counters
source: Example under rule 702.24a
cards: {Altar: {type: Enchantment, text: "Cumulative upkeep—Sacrifice a creature."}}
players: {Alice: {battlefield: [{card: Altar, counters: {age: 1}}, Memnite]}, Bob: {}}
turn: {step: untap}
play: [{advance: draw}]
expect: [{always: {Altar: {zone: graveyard}, Memnite: {zone: battlefield}}}]
---
name: Two cumulative upkeeps count the same age counters
source: Example under rule 702.24b
cards: {Elder: {type: Creature, pt: 1/1, text: "Cumulative upkeep—Pay 1 life.\nCumulative upkeep—Pay 1 life."}}
players: {Alice: {battlefield: [Elder]}, Bob: {}}
turn: {step: untap}
play: [{advance: draw}, {assume: {Elder: {zone: battlefield}}}]
expect: [{always: {Alice: {life: 17}}}]
---
name: A phased-out creature is neither counted nor destroyed
source: Examples under rule 702.26b
players: {Alice: {battlefield: [Memnite, Gray Ogre, Hill Giant]}, Bob: {}}
play:
  - effect: Target Giant phases out.
  - effect: Draw a card for each creature you control. Destroy all creatures.
expect: [{always: {Alice: {hand: 2, graveyard: 2}}}]
---
name: Spliced text has the color of its spell, and its card stays in the hand
source: Examples under rules 702.47a and 702.47c
players: {Alice: {hand: [Reach Through Mists, Glacial Ray], pool: URR}, Bob: {battlefield: [Silver Knight]}}
play: [{cast: Reach Through Mists}]
expect: [{possible: {Silver Knight: {zone: graveyard}}}, {always: {Glacial Ray: {zone: hand}}}]
---
name: Convoke pays for what is left after a reduction
source: Example under rule 702.51b
players: {Alice: {battlefield: [Heartless Summoning, 2 Grizzly Bears, 3 Gray Ogre], hand: [Siege Wurm]}, Bob: {}}
expect: [{always: {can: {cast: Siege Wurm}}}]
---
name: Aether Storm does not stop a card from being cast bestowed
source: Example under rule 702.103d
players: {Alice: {battlefield: [Aether Storm, Memnite], hand: [Nyxborn Rollicker], pool: RR}, Bob: {}}
expect: [{always: {can: {cast: Nyxborn Rollicker, cost: bestow}, cannot: {cast: Nyxborn Rollicker, cost: normal}}}]
---
name: Garruk's Horde does not let a card be cast bestowed
source: Example under rule 702.103d
players: {Alice: {battlefield: [Garruk's Horde], library: [Nyxborn Rollicker], pool: RR}, Bob: {}}
expect: [{always: {cannot: {cast: Nyxborn Rollicker, cost: bestow}, can: {cast: Nyxborn Rollicker, cost: normal}}}]
---
name: Toxic values add up
source: Example under rule 702.164b
cards: {Stinger: {type: Creature, pt: 1/1, text: Toxic 2}}
players: {Alice: {battlefield: [Stinger]}, Bob: {}}
play: [{effect: Target creature gains toxic 1 until end of turn.}, {attack: {Stinger: Bob}}, {advance: main2}]
expect: [{always: {Bob: {counters: {poison: 3}}}}]
---
name: A Clone of an animated Chimeric Staff is a plain artifact with its ability
source: Example under rule 707.2
players: {Alice: {battlefield: [Chimeric Staff], hand: [Clone], pool: CCCCC}, Bob: {}}
play:
  - {activate: Chimeric Staff, x: 5}
  - resolve: all
  - {cast: Clone, free: true}
  - resolve: all
  - assume: {Clone: {zone: battlefield}}
expect: [{always: {Clone: {is: [Artifact], is_not: [Creature]}, can: {activate: Clone, x: 0}}}]
---
name: A flipped permanent that becomes a copy of a flip card shows its lower half
source: Example under rule 707.3
players: {Alice: {battlefield: [Tomoya the Revealer]}, Bob: {battlefield: [Nezumi Shortfang]}}
play: [{effect: Target creature you control becomes a copy of target Rat.}]
expect: [{always: {Tomoya the Revealer: {power: 3, is: [Legendary, Rat, Shaman]}}}]
---
name: A face-down copy is turned up for the morph cost of what it copies
source: Example under rule 707.3
players: {Alice: {hand: [Grinning Demon], pool: CCCG}, Bob: {battlefield: [Branchsnap Lorian]}}
play:
  - {cast: Grinning Demon, cost: morph, free: true}
  - resolve: all
  - effect: Target creature you control becomes a copy of target green creature.
  - expect: [{always: {Grinning Demon: {power: 2}}}]
  - activate: Grinning Demon
expect: [{always: {Grinning Demon: {power: 4, toughness: 1}, Alice: {pool: CCC}}}]
---
name: A face-down copy of a creature without morph is turned up only by an effect
source: Example under rule 707.3
players: {Alice: {hand: [Grinning Demon], pool: BBBB}, Bob: {battlefield: [Wandering Ones]}}
play:
  - {cast: Grinning Demon, cost: morph, free: true}
  - resolve: all
  - effect: Target creature you control becomes a copy of target blue creature.
  - expect: [{always: {cannot: {activate: Grinning Demon}}}]
  - effect: Turn target face-down creature face up.
expect: [{always: {Grinning Demon: {power: 1, colors: U}}}]
---
name: A Clone of Vesuvan Doppelganger is blue, as that stayed
source: Example under rule 707.3
players: {Alice: {hand: [Vesuvan Doppelganger, Clone]}, Bob: {battlefield: [Runeclaw Bear]}}
play:
  - {cast: Vesuvan Doppelganger, free: true}
  - resolve: all
  - assume: {Vesuvan Doppelganger: {zone: battlefield}}
  - {effect: Destroy target green creature.}
  - {cast: Clone, free: true}
  - resolve: all
  - assume: {Clone: {zone: battlefield}}
expect: [{always: {Clone: {colors: U, is: [Bear], power: 2}}}]
---
name: Unstable Shapeshifter keeps Giant Growth, and a Clone of it keeps its ability
source: Examples under rules 707.4 and 707.9a
players: {Alice: {battlefield: [Unstable Shapeshifter], hand: [Gray Ogre, Clone, Hill Giant]}, Bob: {}}
play:
  - effect: Target creature gets +3/+3 until end of turn.
  - {cast: Gray Ogre, free: true}
  - resolve: all
  - expect: [{always: {Unstable Shapeshifter: {power: 5}}}]
  - {effect: Exile target creature., targets: [Gray Ogre]}
  - {cast: Clone, free: true}
  - resolve: all
  - assume: {Clone: {zone: battlefield}}
  - {cast: Hill Giant, free: true}
expect: [{always: {Clone: {power: 3}, Unstable Shapeshifter: {power: 6}}}]
---
name: A Clone of Adaptive Automaton makes a choice of its own
source: Example under rule 707.6
players: {Alice: {battlefield: [Gray Ogre], hand: [Clone]}, Bob: {battlefield: [{card: Adaptive Automaton, chosen: {type: Elf}}]}}
play: [{cast: Clone, free: true}]
expect: [{values: {Gray Ogre: {power: [2, 3]}}}]
---
name: A token copy of a double-faced permanent can transform
source: Example under rule 707.8a
players: {Alice: {}, Bob: {battlefield: [Gatstaf Shepherd]}}
play:
  - effect: Create a token that's a copy of target creature.
  - effect: Transform all Humans. You gain life equal to the greatest power among creatures you control.
expect: [{always: {Alice: {life: 23}}}]
---
name: A token copy of Clone that copies a double-faced permanent cannot transform
source: Example under rule 707.8a
players: {Alice: {graveyard: [Clone]}, Bob: {battlefield: [Gatstaf Shepherd]}}
play:
  - effect: Create a token that's a copy of target creature card in your graveyard.
  - effect: Transform all Humans. You gain life equal to the greatest power among creatures you control.
expect: [{values: {Alice: {life: [20, 22]}}}]
---
name: Copy Artifact's added type is copied in turn
source: Example under rule 707.9b
players: {Alice: {hand: [Copy Artifact, Clone]}, Bob: {battlefield: [Juggernaut]}}
play: [{cast: Copy Artifact, free: true}, {resolve: all}, {cast: Clone, free: true}]
expect: [{possible: {Clone: {is: [Artifact, Creature, Enchantment]}}}]
---
name: Glasspool Mimic keeps a changeling's every type
source: Example under rule 707.9d
players: {Alice: {battlefield: [Woodland Changeling], hand: [Glasspool Mimic]}, Bob: {}}
play: [{cast: Glasspool Mimic, free: true}, {resolve: all}, {assume: {Glasspool Mimic: {zone: battlefield}}}]
expect: [{always: {Glasspool Mimic: {is: [Elf, Rogue], has: [changeling]}}}]
---
name: Moritte gets neither counters nor changeling as a copy of an animated land
source: Example under rule 707.9f
players: {Alice: {battlefield: [Treetop Village], hand: [Moritte of the Frost]}, Bob: {}}
play:
  - {activate: Treetop Village, ability: 2, free: true}
  - resolve: all
  - {cast: Moritte of the Frost, free: true}
  - resolve: all
  - assume: {Moritte of the Frost: {zone: battlefield}}
expect: [{always: {Moritte of the Frost: {is: [Legendary, Snow, Land], lacks: [changeling], counters: {+1/+1: 0}}}}]
---
name: A copy of Fling deals the damage of the creature sacrificed for the original
source: Example under rule 707.10
players: {Alice: {battlefield: [Hill Giant], hand: [Fling]}, Bob: {}}
play: [{cast: Fling, targets: [Bob], free: true}, {effect: Copy target instant spell.}]
expect: [{always: {Bob: {life: 14}}}]
---
name: Frontline Heroism's copy targets just one of two tokens
source: Example under rule 707.10e
players: {Alice: {battlefield: [Frontline Heroism, Anointed Procession, Memnite], hand: [Moment of Triumph]}, Bob: {}}
play:
  - {cast: Moment of Triumph, free: true}
  - resolve: all
  - effect: Destroy all creatures with power 1 or less.
expect: [{always: {Alice: {life: 24, battlefield: 4}}}]
---
name: A copied ability that names Olivia Voldaren means the copy, whatever that has become
source: Example under rule 707.11
players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Olivia Voldaren, Hill Giant]}}
play:
  - effect: Target creature you control becomes a copy of target Vampire.
  - {activate: Memnite, ability: 1, targets: [Hill Giant], free: true}
  - effect: Target creature you control becomes a copy of target Giant.
expect: [{always: {Memnite: {power: 4}, Hill Giant: {damage: 1}, Olivia Voldaren: {power: 3}}}]
---
name: Only a flipped Akki Lavarunner is legendary
source: Example under rule 710.2
players: {Alice: {battlefield: [Day of Destiny, Akki Lavarunner], library: [{card: Akki Lavarunner, id: deep}]}, Bob: {}}
play:
  - effect: Search your library for a legendary card, put it into your hand, then shuffle.
  - attack: {Akki Lavarunner: Bob}
  - advance: main2
expect: [{always: {deep: {zone: library}, Bob: {life: 19}, Akki Lavarunner: {power: 4}}}]
---
name: A Clone of a back face cannot transform
source: Example under rule 712.9
players: {Alice: {hand: [Clone]}, Bob: {battlefield: [Gatstaf Howler]}}
play: [{cast: Clone, free: true}, {resolve: all}, {assume: {Clone: {zone: battlefield}}}, {effect: Transform all Werewolves.}]
expect: [{always: {Clone: {power: 3}, Gatstaf Howler: {power: 2}}}]
---
name: A double-faced card transforms under a copy effect
source: Example under rule 712.9
players: {Alice: {battlefield: [Gatstaf Shepherd], hand: [Opt]}, Bob: {battlefield: [Elite Vanguard]}}
play:
  - effect: Target creature you control becomes a copy of target Soldier until end of turn.
  - effect: Transform all Humans.
  - expect: [{always: {Gatstaf Shepherd: {power: 2, toughness: 1}}}]
  - {cast: Opt, free: true}
  - advance: {player: Bob, step: upkeep}
expect: [{always: {Gatstaf Shepherd: {power: 3}}}]
---
name: A bonus lasts through a transformation
source: Example under rule 712.18
players: {Alice: {battlefield: [Village Ironsmith]}, Bob: {}}
play: [{effect: Target creature gets +2/+2 until end of turn.}, {effect: Transform all Humans.}]
expect: [{always: {Village Ironsmith: {power: 5, toughness: 3}}}]
---
name: A melded permanent dies once and is two cards in the graveyard
source: Example under rule 712.21
cards: {Watcher: {type: Enchantment, text: "Whenever a creature dies, you gain 1 life.\nWhenever a card is put into a graveyard from anywhere, you gain 10 life."}}
players: {Alice: {battlefield: [Watcher, Graf Rats, Midnight Scavengers]}, Bob: {}}
play: [{advance: begin_combat}, {resolve: all}, {effect: Destroy all creatures.}]
expect: [{always: {Alice: {life: 41, graveyard: 2}}}]
---
name: Both cards of a melded permanent come back, each with a counter
source: Example under rule 712.21c
players: {Alice: {battlefield: [Graf Rats, Midnight Scavengers], hand: [Otherworldly Journey]}, Bob: {}}
play: [{advance: begin_combat}, {resolve: all}, {cast: Otherworldly Journey, free: true}, {advance: end}]
expect: [{always: {Graf Rats: {power: 3}, Midnight Scavengers: {power: 4}}}]
---
name: One replacement effect takes both cards of a melded permanent
source: Example under rule 712.21d
players:
  Alice: {battlefield: [Graf Rats, Midnight Scavengers], library: []}
  Bob: {battlefield: [Leyline of the Void, {card: Wheel of Sun and Moon, attached_to: Alice}]}
play: [{advance: begin_combat}, {resolve: all}, {effect: Destroy all creatures.}]
expect: [{values: {Alice: {exile: [0, 2], library: [0, 2]}}}]
---
name: Whoever controls a player makes that player's choices, with that player's cards
source: Examples under rules 723.5 and 723.5a
players: {Alice: {battlefield: [Mindslaver]}, Bob: {hand: [Tormenting Voice, Forest, Island]}}
play:
  - {activate: Mindslaver, targets: [Bob], free: true}
  - advance: {player: Bob, step: main1}
  - {cast: Tormenting Voice, free: true}
expect: [{can_force: {player: Alice, that: {Forest: {zone: graveyard}}}}, {cannot_force: {player: Bob, that: {Forest: {zone: hand}}}}]
---
name: Nobody has to use Seal of Cleansing to end a mandatory loop
source: Example under rule 732.5
cards: {Spring: {type: Artifact, text: "Whenever this artifact becomes tapped, untap it.\nWhenever this artifact becomes untapped, tap it."}}
players: {Alice: {battlefield: [Spring, Seal of Cleansing]}, Bob: {}}
play: [{effect: Tap target artifact.}]
expect: [{always: {Alice: {status: drew}}}]
