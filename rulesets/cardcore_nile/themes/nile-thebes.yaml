extends: egypt
sky: ["#190f30", "#2c1544", "#4c1d54", "#7e2858", "#b93e54", "#ea6c48", "#fbab58", "#fbab58", "#fbab58", "#fbab58"]
scenery: nile-thebes.svg
