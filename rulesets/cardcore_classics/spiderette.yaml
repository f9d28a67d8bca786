extends: spider
title: {en: Spiderette, ru: Паучок}
deck: standard
piles:
  tableau: {count: 7, room: 2.8}
  foundation: {count: 4, at: [3, 0]}
deal:
  - {to: tableau, cards: [0, 1, 2, 3, 4, 5, 6], face: down}
  - {to: tableau, cards: 1}
