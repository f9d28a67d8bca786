extends: freecell
title: {en: Eight Off, ru: Восемь в запасе}
difficulty: easy
piles:
  tableau: {at: [0, 1.1], deal: 6, room: 2.3}
  foundation: {at: [8.4, 0], columns: 1}
  cell: {count: 8, deal: [1, 0, 1, 0, 1, 0, 1, 0]}
rules:
  columns: {suit: same, spaces: K}
  limit_runs: {columns: null}
modifiers: null
