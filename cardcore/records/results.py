"""Putting finished games into the score database, and deciding whether they rank."""

import hashlib
import os
import sqlite3
import zlib
from typing import NamedTuple

from msgspec.structs import replace

from cardcore.engine.applying import SECOND
from cardcore.engine.playthrough import Playthrough
from cardcore.errors import SaveError
from cardcore.records.database import Database
from cardcore.records.migrations import note_daily, note_undos, unpack_save
from cardcore.records.progress import Progress, progress_of
from cardcore.records.ranking import UNRANKED, why_unranked
from cardcore.records.scores import OWN, RANKED, TIE_BREAK
from cardcore.records.table_names import table_name
from cardcore.saves.format import Label, Save
from cardcore.saves.writing import encode_within_limit, save_of


class Standing(NamedTuple):
    """Where a finished game stands."""

    id: str
    number: int
    rank: int | None
    is_personal_best: bool
    unranked: str | None


def new_id() -> str:
    return os.urandom(16).hex()


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note_seen(self, playthrough: Playthrough, label: Label) -> None:
        deal = _deal_key(playthrough)
        self._database.write_when_possible(lambda connection: _is_repeat(connection, deal, label))

    def is_repeat(self, playthrough: Playthrough, label: Label) -> bool:
        """Whether the player first saw this deal in another game."""
        query, values = "SELECT game FROM seen WHERE player = ? AND deal = ?", (label.player, _deal_key(playthrough))
        first = self._database.read(lambda connection: connection.execute(query, values).fetchone())
        return first is not None and first[0] != label.id

    def note_undone(self, label: Label) -> None:
        """A recorded game was taken back past its end."""
        change = "UPDATE games SET unranked = 'assisted' WHERE id = ?"
        self._database.write_when_possible(lambda connection: connection.execute(change, [label.id]))

    def rename_player(self, old: str, new: str) -> None:
        def change(connection: sqlite3.Connection) -> None:
            connection.execute(f"UPDATE games SET player = ? WHERE player = ? AND {OWN}", (new, old))
            for table in ("seen", "dailies", "journeys", "journey_games"):
                connection.execute(f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", (new, old))

        self._database.write_when_possible(change)

    def recorded_progress(self, game_id: str) -> Progress | None:
        save = self._database.read(lambda connection: _recorded_save(connection, game_id))
        return progress_of(save) if save else None

    def add(self, playthrough: Playthrough, label: Label, corrects_own: bool = False) -> Standing | None:
        """Keep a finished game. One game is one record, and only going on from its end replaces that."""
        save = save_of(playthrough, label)

        def change(connection: sqlite3.Connection) -> Standing:
            if corrects_own or not _is_known(connection, label.id):
                return _insert_own(connection, playthrough, save, label)
            if recorded := _recorded_save(connection, label.id):
                ours, theirs = progress_of(save), progress_of(recorded)
                if ours.takes_back_the_end_of(theirs):
                    return _insert_own(connection, playthrough, save, label)
                if ours.before_giving_up().leads_to(theirs):
                    standing = _standing(connection, label.id)
                    if ours == theirs:
                        return standing
                    return Standing(label.id, standing.number, None, False, "superseded")
            return _insert_own(connection, playthrough, save, replace(label, id=new_id()))

        return self._database.write(change)

    def add_import(self, playthrough: Playthrough, label: Label) -> Standing | None:
        """Keep someone else's game apart from the players here. None if it is here already."""
        save = save_of(playthrough, label)

        def change(connection: sqlite3.Connection) -> list[Standing]:
            if _is_known(connection, label.id) or _has_twin(connection, playthrough, save, label):
                return []
            connection.execute("INSERT OR IGNORE INTO imports (id) VALUES (?)", [label.id])
            name = table_name(playthrough.ruleset)
            connection.execute("INSERT OR IGNORE INTO rules (fingerprint, name, variant) VALUES (?,?,?)", name)
            return [_insert(connection, playthrough, save, replace(label, unranked=why_unranked(playthrough, label)))]

        added = self._database.write(change)
        if added is None:
            raise SaveError("the game could not be stored")
        return added[0] if added else None


def _insert_own(connection: sqlite3.Connection, playthrough: Playthrough, save: Save, label: Label) -> Standing:
    unranked = why_unranked(playthrough, label)
    if is_repeat := _is_repeat(connection, _deal_key(playthrough), label):
        unranked = unranked or "repeat"
    if label.daily:
        is_won = playthrough.state.outcome == "won"
        note_daily(connection, (label.player, playthrough.first_ruleset.fingerprint, label.daily), is_won, is_repeat)
    connection.execute(
        """INSERT INTO rules (fingerprint, name, variant) VALUES (?,?,?)
        ON CONFLICT (fingerprint) DO UPDATE SET name = excluded.name, variant = excluded.variant""",
        table_name(playthrough.ruleset),
    )
    return _insert(connection, playthrough, save, replace(label, unranked=unranked))


def _insert(connection: sqlite3.Connection, playthrough: Playthrough, save: Save, label: Label) -> Standing:
    state = playthrough.state
    row = {
        "id": label.id,
        "rules": playthrough.ruleset.fingerprint,
        "player": label.player,
        "deal": save.deal,
        "score": state.score,
        "won": state.outcome == "won",
        "longest_run": playthrough.longest_run(),
        "seconds": state.elapsed / SECOND,
        "finished": label.finished,
        "unranked": label.unranked,
    }
    columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
    connection.execute(
        f"INSERT INTO games ({columns}) VALUES ({values}) ON CONFLICT (id) DO UPDATE SET ({columns}) = ({values})", row
    )
    text, _ = encode_within_limit(replace(save, label=label))
    connection.execute("REPLACE INTO replays (id, save) VALUES (?,?)", (label.id, zlib.compress(text.encode())))
    connection.execute("REPLACE INTO moves (id, count) VALUES (?,?)", (label.id, playthrough.timeline.moves))
    note_undos(connection, label.id, save)
    return _standing(connection, label.id)


def _standing(connection: sqlite3.Connection, game_id: str) -> Standing:
    query = "SELECT number, rules, player, CAST(score AS INTEGER), unranked FROM games WHERE id = ?"
    number, rules, player, score, unranked = connection.execute(query, [game_id]).fetchone()
    if unranked is not None:
        return Standing(game_id, number, None, False, unranked if unranked in UNRANKED else "changed")
    as_good = f"""SELECT count(*) FROM games WHERE {RANKED} AND rules = :rules AND score >= :score
        AND (score > :score OR ({TIE_BREAK}) <= (SELECT {TIE_BREAK} FROM games WHERE id = :id))"""
    values = {"rules": rules, "score": score, "id": game_id, "player": player}
    rank = connection.execute(as_good, values).fetchone()[0]
    own_rank = connection.execute(f"{as_good} AND player = :player AND {OWN}", values).fetchone()[0]
    return Standing(game_id, number, rank, own_rank == 1 and score > 0, None)


def _is_known(connection: sqlite3.Connection, game_id: str) -> bool:
    return connection.execute("SELECT 1 FROM games WHERE id = ?", [game_id]).fetchone() is not None


def _recorded_save(connection: sqlite3.Connection, game_id: str) -> Save | None:
    row = connection.execute("SELECT save FROM replays JOIN games USING (id) WHERE id = ?", [game_id]).fetchone()
    try:
        return unpack_save(row[0]) if row else None
    except SaveError:
        return None


def _has_twin(connection: sqlite3.Connection, playthrough: Playthrough, save: Save, label: Label) -> bool:
    """Whether the same moves are here under another id, from the same player or taking the very same time."""
    ours = progress_of(save)
    query = "SELECT id, player FROM games WHERE rules = ? AND (deal IS ? OR score = ?)"
    for game_id, player in connection.execute(query, (playthrough.ruleset.fingerprint, save.deal, save.last.score)):
        if recorded := _recorded_save(connection, game_id):
            theirs = progress_of(recorded)
            has_same_moves = theirs.leads_to(ours) and ours.leads_to(theirs)
            if has_same_moves and (player == label.player or ours.time == theirs.time != 0):
                return True
    return False


def _deal_key(playthrough: Playthrough) -> str:
    """A deal is where the cards lie, whatever the clock or the scoring."""
    start = playthrough.start.position
    return hashlib.sha256(repr([start.cards(pile) for pile in start.layout.names]).encode()).hexdigest()[:24]


def _is_repeat(connection: sqlite3.Connection, deal: str, label: Label) -> bool:
    """Notes that the player has seen the deal, and says whether that was first in another game."""
    connection.execute("INSERT OR IGNORE INTO seen (player, deal, game) VALUES (?,?,?)", (label.player, deal, label.id))
    first = connection.execute("SELECT game FROM seen WHERE player = ? AND deal = ?", (label.player, deal))
    return bool(first.fetchone()[0] != label.id)
