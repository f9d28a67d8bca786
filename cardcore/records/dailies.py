"""Which daily deals a player has finished."""

import datetime
import sqlite3

from cardcore.records.database import Database


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str, fingerprint: str) -> dict[datetime.date, bool]:
        """Each day whose deal was played to its end, and whether it was ever won."""

        def query(connection: sqlite3.Connection) -> list[tuple[str, int]]:
            text = "SELECT date(day), won FROM dailies WHERE player = ? AND rules = ? AND date(day) >= '0001'"
            return connection.execute(text, (player, fingerprint)).fetchall()

        return {datetime.date.fromisoformat(day): bool(won) for day, won in self._database.read(query) or ()}
