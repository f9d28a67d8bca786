"""The themes, backs and faces that a player keeps in the data folder."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from cardcore.errors import InputError, printable
from cardcore.files import cause, read_bytes, write_atomically
from cardcore.loading.face_sets import MAX_SET_BYTES, card_named, is_back, pictures_among, pictures_in
from cardcore.loading.pictures import MAX_LOOK_BYTES, PICTURE_SUFFIXES, picture_in
from cardcore.loading.themes import is_theme_file
from cardcore.wording import say

THEMES, BACKS, FACES = LOOK_FOLDERS = "themes", "backs", "faces"
_MOST_BACKS = 20  # taken from one archive
_LONGEST_NAME = 60


class Offered(NamedTuple):
    """The values that the settings `theme`, `card_back` and `card_faces` may take, beyond ours."""

    themes: tuple[str, ...] = ()
    backs: tuple[str, ...] = ()
    faces: tuple[str, ...] = ()


def looks_in(folder: Path) -> Offered:
    sets = _listed(folder / FACES, Path.is_dir)
    backs = pictures_in(folder / BACKS)
    backs += [path for name in sets for path in pictures_in(folder / FACES / name) if is_back(path.name)]
    themes = _listed(folder / THEMES, lambda path: is_theme_file(path.name))
    return Offered(themes, tuple(path.relative_to(folder).as_posix() for path in backs), sets)


def is_own_back(setting: str) -> bool:
    return setting.startswith((f"{BACKS}/", f"{FACES}/")) and setting.lower().endswith(PICTURE_SUFFIXES)


def add_look(folder: Path, path: Path) -> dict[str, str] | None:
    """Keep a picture as a back, or an archive's faces as a set, and give the setting that chooses it.
    None means that the file is neither."""
    if path.suffix.lower() in PICTURE_SUFFIXES:
        picture_in(data := read_bytes(path, MAX_LOOK_BYTES), path.name)
        name = _store(folder / BACKS, path, path.suffix.lower(), {"": data})
        return {"card_back": f"{BACKS}/{name}"}
    if path.suffix.lower() == ".zip" and (files := _faces_in_archive(path)):
        return {"card_faces": _store(folder / FACES, path, "", files)}
    return None


def _listed(folder: Path, is_wanted: Callable[[Path], bool]) -> tuple[str, ...]:
    try:
        names = [path.name for path in folder.iterdir() if is_wanted(path)]
    except OSError:
        return ()
    return tuple(sorted(name for name in names if name[0] != "." and name.isprintable()))


def _faces_in_archive(path: Path) -> dict[str, bytes]:
    """They get names of our own, so that no path in the archive decides where a file goes."""
    files: dict[str, bytes] = {}
    cards, backs, room = set(), 0, MAX_SET_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(path, 4 * MAX_SET_BYTES))) as archive:
            if "cardcore-backup.json" in archive.namelist():
                return {}
            entries = {PurePosixPath(each.filename.replace("\\", "/")): each for each in archive.infolist()}
            for name in pictures_among(entries):
                card, size = card_named(name.name), entries[name].file_size
                if size > min(room, MAX_LOOK_BYTES):
                    continue
                if card and card not in cards:
                    cards.add(stem := card)
                elif is_back(name.name) and backs < _MOST_BACKS:
                    stem = f"back{(backs := backs + 1):02}"
                else:
                    continue
                with archive.open(entries[name]) as file:
                    files[stem + name.suffix.lower()], room = file.read(size), room - size
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        return {}
    return files if cards else {}


def _store(folder: Path, source: Path, suffix: str, files: dict[str, bytes]) -> str:
    """Gives the name that they got: the source's, with a number if something else has that."""
    stem = re.sub(r"[^\w -]+", "-", source.stem)[:_LONGEST_NAME].strip(" -")
    stem = stem if stem and not PureWindowsPath(stem).is_reserved() else "cards"
    place, number = folder / f"{stem}{suffix}", 1
    try:
        while place.exists() and not all(_holds(place / name, data) for name, data in files.items()):
            place = folder / f"{stem}-{(number := number + 1)}{suffix}"
        for name, data in files.items():
            (place / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(place / name, data)
    except OSError as error:
        file = printable(source.name)
        raise InputError(say("{file} cannot be kept: {cause}", file=file, cause=cause(error))) from error
    return place.name


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
