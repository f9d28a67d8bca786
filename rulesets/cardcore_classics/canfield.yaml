format: 1
title: {en: Canfield, ru: Кэнфилд}
difficulty: hard
family: {en: Canfield, ru: Кэнфилд}
menu_order: 28
theme: felt
piles:
  tableau: {count: 4, at: [3, 1.1], fan: down, room: 2.3}
  foundation: {count: 4, at: [3, 0]}
  reserve: {count: 1, at: [0.5, 1.3], fan: down, room: 1.2}
  waste: {at: [1, 0], fan: right, show: 3, deal: 3}
  stock: {at: [0, 0], deal: rest}
deal:
  - {to: foundation, by_suit: true}
  - {to: reserve, cards: 12, face: down}
  - {to: reserve}
  - {to: tableau, reverse: true}
rules:
  base_rank: {}
  foundations:
    {use: build, from: [tableau, reserve, waste], to: foundation, rank: up, suit: same, wrap: true, spaces: base,
     suits: [C, S, H, D], routine: true}
  columns: {use: build, from: [tableau, reserve, waste], to: tableau, suit: alternate, wrap: true, runs: whole}
  refill: {from: reserve}
  draw: {count: 3}
  redeal: {}
  reveal_uncovered: {piles: reserve}
  win_when_empty: {piles: [tableau, reserve, waste, stock]}
  score_piles: {}
