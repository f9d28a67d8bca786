"""High scores, statistics and finished games."""

import hashlib
import itertools
import sqlite3
import zlib
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.engine.game import Game
from cardcore.engine.ruleset import Ruleset
from cardcore.engine.saving import Label, dumps
from cardcore.errors import CardcoreError, SaveError, printable
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import ruleset_names
from cardcore.records.database import Database
from cardcore.wording import say

#: Why a game is kept but not ranked.
UNRANKED = {
    "assisted": say("an undo or a hint was used"),
    "deck": say("the deck was typed in"),
    "pipe": say("it was played through a pipe"),
    "repeat": say("the deal had been seen before"),
    "changed": say("the rules changed during the game"),
}


class Rules(NamedTuple):
    """One table of scores. `variant` says how its options differ from the installed game's."""

    fingerprint: str
    name: str
    variant: str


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


class Standing(NamedTuple):
    number: int
    rank: int | None
    is_personal_best: bool
    unranked: str | None


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    streak: int
    best_streak: int
    longest_run: int
    best_score: int | None  # among ranked games
    history: list[int]


_COLUMNS = ", ".join(Record._fields)


class Scores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note_seen(self, game: Game, label: Label) -> None:
        self._database.write(lambda connection: _is_repeat(connection, game, label))

    def note_undone(self, label: Label) -> None:
        """A recorded game was taken back past its end."""
        change = "UPDATE games SET unranked = 'assisted' WHERE id = ?"
        self._database.write(lambda connection: connection.execute(change, [label.id]))

    def add(self, game: Game, label: Label, replace: bool = True) -> Standing | None:
        """Keep a finished game. One id is one record, however often the game ends."""
        runs = (state.position.recall("run", 0) for state in game._states())
        longest = max((run for run in runs if isinstance(run, int)), default=0)
        save, rules = zlib.compress(dumps(game, label).encode()), rules_of(game.ruleset)

        def change(connection: sqlite3.Connection) -> Standing | None:
            known = connection.execute("SELECT number FROM games WHERE id = ?", [label.id]).fetchone()
            if known and not replace:
                return None
            unranked = _unranked(game, label) or ("repeat" if _is_repeat(connection, game, label) else None)
            deal = None if game.deal is None else str(game.deal)
            result = (game.score, game.outcome == "won", longest, game.view().elapsed, label.finished, unranked)
            row = (known and known[0], label.id, rules.fingerprint, label.player, deal, *result)
            number = connection.execute("REPLACE INTO games VALUES (?,?,?,?,?,?,?,?,?,?,?)", row).lastrowid
            connection.execute("INSERT OR IGNORE INTO rules VALUES (?,?,?)", rules)
            connection.execute("REPLACE INTO replays VALUES (?,?)", (label.id, save))
            if unranked:
                return Standing(number or 0, None, False, unranked)
            ranked = "SELECT count(*) FROM games WHERE unranked IS NULL AND rules = ? AND score >= ?"
            rank = connection.execute(ranked, (rules.fingerprint, game.score)).fetchone()[0]
            own = connection.execute(ranked + " AND player = ?", (rules.fingerprint, game.score, label.player))
            return Standing(number or 0, rank, own.fetchone()[0] == 1 and game.score > 0, None)

        return self._database.write(change)

    def has(self, game_id: str) -> bool:
        return bool(self._rows("SELECT 1 FROM games WHERE id = ?", game_id))

    def tables(self) -> list[Rules]:
        rows = self._rows("SELECT fingerprint, name, variant FROM rules ORDER BY name, variant")
        return [Rules(*(printable(str(cell)) for cell in row)) for row in rows]

    def best(self, fingerprint: str, player: str | None = None, limit: int = 10) -> list[Record]:
        return self._records(fingerprint, player, "AND unranked IS NULL ORDER BY score DESC, number", limit)

    def latest(self, fingerprint: str, player: str | None = None, limit: int = 10) -> list[Record]:
        return self._records(fingerprint, player, "ORDER BY number DESC", limit)

    def players(self, fingerprint: str) -> list[str]:
        return [str(row[0]) for row in self._rows("SELECT DISTINCT player FROM games WHERE rules = ?", fingerprint)]

    def statistics(self, fingerprint: str, player: str) -> Statistics:
        games = self.latest(fingerprint, player, -1)[::-1]
        streaks = [len(list(run)) * won for won, run in itertools.groupby(game.won for game in games)] or [0]
        return Statistics(
            len(games),
            sum(streaks),
            streaks[-1],
            max(streaks),
            max((game.longest_run for game in games), default=0),
            max((game.score for game in games if not game.unranked), default=None),
            [game.score for game in games],
        )

    def save_of(self, number: int | None) -> str:
        """A finished game's save, by its number; with None, the latest."""
        query = "SELECT save FROM games JOIN replays USING (id) WHERE ?1 IS NULL OR number = ?1"
        rows = self._rows(query + " ORDER BY number DESC LIMIT 1", number) if (number or 0) < 2**63 else []
        if not rows:
            raise SaveError("no game has been finished yet" if number is None else f"there is no game {number}")
        try:
            return zlib.decompress(rows[0][0]).decode()  # type: ignore[arg-type]
        except (zlib.error, TypeError, ValueError) as error:
            raise SaveError(f"the stored game is damaged: {error}") from None

    def _records(self, fingerprint: str, player: str | None, order: str, limit: int) -> list[Record]:
        whose = [] if player is None else [player]
        query = f"SELECT {_COLUMNS} FROM games WHERE rules = ? {'AND player = ?' * len(whose)} {order} LIMIT ?"
        records = map(Record._make, self._rows(query, fingerprint, *whose, limit))
        return [record._replace(player=printable(str(record.player)), won=bool(record.won)) for record in records]

    def _rows(self, query: str, *values: object) -> list[tuple[object, ...]]:
        return self._database.read(lambda connection: connection.execute(query, values).fetchall()) or []


def rules_of(ruleset: Ruleset) -> Rules:
    try:
        usual = load_ruleset(ruleset.name) if ruleset.name in ruleset_names() else ruleset
    except CardcoreError:
        usual = ruleset
    changed = [option for key, option in ruleset.options.items() if option != usual.options.get(key)]
    variant = " ".join(f"{o.key}={f'{o.value:g}' if isinstance(o.value, float) else o.value}" for o in changed)
    if not variant and usual.fingerprint != ruleset.fingerprint:
        variant = ruleset.fingerprint
    return Rules(ruleset.fingerprint, ruleset.name, variant[:200])


def _unranked(game: Game, label: Label) -> str | None:
    causes = {"changed": game.notice, "assisted": game.assisted, "deck": game.deal is None}
    claimed = label.unranked and (label.unranked if label.unranked in UNRANKED else "changed")
    return next((cause for cause, holds in causes.items() if holds), claimed)


def _is_repeat(connection: sqlite3.Connection, game: Game, label: Label) -> bool:
    """A deal is where the cards lie, whatever the clock or the scoring."""
    start = game._start.position
    deal = hashlib.sha256(repr([start.cards(pile) for pile in start.layout.names]).encode()).hexdigest()[:24]
    connection.execute("INSERT OR IGNORE INTO seen VALUES (?,?,?)", (label.player, deal, label.id))
    first = connection.execute("SELECT game FROM seen WHERE player = ? AND deal = ?", (label.player, deal))
    return bool(first.fetchone()[0] != label.id)
