extends: tripeaks
title: {en: Tri Peaks Arcade, ru: "Три вершины: аркада"}
difficulty: medium
menu_order: 11
help:
  en: |
    Clear the three peaks. An uncovered card goes on the waste if it is one rank above or below the top card, in any suit. King and ace are neighbours. When nothing fits, draw from the stock.
    Cards in a run score 100, 300, 500 and so on. A draw is free but ends the run. The peaks pay 500, 1000 and 5000.
  ru: |
    Разберите три вершины. Свободную карту можно положить в сброс, если она на один ранг старше или младше верхней, масть не важна. Король и туз — соседи. Если хода нет, возьмите карту из резерва.
    Карты в серии приносят 100, 300, 500 очков и так далее. Карта из резерва бесплатна, но прерывает серию. Вершины дают 500, 1000 и 5000.
rules:
  tripeaks_scoring: {first: 100, step: 200, draw: 0, peaks: [500, 1000, 5000]}
