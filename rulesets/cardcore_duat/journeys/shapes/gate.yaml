# A gate of the night: two towers, and a lintel that bears the sun.
extends: scarab
title: {en: The Gate, ru: Врата}
piles:
  tableau:
    face: down
    picture: null
    legend: null
    places:
      - {at: [1.6, 0.5], layer: 0}
      - {at: [5.6, 0.5], layer: 0}
      - {at: [3.6, 1], angle: -90, layer: 0}
      - {at: [0.6, 1.64], layer: 0}
      - {at: [6.6, 1.64], layer: 0}
      - {at: [1.5, 2.79], layer: 0}
      - {at: [5.7, 2.79], layer: 0}
      - {at: [1.1, 0], layer: 1}
      - {at: [6.1, 0], layer: 1}
      - {at: [1.1, 1.07], layer: 1, tag: scarab}
      - {at: [6.1, 1.07], layer: 1, tag: scarab}
      - {at: [2, 3.36], layer: 1, face: up}
      - {at: [5.2, 3.36], layer: 1, face: up}
      - {at: [0.6, 0.5], layer: 2, face: up}
      - {at: [6.6, 0.5], layer: 2, face: up}
      - {at: [1.6, 1.64], layer: 2}
      - {at: [5.6, 1.64], layer: 2}
      - {at: [2.6, 1], angle: -90, layer: 3}
      - {at: [4.6, 1], angle: -90, layer: 3}
      - {at: [1.1, 2.21], layer: 3}
      - {at: [6.1, 2.21], layer: 3}
      - {at: [3.6, 0.43], layer: 4, face: up}
      - {at: [0.5, 2.79], layer: 4}
      - {at: [6.7, 2.79], layer: 4}
      - {at: [0, 3.36], layer: 5, face: up}
      - {at: [1, 3.36], layer: 5, face: up}
      - {at: [6.2, 3.36], layer: 5, face: up}
      - {at: [7.2, 3.36], layer: 5, face: up}
  waste: {at: [3.3, 4.52]}
  stock: {at: [1.9, 4.52]}
  hand: {at: [5.6, 4.52], fan: right, room: 0.6}
