format: 1
title: {en: "Baker's Dozen", ru: Чёртова дюжина}
difficulty: medium
family: {en: Open Tables, ru: Открытый стол}
menu_order: 29
theme: felt
tips:
  en: The kings are dealt to the bottoms of their columns.
  ru: Короли при раздаче уходят в самый низ своих стопок.
piles:
  tableau: {count: 13, at: [0, 1.15], fan: down, room: 2.6, deal: 4}
  foundation: {count: 4, at: [4.5, 0]}
arrange:
  - reverse: true
  - sink: K
rules:
  foundations:
    {use: build, from: tableau, to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns: {use: build, from: [tableau, foundation], to: tableau, spaces: none}
  win_when_empty: {}
  score_piles: {}
