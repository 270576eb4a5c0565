name: Spliced text is paid for, has its own target, and leaves its card in hand
rules: ["702.47a", "702.47d"]
players:
  Alice: {hand: [Lava Spike, Glacial Ray], pool: RRR}
  Bob: {battlefield: [Grizzly Bears]}
play:
  - {cast: Lava Spike, cost: splice, targets: [Bob, Grizzly Bears]}
expect:
  - always: {Bob: {life: 17, graveyard: 1}, Glacial Ray: {zone: hand}, Alice: {pool: none}}
---
name: Each card may be spliced once, and only onto the right kind of spell
rules: ["702.47b"]
cards:
  Hymn: {cost: "{0}", type: Instant - Arcane, text: "You gain 1 life.\nSplice onto Arcane {0}"}
  Plain: {cost: "{0}", type: Instant, text: You gain 10 life.}
players:
  Alice: {hand: [3 Hymn, Plain]}
play:
  - cast: Hymn
  - cast: Plain
expect:
  - values: {Alice: {life: [31, 32, 33]}}
---
name: Splicing two cards that each have targets is not played
rules: ["702.47d"]
players:
  Alice: {hand: [Lava Spike, 2 Glacial Ray]}
play:
  - {cast: Lava Spike, free: true}
expect:
  - cannot_decide: rule_not_encoded
---
name: Sneak returns an unblocked attacker, and the creature enters attacking
rules: ["702.190a", "702.190b"]
cards:
  Prowler: {cost: "{9}", type: Creature, pt: 5/5, text: "Sneak {0}"}
players:
  Alice: {hand: [Prowler], battlefield: [Grizzly Bears]}
  Bob: {}
play:
  - expect: [{always: {cannot: {cast: Prowler}}}]
  - attack: {Grizzly Bears: Bob}
  - advance: blockers
  - cast: Prowler
  - advance: main2
expect:
  - always: {Bob: {life: 15}, Grizzly Bears: {zone: hand}, Prowler: {tapped: true}}
---
name: Prowl needs damage by a creature of its type, and freerunning by an Assassin
rules: ["702.76a", "702.173a"]
cards:
  Cub: {cost: "{9}", type: Creature - Bear, pt: 1/1, text: "Prowl {0}"}
  Thief: {cost: "{9}", type: Creature - Rogue, pt: 1/1, text: "Prowl {0}"}
  Leap: {cost: "{9}", type: Sorcery, text: "Freerunning {0}"}
players:
  Alice: {hand: [Cub, Thief, Leap], battlefield: [Grizzly Bears]}
  Bob: {}
play:
  - attack: {Grizzly Bears: Bob}
  - advance: main2
expect:
  - always: [{can: {cast: Cub}}, {cannot: {cast: Thief}}, {cannot: {cast: Leap}}]
---
name: Encore makes a hasty token for each opponent, which must attack that opponent
rules: ["702.141a"]
cards:
  Actor: {type: Creature, pt: 2/2, text: "Encore {0}"}
players:
  Alice: {graveyard: [Actor]}
  Bob: {}
  Carol: {}
play:
  - activate: Actor
  - advance: end
expect:
  - always: {Bob: {life: 18}, Carol: {life: 18}, Alice: {battlefield: 0, exile: 1}}
---
name: Backup lends only the abilities printed below it
rules: ["702.165a"]
cards:
  Helper: {cost: "{0}", type: Creature, pt: 1/1, text: "Flash\nBackup 2\nFlying"}
players:
  Alice: {hand: [Helper], battlefield: [Grizzly Bears]}
play:
  - cast: Helper
expect:
  - possible: {Grizzly Bears: {power: 4, has: [flying], lacks: [flash]}}
  - possible: {Helper: {power: 3}, Grizzly Bears: {lacks: [flying]}}
  - outcomes: 2
---
name: Soulbond pairs two creatures until one leaves, and pairs them again
rules: ["702.95a", "702.95e"]
players:
  Alice: {hand: [Wolfir Silverheart], battlefield: [Grizzly Bears]}
