# cardcore play spider.yaml --rules spider.py
title: Spider
help: Build down in any suit, and move runs of one suit. A whole suit from king to ace leaves the table.
deck: {suits: {S: black, H: red}, copies: 4}
piles:
  tableau: {count: 10, at: [0, 1.1], fan: down, room: 3}
  foundation: {at: [9, 0]}
  stock: {at: [0, 0], deal: rest}
deal:
  - {to: tableau, cards: [5, 5, 5, 5, 4, 4, 4, 4, 4, 4], face: down}
  - {to: tableau, cards: 1}
rules:
  build: {from: tableau, to: tableau, rank: down, runs: same-suit}
  draw: {from: stock, to: tableau}
  whole_suits: {}
  reveal_uncovered: {piles: tableau}
  win_when_empty: {piles: [tableau, stock]}
