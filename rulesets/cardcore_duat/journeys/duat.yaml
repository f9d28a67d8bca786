title: {en: The Twelve Hours, ru: Двенадцать часов}
help:
  en: |
    The scarab carries the sun through the twelve hours of the night. Each hour is a table with no clock, and its gate has a toll in points. A miss costs one of three lives.
    Cards in a run score 10, 20, 30 and so on, and that will not be enough for long. Long runs and spare cards earn gold. Spend it on amulets that work well together.
  ru: |
    Скарабей несёт солнце через двенадцать часов ночи. Каждый час — это стол без таймера, а у ворот берут пошлину очками. Недобор стоит одной из трёх жизней.
    Карты в серии дают 10, 20, 30 и так далее, но надолго этого не хватит. Длинные серии и лишние карты приносят золото. Покупайте амулеты, которые усиливают друг друга.
menu_order: 2
featured: true
lives: 3
purse: {start: 4, level: 2, run: 6, spare: 5}
with: night
ending:
  title: {en: Dawn, ru: Рассвет}
  text: {en: "The last gate opens, and the sun is born again.", ru: "Последние врата открыты, и солнце рождается вновь."}
  theme: duat-dawn

pools:
  night:
    - shapes/gate.yaml
    - shapes/barque.yaml
    - shapes/coils.yaml
    - shapes/lake.yaml
    - shapes/star.yaml
    - shapes/moon.yaml
    - shapes/sarcophagus.yaml
    - shapes/twin-hills.yaml
    - shapes/lotus-boat.yaml
  nile: [nile:hall-of-columns, nile:pylon, nile:philae, nile:falcon, nile:scorpion]
  guardians: [apep, ammit, sobek, set, mummy, shezmu, baboon]

chapters:
  - title: {en: Dusk, ru: Сумерки}
    theme: duat-dusk
    levels:
      - {name: hour-1, title: {en: First Hour, ru: Первый час}, toll: 500, pool: night}
      - {name: hour-2, title: {en: Second Hour, ru: Второй час}, toll: 700, pool: night}
      - {name: hour-3, title: {en: Third Hour, ru: Третий час}, toll: 1000, pool: nile}
      - {name: hour-4, title: {en: Fourth Hour, ru: Четвёртый час}, toll: 1200, pool: night, curses: guardians}
  - title: {en: The Deep, ru: Глубина}
    theme: duat-deep
    levels:
      - {name: hour-5, title: {en: Fifth Hour, ru: Пятый час}, toll: 1700, pool: night}
      - {name: hour-6, title: {en: Sixth Hour, ru: Шестой час}, toll: 2150, pool: nile}
      - {name: hour-7, title: {en: Seventh Hour, ru: Седьмой час}, toll: 2650, pool: night}
      - {name: hour-8, title: {en: Eighth Hour, ru: Восьмой час}, toll: 2800, pool: night, curses: guardians}
  - title: {en: The Lake of Fire, ru: Огненное озеро}
    theme: duat-fire
    levels:
      - {name: hour-9, title: {en: Ninth Hour, ru: Девятый час}, toll: 3350, pool: night}
      - {name: hour-10, title: {en: Tenth Hour, ru: Десятый час}, toll: 3800, pool: nile}
      - {name: hour-11, title: {en: Eleventh Hour, ru: Одиннадцатый час}, toll: 4200, pool: night}
      - {name: hour-12, title: {en: Twelfth Hour, ru: Двенадцатый час}, toll: 4500, pool: night, curses: guardians}

charms:
  five-cards:
    title: {en: Five More, ru: Ещё пять}
    help: {en: "Once, five more cards when the stock is empty.", ru: "Один раз: ещё пять карт, когда резерв пуст."}
    picture: pictures/five-cards.svg
    price: 2
    cards: 5
  wild-card:
    title: {en: Wild Card, ru: Джокер}
    help: {en: "It goes on any card, and keeps the run.", ru: "Ложится на любую карту и продолжает серию."}
    picture: pictures/wild-card.svg
    price: 2
    wilds: 1
  undo:
    title: {en: Second Thoughts, ru: Передумать}
    help: {en: "Once, take back a move.", ru: "Один раз отменить ход."}
    picture: pictures/undo.svg
    price: 1
    undos: 1

