extends: egypt
sky: ["#27408c", "#5a62b0", "#c47ca4", "#ffa878", "#ffd884", "#fff0b8", "#fff0b8"]
scenery: duat-dawn.svg
