format: 1
title: {en: Beleaguered Castle, ru: Осаждённый замок}
difficulty: medium
family: {en: Open Tables, ru: Открытый стол}
menu_order: 39
theme: felt
piles:
  tableau:
    fan: right
    room: 3
    deal: 6
    places:
      [{at: [0, 0]}, {at: [0, 1]}, {at: [0, 2]}, {at: [0, 3]},
       {at: [5.6, 0]}, {at: [5.6, 1]}, {at: [5.6, 2]}, {at: [5.6, 3]}]
  foundation: {count: 4, columns: 1, at: [4.3, 0], deal: 1}
arrange:
  - back: [AC, AS, AH, AD]
rules:
  foundations:
    {use: build, from: tableau, to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns: {use: build, from: tableau, to: tableau, runs: built}
  limit_runs: {columns: tableau}
  win_when_empty: {}
  score_piles: {}
