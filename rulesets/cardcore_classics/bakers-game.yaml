extends: freecell
title: {en: "Baker's Game", ru: Игра Бейкера}
rules:
  columns: {suit: same}
