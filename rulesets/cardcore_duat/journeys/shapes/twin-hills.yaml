# The two hills of the horizon, with the sun between them.
extends: scarab
title: {en: The Twin Hills, ru: Два холма}
piles:
  tableau:
    face: down
    picture: null
    legend: null
    places:
      - {at: [3.75, 0], angle: -90, layer: 0}
      - {at: [1.5, 1.04], angle: -90, layer: 0}
      - {at: [6, 1.04], angle: -90, layer: 0}
      - {at: [3.75, 1.07], angle: -90, layer: 0}
      - {at: [1.5, 2.46], layer: 0}
      - {at: [6, 2.46], layer: 0}
      - {at: [3, 2.96], layer: 0}
      - {at: [4.5, 2.96], layer: 0}
      - {at: [4.4, 0.27], angle: -30, layer: 1}
      - {at: [1.5, 1.46], layer: 1, tag: scarab}
      - {at: [6, 1.46], layer: 1, tag: scarab}
      - {at: [3.1, 0.27], angle: 30, layer: 2}
      - {at: [4.4, 0.8], angle: 30, layer: 2}
      - {at: [1, 1.96], layer: 2}
      - {at: [2, 1.96], layer: 2}
      - {at: [5.5, 1.96], layer: 2}
      - {at: [6.5, 1.96], layer: 2}
      - {at: [3.1, 0.8], angle: -30, layer: 3}
      - {at: [0.5, 2.46], layer: 3}
      - {at: [2.5, 2.46], layer: 3}
      - {at: [5, 2.46], layer: 3}
      - {at: [7, 2.46], layer: 3}
      - {at: [3.75, 0.54], layer: 4, face: up}
      - {at: [0, 2.96], layer: 4, face: up}
      - {at: [1, 2.96], layer: 4, face: up}
      - {at: [2, 2.96], layer: 4, face: up}
      - {at: [5.5, 2.96], layer: 4, face: up}
      - {at: [6.5, 2.96], layer: 4, face: up}
      - {at: [7.5, 2.96], layer: 4, face: up}
  waste: {at: [3.5, 4.13]}
  stock: {at: [2.0, 4.13]}
  hand: {at: [5.8, 4.13], fan: right, room: 0.6}
