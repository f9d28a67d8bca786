extends: scarab
title: {en: Ankh, ru: Анх}
difficulty: medium
menu_order: 4
piles:
  tableau:
    picture: null
    legend: null
    face: down
    places:
      # The loop, from its crown down each side.
      - {at: [4.5, 0], tag: scarab}
      - {at: [3.8, 0.1]}
      - {at: [5.2, 0.1]}
      - {at: [3.2, 0.5]}
      - {at: [5.8, 0.5]}
      - {at: [3.5, 1], face: up}
      - {at: [5.5, 1], face: up}
      # The arms, from their tips inwards.
      - {at: [0.1, 2.05], tag: scarab}
      - {at: [0.7, 2.05]}
      - {at: [1.3, 2.05]}
      - {at: [1.9, 2.05]}
      - {at: [2.5, 2.05]}
      - {at: [3.1, 2.05], face: up}
      - {at: [8.9, 2.05], tag: scarab}
      - {at: [8.3, 2.05]}
      - {at: [7.7, 2.05]}
      - {at: [7.1, 2.05]}
      - {at: [6.5, 2.05]}
      - {at: [5.9, 2.05], face: up}
      # The stem.
      - {at: [4.5, 1.55]}
      - {at: [4.5, 2.05]}
      - {at: [4.5, 2.55]}
      - {at: [4, 3.1], face: up}
      - {at: [5, 3.1], face: up}
  waste: {at: [7.7, 3.25]}
  stock: {at: [6.6, 3.25]}
covered_by:
  tableau1: [tableau2, tableau3]
  tableau2: [tableau4]
  tableau3: [tableau5]
  tableau4: [tableau6]
  tableau5: [tableau7]
  tableau8: [tableau9]
  tableau9: [tableau10]
  tableau10: [tableau11]
  tableau11: [tableau12]
  tableau12: [tableau13]
  tableau14: [tableau15]
  tableau15: [tableau16]
  tableau16: [tableau17]
  tableau17: [tableau18]
  tableau18: [tableau19]
  tableau20: [tableau21]
  tableau21: [tableau22]
  tableau22: [tableau23, tableau24]
