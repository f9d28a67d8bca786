"""The processes that `analyse` runs on."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor

from cardcore.errors import InputError
from cardcore.workshop.rule_files import load_rule_files

_MAX_JOBS = 1024
_MAX_JOBS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more


@contextlib.contextmanager
def worker_pool(jobs: int | None, rule_files: Sequence[str]) -> Iterator[Executor]:
    """Leaving it ends the workers at once, even in the middle of a deal."""
    pool = ProcessPoolExecutor(worker_count(jobs), initializer=_prepare_worker, initargs=(rule_files,))
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        threading.excepthook = lambda _: None  # Python 3.11's pool complains when its busy workers are ended
        for worker in multiprocessing.active_children():
            worker.terminate()


def worker_count(jobs: int | None) -> int | None:
    """None leaves it to the pool, which takes every core that it can."""
    if jobs is None:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    if not 0 < jobs <= _MAX_JOBS:
        raise InputError(f"--jobs runs from 1 to {_MAX_JOBS}")
    if sys.platform == "win32":
        return min(jobs, _MAX_JOBS_ON_WINDOWS)
    return jobs


def _prepare_worker(rule_files: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    load_rule_files(rule_files)
