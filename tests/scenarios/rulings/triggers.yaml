# Scenarios written from official rulings. The expected values are model-labelled.
name: Grave Pact takes a creature for each one that died
source: "Ruling on Grave Pact"
rules: ["603.2c"]
players:
  Alice: {battlefield: [Grave Pact, 2 Grizzly Bears]}
  Bob: {battlefield: [3 Hill Giant]}
play:
  - effect: Sacrifice two creatures.
expect:
  - always: {Bob: {battlefield: 1}}
---
name: Under Dictate of Erebos opponents choose in turn order, and hexproof is no help
source: "Ruling on Dictate of Erebos"
rules: ["101.4", "115.10"]
players:
  Alice: {battlefield: [Dictate of Erebos, Ornithopter]}
  Bob: {battlefield: [Leyline of Sanctity, Grizzly Bears, Hill Giant]}
  Carol: {battlefield: [Gray Ogre, Craw Wurm]}
play:
  - {effect: Destroy target permanent., targets: [Ornithopter]}
expect:
  - outcomes: 4
  - can_force:
      player: Carol
      that:
        any:
          - {Grizzly Bears: {zone: graveyard}, Gray Ogre: {zone: graveyard}}
          - {Hill Giant: {zone: graveyard}, Craw Wurm: {zone: graveyard}}
---
name: Smothering Tithe waits until all the cards are drawn
source: "Ruling on Smothering Tithe"
rules: ["603.3", "121.2"]
players:
  Alice: {battlefield: [Smothering Tithe]}
  Bob: {pool: GG}
play:
  - {effect: Draw two cards., by: Bob}
  - expect: [{always: {Bob: {hand: 2}, stack: 2}}]
expect:
  - values: {Alice: {battlefield: [2, 3]}}
---
name: Rhystic Study's controller decides to draw only after the payment is declined
source: "Ruling on Rhystic Study"
rules: ["118.12a"]
players:
  Alice: {hand: [Ornithopter], pool: G}
  Bob: {battlefield: [Rhystic Study]}
play:
  - {cast: Ornithopter, free: true}
expect:
  - outcomes: 3
  - never: {Alice: {pool: none}, Bob: {hand: 1}}
  - can_force: {player: Alice, that: {Bob: {hand: 0}}}
---
name: Esper Sentinel asks for its power as the trigger resolves
source: "Ruling on Esper Sentinel"
rules: ["608.2h"]
players:
  Alice: {hand: [Sol Ring], pool: GG}
  Bob: {battlefield: [Esper Sentinel], hand: [Giant Growth]}
play:
  - {cast: Sol Ring, free: true}
  - {cast: Giant Growth, targets: [Esper Sentinel], free: true}
expect:
  - always: {Bob: {hand: 1}, Alice: {pool: GG}}
---
name: Esper Sentinel misses a turn whose first noncreature spell came before it
source: "Ruling on Esper Sentinel"
rules: ["603.2"]
players:
  Alice: {hand: [Sol Ring, Mind Stone]}
  Bob: {graveyard: [Esper Sentinel]}
play:
  - {cast: Sol Ring, free: true}
  - resolve: all
  - {effect: Return all creature cards from your graveyard to the battlefield., by: Bob}
  - {cast: Mind Stone, free: true}
expect:
  - always: {Bob: {hand: 0}}
---
name: Sun Titan returns a land, but not an instant or a four-drop
source: "Ruling on Sun Titan"
rules: ["110.4a"]
players:
  Alice: {hand: [Sun Titan], graveyard: [Forest, Shock, Hill Giant]}
  Bob: {}
play:
  - {cast: Sun Titan, free: true}
expect:
  - values: {Forest: {zone: [battlefield, graveyard]}, Shock: {zone: [graveyard]}, Hill Giant: {zone: [graveyard]}}
---
name: Eternal Witness can take back the spell that returned it
source: "Ruling on Eternal Witness"
rules: ["603.3d", "608.2n"]
players:
  Alice: {hand: [Zombify], graveyard: [Eternal Witness]}
  Bob: {}
play:
  - {cast: Zombify, free: true}
