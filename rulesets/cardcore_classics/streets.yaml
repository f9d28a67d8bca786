extends: forty-thieves
title: {en: Streets, ru: Улицы}
difficulty: medium
rules:
  columns: {suit: alternate}
