"""Reading high scores, statistics and finished games."""

import datetime
import itertools
import json
import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.errors import SaveError, printable
from cardcore.records.autosave import Autosave
from cardcore.records.database import Database
from cardcore.records.migrations import unpack_save
from cardcore.records.player_rows import name_in
from cardcore.records.ranking import HELPED
from cardcore.records.table_names import TableName
from cardcore.saves.format import Save, Ticket

#: Conditions on a row of `games`: it was played here, and it has a place in its table.
OWN = "id NOT IN (SELECT id FROM imports)"
RANKED = "unranked IS NULL AND typeof(score) IN ('integer', 'real')"

#: An imported game holds its sender's name in place of an id.
PLAYER_NAME = f"iif({OWN}, {name_in('games')}, CAST(player AS TEXT))"

_MOVES = "(SELECT CAST(count AS INTEGER) FROM moves WHERE moves.id = games.id)"
_NAMED = f"(?2 IS NULL OR {PLAYER_NAME} = ?2)"
_OWN_GAMES = f"rules = ?1 AND player = ?2 AND {OWN}"
_HELPED_WIN = f"unranked = '{HELPED}' AND won AND typeof(score) = 'integer'"
_MAX_NUMBER = 2**63 - 1
#: What orders equal scores: whole seconds, as a player sees them, then moves, where a game has a count, then age.
TIE_BREAK = f"CAST(seconds AS INTEGER), ifnull({_MOVES}, {_MAX_NUMBER}), number"

# SQLite lets any cell hold any type, and people edit their databases.
_RECORD = f"""number, {PLAYER_NAME}, CAST(deal AS TEXT), CAST(score AS INTEGER), CAST(won AS INTEGER),
    CAST(longest_run AS INTEGER), CAST(seconds AS REAL), CAST(finished AS TEXT), CAST(unranked AS TEXT), NOT ({OWN}),
    {_MOVES}, CAST(rules AS TEXT), id IN (SELECT id FROM piped)"""

# Each inner query takes one row from an index, so the time does not grow with the number of games.
_PLAYED = f"""
    SELECT CAST(fingerprint AS TEXT), CAST(name AS TEXT), CAST(finished AS TEXT), (
        SELECT CAST(score AS INTEGER) FROM games
        WHERE rules = fingerprint AND player = ?1 AND {RANKED} AND won AND {OWN} ORDER BY score DESC LIMIT 1
    )
    FROM rules CROSS JOIN games AS latest ON latest.number = (
        SELECT number FROM games WHERE rules = fingerprint AND player = ?1 AND {OWN}
        ORDER BY number DESC LIMIT 1
    )
    ORDER BY latest.number DESC"""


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
    rules: str  # a fingerprint
    is_piped: bool


class Played(NamedTuple):
    fingerprint: str
    name: str
    finished: str  # when the last such game ended
    best_score: int | None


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
    best_seconds: int | None  # among ranked wins, in whole seconds as a player sees them
    fewest_moves: int | None  # among ranked wins


