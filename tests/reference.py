"""Reads the results recorded from outside programs, in place."""

import gzip
import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "reference"


def recorded(kind, name):
    path = FOLDER / kind / f"{name}.jsonl.gz"
    if not path.exists():
        pytest.skip(f"the reference data {kind}/{name} is not beside this checkout")
    with gzip.open(path, "rt") as lines:
        return [json.loads(line) for line in lines]
