format: 1
title: {en: Monte Carlo, ru: Монте-Карло}
difficulty: medium
family: {en: Pairs, ru: Пары}
menu_order: 32
theme: felt
piles:
  tableau: {count: 25, columns: 5, at: [1.4, 0], deal: 1}
  foundation: {count: 1, at: [6.8, 0], label: {en: discard, ru: Отбой}}
  stock: {at: [0, 0], deal: rest}
rules:
  pairs: {from: tableau, to: foundation}
  only_touching: {row: 5}
  close_gaps: {from: stock, when: draw}
  win_when_empty: {piles: [tableau, stock]}
  score_piles: {points: 5}
