"""Each player's progress on each journey, and the final scores of those that keep one."""

import sqlite3
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.errors import NewerFormatError, SaveError, printable
from cardcore.game import Game
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress
from cardcore.records.database import Database
from cardcore.records.notices import Notices
from cardcore.saves.format import Label


class Passage(NamedTuple):
    """What one finished game did to a player's progress."""

    before: Progress
    after: Progress
    is_stored: bool


class FinalScore(NamedTuple):
    player: str
    finished: str
    levels: int
    score: int


class Journeys:
    def __init__(self, database: Database, notices: Notices) -> None:
        self._database, self._notices = database, notices
        self._unstored: dict[tuple[str, str], Progress] = {}  # so that a journey goes on where nothing can be written

    def progress(self, player: str, journey: Journey) -> Progress:
        if self._database.is_behind and (player, journey.name) in self._unstored:
            return self._unstored[player, journey.name]
        return self._database.read(lambda connection: self._stored(connection, player, journey)) or Progress()

    def has_counted(self, game_id: str) -> bool:
        return bool(self._database.read(lambda connection: _has_counted(connection, game_id)))

    def add(self, journey: Journey, level: Level, game: Game, label: Label, is_unranked: bool) -> Passage:
        """A game counts once, however often its file comes back."""
        finished, player = game.copy(), label.player

        def after(old: Progress) -> Progress:
            new = journey.after(old, finished, level)
            has_moved_on = (new.reached, new.is_over) != (old.reached, old.is_over)
            return replace(new, assisted=True) if is_unranked and has_moved_on else new

        def change(connection: sqlite3.Connection) -> None:
            if _has_counted(connection, label.id):
                return
            old = self._stored(connection, player, journey)
            new = after(old)
            is_final = new.is_over and not old.is_over and journey.keeps_score and not new.assisted
            connection.execute(
                "INSERT INTO journey_games (id, player, journey, finished, levels, final_score) VALUES (?,?,?,?,?,?)",
                (label.id, player, journey.name, label.finished, new.reached, new.score if is_final else None),
            )
            _put(connection, player, journey, new)

        before = self.progress(player, journey)
        if self.has_counted(label.id):
            return Passage(before, before, is_stored=True)
        self._unstored[player, journey.name] = after(before)
        self._database.write_when_possible(change)
        return Passage(before, self.progress(player, journey), is_stored=not self._database.is_behind)

    def start_again(self, player: str, journey: Journey) -> None:
        def change(connection: sqlite3.Connection) -> None:
            _put(connection, player, journey, journey.again(self._stored(connection, player, journey)))

        self._unstored[player, journey.name] = journey.again(self.progress(player, journey))
        self._database.write_when_possible(change)

    def best(self, journey: str, player: str | None = None, limit: int = 10) -> list[FinalScore]:
        query = """SELECT CAST(player AS TEXT), CAST(finished AS TEXT), CAST(levels AS INTEGER), final_score
            FROM journey_games WHERE journey = ?1 AND typeof(final_score) = 'integer' AND (?2 IS NULL OR player = ?2)
            ORDER BY final_score DESC, rowid LIMIT ?3"""
        rows = self._database.read(lambda connection: connection.execute(query, (journey, player, limit)).fetchall())
        return [FinalScore(printable(name), printable(date or ""), *numbers) for name, date, *numbers in rows or ()]

    def _stored(self, connection: sqlite3.Connection, player: str, journey: Journey) -> Progress:
        query = "SELECT CAST(progress AS TEXT) FROM journeys WHERE player = ? AND journey = ?"
        row = connection.execute(query, (player, journey.name)).fetchone()
        try:
            return Progress.loads(row[0]) if row else Progress()
        except NewerFormatError:
            raise
        except SaveError as error:
            self._notices.add(f"{journey.name}: {error}")
            return Progress()


def _has_counted(connection: sqlite3.Connection, game_id: str) -> bool:
    return connection.execute("SELECT 1 FROM journey_games WHERE id = ?", [game_id]).fetchone() is not None


def _put(connection: sqlite3.Connection, player: str, journey: Journey, progress: Progress) -> None:
    connection.execute(
        """INSERT INTO journeys (player, journey, progress) VALUES (?,?,?)
        ON CONFLICT (player, journey) DO UPDATE SET progress = excluded.progress""",
        (player, journey.name, progress.dumps()),
    )
