"""Which daily challenges a player has done."""

import datetime
import sqlite3

from cardcore.challenging.series import Slot
from cardcore.records.database import Database
from cardcore.records.player_rows import enrol, own_id


class DoneChallenges:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str) -> set[Slot]:
        def query(connection: sqlite3.Connection) -> set[Slot]:
            rows = connection.execute(
                """SELECT date(day), CAST(series AS TEXT), CAST(place AS INTEGER) FROM challenges
                WHERE player = ? AND date(day) >= '0001' AND date(day) = date(day, '+0 days')""",
                [own_id(connection, player)],
            )
            return {Slot(datetime.date.fromisoformat(day), series, place) for day, series, place in rows}

        return self._database.read(query) or set()

    def add(self, player: str, slot: Slot) -> None:
        def change(connection: sqlite3.Connection) -> None:
            row = enrol(connection, player), slot.date.isoformat(), slot.series, slot.place
            connection.execute("INSERT OR IGNORE INTO challenges (player, day, series, place) VALUES (?,?,?,?)", row)

        self._database.write_when_possible(change, key=("challenge", player, slot))
