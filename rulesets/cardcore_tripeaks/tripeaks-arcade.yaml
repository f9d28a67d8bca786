extends: tripeaks
title: {en: Tri Peaks Arcade, ru: "Три вершины: аркада"}
difficulty: medium
menu_order: 11
rules:
  tripeaks_scoring: {first: 100, step: 200, draw: 0, peaks: [500, 1000, 5000]}
