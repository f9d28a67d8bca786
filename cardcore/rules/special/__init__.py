"""Special cards: rules that give meaning to marks, for any game whose cards leave a table."""
