name: The grounds of numbers, conditions and descriptions
free: true
players:
  Alice:
    hand: [Endless One, Fire // Ice]
    battlefield: [Grizzly Bears, Insectile Aberration, Dryad Arbor, Ornithopter]
    graveyard: [Blaze, Lovestruck Beast]
    library: [Island]
  Bob: {battlefield: [Gladecover Scout, Jace Beleren]}
play:
  - {cast: Endless One, x: 1}
  - resolve: all
  - {effect: You gain life equal to target permanent's mana value., targets: [Insectile Aberration]}
  - effect: Destroy each permanent with mana value 9. Exile all cards with mana value 9 from your hand.
  - effect: Exile all cards with mana value 9 from your graveyard.
  - {effect: "Destroy target creature. If it was a Bear, you gain life equal to its power.", targets: [Grizzly Bears]}
  - effect: If you control a Swamp, you gain 1 life.
  - effect: Mill two cards.
  - effect: Transform target artifact creature. It deals damage equal to its power to each player.
  - effect: Untap target Elf or Thopter. Each player sacrifices a Goblin.
  - effect: This spell deals 1 damage to each Elf and each planeswalker.
expect:
  - always:
      Alice: {life: 23}
      Dryad Arbor: {zone: battlefield}
      Blaze: {zone: graveyard}
      Fire // Ice: {zone: hand}
      Gladecover Scout: {zone: graveyard}
  - cites: ["101.4", "107.3m", "115.1", "115.10a", "120.3c", "120.8", "202.3", "202.3a", "202.3b", "202.3d",
      "202.3e", "205.2b", "608.2h", "609.3", "614.12", "701.27c", "702.11b", "704.5b", "709.4", "712.8e", "715.4"]
---
name: The grounds of what triggers and what does not
cards:
  Urn:
    type: Enchantment
    text: |
      Whenever one or more creatures die, you may pay {0}. When you do, you gain 2 life.
      Whenever you gain life, if you control an enchantment, target opponent loses 1 life.
      Whenever a creature dies, scry 0.
      Whenever a creature dies, scry 0.
      Whenever you gain life, choose one —
      • Scry 0.
      • Destroy target Goblin.
      If a Goblin would die, exile it instead.
      When you control no creatures, sacrifice this enchantment.
players:
  Alice:
    battlefield: [Urn, 2 Memnite, Ornithopter, Grizzly Bears]
    graveyard: [Soul Warden, Glacial Fortress]
  Bob: {battlefield: [Island]}
monarch: Alice
turn: {step: main2}
play:
  - effect: Exile all Thopters. Destroy all Constructs.
  - {resolve: all, choose: {Urn: yes}}
  - effect: Return all land cards from your graveyard to the battlefield. Create a 1/1 white Soldier creature token.
  - effect: Exile all creatures.
  - advance: end
expect:
  - cites: ["113.2c", "113.6", "305.4", "603.2c", "603.3", "603.3d", "603.4", "603.8", "603.12", "614.1", "700.2b", "700.4", "701.22b", "725.2"]
---
name: The grounds of a cost
players:
  Alice:
    battlefield: [Goblin Electromancer, Ruby Medallion, "Thalia, Guardian of Thraben", Edgewalker, Exploration]
    hand: [Burst Lightning, Dark Ritual, Mountain, Brazen Borrower]
    graveyard: [Firebolt]
    lands_played: 1
    pool: RRRRRRRRRRRU
  Bob: {}
play:
  - land: Mountain
  - {cast: Firebolt, targets: [Bob]}
  - {cast: Burst Lightning, kicked: false, targets: [Bob]}
  - {cast: Brazen Borrower, free: true}
expect:
  - always: {Bob: {life: 16}}
  - cites: ["118.7a", "118.9", "118.9d", "305.2", "405.5", "601.2f", "601.3", "702.8a", "715.3"]
---
name: The grounds of how a spell is cast
cards:
  Tithe:
    type: Artifact
    text: |
      Creature spells cost {1} more to cast.
      Cleric spells you cast cost {W} less to cast. This effect reduces only the amount of colored mana you pay.
      You may play lands from your graveyard.
players:
  Alice:
    battlefield: [Tithe, Memnite (summoning sick), Trinisphere, Soul Warden]
    hand: [Ephemeral Shields, Everflowing Chalice, Blaze, Seeds of Strength, Profit // Loss, Village Rites]
    graveyard: [Forest]
    pool: WW
  Bob: {}
play:
  - land: Forest
  - {cast: Everflowing Chalice, kicked: true, free: true}
  - resolve: all
  - {cast: Ephemeral Shields, targets: [Soul Warden]}
  - {cast: Seeds of Strength, free: true, targets: [Soul Warden, Soul Warden, Soul Warden]}
  - resolve: all
  - assume: {Memnite: {tapped: true}, Soul Warden: {tapped: false}, Forest: {tapped: false}}
  - {cast: Profit // Loss, cost: fuse, free: true}
  - {cast: Village Rites, free: true, choose: [Soul Warden]}
  - {effect: Destroy all artifacts. You may cast a sorcery spell from your hand without paying its mana cost.}
expect:
  - cites: ["107.3b", "115.3", "118.8", "302.6", "305.1", "601.2h", "608.2g", "702.12b", "702.102d"]
---
name: The grounds of abilities, faces and attachments
free: true
players:
  Alice:
    battlefield: [Joiner Adept, Forest, Jace Beleren, {card: Woolly Loxodon, face_down: true}, Mogg Fanatic,
      {card: Bonesplitter, attached_to: Joiner Adept}, Glorious Anthem, {card: Nyxborn Rollicker, attached_to: Mogg Fanatic},
      Smuggler's Copter]
    hand: [Rift Bolt, Lovestruck Beast, Boros Charm]
    graveyard: [Wild Growth, Delver of Secrets, Liliana of the Veil]
  Bob: {}
play:
  - {tap: Forest, for: U}
  - activate: Rift Bolt
  - {cast: Boros Charm, modes: [3], targets: [Mogg Fanatic]}
  - resolve: all
  - activate: Woolly Loxodon
  - cast: Heart's Desire
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - {effect: Gain control of target creature., by: Bob, targets: [Joiner Adept]}
  - effect: Destroy all Elves, lands, enchantments and planeswalkers.
  - {effect: Return target creature card from a graveyard to the battlefield under your control., by: Bob, targets: [Joiner Adept]}
  - effect: Return all Aura, Wizard and Liliana cards from your graveyard to the battlefield.
  - effect: Target Vehicle becomes an artifact creature until end of turn.
expect:
  - cites: ["110.2a", "113.7a", "113.10", "116.2b", "122.2", "301.5d", "301.7b", "303.4i", "306.5b", "400.3", "602.2b", "605.3b",
      "606.3", "611.3b", "700.2a", "702.37e", "702.103f", "712.14", "715.3d"]
---
name: The grounds of combat
cards:
  Champion:
    type: Creature - Elemental
    pt: 2/2
    text: |
      Haste, vigilance, double strike, trample, deathtouch, flying, toxic 1
      This creature attacks each combat if able.
players:
  Alice: {battlefield: [Champion (summoning sick), Grizzly Bears, Ornithopter, Mishra's Factory, High Alert], pool: ""}
  Bob: {battlefield: [Giant Spider, Jace Beleren]}
play:
  - {activate: Mishra's Factory, ability: 2, free: true}
  - attack: {Champion: Bob, Grizzly Bears: Jace Beleren, Ornithopter: Bob, Mishra's Factory: Bob}
  - block: {Giant Spider: Champion}
  - {effect: Target creature gains vigilance and menace until end of turn. Untap it., targets: [Grizzly Bears]}
  - effect: Destroy all planeswalkers.
  - effect: Creatures your opponents control can't block this turn.
  - advance: {player: Bob, step: draw}
expect:
  - cites: ["302.6", "504.1", "506.4a", "506.4b", "506.4c", "508.1d", "510.1a", "611.2a", "611.2c", "702.2c", "702.4b", "702.10b", "702.17b",
      "702.19b", "702.19d", "702.20b", "702.164c"]
---
name: The grounds of effects that fall short, and of those that stand
free: true
players:
  Alice:
    battlefield: [Kird Ape, Tarmogoyf, Goblin King, Serra Ascendant, Slippery Scoundrel, 6 Island, {card: Banishing Light, exiled: [Memnite]},
      Leyline of Punishment, Bonesplitter]
    hand: [Banisher Priest, Shock, Arc Trail, Rampant Growth]
  Bob: {battlefield: [Hill Giant, Stranglehold]}
turn: {step: main2}
play:
  - {cast: Banisher Priest, choose: [Hill Giant]}
  - resolve: 1
  - effect: Destroy all Clerics.
  - resolve: all
  - cast: Rampant Growth
  - resolve: all
  - {cast: Arc Trail, targets: [Hill Giant, Kird Ape]}
  - {cast: Shock, targets: [Bob]}
  - {effect: Copy target instant spell. You may choose new targets for the copy.}
  - effect: Destroy all Apes. Destroy all white enchantments.
  - resolve: all
  - effect: You gain 2 life. Sacrifice a Wall. If you do, draw a card.
expect:
  - cites: ["101.2", "118.12", "119.7", "608.2b", "610.3", "610.3b", "611.3a", "613.11", "702.131b", "707.10c"]
---
name: The grounds of symbols in a cost, and of what can't be attached or trample
cards:
  Idol:
    type: Artifact Creature - Golem
    pt: 3/3
    text: |
      Trample
      {X}{X}{1}{S}{C}{G/P}: This creature deals 1 damage to target creature.
players:
  Alice:
    battlefield: [Idol, Training Grounds, Snow-Covered Forest, Bronzeplate Boar, Abzan Falconer, {card: Bonesplitter, attached_to: Idol},
      {card: Ornithopter, face_down: manifested}]
    hand: [Rimrock Knight]
    graveyard: [Goblin King, Bloodghast, Akki Lavarunner, Gut Shot]
    pool: C
  Bob: {}
play:
  - {activate: Idol, x: 0, targets: [Bronzeplate Boar]}
  - {cast: Boulder Rush, free: true, targets: [Idol]}
  - effect: Counter target spell.
  - {effect: Attach target Equipment to target creature., targets: [Bronzeplate Boar, Bronzeplate Boar]}
  - effect: Target Golem gains protection from artifacts until end of turn. Put a +1/+1 counter on it.
expect:
  - always: {Bonesplitter: {attached_to: none}, Goblin King: {zone: graveyard}, Gut Shot: {colors: R}, Alice: {life: 18}}
  - cites: ["107.3a", "107.4c", "107.4f", "107.4h", "113.6", "118.7a", "202.2d", "301.5c", "611.3a", "701.40b", "702.16d", "702.19a", "710.2", "715.3d"]
---
name: The grounds of a late block, a prevention effect and a second cleanup step
players:
  Alice:
    battlefield: [{card: Grizzly Bears, attacking: Bob}, {card: Juggernaut, attacking: Bob},
      {card: Ghostly Wings, attached_to: Grizzly Bears}]
    hand: [Fog, Forest, 7 Island]
  Bob: {battlefield: [{card: Hill Giant, blocking: Grizzly Bears}, {card: Wall of Wood, blocking: Juggernaut}, Megrim, Drake Haven], library: [2 Swamp]}
  Carol: {graveyard: [Shock]}
free: true
play:
  - concede: Carol
  - cast: Fog
  - {effect: Gain control of target blue enchantment for as long as you control a Bear., targets: [Drake Haven]}
  - advance: main2
  - {effect: Draw two cards., by: Bob}
  - {activate: Ghostly Wings, choose: [Forest]}
  - effect: Destroy all Auras.
  - advance: {player: Bob, step: upkeep}
expect:
  - always: {Hill Giant: {zone: battlefield}, Alice: {life: 16}}
  - cites: ["121.2", "509.1h", "514.3a", "603.3b", "608.2h", "611.2b", "615.1", "800.4a"]
---
name: The grounds of what a new turn brings, a shield that doesn't help and an ability gained late
players:
  Alice: {battlefield: [Sol Ring]}
  Bob: {battlefield: [{card: Memnite, counters: {shield: 1}}, {card: The Eldest Reborn, counters: {lore: 1}}]}
daytime: day
turn: {step: end}
play:
  - effect: Each player sacrifices a creature.
  - advance: {player: Bob, step: main1}
  - effect: Target artifact loses all abilities until end of turn.
  - effect: Target artifact gains hexproof until end of turn.
expect:
  - always: {daytime: night, Memnite: {zone: graveyard}}
  - cites: ["122.1c", "613.7", "714.3c", "731.2"]
