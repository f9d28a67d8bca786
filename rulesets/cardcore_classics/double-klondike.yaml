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
modifiers:
  draw-3:
    title: {en: Draw three, ru: По три}
    group: {en: Stock, ru: Резерв}
    piles: {waste: {deal: 3, fan: right, show: 3}, foundation: {at: [3, 0]}, tableau: {at: [2, 1.1]}}
    rules: {draw: {count: 3}}
