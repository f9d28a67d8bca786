extends: scarab
title: {en: Scarab Blitz, ru: Скарабей-блиц}
difficulty: medium
menu_order: 2
rules:
  move_timer: {seconds: 5}
