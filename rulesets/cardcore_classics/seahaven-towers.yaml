extends: freecell
title: {en: Seahaven Towers, ru: Приморские башни}
difficulty: easy
piles:
  tableau: {count: 10, at: [0, 1.1], deal: 5, room: 2.4}
  foundation: {at: [6, 0]}
  cell: {deal: [0, 1, 1, 0]}
rules:
  columns: {suit: same, spaces: K}
  limit_runs: {columns: null}
modifiers: null
