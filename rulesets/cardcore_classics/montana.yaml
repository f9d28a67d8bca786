format: 1
title: {en: Montana, ru: Коврик}
difficulty: hard
family: {en: Curiosities, ru: Особенные}
menu_order: 31
theme: felt
tips:
  en: Nothing follows a king, so a gap behind one is lost until it moves.
  ru: За королём ничего не кладут, так что пропуск за ним бесполезен, пока король на месте.
piles:
  tableau: {count: 52, columns: 13, deal: 1}
  aces: {hidden: true}
rules:
  discard: {cards: A, to: aces}
  fill_gaps: {order: &rows {row: 13, rank: up, suit: same, starts: 2}}
  gather: {cards: 1, shuffle: true, times: 2, keep: *rows}
  win_when_ordered: {order: *rows}
  score_ordered: {order: *rows, points: 10}
