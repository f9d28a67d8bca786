# A level that is a file of its own. Wild cards that are carried over move from `wilds` to `hand`.
extends: scarab
deck: {jokers: 4}
piles:
  tableau:
    picture: |
      ....S.........S....
      ...D.D.......D.D...
      ..D.D.D.....D.D.D..
      .U.U.U.U.U.U.U.U.U.
  hand: {at: [7.5, 2.9], fan: right, room: 0.7}
  wilds: {hidden: true}
deal:
  - {to: wilds, card: JK, cards: 4}
rules:
  hand: {}
  streak: {length: 4, gift: wild}
