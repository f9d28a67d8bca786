# cardcore's settings. Edit them here or in the game.
format: 1
player: "Аня"
language: "auto"
deck_style: "two-color"
theme: "auto"
sound: false
reduced_motion: false
window: [900, 700]
fullscreen: false
winnable: false
ascii: false
line_mode: false
options: {}
help_seen: []
