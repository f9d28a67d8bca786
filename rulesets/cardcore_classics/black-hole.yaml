format: 1
title: {en: Black Hole, ru: Чёрная дыра}
difficulty: easy
menu_order: 21
family: {en: Golf, ru: Гольф}
theme: felt
tips:
  en: There is no stock, and every card is in view, so plan ahead.
  ru: Резерва нет, все карты на виду — считайте наперёд.
piles:
  tableau:
    fan: down
    deal: 3
    places:
      [{at: [0.2, 0]}, {at: [1.2, 0]}, {at: [2.2, 0]}, {at: [3.2, 0]}, {at: [4.2, 0]}, {at: [5.2, 0]}, {at: [6.2, 0]},
       {at: [7.2, 0]}, {at: [8.2, 0]},
       {at: [0, 1.75]}, {at: [1, 1.75]}, {at: [2, 1.75]}, {at: [3, 1.75]},
       {at: [5.4, 1.75]}, {at: [6.4, 1.75]}, {at: [7.4, 1.75]}, {at: [8.4, 1.75]}]
  foundation: {count: 1, at: [4.2, 2.05]}
deal:
  - {to: foundation1, card: AS}
rules:
  play_adjacent: {from: tableau, to: foundation1, wrap: true}
  win_when_empty: {piles: tableau}
  score_cards: {from: tableau, to: foundation1, points: 1}
