extends: spider
title: {en: "Spider, One Suit", ru: "Паук: одна масть"}
difficulty: easy
deck: {suits: {C: black}, copies: 8}
