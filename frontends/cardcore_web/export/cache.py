"""Keeps what was slow to fetch or to make, for the next export."""

import contextlib
import gzip
import os
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

import platformdirs

from cardcore_web.export.archives import unzipped

_RIVALS_KEPT = 8


def cache_folder() -> Path:
    return Path(os.environ.get("CARDCORE_CACHE") or platformdirs.user_cache_path("cardcore", appauthor=False)) / "web"


def cached(name: str, make: Callable[[], bytes], rivals: str | None = None) -> bytes:
    """Only the newest few that match the pattern `rivals` are kept. A cache that is out of order only costs time."""
    path = cache_folder() / name
    with contextlib.suppress(OSError):
        if _is_whole(content := path.read_bytes()):
            return content
    content = make()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:  # another export may be reading
            draft = Path(scratch, name)
            draft.write_bytes(content)
            draft.replace(path)
        if rivals:
            for old in sorted(path.parent.glob(rivals), key=lambda each: each.stat().st_mtime)[:-_RIVALS_KEPT]:
                old.unlink()
    return content


def _is_whole(archive: bytes) -> bool:
    """All that is cached is a zip or a gzip, which carry checksums."""
    try:
        return bool(unzipped(archive) if archive.startswith(b"PK") else gzip.decompress(archive))
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile):
        return False