play:
  - {cast: Wolfir Silverheart, free: true}
  - resolve: all
  - assume: {Grizzly Bears: {power: 6}}
  - expect: [{always: {Wolfir Silverheart: {power: 8}}}]
  - {effect: "Exile target creature, then return it to the battlefield.", targets: [Grizzly Bears]}
  - expect: [{always: {Wolfir Silverheart: {power: 4}, stack: 1}}]
expect:
  - values: {Grizzly Bears: {power: [2, 6]}}
---
name: A pair ends when one of them changes hands or stops being a creature
rules: ["702.95e"]
players:
  Alice: {hand: [Wolfir Silverheart], battlefield: [Grizzly Bears]}
  Bob: {}
play:
  - {cast: Wolfir Silverheart, free: true}
  - resolve: all
  - assume: {Grizzly Bears: {power: 6}}
  - effect: "Choose one — • Gain control of target Bear. • Target Bear becomes an enchantment."
    by: Bob
expect:
  - always: {Wolfir Silverheart: {power: 4}}
---
name: A creature and a spell with haunt each act again when the haunted creature dies
rules: ["702.55a", "702.55c"]
cards:
  Ghost: {type: Creature, pt: 1/1, text: "Haunt\nWhen this creature enters or the creature it haunts dies, you gain 1 life."}
  Wail: {cost: "{0}", type: Sorcery, text: "You gain 10 life.\nHaunt\nWhen the creature this card haunts dies, you gain 10 life."}
players:
  Alice: {battlefield: [Ghost, Grizzly Bears], hand: [Wail]}
play:
  - {effect: Destroy target creature., targets: [Ghost]}
  - resolve: all
  - cast: Wail
  - resolve: all
  - effect: Destroy all creatures.
expect:
  - always: {Alice: {life: 41, exile: 2}}
---
name: An encoded card is copied and cast when its creature deals combat damage to a player
rules: ["702.99a"]
cards:
  Rune: {cost: "{0}", type: Sorcery, text: "You gain 1 life.\nCipher"}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Rune]}
  Bob: {}
play:
  - cast: Rune
  - resolve: all
  - assume: {Rune: {zone: exile}}
  - attack: {Grizzly Bears: Bob}
  - advance: main2
expect:
  - values: {Alice: {life: [21, 22]}}
  - always: {Rune: {zone: exile}}
