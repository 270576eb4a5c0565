name: A source that is sacrificed for mana cannot also pay {T}
rules: ['601.2g', '602.2b']
players:
  Alice: {battlefield: [Master Decoy, Phyrexian Altar]}
  Bob: {battlefield: [Hill Giant]}
expect: [{always: {cannot: {activate: Master Decoy, targets: [Hill Giant]}}}]
---
name: Delve may exile the permanent that was sacrificed for mana
rules: ['601.2g', '702.66a']
players:
  Alice: {battlefield: [Lotus Petal], graveyard: [6 Forest], hand: [Treasure Cruise]}
  Bob: {}
expect: [{always: {can: {cast: Treasure Cruise}}}]
---
name: Delve may exile a card that a mana ability milled
rules: ['601.2g', '702.66a']
players:
  Alice: {battlefield: [Millikin, Island], graveyard: [5 Forest], hand: [Treasure Cruise], library: [9 Forest]}
  Bob: {}
expect: [{always: {can: {cast: Treasure Cruise}}}]
---
name: An open X allows for cards that mana abilities put into the graveyard to delve
rules: ['107.3a', '702.66a']
players:
  Alice: {battlefield: [Lotus Petal], hand: [Logic Knot], pool: U}
  Bob: {hand: [Shock], pool: RR}
play: [{cast: Shock, targets: [Alice]}, {cast: Logic Knot, targets: [Shock]}]
expect: [{possible: {Lotus Petal: {zone: exile}}}]
---
name: Escape may exile the card that was discarded for the same cost
rules: ['601.2h']
players:
  Alice: {battlefield: [Underworld Breach], graveyard: [Thrill of Possibility, 2 Forest], hand: [Island], pool: RR}
  Bob: {}
expect: [{always: {can: {cast: Thrill of Possibility}}}]
---
name: A loyalty cost that adds counters can't be paid if they can't be put
rules: ['606.4', '614.17b']
players:
  Alice: {battlefield: [Gideon Blackblade, Solemnity, Hill Giant]}
  Bob: {}
expect: [{always: {cannot: {activate: Gideon Blackblade, ability: 1}}}]
---
name: Life paid for Phyrexian mana does not count toward Trinisphere's three
rules: ['601.2b', '601.2f']
players:
  Alice: {battlefield: [Trinisphere, 2 Mountain], hand: [Dismember]}
  Bob: {battlefield: [Hill Giant]}
play:
  - expect: [{always: {cannot: {cast: Dismember}}}]
  - effect: Add {R}.
  - {cast: Dismember, targets: [Hill Giant]}
expect: [{always: {Alice: {life: 16}}}]
---
name: Black mana paid for Phyrexian symbols counts toward Trinisphere's three
rules: ['601.2b', '601.2f']
players:
  Alice: {battlefield: [Trinisphere], hand: [Dismember], pool: BBR}
  Bob: {battlefield: [Hill Giant]}
play: [{cast: Dismember, targets: [Hill Giant]}]
expect: [{values: {Alice: {life: [16, 18, 20]}}}]
---
name: A reduction takes from the generic half of {2/W} once that half is announced
rules: ['601.2b', '601.2f']
players:
  Alice: {battlefield: [Goblin Electromancer], hand: [Spectral Procession], pool: RRRR}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Spectral Procession}}}]
  - effect: Add {R}.
expect: [{always: {can: {cast: Spectral Procession}}}]
---
name: Two creatures convoke the generic half of {2/W}
rules: ['601.2b', '702.51a']
cards: {Rally: {type: Sorcery, cost: '{2/W}', text: "Convoke\nYou gain 1 life."}}
players:
  Alice: {battlefield: [2 Grizzly Bears], hand: [Rally]}
  Bob: {}
play: [{cast: Rally}]
expect: [{always: {Alice: {life: 21}}}]
---
name: Protection prevents redirected damage from a source that also deals damage directly
rules: ['614.9', '702.16e']
players:
  Alice: {battlefield: [Palisade Giant, Pestilence, {card: Sword of Light and Shadow, attached_to: Palisade Giant}]}
  Bob: {}
