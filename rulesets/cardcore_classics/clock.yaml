format: 1
title: {en: Clock, ru: Часы}
family: {en: Curiosities, ru: Особенные}
menu_order: 31
theme: felt
tips:
  en: Aces go to one o'clock, jacks to eleven, queens to twelve and kings to the middle. The fourth king ends the game.
  ru: Тузы идут на час, валеты на одиннадцать, дамы на двенадцать, короли в середину. Четвёртый король заканчивает игру.
piles:
  tableau:
    face: down
    deal: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3]
    label: {en: hour, ru: Час}
    places:
      [{at: [4.7, 0.2]}, {at: [5.8, 0.9]}, {at: [6.4, 1.95]}, {at: [5.8, 3]}, {at: [4.7, 3.7]}, {at: [3.2, 3.9]},
       {at: [1.7, 3.7]}, {at: [0.6, 3]}, {at: [0, 1.95]}, {at: [0.6, 0.9]}, {at: [1.7, 0.2]}, {at: [3.2, 0]},
       {at: [2.6, 1.95]}]
  waste: {at: [3.8, 1.95], deal: 1}
rules:
  shuttle: {}
  win_when_ordered: {order: {rank: same, suit: any}, empty: waste}
  score_cards: {from: waste, to: tableau}
