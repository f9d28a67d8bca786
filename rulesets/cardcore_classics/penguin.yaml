extends: freecell
title: {en: Penguin, ru: Пингвин}
difficulty: easy
piles:
  tableau: {count: 7, at: [0, 1.1], deal: 7, room: 2.3}
  foundation: {at: [7.4, 0], columns: 1}
  cell: {count: 7}
arrange:
  - {front: first, copies: 4}
deal:
  - {to: foundation, cards: 3, by_suit: true}
rules:
  base_rank: {}
  foundations: {wrap: true, spaces: base}
  columns: {from: [tableau, cell], suit: same, wrap: true, spaces: below-base}
  cells: {from: [tableau, cell]}
  limit_runs: null
modifiers: null
