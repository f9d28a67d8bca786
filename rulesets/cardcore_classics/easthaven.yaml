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
modifiers:
  draw-1: null
  draw-3: null
  passes-1: null
  passes-2: null
  passes-3: null
  passes-unlimited: null
  any-card: null
  no-take-back:
    title: {en: No cards back from the foundations, ru: Из дома карты не берут}
    rules: {columns: {from: tableau}}
