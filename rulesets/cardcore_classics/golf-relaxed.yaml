extends: golf
title: {en: Relaxed Golf, ru: Лёгкий гольф}
difficulty: medium
help:
  en: |
    Clear the seven columns. A column's top card goes on the waste if it is one rank above or below the top card there, in any suit. King and ace are neighbours. When nothing fits, draw from the stock.
    Each card cleared scores 1, and so does each card left in the stock on a win.
  ru: |
    Разберите семь столбцов. Верхнюю карту столбца можно положить в сброс, если она на один ранг старше или младше верхней карты сброса, масть не важна. Король и туз — соседи. Если хода нет, возьмите карту из резерва.
    Каждая убранная карта даёт очко, а при победе — и каждая карта в резерве.
rules:
  play_adjacent: {wrap: true}
