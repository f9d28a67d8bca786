"""Saving everything as one file, restoring it, and warning a player whose storage may be erased."""

import contextlib
import itertools
import os
from pathlib import Path

from cardcore.errors import SaveError, printable
from cardcore.files import PathLike, cause, data_folder, write_atomically
from cardcore.flow.menus import Menus
from cardcore.flow.pages.backups import backup_page
from cardcore.flow.parts import Parts
from cardcore.wording import say

_LISTED = 3


class Backups:
    def __init__(self, parts: Parts, menus: Menus) -> None:
        self._parts, self._menus = parts, menus

    def show(self) -> None:
        parts = self._parts
        if parts.may_be_erased and not parts.preferences.settings.erasure_told:
            parts.preferences.change(erasure_told=True)
        parts.open(backup_page, lambda: (None if parts.has_downloads else self._found(), parts.may_be_erased))

    def save(self) -> None:
        from cardcore.records.backups.archive import SUFFIX, make_backup  # a host with only a Session loads no SQLite

        parts = self._parts
        content, stem = make_backup(parts.store), f"backup-{parts.clock.today()}"
        if parts.has_downloads:
            parts.download = stem + SUFFIX, content
            parts.navigator.tell(say("Downloaded {file}. Keep it somewhere safe.", file=stem + SUFFIX))
            return
        names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        folder = self._folders()[0]
        path = next(path for name in names if not os.path.lexists(path := folder / (name + SUFFIX)))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content)
        except OSError as error:
            raise SaveError(
                say("No backup was made: {cause}", cause=f"{printable(str(path))}: {cause(error)}")
            ) from error
        parts.navigator.tell(say("Written to {file}. Keep it somewhere safe.", file=printable(str(path))))

    def restore(self, path: PathLike) -> None:
        """The game on the table is saved first, so that it is joined like any other."""
        from cardcore.records.backups.restoring import restore_backup

        parts = self._parts
        if current := parts.seat.current:
            current.recorder.keep(whole=True)
        restored = restore_backup(parts.store, path)
        parts.preferences.refresh()
        parts.own_looks.forget()
        self._menus.go_home()
        for message in restored.messages():
            parts.navigator.tell(message)

    def _folders(self) -> list[Path]:
        """A backup belongs outside the folder that it guards. A folder that someone has chosen keeps its own."""
        folder = self._parts.store.folder
        if os.environ.get("CARDCORE_HOME") or folder != data_folder():
            return [folder]
        import platformdirs

        usual = (platformdirs.user_documents_path(), platformdirs.user_downloads_path())
        return [*filter(Path.is_dir, usual), folder]

    def _found(self) -> list[Path]:
        """The latest first."""
        from cardcore.records.backups.archive import SUFFIX

        found: dict[Path, float] = {}
        for folder in self._folders():
            with contextlib.suppress(OSError):
                found |= {path: path.stat().st_mtime for path in folder.glob(f"?*{SUFFIX}") if path.is_file()}
        return sorted(found, key=found.__getitem__, reverse=True)[:_LISTED]
