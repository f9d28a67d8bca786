format: 1
title: {en: Clock, ru: Часы}
difficulty: hard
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
    fan: right
    room: 0.6
    places:
      [{at: [6, 0.1]}, {at: [7.8, 0.45]}, {at: [8.3, 1.7]}, {at: [7.8, 2.95]}, {at: [6, 3.3]}, {at: [4.15, 3.4]},
       {at: [2.3, 3.3]}, {at: [0.5, 2.95]}, {at: [0, 1.7]}, {at: [0.5, 0.45]}, {at: [2.3, 0.1]}, {at: [4.15, 0]},
       {at: [3.3, 1.7], label: {en: middle, ru: Середина}}]
  waste: {at: [5.3, 1.7], deal: 1}
rules:
  shuttle: {}
  win_when_ordered: {order: {rank: same, suit: any}, empty: waste}
  score_cards: {from: waste, to: tableau}
