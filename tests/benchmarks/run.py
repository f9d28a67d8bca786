"""Runs the benchmarks: `make bench`, or `python tests/benchmarks/run.py NAME...`.

The exit status is 1 if one is missed.
"""

import importlib
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

NAMES = (
    "engine",
    "records",
    "search",
    "patience",
    "spider",
    "review",
    "games",
    "deals",
    "window",
    "menu",
    "rates",
    "journeys",
    "levels",
    "web",
    "challenges",
    "runs",
    "lantern",
)


def main(names):
    if len(names) > 1:  # a process each, so that none inherits another's memory
        return max(subprocess.run([sys.executable, __file__, name]).returncode for name in names)
    sys.path.append(str(Path(__file__).resolve().parents[1]))
    print(f"{names[0]}: Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
    missed = False
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDCORE_HOME"] = home
        for figure in importlib.import_module(f"bench_{names[0]}").figures():
            print(figure, flush=True)
            missed |= not figure.is_met
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or NAMES))
