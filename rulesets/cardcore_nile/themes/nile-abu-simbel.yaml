extends: egypt
sky: ["#1a1c48", "#2a3068", "#4a4c88", "#86689c", "#d08c98", "#f8b88a", "#ffe2a0", "#ffe2a0", "#ffe2a0", "#ffe2a0"]
scenery: nile-abu-simbel.svg
