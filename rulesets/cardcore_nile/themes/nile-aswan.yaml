extends: egypt
sky: ["#060a20", "#0a1230", "#0f1c44", "#162a58", "#1f3c6e", "#2f5486", "#4a74a0", "#4a74a0", "#4a74a0", "#4a74a0"]
scenery: nile-aswan.svg
