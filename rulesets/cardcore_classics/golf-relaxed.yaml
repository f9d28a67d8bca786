extends: golf
title: {en: Relaxed Golf, ru: Лёгкий гольф}
difficulty: medium
rules:
  play_adjacent: {wrap: true}
