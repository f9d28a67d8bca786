"""Playing a game: moves, effects, hooks, the clock, history and views."""
