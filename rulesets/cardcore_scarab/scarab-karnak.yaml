extends: scarab
title: {en: Karnak, ru: Карнак}
difficulty: easy
menu_order: 3
deck: {copies: 2}
piles:
  tableau:
    picture: |
      ...S.D...........D.S...
      ..D.D.D.........D.D.D..
      .D.D.D.D...S...D.D.D.D.
      ..D.D.D.D.D.D.D.D.D.D..
      .D.D.D.D.D.D.D.D.D.D.D.
      U.U.U.U.U.U.U.U.U.U.U.U
  waste: {at: [6, 3.75]}
  stock: {at: [4.5, 3.75]}
