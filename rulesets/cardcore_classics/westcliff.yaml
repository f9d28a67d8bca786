extends: klondike
title: {en: Westcliff, ru: Уэстклифф}
difficulty: easy
piles:
  tableau: {count: 10, room: 2.4}
  foundation: {at: [6, 0]}
deal:
  - {to: tableau, cards: 2, face: down}
  - {to: tableau, cards: 1}
rules:
  columns: {from: [tableau, waste], spaces: any}
  redeal: null
modifiers:
  passes-1: {title: {en: One pass, ru: Один проход}, group: {en: Passes, ru: Проходы}}
  any-card: null
  no-take-back: null
