format: 1
title: {en: Fourteen, ru: Четырнадцать}
difficulty: easy
family: {en: Pairs, ru: Пары}
menu_order: 32
theme: felt
piles:
  tableau: {count: 12, columns: 6, step: [1, 2.25], fan: down, deal: [5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4]}
  foundation: {count: 1, at: [6.4, 0], label: {en: discard, ru: Отбой}}
rules:
  pairs: {from: tableau, to: foundation, total: 14}
  win_when_empty: {}
  score_piles: {points: 5}
