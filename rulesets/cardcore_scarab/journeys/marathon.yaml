title: {en: Marathon, ru: Марафон}
help:
  en: One deal of Scarab after another, with less time for each move. The score runs on until your first loss. Every deal can be won.
  ru: Расклады «Скарабея» идут один за другим, и времени на ход всё меньше. Очки копятся до первого поражения. Каждый расклад можно выиграть.
menu_order: 2
carry: score
on_loss: end
endless: true
chapters:
  - levels:
      - {ruleset: scarab, title: {en: "Marathon: 12 seconds", ru: "Марафон: 12 секунд"}, options: {move_timer.seconds: 12}}
      - {ruleset: scarab, title: {en: "Marathon: 10 seconds", ru: "Марафон: 10 секунд"}, options: {move_timer.seconds: 10}}
      - {ruleset: scarab, title: {en: "Marathon: 8 seconds", ru: "Марафон: 8 секунд"}, options: {move_timer.seconds: 8}}
      - {ruleset: scarab, title: {en: "Marathon: 7 seconds", ru: "Марафон: 7 секунд"}, options: {move_timer.seconds: 7}}
      - {ruleset: scarab, title: {en: "Marathon: 6 seconds", ru: "Марафон: 6 секунд"}, options: {move_timer.seconds: 6}}
      - {ruleset: scarab, title: {en: "Marathon: 5 seconds", ru: "Марафон: 5 секунд"}, options: {move_timer.seconds: 5}}
      - {ruleset: scarab, title: {en: "Marathon: 4 seconds", ru: "Марафон: 4 секунды"}, options: {move_timer.seconds: 4}}
      - {ruleset: scarab, title: {en: "Marathon: 3 seconds", ru: "Марафон: 3 секунды"}, options: {move_timer.seconds: 3}}
