extends: klondike-3
title: {en: Vegas Klondike, ru: Косынка «Вегас»}
difficulty: hard
rules:
  redeal: {times: 2}
  stake: {points: 52}
  score_cards: {points: 5, back: 5}
  score_waste: null
  score_reveals: null
