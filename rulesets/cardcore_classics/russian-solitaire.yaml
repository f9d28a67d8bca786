extends: yukon
title: {en: Russian Solitaire, ru: Русский пасьянс}
difficulty: hard
rules:
  columns: {suit: same}
