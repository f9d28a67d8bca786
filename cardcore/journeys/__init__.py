"""Journeys: chapters of levels, with goals, and what carries over from one to the next."""
