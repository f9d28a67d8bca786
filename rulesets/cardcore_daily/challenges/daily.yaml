# A change to the games, twists or goals of a pool changes its challenges on every date.
# No pool shares a game with another and asks the same of it, so a week never repeats a challenge.
days:
  - [easy-peaks, medium-classics, hard-peaks]
  - [easy-classics, medium-peaks, hard-peaks]
  - [easy-peaks, medium-peaks, hard-classics]
  - [easy-peaks, medium-classics, hard-classics]
  - [easy-classics, medium-peaks, hard-classics]
  - [easy-classics, medium-classics, hard-peaks]

pools:
  easy-peaks:
    grade: easy
    challenges:
      - games: [nile:reed-boat, nile:fish, nile:papyrus, scarab-lotus, scarab-obelisks]
        with: untimed
        twists: [suns, wrapped, gifts]
        goals:
          - &scarabs {dig: scarab, text: {en: Dig out the scarabs, ru: Откопайте скарабеев}}
          - {clear: K}
          - {clear: H}
          - {run: 6, win: false}
          - {score: 50, percent: true, win: false}
      - games: [nile:blue-lotus, nile:mummy, nile:camel, nile:date-palm]
        with: untimed
        twists: [suns, x-ray, no-wrap]
        goals: [*scarabs, {clear: Q}, {clear: S}, {run: 7, win: false}]
      # Their gifts of time add to the clock of this goal.
      - games: [nile:duck, nile:dragonfly, nile:ibis]
        with: untimed
        twists: [suns, x-ray, wrapped]
        goals: [{seconds: 180}]
  medium-peaks:
    grade: medium
    challenges:
      - games: [nile:pylon, nile:hall-of-columns, nile:cobra, nile:winged-sun, nile:philae, scarab-tomb]
        with: untimed
        twists: [x-ray, no-wrap, wrapped, gifts]
        goals: [*scarabs, {clear: K}, {clear: D}, {run: 9, win: false}, {score: 65, percent: true, win: false}]
      - games: [scarab, scarab-ankh, scarab-sphinx]
        with: untimed
        twists: [suns, wrapped, asps]
        goals: [*scarabs, {run: 9, win: false}, {score: 65, percent: true, win: false}]
      - games: [nile:step-pyramid, nile:hourglass, nile:giza]
        with: untimed
        twists: [suns, no-wrap, short-stock]
        goals: [{seconds: 150}]
  hard-peaks:
    grade: hard
    challenges:
      - games: [nile:falcon, nile:crocodile, nile:scorpion, nile:elephant, nile:cataract, nile:lion, nile:four-colossi]
        with: untimed
        twists: [x-ray, dead-kings, short-stock, wrapped]
        goals: [win, {run: 12, win: false}, {moves: 125, percent: true}, {score: 80, percent: true, win: false}]
      - games: [nile:chariot-wheel, nile:sacred-scarab, nile:golden-mask]
        with: untimed
        twists: [asps, no-wrap, short-stock]
        goals: [{seconds: 120}]
  easy-classics:
    grade: easy
    challenges:
      - {games: [klondike, westcliff, thumb-and-pouch], goals: [{home: 10}, {clear: A}]}
      - {games: klondike, twists: any-card, goals: [{home: 14}, {clear: 2}]}
      - {games: [golf-relaxed, tripeaks], goals: [{clear: K}, {clear: A}, {clear: H}, {run: 7, win: false}]}
      - {games: pyramid-relaxed, goals: [{home: 24}, {clear: K}]}
      - {games: tripeaks-frost, goals: [{clear: Q}, {clear: C}]}
  medium-classics:
    grade: medium
    challenges:
      - {games: klondike, goals: [win, {reveal: tableau}, {clear: 7}]}
      - {games: [freecell, bakers-dozen, eight-off], goals: [win, {clear: 5}, {home: 26}]}
      - {games: [westcliff, thumb-and-pouch], goals: [win, {seconds: 420}]}
      - {games: golf-relaxed, goals: [win, {moves: 115, percent: true}]}
      - {games: pyramid, goals: [{home: 36}, {clear: Q}, {clear: 7}]}
      - {games: spider-1-suit, goals: [{home: 39}, {reveal: tableau}]}
  hard-classics:
    grade: hard
    challenges:
      - {games: klondike-3, goals: [win, {reveal: tableau}, {clear: 8}]}
      - {games: freecell, goals: [{moves: 105, percent: true}, {seconds: 300}]}
      - {games: [golf, black-hole, pyramid], goals: [win]}
      - {games: golf, goals: [{run: 12, win: false}]}
      - {games: [yukon, seahaven-towers], goals: [win, {clear: 6}]}
      - {games: klondike, goals: [{moves: 110, percent: true}, {seconds: 240}]}

modifiers:
  untimed:
    title: {en: No hurry, ru: Без спешки}
    rules: {move_timer: null}
  suns:
    title: {en: Two suns, ru: Два солнца}
    help: {en: Two more cards take their neighbours with them., ru: Ещё две карты забирают с собой соседние.}
    scatter: [{marks: {blast: true}, count: 2}]
    rules: {blast: {}}
  wrapped:
    title: {en: Cold snap, ru: Заморозки}
    help: {en: Three more cards must wait two plays once they are uncovered., ru: "Ещё три карты, открывшись, ждут два хода."}
    scatter: [{marks: {ice: 2}, count: 3, face: down}]
    rules: {ice: {}}
  gifts:
    title: {en: Offerings, ru: Подношения}
    help: {en: Two more cards put cards back in the stock., ru: Ещё две карты возвращают карты в резерв.}
    scatter: [{marks: {gift: cards}, count: 2, face: down}]
    rules: {gifts: {}}
  asps:
    title: {en: Short fuses, ru: Короткие фитили}
    help: {en: Two hidden cards count down once they are uncovered., ru: "Две закрытые карты, открывшись, начинают отсчёт."}
    scatter: [{marks: {fuse: 9}, count: 2, face: down}]
    rules: {bombs: {}}
  x-ray:
    title: {en: Broad daylight, ru: Средь бела дня}
    help: {en: The cards on the table lie face up., ru: Карты на столе лежат в открытую.}
    piles: {tableau: {face: up}}
  no-wrap:
    title: {en: Broken circle, ru: Разорванный круг}
    help: {en: King and ace are not neighbours., ru: Король и туз не соседи.}
    rules: {play_adjacent: {wrap: false}}
  dead-kings:
    title: {en: Proud kings, ru: Гордые короли}
    help: {en: Nothing but a wild card goes on a king., ru: На короля ложится только джокер.}
    rules: {play_adjacent: {on_highest: false}}
  short-stock:
    title: {en: Lean year, ru: Неурожай}
    help: {en: The stock has two cards fewer., ru: В резерве на две карты меньше.}
    piles: {stock: {size: {add: -2}}}

backs:
  dawn: {title: {en: Dawn, ru: Рассвет}, medals: 1, picture: backs/dawn.svg}
  moon: {title: {en: Moon Boat, ru: Лунная ладья}, medals: 3, picture: backs/moon.svg}
  seasons: {title: {en: Wheel of the Year, ru: Колесо года}, medals: 6, picture: backs/seasons.svg}
  sirius: {title: {en: Sirius, ru: Сириус}, medals: 12, picture: backs/sirius.svg}
