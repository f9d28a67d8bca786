"""The solver and the hints for games in which cards are built on one another."""