play:
  - {activate: Pestilence, free: true}
expect: [{always: {Palisade Giant: {damage: 0}}}]
---
name: Redirected damage and direct damage are each doubled once
rules: ['614.5', '616.1']
players:
  Alice: {battlefield: [Furnace of Rath, Colossus of Sardia, {card: Pariah, attached_to: Colossus of Sardia}]}
  Bob: {hand: [Earthquake]}
play:
  - {advance: {player: Bob, step: main1}}
  - {cast: Earthquake, x: 1, free: true}
expect: [{values: {Colossus of Sardia: {damage: [4]}}}]
---
name: Redirected combat damage is still combat damage that can't be prevented
rules: ['614.9', '615.12']
players:
  Alice: {battlefield: [Questing Beast]}
  Bob: {battlefield: ["Cho-Manno, Revolutionary", {card: Pariah, attached_to: "Cho-Manno, Revolutionary"}]}
play: [{attack: {Questing Beast: Bob}}, {advance: main2}]
expect: [{always: {Bob: {life: 20}, "Cho-Manno, Revolutionary": {zone: graveyard}}}]
---
name: Damage that follows a prevention is a new event, and is doubled again
rules: ['614.5', '615.5']
players:
  Alice: {battlefield: [Furnace of Rath], hand: [Deflecting Palm]}
  Bob: {hand: [Lightning Bolt]}
play:
  - {cast: Lightning Bolt, targets: [Alice], free: true}
  - {cast: Deflecting Palm, free: true}
expect: [{possible: {Bob: {life: 8}}}, {possible: {Bob: {life: 14}}}]
---
name: A shield for the next time is not used up by damage that can't be prevented
rules: ['609.7b', '615.12']
players:
  Alice: {battlefield: [Leyline of Punishment, Prodigal Pyromancer], hand: [Awe Strike]}
  Bob: {}
play:
  - {cast: Awe Strike, targets: [Prodigal Pyromancer], free: true}
  - {resolve: all}
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - {resolve: all}
  - {effect: Destroy target permanent., targets: [Leyline of Punishment]}
  - {effect: Untap all creatures.}
  - {activate: Prodigal Pyromancer, targets: [Bob]}
expect: [{always: {Bob: {life: 19}}}]
---
name: Damage from two blockers at once removes one shield counter
rules: ['122.1c']
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {shield: 2}}]}
  Bob: {battlefield: [Hill Giant, Craw Wurm]}
play:
  - {attack: {Grizzly Bears: Bob}}
  - {block: {Hill Giant: Grizzly Bears, Craw Wurm: Grizzly Bears}}
  - {advance: main2}
expect: [{always: {Grizzly Bears: {zone: battlefield, counters: {shield: 1}}}}]
---
name: A creature that loses hexproof and can't have it loses hexproof from black
rules: ['702.11e']
players:
  Alice: {battlefield: [Arcane Lighthouse], hand: [Doom Blade]}
  Bob: {battlefield: [Knight of Grace]}
play:
  - {activate: Arcane Lighthouse, ability: 2, free: true}
  - {resolve: all}
expect: [{always: {can: {cast: Doom Blade, targets: [Knight of Grace], free: true}}}]
---
name: A toughness of 1+* is 1 without the ability that defines it
rules: ['208.2a']
players:
  Alice: {battlefield: [Tarmogoyf, Dress Down], graveyard: [Forest]}
  Bob: {}