expect:
  - can_force: {player: Alice, that: {Zombify: {zone: hand}}}
---
name: Purphoros leaves combat when devotion drops below five
source: "Ruling on Purphoros, God of the Forge"
rules: ["506.4"]
players:
  Alice: {battlefield: ["Purphoros, God of the Forge", Boros Reckoner, Raging Goblin]}
  Bob: {}
play:
  - attack: {"Purphoros, God of the Forge": Bob}
  - {effect: Destroy target permanent., targets: [Raging Goblin]}
  - advance: main2
expect:
  - always: {Bob: {life: 20}}
---
name: Aetherflux Reservoir counts itself and a countered spell
source: "Ruling on Aetherflux Reservoir"
rules: ["608.2i"]
players:
  Alice: {hand: [Aetherflux Reservoir, Ornithopter, Memnite]}
  Bob: {hand: [Counterspell]}
play:
  - {cast: Ornithopter, free: true}
  - {cast: Counterspell, targets: [Ornithopter], free: true}
  - resolve: all
  - {cast: Aetherflux Reservoir, free: true}
  - resolve: all
  - {cast: Memnite, free: true}
expect:
  - always: {Alice: {life: 23}}
---
name: A blocker sacrificed to Viscera Seer deals no damage, and the attacker stays blocked
source: "Ruling on Viscera Seer"
rules: ["509.1h", "510.1c"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Viscera Seer, Hill Giant]}
play:
  - attack: {Grizzly Bears: Bob}
  - block: {Hill Giant: Grizzly Bears}
  - activate: Viscera Seer
  - assume: {Hill Giant: {zone: graveyard}}
  - advance: main2
expect:
  - always: {Grizzly Bears: {zone: battlefield, damage: 0}, Bob: {life: 20}}
---
name: Pitiless Plunderer sees a creature that dies with it
source: "Ruling on Pitiless Plunderer"
rules: ["603.10a"]
players:
  Alice: {battlefield: [Pitiless Plunderer, Grizzly Bears]}
  Bob: {}
play:
  - effect: Destroy all creatures.
expect:
  - cites: ["603.10a"]
  - always: {Alice: {battlefield: {Treasure: 1}}}
---
name: Mayhem Devil's trigger is its controller's, and goes above the ability that was paid for
source: "Ruling on Mayhem Devil"
rules: ["603.3a", "602.2b"]
players:
  Alice: {battlefield: [Mayhem Devil]}
  Bob: {life: 1, battlefield: [Bottle Gnomes]}
play:
  - activate: Bottle Gnomes
  - expect: [{always: {stack: [{source: Mayhem Devil, controller: Alice}, Bottle Gnomes]}}]
expect:
  - can_force: {player: Alice, that: {Bob: {status: lost}}}
---
name: Beast Whisperer draws for a spell that is countered
source: "Ruling on Beast Whisperer"
rules: ["603.3"]
players:
  Alice: {battlefield: [Beast Whisperer], hand: [Grizzly Bears]}
  Bob: {hand: [Counterspell]}
play:
  - {cast: Grizzly Bears, free: true}
  - {cast: Counterspell, targets: [Grizzly Bears], free: true}
expect:
  - always: {Alice: {hand: 1}, Grizzly Bears: {zone: graveyard}}
