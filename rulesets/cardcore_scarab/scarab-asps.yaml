extends: scarab
title: {en: Nest of Asps, ru: Гнездо аспидов}
difficulty: easy
menu_order: 6
tips:
  en: Do not wake two asps at once, and keep a wild card for the one that you cannot reach.
  ru: Не будите двух аспидов сразу и берегите джокера для того, до которого не дотянуться.
deck: {jokers: 4}
piles:
  tableau:
    picture: |
      ...S.....S.....S...
      ..A.D...D.D...D.A..
      .D.D.D.X.D.D.D.D.D.
      U.U.U.U.U.U.U.U.U.U
    legend:
      A: {face: down, marks: {fuse: 7}}
      X: {face: down, marks: {blast: true}}
  hand: {at: [8.3, 2.9], fan: right, room: 0.7}
  wilds: {hidden: true}
deal:
  - {to: hand, card: JK}
  - {to: wilds, card: JK, cards: 3}
scatter:
  - {marks: {gift: time}, count: 2, face: down}
marks:
  fuse: {label: {en: asp, ru: аспид}}
  blast: {label: {en: winged sun, ru: крылатое солнце}}
rules:
  bombs: {reason: {en: The asp struck, ru: Аспид ужалил}}
  blast: {points: 50}
  gifts: {}
  hand: {}
  streak: {length: 7, gift: wild}
