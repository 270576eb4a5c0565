# Replacing words (612), and an effect that is paid to end (116.2c).
name: A changed word is changed in the text and type line, but not in a keyword's definition or a copy
rules: ["612.1", "612.2", "707.2"]
free: true
players:
  Alice: {battlefield: [Bad Moon, Severed Legion, Savannah Lions, Forest]}
  Bob: {battlefield: [Suntail Hawk]}
play:
  - {effect: &color Change the text of target permanent by replacing all instances of one color word with another., targets: [Bad Moon], choose: [B, W]}
  - assume: {Savannah Lions: {power: 3}}
  - {effect: *color, targets: [Severed Legion], choose: [B, W]}
  - {effect: Change the text of target land by replacing all instances of one basic land type with another., targets: [Forest], choose: [Forest, Island]}
  - assume: {Forest: {is: [Island]}}
  - {effect: Create a token that's a copy of target enchantment., targets: [Bad Moon]}
  - attack: {Severed Legion: Bob}
expect:
  - always:
      Savannah Lions: {power: 3}
      Severed Legion: {power: 3, colors: B}
      Forest: {could_produce: U}
      cannot: {block: {Suntail Hawk: Severed Legion}}
---
name: Artificial Evolution changes the tokens that a spell makes, and their name
rules: ["612.2a"]
free: true
players: {Alice: {hand: [Dragon Fodder, Artificial Evolution]}, Bob: {}}
play:
  - cast: Dragon Fodder
  - {cast: Artificial Evolution, choose: [Goblin, Elf]}
expect: [{possible: {Alice: {battlefield: {Elf Token: 2}, controls: {Goblin: 0}}}}]
---
name: A Licid is an Aura without its ability until the effect is paid to end
rules: ["116.2c", "704.5p"]
players: {Alice: {battlefield: [Gliding Licid, Memnite], pool: UU}, Bob: {}}
play:
  - {activate: Gliding Licid, targets: [Memnite]}
  - resolve: all
  - expect:
      - always:
          Memnite: {has: [flying]}
          Gliding Licid: {is: [Aura], is_not: [Creature]}
          cannot: {activate: Gliding Licid, by: Bob}
  - activate: Gliding Licid
expect: [{always: {Memnite: {lacks: [flying]}, Gliding Licid: {is: [Creature]}, Alice: {pool: none}}}]