---
name: Craft exiles materials from the battlefield or a graveyard, and the back face counts them
rules: ["702.167a", "702.167b", "702.167c"]
players:
  Alice: {battlefield: [{card: Saheeli's Lattice, id: lattice}, Colossal Dreadmaw], graveyard: [Raptor Companion]}
play:
  - {activate: lattice, free: true}
expect:
  - values: {lattice: {power: [3, 6, 9]}}
---
name: A champion exiles another creature until it leaves, or is sacrificed
rules: ["702.72a"]
players:
  Alice: {hand: [Changeling Hero], battlefield: [Grizzly Bears]}
play:
  - {cast: Changeling Hero, free: true}
  - resolve: all
  - expect: [{values: {Grizzly Bears: {zone: [exile, battlefield]}}}]
  - effect: Destroy all Shapeshifters.
expect:
  - always: {Grizzly Bears: {zone: battlefield}, Changeling Hero: {zone: graveyard}}
---
name: Tribute is the opponent's choice, and amplify counts the cards that share a type
rules: ["702.104a", "702.104b", "702.38a"]
cards:
  Idol: {cost: "{0}", type: Creature - Bear, pt: 1/1, text: "Amplify 1\nTribute 10\nWhen this creature enters, if tribute wasn't paid, you gain 1 life."}
players:
  Alice: {hand: [Idol, Grizzly Bears, Hill Giant]}
  Bob: {}
play:
  - cast: Idol
expect:
  - values: {Idol: {power: [1, 2, 11, 12]}}
  - always: {any: [{Idol: {power: "> 10"}, Alice: {life: 20}}, {Idol: {power: "< 10"}, Alice: {life: 21}}]}
  - can_force: {player: Bob, that: {Alice: {life: 20}}}
---
name: Enlist taps a creature that could have attacked, and adds its power
rules: ["702.154a"]
cards:
  Captain: {type: Creature, pt: 1/1, text: "Vigilance\nEnlist"}
players:
  Alice: {battlefield: [Captain, Grizzly Bears, {card: Hill Giant, summoning_sick: true}]}
  Bob: {}
play:
  - attack: {Captain: Bob}
expect:
  - values: {Captain: {power: [1, 3]}}
---
name: An impending permanent is no creature until its last time counter is gone
rules: ["702.176a"]
cards:
  Omen: {cost: "{9}", type: Enchantment Creature, pt: 5/5, text: "Impending 1—{0}"}
players:
  Alice: {hand: [Omen]}
play:
  - cast: Omen
  - resolve: all
  - expect: [{always: {Omen: {is_not: [creature], counters: {time: 1}}}}]
  - advance: end
expect:
  - always: {Omen: {power: 5}}
---
name: Read ahead skips the chapters before the chosen one
rules: ["702.155a", "702.155b"]
cards:
  Tale: {cost: "{0}", type: Enchantment - Saga, text: "Read ahead\nI — You gain 1 life.\nII — You gain 10 life."}
players:
  Alice: {hand: [Tale]}
play:
  - cast: Tale
expect:
  - values: {Alice: {life: [21, 30]}}
---
name: Firebending mana lasts until end of combat
rules: ["702.189a"]
cards:
  Bender: {type: Creature, pt: 1/1, text: Firebending 2}
players:
  Alice: {battlefield: [Bender]}
  Bob: {}
play:
  - attack: {Bender: Bob}
  - advance: damage
  - expect: [{always: {Alice: {pool: RR}}}]
  - advance: main2
expect:
  - always: {Alice: {pool: none}}
---
name: Ripple casts revealed cards of the same name, and increment counts the mana spent
rules: ["702.60a", "702.191a"]
cards:
  Wave: {cost: "{2}", type: Sorcery, text: "Ripple 2\nYou gain 1 life."}
  Pupil: {type: Creature, pt: 1/3, text: Increment}
players:
  Alice: {hand: [{card: Wave, id: first}], library: [Wave, Shock], battlefield: [Pupil], pool: GG}
play:
  - cast: first
expect:
  - values: {Alice: {life: [21, 22]}}
  - always: {Pupil: {power: 2}, Shock: {zone: library}}
---
name: Demonstrate gives an opponent a copy too, and gravestorm counts what has died
rules: ["702.144a", "702.69a"]
cards:
  Lesson: {cost: "{0}", type: Sorcery, text: "Demonstrate\nGravestorm\nYou gain 1 life."}
players:
  Alice: {hand: [Lesson], battlefield: [Sol Ring]}
  Bob: {}
play:
  - effect: Destroy all artifacts.
  - cast: Lesson
expect:
  - always: {any: [{Alice: {life: 22}, Bob: {life: 20}}, {Alice: {life: 23}, Bob: {life: 21}}]}
  - outcomes: 2
---
name: Forecast works once in its owner's upkeep, and recover returns or exiles its card
rules: ["702.57b", "702.59a"]
cards:
  Sign: {type: Sorcery, text: "Forecast — {0}, Reveal this card from your hand: Destroy target creature."}
  Relic: {type: Sorcery, text: "Recover {0}"}
turn: {step: upkeep}
players:
  Alice: {hand: [Sign], graveyard: [Relic], battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
play:
  - {activate: Sign, targets: [Grizzly Bears]}
expect:
  - values: {Relic: {zone: [hand, exile]}}
  - always: {Sign: {zone: hand}, cannot: {activate: Sign}}
---
name: Commander ninjutsu works from the command zone
rules: ["702.49d"]
cards:
  Shadow: {type: Creature, pt: 4/4, text: "Commander ninjutsu {0}"}
players:
  Alice: {command: [Shadow], battlefield: [Grizzly Bears]}
  Bob: {}
play:
  - attack: {Grizzly Bears: Bob}
  - advance: blockers
  - activate: Shadow
  - advance: main2
expect:
  - always: {Bob: {life: 16}}
---
name: Each kicker has its own ability, and a kicker may have an X
rules: ["702.33f", "107.3a"]
players:
  Alice: {hand: [Thornscape Battlemage, Thieving Skydiver], pool: GGGR}
  Bob: {battlefield: [Sol Ring]}
play:
  - {cast: Thornscape Battlemage, kicked: true}
  - resolve: all
  - expect: [{always: {Sol Ring: {zone: battlefield}}}, {possible: {Bob: {life: 18}}}]
  - {cast: Thieving Skydiver, kicked: true, x: 1, free: true}
expect:
  - always: {Sol Ring: {controller: Alice}}
---
name: A spell that is countered into exile is suspended, and a card that is plotted must wait
rules: ["702.62b", "702.170d"]
players:
  Alice: {hand: [Memnite, Delay, Ornithopter]}
play:
  - cast: Memnite
  - {cast: Delay, free: true}
  - resolve: all
  - effect: Exile a card from your hand. It becomes plotted.
  - expect: [{always: {cannot: {cast: Ornithopter}}}]
  - advance: upkeep
  - advance: main1
expect:
  - always: {Memnite: {zone: exile, counters: {time: 2}}, can: {cast: Ornithopter}}
---
name: Harnessing, equipping at any time, and blocking while tapped
rules: ["702.186b", "702.6a"]
cards:
  Gem: {type: Artifact, text: "{0}: Harness this artifact.\n∞ — Creatures you control have mobilize 1."}
players:
  Alice: {battlefield: [Gem, Leonin Shikari, Bonesplitter]}
  Bob: {battlefield: [{card: Masako the Humorless, tapped: true}]}
play:
  - activate: Gem
  - attack: {Leonin Shikari: Bob}
  - block: {Masako the Humorless: Leonin Shikari}
  - {activate: Bonesplitter, targets: [Leonin Shikari], free: true}
  - advance: main2
expect:
  - always: {Bob: {life: 19}, Masako the Humorless: {zone: graveyard}}
---
name: An enchantment becomes the Aura of what it returns, and a face acts as it transforms
rules: ["303.4", "712.20"]
players:
  Alice: {hand: [Necromancy], battlefield: ["Sephiroth, Fabled SOLDIER"]}
  Bob: {graveyard: [Grizzly Bears]}
play:
  - effect: Transform all creatures.
  - {cast: Necromancy, free: true}
  - resolve: all
  - expect: [{always: {Grizzly Bears: {controller: Alice}, Necromancy: {is: [Aura]}}}]
  - effect: Destroy all enchantments.
expect:
  - always: {Grizzly Bears: {zone: graveyard}, Bob: {life: 19}}
---
name: A player may look at the cards that a permanent exiled face down
rules: ["406.3"]
players:
  Alice: {battlefield: [Bane Alley Broker], library: [Forest], hand: [Memnite]}
play:
  - {activate: Bane Alley Broker, ability: 1}
expect:
  - can_force: {player: Alice, that: {Forest: {zone: exile}}}
---
name: Life that is paid for a compleated planeswalker costs loyalty
rules: ["702.150a", "302.6"]
players:
  Alice:
    hand: ["Vraska, Betrayal's Sting"]
    pool: BBBBB
    battlefield: [Thousand-Year Elixir, {card: Elves of Deep Shadow, summoning_sick: true}]
play:
  - cast: "Vraska, Betrayal's Sting"
expect:
  - always:
      any:
        - {Alice: {life: 18}, "Vraska, Betrayal's Sting": {counters: {loyalty: 4}}}
        - {Alice: {life: 19}, "Vraska, Betrayal's Sting": {counters: {loyalty: 6}}}
  - possible: {Alice: {life: 18}}
  - possible: {Alice: {life: 19}}
