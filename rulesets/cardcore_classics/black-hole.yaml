format: 1
title: {en: Black Hole, ru: Чёрная дыра}
difficulty: hard
menu_order: 21
theme: felt
help:
  en: |
    Move every card into the black hole, which starts with the ace of spades. A pile's top card goes there if it is one rank above or below the last one, in any suit. King and ace are neighbours.
    There is no stock, and every card is in view, so plan ahead. Each card scores 1.
  ru: |
    Перенесите все карты в чёрную дыру, где сначала лежит туз пик. Верхнюю карту стопки можно положить туда, если она на один ранг старше или младше последней, масть не важна. Король и туз — соседи.
    Резерва нет, все карты на виду — считайте наперёд. Каждая карта даёт очко.
piles:
  tableau: {count: 17, columns: 9, step: [1, 1.75], fan: down, deal: 3}
  foundation: {count: 1, at: [8.2, 2.05]}
deal:
  - {to: foundation1, card: AS}
rules:
  play_adjacent: {from: tableau, to: foundation1, wrap: true}
  win_when_empty: {piles: tableau}
  score_cards: {from: tableau, to: foundation1, points: 1}
