extends: klondike
title: {en: Klondike by Threes, ru: Косынка по три}
difficulty: hard
easy_and_hard: true
piles:
  waste: {deal: 3, fan: right, show: 3}
rules:
  draw: {count: 3}
