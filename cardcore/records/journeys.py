"""Each player's progress on each journey, and the final scores of those that keep one."""

import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.errors import InputError, NewerFormatError, SaveError, printable
from cardcore.game import Game, playthrough_of
from cardcore.journeys.journey import Journey
from cardcore.journeys.level import Level
from cardcore.journeys.progress import Progress, with_stars_of
from cardcore.journeys.run import Run
from cardcore.records.database import Database
from cardcore.records.journey_rows import progress_by_journey, store_progress, stored_progress
from cardcore.records.notices import Notices
from cardcore.records.player_rows import enrol, name_in, own_id
from cardcore.records.ranking import HELPED, was_given_up
from cardcore.saves.format import Ticket

_FINAL_SCORES = f"""
    SELECT {name_in("journey_games")} AS name, CAST(finished AS TEXT), CAST(levels AS INTEGER),
        ifnull(final_score, helped_runs.score) AS total, final_score IS NULL AS helped
    FROM journey_games LEFT JOIN helped_runs USING (id) LEFT JOIN extended_runs USING (id)
    WHERE journey = ?1 AND ifnull(extras, '') = ?4 AND typeof(total) = 'integer' AND (?2 IS NULL OR name = ?2)
    ORDER BY helped, total DESC, journey_games.rowid LIMIT ?3"""


class Passage(NamedTuple):
    """What one finished game did to a player's progress."""

    before: Progress
    after: Progress
    unranked: str | None = None  # why the run's score has no rank

    @property
    def ends_the_journey(self) -> bool:
        return self.after.is_over and not self.before.is_over


class FinalScore(NamedTuple):
    player: str
    finished: str
    levels: int
    score: int
    helped: bool


class Journeys:
    def __init__(self, database: Database, notices: Notices) -> None:
        self._database, self._notices = database, notices

    def progress(self, player: str, journey: Journey) -> Progress:
        stored = self._database.read(lambda connection: self._stored(connection, own_id(connection, player), journey))
        return stored or Progress()

    def stars(self, player: str) -> int:
        """On all journeys."""
        found = self._database.read(lambda connection: progress_by_journey(connection, own_id(connection, player)))
        return sum(progress.stars for progress in (found or {}).values())

    def has_counted(self, game_id: str) -> bool:
        return bool(self._database.read(lambda connection: _has_counted(connection, game_id)))

    def add(self, journey: Journey, level: Level, game: Game, ticket: Ticket, unranked: str | None) -> Passage:
        """A game counts once, however often its file comes back."""
        game = game.copy()

        def change(connection: sqlite3.Connection) -> Passage:
            player = enrol(connection, ticket.player)
            before = self._stored(connection, player, journey)
            if _has_counted(connection, ticket.id):
                return Passage(before, before)
            passage = _passage(journey, before, level, game, unranked)
            score = passage.after.score if passage.ends_the_journey and journey.keeps_score else None
            ranked_score = None if passage.unranked else score
            connection.execute(
                "INSERT INTO journey_games (id, player, journey, finished, levels, final_score) VALUES (?,?,?,?,?,?)",
                (ticket.id, player, journey.name, ticket.finished, passage.after.reached, ranked_score),
            )
            if score is not None and passage.unranked == HELPED:
                connection.execute("INSERT INTO helped_runs (id, score) VALUES (?,?)", (ticket.id, score))
            if score is not None and before.extras:
                row = ticket.id, " ".join(before.extras)
                connection.execute("INSERT INTO extended_runs (id, extras) VALUES (?,?)", row)
            store_progress(connection, player, journey.name, passage.after)
            return passage

        expected = _passage(journey, self.progress(ticket.player, journey), level, game, unranked)
        return self._database.write_when_possible(change, key=ticket.id) or expected

    def change(self, player_id: str, journey: Journey, change: Callable[[Progress], Progress]) -> None:
        """Between levels. A change that is refused raises InputError, unless another running copy has only just made it
        impossible."""
        change(self.progress(player_id, journey))

        def write(connection: sqlite3.Connection) -> None:
            player = enrol(connection, player_id)
            with contextlib.suppress(InputError):
                store_progress(connection, player, journey.name, change(self._stored(connection, player, journey)))

        self._database.write_when_possible(write)

    def best(
        self, journey: str, name: str | None = None, limit: int = 10, extras: Sequence[str] = ()
    ) -> list[FinalScore]:
        """Runs that had help come after all the others. `name` is a player's. Runs that had other packages' `extras`
        on offer have a list for each set of them."""
        rows = self._database.rows(_FINAL_SCORES, journey, name, limit, " ".join(extras))
        return [
            FinalScore(printable(player), printable(finished or ""), levels, score, bool(helped))
            for player, finished, levels, score, helped in rows
        ]

    def was_played(self, journey: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM journey_games WHERE journey = ? LIMIT 1", journey))

    def _stored(self, connection: sqlite3.Connection, player: str, journey: Journey) -> Progress:
        try:
            return journey.fitted(stored_progress(connection, player, journey.name))
        except NewerFormatError:
            raise
        except SaveError as error:
            self._notices.add(f"{journey.name}: {error}")
            return Progress()


class Rehearsal(Journeys):
    """A pipe's journeys. They set out from the player's progress, and what they add is never stored."""

    def __init__(self, database: Database, notices: Notices) -> None:
        super().__init__(database, notices)
        self._progress: dict[tuple[str, str], Progress] = {}

    def progress(self, player: str, journey: Journey) -> Progress:
        return self._progress.get((player, journey.name)) or super().progress(player, journey)

    def add(self, journey: Journey, level: Level, game: Game, ticket: Ticket, unranked: str | None) -> Passage:
        passage = _passage(journey, self.progress(ticket.player, journey), level, game, unranked)
        self._progress[ticket.player, journey.name] = passage.after
        return passage

    def change(self, player_id: str, journey: Journey, change: Callable[[Progress], Progress]) -> None:
        self._progress[player_id, journey.name] = change(self.progress(player_id, journey))


def _passage(journey: Journey, before: Progress, level: Level, game: Game, unranked: str | None) -> Passage:
    after = journey.after(before, game, level)
    if not journey.is_due(before, game):
        after = with_stars_of(before, after)
    if (after.reached, after.is_over, after.tables) == (before.reached, before.is_over, before.tables):
        return Passage(before, after)
    after = replace(after, assisted=before.assisted or unranked is not None)
    if unranked == "repeat" and isinstance(journey, Run):  # a seed is made to be played again
        unranked = HELPED
    if before.assisted and unranked is None:
        unranked = "assisted" if journey.has_clock else HELPED
    if not after.reached and was_given_up(playthrough_of(game)):
        unranked = "resigned"
    return Passage(before, after, unranked)


def _has_counted(connection: sqlite3.Connection, game_id: str) -> bool:
    return connection.execute("SELECT 1 FROM journey_games WHERE id = ?", [game_id]).fetchone() is not None
