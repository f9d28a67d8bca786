extends: spider
title: {en: "Spider, One Suit", ru: "Паук: одна масть"}
difficulty: medium
deck: {suits: {C: black}, copies: 8}
