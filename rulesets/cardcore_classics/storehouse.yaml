extends: canfield
title: {en: Storehouse, ru: Кладовая}
difficulty: hard
piles:
  waste: {fan: none, show: null, deal: 1}
arrange:
  - front: [2C, 2S, 2H, 2D]
deal:
  - {to: foundation}
  - {to: reserve, cards: 12, face: down}
  - {to: reserve}
  - {to: tableau, reverse: true}
rules:
  base_rank: null
  foundations: {spaces: 2}
  columns: {suit: same}
  draw: {count: 1}
  redeal: {times: 2}
