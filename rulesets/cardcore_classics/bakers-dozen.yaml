format: 1
title: {en: "Baker's Dozen", ru: Чёртова дюжина}
family: {en: Open Tables, ru: Открытый стол}
menu_order: 29
theme: felt
tips:
  en: The kings are dealt to the bottoms of their columns.
  ru: Короли при раздаче уходят в самый низ своих стопок.
piles:
  tableau: {count: 13, columns: 7, step: [1, 2.45], fan: down, room: 1.35, deal: 4}
  foundation: {count: 4, columns: 1, at: [7.3, 0], step: [1, 1.05]}
arrange:
  - reverse: true
  - sink: K
rules:
  foundations:
    {use: build, from: tableau, to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns: {use: build, from: [tableau, foundation], to: tableau, spaces: none}
  win_when_empty: {}
  score_piles: {}
