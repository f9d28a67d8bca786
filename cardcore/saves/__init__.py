"""Saved games: the format, writing it and reading it."""
