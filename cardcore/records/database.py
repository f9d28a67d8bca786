"""The SQLite file of scores: its schema, and opening it safely."""

import contextlib
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from cardcore.records.notices import Notices

DATABASE_FORMAT = 1
_SCHEMA = (
    "CREATE TABLE rules (fingerprint TEXT PRIMARY KEY, name TEXT NOT NULL, variant TEXT NOT NULL)",
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, rules TEXT NOT NULL, player TEXT NOT NULL,
        deal TEXT, score INTEGER NOT NULL, won INTEGER NOT NULL, longest_run INTEGER NOT NULL,
        seconds REAL NOT NULL, finished TEXT NOT NULL, unranked TEXT)""",
    "CREATE INDEX ranking ON games (rules, score DESC) WHERE unranked IS NULL",
    "CREATE INDEX personal_ranking ON games (rules, player, score DESC) WHERE unranked IS NULL",
    "CREATE INDEX history ON games (rules, player)",
    "CREATE TABLE replays (id TEXT PRIMARY KEY, save BLOB NOT NULL)",
    "CREATE TABLE seen (player TEXT, deal TEXT, game TEXT NOT NULL, PRIMARY KEY (player, deal)) WITHOUT ROWID",
    f"PRAGMA user_version = {DATABASE_FORMAT}",
)

T = TypeVar("T")


class Database:
    """Each use is one transaction on its own connection, so several copies of the game can share the file."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._path, self._notices = path, notices

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T | None:
        """None when there is no database yet, or it cannot be used."""
        return self._run(query, "BEGIN")

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T | None:
        return self._run(change, "BEGIN IMMEDIATE")

    def _run(self, work: Callable[[sqlite3.Connection], T], begin: str, retry: bool = True) -> T | None:
        is_write = begin != "BEGIN"
        try:
            if is_write:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            elif not self._path.exists():
                return None
            with contextlib.closing(sqlite3.connect(self._path, timeout=10, isolation_level=None)) as connection:
                connection.execute(begin)
                if not self._prepare(connection, is_write):
                    return None
                result = work(connection)
                connection.execute("COMMIT")
                return result
        except (OSError, sqlite3.Error) as error:
            name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT" if isinstance(error, sqlite3.Error) else "")
            if not name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
                self._notices.cannot_store(self._path.parent, error)
            elif retry and self._notices.damaged(self._path, error):
                return self._run(work, begin, retry=False)
            return None

    def _prepare(self, connection: sqlite3.Connection, is_write: bool) -> bool:
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > DATABASE_FORMAT:
            self._notices.newer(self._path)
            return False
        if version == 0 and is_write:
            for statement in _SCHEMA:
                connection.execute(statement)
        return version != 0 or is_write
