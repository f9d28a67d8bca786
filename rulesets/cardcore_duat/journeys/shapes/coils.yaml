# Apep winds to and fro across the river, with open jaws.
extends: scarab
title: {en: The Coils, ru: Кольца змея}
piles:
  tableau:
    face: down
    picture: null
    legend: null
    places:
      - {at: [4.9, 0.71], layer: 0, tag: scarab}
      - {at: [3.2, 0.86], angle: -90, layer: 0}
      - {at: [6.1, 2.5], angle: -55, layer: 0}
      - {at: [1.7, 3.71], angle: -90, layer: 0}
      - {at: [3.5, 3.79], angle: -90, layer: 0}
      - {at: [5.5, 0.25], angle: 65, layer: 1}
      - {at: [4.1, 0.82], angle: 85, layer: 1}
      - {at: [2.3, 0.86], angle: -90, layer: 1}
      - {at: [5.3, 2.36], angle: -90, layer: 1}
      - {at: [0.8, 3.71], angle: 85, layer: 1}
      - {at: [2.6, 3.75], angle: -90, layer: 1, face: up}
      - {at: [4.4, 3.79], angle: -90, layer: 1}
      - {at: [6.4, 0], angle: 70, layer: 2, face: up}
      - {at: [4.5, 0.21], angle: 30, layer: 2, face: up}
      - {at: [1.4, 0.86], angle: 85, layer: 2}
      - {at: [5.6, 1.14], angle: -70, layer: 2}
      - {at: [4.4, 2.32], angle: -90, layer: 2, tag: scarab}
      - {at: [5.3, 3.75], angle: 85, layer: 2}
      - {at: [0, 3.86], angle: 60, layer: 2, face: up}
      - {at: [0.6, 1.11], angle: 50, layer: 3}
      - {at: [6.5, 1.36], angle: -75, layer: 3, face: up}
      - {at: [3.5, 2.32], angle: -90, layer: 3}
      - {at: [6.1, 3.57], angle: 55, layer: 3}
      - {at: [2.6, 2.32], angle: -90, layer: 4}
      - {at: [6.5, 3.04], layer: 4, face: up}
      - {at: [1.7, 2.32], angle: -90, layer: 5}
      - {at: [0.8, 2.14], angle: -60, layer: 6}
      - {at: [0.3, 1.64], angle: -5, layer: 7, face: up}
  waste: {at: [3.0, 5.08]}
  stock: {at: [1.6, 5.08]}
  hand: {at: [5.2, 5.08], fan: right, room: 0.6}
