title: {en: A Night in Vegas, ru: Ночь в Вегасе}
help:
  en: Ten deals of Vegas Klondike. Each costs 52 and pays 5 for a card on the foundations. Your money carries on, won or lost.
  ru: Десять раскладов косынки «Вегас». Каждый стоит 52, а карта в доме приносит 5. Деньги переходят из расклада в расклад при любом исходе.
menu_order: 3
carry: score
on_loss: continue
winnable: false
chapters:
  - levels:
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 1 of 10", ru: "Вегас: расклад 1 из 10"}}
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 2 of 10", ru: "Вегас: расклад 2 из 10"}}
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 3 of 10", ru: "Вегас: расклад 3 из 10"}}
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 4 of 10", ru: "Вегас: расклад 4 из 10"}}
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 5 of 10", ru: "Вегас: расклад 5 из 10"}}
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 6 of 10", ru: "Вегас: расклад 6 из 10"}}
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 7 of 10", ru: "Вегас: расклад 7 из 10"}}
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 8 of 10", ru: "Вегас: расклад 8 из 10"}}
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 9 of 10", ru: "Вегас: расклад 9 из 10"}}
      - {ruleset: klondike-vegas, title: {en: "Vegas: deal 10 of 10", ru: "Вегас: расклад 10 из 10"}}
