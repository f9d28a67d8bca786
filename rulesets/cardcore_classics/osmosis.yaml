format: 1
title: {en: Osmosis, ru: Осмос}
difficulty: hard
family: {en: Curiosities, ru: Особенные}
menu_order: 31
theme: felt
piles:
  tableau: {count: 4, columns: 1, fan: right, room: 0.4}
  foundation: {count: 4, columns: 1, at: [1.8, 0], fan: right, room: 4.3}
  waste: {at: [7.4, 1.35], fan: right, show: 3, deal: 3}
  stock: {at: [7.4, 0], deal: rest}
deal:
  - {to: tableau, cards: 3, face: down}
  - {to: tableau}
  - {to: foundation1}
rules:
  base_rank: {}
  foundations: {use: build, from: [tableau, waste], to: foundation, rank: any, suit: same, spaces: base, routine: true}
  only_after: {}
  draw: {count: 3}
  redeal: {}
  reveal_uncovered: {}
  win_when_empty: {piles: [tableau, waste, stock]}
  score_piles: {}
