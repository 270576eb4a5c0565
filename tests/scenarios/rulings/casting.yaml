name: Arc Lightning keeps its division when one target leaves
source: Arc Lightning rulings
rules: ["601.2d", "608.2b"]
players: {Alice: {hand: [Arc Lightning]}, Bob: {battlefield: [Hill Giant]}}
play:
  - {cast: Arc Lightning, targets: [Bob, Hill Giant], free: true}
  - effect: Exile all creatures.
expect:
  - values: {Bob: {life: [18, 19]}}
---
name: Blasphemous Act always costs its red mana
source: Blasphemous Act rulings
rules: ["118.7a"]
players: {Alice: {hand: [Blasphemous Act], pool: G}, Bob: {battlefield: [10 Grizzly Bears]}}
play:
  - expect: [{always: {cannot: {cast: Blasphemous Act}}}]
  - effect: Add {R}.
  - cast: Blasphemous Act
expect:
  - always: {Alice: {pool: G}, Bob: {battlefield: 0}}
---
name: Cascade resolves although its spell was countered, and X is 0
source: Bloodbraid Elf rulings
rules: ["702.85a", "107.3b"]
players: {Alice: {hand: [Bloodbraid Elf], library: [Blaze], pool: RRR}, Bob: {}}
play:
  - {cast: Bloodbraid Elf, free: true}
  - {effect: Counter target spell., by: Bob}
expect:
  - values: {Blaze: {zone: [library, graveyard]}}
  - always: {Bob: {life: 20}, Alice: {pool: RRR}, Bloodbraid Elf: {zone: graveyard}}
---
name: A spell that is cascaded into may be kicked, and must pay its additional cost
source: Bloodbraid Elf rulings
rules: ["118.9d"]
players:
  Alice: {hand: [Bloodbraid Elf, Bituminous Blast], library: [Village Rites, Burst Lightning], pool: RRRR}
  Bob: {battlefield: [Slippery Bogle]}
play:
  - {cast: Bloodbraid Elf, free: true}
  - resolve: all
  - expect: [{always: {Village Rites: {zone: library}}}]
  - {cast: Bituminous Blast, free: true}
expect:
  - values: {Bob: {life: [16, 18, 20]}}
  - never: {Bob: {life: 16}, Alice: {pool: RRRR}}
---
name: A spell cast without paying its mana cost cannot be overloaded
source: Cyclonic Rift rulings
rules: ["118.9a"]
players:
  Alice: {hand: [Bloodbraid Elf], library: [Cyclonic Rift], pool: UUUUUUU}
  Bob: {battlefield: [2 Grizzly Bears]}
play: [{cast: Bloodbraid Elf, free: true}]
expect:
  - values: {Bob: {battlefield: [1, 2]}}
