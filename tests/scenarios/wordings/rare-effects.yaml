name: What waits for a permanent to leave, or for a new monarch, comes back only then
rules: ["610.3", "610.4"]
free: true
monarch: Alice
players:
  Alice:
    battlefield: [{card: Palace Jailer, exiled: [{card: Ornithopter, owner: Bob}]}]
    hand: [Oubliette, Out of Time]
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
play:
  - {cast: Oubliette, choose: [Grizzly Bears]}
  - resolve: all
  - {effect: Exile target creature until an opponent becomes the monarch., targets: [Hill Giant]}
  - cast: Out of Time
  - resolve: 1
  - effect: Destroy all permanents.
  - expect: [{always: {Grizzly Bears: {zone: battlefield, tapped: true}, Bob: {exile: 2}}}]
  - resolve: all
  - {effect: You become the monarch., by: Bob}
  - expect: [{always: {Bob: {controls: {creature: 3}}}}]
  - effect: Exile all Bears until an opponent becomes the monarch.
expect:
  - cannot_decide: rule_not_encoded
---
name: Damage is divided evenly among the targets that are left, and a third is rounded up
rules: ["107.1a", "608.2b"]
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
stack: [{card: Fireball, x: 5, targets: [Bob, Grizzly Bears, Hill Giant]}]
play:
  - effect: Exile all Bears.
  - resolve: all
  - effect: Each player loses a third of their life, rounded up.
  - effect: ~ deals 5 damage divided evenly, rounded down, among all Elves.
expect:
  - always: {Bob: {life: 12}, Alice: {life: 13}, Hill Giant: {damage: 2}}
---
name: What waits for an extra turn is lost if that turn is skipped, and earlier turns are remembered
rules: ["500.7", "614.10a", "608.2i"]
free: true
turn: {step: main2}
players:
  Alice:
    battlefield: [{card: Time Vault, tapped: true}]
    hand: [Final Fortune, {card: Approach of the Second Sun, id: first}, {card: Approach of the Second Sun, id: second}]
  Bob: {}
play:
  - cast: first
  - resolve: all
  - cast: Final Fortune
  - advance: upkeep
  - expect:
      - possible: {turn: {player: Bob}, Time Vault: {tapped: false}}
      - always: {Alice: {life: 27, status: playing}}
  - assume: {turn: {player: Alice}}
  - effect: You may cast a sorcery spell from your hand without paying its mana cost.
  - advance: end
expect:
  - values: {Alice: {status: [won, lost]}}
---
name: Additional upkeeps, combats and beginning phases
rules: ["500.8", "500.9"]
turn: {step: untap}
players:
  Alice:
    battlefield: [{card: Paradox Haze, attached_to: Alice}, Sphinx of the Second Sun, Phyrexian Arena]
  Bob: {}
play:
  - advance: main2
  - resolve: all
  - effect: Tap all creatures. After this phase, there is an additional combat phase. At the beginning of that combat, untap all creatures.
  - advance: end_combat
  - expect: [{always: {Alice: {life: 18}, Sphinx of the Second Sun: {tapped: false}}}]
  - advance: end
expect:
  - always: {Alice: {life: 17, hand: 5}}
---
name: Each ban on searching is paid for separately, and another stops only a player's own effects
rules: ["116.2d", "101.2"]
free: true
players:
  Alice: {battlefield: ["Tamiyo, Collector of Tales"], library: [Forest], hand: [Shock]}
  Bob: {battlefield: [{card: Leonin Arbiter, id: a}, {card: Leonin Arbiter, id: b}, "Ashiok, Dream Render"]}
play:
  - {activate: a, by: Alice}
  - {effect: &fetch "Target player searches their library for a card, puts it into their hand, then shuffles.", by: Bob, targets: [Alice]}
  - {activate: b, by: Alice}
  - {effect: *fetch, targets: [Alice]}
  - {effect: Each opponent discards a card., by: Bob}
  - expect: [{always: {Alice: {hand: 1, library: 1}}}]
  - {effect: *fetch, by: Bob, targets: [Alice]}
expect:
  - always: {Alice: {hand: 2}}
---
name: Bans on activating, paying life and sacrificing, and limits that go by a number of lands
rules: ["602.5", "118.3", "601.3"]
players:
  Alice:
    battlefield: [City of Solitude, Angel of Jubilation, Viscera Seer, Mana Confluence, Mind Stone, Fires of Invention]
    hand: [Gitaxian Probe, Llanowar Elves, Arcane Signet]
    pool: CC
  Bob:
    battlefield: [Forest, "Lavinia, Azorius Renegade", {card: Overwhelming Splendor, attached_to: Alice}]
