"""Reading high scores, statistics and finished games."""

import itertools
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardcore.errors import SaveError, printable
from cardcore.records.database import Database
from cardcore.records.migrations import unpack_save
from cardcore.records.table_names import TableName
from cardcore.saves.format import Save

#: Conditions on a row of `games`: it was played here, and it has a place in its table.
OWN = "id NOT IN (SELECT id FROM imports)"
RANKED = "unranked IS NULL AND typeof(score) IN ('integer', 'real')"

_MOVES = "(SELECT CAST(count AS INTEGER) FROM moves WHERE moves.id = games.id)"
_MAX_NUMBER = 2**63 - 1
#: What orders equal scores: whole seconds, as a player sees them, then moves, where a game has a count, then age.
TIE_BREAK = f"CAST(seconds AS INTEGER), ifnull({_MOVES}, {_MAX_NUMBER}), number"

# SQLite lets any cell hold any type, and people edit their databases.
_RECORD = f"""number, CAST(player AS TEXT), CAST(deal AS TEXT), CAST(score AS INTEGER), CAST(won AS INTEGER),
    CAST(longest_run AS INTEGER), CAST(seconds AS REAL), CAST(finished AS TEXT), CAST(unranked AS TEXT), NOT ({OWN}),
    {_MOVES}"""


class Record(NamedTuple):
    number: int
    player: str
    deal: str | None
    score: int
    won: bool
    longest_run: int
    seconds: float
    finished: str
    unranked: str | None
    imported: bool
    moves: int | None  # None for a game that was recorded before moves were counted


@dataclass(frozen=True)
class Statistics:
    """Of one player's own games."""

    played: int
    won: int
    streak: int
    best_streak: int
    longest_run: int
    best_score: int | None  # among ranked games
    history: list[int]


class Scores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tables(self) -> list[TableName]:
        rows = self._rows("SELECT fingerprint, name, variant FROM rules ORDER BY name, variant")
        return [TableName(*(printable(str(cell)) for cell in row)) for row in rows]

    def best(self, fingerprint: str, player: str | None = None, limit: int = 10) -> list[Record]:
        return self._records(fingerprint, player, f"AND {RANKED} ORDER BY score DESC, {TIE_BREAK}", limit)

    def latest(self, fingerprint: str, player: str | None = None, limit: int = 10) -> list[Record]:
        return self._records(fingerprint, player, "ORDER BY number DESC", limit)

    def own_games(self, fingerprint: str, player: str) -> list[Record]:
        """The oldest first."""
        return self._records(fingerprint, player, f"AND {OWN} ORDER BY number", limit=-1)

    def personal_best(self, fingerprint: str, player: str) -> int | None:
        records = self._records(fingerprint, player, f"AND {RANKED} AND {OWN} ORDER BY score DESC", 1)
        return records[0].score if records else None

    def players(self, fingerprint: str) -> list[str]:
        """Those who have played here."""
        rows = self._rows(f"SELECT DISTINCT CAST(player AS TEXT) FROM games WHERE rules = ? AND {OWN}", fingerprint)
        return [player for (player,) in rows]

    def statistics(self, fingerprint: str, player: str) -> Statistics:
        return self.statistics_of(self.own_games(fingerprint, player), fingerprint, player)

    def statistics_of(self, games: list[Record], fingerprint: str, player: str) -> Statistics:
        streaks = [len(list(run)) if won else 0 for won, run in itertools.groupby(game.won for game in games)]
        return Statistics(
            played=len(games),
            won=sum(streaks),
            streak=streaks[-1] if streaks else 0,
            best_streak=max(streaks, default=0),
            longest_run=max((game.longest_run for game in games), default=0),
            best_score=self.personal_best(fingerprint, player),
            history=[game.score for game in games],
        )

    def undos(self, fingerprint: str, player: str | None = None) -> dict[int, int]:
        """How many moves were taken back in each game that had any, by its number. With a player, in their own."""
        query = f"""SELECT number, CAST(undos.count AS INTEGER) FROM undos CROSS JOIN games USING (id)
            WHERE rules = ?1 AND (?2 IS NULL OR player = ?2 AND {OWN})"""
        return dict(self._rows(query, fingerprint, player))

    def save_of(self, number: int | None) -> Save:
        """A finished game by its number, or with None the latest, labelled as it stands now."""
        query = """SELECT save, CAST(player AS TEXT), CAST(unranked AS TEXT) FROM games JOIN replays USING (id)
            WHERE ?1 IS NULL OR number = ?1 ORDER BY number DESC LIMIT 1"""
        rows = self._rows(query, number) if abs(number or 0) <= _MAX_NUMBER else []
        if not rows:
            raise SaveError("no game has been finished yet" if number is None else f"there is no game {number}")
        blob, player, unranked = rows[0]
        save = unpack_save(blob)
        return replace(save, label=save.label and replace(save.label, player=player, unranked=unranked))

    def _records(self, fingerprint: str, player: str | None, rest: str, limit: int) -> list[Record]:
        if player is None:
            rows = self._rows(f"SELECT {_RECORD} FROM games WHERE rules = ? {rest} LIMIT ?", fingerprint, limit)
        else:
            query = f"SELECT {_RECORD} FROM games WHERE rules = ? AND player = ? {rest} LIMIT ?"
            rows = self._rows(query, fingerprint, player, limit)
        records = (Record(*(printable(cell) if isinstance(cell, str) else cell for cell in row)) for row in rows)  # type: ignore[arg-type]
        return [record._replace(won=bool(record.won), imported=bool(record.imported)) for record in records]

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._database.read(lambda connection: connection.execute(query, values).fetchall()) or []
