format: 1
title: {en: Scarab, ru: Скарабей}
difficulty: medium
menu_order: 1
theme: egypt
help:
  en: |
    Clear the table. An uncovered card goes on the waste if it is one rank above or below the top card, in any suit. King and ace are neighbours. A joker, where there is one, matches anything.
    When nothing fits, draw from the stock. If the clock runs out it draws for you; with an empty stock, that loses the game.
    Cards in a run score 10, 20, 30 and so on, plus a point for each second left. A draw ends the run. Each scarab is worth 1000. On a win, the cards left in the stock score 10, 20, 30 and so on.
    Tips: go for the face-down cards first. Look over the whole table before you draw. There is more time than it seems.
  ru: |
    Уберите со стола все карты. Свободную карту можно положить в сброс, если она на один ранг старше или младше верхней, масть не важна. Король и туз — соседи. Джокер, если он есть, подходит к любой карте.
    Если хода нет, возьмите карту из резерва. Когда время выходит, она берётся сама, а при пустом резерве партия проиграна.
    Карты в серии приносят 10, 20, 30 очков и так далее, и ещё по очку за каждую оставшуюся секунду. Карта из резерва прерывает серию. Скарабей стоит 1000. При победе карты в резерве дают 10, 20, 30 и так далее.
    Советы: сначала открывайте закрытые карты. Осмотрите весь стол, прежде чем брать из резерва. Времени больше, чем кажется.
deck: standard
piles:
  tableau:
    picture: |
      ...S.....S.....S...
      ..D.D...D.D...D.D..
      .D.D.D.D.D.D.D.D.D.
      U.U.U.U.U.U.U.U.U.U
    legend:
      S: {face: down, tag: scarab}
  waste: {at: [5, 2.9], deal: 1}
  stock: {at: [3.5, 2.9], deal: rest}
rules:
  play_adjacent: {from: tableau, to: waste, wrap: true}
  draw: {from: stock, to: waste}
  reveal_uncovered: {piles: tableau}
  win_when_empty: {piles: tableau}
  move_timer: {seconds: 12, then: [draw], otherwise: lose}
  scarab_scoring: {card: 10, second: 1, scarab: 1000, stock: 10}
