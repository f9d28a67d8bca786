format: 1
title: {en: Pyramid, ru: Пирамида}
difficulty: medium
easy_and_hard: true
menu_order: 22
family: {en: Pairs, ru: Пары}
theme: felt
piles:
  tableau:
    at: [0.5, 0]
    picture: |
      ......U......
      .....U.U.....
      ....U.U.U....
      ...U.U.U.U...
      ..U.U.U.U.U..
      .U.U.U.U.U.U.
      U.U.U.U.U.U.U
  waste: {at: [1.1, 0], deal: 1}
  stock: {at: [0, 0], deal: rest}
  foundation: {count: 1, at: [7, 0]}
rules:
  pairs: {from: [tableau, waste, stock], to: foundation1, total: 13}
  draw: {from: stock, to: waste}
  redeal: {times: 2}
  reveal_uncovered: {piles: stock}
  win_when_empty: {piles: [tableau, waste, stock]}
  score_cards: {from: [tableau, waste, stock], to: foundation1, points: 5}
modifiers:
  covering-pair:
    title: {en: A card pairs with its cover, ru: Пара с накрывающей картой}
    help:
      en: A card pairs with the one card that covers it.
      ru: Карту можно снять в паре с единственной картой, которая её накрывает.
    rules: {pairs: {covering: true}}
