extends: tripeaks
title: {en: Tri Peaks Open, ru: Три вершины в открытую}
difficulty: easy
menu_order: 11
piles:
  tableau:
    legend:
      P: {face: up}
      D: {face: up}
