format: 1
title: {en: Klondike, ru: Косынка}
difficulty: medium
menu_order: 23
featured: true
family: {en: Klondike, ru: Косынка}
theme: felt
piles:
  tableau: {count: 7, at: [0, 1.1], fan: down, room: 2.3}
  foundation: {count: 4, at: [3, 0]}
  waste: {at: [1, 0], deal: 1}
  stock: {at: [0, 0], deal: rest}
deal:
  - {to: tableau, cards: [0, 1, 2, 3, 4, 5, 6], face: down, reverse: true}
  - {to: tableau, cards: 1, reverse: true}
rules:
  foundations:
    {use: build, from: [tableau, waste], to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns:
    {use: build, from: [tableau, waste, foundation], to: tableau, suit: alternate, spaces: K, runs: built}
  draw: {from: stock, to: waste}
  redeal: {}
  reveal_uncovered: {piles: tableau}
  win_when_empty: {piles: [tableau, waste, stock]}
  score_cards: {from: [tableau, waste], to: foundation, points: 10, back: 15}
  score_waste: {use: score_cards, from: waste, to: tableau, points: 5}
  score_reveals: {piles: tableau, points: 5}
modifiers:
  any-card:
    title: {en: Any card fills a space, ru: На пустое место — любая карта}
    rules: {columns: {spaces: any}}
