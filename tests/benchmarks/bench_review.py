"""How long a review takes."""

import random
import statistics
import time

from figure import Figure, timed

import cardcore

GAMES = ("scarab", "golf", "tripeaks-frost", "freecell", "klondike", "pyramid", "gypsy", "accordion", "auld-lang-syne")


def figures():
    seconds = {}
    for name in GAMES:
        game, chance = cardcore.new_game(name, deal=9001), random.Random(0)
        while not game.outcome and len(game.history) < 60:
            game.play(chance.choice(game.legal_moves()))
        seconds[name] = timed(lambda game=game: cardcore.review(game), time.process_time)
    slowest = max(seconds, key=seconds.get)
    yield Figure(
        "seconds for the median review", statistics.median(seconds.values()), f"{slowest}: {seconds[slowest]:.1f}"
    )
