extends: klondike
title: {en: Easthaven, ru: Истхейвен}
difficulty: medium
piles: {waste: null, tableau: {room: 2.4}}
deal:
  - {to: tableau, cards: 2, face: down}
  - {to: tableau, cards: 1}
rules:
  foundations: {from: tableau}
  columns: {from: [tableau, foundation], spaces: any}
  draw: {to: tableau}
  redeal: null
  win_when_empty: {piles: [tableau, stock]}
  score_cards: {from: tableau}
  score_waste: null
