format: 1
title: {en: FreeCell, ru: Свободная ячейка}
difficulty: medium
menu_order: 24
theme: felt
help:
  en: |
    Build the four foundations up by suit, from ace to king. On the table, build down in alternating colours; any card fills a space. Each of the four cells holds one card.
    A run can move if the free cells and empty columns would let it move card by card. Each card on a foundation scores 10.
  ru: |
    Соберите четыре дома по мастям, от туза до короля. На столе карты кладутся по убыванию с чередованием цвета; пустое место занимает любая карта. В каждую из четырёх ячеек помещается одна карта.
    Цепочку можно перенести, если свободных ячеек и столбцов хватает, чтобы переложить её по одной карте. Каждая карта в доме даёт 10 очков.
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
