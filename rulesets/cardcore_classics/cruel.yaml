format: 1
title: {en: Cruel, ru: Жестокий}
difficulty: easy
family: {en: Fans, ru: Веера}
menu_order: 40
theme: felt
piles:
  tableau: {count: 12, columns: 4, at: [0, 1.15], step: [2.55, 1], fan: right, room: 1.4, deal: 4}
  foundation: {count: 4, at: [3, 0], deal: 1}
arrange:
  - back: [AC, AS, AH, AD]
rules:
  foundations:
    {use: build, from: tableau, to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  fans: {use: build, from: [tableau, foundation], to: tableau, suit: same, spaces: none}
  gather: {cards: 4}
  win_when_empty: {}
  score_piles: {}
