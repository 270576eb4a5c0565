name: An additional cost must be paid in full, and is remembered
rules: ["118.3", "608.2k"]
players: {Alice: {hand: [Fling], battlefield: [Hill Giant]}, Bob: {hand: [Village Rites]}}
play:
  - expect: [{always: {cannot: {cast: Village Rites, free: true}}}]
  - {cast: Fling, targets: [Bob], free: true}
expect:
  - always: {Bob: {life: 17}, Hill Giant: {zone: graveyard}}
---
name: One of two additional costs
players: {Alice: {hand: [Bone Shards, Forest], battlefield: [Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
play: [{cast: Bone Shards, targets: [Grizzly Bears], free: true}]
expect:
  - outcomes: 2
  - can_force: {player: Alice, that: {Forest: {zone: graveyard}, Hill Giant: {zone: battlefield}}}
---
name: A card with no mana cost cannot be paid for
rules: ["118.6"]
cards:
  Test Vision: {cost: "", type: Sorcery, text: Draw a card.}
players: {Alice: {hand: [Test Vision, Ornithopter]}, Bob: {}}
expect:
  - always: {cannot: {cast: Test Vision}, can: {cast: Ornithopter}}
---
name: Increases come before reductions, and reductions take only generic mana
rules: ["601.2f", "118.7a"]
players:
  Alice: {hand: [Shock, Lightning Strike, Counterspell, Grizzly Bears], battlefield: [2 Goblin Electromancer], pool: R}
  Bob: {battlefield: [{card: "Thalia, Guardian of Thraben"}], hand: [Lightning Bolt], pool: R}
expect:
  - always: {can: {cast: Shock}, cannot: {cast: Lightning Bolt}}
  - always: {can: {cast: Lightning Strike}}
---
name: A reduction pays for X, and widens an open X
rules: ["601.2f"]
players: {Alice: {hand: [Blaze], battlefield: [Goblin Electromancer, 2 Mountain]}, Bob: {}}
play: [{cast: Blaze, targets: [Bob]}]
expect:
  - values: {Bob: {life: [18, 19, 20]}}
---
name: Each X in a cost is paid
rules: ["107.3a"]
players: {Alice: {hand: [Hangarback Walker], pool: CCCCC}, Bob: {}}
play: [{cast: Hangarback Walker}]
expect:
  - values: {Alice: {pool: [C, CCC, CCCCC]}}
---
name: An X in a cost other than mana
rules: ["107.3a", "119.4"]
players: {Alice: {hand: [Toxic Deluge], life: 2}, Bob: {battlefield: [Hill Giant]}}
play: [{cast: Toxic Deluge, free: true}]
expect:
  - values: {Alice: {life: [0, 1, 2]}, Hill Giant: {power: [2, 3]}}
---
name: A spell without an X cannot be given one
rules: ["107.3b"]
players: {Alice: {hand: [Shock]}, Bob: {}}
expect:
  - always: {cannot: {cast: Shock, x: 1, free: true}}
---
name: A spell's own reductions, counted, conditional or by target
players:
  Alice:
    hand: [Blasphemous Act, Wizard's Lightning, Frogmite]
    battlefield: [4 Ornithopter, Mountain]
  Bob: {battlefield: [3 Grizzly Bears]}
play:
  - expect:
      - always: {cannot: {cast: Blasphemous Act}}
      - always: {cannot: {cast: Wizard's Lightning}}
  - cast: Frogmite
  - resolve: all
  - expect: [{always: {can: {cast: Blasphemous Act}}}]
  - effect: Create a 1/1 blue Wizard creature token.
expect:
  - always: {can: {cast: Wizard's Lightning}}
---
name: A reduction that depends on the target
rules: ["601.2f"]
cards:
  Test Reprisal: {cost: "{3}{W}", type: Instant, text: "This spell costs {3} less to cast if it targets a tapped creature.\nDestroy target creature."}
players:
  Alice: {hand: [Test Reprisal], pool: W}
  Bob: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
play: [{cast: Test Reprisal}]
expect:
  - always: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}
---
name: Only the first creature spell each turn is cheaper
cards:
  Test Conduit: {cost: "{1}", type: Enchantment, text: "The first creature spell you cast each turn costs {1} less to cast."}
players: {Alice: {hand: [Grizzly Bears, Runeclaw Bear], battlefield: [Test Conduit], pool: GG}, Bob: {}}
play: [{cast: Grizzly Bears}]
expect:
  - always: {Alice: {pool: G}, cannot: {cast: Runeclaw Bear}}
---
name: A surcharge in life for targeting
players:
  Alice: {hand: [Shock, Lightning Bolt]}
  Bob: {battlefield: [Terror of the Peaks]}
play:
  - {cast: Shock, targets: [Terror of the Peaks], free: true}
  - {cast: Lightning Bolt, targets: [Bob], free: true}
expect:
  - always: {Alice: {life: 17}}
---
name: Every payable alternative cost is a choice, unless the script names one or waives the mana
rules: ["118.9", "702.74a"]
players: {Alice: {hand: [Mulldrifter], pool: UUUUU}, Bob: {}}
play:
  - expect: [{always: {cannot: {cast: Mulldrifter, cost: dash}}}]
  - cast: Mulldrifter
expect:
  - values: {Mulldrifter: {zone: [battlefield, graveyard]}, Alice: {hand: [2], pool: [none, UU]}}
---
name: Waiving the mana casts a creature with evoke normally
players: {Alice: {hand: [Mulldrifter]}, Bob: {}}
play: [{cast: Mulldrifter, free: true}]
expect:
  - always: {Mulldrifter: {zone: battlefield}}
---
name: An alternative cost still bears increases
rules: ["118.9d"]
players:
  Alice: {hand: [Grizzly Bears], battlefield: [Sphere of Resistance]}
  Bob: {hand: [Force of Will, Opt], battlefield: [Forest]}
play:
  - {cast: Grizzly Bears, free: true}
  - cast: Force of Will
expect:
  - always: {Bob: {life: 19}, Opt: {zone: exile}, Forest: {tapped: true}, Grizzly Bears: {zone: graveyard}}
---
name: A free spell that needs a commander
players:
  Alice: {hand: [Deadly Rollick], battlefield: [{card: "Isamaru, Hound of Konda"}], commanders: ["Isamaru, Hound of Konda"]}
  Bob: {hand: [Flawless Maneuver], battlefield: [Grizzly Bears]}
expect:
  - always: {can: {cast: Deadly Rollick}, cannot: {cast: Flawless Maneuver}}
---
name: An alternative cost that another card offers
players: {Alice: {hand: [Colossal Dreadmaw], battlefield: [Fist of Suns], pool: WUBRG}, Bob: {}}
play: [{cast: Colossal Dreadmaw}]
expect:
  - always: {Colossal Dreadmaw: {zone: battlefield}, Alice: {pool: none}}
---
name: Kicker is open unless the script decides it
rules: ["702.33a"]
players: {Alice: {hand: [{card: Burst Lightning, id: open}, {card: Burst Lightning, id: kicked}, {card: Burst Lightning, id: plain}, Shock]}, Bob: {}, Carol: {}}
play:
  - expect: [{always: {cannot: {cast: Shock, kicked: true, free: true}}}]
  - {cast: open, targets: [Alice], free: true}
  - {cast: kicked, targets: [Bob], kicked: true, free: true}
  - {cast: plain, targets: [Carol], kicked: false, free: true}
expect:
  - values: {Alice: {life: [16, 18]}, Bob: {life: [16]}, Carol: {life: [18]}}
---
name: A permanent remembers that it was kicked
rules: ["702.33d", "400.7d"]
players: {Alice: {hand: [Untamed Kavu], pool: GGGGG}, Bob: {}}
play: [{cast: Untamed Kavu}]
expect:
  - values: {Untamed Kavu: {power: [2, 5]}}
  - never: {Untamed Kavu: {power: 5}, Alice: {pool: GGG}}
---
name: A target that only the kicked spell has
rules: ["601.2c", "702.33g"]
players: {Alice: {hand: [Tear Asunder]}, Bob: {battlefield: [Grizzly Bears]}}
play:
  - expect: [{always: {cannot: {cast: Tear Asunder, kicked: false, free: true}}}]
  - {cast: Tear Asunder, free: true}
expect:
  - always: {Grizzly Bears: {zone: exile}}
---
name: Multikicker is paid as often as the mana allows
rules: ["702.33c"]
players: {Alice: {hand: [Everflowing Chalice], pool: CCCCC}, Bob: {}}
play: [{cast: Everflowing Chalice}]
expect:
  - values: {Everflowing Chalice: {counters: {charge: [0, 1, 2]}}, Alice: {pool: [C, CCC, CCCCC]}}
---
name: A multikicker that the script says is paid is paid at least once
players: {Alice: {hand: [Everflowing Chalice], pool: CCCC}, Bob: {}}
play: [{cast: Everflowing Chalice, kicked: true}]
expect:
  - values: {Everflowing Chalice: {counters: {charge: [1, 2]}}}
---
name: Entwine takes every mode
rules: ["702.42a"]
players: {Alice: {hand: [Barbed Lightning]}, Bob: {battlefield: [Grizzly Bears]}}
play:
  - {cast: Barbed Lightning, cost: entwine, targets: [Grizzly Bears, Bob], free: true}
expect:
  - always: {Bob: {life: 17}, Grizzly Bears: {zone: graveyard}}
---
name: Escalate is paid for each mode after the first
rules: ["702.120a"]
players: {Alice: {hand: [Borrowed Malevolence], pool: BBB, battlefield: [Grizzly Bears]}, Bob: {}}
play: [{cast: Borrowed Malevolence}]
expect:
  - values: {Alice: {pool: [none, BB]}}
  - never: {Alice: {pool: BB}, Grizzly Bears: {power: 2}}
---
name: Each mode of a spree has its own cost
rules: ["700.2h", "702.172a"]
players: {Alice: {hand: [Explosive Derailment], pool: RRRR}, Bob: {battlefield: [Grizzly Bears, Sol Ring]}}
play: [{cast: Explosive Derailment}]
expect:
  - always: {Alice: {pool: R}, Bob: {battlefield: 1}}
  - outcomes: 2
---
name: Both modes only with a commander
cards:
  Test Will: {cost: "{W}", type: Instant, text: "Choose one. If you control a commander as you cast this spell, you may choose both instead.\n• You gain 1 life.\n• You gain 2 life."}
players:
  Alice: {hand: [{card: Test Will, id: hers}], battlefield: [{card: "Isamaru, Hound of Konda"}], commanders: ["Isamaru, Hound of Konda"]}
  Bob: {hand: [{card: Test Will, id: his}]}
play: [{cast: hers, free: true}, {cast: his, free: true}]
expect:
  - values: {Alice: {life: [21, 22, 23]}, Bob: {life: [21, 22]}}
---
name: Convoke pays colored mana with a creature of that color, however new
rules: ["702.51a"]
players:
  Alice: {hand: [Stoke the Flames], battlefield: [{card: Gray Ogre, summoning_sick: true}, Grizzly Bears, Llanowar Elves, {card: Hill Giant, tapped: true}], pool: R}
  Bob: {battlefield: [Raging Goblin]}
play: [{cast: Stoke the Flames, targets: [Bob]}]
expect:
  - always: {Gray Ogre: {tapped: true}, Grizzly Bears: {tapped: true}, Llanowar Elves: {tapped: true}, Alice: {pool: none}}
---
name: A creature cannot both convoke and give mana
rules: ["601.2g", "702.51a"]
cards:
  Test Chorus: {cost: "{2}", type: Sorcery, text: "Convoke\nDraw a card."}
players: {Alice: {hand: [{card: Test Chorus, id: hers}], battlefield: [Llanowar Elves]}, Bob: {}}
play:
  - expect: [{always: {cannot: {cast: hers}}}]
  - effect: 'Sacrifice a creature. Create a 0/1 colorless Eldrazi Spawn creature token with "Sacrifice this token: Add {C}."'
expect:
  - always: {cannot: {cast: hers}}
---
name: Delve exiles as many cards as its caster likes, for generic mana only
rules: ["702.66a"]
players: {Alice: {hand: [Gurmag Angler], graveyard: 7, pool: BB}, Bob: {graveyard: 3}}
play: [{cast: Gurmag Angler}]
expect:
  - values: {Alice: {graveyard: [1, 2], pool: [none, B]}, Bob: {graveyard: [3]}}
---
name: Improvise taps artifacts, and so raises an open X
rules: ["702.126a"]
cards:
  Test Spark: {cost: "{X}{R}", type: Sorcery, text: "Improvise\nYou gain X life."}
players: {Alice: {hand: [Test Spark], battlefield: [2 Bonesplitter, Grizzly Bears], pool: R}, Bob: {}}
play: [{cast: Test Spark}]
expect:
  - values: {Alice: {life: [20, 21, 22]}}
---
name: The player who is asked to pay decides, and pays with their own mana
rules: ["118.12a"]
players: {Alice: {hand: [Grizzly Bears], battlefield: [3 Forest]}, Bob: {hand: [Mana Leak], pool: UUU}}
play:
  - {cast: Grizzly Bears, free: true}
  - {cast: Mana Leak, free: true}
expect:
  - values: {Grizzly Bears: {zone: [battlefield, graveyard]}, Bob: {pool: [UUU]}}
  - can_force: {player: Alice, that: {Grizzly Bears: {zone: battlefield}}}
---
name: A player who cannot pay does not
rules: ["118.3"]
players: {Alice: {hand: [Grizzly Bears], battlefield: [2 Forest]}, Bob: {hand: [Condescend]}}
play:
  - {cast: Grizzly Bears, free: true}
  - {cast: Condescend, x: 3, free: true}
expect:
  - always: {Grizzly Bears: {zone: graveyard}}
---
name: A payment that is counted, and one whose X is chosen on resolution
rules: ["107.3f"]
players: {Alice: {pool: WWW, battlefield: [2 Grizzly Bears]}, Bob: {pool: CCC}}
play:
  - effect: You may pay {X}. If you do, you gain X life.
  - {effect: "Target player loses 5 life unless they pay {1} for each creature you control.", targets: [Bob]}
expect:
  - values: {Alice: {life: [20, 21, 22, 23]}, Bob: {life: [15, 20], pool: [C, CCC]}}
---
name: Overload affects each creature and targets none
rules: ["702.96a", "702.96b"]
players:
  Alice: {hand: [Cyclonic Rift], battlefield: [Hill Giant]}
  Bob: {battlefield: [Slippery Bogle, Sol Ring]}
play:
  - expect: [{always: {cannot: {cast: Cyclonic Rift, targets: [Slippery Bogle], free: true}}}]
  - {cast: Cyclonic Rift, cost: overload, free: true}
expect:
  - always: {Bob: {battlefield: 0}, Hill Giant: {zone: battlefield}}
---
name: Cleave removes the words in brackets
rules: ["702.148a"]
players: {Alice: {hand: [Fierce Retribution]}, Bob: {battlefield: [Grizzly Bears]}}
play:
  - expect: [{always: {cannot: {cast: Fierce Retribution, free: true}}}]
  - {cast: Fierce Retribution, cost: cleave, free: true}
expect:
  - always: {Grizzly Bears: {zone: graveyard}}
---
name: Awaken adds a target land
rules: ["702.113a"]
players: {Alice: {hand: [Coastal Discovery], battlefield: [Island]}, Bob: {}}
play:
  - expect: [{always: {can: {cast: Coastal Discovery, targets: [], free: true}}}]
  - {cast: Coastal Discovery, cost: awaken, free: true}
expect:
  - always: {Island: {power: 4, is: [Land, Creature]}, Alice: {hand: 2}}
---
name: Dash gives haste and a return to hand
rules: ["702.109a"]
players: {Alice: {hand: [{card: Mardu Scout, id: dashed}, {card: Mardu Scout, id: plain}]}, Bob: {}}
play:
  - {cast: plain, free: true}
  - resolve: all
  - {cast: dashed, cost: dash, free: true}
  - resolve: all
  - expect: [{always: {dashed: {has: [haste]}, plain: {lacks: [haste]}}}]
  - advance: end
expect:
  - always: {dashed: {zone: hand}, plain: {zone: battlefield}}
---
name: Blitz ends in a sacrifice and a card
rules: ["702.152a"]
players: {Alice: {hand: [Riveteers Requisitioner]}, Bob: {}}
play:
  - {cast: Riveteers Requisitioner, cost: blitz, free: true}
  - advance: end
expect:
  - always: {Riveteers Requisitioner: {zone: graveyard}, Alice: {hand: 1}}
---
name: Spectacle needs an opponent to have lost life
rules: ["702.137a"]
players: {Alice: {hand: [Skewer the Critics], pool: R}, Bob: {}}
play:
  - expect: [{always: {cannot: {cast: Skewer the Critics}}}]
  - effect: Each opponent loses 1 life.
expect:
  - always: {can: {cast: Skewer the Critics}}
---
name: A gift is given before the rest of the spell
rules: ["702.174a", "702.174j"]
players: {Alice: {hand: [Into the Flood Maw]}, Bob: {battlefield: [Sol Ring]}}
play: [{cast: Into the Flood Maw, free: true}]
expect:
  - always: {Sol Ring: {zone: hand}, Bob: {battlefield: {Fish: 1}}}
---
name: A permanent gives its gift as it enters
rules: ["702.174b"]
cards:
  Test Otter: {cost: "{1}", type: Creature, pt: 1/1, text: Gift a card}
players: {Alice: {hand: [Test Otter]}, Bob: {}, Carol: {}}
play: [{cast: Test Otter, free: true}]
expect:
  - outcomes: 3
  - values: {Bob: {hand: [0, 1]}, Carol: {hand: [0, 1]}}
---
name: The colors and amount of the mana that was spent are remembered
rules: ["601.2h", "702.44a"]
cards:
  Test Prism: {cost: "{2}", type: Artifact, text: Sunburst}
  Test Tally: {cost: "{1}{W}", type: Sorcery, text: "You gain life equal to the amount of mana spent to cast this spell. If {W}{W} was spent to cast this spell, draw a card."}
players: {Alice: {hand: [Test Prism, Test Tally], pool: WWGC}, Bob: {}}
play: [{cast: Test Tally}, {resolve: all}, {cast: Test Prism}]
expect:
  - values: {Alice: {life: [22], hand: [0, 1]}, Test Prism: {counters: {charge: [1, 2]}}}
  - never: {Alice: {hand: 1}, Test Prism: {counters: {charge: 2}}}
---
name: Strive is paid for each target after the first
players: {Alice: {hand: [Ajani's Presence], battlefield: [Grizzly Bears, Hill Giant], pool: WWWW}, Bob: {}}
play: [{cast: Ajani's Presence}]
expect:
  - values: {Alice: {pool: [none, WWW]}}
  - never: {Alice: {pool: WWW}, Grizzly Bears: {power: 3}, Hill Giant: {power: 4}}
---
name: A bestowed Aura is no creature until it falls off
rules: ["702.103b", "702.103f"]
players: {Alice: {hand: [Nyxborn Rollicker], battlefield: [Grizzly Bears]}, Bob: {hand: [Essence Scatter]}}
play:
  - {cast: Nyxborn Rollicker, cost: bestow, free: true}
  - expect: [{always: {cannot: {cast: Essence Scatter, free: true}}}]
  - resolve: all
  - expect: [{always: {Grizzly Bears: {power: 3}, Nyxborn Rollicker: {is: [Aura], is_not: [Creature]}}}]
  - effect: Destroy all creatures.
expect:
  - cites: ["704.5n"]
  - always: {Nyxborn Rollicker: {zone: battlefield, is: [Creature], is_not: [Aura]}}
---
name: A bestowed spell whose target has gone resolves as a creature
rules: ["702.103e"]
players: {Alice: {hand: [Nyxborn Rollicker], battlefield: [Grizzly Bears]}, Bob: {}}
play:
  - {cast: Nyxborn Rollicker, cost: bestow, free: true}
  - effect: Destroy all creatures.
expect:
  - always: {Nyxborn Rollicker: {zone: battlefield, is: [Creature]}}
---
name: A spell's X is 0 for a payment that it asks for, if it was cast for nothing
rules: ["107.3b"]
players: {Alice: {hand: [Grizzly Bears], pool: GG}, Bob: {hand: [Clash of Wills], battlefield: [Omniscience]}}
play: [{cast: Grizzly Bears, free: true}, {cast: Clash of Wills, cost: free}]
expect:
  - values: {Alice: {pool: [GG]}, Grizzly Bears: {zone: [battlefield, graveyard]}}
---
name: Converge counts the colors of the lands that were tapped
cards:
  Test Prism: {cost: "{2}{U}", type: Sorcery, text: "You gain X life, where X is the number of colors of mana spent to cast this spell."}
players: {Alice: {battlefield: [2 Island, Taiga, Mountain, Wastes], hand: [Test Prism]}, Bob: {}}
play: [{cast: Test Prism}]
expect:
  - values: {Alice: {life: [21, 22, 23]}}
---
name: An X of permanents to sacrifice
cards:
  Test Altar: {cost: "{1}", type: Artifact, text: "Sacrifice X creatures: You gain X life."}
players: {Alice: {battlefield: [Test Altar, 2 Grizzly Bears]}, Bob: {}}
play: [{activate: Test Altar}]
expect:
  - values: {Alice: {life: [20, 21, 22]}}
---
name: Trinisphere applies after every reduction, and Damping Sphere counts its caster's spells
rules: ["601.2f"]
players:
  Alice: {hand: [Lightning Strike, Hill Giant, Shock], battlefield: [Goblin Electromancer], pool: RRRRRRRRR}
  Bob: {battlefield: [Trinisphere, Damping Sphere], hand: [Opt]}
play:
  - {cast: Opt, free: true}
  - {cast: Lightning Strike, targets: [Bob]}
  - resolve: all
  - expect: [{always: {Alice: {pool: RRRRRR}}}]
  - cast: Hill Giant
expect:
  - always: {Alice: {pool: R}, cannot: {cast: Shock}}
---
name: Either kicker makes a spell kicked, and both kick it twice
rules: ["702.33b", "702.33d"]
cards:
  Test Golem: {cost: "{0}", type: Creature, pt: 1/1, text: "Kicker {G} and/or {W}\nThis creature enters with a +1/+1 counter on it for each time it was kicked."}
players: {Alice: {hand: [Test Golem], pool: GW}, Bob: {}}
play: [{cast: Test Golem}]
expect:
  - values: {Test Golem: {power: [1, 2, 3]}}
  - outcomes: 4
---
name: A choice of additional cost may be mana, which a reduction reaches
rules: ["601.2b", "601.2f"]
players:
  Alice: {hand: [Lightning Axe, Forest], battlefield: [Goblin Electromancer], pool: RRRRR}
  Bob: {battlefield: [Hill Giant]}
play: [{cast: Lightning Axe, targets: [Hill Giant]}]
expect:
  - outcomes: 2
  - can_force: {player: Alice, that: {Alice: {pool: none}, Forest: {zone: hand}}}
  - possible: {Alice: {pool: RRRR}, Forest: {zone: graveyard}}
---
name: Convoke pays a hybrid symbol with either color, and an unkicked multikicker is not paid
rules: ["702.51a", "702.33c"]
cards:
  Test Chorus: {cost: "{G/W}", type: Sorcery, text: "Convoke\nYou gain 1 life."}
players:
  Alice: {hand: [Test Chorus, Everflowing Chalice], battlefield: [Gray Ogre, Savannah Lions], pool: CC}
  Bob: {}
play: [{cast: Test Chorus}, {resolve: all}, {cast: Everflowing Chalice, kicked: false}]
expect:
  - always: {Savannah Lions: {tapped: true}, Gray Ogre: {tapped: false}, Alice: {pool: CC, life: 21}}
---
name: Another player chooses the X that they pay, and nobody pays for an illegal target
rules: ["107.3f", "608.2b"]
cards:
  Test Toll: {cost: "{1}", type: Instant, text: "Target player gains 1 life. You gain 3 life unless target creature's controller pays {1}."}
players: {Alice: {hand: [Test Toll], pool: C}, Bob: {pool: CC, battlefield: [Grizzly Bears]}}
play:
  - {cast: Test Toll, targets: [Alice, Grizzly Bears], free: true}
  - effect: Destroy all creatures.
  - resolve: all
  - {effect: "Target opponent may pay {X}. If they do, they gain X life."}
expect:
  - values: {Alice: {life: [24], pool: [C]}, Bob: {life: [20, 21, 22]}}
---
name: A target that is needed only without a gift, and a copy that gives the gift again
rules: ["601.2c", "702.174a", "707.10"]
cards:
  Test Favor: {cost: "{1}", type: Instant, text: "Gift a card\nIf the gift wasn't promised, tap target creature."}
players: {Alice: {hand: [{card: Test Favor, id: given}, {card: Test Favor, id: withheld}]}, Bob: {battlefield: [Grizzly Bears]}}
play:
  - {cast: given, cost: gift, targets: [], free: true}
  - effect: Copy target instant spell.
  - resolve: all
  - {cast: withheld, targets: [Grizzly Bears], free: true}
  - effect: Target creature gains shroud until end of turn.
expect:
  - always: {Bob: {hand: 2}, Grizzly Bears: {tapped: false}}
