format: 1
title: {en: Forty Thieves, ru: Сорок разбойников}
difficulty: hard
family: {en: Forty Thieves, ru: Сорок разбойников}
menu_order: 27
theme: felt
deck: {copies: 2}
piles:
  tableau: {count: 10, at: [0.3, 1.1], fan: down, room: 2.4, deal: 4}
  foundation: {count: 8, at: [2.3, 0]}
  waste: {at: [1, 0], deal: 1}
  stock: {at: [0, 0], deal: rest}
rules:
  foundations:
    {use: build, from: [tableau, waste, foundation], to: foundation, rank: up, suit: same, spaces: A,
     suits: [C, C, S, S, H, H, D, D], routine: true}
  columns: {use: build, from: [tableau, waste, foundation], to: tableau, suit: same}
  draw: {}
  win_when_empty: {piles: [tableau, waste, stock]}
  score_piles: {}
