extends: klondike
title: {en: Thumb and Pouch, ru: Напёрсток и кошелёк}
difficulty: easy
rules:
  columns: {suit: other, spaces: any}
  redeal: null
