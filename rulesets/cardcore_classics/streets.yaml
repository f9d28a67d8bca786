extends: forty-thieves
title: {en: Streets, ru: Улицы}
rules:
  columns: {suit: alternate}
