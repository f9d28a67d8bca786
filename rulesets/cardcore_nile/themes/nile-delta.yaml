extends: egypt
sky: ["#0e1d38", "#173252", "#285070", "#4d7890", "#8590a6", "#d6a2a4", "#ffd6a6", "#ffdcaa", "#ffdcaa", "#ffdcaa"]
scenery: nile-delta.svg
