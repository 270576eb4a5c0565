name: A copy has the spell's modes, X and kicker, and leaves nothing behind
rules: ["707.10", "707.10a"]
players: {Alice: {hand: [Blaze, Burst Lightning]}, Bob: {}, Carol: {}}
play:
  - {cast: Blaze, x: 3, targets: [Bob], free: true}
  - {effect: Copy target sorcery spell.}
  - resolve: all
  - {cast: Burst Lightning, kicked: true, targets: [Carol], free: true}
  - {effect: Copy target instant spell.}
expect:
  - always: {Bob: {life: 14}, Carol: {life: 12}, Alice: {graveyard: 2}}
---
name: The copy's controller may choose a new target
rules: ["707.10c"]
players: {Alice: {hand: [Lightning Helix]}, Bob: {hand: [Twincast], battlefield: [Slippery Bogle]}}
play:
  - {cast: Lightning Helix, targets: [Bob], free: true}
  - {cast: Twincast, free: true}
expect:
  - values: {Alice: {life: [20, 23]}, Bob: {life: [17, 20]}, Slippery Bogle: {zone: [battlefield, graveyard]}}
  - can_force: {player: Bob, that: {Alice: {life: 20}}}
---
name: A copy of a permanent spell becomes a token
rules: ["608.3f"]
players: {Alice: {hand: [Grizzly Bears]}, Bob: {}}
play:
  - {cast: Grizzly Bears, free: true}
  - {effect: Copy target creature spell.}
  - resolve: all
  - expect: [{always: {Alice: {battlefield: 2}}}]
  - effect: Destroy all tokens.
expect:
  - always: {Alice: {battlefield: 1, graveyard: 0}}
---
name: A copy of an ability has the same source
rules: ["707.10b"]
players: {Alice: {battlefield: [Ajani's Pridemate, Strionic Resonator]}, Bob: {}}
play:
  - effect: You gain 1 life.
  - {activate: Strionic Resonator, free: true}
expect:
  - always: {Ajani's Pridemate: {power: 4}}
---
name: Storm counts every player's earlier spells, but none cast in response
rules: ["702.40a"]
players: {Alice: {hand: [Opt, Empty the Warrens]}, Bob: {hand: [Shock, Lightning Bolt]}}
play:
  - {cast: Shock, targets: [Alice], free: true}
  - resolve: all
  - {cast: Empty the Warrens, free: true}
  - {cast: Lightning Bolt, targets: [Alice], free: true}
expect:
  - always: {Alice: {battlefield: {Goblin: 4}}}
---
name: Replicate makes a copy for each payment
rules: ["702.56a"]
players: {Alice: {hand: [Train of Thought], pool: UUUUUU}, Bob: {}}
play: [{cast: Train of Thought}]
expect:
  - values: {Alice: {hand: [1, 2, 3]}}
---
name: Casualty copies the spell if a large enough creature is sacrificed
rules: ["702.153a"]
players: {Alice: {hand: [Light 'Em Up], battlefield: [Grizzly Bears, Llanowar Elves]}, Bob: {battlefield: [Colossal Dreadmaw]}}
play: [{cast: Light 'Em Up, targets: [Colossal Dreadmaw], cost: casualty, free: true}]
expect:
  - always: {Grizzly Bears: {zone: graveyard}}
  - values: {Colossal Dreadmaw: {damage: [2, 4]}}
---
name: The next spell is copied, and no later one
players: {Alice: {hand: [Doublecast, Divination, Counsel of the Soratami]}, Bob: {}}
play:
  - {cast: Doublecast, free: true}
  - resolve: all
  - {cast: Divination, free: true}
  - resolve: all
  - {cast: Counsel of the Soratami, free: true}
expect:
  - always: {Alice: {hand: 6}}
---
name: A single target must change if it can, to one that is legal for the spell's controller
rules: ["115.7a"]
players:
  Alice: {hand: [Murder], battlefield: [Gladecover Scout]}
  Bob: {hand: [Swerve], battlefield: [Grizzly Bears, Slippery Bogle]}
play:
  - {cast: Murder, targets: [Grizzly Bears], free: true}
  - {cast: Swerve, free: true}
expect:
  - always: {Gladecover Scout: {zone: graveyard}, Bob: {battlefield: 2}}
---
name: A target with nothing to change to stays
rules: ["115.7a"]
players: {Alice: {hand: [Murder]}, Bob: {hand: [Swerve], battlefield: [Grizzly Bears]}}
play:
  - {cast: Murder, free: true}
  - {cast: Swerve, free: true}
expect:
  - always: {Grizzly Bears: {zone: graveyard}}
---
name: A spell with two targets does not have a single one
rules: ["115.9a"]
players: {Alice: {hand: [Arc Lightning]}, Bob: {hand: [Swerve]}}
play:
  - {cast: Arc Lightning, targets: [Alice, Bob], free: true}
  - expect: [{always: {cannot: {cast: Swerve, free: true}}}]
---
name: A changed target keeps its share, and becomes a target
rules: ["115.7b", "115.7f"]
players:
  Alice: {hand: [Forked Bolt], battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Spellskite]}
play:
  - {cast: Forked Bolt, targets: [Bob], free: true}
  - {activate: Spellskite, targets: [Forked Bolt], free: true}
expect:
  - always: {Spellskite: {damage: 2}, Bob: {life: 20}}
---
name: New targets are optional, and one that is new triggers
rules: ["115.7d"]
players:
  Alice: {hand: [Giant Growth], battlefield: [Grizzly Bears, Phantasmal Bear]}
  Bob: {hand: [Redirect]}
play:
  - {cast: Giant Growth, targets: [Grizzly Bears], free: true}
  - {cast: Redirect, free: true}
expect:
  - outcomes: 2
  - can_force: {player: Bob, that: {Phantasmal Bear: {zone: graveyard}, Grizzly Bears: {power: 2}}}
---
name: Magecraft sees a copy, and an ability that watches for casting does not
rules: ["707.10"]
players: {Alice: {hand: [Shock], battlefield: [Witherbloom Apprentice, Young Pyromancer]}, Bob: {}}
play:
  - {cast: Shock, targets: [Bob], free: true}
  - {effect: Copy target instant spell.}
expect:
  - always: {Alice: {life: 22, battlefield: {Elemental: 1}}}
---
name: A kicked spell is retargeted by its kicked wording
rules: ["115.7a", "702.33g"]
players: {Alice: {hand: [Tear Asunder], battlefield: [2 Hill Giant]}, Bob: {hand: [Swerve], battlefield: [Sol Ring]}}
play:
  - {cast: Tear Asunder, kicked: true, targets: [Sol Ring], free: true}
  - {cast: Swerve, free: true}
expect:
  - always: {Sol Ring: {zone: battlefield}, Alice: {battlefield: 1}}
---
name: What cannot be countered, cast or copied was not done
rules: ["118.12"]
players: {Alice: {hand: [Carnage Tyrant], battlefield: [Isochron Scepter]}, Bob: {}}
play:
  - {cast: Carnage Tyrant, free: true}
  - {effect: "Counter target spell. If you do, you gain 1 life.", targets: [Carnage Tyrant]}
  - effect: You may cast a spell from your hand without paying its mana cost. If you do, you gain 2 life.
  - {activate: Isochron Scepter, free: true}
expect:
  - always: {Alice: {life: 20}, Carnage Tyrant: {zone: battlefield}}
