"""The solver and the hints on Spider, and FreeCell against Freecell Solver. This takes about ten minutes."""

import resource
import shutil
import statistics
import subprocess
import time

from figure import Figure
from hinted import follow_hints

import cardcore

DEALS, HINTED = range(8001, 8041), range(8001, 8061)  # nothing was tuned on these
HINTS_MUST_WIN = {"spider-1-suit": 0.85, "spider-2-suits": 0.4, "spider": 0}


def solved(name, deals):
    """Whether each is won, and the seconds that each took."""
    cardcore.solve(cardcore.new_game(name, deal=1), cardcore.Budget(positions=100))  # a game's tables are made once
    wins, times = [], []
    for game in (cardcore.new_game(name, deal=deal) for deal in deals):
        start = time.process_time()  # so that other work on the machine takes none of its 10 s
        budget = cardcore.Budget(seconds=600, cancelled=lambda start=start: time.process_time() > start + 10)
        wins.append(bool(cardcore.solve(game, budget).moves))
        times.append(time.process_time() - start)
    return wins, times


def freecell_solvers_time(deal):
    """Its processor time, starting the program included."""
    position = cardcore.new_game("freecell", deal=deal).position
    board = "".join(" ".join(map(str, position.cards(pile))) + "\n" for pile in position.layout.select("tableau"))
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    said = subprocess.run(["fc-solve", "-l", "lg"], input=board, capture_output=True, text=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert "This game is solveable" in said, deal
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def solving():
    wins, times = solved("spider", DEALS)
    yield Figure("spider: share won in 10 s", statistics.mean(wins), least=0.9)
    yield Figure("spider: median seconds", statistics.median(times), most=1)
    wins, times = solved("spider-2-suits", DEALS)
    yield Figure("spider-2-suits: median seconds", statistics.median(times), f"{sum(wins)} won", most=0.15)
    if shutil.which("fc-solve"):
        ours = statistics.median(solved("freecell", HINTED)[1])
        theirs = statistics.median(map(freecell_solvers_time, HINTED))
        note = f"{ours * 1e3:.1f} and {theirs * 1e3:.1f} ms"
        yield Figure("freecell: median solve / fc-solve's", ours / theirs, note, most=10)
    start = time.monotonic()
    cardcore.solve(cardcore.new_game("auld-lang-syne", deal=1), cardcore.Budget(seconds=60))
    yield Figure("seconds used of 60, on a deal that stays undecided", time.monotonic() - start, least=59, most=62)
    yield Figure("peak MiB of all these searches", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, most=500)


def hinting():
    for name, least in HINTS_MUST_WIN.items():
        times = []
        won = sum(follow_hints(name, deal, times) for deal in HINTED)
        yield Figure(f"{name}: share of {len(HINTED)} deals won by hints", won / len(HINTED), least=least)
        yield Figure(f"{name}: seconds for the slowest hint", max(times), most=1)


def figures():
    yield from solving()
    yield from hinting()
