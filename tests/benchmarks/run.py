"""Runs the benchmarks: `make bench`, or `python tests/benchmarks/run.py NAME...`.

Each target is a ratio of two things measured in this one run. The exit status is 1 if one is missed.
"""

import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path

NAMES = ("engine", "records", "search", "window", "rates")


def main(names):
    sys.path.append(str(Path(__file__).resolve().parents[1]))
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
    missed = 0
    for name in names:
        with tempfile.TemporaryDirectory() as home:
            os.environ["CARDCORE_HOME"] = home
            for figure in importlib.import_module(f"bench_{name}").figures():
                print(figure, flush=True)
                missed += not figure.is_met
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or NAMES))
