extends: egypt
sky: ["#0f2a55", "#174478", "#2a6598", "#3f7fac", "#6aa2ba", "#a9c2be", "#f0d9a4", "#f6dea6", "#f6dea6", "#f6dea6"]
scenery: nile-giza.svg
