"""The commands solve and analyse."""

import contextlib
import json
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator

from cardcore.boards.reading import Reading
from cardcore.cli.answers import advice_in_words, line_in_words, print_notices
from cardcore.cli.arguments import deals_in_words, deals_of, launch_of, reading_of, ruleset_of
from cardcore.errors import InputError
from cardcore.search import analysis, solver
from cardcore.search.budget import Budget
from cardcore.search.estimating import estimate

_BARS = 10
_CHANCE_OF = "a win being found after this move by a solver that sees every card, over random guesses at the ?? cards"


def _budget(given: Namespace) -> Budget:
    if not 0 < given.seconds < 10**6:
        raise InputError("--seconds is a positive number")
    return Budget(seconds=given.seconds)


def solve(given: Namespace) -> None:
    began = time.monotonic()
    reading = None if given.board is None else reading_of(given)
    if reading:
        print_notices(reading, given.json)
    if reading and reading.unknown_cards:
        _advise(given, reading, time.monotonic() - began)
        return
    game = reading.game() if reading else launch_of(given).new_game()[0]
    search = solver.best_line if given.best else solver.solve
    began = time.monotonic()
    solution = search(game, _budget(given))
    moves = [str(move) for move in solution.moves]
    if given.json:
        print(json.dumps({"verdict": solution.verdict, "score": solution.score, "moves": moves}))
        return
    print(solution.verdict)
    if solution.verdict == "unknown":
        is_late = time.monotonic() - began >= given.seconds
        limit = f"{given.seconds:g} s (--seconds)" if is_late else "its limit of memory"
        print(f"The search stopped at {limit}.", file=sys.stderr)
    if moves:
        print(f"{len(moves)} moves, score {solution.score} (time bonuses aside):")
        print(line_in_words(solution.moves, reading))


def _advise(given: Namespace, reading: Reading, spent: float) -> None:
    """With unknown cards there is no verdict, only a move and its chance."""
    _budget(given)
    if given.best:
        raise InputError("--best needs every card, and this board has ??; leave it out for the best move")
    found = estimate(reading.guess, given.seconds - spent)
    if given.json:
        advice = {
            "move": found.move,
            "chance": found.chance,
            "chance_of": _CHANCE_OF,
            "unknown_cards": reading.unknown_cards,
        }
        tally = {"guesses": found.guesses, "won": found.winnable, "lost": found.unwinnable}
        estimated = {**advice, **tally, "undecided": found.undecided}
        print(json.dumps({"verdict": "unknown", "score": None, "moves": [], "estimate": estimated}))
        return
    print(f"No verdict, as ?? stands for {reading.unknown_cards} of the cards.")
    print(advice_in_words(reading, found))


def analyse(given: Namespace) -> int:
    from cardcore.cli.workers import worker_pool

    ruleset, budget = ruleset_of(given), _budget(given)
    deals, total = deals_of(given.deals)
    with worker_pool(given.jobs, given.rules or []) as pool, _progress(total) as progress:
        found = analysis.analyse(
            ruleset, deals, executor=pool, budget=budget, coach=not given.no_coach, progress=progress
        )
    if given.json:
        intervals = {name: getattr(found, name) for name in ("winnable_interval", "coach_interval", "casual_interval")}
        print(json.dumps({"ruleset": ruleset.name, **vars(found), **intervals}))
    elif found.interrupted:
        print(f"{ruleset.name}: {deals_in_words(found.deals)} of {total}, interrupted")
        _report(found)
    else:
        print(f"{ruleset.name}: {deals_in_words(found.deals)}")
        _report(found)
    return 130 if found.interrupted else 0


@contextlib.contextmanager
def _progress(total: int) -> Iterator[Callable[[analysis.Analysis], None]]:
    """A terminal gets a bar. A log gets a line for each tenth of the deals."""
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its thread would be running when the pool forks
    with tqdm(
        total=total, desc="Ctrl-C stops and reports", unit=" deals", miniters=1, leave=False, disable=None
    ) as bar:

        def advance(so_far: analysis.Analysis) -> None:
            bar.update()
            if bar.disable and so_far.deals % max(1, total // 10) == 0:
                print(f"{so_far.deals} of {deals_in_words(total)}", file=sys.stderr)

        yield advance


def _report(found: analysis.Analysis) -> None:
    def share(label: str, hits: int, interval: tuple[float, float]) -> None:
        print(f"{label:<11}{hits / found.deals:7.1%}  (95% interval {interval[0]:.1%} to {interval[1]:.1%})")

    if found.scores:
        share("casual wins", found.casual_wins, found.casual_interval)
        share("hints win", found.coach_wins, found.coach_interval)
    if found.deals:
        share("winnable", found.winnable, found.winnable_interval)
        print(f"{'unknown':<11}{found.unknown:7}")
    if any(found.scores):
        print("scores by following the hints, time bonuses aside:")
        lowest = found.scores[0]
        width = (found.scores[-1] - lowest) // _BARS + 1
        counts = Counter((score - lowest) // width for score in found.scores)
        for bar in range(max(counts) + 1):
            length = round(40 * counts[bar] / max(counts.values()))
            print(f"{lowest + bar * width:>8} to {lowest + (bar + 1) * width - 1:<8}{'#' * length} {counts[bar]}")
