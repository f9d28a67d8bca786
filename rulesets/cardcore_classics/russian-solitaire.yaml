extends: yukon
title: {en: Russian Solitaire, ru: Русский пасьянс}
rules:
  columns: {suit: same}