play: [{effect: "Target player loses 5 life unless they pay {1}.", targets: [Bob]}]
expect:
  - always:
      - Bob: {life: 15}
      - can: {cast: Llanowar Elves}
      - can: {tap: Mind Stone}
      - cannot: {cast: Arcane Signet}
      - cannot: {tap: Forest}
      - cannot: {activate: Mind Stone, ability: 2}
---
name: Life and creatures cannot be paid for spells and abilities
rules: ["118.3"]
free: true
players:
  Alice: {battlefield: [Angel of Jubilation, Viscera Seer, Mana Confluence], hand: [Fling, Toxic Deluge]}
expect:
  - always:
      - cannot: {activate: Viscera Seer}
      - cannot: {tap: Mana Confluence}
      - cannot: {cast: Fling}
      - cannot: {cast: Toxic Deluge, x: 1}
      - can: {cast: Toxic Deluge, x: 0}
---
name: What a spell targets, came after, or is exiled instead of
rules: ["115.9", "603.4", "614.1a"]
free: true
players:
  Alice:
    battlefield: ["Orvar, the All-Form", Sentinel Tower, Guile]
    hand: [Giant Growth]
  Bob: {}
stack: [{card: Opt}]
play:
  - {cast: Giant Growth, targets: [Guile], choose: {Sentinel Tower: Bob, Guile: no}}
  - effect: Counter all spells.
expect:
  - always: {Giant Growth: {zone: exile}, Alice: {controls: {Incarnation: 3}}, Bob: {life: 18}}
---
name: Abilities that are gained from a card, lost with a countered ability, or used once
rules: ["113.7", "400.7h", "611.2c"]
free: true
players:
  Alice:
    battlefield: [Havengul Lich, "Mairsil, the Pretender"]
    graveyard: [Prodigal Sorcerer]
    exile: [{card: Shivan Dragon, counters: {cage: 1}}]
  Bob: {hand: [Trickbind]}
play:
  - activate: Havengul Lich
  - resolve: all
  - cast: Prodigal Sorcerer
  - resolve: all
  - activate: "Mairsil, the Pretender"
  - resolve: all
  - {activate: Havengul Lich, ability: 2, targets: [Bob]}
  - cast: Trickbind
expect:
  - always:
      - {Bob: {life: 20}, "Mairsil, the Pretender": {power: 5}}
      - cannot: {activate: "Mairsil, the Pretender"}
      - cannot: {activate: Havengul Lich, ability: 1}
