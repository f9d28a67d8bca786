format: 1
title: {en: Pyramid, ru: Пирамида}
difficulty: hard
menu_order: 22
theme: felt
help:
  en: |
    Remove all 52 cards, in pairs that total 13. An ace is 1, a jack 11, a queen 12, and a king goes alone. Uncovered cards and the tops of the stock and the waste are in play.
    Draw to move the stock's top card to the waste; there are two redeals. Each card removed scores 5.
  ru: |
    Уберите все 52 карты парами с суммой 13. Туз — 1, валет — 11, дама — 12, король убирается один. В игре свободные карты и верхние карты резерва и сброса.
    Верхнюю карту резерва можно переложить в сброс; есть две пересдачи. Каждая убранная карта даёт 5 очков.
piles:
  tableau:
    at: [0.5, 0]
    picture: |
      ......U......
      .....U.U.....
      ....U.U.U....
      ...U.U.U.U...
      ..U.U.U.U.U..
      .U.U.U.U.U.U.
      U.U.U.U.U.U.U
  waste: {at: [1.1, 0], deal: 1}
  stock: {at: [0, 0], deal: rest}
  foundation: {count: 1, at: [7, 0]}
rules:
  pairs: {from: [tableau, waste, stock], to: foundation1, total: 13}
  draw: {from: stock, to: waste}
  redeal: {times: 2}
  reveal_uncovered: {piles: stock}
  win_when_empty: {piles: [tableau, waste, stock]}
  score_cards: {from: [tableau, waste, stock], to: foundation1, points: 5}
