# The crescent of Khonsu, with a star between its horns.
extends: scarab
title: {en: The Moon, ru: Луна}
piles:
  tableau:
    face: down
    picture: null
    legend: null
    places:
      - {at: [3.4, 0], angle: -87, layer: 0}
      - {at: [0, 1.42], angle: 14, layer: 0}
      - {at: [1.96, 1.53], angle: 27, layer: 0, tag: scarab}
      - {at: [5.75, 2], layer: 0}
      - {at: [1.73, 3.67], angle: -57, layer: 0}
      - {at: [3.4, 3.99], angle: 87, layer: 0}
      - {at: [4.25, 0.13], angle: -69, layer: 1, face: up}
      - {at: [1.4, 1.29], angle: 28, layer: 1}
      - {at: [5.75, 2], angle: 45, layer: 1}
      - {at: [1.96, 2.47], angle: -27, layer: 1, tag: scarab}
      - {at: [4.25, 3.86], angle: 69, layer: 1, face: up}
      - {at: [1.73, 0.32], angle: 57, layer: 2}
      - {at: [5.75, 1.35], layer: 2}
      - {at: [1.15, 2], layer: 2}
      - {at: [5.75, 2.64], layer: 2}
      - {at: [2.02, 3.21], angle: -54, layer: 2}
      - {at: [2.53, 0.07], angle: 75, layer: 3}
      - {at: [0.6, 1.35], angle: 19, layer: 3}
      - {at: [4.9, 2], angle: -90, layer: 3, face: up}
      - {at: [6.6, 2], angle: -90, layer: 3, face: up}
      - {at: [0.6, 2.65], angle: -19, layer: 3}
      - {at: [2.53, 3.93], angle: -75, layer: 3, face: up}
      - {at: [1.04, 0.77], angle: 38, layer: 4}
      - {at: [0.45, 2], layer: 4}
      - {at: [1.04, 3.23], angle: -38, layer: 4}
      - {at: [2.02, 0.78], angle: 54, layer: 5, face: up}
      - {at: [0, 2.58], angle: -14, layer: 5, face: up}
      - {at: [1.4, 2.7], angle: -28, layer: 5, face: up}
  waste: {at: [3.0, 5.07]}
  stock: {at: [1.6, 5.07]}
  hand: {at: [5.3, 5.07], fan: right, room: 0.6}
