format: 1
title: {en: Calculation, ru: Арифметика}
difficulty: hard
family: {en: Curiosities, ru: Особенные}
menu_order: 31
theme: felt
tips:
  en: Every foundation ends on a king.
  ru: Каждый дом заканчивается королём.
piles:
  tableau: {count: 4, at: [2.4, 1.1], fan: down, room: 2.3}
  foundation: {count: 4, at: [2.4, 0], deal: 1}
  waste: {at: [1, 0], deal: 1}
  stock: {at: [0, 0], deal: rest}
arrange:
  - {front: [A, 2, 3, 4], last: true}
rules:
  ones: {use: build, from: &all [tableau, waste, foundation], to: foundation1, rank: up, spaces: A}
  twos: {use: build, from: *all, to: foundation2, rank: up, step: 2, wrap: true, spaces: 2, limit: 13}
  threes: {use: build, from: *all, to: foundation3, rank: up, step: 3, wrap: true, spaces: 3, limit: 13}
  fours: {use: build, from: *all, to: foundation4, rank: up, step: 4, wrap: true, spaces: 4, limit: 13}
  columns: {use: build, from: waste, to: tableau, rank: any}
  draw: {}
  only_when: {action: draw, empty: waste}
  win_when_empty: {piles: [tableau, waste, stock]}
  score_piles: {}
