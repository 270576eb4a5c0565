name: Four players with fifteen permanents each
starting_life: 40
players:
  Alice:
    battlefield: [4 Forest, 2 Mountain, Taiga, Command Tower, Sol Ring, Llanowar Elves, Birds of Paradise,
                  Sakura-Tribe Elder, Goblin Bombardment, Lightning Greaves, Craw Wurm]
    hand: [Forest, Lightning Bolt, Cultivate, Beast Within]
  Bob:
    battlefield: [4 Island, 3 Plains, Hallowed Fountain, Azorius Signet, Mind Stone, Serra Angel,
                  Wall of Omens, Glorious Anthem, Soul Warden, Merfolk Looter]
    hand: [Counterspell, Swords to Plowshares, Wrath of God]
  Carol:
    battlefield: [6 Swamp, Cabal Coffers, Evolving Wilds, Charcoal Diamond, Blood Artist, Viscera Seer,
                  Gravecrawler, Phyrexian Arena, Vampire Nighthawk, Skullclamp]
    hand: [Doom Blade, Sign in Blood, Swamp]
  Dave:
    battlefield: [4 Mountain, 3 Island, Shivan Reef, Izzet Signet, Thought Vessel, Guttersnipe,
                  Young Pyromancer, Prodigal Sorcerer, Shivan Dragon, Goblin Electromancer]
    hand: [Opt, Shock, Divination]
