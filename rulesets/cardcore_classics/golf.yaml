format: 1
title: {en: Golf, ru: Гольф}
difficulty: hard
easy_and_hard: true
menu_order: 20
family: {en: Golf, ru: Гольф}
theme: felt
piles:
  tableau: {count: 7, fan: down, deal: 5}
  waste: {at: [3.5, 2.4], deal: 1}
  stock: {at: [2, 2.4], deal: rest}
rules:
  play_adjacent: {from: tableau, to: waste, wrap: false}
  draw: {from: stock, to: waste}
  win_when_empty: {piles: tableau}
  score_cards: {from: tableau, to: waste, points: 1}
  score_leftovers: {piles: stock, points: 1}
