"""Puts a site in a folder. It replaces and removes only what an earlier export wrote there."""

import contextlib
import hashlib
import json
from pathlib import Path

from cardcore import CardcoreError
from cardcore_web.export.archives import Files

_RECORD = ".cardcore-export.json"


def put(folder: Path, files: Files) -> None:
    try:
        earlier = _read_record(folder)
        _refuse_to_overwrite(folder, files, earlier)
        folder.mkdir(parents=True, exist_ok=True)
        sums = {path: [_checksum(content)] for path, content in files.items()}
        # Should this be cut short, the next export must know both the old files and the new as its own.
        _write_record(folder, {path: earlier.get(path, []) + sums.get(path, []) for path in earlier | sums})
        for path, content in files.items():
            _write(folder / path, content)
        for path in earlier.keys() - files.keys():
            _remove(folder, path, earlier[path])
        _write_record(folder, sums)
    except OSError as error:
        raise CardcoreError(f"cannot write the site: {error.filename or folder}: {error.strerror or error}") from None


def _refuse_to_overwrite(folder: Path, files: Files, earlier: dict[str, list[str]]) -> None:
    for path, content in files.items():
        there = folder / path
        if there.exists() and _checksum(there.read_bytes()) not in (_checksum(content), *earlier.get(path, ())):
            why = "was changed after the last export" if path in earlier else "is not from an export"
            raise CardcoreError(f"{there} {why}, and would be overwritten; move it away, or choose another folder")


def _write(path: Path, content: bytes) -> None:
    """An unchanged file keeps its date, so that browsers and uploads need not fetch it again."""
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.cardcore-draft")
        draft.write_bytes(content)
        draft.replace(path)


def _remove(folder: Path, path: str, sums: list[str]) -> None:
    old = folder / path
    if old.resolve().is_relative_to(folder.resolve()) and old.is_file() and _checksum(old.read_bytes()) in sums:
        old.unlink()
        with contextlib.suppress(OSError):  # it holds something else
            old.parent.rmdir()


def _read_record(folder: Path) -> dict[str, list[str]]:
    try:
        return {path: list(sums) for path, sums in json.loads((folder / _RECORD).read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _write_record(folder: Path, sums: dict[str, list[str]]) -> None:
    _write(folder / _RECORD, json.dumps(sums, indent=0).encode())


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
