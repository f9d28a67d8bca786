"""Keeps what was slow to fetch or to make, for the next export."""

import contextlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("CARDCORE_CACHE") or platformdirs.user_cache_path("cardcore", appauthor=False)) / "web"


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """A cache that cannot be read or written only costs time."""
    path = cache_folder() / name
    with contextlib.suppress(OSError):
        return path.read_bytes()
    content = make()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:  # another export may be reading
            draft = Path(scratch, name)
            draft.write_bytes(content)
            draft.replace(path)
    return content
