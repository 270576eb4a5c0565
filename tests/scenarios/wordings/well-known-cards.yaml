name: Balance counts creatures only once the lands are gone
rules: ["608.2e"]
free: true
players:
  Alice: {hand: [Balance, Shock], battlefield: [Grizzly Bears]}
  Bob: {hand: [Forest, Island, Opt], battlefield: [Dryad Arbor, Hill Giant]}
play: [{cast: Balance}]
expect:
  - always: {Bob: {hand: 1}, Dryad Arbor: {zone: graveyard}, Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: battlefield}, Alice: {hand: 1}}
---
name: Milling until a card reaches the graveyard empties the library if none does
rules: ["614.6"]
free: true
players:
  Alice: {battlefield: [Helm of Obedience, Rest in Peace]}
  Bob: {library: [Forest, Grizzly Bears, Island]}
play: [{activate: Helm of Obedience, x: 1, targets: [Bob]}]
expect:
  - always: {Bob: {library: 0, exile: 3}, Helm of Obedience: {zone: battlefield}}
---
name: A spell that is countered is not exiled as it resolves
rules: ["608.2n"]
free: true
players:
  Alice: {battlefield: ["Feather, the Redeemed"], hand: [Giant Growth, Titanic Growth]}
  Bob: {hand: [Counterspell]}
play:
  - {cast: Giant Growth}
  - resolve: all
  - {cast: Titanic Growth}
  - resolve: 1
  - {cast: Counterspell, targets: [Titanic Growth]}
  - resolve: all
  - expect: [{always: {Giant Growth: {zone: exile}}}]
  - advance: end
expect:
  - always: {Giant Growth: {zone: hand}, Titanic Growth: {zone: graveyard}}
---
name: Of two offers to pay otherwise, the player picks the one to use up
rules: ["118.9"]
players:
  Alice: {battlefield: [{card: As Foretold, counters: {time: 4}}, {card: As Foretold, counters: {time: 2}}], hand: [Grizzly Bears, Hill Giant, Ancestral Vision]}
play: [{cast: Grizzly Bears}, {resolve: all}, {cast: Hill Giant}]
expect:
  - always: {Hill Giant: {zone: battlefield}, cannot: {cast: Ancestral Vision}}
---
name: Only the defending player's ability triggers, and the attacker's controller may pay
rules: ["508.5"]
players:
  Alice: {battlefield: [Master of Cruelties, 3 Swamp]}
  Bob: {battlefield: ["Kazuul, Tyrant of the Cliffs"]}
  Carol: {battlefield: [{card: "Kazuul, Tyrant of the Cliffs", id: k}]}
play: [{attack: {Master of Cruelties: Bob}}, {advance: main2}]
expect:
  - always: {Bob: {life: 1}, Carol: {life: 20, controls: {creature: 1}}}
  - possible: {Bob: {controls: {creature: 1}}, Alice: {controls: {tapped land: 3}}}
  - possible: {Bob: {controls: {creature: 2}}}
---
name: A planeswalker that transforms keeps its counters, and has used its ability
rules: ["606.3"]
players:
  Alice: {battlefield: [Garruk Relentless]}
  Bob: {battlefield: [Llanowar Elves]}
play: [{activate: Garruk Relentless, ability: 1}]
expect:
  - always: {Garruk Relentless: {counters: {loyalty: 2}, colors: BG}, Llanowar Elves: {zone: graveyard}, cannot: {activate: Garruk Relentless}}
