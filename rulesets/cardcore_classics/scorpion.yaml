format: 1
title: {en: Scorpion, ru: Скорпион}
difficulty: hard
family: {en: Spider, ru: Паук}
menu_order: 35
theme: felt
piles:
  tableau: {count: 7, at: [1.3, 0], fan: down, room: 3}
  foundation: {count: 4, columns: 1, at: [8.6, 0]}
  stock: {at: [0, 0], deal: rest}
deal:
  - &hidden {to: [tableau1, tableau2, tableau3, tableau4], face: down}
  - &open {to: [tableau5, tableau6, tableau7]}
  - *hidden
  - *open
  - *hidden
  - *open
  - {to: tableau, cards: 4}
rules:
  columns: {use: build, from: tableau, to: tableau, suit: same, spaces: K, runs: any}
  complete_runs: {}
  draw: {to: [tableau1, tableau2, tableau3]}
  reveal_uncovered: {}
  win_when_empty: {piles: [tableau, stock]}
  score_piles: {}
  score_reveals: {}
