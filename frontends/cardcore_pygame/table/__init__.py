"""The table widget and its parts."""
