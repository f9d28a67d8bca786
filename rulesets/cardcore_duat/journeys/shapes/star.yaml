# A star that never sets. Each of its five rays leads to the heart.
extends: scarab
title: {en: The Star, ru: Звезда}
piles:
  tableau:
    face: down
    picture: null
    legend: null
    places:
      - {at: [0.48, 1.59], angle: -72, layer: 0}
      - {at: [5.23, 1.59], angle: 72, layer: 0}
      - {at: [2.09, 2.89], angle: 36, layer: 0}
      - {at: [3.62, 2.89], angle: -36, layer: 0}
      - {at: [1.09, 3.88], angle: 36, layer: 0}
      - {at: [4.62, 3.88], angle: -36, layer: 0}
      - {at: [2.37, 2.14], layer: 1, tag: scarab}
      - {at: [3.33, 2.14], layer: 1, tag: scarab}
      - {at: [1.68, 3.3], angle: 36, layer: 1}
      - {at: [4.03, 3.3], angle: -36, layer: 1}
      - {at: [1.62, 1.86], angle: -72, layer: 2}
      - {at: [4.09, 1.86], angle: 72, layer: 2}
      - {at: [2.85, 2.14], layer: 2, face: up}
      - {at: [2.85, 3.11], angle: -90, layer: 2}
      - {at: [1.38, 3.59], angle: 36, layer: 2, face: up}
      - {at: [4.32, 3.59], angle: -36, layer: 2, face: up}
      - {at: [2.85, 1.21], layer: 3}
      - {at: [0.95, 1.7], angle: -72, layer: 3}
      - {at: [4.76, 1.7], angle: 72, layer: 3}
      - {at: [2.85, 0.71], layer: 4}
      - {at: [0, 1.48], angle: -72, layer: 4, face: up}
      - {at: [5.71, 1.48], angle: 72, layer: 4, face: up}
      - {at: [2.85, 0.36], layer: 5}
      - {at: [3.65, 1.36], angle: -54, layer: 5}
      - {at: [2.85, 0], layer: 6, face: up}
      - {at: [2.06, 1.36], angle: 54, layer: 6}
      - {at: [4.14, 2.44], angle: 18, layer: 6, face: up}
      - {at: [1.57, 2.44], angle: -18, layer: 7, face: up}
  waste: {at: [2.6, 5.15]}
  stock: {at: [1.2, 5.15]}
  hand: {at: [4.9, 5.15], fan: right, room: 0.6}
