"""Easy and hard deals, as the hints play them. This one takes about a minute for each game.

Run as a script, it measures the games that are named, whether or not they offer such deals yet.
"""

import itertools
import statistics
import sys
import time

from figure import Figure
from hinted import played_by_hints

import cardcore
from cardcore.search.deals import can_be_graded, graded_deal

DEALS = 20
FIRST_DEAL = 500_001  # the method was chosen on deals 1 to 69


def figures(names=None):
    for name in names or [name for name in cardcore.ruleset_names() if can_be_graded(cardcore.load_ruleset(name))]:
        ruleset, numbers = cardcore.load_ruleset(name), itertools.count(FIRST_DEAL)
        for difficulty in ("easy", "hard"):
            seconds, games = [], []
            for _ in range(DEALS):
                start = time.perf_counter()
                deal = graded_deal(ruleset, difficulty, cardcore.Budget(seconds=8), numbers.__next__)
                seconds.append(time.perf_counter() - start)
                games.append(played_by_hints(ruleset, deal, times=[]))
            wins = [len(game.history) for game in games if game.outcome == "won"]
            moves = f"{statistics.mean(wins):.0f} moves (sd {statistics.pstdev(wins):.0f})" if wins else "no win"
            note = f"{moves}; dealt in {statistics.median(seconds):.1f} s, at most {max(seconds):.1f}"
            yield Figure(f"{name}: the hints' wins of {DEALS} {difficulty} deals", len(wins), note)


if __name__ == "__main__":
    for figure in figures(sys.argv[1:]):
        print(figure, flush=True)
