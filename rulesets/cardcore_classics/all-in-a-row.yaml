format: 1
title: {en: All in a Row, ru: Все в ряд}
difficulty: medium
family: {en: Golf, ru: Гольф}
menu_order: 31
theme: felt
tips:
  en: Any top card may be the first.
  ru: Начать можно с любой верхней карты.
piles:
  tableau: {count: 13, columns: 7, step: [1, 2], fan: down, deal: 4}
  foundation: {count: 1, at: [6.2, 2.4]}
arrange:
  - back: AS
rules:
  play_adjacent: {from: tableau, to: foundation}
  win_when_empty: {}
  score_cards: {from: tableau, to: foundation}
