format: 1
title: {en: Auld Lang Syne, ru: Старая дружба}
difficulty: hard
family: {en: Curiosities, ru: Особенные}
menu_order: 31
theme: felt
piles:
  foundation: {count: 4, at: [1.4, 0], deal: 1}
  tableau: {count: 4, at: [1.4, 1.1], fan: down, room: 2.3, deal: 1}
  stock: {at: [0, 0], deal: rest}
arrange:
  - front: [AC, AS, AH, AD]
rules:
  foundations: {use: build, from: [tableau, foundation], to: foundation, rank: up, spaces: A, routine: true}
  draw: {to: tableau}
  win_when_empty: {piles: [tableau, stock]}
  score_piles: {}
