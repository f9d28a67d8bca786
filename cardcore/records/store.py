"""The data folder: everything that a frontend keeps, behind one object."""

import contextlib
import datetime
import os
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.engine.game import Game
from cardcore.engine.saving import Label, Save, dumps
from cardcore.errors import CardcoreError, NewerFormatError, SaveError
from cardcore.files import data_folder, write_atomically
from cardcore.games import read_save, restore
from cardcore.records.database import Database
from cardcore.records.notices import Notices
from cardcore.records.scores import Scores, Standing
from cardcore.records.settings import SettingsFile

Stamp = tuple[int, int, int] | None


class Unfinished(NamedTuple):
    path: Path
    stamp: Stamp
    save: Save
    label: Label


class Store:
    """No failure here stops play: each becomes a message in `notices`."""

    def __init__(self) -> None:
        self.folder = data_folder()
        self.notices = Notices()
        self.settings = SettingsFile(self.folder / "settings.yaml", self.notices)
        self.scores = Scores(Database(self.folder / "scores.sqlite3", self.notices))

    def begin(self, game: Game, player: str, unranked: str | None = None, daily: str | None = None) -> "Keeper":
        keeper = Keeper(self, game, Label(_new_id(), player, unranked, daily))
        self.scores.note_seen(game, keeper.label)
        return keeper

    def unfinished(self) -> list[Unfinished]:
        """Saved games, the latest first. One that ended but was never recorded is recorded now."""
        found = []
        for path in (self.folder / "games").glob("*.json"):
            stamp = _stamp(path)
            try:
                save = read_save(path)
                entry = Unfinished(path, stamp, save, save.label or Label(_new_id(), self.settings.current.player))
                if not save.last.outcome:
                    found.append(entry)
                elif keeper := self.resume(entry):
                    keeper.keep()
            except SaveError as error:
                self._refuse(path, error)
        return sorted(found, key=lambda entry: entry.stamp or (), reverse=True)

    def resume(self, entry: Unfinished) -> "Keeper | None":
        try:
            return Keeper(self, restore(entry.save, where=entry.path.name), entry.label, entry.path, entry.stamp)
        except CardcoreError as error:
            self._refuse(entry.path, error)
            return None

    def _refuse(self, path: Path, error: CardcoreError) -> None:
        if isinstance(error, NewerFormatError):
            self.notices.newer(path)
        elif not isinstance(error, SaveError):
            self.notices.add(str(error))  # a missing plugin: the save is sound, and stays
        elif not isinstance(error.__cause__, OSError):
            self.notices.damaged(path, str(error).split(": ", 1)[-1])


class Keeper:
    """Keeps one game: as a file while it goes on, and as a record once it ends."""

    def __init__(self, store: Store, game: Game, label: Label, path: Path | None = None, stamp: Stamp = None) -> None:
        self.game, self.label = game, label
        self.standing: Standing | None = None
        self._store, self._stamp = store, stamp
        self._path = path or self._own_path()

    @property
    def is_begun(self) -> bool:
        """Whether giving the game up counts as a loss."""
        return self.game.can_undo or self.game.assisted or self.game.notice is not None

    def keep(self) -> None:
        if self.game.outcome and self.standing:
            return
        if self.standing:
            self._store.scores.note_undone(self.label)
        self.standing = None
        self._write()
        if self.game.outcome:
            now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
            with contextlib.suppress(SaveError):  # _write has told of it
                self.standing = self._store.scores.add(self.game, replace(self.label, finished=now))
            if self.standing:
                self.forget()

    def carry_over(self, game: Game) -> None:
        """Keep the same game under other rules."""
        if self.is_begun:
            self.label = replace(self.label, unranked="changed")
        self.game = game

    def forget(self) -> None:
        with contextlib.suppress(OSError):
            if self._stamp and _stamp(self._path) == self._stamp:
                self._path.unlink()
            self._stamp = None

    def _own_path(self) -> Path:
        return self._store.folder / "games" / f"{self.label.id}.json"

    def _write(self) -> None:
        if self._stamp and _stamp(self._path) != self._stamp:
            # Another running copy has moved on with this game. Ours goes on as a game of its own.
            self.label = replace(self.label, id=_new_id())
            self._path = self._own_path()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, dumps(self.game, self.label))
            self._stamp = _stamp(self._path)
        except (OSError, SaveError) as error:
            self._store.notices.cannot_store(self._store.folder, error)


def _new_id() -> str:
    return os.urandom(16).hex()


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ino, status.st_size
