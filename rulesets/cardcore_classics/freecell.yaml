format: 1
title: {en: FreeCell, ru: Свободная ячейка}
difficulty: easy
easy_and_hard: true
menu_order: 24
featured: true
family: {en: FreeCell, ru: Свободная ячейка}
theme: felt
piles:
  tableau: {count: 8, at: [0.25, 1.1], fan: down, room: 2.6, deal: [7, 7, 7, 7, 6, 6, 6, 6]}
  foundation: {count: 4, at: [4.5, 0]}
  cell: {count: 4, at: [0, 0]}
rules:
  foundations:
    {use: build, from: [tableau, cell], to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns: {use: build, from: [tableau, cell, foundation], to: tableau, suit: alternate, runs: built}
  cells: {use: build, from: [tableau, cell, foundation], to: cell, rank: any, limit: 1}
  limit_runs: {cells: cell, columns: tableau}
  win_when_empty: {piles: [tableau, cell]}
  score_cards: {from: [tableau, cell], to: foundation, points: 10}
modifiers:
  cells-0:
    title: {en: No cells, ru: Без ячеек}
    group: &cells {en: Free cells, ru: Свободные ячейки}
    piles: {cell: null, foundation: {at: [4.25, 0]}}
    rules:
      foundations: {from: tableau}
      columns: {from: [tableau, foundation]}
      cells: null
      limit_runs: {cells: null}
      win_when_empty: {piles: tableau}
      score_cards: {from: tableau}
  cells-1: {title: {en: One cell, ru: Одна ячейка}, group: *cells, piles: {cell: {count: 1}}}
  cells-2: {title: {en: Two cells, ru: Две ячейки}, group: *cells, piles: {cell: {count: 2}}}
  cells-3: {title: {en: Three cells, ru: Три ячейки}, group: *cells, piles: {cell: {count: 3}}}
  cells-4: {title: {en: Four cells, ru: Четыре ячейки}, group: *cells, piles: {cell: {count: 4}}}
  cells-5:
    title: {en: Five cells, ru: Пять ячеек}
    group: *cells
    piles: {cell: {count: 5}, foundation: {at: [5.25, 0]}, tableau: {at: [0.625, 1.1]}}
  cells-6:
    title: {en: Six cells, ru: Шесть ячеек}
    group: *cells
    piles: {cell: {count: 6}, foundation: {at: [6.25, 0]}, tableau: {at: [1.125, 1.1]}}
