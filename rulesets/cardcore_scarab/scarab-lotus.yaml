extends: scarab
title: {en: Lotus, ru: Лотос}
difficulty: easy
menu_order: 3
deck: {jokers: 4}
piles:
  tableau:
    picture: |
      S........S........S
      .D..D...D.D...D..D.
      U.D..D.D.D.D.D..D.U
      ...U..D.D.D.D..U...
      .......U.U.U.......
  waste: {at: [5, 3.3]}
  stock: {at: [3.5, 3.3]}
