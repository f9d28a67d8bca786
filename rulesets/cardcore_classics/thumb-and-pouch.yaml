extends: klondike
title: {en: Thumb and Pouch, ru: Напёрсток и кошелёк}
difficulty: easy
rules:
  columns: {suit: other, spaces: any}
  redeal: null
modifiers:
  passes-1: {title: {en: One pass, ru: Один проход}, group: {en: Passes, ru: Проходы}}
  any-card: null
