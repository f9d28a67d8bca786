"""The building and pairs solvers against the recorded peers, and their hints. This takes about ten minutes."""

import resource
import statistics
import time

from figure import Figure, timed
from hinted import follow_hints

import cardcore
from reference import FOLDER, recorded

HINTS_MUST_WIN = {"klondike": 0.5, "klondike-3": 0.38, "freecell": 0.98, "pyramid-relaxed": 0.4}
DEALS = range(5001, 5201)  # nothing was tuned on these


def against_the_peer(name):
    records = [record for record in recorded("verdicts", name) if record["winnable"] is not None]
    cardcore.solve(cardcore.new_game(name, deal=DEALS[0]))  # a game's tables are made once
    verdicts, times = [], []
    for record in records:
        game = cardcore.new_game(name, deal=record["deal"])
        times.append(timed(lambda game=game: verdicts.append(cardcore.solve(game).verdict), time.process_time))
        assert verdicts[-1] in ("unknown", "winnable" if record["winnable"] else "unwinnable"), record
    decided = len(verdicts) - verdicts.count("unknown")
    yield Figure(f"{name}: share of the peer's verdicts", decided / len(records), f"{decided} deals", least=0.95)
    ours, theirs = statistics.median(times), statistics.median(record["peer_seconds"] for record in records)
    note = f"{ours * 1e3:.1f} and {theirs * 1e3:.0f} ms, across runs"
    yield Figure(f"{name}: median solve / the peer's", ours / theirs, note, most=3)


def figures():
    for name in HINTS_MUST_WIN if FOLDER.exists() else ():
        yield from against_the_peer(name)
    game = cardcore.new_game("freecell", deal=11982)
    yield Figure("seconds to prove FreeCell 11982 unwinnable", timed(lambda: cardcore.solve(game)), most=10)
    for name in ("spider", "gypsy", "calculation"):
        cardcore.solve(cardcore.new_game(name, deal=1), cardcore.Budget(seconds=None))
    yield Figure("peak MiB of all these searches", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, most=500)
    for name, least in HINTS_MUST_WIN.items():
        times = []
        won = sum(follow_hints(name, deal, times) for deal in DEALS)
        yield Figure(f"{name}: share of {len(DEALS)} deals won by hints", won / len(DEALS), least=least)
        yield Figure(f"{name}: seconds for the median hint", statistics.median(times), most=0.1)
        yield Figure(f"{name}: seconds for the slowest hint", max(times), most=1)
