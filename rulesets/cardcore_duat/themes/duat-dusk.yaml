extends: egypt
sky: ["#141238", "#211a4c", "#38225c", "#5c2c62", "#8c3c5c", "#b85450", "#c8683e", "#c8683e", "#c8683e"]
scenery: duat-dusk.svg
