format: 1
title: {en: Aces Up, ru: Тузы наверх}
difficulty: hard
family: {en: Curiosities, ru: Особенные}
menu_order: 31
theme: felt
piles:
  tableau: {count: 4, at: [1.4, 0], fan: down, room: 2.3, deal: 1}
  foundation: {count: 1, at: [5.8, 0], label: {en: discard, ru: Отбой}}
  stock: {at: [0, 0], deal: rest}
rules:
  discard_beaten: {to: foundation, suit: same, highest: A}
  spaces: {use: build, from: tableau, to: tableau, rank: none}
  draw: {to: tableau}
  win_when_count: {each: 1, empty: stock}
  score_piles: {points: 1}
