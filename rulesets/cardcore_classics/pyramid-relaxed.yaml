extends: pyramid
title: {en: Relaxed Pyramid, ru: Лёгкая пирамида}
difficulty: medium
help:
  en: |
    Clear the pyramid, in pairs that total 13. An ace is 1, a jack 11, a queen 12, and a king goes alone. Uncovered cards and the tops of the stock and the waste are in play.
    Draw to move the stock's top card to the waste; there are two redeals. Each card removed scores 5.
  ru: |
    Разберите пирамиду парами с суммой 13. Туз — 1, валет — 11, дама — 12, король убирается один. В игре свободные карты и верхние карты резерва и сброса.
    Верхнюю карту резерва можно переложить в сброс; есть две пересдачи. Каждая убранная карта даёт 5 очков.
rules:
  win_when_empty: {piles: tableau}
