extends: pyramid
title: {en: Giza, ru: Гиза}
piles:
  tableau: {at: [0, 0]}
  reserve: {count: 8, columns: 2, at: [7.3, 0], step: [1.9, 1], fan: right}
  foundation: {at: [0, 0]}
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
