# A sarcophagus between four canopic jars.
extends: scarab
title: {en: The Sarcophagus, ru: Саркофаг}
piles:
  tableau:
    face: down
    picture: null
    legend: null
    places:
      - {at: [3, 0], angle: -90, layer: 0}
      - {at: [0, 1.07], layer: 0}
      - {at: [6, 1.07], layer: 0}
      - {at: [3, 1.5], layer: 0, tag: scarab}
      - {at: [3, 2.5], layer: 0, tag: scarab}
      - {at: [0, 3.57], layer: 0}
      - {at: [6, 3.57], layer: 0}
      - {at: [3, 4.07], angle: -90, layer: 0}
      - {at: [3, 0.57], layer: 1}
      - {at: [0, 0.71], layer: 1}
      - {at: [6, 0.71], layer: 1}
      - {at: [2.2, 2], angle: -55, layer: 1}
      - {at: [3.8, 2], angle: 55, layer: 1}
      - {at: [0, 3.21], layer: 1}
      - {at: [6, 3.21], layer: 1}
      - {at: [0, 0.29], angle: -90, layer: 2, face: up}
      - {at: [6, 0.29], angle: -90, layer: 2, face: up}
      - {at: [2, 1.36], layer: 2}
      - {at: [4, 1.36], layer: 2}
      - {at: [2.1, 2.5], angle: -5, layer: 2}
      - {at: [3.9, 2.5], angle: 5, layer: 2}
      - {at: [0, 2.79], angle: -90, layer: 2, face: up}
      - {at: [6, 2.79], angle: -90, layer: 2, face: up}
      - {at: [2.35, 0.5], angle: 15, layer: 3, face: up}
      - {at: [3.65, 0.5], angle: -15, layer: 3, face: up}
      - {at: [2.5, 3], layer: 3}
      - {at: [3.5, 3], layer: 3}
      - {at: [3, 3.43], layer: 4}
      - {at: [2.32, 3.93], angle: -90, layer: 5, face: up}
      - {at: [3.68, 3.93], angle: -90, layer: 5, face: up}
  waste: {at: [2.7, 5.1]}
  stock: {at: [1.3, 5.1]}
  hand: {at: [5.0, 5.1], fan: right, room: 0.6}
