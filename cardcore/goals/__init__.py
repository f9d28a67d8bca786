"""What a player may be asked to do in a game, and finding a way to do it."""
