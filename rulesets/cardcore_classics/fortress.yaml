format: 1
title: {en: Fortress, ru: Крепость}
difficulty: hard
family: {en: Open Tables, ru: Открытый стол}
menu_order: 39
theme: felt
piles:
  tableau: {count: 10, at: [0, 1.1], fan: down, room: 2.4, deal: [6, 6, 5, 5, 5, 5, 5, 5, 5, 5]}
  foundation: {count: 4, at: [3, 0]}
rules:
  foundations:
    {use: build, from: tableau, to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns: {use: build, from: [tableau, foundation], to: tableau, rank: up-or-down, suit: same}
  win_when_empty: {}
  score_piles: {}