# A curse must change no key that an amulet sets, or it would suspend that amulet.
modifiers:
  # What every hour has, whatever its shape. Two decks leave room for a larger stock.
  night:
    deck: {copies: 2, jokers: 5}
    piles: {stock: {size: 22}, wilds: {hidden: true}}
    deal: [{to: wilds, card: JK, cards: 5}]
    rules: {move_timer: null, hand: {}, scarab_scoring: {second: 0, scarab: 100, stock: 0}}
  # Colours and suits.
  carnelian:
    title: &carnelian {en: Carnelian, ru: Сердолик}
    help: {en: Red cards score +40., ru: Красные карты дают +40.}
    picture: pictures/carnelian.svg
    price: 3
    rules: {carnelian: {use: add_points, points: 40, color: red, reason: *carnelian}}
  obsidian:
    title: &obsidian {en: Obsidian, ru: Обсидиан}
    help: {en: Black cards score +40., ru: Чёрные карты дают +40.}
    picture: pictures/obsidian.svg
    price: 3
    rules: {obsidian: {use: add_points, points: 40, color: black, reason: *obsidian}}
  heart:
    title: &heart {en: Heart, ru: Сердце}
    help: {en: Hearts score ×3., ru: Червы дают ×3.}
    picture: pictures/heart.svg
    price: 6
    rules: {heart: {use: multiply_points, times: 3, suit: H, reason: *heart}}
  khopesh:
    title: &khopesh {en: Khopesh, ru: Хопеш}
    help: {en: Spades score ×3., ru: Пики дают ×3.}
    picture: pictures/khopesh.svg
    price: 6
    rules: {khopesh: {use: multiply_points, times: 3, suit: S, reason: *khopesh}}
  red-crown:
    title: &red-crown {en: Red Crown, ru: Красная корона}
    help: {en: The deck has only red cards. Each scores +10., ru: "В колоде только красные карты, и каждая даёт +10."}
    picture: pictures/red-crown.svg
    price: 5
    group: Suits
    deck: {suits: {H: red, D: red}, copies: {add: 2}}
    rules: {red-crown: {use: add_points, points: 10, reason: *red-crown}}
  black-land:
    title: &black-land {en: Black Land, ru: Чёрная земля}
    help: {en: The deck has only black cards. Each scores +10., ru: "В колоде только чёрные карты, и каждая даёт +10."}
    picture: pictures/black-land.svg
    price: 5
    group: Suits
    deck: {suits: {C: black, S: black}, copies: {add: 2}}
    rules: {black-land: {use: add_points, points: 10, reason: *black-land}}
  twin-feathers:
    title: &twin-feathers {en: Twin Plumes, ru: Два пера}
    help: {en: A card on its own colour scores ×2., ru: Карта на свой цвет даёт ×2.}
    picture: pictures/twin-feathers.svg
    price: 6
    rules: {twin-feathers: {use: multiply_points, times: 2, after: same-color, reason: *twin-feathers}}
  double-crown:
    title: &double-crown {en: Double Crown, ru: Двойная корона}
    help: {en: A card on the other colour scores +50., ru: Карта на другой цвет даёт +50.}
    picture: pictures/double-crown.svg
    price: 4
    rules: {double-crown: {use: add_points, points: 50, after: other-color, reason: *double-crown}}
  knot:
    title: &knot {en: Knot of Isis, ru: Узел Исиды}
    help: {en: A card on its own suit scores +100., ru: Карта на свою масть даёт +100.}
    picture: pictures/knot.svg
    price: 4
    rules: {knot: {use: add_points, points: 100, after: same-suit, reason: *knot}}
  # Runs.
  djed:
    title: &djed {en: Djed Pillar, ru: Столб джед}
    help: {en: A card scores +10 for each card of its run., ru: Карта даёт +10 за каждую карту серии.}
    picture: pictures/djed.svg
    price: 5
    rules: {djed: {use: add_points, points: 10, per: run, reason: *djed}}
  serpent:
    title: &serpent {en: Coiled Serpent, ru: Змей Мехен}
    help: {en: "From the third card of a run, cards score ×2.", ru: С третьей карты серии очки ×2.}
    picture: pictures/serpent.svg
    price: 6
    rules: {serpent: {use: multiply_points, times: 2, run: 3, reason: *serpent}}
  ladder:
    title: &ladder {en: Ladder, ru: Лестница}
    help: {en: Every third card of a run scores +120., ru: Каждая третья карта серии даёт +120.}
    picture: pictures/ladder.svg
    price: 4
    rules: {ladder: {use: add_points, points: 120, every: 3, reason: *ladder}}
  sun-disc:
    title: &sun-disc {en: Sun Disc, ru: Солнечный диск}
    help: {en: "From the seventh card of a run, cards score ×4.", ru: С седьмой карты серии очки ×4.}
    picture: pictures/sun-disc.svg
    price: 6
    rules: {sun-disc: {use: multiply_points, times: 4, run: 7, reason: *sun-disc}}
  shen:
    title: {en: Shen Ring, ru: Кольцо шен}
    help: {en: "Three times a table, a draw keeps a run of three or more.", ru: Трижды за стол взятие не обрывает серию от трёх карт.}
    picture: pictures/shen.svg
    price: 6
    rules: {keep_run: {draws: 3, least: 3}}
  palm-rib:
    title: {en: Rib of Years, ru: Ветвь лет}
    help: {en: A draw only halves the run., ru: Взятие лишь вдвое укорачивает серию.}
    picture: pictures/palm-rib.svg
    price: 4
    rules: {keep_run: {halve: true}}
  # The rules of play.
  frog:
    title: {en: Frog, ru: Лягушка}
    help: {en: "Once between draws, a card may skip a rank.", ru: Один раз между взятиями карта может перескочить ранг.}
    picture: pictures/frog.svg
    price: 6
    rules: {play_adjacent: {leap: true}}
  twin-lions:
    title: {en: Twin Lions, ru: Два льва}
    help: {en: A card also goes on its own rank., ru: Карта ложится и на свой ранг.}
    picture: pictures/twin-lions.svg
    price: 6
    rules: {play_adjacent: {same_rank: true}}
  feather:
    title: {en: Feather of Maat, ru: Перо Маат}
    help: {en: Sevens match any card., ru: Семёрки подходят к любой карте.}
    picture: pictures/feather.svg
    price: 5
    rules: {play_adjacent: {wild: 7}}
  eye:
    title: &eye {en: Eye of Horus, ru: Око Гора}
    help: {en: "You see the next card, and a run's first card scores +40.", ru: "Видна следующая карта, а первая карта серии даёт +40."}
    picture: pictures/eye.svg
    price: 3
    rules: {eye: {use: add_points, points: 40, run_at_most: 1, reason: *eye}, next-card: {use: reveal_uncovered, piles: stock}}
  lamp:
    title: &lamp {en: Oil Lamp, ru: Светильник}
    help: {en: "The table lies face up, and each card scores +10.", ru: "Стол лежит в открытую, и каждая карта даёт +10."}
    picture: pictures/lamp.svg
    price: 4
    piles: {tableau: {face: up}}
    rules: {lamp: {use: add_points, points: 10, reason: *lamp}}
  lotus:
    title: {en: Lotus, ru: Лотос}
    help: {en: Every six cards in a row earn a wild card., ru: Каждые шесть карт подряд приносят джокер.}
    picture: pictures/lotus.svg
    price: 6
    rules: {streak: {length: 6, gift: wild}}
  # Ranks.
  crook:
    title: &crook {en: Crook and Flail, ru: Посох и плеть}
    help: {en: "Jacks, queens and kings score +100.", ru: "Валеты, дамы и короли дают +100."}
    picture: pictures/crook.svg
    price: 4
    rules: {crook: {use: add_points, points: 100, rank: [J, Q, K], reason: *crook}}
  nemes:
    title: &nemes {en: Nemes, ru: Немес}
    help: {en: "Jacks, queens and kings score ×3.", ru: "Валеты, дамы и короли дают ×3."}
    picture: pictures/nemes.svg
    price: 6
    rules: {nemes: {use: multiply_points, times: 3, rank: [J, Q, K], reason: *nemes}}
  bee:
    title: &bee {en: Bee, ru: Пчела}
    help: {en: Cards from ace to five score +50., ru: Карты от туза до пятёрки дают +50.}
    picture: pictures/bee.svg
    price: 3
    rules: {bee: {use: add_points, points: 50, rank: [A, 2, 3, 4, 5], reason: *bee}}
  seven-stars:
    title: &seven-stars {en: Seven Hathors, ru: Семь Хатхор}
    help: {en: Sevens score ×7., ru: Семёрки дают ×7.}
    picture: pictures/seven-stars.svg
    price: 5
    rules: {seven-stars: {use: multiply_points, times: 7, rank: 7, reason: *seven-stars}}
  palette:
    title: {en: Scribe's Palette, ru: Палетка писца}
    help: {en: "The deck has no jacks, queens or kings.", ru: "В колоде нет валетов, дам и королей."}
    picture: pictures/palette.svg
    price: 6
    group: Ranks
    deck: {ranks: A23456789T}
  cat:
    title: {en: Cat of Bastet, ru: Кошка Бастет}
    help: {en: "The deck has no aces, twos or threes.", ru: "В колоде нет тузов, двоек и троек."}
    picture: pictures/cat.svg
    price: 6
    group: Ranks
    deck: {ranks: 456789TJQK}
  # The stock, and the end of a table.
  jackal:
    title: &jackal {en: Jackal, ru: Шакал}
    help: {en: The last ten cards of the table score ×3., ru: Последние десять карт стола дают ×3.}
    picture: pictures/jackal.svg
    price: 5
    rules: {jackal: {use: multiply_points, times: 3, left: 9, reason: *jackal}}
  barque:
    title: &barque {en: Night Barque, ru: Ночная ладья}
    help: {en: Clearing the table scores +2000., ru: Чистый стол даёт +2000.}
    picture: pictures/barque.svg
    price: 4
    rules: {barque: {use: add_points, points: 2000, left: 0, reason: *barque}}
  water-clock:
    title: &water-clock {en: Water Clock, ru: Водяные часы}
    help: {en: "With eight cards or fewer in the stock, cards score ×3.", ru: "Когда в резерве не больше восьми карт, очки ×3."}
    picture: pictures/water-clock.svg
    price: 5
    rules: {water-clock: {use: multiply_points, times: 3, stock: 8, reason: *water-clock}}
  granary:
    title: &granary {en: Granary, ru: Житница}
    help: {en: "The stock has eight cards more, and each play scores +10.", ru: "В резерве на восемь карт больше, и каждый ход даёт +10."}
    picture: pictures/granary.svg
    price: 4
    piles: {stock: {size: {add: 8}}}
    rules: {granary: {use: add_points, points: 10, reason: *granary}}
  ibis:
    title: &ibis {en: Ibis, ru: Ибис}
    help: {en: A card scores +2 for each card in the stock., ru: Карта даёт +2 за каждую карту в резерве.}
    picture: pictures/ibis.svg
    price: 5
    rules: {ibis: {use: add_points, points: 2, per: stock, reason: *ibis}}
  obelisk:
    title: &obelisk {en: Obelisk, ru: Обелиск}
    help: {en: "A card scores the size of the waste: +40 or so near the end.", ru: "Карта даёт столько, сколько карт в сбросе: под конец около +40."}
    picture: pictures/obelisk.svg
    price: 4
    rules: {obelisk: {use: add_points, points: 1, per: pile, reason: *obelisk}}
  # Special cards.
  khepri:
    title: &khepri {en: Khepri, ru: Хепри}
    help: {en: Scarabs score ×3., ru: Скарабеи дают ×3.}
    picture: pictures/khepri.svg
    price: 4
    rules: {khepri: {use: multiply_points, times: 3, from: scarab, reason: *khepri}}
  gold-leaf:
    title: &gold-leaf {en: Gold Leaf, ru: Сусальное золото}
    help: {en: "Seven cards are gilded, and score ×3.", ru: Семь карт позолочены и дают ×3.}
    picture: pictures/gold-leaf.svg
    price: 6
    scatter: [{marks: {gilded: true}, count: 7}]
    marks: {gilded: {label: {en: gilded, ru: позолота}, picture: pictures/gilded.svg, sign: $, flourish: sparkle}}
    rules: {gold-leaf: {use: multiply_points, times: 3, mark: gilded, reason: *gold-leaf}}
  basket:
    title: {en: Basket, ru: Корзина}
    help: {en: Two cards each hold a wild card., ru: В двух картах спрятано по джокеру.}
    picture: pictures/basket.svg
    price: 4
    scatter: [{marks: {gift: wild}, count: 2}]
    rules: {gifts: {}}
  benben:
    title: &benben {en: Benben Stone, ru: Камень Бенбен}
    help: {en: Every card scores half as much again., ru: Каждая карта даёт в полтора раза больше.}
    picture: pictures/benben.svg
    price: 7
    rules: {benben: {use: multiply_points, times: 1.5, reason: *benben}}
  # The guardians' curses.
  apep:
    title: {en: Apep, ru: Апоп}
    help: {en: "Two asps: play each within 15 moves of its uncovering.", ru: "Два аспида: открыв, снимите каждого за 15 ходов."}
    picture: pictures/apep.svg
    scatter: [{marks: {fuse: 15}, count: 2}]
    marks: {fuse: {label: {en: asp, ru: аспид}}}
    rules: {bombs: {reason: {en: The asp struck, ru: Аспид ужалил}}}
  ammit:
    title: &ammit {en: Ammit, ru: Амат}
    help: {en: Hearts and clubs score half., ru: Червы и трефы дают половину.}
    picture: pictures/ammit.svg
    rules: {ammit: {use: multiply_points, times: 0.5, suit: [H, C], reason: *ammit}}
  sobek:
    title: {en: Sobek, ru: Себек}
    help: {en: The stock has five cards fewer., ru: В резерве на пять карт меньше.}
    picture: pictures/sobek.svg
    piles: {stock: {size: {add: -5}}}
  set:
    title: {en: Set, ru: Сет}
    help: {en: The highest and lowest ranks are not neighbours., ru: Старший и младший ранги не соседи.}
    picture: pictures/set.svg
    rules: {play_adjacent: {wrap: false}}
  mummy:
    title: {en: The Mummy, ru: Мумия}
    help: {en: Five wrapped cards each wait two plays once uncovered., ru: "Пять карт забинтованы: открывшись, каждая ждёт два хода."}
    picture: pictures/mummy.svg
    scatter: [{marks: {ice: 2}, count: 5}]
    marks: {ice: {label: {en: wrappings, ru: бинты}}}
    rules: {ice: {}}
  shezmu:
    title: &shezmu {en: Shezmu, ru: Шезму}
    help: {en: The first card of a run scores nothing., ru: Первая карта серии не даёт очков.}
    picture: pictures/shezmu.svg
    rules: {shezmu: {use: multiply_points, times: 0, run_at_most: 1, reason: *shezmu}}
  baboon:
    title: &baboon {en: Babi, ru: Баби}
    help: {en: "Eights, nines and tens score nothing.", ru: "Восьмёрки, девятки и десятки не дают очков."}
    picture: pictures/baboon.svg
    rules: {baboon: {use: multiply_points, times: 0, rank: [8, 9, T], reason: *baboon}}
