extends: egypt
sky: ["#050818", "#08102a", "#0b1a3a", "#0e2a48", "#124052", "#124052"]
scenery: duat-deep.svg
