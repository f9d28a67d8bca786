format: 1
title: {en: Flower Garden, ru: Цветник}
difficulty: hard
family: {en: Open Tables, ru: Открытый стол}
menu_order: 39
theme: felt
piles:
  tableau: {count: 6, at: [0, 1.1], fan: down, room: 2.4, deal: 6}
  foundation: {count: 4, at: [1, 0]}
  reserve: {count: 16, columns: 4, at: [6.4, 0], deal: 1}
tips:
  en: Every card of the reserve is in play.
  ru: Любую карту из запаса можно взять сразу.
rules:
  foundations:
    {use: build, from: [tableau, reserve], to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns: {use: build, from: [tableau, reserve, foundation], to: tableau}
  win_when_empty: {piles: [tableau, reserve]}
  score_piles: {}
