format: 1
title: {en: Accordion, ru: Гармошка}
difficulty: hard
family: {en: Curiosities, ru: Особенные}
menu_order: 31
theme: felt
tips:
  en: The rows are one long line, read like a page.
  ru: Ряды — это одна длинная цепочка, она читается как строки на странице.
piles:
  tableau: {count: 52, columns: 11, deal: 1}
  foundation: {count: 1, at: [11.3, 0], label: {en: discard, ru: Отбой}}
rules:
  by_suit: {use: build_nearby, back: [1, 3], suit: same}
  by_rank: {use: build_nearby, back: [1, 3], rank: same}
  discard_covered: {to: foundation}
  close_gaps: {}
  win_when_count: {total: 1}
  score_piles: {points: 1}
