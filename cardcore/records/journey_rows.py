"""The `journeys` table: one `Progress` for each player and journey."""

import sqlite3

from cardcore.errors import NewerFormatError, SaveError
from cardcore.journeys.progress import Progress, with_stars_of


def stored_progress(connection: sqlite3.Connection, player: str, journey: str) -> Progress:
    """Raises SaveError if it is damaged."""
    query = "SELECT CAST(progress AS TEXT) FROM journeys WHERE player = ? AND journey = ?"
    row = connection.execute(query, (player, journey)).fetchone()
    return Progress.loads(row[0]) if row else Progress()


def store_progress(connection: sqlite3.Connection, player: str, journey: str, progress: Progress) -> None:
    connection.execute(
        """INSERT INTO journeys (player, journey, progress) VALUES (?,?,?)
        ON CONFLICT (player, journey) DO UPDATE SET progress = excluded.progress""",
        (player, journey, progress.dumps()),
    )


def progress_by_journey(connection: sqlite3.Connection, player: str) -> dict[str, Progress]:
    """Progress that is damaged is left out."""
    found = {}
    for (journey,) in connection.execute("SELECT journey FROM journeys WHERE player = ?", [player]).fetchall():
        try:
            found[journey] = stored_progress(connection, player, journey)
        except NewerFormatError:
            raise
        except SaveError:
            continue
    return found


def join_progress(connection: sqlite3.Connection, leaving: str, staying: str) -> None:
    own = progress_by_journey(connection, staying)
    for journey, progress in progress_by_journey(connection, leaving).items():
        store_progress(connection, staying, journey, best_of(own[journey], progress) if journey in own else progress)


def best_of(one: Progress, other: Progress, later: Progress | None = None) -> Progress:
    """Every star of both, and the place of the one that is known to be `later`, or else is further on."""

    def merit(progress: Progress) -> tuple[object, ...]:
        # A run that has ended is among the scores already, so one that goes on is worth more.
        is_ended_run = progress.is_over and progress.score != 0
        return progress.reached > 0 and not is_ended_run, progress.reached, progress.score, progress.wilds

    return with_stars_of(later or max(one, other, key=merit), one, other)
