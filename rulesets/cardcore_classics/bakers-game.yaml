extends: freecell
title: {en: "Baker's Game", ru: Игра Бейкера}
difficulty: medium
rules:
  columns: {suit: same}
