extends: pyramid
title: {en: Relaxed Pyramid, ru: Лёгкая пирамида}
difficulty: medium
rules:
  win_when_empty: {piles: tableau}
