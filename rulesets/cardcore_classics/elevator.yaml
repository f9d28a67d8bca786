format: 1
title: {en: Elevator, ru: Лифт}
difficulty: hard
family: {en: Golf, ru: Гольф}
menu_order: 31
theme: felt
piles:
  tableau:
    picture: |
      ......D......
      .....D.D.....
      ....D.D.D....
      ...D.D.D.D...
      ..D.D.D.D.D..
      .D.D.D.D.D.D.
      U.U.U.U.U.U.U
  waste: {at: [1.1, 0], deal: 1}
  stock: {at: [0, 0], deal: rest}
rules:
  play_adjacent: {from: tableau, to: waste}
  draw: {}
  reveal_uncovered: {}
  win_when_empty: {}
  score_cards: {from: tableau, to: waste}
  score_leftovers: {}
