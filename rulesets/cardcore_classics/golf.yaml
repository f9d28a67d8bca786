format: 1
title: {en: Golf, ru: Гольф}
difficulty: hard
menu_order: 20
theme: felt
help:
  en: |
    Clear the seven columns. A column's top card goes on the waste if it is one rank above or below the top card there, in any suit. King and ace are not neighbours. When nothing fits, draw from the stock.
    Each card cleared scores 1, and so does each card left in the stock on a win.
  ru: |
    Разберите семь столбцов. Верхнюю карту столбца можно положить в сброс, если она на один ранг старше или младше верхней карты сброса, масть не важна. Король и туз — не соседи. Если хода нет, возьмите карту из резерва.
    Каждая убранная карта даёт очко, а при победе — и каждая карта в резерве.
piles:
  tableau: {count: 7, fan: down, deal: 5}
  waste: {at: [3.5, 2.4], deal: 1}
  stock: {at: [2, 2.4], deal: rest}
rules:
  play_adjacent: {from: tableau, to: waste, wrap: false}
  draw: {from: stock, to: waste}
  win_when_empty: {piles: tableau}
  score_cards: {from: tableau, to: waste, points: 1}
  score_leftovers: {piles: stock, points: 1}
