# What tells two outcomes apart.
name: A regeneration shield tells two outcomes apart
rules: ["701.19a"]
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Death Ward], pool: W}, Bob: {}}
play: [{cast: Death Ward}]
expect: [{outcomes: 2}]
---
name: A shield on either of two alike creatures is one outcome
players: {Alice: {battlefield: [2 Grizzly Bears]}, Bob: {}}
play: [{effect: Regenerate target creature.}]
expect: [{outcomes: 1}]
---
name: A shield is no part of an outcome once its creature has left
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {}}
play: [{effect: Regenerate target creature.}, {effect: Exile all creatures.}]
expect: [{outcomes: 1}]
---
name: Night tells two outcomes apart
rules: ["731.1"]
players: {Alice: {}, Bob: {}}
play: [{effect: "Flip a coin. If you win the flip, it becomes night."}]
expect: [{outcomes: 2}]
