extends: scarab
title: {en: Sphinx, ru: Сфинкс}
difficulty: hard
menu_order: 5
piles:
  tableau:
    picture: |
      .....S.............
      ....D.D............
      ...D.D.D...........
      ....D.D.D.S.D.S....
      ...D.D.D.D.D.D.D.D.
      U.U.U.U.U.U.U.U.U.U
  waste: {at: [5, 3.75]}
  stock: {at: [3.5, 3.75]}