---
name: Bolas's Citadel takes life instead of mana, and keeps the usual timing
source: Bolas's Citadel rulings
rules: ["118.9b", "305.2"]
players:
  Alice: {battlefield: [Bolas's Citadel], library: [Hill Giant, Gray Ogre, Forest], lands_played: 1}
  Bob: {}
play:
  - cast: Hill Giant
  - expect: [{always: {Alice: {life: 16}, cannot: {cast: Gray Ogre}}}]
  - resolve: all
  - cast: Gray Ogre
expect:
  - always: {Alice: {life: 13}, cannot: {land: Forest}}
---
name: Bonecrusher Giant triggers once for a spell that targets it twice
source: Bonecrusher Giant rulings
rules: ["603.2c"]
players: {Alice: {hand: [Seeds of Strength]}, Bob: {battlefield: [Bonecrusher Giant]}}
play: [{cast: Seeds of Strength, free: true}]
expect:
  - always: {Alice: {life: 18}, Bonecrusher Giant: {power: 7}}
---
name: An adventurer that is exiled in any other way cannot be cast, and a copy of an Adventure is gone
source: Bonecrusher Giant rulings
rules: ["715.3c", "715.3d"]
players: {Alice: {hand: [Bonecrusher Giant]}, Bob: {}}
play:
  - {cast: Bonecrusher Giant, face: Stomp, targets: [Bob], free: true}
  - effect: Copy target instant spell.
  - resolve: 1
  - effect: Exile target spell.
expect:
  - always: {Bob: {life: 18}, Alice: {exile: 1}, cannot: {cast: Bonecrusher Giant, free: true}}
---
name: Chalice of the Void sees the mana value, not what was paid
source: Chalice of the Void rulings
rules: ["202.3e", "118.8d"]
players:
  Alice: {hand: [Shock, Blaze], battlefield: [Sphere of Resistance]}
  Bob: {battlefield: [{card: Chalice of the Void, counters: {charge: 2}}]}
play:
  - {cast: Blaze, x: 1, targets: [Bob], free: true}
  - {cast: Shock, targets: [Bob], free: true}
expect:
  - always: {Bob: {life: 18}}
---
name: Any commander lets Deflecting Swat be cast for nothing, and the new target must be legal
source: Deflecting Swat rulings
rules: ["115.7d"]
players:
  Alice: {hand: [Murder], commanders: ["Isamaru, Hound of Konda"]}
  Bob:
    hand: [Deflecting Swat]
    battlefield: [{card: "Isamaru, Hound of Konda", id: dog, owner: Alice}, Slippery Bogle, Grizzly Bears]
play:
  - {cast: Murder, targets: [Grizzly Bears], free: true}
  - cast: Deflecting Swat
expect:
  - always: {Slippery Bogle: {zone: battlefield}, Bob: {battlefield: 2}}
  - can_force: {player: Bob, that: {Grizzly Bears: {zone: battlefield}}}
---
name: Drannith Magistrate overrules cascade, but not lands or abilities in a graveyard
source: Drannith Magistrate rulings
rules: ["101.2"]
players:
  Alice:
    hand: [Bloodbraid Elf]
    library: [Grizzly Bears]
    battlefield: [Crucible of Worlds]
    graveyard: [Forest, Reassembling Skeleton]
  Bob: {battlefield: [Drannith Magistrate]}
play: [{cast: Bloodbraid Elf, free: true}]
expect:
  - always: {Grizzly Bears: {zone: library}, can: {land: Forest}}
  - always: {can: {activate: Reassembling Skeleton, free: true}}
---
name: Dualcaster Mage's copy has the same mode
source: Dualcaster Mage rulings
rules: ["700.2g"]
players: {Alice: {hand: [Boros Charm]}, Bob: {hand: [Dualcaster Mage]}}
play:
  - {cast: Boros Charm, modes: [1], targets: [Bob], free: true}
  - {cast: Dualcaster Mage, free: true}
expect:
  - outcomes: 2
  - values: {Bob: {life: [12, 16]}, Alice: {life: [16, 20]}}
---
name: Emry's card is cast once, and is a new object when it comes back
source: Emry, Lurker of the Loch rulings
rules: ["400.7"]
players:
  Alice: {battlefield: [{card: "Emry, Lurker of the Loch", id: emry}], graveyard: [Lotus Petal]}
  Bob: {}
play:
  - activate: emry
  - resolve: all
  - cast: Lotus Petal
  - resolve: all
  - {tap: Lotus Petal, for: G}
expect:
  - always: {Lotus Petal: {zone: graveyard}, cannot: {cast: Lotus Petal}}
---
name: A spell cast with flashback is exiled even by Remand
source: Remand rulings
rules: ["702.34a"]
players: {Alice: {graveyard: [Faithless Looting]}, Bob: {hand: [Remand]}}
play:
  - {cast: Faithless Looting, free: true}
  - {cast: Remand, free: true}
expect:
  - always: {Faithless Looting: {zone: exile}, Alice: {hand: 0}, Bob: {hand: 1}}
---
name: Fiery Temper discarded as a cost resolves first, and its madness cost is taxed
source: Fiery Temper rulings
rules: ["702.35a", "118.9d"]
players:
  Alice: {hand: [Fiery Temper], battlefield: [Wild Mongrel, Sphere of Resistance], pool: RR}
  Bob: {}
play:
  - activate: Wild Mongrel
  - resolve: 1
  - assume: {Fiery Temper: {zone: stack}}
  - expect: [{always: {stack: [Fiery Temper, Wild Mongrel], Alice: {pool: none}}}]
---
name: Negative power counts against Ghalta's discount, but never makes it dearer
source: Ghalta, Primal Hunger rulings
rules: ["107.1b"]
players:
  Alice: {hand: [{card: "Ghalta, Primal Hunger", id: ghalta}], battlefield: [Grizzly Bears], pool: GGGGGGGGGGGG}
  Bob: {}
play:
  - effect: Creatures get -5/-0 until end of turn.
  - cast: ghalta
expect:
  - always: {ghalta: {zone: battlefield}, Alice: {pool: none}}
---
name: Grand Abolisher leaves cycling alone
source: Grand Abolisher rulings
rules: ["109.2"]
players:
  Alice: {battlefield: [Grand Abolisher]}
  Bob: {hand: [Barkhide Mauler, Shock], battlefield: [Mogg Fanatic, Forest]}
expect:
  - always: {can: {activate: Barkhide Mauler, free: true}, cannot: {activate: Mogg Fanatic}}
  - always: {can: {tap: Forest}, cannot: {cast: Shock, free: true}}
---
name: Storm counts a countered spell, and countering Grapeshot leaves its copy
source: Grapeshot rulings
rules: ["702.40a"]
players: {Alice: {hand: [Opt, Grapeshot]}, Bob: {}}
play:
  - {cast: Opt, free: true}
  - {effect: Counter target spell., by: Bob}
  - {cast: Grapeshot, targets: [Bob], free: true}
  - {effect: Counter target spell., by: Bob}
expect:
  - values: {Bob: {life: [19, 20]}, Alice: {life: [19, 20]}}
  - outcomes: 2
---
name: Stifle on the storm trigger means no copies
source: Grapeshot rulings
rules: ["701.6a"]
players: {Alice: {hand: [Ornithopter, Grapeshot]}, Bob: {hand: [Stifle]}}
play:
  - cast: Ornithopter
  - resolve: all
  - {cast: Grapeshot, targets: [Bob], free: true}
  - {cast: Stifle, free: true}
expect:
  - always: {Bob: {life: 19}, Alice: {life: 20}}
---
name: Gravecrawler stays cast when the other Zombie dies
source: Gravecrawler rulings
rules: ["601.5"]
players: {Alice: {graveyard: [Gravecrawler], battlefield: [Walking Corpse]}, Bob: {}}
play:
  - {cast: Gravecrawler, free: true}
  - effect: Destroy all creatures.
expect:
  - always: {Gravecrawler: {zone: battlefield}}
---
name: Split second lets a trigger resolve, but not cast a spell
source: Krosan Grip rulings
rules: ["702.61b"]
players:
  Alice: {hand: [Krosan Grip]}
  Bob: {battlefield: [Sol Ring], hand: [Fiery Temper], pool: R}
play:
  - {cast: Krosan Grip, free: true}
  - {effect: Discard a card., by: Bob}
expect:
  - always: {Fiery Temper: {zone: graveyard}, Bob: {pool: R}, Sol Ring: {zone: graveyard}}
---
name: Spectacle still applies after the opponent who lost life has left
source: Light Up the Stage rulings
rules: ["702.137a"]
players: {Alice: {hand: [Light Up the Stage], pool: R}, Bob: {}, Carol: {}}
play:
  - {effect: Target player loses 1 life., targets: [Bob]}
  - concede: Bob
expect:
  - always: {can: {cast: Light Up the Stage}}
---
name: Misdirection turns a counterspell on Misdirection itself, never on the counterspell
source: Misdirection rulings
rules: ["115.5", "115.7a"]
players: {Alice: {hand: [Grizzly Bears, Misdirection]}, Bob: {hand: [Counterspell]}}
play:
  - {cast: Grizzly Bears, free: true}
  - {cast: Counterspell, free: true}
  - {cast: Misdirection, targets: [Counterspell], free: true}
  - resolve: 1
  - expect: [{always: {stack: [Counterspell, Grizzly Bears]}}]
expect:
  - always: {Grizzly Bears: {zone: battlefield}}
---
name: An evoked Mulldrifter may draw before it is sacrificed
source: Mulldrifter rulings
rules: ["702.74a", "603.3b"]
players: {Alice: {hand: [Mulldrifter]}, Bob: {}}
play:
  - {cast: Mulldrifter, cost: evoke, free: true}
  - resolve: 2
  - expect: [{can_force: {player: Alice, that: {Alice: {hand: 2}, Mulldrifter: {zone: battlefield}}}}]
expect:
  - always: {Mulldrifter: {zone: graveyard}, Alice: {hand: 2}}
---
name: Omniscience casts with X as 0, and at the usual times
source: Omniscience rulings
rules: ["107.3b"]
players: {Alice: {hand: [Blaze, Opt], battlefield: [Omniscience]}, Bob: {}}
play:
  - expect: [{always: {can: {cast: Blaze, x: 0}, cannot: {cast: Blaze, x: 1}}}]
  - advance: end
expect:
  - always: {can: {cast: Opt}, cannot: {cast: Blaze}}
---
name: Ragavan cannot play a land that it exiles
source: Ragavan, Nimble Pilferer rulings
rules: ["305.9"]
players: {Alice: {battlefield: [{card: "Ragavan, Nimble Pilferer", id: ragavan}]}, Bob: {library: [Forest]}}
play: [{attack: {ragavan: Bob}}, {advance: main2}]
expect:
  - always: {Forest: {zone: exile}, Alice: {battlefield: {Treasure: 1}}, cannot: {land: Forest, by: Alice}}
---
name: Rule of Law counts itself
source: Rule of Law rulings
rules: ["601.3"]
players: {Alice: {hand: [Rule of Law, Opt]}, Bob: {hand: [Shock]}}
play: [{cast: Rule of Law, free: true}]
expect:
  - always: {cannot: {cast: Opt, free: true}, can: {cast: Shock, free: true}}
---
name: Silence stops suspending, but not cycling or lands
source: Silence rulings
rules: ["702.62c"]
players: {Alice: {hand: [Rift Bolt, Lonely Sandbar]}, Bob: {hand: [Silence]}}
play:
  - expect: [{always: {can: {activate: Rift Bolt, free: true}}}]
  - {cast: Silence, free: true}
expect:
  - always: {cannot: {activate: Rift Bolt, free: true}, can: {land: Lonely Sandbar}}
  - always: {can: {activate: Lonely Sandbar, free: true}}
---
name: Snapcaster Mage's flashback pays for X, and allows no other alternative cost
source: Snapcaster Mage rulings
rules: ["702.34a", "118.9a"]
players:
  Alice: {hand: [{card: Snapcaster Mage, id: first}, {card: Snapcaster Mage, id: second}], graveyard: [Blaze, Fireblast], battlefield: [2 Mountain]}
  Bob: {}
play:
  - {cast: first, free: true}
  - {cast: second, free: true}
  - resolve: all
  - assume: {can: {cast: Fireblast, free: true}, not: {cannot: {cast: Blaze, x: 0, free: true}}}
  - expect: [{always: {cannot: {cast: Fireblast}}}]
  - {cast: Blaze, targets: [Bob]}
expect:
  - values: {Bob: {life: [19, 20]}, Blaze: {zone: [exile]}}
---
name: Spellskite changes nothing if it is not a legal target, and takes only one of two targets
source: Spellskite rulings
rules: ["115.7b"]
players:
  Alice: {hand: [Lava Spike, Into the Void]}
  Bob: {battlefield: [Spellskite, Grizzly Bears, Hill Giant]}
play:
  - {cast: Lava Spike, targets: [Bob], free: true}
  - {activate: Spellskite, targets: [Lava Spike], free: true}
  - resolve: all
  - {cast: Into the Void, targets: [Grizzly Bears, Hill Giant], free: true}
  - {activate: Spellskite, targets: [Into the Void], free: true}
expect:
  - always: {Bob: {life: 17, battlefield: 1}, Spellskite: {zone: hand}}
  - outcomes: 2
---
name: Delve pays for Thalia's tax too
source: Treasure Cruise rulings
rules: ["702.66b"]
players:
  Alice: {hand: [Treasure Cruise], graveyard: 8, pool: U, battlefield: [{card: "Thalia, Guardian of Thraben"}]}
  Bob: {}
play: [{cast: Treasure Cruise}]
expect:
  - always: {Alice: {exile: 8, hand: 3}}
