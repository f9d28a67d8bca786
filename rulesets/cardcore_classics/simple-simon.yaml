format: 1
title: {en: Simple Simon, ru: Простак Саймон}
difficulty: easy
family: {en: Spider, ru: Паук}
menu_order: 35
theme: felt
piles:
  tableau: {count: 10, at: [0, 1.1], fan: down, room: 2.6}
  foundation: {count: 4, at: [3, 0]}
deal:
  - {to: tableau, cards: [7, 7, 7, 6, 5, 4, 3, 2, 1, 0]}
  - {to: tableau, cards: 1}
rules:
  columns: {use: build, from: tableau, to: tableau, runs: built}
  limit_runs: {columns: tableau, part: same-suit}
  complete_runs: {}
  win_when_empty: {}
  score_piles: {}