---
name: A chosen form is copiable, and any ability at all stops a bonus for having none
rules: ["208.2b", "113.12"]
turn: {step: main1}
players:
  Alice:
    battlefield: [Muraganda Petroglyphs, Primal Plasma, Diregraf Ghoul, "Odric, Lunarch Marshal", Grizzly Bears]
  Bob:
    battlefield: [{card: Serra's Emissary, chosen: {type: instant}}]
play:
  - expect:
      - values: {Primal Plasma: {toughness: [2, 3, 6]}}
      - always: {Diregraf Ghoul: {power: 2}, Grizzly Bears: {power: 4}, Serra's Emissary: {has: [protection]}}
  - assume: {Primal Plasma: {toughness: 2}}
  - effect: Create a token that's a copy of target Shapeshifter.
  - expect: [{always: {Alice: {controls: {Shapeshifter with flying: 2}}}}]
  - assume: {Alice: {controls: {Shapeshifter with toughness 2: 2}}}
  - advance: begin_combat
expect:
  - always: {Grizzly Bears: {power: 2, has: [flying]}}
---
name: Limits on lands, triggers and loyalty abilities
rules: ["305.2", "603.2", "606.3"]
free: true
players:
  Alice:
    battlefield: [Fastbond, Tally Stone, The Chain Veil, Ajani Goldmane, Kodama of the East Tree]
    hand: [Forest, Island, Swamp]
    lands_played: 1
cards:
  Tally Stone: {type: Artifact, text: "Whenever a land enters, you gain 10 life. This ability triggers only twice each turn."}
play:
  - land: Forest
  - resolve: all
  - assume: {Island: {zone: battlefield}}
  - expect: [{always: {triggered: {Kodama of the East Tree: 1}}}]
  - effect: Put a land card from your hand onto the battlefield.
  - activate: The Chain Veil
  - resolve: all
  - repeat: {steps: [{activate: Ajani Goldmane, ability: 1}, {resolve: all}], times: 2}
expect:
  - always: {triggered: {Tally Stone: 2}, cannot: {activate: Ajani Goldmane}}
---
name: What destroyed a permanent or caused a discard is told apart, and counters may stay
rules: ["701.8b", "122.2"]
players:
  Alice:
    battlefield: [Karmic Justice, Library of Leng, {card: "Skullbriar, the Walking Grave", id: briar, counters: {+1/+1: 2}}]
    hand: [Forest]
  Bob: {}
play:
  - {effect: Each opponent discards a card., by: Bob}
  - {effect: Destroy all permanents., by: Bob}
expect:
  - values: {Forest: {zone: [graveyard, library]}}
  - always: {triggered: {Karmic Justice: 2}, briar: {power: 3}}
---
name: A token that enters blocking, a chosen creature, and an ability that resolves without its target
rules: ["509.4", "607.2d", "608.2b"]
free: true
players:
  Alice: {battlefield: [{card: Hill Giant, attacking: Bob}], hand: [Flash, Gilded Drake], pool: U}
  Bob: {battlefield: ["Brimaz, King of Oreskos"], hand: [Dauntless Bodyguard]}
play:
  - {effect: Put a creature card from your hand onto the battlefield., by: Bob}
  - activate: Dauntless Bodyguard
  - resolve: all
  - {cast: Flash, choose: [yes, Gilded Drake]}
  - resolve: 1
  - expect: [{always: {Gilded Drake: {zone: battlefield}, Alice: {pool: none}}}]
  - {effect: Creatures you control gain hexproof until end of turn., by: Bob}
  - block: {"Brimaz, King of Oreskos": Hill Giant}
  - resolve: all
expect:
  - always: {Bob: {controls: {blocking Cat: 2}}, "Brimaz, King of Oreskos": {has: [indestructible]}, Gilded Drake: {zone: graveyard}}
---
name: A creature that enters blocking makes the attacker become blocked
rules: ["509.3", "509.4"]
turn: {step: blockers}
players:
  Alice: {battlefield: [{card: Deathgazer, attacking: Bob}, Cave Sense Totem]}
  Bob: {}
cards:
  Cave Sense Totem:
    type: Artifact
    text: "Whenever a creature becomes blocked, you gain 1 life.\n{T}: Destroy target creature that attacked or blocked this combat."
play:
  - {effect: Create a 1/1 white Cat creature token that's blocking target creature., by: Bob}
expect:
  - always: {triggered: {Deathgazer: 1}, Alice: {life: 21}}
---
name: Suspending for X
rules: ["107.3a", "702.62a"]
players:
  Alice: {hand: [Aeon Chronicler], pool: UUUUUU}
play: [{activate: Aeon Chronicler}]
expect:
  - values: {Aeon Chronicler: {counters: {time: [1, 2]}}}
---
name: A missing mana cost cannot be paid, and a discard that cannot be caused is no option
rules: ["118.6", "608.2d"]
free: true
players:
  Alice: {battlefield: ["Tamiyo, Collector of Tales"], hand: [Flash, Dryad Arbor]}
  Bob: {}
play:
  - {effect: Target player loses 3 life unless they discard a card., targets: [Alice], by: Bob}
  - cast: Flash
expect:
  - always: {Alice: {life: 17}}
  - values: {Dryad Arbor: {zone: [hand, graveyard]}}
---
name: Fastbond allows any number of lands, and a Dragon makes boasting cheaper
rules: ["305.2", "702.142a"]
players:
  Alice:
    battlefield: [Fastbond, Dragonkin Berserker, Shivan Dragon, Mountain]
    hand: [Forest, Island, Swamp]
  Bob: {}
play:
  - land: Forest
  - land: Island
  - resolve: all
  - land: Swamp
  - attack: {Dragonkin Berserker: Bob}
  - activate: Dragonkin Berserker
expect:
  - always: {Alice: {life: 18, controls: {Dragon: 2}}}
---
name: An opponent's Fastbond allows no second land
rules: ["305.2"]
players:
  Alice: {hand: [Forest], lands_played: 1}
  Bob: {battlefield: [Fastbond]}
expect:
  - always: {cannot: {land: Forest}}
