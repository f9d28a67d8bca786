format: 1
title: {en: Scarab, ru: Скарабей}
difficulty: medium
easy_and_hard: true
menu_order: 1
family: {en: Scarab, ru: Скарабей}
theme: egypt
tips:
  en: "Tips: go for the face-down cards first. Look over the whole table before you draw. There is more time than it seems."
  ru: "Советы: сначала открывайте закрытые карты. Осмотрите весь стол, прежде чем брать из резерва. Времени больше, чем кажется."
deck: standard
piles:
  tableau:
    picture: |
      ...S.....S.....S...
      ..D.D...D.D...D.D..
      .D.D.D.D.D.D.D.D.D.
      U.U.U.U.U.U.U.U.U.U
    legend:
      S: {face: down, tag: scarab}
  waste: {at: [5, 2.9], deal: 1}
  stock: {at: [3.5, 2.9], deal: rest}
rules:
  play_adjacent: {from: tableau, to: waste, wrap: true}
  draw: {from: stock, to: waste}
  reveal_uncovered: {piles: tableau}
  win_when_empty: {piles: tableau}
  move_timer: {seconds: 12, then: [draw], otherwise: lose}
  scarab_scoring: {card: 10, second: 1, scarab: 1000, stock: 10}
