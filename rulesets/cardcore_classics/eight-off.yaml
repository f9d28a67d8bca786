extends: freecell
title: {en: Eight Off, ru: Восемь в запасе}
piles:
  tableau: {at: [0, 1.1], deal: 6, room: 3.1}
  foundation: {at: [8.3, 1.1], columns: 1, step: [1, 1.03]}
  cell: {count: 8, deal: [1, 0, 1, 0, 1, 0, 1, 0]}
rules:
  columns: {suit: same, spaces: K}
  limit_runs: {columns: null}
