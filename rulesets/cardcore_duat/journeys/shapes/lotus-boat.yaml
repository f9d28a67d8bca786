# A lotus that opens on a small boat.
extends: scarab
title: {en: The Lotus Boat, ru: Лотосовая ладья}
piles:
  tableau:
    face: down
    picture: null
    legend: null
    places:
      - {at: [3.4, 1.93], layer: 0, tag: scarab}
      - {at: [1.4, 3.04], angle: -70, layer: 0}
      - {at: [5.4, 3.04], angle: 70, layer: 0}
      - {at: [3.4, 3.14], angle: -90, layer: 0, tag: scarab}
      - {at: [3.4, 1.07], layer: 1}
      - {at: [3.4, 2.5], layer: 1}
      - {at: [0.6, 2.71], angle: -50, layer: 1}
      - {at: [6.2, 2.71], angle: 50, layer: 1}
      - {at: [4, 3.57], angle: -90, layer: 1}
      - {at: [2.54, 1.52], angle: -72, layer: 2}
      - {at: [4.26, 1.52], angle: 72, layer: 2}
      - {at: [0, 2.29], angle: -25, layer: 2, face: up}
      - {at: [6.8, 2.29], angle: 25, layer: 2, face: up}
      - {at: [4.4, 3.14], angle: -90, layer: 2, face: up}
      - {at: [2.8, 3.57], angle: -90, layer: 2}
      - {at: [2.64, 0.96], angle: -36, layer: 3}
      - {at: [4.16, 0.96], angle: 36, layer: 3}
      - {at: [2.4, 3.14], angle: -90, layer: 3, face: up}
      - {at: [2.17, 0.5], angle: -36, layer: 4}
      - {at: [3.4, 0.5], layer: 4}
      - {at: [4.63, 0.5], angle: 36, layer: 4}
      - {at: [1.78, 1.34], angle: -72, layer: 4}
      - {at: [5.02, 1.34], angle: 72, layer: 4}
      - {at: [3.4, 0], layer: 5, face: up}
      - {at: [1.75, 0.1], angle: -36, layer: 5, face: up}
      - {at: [5.05, 0.1], angle: 36, layer: 5, face: up}
      - {at: [1.12, 1.18], angle: -72, layer: 5, face: up}
      - {at: [5.68, 1.18], angle: 72, layer: 5, face: up}
  waste: {at: [3.1, 4.6]}
  stock: {at: [1.7, 4.6]}
  hand: {at: [5.4, 4.6], fan: right, room: 0.6}
