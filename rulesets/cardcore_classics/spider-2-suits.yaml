extends: spider
title: {en: "Spider, Two Suits", ru: "Паук: две масти"}
difficulty: medium
deck: {suits: {C: black, H: red}, copies: 4, suit_order: [C, C, H, H]}
