# Yukon needs no Python: cardcore play yukon.yaml
extends: klondike
title: Yukon
help: Build the foundations up by suit. Any face-up card moves with all that lies on it. There is no stock.
piles: {stock: null, waste: null, tableau: {room: 2.8}}
deal:
  - {to: tableau, cards: [0, 1, 2, 3, 4, 5, 6], face: down}
  - {to: tableau, cards: [1, 5, 5, 5, 5, 5, 5]}
rules:
  foundations: {from: tableau}
  columns: {from: [tableau, foundation], runs: any}
  win_when_empty: {piles: tableau}
  score_cards: {from: tableau}
  draw: null
  redeal: null
  score_waste: null
