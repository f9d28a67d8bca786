extends: spider
title: {en: Spiderette, ru: Паучок}
difficulty: hard
deck: standard
piles:
  tableau: {count: 7, at: [1.3, 0], room: 3}
  foundation: {count: 4, columns: 1, at: [8.6, 0]}
deal:
  - {to: tableau, cards: [0, 1, 2, 3, 4, 5, 6], face: down}
  - {to: tableau, cards: 1}