class Scores:
    """A `player` is an id. A `name` is what a list shows, and an imported game has one too."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def tables(self) -> list[TableName]:
        rows = self._database.rows("SELECT fingerprint, name, variant FROM rules ORDER BY name, variant")
        return [TableName(*(printable(str(cell)) for cell in row)) for row in rows]

    def best(self, fingerprint: str, name: str | None = None, limit: int = 10) -> list[Record]:
        """The games that rank."""
        where = f"rules = ?1 AND {RANKED} AND {_NAMED} ORDER BY score DESC, {TIE_BREAK} LIMIT ?3"
        return self._records(where, fingerprint, name, limit)

    def helped(self, fingerprint: str, name: str | None = None, limit: int = 10) -> list[Record]:
        """The wins with help that are listed after those."""
        where = f"rules = ?1 AND {_HELPED_WIN} AND {_NAMED} ORDER BY score DESC, {TIE_BREAK} LIMIT ?3"
        return self._records(where, fingerprint, name, limit)

    def latest(self, fingerprints: Collection[str], name: str | None = None, limit: int = 10) -> list[Record]:
        where = f"rules IN (SELECT value FROM json_each(?1)) AND {_NAMED} ORDER BY number DESC LIMIT ?3"
        return self._records(where, json.dumps(list(fingerprints)), name, limit)

    def count(self, fingerprint: str) -> int:
        return self._count("rules = ?", fingerprint)

    def unlisted(self, fingerprint: str) -> int:
        """How many games the high scores leave out, however long the list."""
        return self._count(f"rules = ? AND unranked IS NOT NULL AND NOT ({_HELPED_WIN})", fingerprint)

    def games_of(self, player: str) -> int:
        """How many they have finished, under any rules, with the levels and the challenges that have counted."""
        levels = self._database.rows("SELECT count(*) FROM journey_games WHERE player = ?", player)
        challenges = self._database.rows("SELECT count(*) FROM challenges WHERE player = ?", player)
        return self._count(f"player = ? AND {OWN}", player) + sum(count for (count,) in (*levels, *challenges))

    def own_games(self, fingerprint: str, player: str) -> list[Record]:
        """The oldest first."""
        return self._records(f"{_OWN_GAMES} ORDER BY number", fingerprint, player)

    def last_own_game(self, fingerprint: str, player: str, deal: str | None = None) -> Record | None:
        where = f"{_OWN_GAMES} AND (?3 IS NULL OR deal = ?3) ORDER BY number DESC LIMIT 1"
        return next(iter(self._records(where, fingerprint, player, deal)), None)

    def best_win(self, fingerprint: str, player: str) -> int | None:
        """The score to beat."""
        records = self._records(f"{_OWN_GAMES} AND {RANKED} AND won ORDER BY score DESC LIMIT 1", fingerprint, player)
        return records[0].score if records else None

    def played(self, player: str) -> list[Played]:
        """Each set of rules that they have played under, the latest first."""
        return [Played(*row) for row in self._database.rows(_PLAYED, player)]

    def players(self, fingerprint: str) -> dict[str, str]:
        """The names of those who have played here, by id."""
        query = f"SELECT CAST(player AS TEXT), {PLAYER_NAME} FROM games WHERE rules = ? AND {OWN} GROUP BY player"
        return dict(self._database.rows(query, fingerprint))

    def statistics(self, fingerprint: str, player: str) -> Statistics:
        return statistics_of(self.own_games(fingerprint, player))

    def undos(self, fingerprint: str, player: str | None = None) -> dict[int, int]:
        """How many moves were taken back in each game that had any, by its number. With a player, in their own."""
        query = f"""SELECT number, CAST(undos.count AS INTEGER) FROM undos CROSS JOIN games USING (id)
            WHERE rules = ?1 AND (?2 IS NULL OR player = ?2 AND {OWN})"""
        return dict(self._database.rows(query, fingerprint, player))

    def stored_save(self, number: int | None) -> Save:
        """A finished game by its number, or with None the latest, with the ticket that it was played under."""
        return self._stored(number)[0]

    def exported_save(self, number: int | None) -> Save:
        """The same for a friend: under its player's present name, and with the reason if it does not rank."""
        save, name, unranked = self._stored(number)
        if ticket := save.label:
            ticket = Ticket(id=ticket.id, player=name, daily=ticket.daily, unranked=unranked, finished=ticket.finished)
        return replace(save, label=ticket)

    def _stored(self, number: int | None) -> tuple[Save, str, str | None]:
        query = f"""SELECT save, {PLAYER_NAME}, CAST(unranked AS TEXT) FROM games JOIN replays USING (id)
            WHERE ?1 IS NULL OR number = ?1 ORDER BY number DESC LIMIT 1"""
        rows = self._database.rows(query, number) if abs(number or 0) <= _MAX_NUMBER else []
        if not rows:
            raise SaveError("no game has been finished yet" if number is None else f"there is no game {number}")
        blob, name, unranked = rows[0]
        return unpack_save(blob), name, unranked

    def _count(self, where: str, *values: object) -> int:
        return sum(count for (count,) in self._database.rows(f"SELECT count(*) FROM games WHERE {where}", *values))

    def _records(self, where: str, *values: object) -> list[Record]:
        rows = self._database.rows(f"SELECT {_RECORD} FROM games WHERE {where}", *values)
        records = (Record(*(printable(cell) if isinstance(cell, str) else cell for cell in row)) for row in rows)  # type: ignore[arg-type]
        return [record._replace(won=bool(record.won), imported=bool(record.imported)) for record in records]


def statistics_of(games: list[Record]) -> Statistics:
    """`games` are one player's, the oldest first. What a script plays neither makes nor breaks their streak."""
    outcomes = (game.won for game in games if not game.is_piped)
    streaks = [len(list(run)) if won else 0 for won, run in itertools.groupby(outcomes)]
    ranked = (game.score for game in games if game.unranked is None)
    wins = [game for game in games if game.won and game.unranked is None]
    return Statistics(
        played=len(games),
        won=sum(game.won for game in games),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        longest_run=max((game.longest_run for game in games), default=0),
        best_score=max(ranked, default=None),
        history=[game.score for game in games],
        best_seconds=min(
            (int(game.seconds or 0) for game in wins if 0 <= (game.seconds or 0) < math.inf), default=None
        ),
        fewest_moves=min((game.moves for game in wins if game.moves is not None), default=None),
    )


def latest_names(played: Iterable[Played], saved: Iterable[Autosave]) -> list[str]:
    """Of the games that were finished or left for later, the latest first."""
    times = [(_seconds(each.finished), each.name) for each in played]
    times += [(each.modified / 1e9, each.save.ruleset) for each in saved]
    return list(dict.fromkeys(name for _, name in sorted(times, key=lambda pair: -pair[0])))


def _seconds(time: str) -> float:
    try:
        return datetime.datetime.fromisoformat(time).timestamp()
    except (ValueError, TypeError, OverflowError, OSError):  # people edit their databases
        return 0
