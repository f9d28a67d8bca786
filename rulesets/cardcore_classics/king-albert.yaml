format: 1
title: {en: King Albert, ru: Король Альберт}
difficulty: medium
family: {en: Open Tables, ru: Открытый стол}
menu_order: 39
theme: felt
piles:
  tableau: {count: 9, at: [0, 1.1], fan: down, room: 2.5}
  foundation: {count: 4, columns: 1, at: [9.4, 0]}
  reserve: {count: 7, at: [1, 0], deal: 1}
tips:
  en: Every card of the reserve is in play.
  ru: Любую карту из запаса можно взять сразу.
deal:
  - {to: tableau, cards: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
  - {to: tableau, cards: 1}
rules:
  foundations:
    {use: build, from: [tableau, reserve], to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns: {use: build, from: [tableau, reserve, foundation], to: tableau, suit: alternate}
  win_when_empty: {piles: [tableau, reserve]}
  score_piles: {}
