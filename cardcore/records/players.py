"""The people who play here. Everything that is stored goes by a player's id, and the name is only a label.

An id is the first name that its player had, with a number if that was taken. So the rows and saved games of releases
that knew only names already hold ids, and a player can be given one while the database is locked.
"""

import sqlite3
from typing import NamedTuple

from cardcore.errors import printable
from cardcore.records.database import Database
from cardcore.records.journey_rows import join_progress
from cardcore.records.player_rows import enrol, id_named, own_id, unused_id
from cardcore.records.settings import Settings


class Player(NamedTuple):
    id: str
    name: str
    ids: frozenset[str]  # each that a ticket of theirs may hold, since joined players keep their tickets

    @property
    def is_named(self) -> bool:
        return self.name != Settings.player


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, player_id: str) -> Player:
        """The player as they are now: another running copy may have renamed or joined them."""
        found = self._database.read(lambda connection: _player(connection, player_id))
        return found or Player(player_id, player_id, frozenset([player_id]))

    def everyone(self) -> list[Player]:
        def query(connection: sqlite3.Connection) -> list[Player]:
            rows = connection.execute("SELECT CAST(id AS TEXT) FROM players WHERE joined_to IS NULL ORDER BY name")
            return [_player(connection, player_id) for (player_id,) in rows.fetchall()]

        return self._database.read(query) or []

    def find(self, name: str) -> Player | None:
        player_id = self._database.read(lambda connection: id_named(connection, name))
        return None if player_id is None else self.get(player_id)

    def named(self, name: str) -> Player:
        """The player of this name, who is added if there is none."""
        if found := self.find(name):
            return found
        player_id = self._database.read(lambda connection: unused_id(connection, name)) or name
        self._database.write_when_possible(lambda connection: enrol(connection, player_id, name))
        return self.get(player_id)

    def of_settings(self, name: str) -> Player:
        """The player whom the settings file names. Nobody is added until they play."""
        if found := self.find(name):
            return found
        everyone = self.everyone()
        if [player.is_named for player in everyone] == [False] and name != everyone[0].id:
            return self.rename(everyone[0].id, name)  # the first name was written into the file
        return self.get(name)

    def rename(self, player_id: str, name: str) -> Player:
        """A name that another player has joins the two, and keeps the best of both."""

        def change(connection: sqlite3.Connection) -> None:
            own, namesake = enrol(connection, player_id), id_named(connection, name)
            if namesake is None:
                connection.execute("UPDATE players SET name = ? WHERE id = ?", (name, own))
            elif namesake != own:
                join_players(connection, own, namesake)

        self._database.write_when_possible(change)
        return self.get(player_id)


def _player(connection: sqlite3.Connection, player_id: str) -> Player:
    own = own_id(connection, player_id)
    row = connection.execute("SELECT CAST(name AS TEXT) FROM players WHERE id = ?", [own]).fetchone()
    name = (row and row[0]) or own
    joined = [each for (each,) in connection.execute("SELECT id FROM players WHERE joined_to = ?", [own])]
    ids = {own, player_id, *joined}
    if own_id(connection, name) == own:
        ids.add(name)
    return Player(own, printable(name), frozenset(ids))


def join_players(connection: sqlite3.Connection, leaving: str, staying: str) -> None:
    values = {"leaving": leaving, "staying": staying}
    statements = (
        "UPDATE games SET player = :staying WHERE player = :leaving AND id NOT IN (SELECT id FROM imports)",
        "UPDATE journey_games SET player = :staying WHERE player = :leaving",
        """INSERT INTO dailies (player, rules, day, won) SELECT :staying, rules, day, won FROM dailies
        WHERE player = :leaving ON CONFLICT DO UPDATE SET won = max(won, excluded.won)""",
        "UPDATE OR IGNORE streak_days SET player = :staying WHERE player = :leaving",
        "UPDATE OR IGNORE challenges SET player = :staying WHERE player = :leaving",
        "UPDATE OR IGNORE seen SET player = :staying WHERE player = :leaving",
        "UPDATE players SET name = NULL, joined_to = :staying WHERE :leaving IN (id, joined_to)",
    )
    for statement in statements:
        connection.execute(statement, values)
    join_progress(connection, leaving, staying)
    for table in ("dailies", "streak_days", "challenges", "seen", "journeys"):
        connection.execute(f"DELETE FROM {table} WHERE player = ?", [leaving])
