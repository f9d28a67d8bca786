"""Cards, decks, layouts and positions: the things on the table, with no rules."""
