extends: easthaven
title: {en: Gypsy, ru: Цыганский пасьянс}
difficulty: hard
deck: {copies: 2}
piles:
  tableau: {count: 8, at: [1.3, 1.1], room: 2.9}
  foundation: {count: 8, at: [1.3, 0]}
rules:
  foundations: {from: [tableau, foundation], suits: [C, C, S, S, H, H, D, D]}
