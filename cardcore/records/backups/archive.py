"""A backup's file: a ZIP archive of the data folder. docs/formats.md describes it."""

import calendar
import contextlib
import io
import json
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import msgspec

from cardcore.errors import NewerFormatError, SaveError, printable
from cardcore.files import PathLike, cause
from cardcore.records.looks import LOOK_FOLDERS
from cardcore.records.store import Store
from cardcore.wording import say

BACKUP_FORMAT = 1
MAX_BACKUP_BYTES = 256 * 2**20  # once unpacked
SUFFIX = ".cardcore"  # Safari would unpack a download that ends in .zip
SCORES, SETTINGS, GAMES = "scores.sqlite3", "settings.yaml", "games"
DRAFTS = "drafts"
OWN_FOLDERS = ("rulesets", "journeys", "modifiers", DRAFTS, *LOOK_FOLDERS)

_LABEL = "cardcore-backup.json"
_MOST_FILES = 20_000
_ZIP_TIMES = calendar.timegm((1980, 1, 2, 0, 0, 0)), calendar.timegm((2107, 1, 1, 0, 0, 0))


class Member(NamedTuple):
    content: bytes
    modified: float  # seconds since 1970


#: The files of a backup, by their paths in the data folder.
Members = dict[str, Member]


class _Label(msgspec.Struct):
    format: int


def make_backup(store: Store) -> bytes:
    """Raises SaveError rather than leave out something that is there and cannot be read."""
    members = {_LABEL: Member(json.dumps({"format": BACKUP_FORMAT}).encode(), store.now())}
    try:
        members |= dict(_members_at(store.folder, _stored_paths(store)))
    except OSError as error:
        raise SaveError(say("No backup was made: {cause}", cause=f"{error.filename}: {cause(error)}")) from error
    if (scores := store.database.read(sqlite3.Connection.serialize)) is not None:
        members[SCORES] = Member(scores, store.now())
    elif (store.folder / SCORES).exists():
        raise SaveError(say("No backup was made: {cause}", cause=say("the scores cannot be read now")))
    if len(members) > _MOST_FILES or sum(len(each.content) for each in members.values()) > MAX_BACKUP_BYTES:
        raise SaveError(_over_the_limit(printable(str(store.folder))))
    members |= _looks_that_fit(store, members)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, (content, modified) in members.items():
            stamp = time.gmtime(min(max(modified, _ZIP_TIMES[0]), _ZIP_TIMES[1]))
            archive.writestr(zipfile.ZipInfo(name, stamp[:6]), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def is_archive(path: PathLike) -> bool:
    """Whether a file is meant as a backup, and not as a game. One that was cut short still has its name."""
    return Path(path).suffix.lower() == SUFFIX or zipfile.is_zipfile(path)


def read_backup(path: PathLike) -> Members:
    """Every file is read, so damage anywhere is found before anything is changed."""
    name = printable(Path(path).name)
    try:
        with zipfile.ZipFile(path) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if _LABEL not in archive.namelist():
                raise SaveError(say("{file} is not a cardcore backup. Nothing has changed.", file=name))
            if len(entries) > _MOST_FILES or sum(entry.file_size for entry in entries) > MAX_BACKUP_BYTES:
                raise SaveError(_over_the_limit(name))
            if msgspec.json.decode(archive.read(_LABEL), type=_Label).format > BACKUP_FORMAT:
                raise newer(name)
            return {
                entry.filename: Member(archive.read(entry), calendar.timegm(entry.date_time))
                for entry in entries
                if _belongs(entry.filename)
            }
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise SaveError(f"{printable(str(path))}: cannot read the file: {cause(error)}") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise SaveError(
            say("{file} is not a cardcore backup, or it is damaged or cut short. Nothing has changed.", file=name)
        ) from None


def newer(name: str) -> NewerFormatError:
    return NewerFormatError(say("{file} comes from a newer cardcore and is left alone.", file=name))


def _stored_paths(store: Store) -> list[Path]:
    paths = [store.folder / SETTINGS]
    for autosave in store.unfinished():
        paths += [autosave.path, autosave.path.with_suffix(".tail")]
    return paths + _files_under(store.folder, [name for name in OWN_FOLDERS if name not in LOOK_FOLDERS])


def _looks_that_fit(store: Store, others: Members) -> Members:
    """Pictures must never cost a player the backup of their scores."""
    room = MAX_BACKUP_BYTES - sum(len(each.content) for each in others.values())
    with contextlib.suppress(OSError):
        paths = _files_under(store.folder, LOOK_FOLDERS)
        if len(others) + len(paths) <= _MOST_FILES and sum(path.stat().st_size for path in paths) <= room:
            return dict(_members_at(store.folder, paths))
    store.notices.add(say("Your themes, backs and faces are not in the backup: they are too large, or unreadable."))
    return {}


def _files_under(folder: Path, names: Sequence[str]) -> list[Path]:
    return [path for name in names for path in sorted((folder / name).rglob("*")) if path.is_file()]


def _members_at(folder: Path, paths: list[Path]) -> Iterator[tuple[str, Member]]:
    for path in paths:
        name = path.relative_to(folder).as_posix()
        with contextlib.suppress(FileNotFoundError):
            if _belongs(name):
                yield name, Member(path.read_bytes(), path.stat().st_mtime)


def _belongs(name: str) -> bool:
    """Whether it is a path that we store. None leads out of the data folder, on any system, or into a hidden one."""
    folder, *inside = parts = name.split("/")
    is_plain = all(part and not part.startswith(".") and not PureWindowsPath(part).is_reserved() for part in parts)
    if not is_plain or printable(name) != name or {"\\", ":"} & set(name):
        return False
    return (
        name in (SCORES, SETTINGS) or (folder == GAMES and len(inside) == 1) or (folder in OWN_FOLDERS and bool(inside))
    )


def _over_the_limit(name: str) -> str:
    return say(
        "{file} is over a backup's limit of {size} MiB or {count} files.",
        file=name,
        size=MAX_BACKUP_BYTES // 2**20,
        count=_MOST_FILES,
    )
