"""For each game, the share of deals that are decided and that hints win. This takes about half an hour."""

import statistics
import sys

from bench_patience import follow_hints
from figure import Figure

import cardcore

DEALS = range(7001, 7031)
BUDGET = cardcore.Budget(seconds=None, positions=20_000)  # the same on any machine


def label(share):
    return "easy" if share >= 0.8 else "medium" if share >= 0.5 else "hard"


def figure(name):
    verdicts, times = [cardcore.solve(cardcore.new_game(name, deal=deal), BUDGET).verdict for deal in DEALS], []
    share = sum(follow_hints(name, deal, times) for deal in DEALS) / len(DEALS)
    counts = f"{verdicts.count('winnable')} winnable, {verdicts.count('unwinnable')} not"
    note = f"{label(share)}; {counts}; a hint takes {statistics.median(times):.3f} s, at most {max(times):.2f}"
    return Figure(f"{name}: share of {len(DEALS)} deals won by hints", share, note)


def figures():
    return map(figure, cardcore.ruleset_names())


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(figure(name), flush=True)
