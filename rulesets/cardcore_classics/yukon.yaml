format: 1
title: {en: Yukon, ru: Юкон}
difficulty: hard
family: {en: Yukon, ru: Юкон}
menu_order: 26
theme: felt
piles:
  tableau: {count: 7, fan: down, room: 3}
  foundation: {count: 4, columns: 1, at: [7.3, 0]}
deal:
  - {to: tableau, cards: [0, 1, 2, 3, 4, 5, 6], face: down}
  - {to: tableau, cards: [0, 4, 4, 4, 4, 4, 4]}
  - {to: tableau, cards: 1}
rules:
  foundations:
    {use: build, from: tableau, to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns: {use: build, from: tableau, to: tableau, suit: alternate, spaces: K, runs: any}
  reveal_uncovered: {}
  win_when_empty: {}
  score_piles: {}
  score_reveals: {}
