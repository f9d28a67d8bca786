"""Draws the lobby's pages."""
