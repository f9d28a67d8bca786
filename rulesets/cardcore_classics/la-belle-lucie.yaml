format: 1
title: {en: La Belle Lucie, ru: Прекрасная Люси}
difficulty: hard
family: {en: Fans, ru: Веера}
menu_order: 30
theme: felt
piles:
  tableau: {count: 18, columns: 5, step: [2.1, 1], fan: right, room: 0.95}
  foundation: {count: 4, columns: 1, at: [10.7, 0]}
deal:
  - {to: tableau, cards: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0]}
  - {to: tableau, cards: 1}
rules:
  foundations:
    {use: build, from: tableau, to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  fans: {use: build, from: [tableau, foundation], to: tableau, suit: same, spaces: none}
  gather: {cards: 3, shuffle: true, times: 2}
  win_when_empty: {}
  score_piles: {}
