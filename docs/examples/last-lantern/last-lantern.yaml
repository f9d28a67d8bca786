# A dungeon crawl: cardcore play last-lantern.yaml --rules last_lantern.py
format: 1
title: {en: The Last Lantern, ru: Последний фонарь}
theme:
  sky: ["#1c1629", "#40335a", "#4d3438"]
  back: art/stair.svg
  panel: "#17121f"
  muted: "#bfb2c9"
  accent: "#f2b654"
  highlight: "#ffd98a"
help:
  en: |
    Reach the foot of the stair and slay every foe before your lantern goes out.
    Tap the stair to go deeper. That costs 1 light, and 1 more for each foe still standing. It turns up three cards. Your hand holds five, and any more are lost. A fifth foe ends the game.
    Tap a card in your hand, or drag it. It strikes a foe for its number, and for double if their colours match: steel against beasts, fire against ghosts. Or burn it in the lantern: fire gives its number in light, and steel gives 1.
    A shrine grants one prayer, at once.
  ru: |
    Дойдите до конца лестницы и победите всех врагов, пока не погас фонарь.
    Нажмите на лестницу, чтобы спуститься. Это стоит 1 единицу света и ещё по 1 за каждого живого врага. Открываются три карты. В руке помещается пять, лишние пропадают. Пятый враг — это поражение.
    Нажмите на карту в руке или перетащите её. Она бьёт врага на своё число, а при совпадении цвета вдвое сильнее: сталь против зверей, огонь против духов. Или сожгите её в фонаре: огонь даёт света по своему числу, сталь — 1.
    Алтарь исполняет одну просьбу, сразу же.
tips:
  en: A foe left standing costs little light. A card spent on the wrong colour is half wasted.
  ru: Живой враг отнимает немного света. Карта, потраченная не на свой цвет, наполовину пропадает.
deck:
  ranks: 1-12
  suits:
    # A card that turns up goes `to` the first of those piles that has `room`. Hints weigh its rank by its `worth`.
    S:
      name: {en: steel, ru: стали}
      ranks: 1-6
      color: blue
      sign: †
      picture: art/sword.svg
      values: {to: hand, room: 5, worth: 5}
    F:
      name: {en: fire, ru: огня}
      ranks: 1-6
      color: red
      sign: ^
      picture: art/flame.svg
      values: {to: hand, room: 5, worth: 5}
    B:
      name: {en: beasts, ru: зверей}
      ranks: 4 7 12
      color: blue
      sign: "&"
      picture: art/paw.svg
      values: {to: tableau, room: 1, worth: -3}
    G:
      name: {en: ghosts, ru: духов}
      ranks: 4 7 12
      color: red
      sign: "@"
      picture: art/spirit.svg
      values: {to: tableau, room: 1, worth: -3}
    A:
      name: {en: shrines, ru: алтарей}
      ranks: "1"
      color: gold
      sign: "*"
      picture: art/star.svg
      values: {to: shrine, room: 3, worth: 0}
  extra: 3S 3F 4F 4B 7B 4G 7G 1A 1A
  cards:
    4B: {name: {en: rat, ru: крыса}, name_as_object: {ru: крысу}, picture: art/rat.svg}
    7B: {name: {en: spider, ru: паук}, name_as_object: {ru: паука}, picture: art/spider.svg}
    12B: {name: {en: troll, ru: тролль}, name_as_object: {ru: тролля}, picture: art/troll.svg}
    4G: {name: {en: wisp, ru: морок}, name_as_object: {ru: морока}, picture: art/wisp.svg}
    7G: {name: {en: skull, ru: череп}, picture: art/skull.svg}
    12G: {name: {en: wraith, ru: призрак}, name_as_object: {ru: призрака}, picture: art/wraith.svg}
    1A: {name: {en: shrine, ru: алтарь}, sign: "?", picture: art/shrine.svg}
piles:
  shrine: {at: [0, 0], label: {en: shrine, ru: алтарь}}
  lantern: {at: [2.7, 0], role: waste, label: {en: lantern, ru: фонарь}}
  stock: {at: [4, 0], deal: rest, label: {en: stair, ru: лестница}}
  foe: {at: [0.35, 1.35], count: 4, step: [1.1, 1], role: tableau, label: {en: corridor, ru: коридор}}
  hand: {at: [0, 2.6], fan: right, room: 4, open: true}
  ambush: {hidden: true, role: tableau, label: {en: the ambush, ru: засада}}
  dark: {hidden: true, label: {en: the dark, ru: темнота}}
deal:
  - {to: hand, card: 4S}
  - {to: hand, card: 4F}
marks:
  life:
    label: {en: life, ru: жизнь}
    help: {en: What a wounded foe has left., ru: Сколько осталось у раненого врага.}
    picture: art/heart.svg
    sign: ♥
    flourish: burst
rules:
  last_lantern: {}
  win_when_empty: {piles: [stock, foe]}
