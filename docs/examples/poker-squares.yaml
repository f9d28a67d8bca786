# cardcore play poker-squares.yaml --rules poker_squares.py
title: Poker Squares
piles:
  tableau: {count: 25, columns: 5, at: [2.4, 0]}
  waste: {at: [1.1, 0]}
  stock: {at: [0, 0], deal: rest}
rules:
  build: {from: waste, to: tableau, limit: 1}
  refill: {piles: waste, from: stock}
  poker_hands: {goal: 100}
