extends: klondike
title: {en: Double Klondike, ru: Двойная косынка}
difficulty: easy
deck: {copies: 2}
piles:
  tableau: {count: 9, at: [1.3, 1.1], room: 2.6}
  foundation: {count: 8, at: [2.3, 0]}
deal:
  - {to: tableau, cards: [0, 1, 2, 3, 4, 5, 6, 7, 8], face: down}
  - {to: tableau, cards: 1}
rules:
  foundations: {from: [tableau, waste, foundation], suits: [C, C, S, S, H, H, D, D]}
