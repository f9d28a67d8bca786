extends: spider
title: {en: "Spider, One Suit", ru: "Паук: одна масть"}
deck: {suits: {C: black}, copies: 8}
