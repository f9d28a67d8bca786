extends: la-belle-lucie
title: {en: Shamrocks, ru: Трилистники}
difficulty: medium
rules:
  fans: {rank: up-or-down, suit: any, limit: 3}
  gather: null