---
name: Garruk's Uprising draws once, and a different large creature will do on resolution
source: "Ruling on Garruk's Uprising"
rules: ["603.4"]
players:
  Alice: {battlefield: [Craw Wurm, Grizzly Bears], hand: [Garruk's Uprising, Giant Growth]}
  Bob: {}
play:
  - {cast: Garruk's Uprising, free: true}
  - resolve: 1
  - {effect: Destroy target permanent., targets: [Craw Wurm]}
  - {cast: Giant Growth, targets: [Grizzly Bears], free: true}
expect:
  - always: {Alice: {hand: 1}}
---
name: Scute Swarm is copied as it last was, and the copy copies itself
source: "Ruling on Scute Swarm"
rules: ["707.2", "608.2h"]
players:
  Alice: {battlefield: [Scute Swarm, Exploration, 5 Forest], hand: [Island, Swamp]}
  Bob: {}
play:
  - land: Island
  - {effect: Destroy target permanent., targets: [Scute Swarm]}
  - resolve: all
  - land: Swamp
expect:
  - always: {Alice: {battlefield: {Scute Swarm: 2}}}
---
name: Field of the Dead counts names, its own and the newcomer's among them
source: "Ruling on Field of the Dead"
rules: ["603.4"]
players:
  Alice: {battlefield: [Field of the Dead, Exploration, 3 Plains, Island, Swamp, Mountain], hand: [Forest, Wastes]}
  Bob: {}
play:
  - land: Forest
  - expect: [{always: {stack: 0}}]
  - land: Wastes
expect:
  - always: {Alice: {battlefield: {Zombie: 1}}}
---
name: Land Tax does nothing if the lands are level when it resolves
source: "Ruling on Land Tax"
rules: ["603.4"]
players:
  Alice: {battlefield: [Land Tax], library: [Snow-Covered Plains]}
  Bob: {battlefield: [Forest]}
turn: {player: Bob, step: end}
play:
  - advance: upkeep
  - expect: [{always: {stack: 1}}]
  - {effect: Destroy target permanent., targets: [Forest]}
expect:
  - always: {Alice: {hand: 0}}
---
name: Land Tax finds snow basics
source: "Ruling on Land Tax"
rules: ["205.4c"]
players:
  Alice: {battlefield: [Land Tax], library: [Snow-Covered Plains, Tundra]}
  Bob: {battlefield: [Forest]}
turn: {player: Bob, step: end}
play:
  - advance: upkeep
expect:
  - possible: {Snow-Covered Plains: {zone: hand}}
  - never: {Tundra: {zone: hand}}
---
name: Consecrated Sphinx draws two or none for each card
source: "Ruling on Consecrated Sphinx"
rules: ["603.5"]
players:
  Alice: {}
  Bob: {battlefield: [Consecrated Sphinx]}
play:
  - effect: Draw two cards.
expect:
  - values: {Bob: {hand: [0, 2, 4]}}
---
name: Psychosis Crawler triggers for each card drawn
source: "Ruling on Psychosis Crawler"
rules: ["121.2"]
players:
  Alice: {battlefield: [Psychosis Crawler], hand: 1}
  Bob: {}
play:
  - effect: Draw three cards.
expect:
  - always: {Bob: {life: 17}, Psychosis Crawler: {power: 4}}
---
name: Two of Alhammarret's Archive quadruple life gain
source: "Ruling on Alhammarret's Archive"
rules: ["614.5"]
players:
  Alice: {battlefield: [Mirror Gallery, 2 Alhammarret's Archive]}
  Bob: {}
play:
  - effect: You gain 3 life.
expect:
  - always: {Alice: {life: 32}}
---
name: Anointed Procession doubles each kind of token
source: "Ruling on Anointed Procession"
rules: ["614.16"]
players:
  Alice: {battlefield: [Anointed Procession], hand: [Bestial Menace]}
  Bob: {}
play:
  - {cast: Bestial Menace, free: true}
expect:
  - always: {Alice: {battlefield: {Snake: 2, Wolf: 2, Elephant: 2}}}
---
name: Damage is divided before Fiery Emancipation triples it
source: "Ruling on Fiery Emancipation"
rules: ["601.2d"]
players:
  Alice: {battlefield: [Fiery Emancipation], hand: [Arc Lightning]}
  Bob: {}
  Carol: {}
play:
  - {cast: Arc Lightning, targets: [Bob, Carol], free: true}
expect:
  - values: {Bob: {life: [14, 17]}}
---
name: Warstorm Surge uses the power that a departed creature last had
source: "Ruling on Warstorm Surge"
rules: ["608.2h", "113.7a"]
players:
  Alice: {battlefield: [Warstorm Surge], hand: [Grizzly Bears, Giant Growth]}
  Bob: {}
play:
  - {cast: Grizzly Bears, free: true}
  - resolve: 1
  - {cast: Giant Growth, targets: [Grizzly Bears], free: true}
  - resolve: 1
  - {effect: Destroy target permanent., targets: [Grizzly Bears]}
expect:
  - values: {Bob: {life: [15, 20]}}
---
name: Gray Merchant counts only the black symbols in mana costs
source: "Ruling on Gray Merchant of Asphodel"
rules: ["700.5"]
players:
  Alice: {battlefield: [Drudge Skeletons, Swamp], hand: [Gray Merchant of Asphodel]}
  Bob: {}
  Carol: {}
play:
  - {cast: Gray Merchant of Asphodel, free: true}
expect:
  - always: {Alice: {life: 26}, Bob: {life: 17}, Carol: {life: 17}}
---
name: Massacre Wurm drains for what it shrinks to death, and spares later arrivals
source: "Ruling on Massacre Wurm"
rules: ["611.2c"]
players:
  Alice: {hand: [Massacre Wurm]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant], hand: [Raise the Alarm]}
play:
  - {cast: Massacre Wurm, free: true}
  - resolve: all
  - {cast: Raise the Alarm, free: true}
expect:
  - always: {Bob: {life: 18, battlefield: {Soldier: 2, Hill Giant: 1}}}
---
name: Fiend Hunter blinked in response exiles one creature for good
source: "Ruling on Fiend Hunter"
rules: ["607.2a", "400.7"]
players:
  Alice: {hand: [Fiend Hunter, Cloudshift]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
play:
  - {cast: Fiend Hunter, free: true}
  - resolve: 1
  - {cast: Cloudshift, targets: [Fiend Hunter], free: true}
  - resolve: all
  - assume: {Bob: {exile: 2}}
  - {effect: Destroy target permanent., targets: [Fiend Hunter]}
expect:
  - always: {Bob: {exile: 1, battlefield: 1}}
---
name: Restoration Angel does not bring a token back
source: "Ruling on Restoration Angel"
rules: ["111.8"]
players:
  Alice: {hand: [Restoration Angel]}
  Bob: {}
play:
  - effect: Create a 1/1 white Soldier creature token.
  - {cast: Restoration Angel, free: true}
expect:
  - cites: ["111.8", "400.7", "704.5d"]
  - values: {Alice: {battlefield: [1, 2], exile: [0]}}
---
name: Karmic Guide's echo may go unpaid though the mana is there
source: "Ruling on Karmic Guide"
rules: ["702.30a"]
players:
  Alice: {hand: [Karmic Guide], battlefield: [5 Plains]}
  Bob: {}
play:
  - {cast: Karmic Guide, free: true}
  - advance: {player: Alice, step: upkeep}
expect:
  - values: {Karmic Guide: {zone: [battlefield, graveyard]}}
---
name: Living Death returns only what its first instruction exiled
source: "Ruling on Living Death"
rules: ["607.2a"]
players:
  Alice: {hand: [Living Death], battlefield: [Leyline of the Void]}
  Bob: {battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
play:
  - {cast: Living Death, free: true}
expect:
  - always: {Grizzly Bears: {zone: exile}, Hill Giant: {zone: battlefield, controller: Bob}}
---
name: Reanimate charges for the card in the graveyard, not for what it copies
source: "Ruling on Reanimate"
rules: ["608.2h"]
players:
  Alice: {hand: [Reanimate], graveyard: [Clone]}
  Bob: {battlefield: [Craw Wurm]}
play:
  - {cast: Reanimate, free: true}
expect:
  - values: {Alice: {life: [16]}}
  - possible: {Clone: {zone: battlefield, power: 6}}
---
name: Victimize returns the one target that is left
source: "Ruling on Victimize"
rules: ["608.2b"]
players:
  Alice: {hand: [Victimize], graveyard: [Grizzly Bears, Hill Giant], battlefield: [Ornithopter]}
  Bob: {}
play:
  - {cast: Victimize, free: true}
  - {effect: Exile target card from a graveyard., targets: [Hill Giant]}
expect:
  - always: {Grizzly Bears: {zone: battlefield, tapped: true}, Ornithopter: {zone: graveyard}, Hill Giant: {zone: exile}}
---
name: Path to Exile gives no land when its target has gone
source: "Ruling on Path to Exile"
rules: ["608.2b"]
players:
  Alice: {hand: [Path to Exile]}
  Bob: {battlefield: [Grizzly Bears], library: [Forest]}
play:
  - {cast: Path to Exile, free: true}
  - {effect: Destroy target permanent., targets: [Grizzly Bears]}
expect:
  - always: {Forest: {zone: library}}
---
name: Beast Within gives a Beast even for an indestructible permanent
source: "Ruling on Beast Within"
rules: ["609.3"]
players:
  Alice: {hand: [Beast Within]}
  Bob: {battlefield: [Darksteel Citadel]}
play:
  - {cast: Beast Within, free: true}
expect:
  - always: {Bob: {battlefield: {Beast: 1, Darksteel Citadel: 1}}}
---
name: Chaos Warp on a token still shuffles its owner's library
source: "Ruling on Chaos Warp"
rules: ["111.2", "701.24a"]
players:
  Alice: {hand: [Chaos Warp]}
  Bob: {battlefield: [{token: Treasure}], library: [Shock, Forest]}
play:
  - {cast: Chaos Warp, free: true}
expect:
  - cites: ["701.24a"]
  - values: {Forest: {zone: [library, battlefield]}}
  - always: {Bob: {battlefield: {Treasure: 0}}}
---
name: Toxic Deluge costs X life even when its mana is waived
source: "Ruling on Toxic Deluge"
rules: ["107.3a"]
players:
  Alice: {hand: [Toxic Deluge]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
play:
  - {cast: Toxic Deluge, x: 2, free: true}
expect:
  - always: {Alice: {life: 18}, Grizzly Bears: {zone: graveyard}, Hill Giant: {toughness: 1}}
---
name: Blasphemous Act always needs its red mana
source: "Ruling on Blasphemous Act"
rules: ["601.2f"]
players:
  Alice: {hand: [Blasphemous Act], pool: G}
  Bob: {battlefield: [10 Grizzly Bears]}
play:
  - expect: [{always: {cannot: {cast: Blasphemous Act}}}]
  - effect: "Add {R}."
  - cast: Blasphemous Act
expect:
  - always: {Alice: {pool: G}, Bob: {battlefield: 0}}
---
name: Thassa's Oracle wins with no devotion and no library
source: "Ruling on Thassa's Oracle"
rules: ["608.2h"]
players:
  Alice: {hand: [Thassa's Oracle], library: []}
  Bob: {}
play:
  - {cast: Thassa's Oracle, free: true}
  - resolve: 1
  - {effect: Destroy target permanent., targets: [Thassa's Oracle]}
expect:
  - always: {Alice: {status: won}}
---
name: Vito's drain is no damage, so lifelink adds nothing
source: "Ruling on Vito, Thorn of the Dusk Rose"
rules: ["702.15b"]
players:
  Alice: {battlefield: ["Vito, Thorn of the Dusk Rose"]}
  Bob: {}
play:
  - {activate: "Vito, Thorn of the Dusk Rose", free: true}
  - resolve: all
  - effect: You gain 2 life.
expect:
  - always: {Alice: {life: 22}, Bob: {life: 18}}
---
name: Yarok doubles landfall but not the counters that a creature enters with
source: "Ruling on Yarok, the Desecrated"
rules: ["603.2d", "614.1c"]
players:
  Alice: {battlefield: ["Yarok, the Desecrated", Jaddi Offshoot], hand: [Forest, Spike Feeder]}
  Bob: {}
play:
  - land: Forest
  - resolve: all
  - {cast: Spike Feeder, free: true}
expect:
  - always: {Alice: {life: 22}, Spike Feeder: {power: 2}}
---
name: Hushbringer silences dying, its own death included, but not entering with counters
source: "Ruling on Hushbringer"
rules: ["603.10a"]
players:
  Alice: {battlefield: [Hushbringer, Blood Artist, Doomed Traveler], hand: [Spike Feeder]}
  Bob: {}
play:
  - {cast: Spike Feeder, free: true}
  - resolve: all
  - expect: [{always: {Spike Feeder: {power: 2}}}]
  - effect: Destroy all creatures.
expect:
  - always: {Alice: {life: 20, battlefield: 0}}
---
name: Persist works on Kitchen Finks that is no longer a creature
source: "Ruling on Kitchen Finks"
rules: ["702.79a"]
players:
  Alice: {battlefield: [Kitchen Finks, {card: One with the Stars, attached_to: Kitchen Finks}]}
  Bob: {}
play:
  - {effect: Destroy target permanent., targets: [Kitchen Finks]}
expect:
  - always: {Kitchen Finks: {zone: battlefield, power: 2}, Alice: {life: 22}}
---
name: Thragtusk leaves a Beast whatever zone it goes to
source: "Ruling on Thragtusk"
rules: ["603.6c"]
players:
  Alice: {battlefield: [Thragtusk]}
  Bob: {}
play:
  - {effect: Put target creature on top of its owner's library., targets: [Thragtusk]}
expect:
  - always: {Alice: {battlefield: {Beast: 1}}}
---
name: Voice of Resurgence's token counts itself, and comes before the spell resolves
source: "Ruling on Voice of Resurgence"
rules: ["603.3", "604.3"]
players:
  Alice: {battlefield: [Voice of Resurgence]}
  Bob: {hand: [Shock]}
play:
  - {cast: Shock, targets: [Voice of Resurgence], free: true}
  - resolve: all
  - effect: This spell deals 1 damage to each creature.
expect:
  - always: {Alice: {battlefield: {Elemental: 2}}}
---
name: Eidolon of the Great Revel ignores itself, and sees a face-down spell as costing 0
source: "Ruling on Eidolon of the Great Revel"
rules: ["708.4"]
players:
  Alice: {hand: [Eidolon of the Great Revel, Exalted Angel]}
  Bob: {}
play:
  - {cast: Eidolon of the Great Revel, free: true}
  - resolve: all
  - {cast: Exalted Angel, cost: morph, free: true}
expect:
  - always: {Alice: {life: 18}}
---
name: Rest in Peace exiles itself, but not the spell that destroyed it
source: "Ruling on Rest in Peace"
rules: ["614.6", "608.2n"]
players:
  Alice: {hand: [Disenchant]}
  Bob: {battlefield: [Rest in Peace]}
play:
  - {cast: Disenchant, free: true}
expect:
  - always: {Rest in Peace: {zone: exile}, Disenchant: {zone: graveyard}}
---
name: Tokens still die under Leyline of the Void, but not under Rest in Peace
source: "Ruling on Leyline of the Void and Rest in Peace"
rules: ["700.4"]
players:
  Alice: {battlefield: [Leyline of the Void, Poison-Tip Archer], hand: [Rest in Peace]}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - {effect: Create a 1/1 white Soldier creature token., by: Bob}
  - effect: Destroy all creatures you don't control.
  - resolve: all
  - expect: [{always: {Bob: {life: 19}}}]
  - {cast: Rest in Peace, free: true}
  - resolve: all
  - {effect: Create a 1/1 white Soldier creature token., by: Bob}
  - effect: Destroy all creatures you don't control.
expect:
  - always: {Bob: {life: 19}}
---
name: A creature that Phyrexian Obliterator kills cannot also be sacrificed to it
source: "Ruling on Phyrexian Obliterator"
rules: ["704.3"]
players:
  Alice: {battlefield: [Grizzly Bears, 3 Forest]}
  Bob: {battlefield: [Phyrexian Obliterator]}
play:
  - attack: {Grizzly Bears: Bob}
  - block: {Phyrexian Obliterator: Grizzly Bears}
  - advance: main2
expect:
  - always: {Alice: {battlefield: 1}}
---
name: Dark Confidant counts X as 0
source: "Ruling on Dark Confidant"
rules: ["202.3e"]
players:
  Alice: {battlefield: [Dark Confidant], library: [Blaze]}
  Bob: {}
turn: {player: Bob, step: end}
play:
  - advance: upkeep
expect:
  - always: {Alice: {life: 19, hand: 1}}
---
name: Goblin Guide attacking a planeswalker reveals its controller's card, and leaves a nonland
source: "Ruling on Goblin Guide"
rules: ["508.5"]
players:
  Alice: {battlefield: [Goblin Guide]}
  Bob: {battlefield: [Jace Beleren], library: [Forest, Shock, Island]}
play:
  - attack: {Goblin Guide: Jace Beleren}
  - resolve: all
  - advance: {player: Bob, step: main1}
expect:
  - always: {Bob: {hand: {Forest: 1, Shock: 1, Island: 0}}}
---
name: Flickerwisp's card returns without it, too late for its own end step trigger
source: "Ruling on Flickerwisp"
rules: ["603.7a", "513.2"]
players:
  Alice: {hand: [Flickerwisp], battlefield: [Ball Lightning]}
  Bob: {}
play:
  - {cast: Flickerwisp, free: true}
  - resolve: all
  - {effect: Destroy target permanent., targets: [Flickerwisp]}
  - advance: upkeep
expect:
  - always: {Ball Lightning: {zone: battlefield}}
---
name: Luminous Broodmoth returns a creature that dies with it
source: "Ruling on Luminous Broodmoth"
rules: ["603.10a", "122.1b"]
players:
  Alice: {battlefield: [Luminous Broodmoth, Grizzly Bears]}
  Bob: {}
play:
  - effect: Destroy all creatures.
expect:
  - always: {Grizzly Bears: {zone: battlefield, has: [flying]}, Luminous Broodmoth: {zone: graveyard}}
---
name: Syr Konrad pings for each creature that dies with him
source: "Ruling on Syr Konrad, the Grim"
rules: ["603.10a"]
players:
  Alice: {battlefield: ["Syr Konrad, the Grim", Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
play:
  - effect: Destroy all creatures.
expect:
  - always: {Bob: {life: 18}}
---
name: Conclave Mentor adds a counter to others as they enter, but not to itself
source: "Ruling on Conclave Mentor"
rules: ["614.12"]
players:
  Alice: {battlefield: ["Grumgully, the Generous"], hand: [Conclave Mentor, Grizzly Bears]}
  Bob: {}
play:
  - {cast: Conclave Mentor, free: true}
  - resolve: all
  - {cast: Grizzly Bears, free: true}
expect:
  - always: {Conclave Mentor: {power: 3}, Grizzly Bears: {power: 4}}
---
name: Two Winding Constrictors add two counters of any kind
source: "Ruling on Winding Constrictor"
rules: ["614.5"]
players:
  Alice: {battlefield: [2 Winding Constrictor], hand: [Sphere of the Suns]}
  Bob: {}
play:
  - {cast: Sphere of the Suns, free: true}
expect:
  - always: {Sphere of the Suns: {tapped: true, counters: {charge: 5}}}
---
name: Nekusar ignores cards that are put into a hand without being drawn
source: "Ruling on Nekusar, the Mindrazer"
rules: ["121.5"]
players:
  Alice: {hand: [Anticipate]}
  Bob: {battlefield: ["Nekusar, the Mindrazer"]}
play:
  - {cast: Anticipate, free: true}
expect:
  - always: {Alice: {hand: 1, life: 20}}
---
name: Animate Dead returns a creature with shroud, and takes it along when it goes
source: "Ruling on Animate Dead"
rules: ["303.4a", "702.5a"]
players:
  Alice: {hand: [Animate Dead]}
  Bob: {graveyard: [Deadly Insect]}
play:
  - {cast: Animate Dead, free: true}
  - resolve: all
  - expect: [{always: {Deadly Insect: {zone: battlefield, controller: Alice, power: 5}}}]
  - effect: Destroy all enchantments.
expect:
  - always: {Deadly Insect: {zone: graveyard}}
---
name: Animate Dead cannot stay on a creature with protection from black
source: "Ruling on Animate Dead"
rules: ["702.16c", "704.5m"]
players:
  Alice: {hand: [Animate Dead], graveyard: [White Knight], battlefield: [Soul Warden]}
  Bob: {}
play:
  - {cast: Animate Dead, free: true}
expect:
  - always: {White Knight: {zone: graveyard}, Animate Dead: {zone: graveyard}, Alice: {life: 21}}
