format: 1
title: {en: Black Hole, ru: Чёрная дыра}
difficulty: hard
menu_order: 21
theme: felt
tips:
  en: There is no stock, and every card is in view, so plan ahead.
  ru: Резерва нет, все карты на виду — считайте наперёд.
piles:
  tableau: {count: 17, columns: 9, step: [1, 1.75], fan: down, deal: 3}
  foundation: {count: 1, at: [8.2, 2.05]}
deal:
  - {to: foundation1, card: AS}
rules:
  play_adjacent: {from: tableau, to: foundation1, wrap: true}
  win_when_empty: {piles: tableau}
  score_cards: {from: tableau, to: foundation1, points: 1}
