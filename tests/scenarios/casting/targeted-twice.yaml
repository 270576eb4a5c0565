name: A second instance of a mode does not find the permanent that the first has returned
rules: ["115.3", "400.7", "700.2d"]
players:
  Alice: {hand: [Eldrazi Confluence], battlefield: [Elvish Visionary]}
  Bob: {}
play:
  - cast: Eldrazi Confluence
    free: true
    modes: [2, 2, 2]
    targets: [Elvish Visionary, Elvish Visionary, Elvish Visionary]
expect:
  - always: {Alice: {hand: 1}, Elvish Visionary: {zone: battlefield}}
---
name: What is destroyed as one target is not found in the graveyard as another, but is remembered
rules: ["115.3", "400.7", "608.2h"]
players:
  Alice: {}
  Bob: {battlefield: [Memnite]}
play:
  - effect: >-
      Destroy target creature. Return target artifact to its owner's hand. That artifact's
      controller loses 2 life.
    targets: [Memnite, Memnite]
expect:
  - always: {Memnite: {zone: graveyard}, Bob: {life: 18}}
---
name: The target through which an object is moved finds it, though another was used first
rules: ["115.3", "400.7j"]
players:
  Alice: {battlefield: [Memnite]}
  Bob: {}
play:
  - effect: >-
      Tap target artifact. Exile target creature, then return that card to the battlefield under its
      owner's control.
    targets: [Memnite, Memnite]
expect:
  - always: {Memnite: {zone: battlefield, tapped: false}}
