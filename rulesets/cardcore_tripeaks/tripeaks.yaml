format: 1
title: {en: Tri Peaks, ru: Три вершины}
difficulty: medium
menu_order: 10
theme: felt
help:
  en: |
    Clear the three peaks. An uncovered card goes on the waste if it is one rank above or below the top card, in any suit. King and ace are neighbours. When nothing fits, draw from the stock.
    Cards in a run score 1, 2, 3 and so on. A draw costs 5 and ends the run. The peaks pay 15, 15 and 30.
  ru: |
    Разберите три вершины. Свободную карту можно положить в сброс, если она на один ранг старше или младше верхней, масть не важна. Король и туз — соседи. Если хода нет, возьмите карту из резерва.
    Карты в серии приносят 1, 2, 3 очка и так далее. Карта из резерва стоит 5 очков и прерывает серию. Вершины дают 15, 15 и 30.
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
