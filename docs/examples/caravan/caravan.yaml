# cardcore play docs/examples/caravan/caravan.yaml
title: {en: The Caravan, ru: Караван}
help: Cross the desert. Wild cards that you do not use travel with you.
carry: wilds
map: map.svg
backs:
  moon: {title: Desert Moon, stars: 5, picture: moon.svg}
chapters:
  - title: The Sands
    theme: egypt
    at: [500, 780]
    levels:
      - name: dunes
        title: The Dunes
        at: [300, 620]
        ruleset: dunes.yaml
        lesson: A run of four earns a wild card.
        goals: [win, {run: 5}, {spare: 8}]
      - name: sandstorm
        title: Sandstorm
        at: [750, 520]
        ruleset: dunes.yaml
        options: {move_timer.seconds: 6, streak.length: 6}
        goals: [win, {wilds: 0}]
  - title: The Oasis
    theme: felt
    at: [1300, 560]
    levels:
      - name: well
        title: The Sealed Well
        at: [1300, 380]
        ruleset:
          extends: dunes.yaml
          scatter:
            - {marks: {lock: gold}, among: scarab, count: 2}
            - {marks: {key: gold}, face: up}
          rules: {locks: {}}
        lesson: Play the key to open the locks.
        goals: [win, {run: 7}, {score: 2500}]
