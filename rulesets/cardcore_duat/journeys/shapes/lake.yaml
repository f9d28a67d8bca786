# The lake of fire, with three flames over it.
extends: scarab
title: {en: The Lake of Fire, ru: Огненное озеро}
piles:
  tableau:
    face: down
    picture: null
    legend: null
    places:
      - {at: [2.1, 1.79], angle: -90, layer: 0, tag: scarab}
      - {at: [4.1, 1.79], angle: -90, layer: 0, tag: scarab}
      - {at: [1.75, 2.79], angle: -90, layer: 0}
      - {at: [4.45, 2.79], angle: -90, layer: 0}
      - {at: [1, 1.79], angle: -90, layer: 1}
      - {at: [3.1, 1.79], angle: -90, layer: 1}
      - {at: [5.2, 1.79], angle: -90, layer: 1}
      - {at: [0.8, 1.14], angle: -15, layer: 2}
      - {at: [3.1, 1.14], layer: 2}
      - {at: [5.4, 1.14], angle: 15, layer: 2}
      - {at: [1.1, 2.29], angle: -90, layer: 2}
      - {at: [2.42, 2.29], angle: -90, layer: 2}
      - {at: [3.78, 2.29], angle: -90, layer: 2}
      - {at: [5.1, 2.29], angle: -90, layer: 2}
      - {at: [2.62, 0.57], layer: 3}
      - {at: [3.58, 0.57], layer: 3}
      - {at: [0.6, 0.64], angle: 10, layer: 3}
      - {at: [5.6, 0.64], angle: -10, layer: 3}
      - {at: [0, 2], angle: 60, layer: 3}
      - {at: [6.2, 2], angle: -60, layer: 3}
      - {at: [3.1, 2.79], angle: -90, layer: 3}
      - {at: [3.1, 0], layer: 4, face: up}
      - {at: [0.6, 0.14], angle: -15, layer: 4, face: up}
      - {at: [5.6, 0.14], angle: 15, layer: 4, face: up}
      - {at: [0.4, 2.64], angle: -65, layer: 4, face: up}
      - {at: [5.8, 2.64], angle: 65, layer: 4, face: up}
      - {at: [2.4, 3.29], angle: -90, layer: 4, face: up}
      - {at: [3.8, 3.29], angle: -90, layer: 4, face: up}
  waste: {at: [2.8, 4.32]}
  stock: {at: [1.4, 4.32]}
  hand: {at: [5.1, 4.32], fan: right, room: 0.6}
