format: 1
title: {en: Klondike, ru: Косынка}
difficulty: medium
easy_and_hard: true
menu_order: 23
featured: true
family: {en: Klondike, ru: Косынка}
theme: felt
piles:
  tableau: {count: 7, at: [0, 1.1], fan: down, room: 2.3}
  foundation: {count: 4, at: [3, 0]}
  waste: {at: [1, 0], deal: 1}
  stock: {at: [0, 0], deal: rest}
deal:
  - {to: tableau, cards: [0, 1, 2, 3, 4, 5, 6], face: down, reverse: true}
  - {to: tableau, cards: 1, reverse: true}
rules:
  foundations:
    {use: build, from: [tableau, waste], to: foundation, rank: up, suit: same, spaces: A, suits: [C, S, H, D], routine: true}
  columns:
    {use: build, from: [tableau, waste, foundation], to: tableau, suit: alternate, spaces: K, runs: built}
  draw: {from: stock, to: waste}
  redeal: {}
  reveal_uncovered: {piles: tableau}
  win_when_empty: {piles: [tableau, waste, stock]}
  score_cards: {from: [tableau, waste], to: foundation, points: 10, back: 15}
  score_waste: {use: score_cards, from: waste, to: tableau, points: 5}
  score_reveals: {piles: tableau, points: 5}
modifiers:
  draw-1:
    title: {en: Draw one, ru: По одной}
    group: &draw {en: Stock, ru: Резерв}
    piles: {waste: {deal: 1, fan: none, show: null}}
    rules: {draw: {count: 1}}
  draw-3:
    title: {en: Draw three, ru: По три}
    group: *draw
    piles: {waste: {deal: 3, fan: right, show: 3}}
    rules: {draw: {count: 3}}
  passes-1: {title: {en: One pass, ru: Один проход}, group: &passes {en: Passes, ru: Проходы}, rules: {redeal: {times: 0}}}
  passes-2: {title: {en: Two passes, ru: Два прохода}, group: *passes, rules: {redeal: {times: 1}}}
  passes-3: {title: {en: Three passes, ru: Три прохода}, group: *passes, rules: {redeal: {times: 2}}}
  passes-unlimited: {title: {en: Unlimited passes, ru: Сколько угодно проходов}, group: *passes, rules: {redeal: {times: null}}}
  any-card:
    title: {en: Any card fills a space, ru: На пустое место — любая карта}
    rules: {columns: {spaces: any}}
  no-take-back:
    title: {en: No cards back from the foundations, ru: Из дома карты не берут}
    rules: {columns: {from: [tableau, waste]}, score_cards: {back: null}}
