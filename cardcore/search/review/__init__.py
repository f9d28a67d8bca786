"""Looking back over a game: the grade of a win, and why a game was lost."""
