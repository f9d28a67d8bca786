# The night barque, with the sun amidships.
extends: scarab
title: {en: The Barque, ru: Ладья}
piles:
  tableau:
    face: down
    picture: null
    legend: null
    places:
      - {at: [3.5, 0], angle: -90, layer: 0}
      - {at: [0.25, 1.57], angle: -25, layer: 0}
      - {at: [6.75, 1.57], angle: 25, layer: 0}
      - {at: [2, 2.21], layer: 0}
      - {at: [5, 2.21], layer: 0}
      - {at: [3, 2.29], layer: 0, tag: scarab}
      - {at: [4, 2.29], layer: 0, tag: scarab}
      - {at: [4.19, 0.29], angle: -30, layer: 1}
      - {at: [0, 1], angle: -5, layer: 1}
      - {at: [7, 1], angle: 5, layer: 1}
      - {at: [3.5, 1.57], layer: 1}
      - {at: [1.5, 2.5], angle: 15, layer: 1}
      - {at: [5.5, 2.5], angle: -15, layer: 1}
      - {at: [3.5, 2.64], layer: 1}
      - {at: [2.81, 0.29], angle: 30, layer: 2}
      - {at: [0.2, 0.43], angle: 25, layer: 2, face: up}
      - {at: [6.8, 0.43], angle: -25, layer: 2, face: up}
      - {at: [4.19, 0.86], angle: 30, layer: 2}
      - {at: [2.82, 3.14], angle: -90, layer: 2}
      - {at: [4.18, 3.14], angle: -90, layer: 2}
      - {at: [2.81, 0.86], angle: -30, layer: 3}
      - {at: [1.45, 3], angle: -75, layer: 3}
      - {at: [5.55, 3], angle: 75, layer: 3}
      - {at: [3.5, 1.14], angle: -90, layer: 4}
      - {at: [0.8, 2.07], angle: -45, layer: 4, face: up}
      - {at: [6.2, 2.07], angle: 45, layer: 4, face: up}
      - {at: [2.5, 2.64], layer: 4, face: up}
      - {at: [4.5, 2.64], layer: 4, face: up}
      - {at: [3.5, 0.57], layer: 5, face: up}
  waste: {at: [3.2, 4.18]}
  stock: {at: [1.8, 4.18]}
  hand: {at: [5.5, 4.18], fan: right, room: 0.6}
