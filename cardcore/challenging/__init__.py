"""Daily challenges: which ones a date has, and a deal of each that allows its goal."""
