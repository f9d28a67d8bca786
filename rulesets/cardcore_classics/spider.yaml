format: 1
title: {en: Spider, ru: Паук}
difficulty: hard
family: {en: Spider, ru: Паук}
menu_order: 25
featured: true
theme: felt
deck: {copies: 2}
piles:
  tableau: {count: 10, at: [0, 1.1], fan: down, room: 2.9}
  foundation: {count: 8, at: [2, 0]}
  stock: {at: [0, 0], deal: rest}
deal:
  - {to: tableau, cards: [5, 4, 4, 5, 4, 4, 5, 4, 4, 5], face: down}
  - {to: tableau, cards: 1}
rules:
  columns: {use: build, from: tableau, to: tableau, runs: same-suit}
  complete_runs: {}
  draw: {to: tableau}
  only_when: {action: draw, filled: tableau}
  reveal_uncovered: {}
  win_when_empty: {piles: [tableau, stock]}
  score_piles: {}
  score_reveals: {}
modifiers:
  deal-on-spaces:
    title: {en: Deal onto empty columns, ru: Раздача и на пустые места}
    rules: {only_when: null}
