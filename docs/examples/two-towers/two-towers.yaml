# A tarot patience: cardcore play two-towers.yaml
format: 1
title: {en: Two Towers, ru: Две башни}
difficulty: medium
theme: felt
help:
  en: |
    Send every card home: the four suits from ace to king, and the trumps from the Fool (0) to the World (21).
    After the ten come the page (P), the knight (N), the queen and the king.
  ru: |
    Соберите все карты: четыре масти от туза до короля и козыри от Шута (0) до Мира (21).
    За десяткой идут паж (P), рыцарь (N), дама и король.
tips:
  en: Found a tower on a high trump. A low one shuts it until that trump goes home.
  ru: Закладывайте башню старшим козырем. Младший запрёт её, пока не уйдёт в дом.
deck:
  ranks: A 2-10 P N Q K
  suits:
    C: {color: red, name: {en: cups, ru: кубков}, sign: ∪, picture: art/cups.svg}
    O: {color: red, name: {en: coins, ru: монет}, sign: ●, picture: art/coins.svg}
    S: {color: blue, name: {en: swords, ru: мечей}, sign: †, picture: art/swords.svg}
    W: {color: blue, name: {en: wands, ru: жезлов}, sign: /, picture: art/wands.svg}
    M: {color: green, name: {en: trumps, ru: козырей}, sign: ★, picture: art/trumps.svg, ranks: 0-21}
  cards:
    P: {name: {en: page, ru: паж}, name_as_object: {ru: пажа}, picture: art/page.svg}
    N: {name: {en: knight, ru: рыцарь}, name_as_object: {ru: рыцаря}, picture: art/knight.svg}
    Q: {picture: art/queen.svg}
    K: {picture: art/king.svg}
    0M: {name: {en: the Fool, ru: Шут}, name_as_object: {ru: Шута}, picture: art/fool.svg}
    1M: {name: {en: the Magician, ru: Маг}, name_as_object: {ru: Мага}, picture: art/magician.svg}
    2M: {name: {en: the Priestess, ru: Жрица}, name_as_object: {ru: Жрицу}, picture: art/priestess.svg}
    3M: {name: {en: the Empress, ru: Императрица}, name_as_object: {ru: Императрицу}, picture: art/empress.svg}
    4M: {name: {en: the Emperor, ru: Император}, name_as_object: {ru: Императора}, picture: art/emperor.svg}
    5M: {name: {en: the Hierophant, ru: Жрец}, name_as_object: {ru: Жреца}, picture: art/hierophant.svg}
    6M: {name: {en: the Lovers, ru: Влюблённые}, name_as_object: {ru: Влюблённых}, picture: art/lovers.svg}
    7M: {name: {en: the Chariot, ru: Колесница}, name_as_object: {ru: Колесницу}, picture: art/chariot.svg}
    8M: {name: {en: Strength, ru: Сила}, name_as_object: {ru: Силу}, picture: art/strength.svg}
    9M: {name: {en: the Hermit, ru: Отшельник}, name_as_object: {ru: Отшельника}, picture: art/hermit.svg}
    10M: {name: {en: the Wheel, ru: Колесо}, picture: art/wheel.svg}
    11M: {name: {en: Justice, ru: Правосудие}, picture: art/justice.svg}
    12M: {name: {en: the Hanged Man, ru: Повешенный}, name_as_object: {ru: Повешенного}, picture: art/hanged.svg}
    13M: {name: {en: Death, ru: Смерть}, picture: art/death.svg}
    14M: {name: {en: Temperance, ru: Умеренность}, picture: art/temperance.svg}
    15M: {name: {en: the Devil, ru: Дьявол}, name_as_object: {ru: Дьявола}, picture: art/devil.svg}
    16M: {name: {en: the Tower, ru: Башня}, name_as_object: {ru: Башню}, picture: art/tower.svg}
    17M: {name: {en: the Star, ru: Звезда}, name_as_object: {ru: Звезду}, picture: art/star.svg}
    18M: {name: {en: the Moon, ru: Луна}, name_as_object: {ru: Луну}, picture: art/moon.svg}
    19M: {name: {en: the Sun, ru: Солнце}, picture: art/sun.svg}
    20M: {name: {en: Judgement, ru: Суд}, picture: art/judgement.svg}
    21M: {name: {en: the World, ru: Мир}, picture: art/world.svg}
piles:
  tableau: {count: 9, at: [0, 1.1], fan: down, room: 3.2}
  foundation: {count: 5, at: [4, 0]}
  tower: {count: 2, at: [0, 0], role: reserve, label: {en: tower, ru: башня}}
  cell: {count: 2, at: [2, 0]}
deal:
  - {to: foundation1, card: AC}
  - {to: foundation2, card: AO}
  - {to: foundation3, card: AS}
  - {to: foundation4, card: AW}
  - {to: foundation5, card: 0M}
  - {to: tableau, cards: [9, 8, 8, 8, 8, 8, 8, 8, 8]}
rules:
  foundations:
    use: build
    from: [tableau, tower, cell]
    to: foundation
    rank: up
    suit: same
    spaces: [A, 0M]
    suits: [C, O, S, W, M]
    routine: true
  columns: {use: build, from: [tableau, tower, cell], to: tableau, suit: same-color, runs: built}
  towers: {use: build, from: [tableau, tower, cell], to: tower, rank: lower, suit: same, suits: [M, M]}
  cells: {use: build, from: [tableau, tower, cell], to: cell, rank: any, limit: 1}
  win_when_empty: {piles: [tableau, tower, cell]}
  score_cards: {from: [tableau, tower, cell], to: foundation, points: 10}
