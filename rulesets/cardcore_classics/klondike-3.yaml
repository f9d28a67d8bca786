extends: klondike
title: {en: Klondike by Threes, ru: Косынка по три}
difficulty: hard
piles:
  waste: {deal: 3, fan: right, show: 3}
rules:
  draw: {count: 3}
