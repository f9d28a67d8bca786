"""The balance of The Twelve Hours, on seeds and deals that it was not tuned on, and how fast it hints and deals."""

import statistics
import time
from collections import Counter
from functools import partial

from figure import Figure, timed

import cardcore
import night_bot

SEEDS, DEALS = range(30_001, 30_201), range(20_001, 20_101)
BUILDS = {
    "red": ["red-crown", "carnelian", "knot", "twin-feathers", "heart"],
    "black": ["black-land", "obsidian", "granary", "khopesh", "benben"],
    "long runs": ["frog", "shen", "djed", "serpent", "sun-disc"],
    "wild cards": ["lotus", "basket", "palm-rib", "ladder", "serpent"],
    "court": ["cat", "lamp", "crook", "nemes", "gold-leaf"],
    "low cards": ["palette", "feather", "bee", "eye", "seven-stars"],
    "endgame": ["twin-lions", "barque", "obelisk", "jackal", "water-clock"],
    "quick start": ["frog", "ibis", "double-crown", "khepri", "benben"],
}


def dawns(run, buy):
    ends = [night_bot.play_run(run, seed, buy) for seed in SEEDS]
    return [end for end in ends if end.reached == len(run.levels)], statistics.median(end.reached for end in ends)


def speed(run, worth):
    hints, deals, moves, progress = [], [], 0, cardcore.Progress(seed=SEEDS[0], lives=99, purse=30)
    while (level := run.next_level(progress)) and len(progress.tables) < len(run.levels):
        progress, start = night_bot.shop(run, run.fitted(progress), worth), time.process_time()
        game = run.new_game(progress)
        deals.append(time.process_time() - start)
        while not game.outcome:
            hints += [timed(partial(cardcore.hint, game.copy()), time.process_time)] * (len(game.legal_moves()) > 1)
            game.play(night_bot.choose(game, level.toll))
        progress, moves = run.after(progress, game), moves + len(game.history)
    yield Figure("seconds for a hint, the most", max(hints), f"median {statistics.median(hints):.2f}", most=0.3)
    yield Figure("seconds to find and deal a table, the most", max(deals), f"median {statistics.median(deals):.2f}")
    yield Figure("moves in twelve tables", moves)


def figures():
    run = cardcore.load_journey("duat")
    worth = night_bot.judge(run)
    yield from speed(run, worth)
    won, hours = dawns(run, lambda run, progress: progress)
    yield Figure("dawns when buying nothing", len(won) / len(SEEDS), f"median {hours} hours", most=0.02)
    won, hours = dawns(run, partial(night_bot.shop, worth=worth))
    yield Figure("dawns with sensible buying", len(won) / len(SEEDS), f"median {hours} hours", least=0.25, most=0.42)
    worn = Counter(name for end in won for name in end.worn)
    yield Figure("share of dawns with the commonest amulet", max(worn.values()) / len(won), most=0.5)
    plain = night_bot.mean_score(run, (), DEALS)
    for build, names in BUILDS.items():
        whole = night_bot.mean_score(run, names, DEALS)
        yield Figure(f"{build}: its score / plain play's", whole / plain)
        for name in names:
            gain = whole / night_bot.mean_score(run, [each for each in names if each != name], DEALS)
            yield Figure(f"  with {name} / without", gain, f"worn at {worn[name] / len(won):.0%} of dawns", least=1.05)
