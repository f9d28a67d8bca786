extends: pyramid
title: {en: Giza, ru: Гиза}
difficulty: hard
piles:
  tableau: {at: [0, 0]}
  reserve: {count: 8, columns: 4, at: [7.3, 0], step: [1, 2], fan: down, room: 0.6}
  foundation: {at: [0, 0], label: {en: discard, ru: Отбой}}
  waste: null
  stock: null
deal:
  - {to: reserve, cards: 3}
rules:
  pairs: {from: [tableau, reserve]}
  draw: null
  redeal: null
  reveal_uncovered: null
  win_when_empty: {piles: [tableau, reserve]}
  score_cards: {from: [tableau, reserve]}
