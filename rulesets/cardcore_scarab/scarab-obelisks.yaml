extends: scarab
title: {en: Obelisks, ru: Обелиски}
difficulty: easy
menu_order: 3
piles:
  tableau:
    picture: |
      .S.....S.....S.....S.
      .D.....D.....D.....D.
      .D.....D.....D.....D.
      U.U.U.U.U.U.U.U.U.U.U
  waste: {at: [5.5, 2.9]}
  stock: {at: [4, 2.9]}
