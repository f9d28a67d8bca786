sky: ["#000000"]
back: high-contrast/back.svg
tagged_backs: {scarab: egypt/scarab.svg}
paper: "#ffffff"
paper_shade: "#ffffff"
edge: "#000000"
inks: {black: "#000000", red: "#c40000", blue: "#0030d0", green: "#006400"}
panel: "#101010"
text: "#ffffff"
muted: "#e0e0e0"
accent: "#ffe600"
danger: "#ff7a7a"
