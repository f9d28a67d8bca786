extends: egypt
sky: ["#10050e", "#1e0812", "#340c16", "#541418", "#7c2218", "#7c2218"]
scenery: duat-fire.svg
