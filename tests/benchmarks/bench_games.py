"""For each game, the share of deals that are decided and that hints win. This takes about half an hour."""

import statistics
import sys

from figure import Figure
from hinted import follow_hints

import cardcore

DEALS = range(7001, 7031)
BUDGET = cardcore.Budget(seconds=None, positions=20_000)  # the same on any machine


def label(share):
    return "easy" if share >= 0.8 else "medium" if share >= 0.5 else "hard"


def figures(names=None):
    missed = []  # deals that the hints win, and `solve` does not in its usual time
    for name in names or cardcore.ruleset_names():
        verdicts, times = [cardcore.solve(cardcore.new_game(name, deal=deal), BUDGET).verdict for deal in DEALS], []
        won = [deal for deal in DEALS if follow_hints(name, deal, times)]
        counts = f"{verdicts.count('winnable')} winnable, {verdicts.count('unwinnable')} not"
        share, speed = len(won) / len(DEALS), f"a hint takes {statistics.median(times):.3f} s, at most {max(times):.2f}"
        yield Figure(f"{name}: share of {len(DEALS)} deals won by hints", share, f"{label(share)}; {counts}; {speed}")
        unproven = [deal for deal in won if verdicts[DEALS.index(deal)] != "winnable"]
        missed += [
            f"{name} {deal}" for deal in unproven if not cardcore.solve(cardcore.new_game(name, deal=deal)).moves
        ]
    yield Figure("deals that the hints win and solve does not", len(missed), ", ".join(missed), most=0)


if __name__ == "__main__":
    for figure in figures(sys.argv[1:]):
        print(figure, flush=True)
