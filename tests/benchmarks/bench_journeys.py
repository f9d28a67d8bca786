"""The Nile's difficulty, and the wait for one of its deals. This one takes about ten minutes."""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from figure import Figure, timed
from hinted import follow_hints

import cardcore

DEALS = 25
FIRST_DEALS = (1001, 1001, 2001, 1001, 1001)  # each chapter was tuned on deals before its own
AIMS = (0.9, 0.76, 0.62, 0.49, 0.35)
LEEWAY = 0.08


def hints_win(index):
    level = cardcore.load_journey("nile").levels[index]
    first = FIRST_DEALS[level.chapter.number - 1]
    return sum(follow_hints(level.ruleset, deal, times=[]) for deal in range(first, first + DEALS)) / DEALS


def figures():
    nile = cardcore.load_journey("nile")
    waits = [timed(partial(nile.find_deal, level), time.process_time) for level in nile.levels for _ in range(5)]
    note = f"the longest of {len(waits)} took {max(waits):.2f}"
    yield Figure("nile: seconds to find a winnable deal, the median", statistics.median(waits), note)
    with ProcessPoolExecutor() as pool:
        rates = list(pool.map(hints_win, range(len(nile.levels))))
    for chapter, aim in enumerate(AIMS, 1):
        own = [rate for level, rate in zip(nile.levels, rates, strict=True) if level.chapter.number == chapter]
        note = " ".join(f"{rate:.0%}" for rate in own)
        bounds = {"least": round(aim - LEEWAY, 2), "most": round(aim + LEEWAY, 2)}
        yield Figure(f"nile: the hints' share in chapter {chapter}", statistics.mean(own), note, **bounds)
