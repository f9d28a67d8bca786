extends: tripeaks
title: {en: Frozen Peaks, ru: Ледяные вершины}
difficulty: easy
menu_order: 12
tips:
  en: The ice and the gifts lie elsewhere in every deal. A blast breaks even the thickest ice.
  ru: Лёд и подарки в каждом раскладе лежат по-новому. Взрыв разбивает даже самый толстый лёд.
deck: {jokers: 2}
piles:
  tableau:
    picture: |
      ...P.....P.....P...
      ..L.R...L.R...L.R..
      .D.D.D.D.D.D.D.D.D.
      U.U.U.U.U.U.U.U.U.U
    legend:
      L: {face: down, angle: -8}
      R: {face: down, angle: 8}
  hand: {at: [8.5, 2.9], fan: right, room: 0.4}
  wilds: {hidden: true}
deal:
  - {to: wilds, card: JK, cards: 2}
scatter:
  - {marks: {ice: 3}, count: 2, face: up}
  - {marks: {ice: 2}, count: 4, face: down}
  - {marks: {blast: true}, count: 1, face: up}
  - {marks: {gift: wild}, count: 2, face: down}
rules:
  ice: {}
  blast: {points: 2}
  gifts: {}
  hand: {}
  streak: {length: 5, gift: cards, cards: 1}
