"""The commands solve and analyse."""

import json
import os
import signal
import sys
import textwrap
import threading
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from cardcore.cli.arguments import launch_of, ruleset_of
from cardcore.errors import InputError
from cardcore.search import analysis, solver
from cardcore.search.budget import Budget
from cardcore.table.shuffle import parse_deal
from cardcore.workshop.rule_files import load_rule_files

_BARS = 10


def _budget(given: Namespace) -> Budget:
    if not 0 < given.seconds < 10**6:
        raise InputError("--seconds is a positive number")
    return Budget(seconds=given.seconds)


def solve(given: Namespace) -> None:
    game, _ = launch_of(given).new_game()
    solution = (solver.best_line if given.best else solver.solve)(game, _budget(given))
    moves = [str(move) for move in solution.moves]
    if given.json:
        print(json.dumps({"verdict": solution.verdict, "score": solution.score, "moves": moves}))
        return
    print(solution.verdict)
    if moves:
        print(f"{len(moves)} moves, score {solution.score} (time bonuses aside):")
        lines = textwrap.wrap(", ".join(move.replace(" ", "\0") for move in moves), 78)
        print("\n".join(lines).replace("\0", " "))


def analyse(given: Namespace) -> int:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    ruleset, budget = ruleset_of(given), _budget(given)
    first, dash, last = given.deals.partition("-")
    deals = range(parse_deal(first), parse_deal(last) + 1) if dash else range(1, parse_deal(first) + 1)
    if not deals or (given.jobs is not None and not 0 < given.jobs <= 1024):
        raise InputError("--deals runs from a lower number to a higher one, and --jobs from 1 to 1024")
    total = deals.stop - deals.start

    def progress(so_far: analysis.Analysis) -> None:
        if sys.stderr.isatty():
            print(f"\r{so_far.deals} of {total} deals (Ctrl-C stops and reports)", end="", file=sys.stderr)
        elif so_far.deals % max(1, total // 10) == 0:
            print(f"{so_far.deals} of {total} deals", file=sys.stderr)

    jobs = given.jobs or (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None)
    pool = ProcessPoolExecutor(jobs, initializer=_prepare_worker, initargs=(given.rules or [],))
    try:
        found = analysis.analyse(
            ruleset, deals, executor=pool, budget=budget, coach=not given.no_coach, progress=progress
        )
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        threading.excepthook = lambda _: None  # Python 3.11's pool complains when its busy workers are ended
        for worker in multiprocessing.active_children():
            worker.terminate()
    if sys.stderr.isatty():
        print("\r\x1b[K", end="", file=sys.stderr)
    if given.json:
        intervals = {"winnable_interval": found.winnable_interval, "coach_interval": found.coach_interval}
        print(json.dumps({"ruleset": ruleset.name, **vars(found), **intervals}))
    else:
        print(f"{ruleset.name}: {found.deals} deals" + f" of {total}, interrupted" * found.interrupted)
        _report(found)
    return 130 if found.interrupted else 0


def _prepare_worker(rule_files: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    load_rule_files(rule_files)


def _report(found: analysis.Analysis) -> None:
    def share(label: str, hits: int, interval: tuple[float, float]) -> None:
        print(f"{label:<11}{hits / found.deals:6.1%}  (95% interval {interval[0]:.1%} to {interval[1]:.1%})")

    if found.deals:
        share("winnable", found.winnable, found.winnable_interval)
        print(f"{'unknown':<11}{found.unknown:6}")
    if found.scores:
        share("coach wins", found.coach_wins, found.coach_interval)
        print("the coach's scores, time bonuses aside:")
        lowest = found.scores[0]
        width = (found.scores[-1] - lowest) // _BARS + 1
        counts = Counter((score - lowest) // width for score in found.scores)
        for bar in range(max(counts) + 1):
            length = round(40 * counts[bar] / max(counts.values()))
            print(f"{lowest + bar * width:>8} to {lowest + (bar + 1) * width - 1:<8}{'#' * length} {counts[bar]}")
