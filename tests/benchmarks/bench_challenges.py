"""A year of daily challenges: each is proven, how long a day's take to find, and how hard each grade is."""

import datetime
import random
import statistics
import time
from collections import defaultdict

from figure import Figure

import cardcore

FIRST, DAYS = datetime.date(2028, 1, 1), 366
HINTED_EVERY = 11  # days; hints are slow
TRIES, MOST_MOVES = 5, 300


def meets(challenge, choose):
    game, goal = challenge.new_game(), challenge.goal
    while not (goal.holds(game) or goal.is_missed(game)) and len(game.history) < MOST_MOVES and (move := choose(game)):
        game.play(move)
    return goal.holds(game)


def by_hint(game):
    hint = cardcore.hint(game)
    return hint and hint.move


def hastily(chance):
    """Any card that leaves the table, or else any other move. This player has no part in choosing the deals."""

    def choose(game):
        layout, moves = game.ruleset.layout, game.legal_moves()
        from_table = [move for move in moves if move.cards and layout[move.source or move.sources[0]].is_table]
        plays = [move for move in from_table if not layout[move.target].is_table]
        others = [move for move in moves if not move.source or layout[move.source].role not in ("foundation", "hand")]
        return chance.choice(plays or others or moves)

    return choose


def figures():
    seconds, tasks, proven, hasty, hinted = [], [], 0, defaultdict(list), defaultdict(list)
    for day in range(DAYS):
        start = time.process_time()
        three = cardcore.challenges(FIRST + datetime.timedelta(day))
        seconds.append(time.process_time() - start)
        for each in three:
            line = iter(each.line)
            proven += meets(each, lambda _, line=line: next(line, None))
            tasks.append((each.ruleset.name, each.twist, each.goal.kind, each.goal.of))
            hasty[each.grade] += [meets(each, hastily(random.Random(seed))) for seed in range(TRIES)]
            hinted[each.grade] += [meets(each, by_hint)] if day % HINTED_EVERY == 0 else []
    repeats = sum(len(set(tasks[first : first + 21])) < 21 for first in range(0, len(tasks) - 20, 3))
    yield Figure("challenges of a year whose line meets the goal", proven, least=3 * DAYS)
    yield Figure("weeks that repeat a game with its twist and goal", repeats, most=0)
    yield Figure("seconds for a day's three, median", statistics.median(seconds), f"most {max(seconds):.1f}", most=1)
    for grade in ("easy", "medium", "hard"):
        yield Figure(f"{grade}: met by a hasty player", statistics.mean(hasty[grade]), f"of {len(hasty[grade])} tries")
        yield Figure(f"{grade}: met by the hints", statistics.mean(hinted[grade]), f"of {len(hinted[grade])}")