expect: [{always: {Tarmogoyf: {power: 0, toughness: 1, zone: battlefield}}}]
---
name: Teysa repeats a trigger on a card put into a graveyard from anywhere, if it died
rules: ['603.2d', '603.6c']
players:
  Alice: {battlefield: [Teysa Karlov, Profane Memento]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - {effect: Destroy target permanent., targets: [Grizzly Bears]}
expect: [{always: {Alice: {life: 22}}}]
---
name: Hushbringer stops a trigger on a card put into a graveyard from anywhere, if it died
rules: ['603.6c']
players:
  Alice: {battlefield: [Hushbringer, Profane Memento]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - {effect: Destroy target permanent., targets: [Grizzly Bears]}
expect: [{always: {Alice: {life: 20}}}]
---
name: Hushbringer does not stop a card's own trigger on reaching the graveyard from anywhere
rules: ['603.6c']
players:
  Alice: {battlefield: [Hushbringer, 'Kozilek, Butcher of Truth']}
  Bob: {}
play:
  - {effect: Destroy target permanent., targets: ['Kozilek, Butcher of Truth']}
expect: [{always: {'Kozilek, Butcher of Truth': {zone: library}}}]
---
name: Hushbringer stops a trigger on leaving the graveyard, if the card enters as a creature
rules: ['603.10a']
players:
  Alice: {battlefield: [Hushbringer, 'Syr Konrad, the Grim'], graveyard: [Grizzly Bears]}
  Bob: {}
play:
  - {effect: Return all creature cards from your graveyard to the battlefield.}
expect: [{always: {Bob: {life: 20}}}]
---
name: A duration that ends and begins again before the ability resolves is over
rules: ['611.2b']
players:
  Alice: {hand: [Master Thief]}
  Bob: {battlefield: [Sol Ring]}
play:
  - {cast: Master Thief, free: true}
  - {resolve: 1}
  - {effect: Gain control of target creature., by: Bob, targets: [Master Thief]}
  - {effect: Gain control of target creature., by: Alice, targets: [Master Thief]}
expect: [{always: {Sol Ring: {controller: Bob}}}]
---
name: A duration that begins with paying the cost has not ended
rules: ['611.2b']
players:
  Alice: {battlefield: [Helm of Possession, 2 Forest, Ornithopter]}
  Bob: {battlefield: [Hill Giant]}
play: [{activate: Helm of Possession, targets: [Hill Giant]}]
expect: [{always: {Hill Giant: {controller: Alice}}}]
---
name: A shield for the next time does not redirect damage to what has gone
rules: ['614.9']
players:
  Alice: {battlefield: [Beacon of Destiny], hand: [Shock]}
  Bob: {battlefield: [Prodigal Pyromancer]}
play:
  - {activate: Beacon of Destiny}
  - resolve: all
  - {cast: Shock, targets: [Alice], free: true}
  - {effect: Destroy target creature., targets: [Beacon of Destiny]}
expect: [{always: {Alice: {life: 18}}}]
---
name: Damage that is redirected twice adds up with the rest
rules: ['614.5', '614.9']
players:
  Alice:
    battlefield: [Palisade Giant, Pestilence, Hill Giant, {card: Treacherous Link, attached_to: Hill Giant}]
  Bob: {}
play: [{activate: Pestilence, free: true}]
expect: [{always: {Alice: {life: 20}}}, {possible: {Palisade Giant: {damage: 3}}}]
---
name: A token that enters as a copy of a double-faced card has only one face
rules: ['707.8a']
players:
  Alice: {battlefield: [{card: Delver of Secrets, id: d}], graveyard: [Clone]}
  Bob: {}
play:
  - {effect: "Create a token that's a copy of target creature card in your graveyard.", targets: [Clone]}
  - {effect: Exile target creature., targets: [d]}
  - effect: Transform all Humans.
expect: [{always: {Alice: {battlefield: {Insectile Aberration: 0}}}}, {possible: {Alice: {battlefield: 1}}}]
---
name: Transforming a double-faced token under a copy effect shows when that ends
rules: ['712.9']
players:
  Alice: {battlefield: [{card: Delver of Secrets, id: d}, Elite Vanguard], hand: [Mirrorweave]}
  Bob: {}
play:
  - {effect: "Create a token that's a copy of target creature.", targets: [d]}
  - {effect: Exile target creature., targets: [d]}
  - {cast: Mirrorweave, free: true, targets: [Elite Vanguard]}
  - resolve: all
  - effect: Transform all Humans.
  - advance: upkeep
  - effect: You gain 1 life for each Insect.
    by: Alice
expect: [{always: {Alice: {life: 21}}}]
---
name: A maximum hand size that is set later overrides having none
rules: ['402.2', '613.11']
players:
  Alice: {battlefield: [Spellbook, Null Profusion], hand: 5}
  Bob: {}
play:
  - {advance: {player: Bob, step: upkeep}}
expect: [{always: {Alice: {hand: 2}}}]
---
name: A maximum hand size that is set ignores earlier changes, but not later ones
rules: ['402.2', '613.11']
players:
  Alice: {battlefield: [Thought Eater, Null Profusion, Minamo Scrollkeeper], hand: [5 Forest]}
  Bob: {}
play: [{advance: {player: Bob, step: upkeep}}]
expect: [{always: {Alice: {hand: 3}}}]
---
name: A player orders the effects on hand size of permanents that enter together
rules: ['613.7m', '613.11']
players:
  Alice: {graveyard: [Spellbook, Null Profusion], hand: [3 Forest]}
  Bob: {}
play:
  - effect: Return all permanent cards from your graveyard to the battlefield.
  - advance: {player: Bob, step: upkeep}
expect: [{values: {Alice: {hand: [2, 3]}}}]
---
name: The order of a resolved effect on hand size is not guessed
rules: ['613.11']
players:
  Alice: {battlefield: [Null Profusion], hand: [3 Forest]}
  Bob: {}
play:
  - effect: You have no maximum hand size until your next turn.
  - advance: {player: Bob, step: upkeep}
expect: [{cannot_decide: order_of_hand_size_effects}]
---
name: Life lost this turn by an opponent who has left the game still counts
rules: ['800.4i']
players:
  Alice: {hand: [Lightning Bolt], battlefield: [Bloodchief Ascension]}
  Bob: {life: 3}
  Carol: {}
play:
  - {cast: Lightning Bolt, targets: [Bob], free: true}
  - {advance: end}
expect: [{possible: {Bloodchief Ascension: {counters: {quest: 1}}}}]
---
name: Melee counts an attacked opponent who has left the game
rules: ['702.121a', '800.4i']
players:
  Alice: {battlefield: [Wings of the Guard, Hill Giant]}
  Bob: {}
  Carol: {}
play:
  - {attack: {Wings of the Guard: Bob, Hill Giant: Carol}}
  - {concede: Carol}
expect: [{always: {Wings of the Guard: {power: 3}}}]
---
name: Riot gives haste if the counter can't be put
rules: ['702.136a']
players:
  Alice: {hand: [Zhur-Taa Goblin], battlefield: [Solemnity]}
  Bob: {}
play:
  - {cast: Zhur-Taa Goblin, free: true}
expect: [{always: {Zhur-Taa Goblin: {has: [haste]}}}]
---
name: A token copy of a Clone of a double-faced card can't transform
rules: ['707.8a', '712.9']
players:
  Alice: {battlefield: [{card: Delver of Secrets, id: d}], hand: [Clone]}
  Bob: {}
play:
  - {cast: Clone, free: true}
  - {resolve: all}
  - {assume: {Clone: {zone: battlefield}}}
  - {effect: Create a token that's a copy of target creature., targets: [Clone]}
  - {effect: Exile target creature., targets: [d]}
  - {effect: Transform all Humans.}
expect: [{always: {Alice: {battlefield: {Insectile Aberration: 0}}}}]
---
name: A token copy of a back face has the mana value of the front once it transforms
rules: ['202.3b', '707.8a']
players:
  Alice: {battlefield: [{card: Insectile Aberration, id: d}]}
  Bob: {}
play:
  - {effect: Create a token that's a copy of target creature., targets: [d]}
  - {effect: Exile target creature., targets: [d]}
  - {effect: Transform all Humans.}
  - {effect: Destroy all creatures with mana value 0.}
expect: [{always: {Alice: {battlefield: {Delver of Secrets: 1}}}}]
---
name: A copy that is not a creature does not get its exception's creature type
rules: ['205.3d', '707.9b']
players:
  Alice: {battlefield: [Mutavault], hand: [Phantasmal Image]}
  Bob: {}
play:
  - {activate: Mutavault, ability: 2, free: true}
  - {resolve: all}
  - {cast: Phantasmal Image, free: true}
  - {resolve: all}
  - {assume: {Phantasmal Image: {zone: battlefield}}}
expect: [{always: {Phantasmal Image: {is: [Land], is_not: [Creature, Illusion]}}}]
---
name: Echo is due in the next upkeep if the first is skipped
rules: ['702.30a']
players:
  Alice: {battlefield: [Eon Hub, {card: Albino Troll, summoning_sick: true}]}
  Bob: {}
play:
  - {advance: {player: Alice, step: main1}}
  - {effect: Destroy all artifacts.}
  - {advance: {player: Alice, step: upkeep}}
expect: [{always: {Albino Troll: {zone: graveyard}}}]
---
name: A copied ability does not read the permanent's own choice, which holds again afterwards
rules: ['607.5a']
players:
  Alice:
    battlefield: [{card: Voice of All, chosen: {color: R}}, {card: Order of the Stars, chosen: {color: G}}]
    hand: [Mirrorweave]
  Bob: {hand: [Shock]}
play:
  - {cast: Mirrorweave, free: true, targets: [Order of the Stars]}
  - resolve: all
  - expect: [{always: {can: {cast: Shock, free: true, targets: [Voice of All]}}}]
  - advance: upkeep
expect: [{always: {cannot: {cast: Shock, free: true, targets: [Voice of All]}}}]
---
name: Whether a copied ability is linked to an exiled card is not guessed
rules: ['607.5']
players:
  Alice: {hand: [Fiend Hunter, Mirrorweave], battlefield: [Faceless Butcher]}
  Bob: {battlefield: [Hill Giant]}
play:
  - {cast: Fiend Hunter, free: true}
  - resolve: all
  - assume: {Hill Giant: {zone: exile}}
  - {cast: Mirrorweave, free: true, targets: [Faceless Butcher]}
  - resolve: all
  - {effect: Destroy target creature., targets: [Fiend Hunter]}
expect: [{cannot_decide: exiled_with_a_copy}]
---
name: A face-down permanent that becomes a copy shows it only once it is face up
rules: ['708.10']
players:
  Alice: {hand: [Exalted Angel, Mirrorweave], pool: WWW, battlefield: [Hill Giant]}
  Bob: {}
play:
  - {cast: Exalted Angel, cost: morph}
  - resolve: all
  - {cast: Mirrorweave, free: true, targets: [Hill Giant]}
  - resolve: all
  - expect: [{always: {Exalted Angel: {power: 2}}}]
  - {effect: Turn target face-down creature face up., targets: [Exalted Angel]}
  - expect: [{always: {Exalted Angel: {power: 3}}}]
  - advance: upkeep
expect: [{always: {Exalted Angel: {power: 4}}}]
---
name: A face-down copy of a creature without morph has no morph cost
rules: ['707.3']
players:
  Alice: {hand: [Exalted Angel, Mirrorweave], pool: WWWWWWW, battlefield: [Hill Giant]}
  Bob: {}
play:
  - {cast: Exalted Angel, cost: morph}
  - resolve: all
  - {cast: Mirrorweave, free: true, targets: [Hill Giant]}
  - resolve: all
expect: [{always: {cannot: {activate: Exalted Angel}}}]
---
name: A delayed trigger that lasts this turn triggers each time, though it says "when"
rules: ["603.7b"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
play:
  - effect: When target creature becomes tapped this turn, you gain 1 life.
  - effect: Tap all creatures.
  - effect: Untap all creatures.
  - effect: Tap all creatures.
expect:
  - always: {Alice: {life: 22}}
