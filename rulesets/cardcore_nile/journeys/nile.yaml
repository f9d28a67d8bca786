title: {en: Up the Nile, ru: Вверх по Нилу}
menu_order: 1
carry: wilds
map: map.svg
backs:
  papyrus: {title: {en: Papyrus, ru: Папирус}, stars: 10, picture: backs/papyrus.svg}
  horus: {title: {en: Eye of Horus, ru: Око Гора}, stars: 30, picture: backs/horus.svg}
  lotus: {title: {en: Lotus, ru: Лотос}, stars: 55, picture: backs/lotus.svg}
  falcon: {title: {en: Falcon, ru: Сокол}, stars: 80, picture: backs/falcon.svg}
  pharaoh: {title: {en: Pharaoh, ru: Фараон}, stars: 105, picture: backs/pharaoh.svg}
chapters:
  - title: Chapter 1
    theme: nile-delta
    at: [350, 352]
    levels:
      - ruleset: scarab-lotus
        at: [135, 150]
        title: Level of scarab-lotus
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-obelisks
        at: [242, 198]
        title: Level of scarab-obelisks
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-tomb
        at: [350, 239]
        title: Level of scarab-tomb
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-asps
        at: [466, 252]
        title: Level of scarab-asps
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab
        at: [578, 225]
        title: Level of scarab
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-ankh
        at: [681, 169]
        title: Level of scarab-ankh
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-sphinx
        at: [791, 134]
        title: Level of scarab-sphinx
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-karnak
        at: [908, 133]
        title: Level of scarab-karnak
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
  - title: Chapter 2
    theme: nile-giza
    at: [1250, 385]
    levels:
      - ruleset: scarab-lotus
        at: [1025, 136]
        title: Level of scarab-lotus
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-obelisks
        at: [1138, 113]
        title: Level of scarab-obelisks
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-tomb
        at: [1255, 108]
        title: Level of scarab-tomb
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-asps
        at: [1368, 131]
        title: Level of scarab-asps
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab
        at: [1463, 198]
        title: Level of scarab
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-ankh
        at: [1493, 309]
        title: Level of scarab-ankh
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-sphinx
        at: [1447, 414]
        title: Level of scarab-sphinx
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-karnak
        at: [1350, 473]
        title: Level of scarab-karnak
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
  - title: Chapter 3
    theme: nile-thebes
    at: [810, 440]
    levels:
      - ruleset: scarab-lotus
        at: [1234, 481]
        title: Level of scarab-lotus
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-obelisks
        at: [1120, 462]
        title: Level of scarab-obelisks
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-tomb
        at: [1006, 488]
        title: Level of scarab-tomb
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-asps
        at: [894, 517]
        title: Level of scarab-asps
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab
        at: [778, 527]
        title: Level of scarab
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-ankh
        at: [665, 497]
        title: Level of scarab-ankh
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-sphinx
        at: [554, 463]
        title: Level of scarab-sphinx
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-karnak
        at: [440, 441]
        title: Level of scarab-karnak
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
  - title: Chapter 4
    theme: nile-aswan
    at: [370, 712]
    levels:
      - ruleset: scarab-lotus
        at: [323, 440]
        title: Level of scarab-lotus
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-obelisks
        at: [209, 467]
        title: Level of scarab-obelisks
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-tomb
        at: [129, 547]
        title: Level of scarab-tomb
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-asps
        at: [118, 660]
        title: Level of scarab-asps
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab
        at: [179, 757]
        title: Level of scarab
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-ankh
        at: [289, 791]
        title: Level of scarab-ankh
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-sphinx
        at: [406, 795]
        title: Level of scarab-sphinx
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-karnak
        at: [521, 774]
        title: Level of scarab-karnak
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
  - title: Chapter 5
    theme: nile-abu-simbel
    at: [1115, 700]
    levels:
      - ruleset: scarab-lotus
        at: [632, 740]
        title: Level of scarab-lotus
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-obelisks
        at: [749, 732]
        title: Level of scarab-obelisks
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-tomb
        at: [862, 755]
        title: Level of scarab-tomb
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-asps
        at: [975, 786]
        title: Level of scarab-asps
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab
        at: [1091, 795]
        title: Level of scarab
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-ankh
        at: [1207, 789]
        title: Level of scarab-ankh
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-sphinx
        at: [1323, 790]
        title: Level of scarab-sphinx
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
      - ruleset: scarab-karnak
        at: [1440, 795]
        title: Level of scarab-karnak
        lesson: A line of text that teaches what is new here.
        goals: [win, {run: 5}, {spare: 3}]
