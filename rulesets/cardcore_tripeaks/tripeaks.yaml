format: 1
title: {en: Tri Peaks, ru: Три вершины}
difficulty: medium
easy_and_hard: true
menu_order: 10
family: {en: Tri Peaks, ru: Три вершины}
theme: felt
piles:
  tableau:
    picture: |
      ...P.....P.....P...
      ..D.D...D.D...D.D..
      .D.D.D.D.D.D.D.D.D.
      U.U.U.U.U.U.U.U.U.U
    legend:
      P: {face: down, tag: peak}
  waste: {at: [5, 2.9], deal: 1}
  stock: {at: [3.5, 2.9], deal: rest}
rules:
  play_adjacent: {from: tableau, to: waste, wrap: true}
  draw: {from: stock, to: waste}
  reveal_uncovered: {piles: tableau}
  win_when_empty: {piles: tableau}
  tripeaks_scoring: {first: 1, step: 1, draw: -5, peaks: [15, 15, 30]}
