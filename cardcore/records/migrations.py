"""The tables of the score database, and the steps that bring an older file up to them."""

import contextlib
import hashlib
import re
import sqlite3
import zlib
from collections.abc import Callable

from cardcore.errors import SaveError, printable
from cardcore.saves.format import Save
from cardcore.saves.reading import decode_save

#: `PRAGMA user_version`. It rises only with a step after which earlier releases could not use the file.
DATABASE_FORMAT = 1


class Migration:
    """A step is due while something that it `creates` is missing. A version number would not do,
    since a file that was dumped and restored has lost it."""

    def __init__(self, *statements: str, fill: Callable[[sqlite3.Connection], None] | None = None) -> None:
        self.creates = {statement.split()[2]: statement for statement in statements}  # by the table's or index's name
        self.fill = fill


def unpack_save(blob: object) -> Save:
    """A cell of the `replays` table."""
    try:
        return decode_save(zlib.decompress(blob).decode(), "the stored game")  # type: ignore[arg-type]
    except (zlib.error, TypeError, ValueError) as error:
        raise SaveError(f"the stored game is damaged: {error}") from None


def note_undos(connection: sqlite3.Connection, game_id: str, save: Save) -> None:
    undos = sum(kind == "undo" for kind, _ in save.journal) - (save.label.earlier_undos if save.label else 0)
    if undos > 0:
        connection.execute("REPLACE INTO undos (id, count) VALUES (?,?)", (game_id, undos))


def _count_earlier_undos(connection: sqlite3.Connection) -> None:
    query = "SELECT id, save FROM games JOIN replays USING (id) WHERE unranked IS NOT NULL"
    for game_id, blob in connection.execute(query):
        with contextlib.suppress(SaveError):
            note_undos(connection, game_id, unpack_save(blob))


def _find_earlier_dailies(connection: sqlite3.Connection) -> None:
    query = """SELECT player, rules, won, save FROM games JOIN replays USING (id)
        WHERE id NOT IN (SELECT id FROM imports) ORDER BY number"""
    for player, rules, is_won, blob in connection.execute(query):
        with contextlib.suppress(SaveError):
            if (label := unpack_save(blob).label) and label.daily:
                row = player, rules, label.daily, is_won
                connection.execute("INSERT OR IGNORE INTO dailies (player, rules, day, won) VALUES (?,?,?,?)", row)


def _find_earlier_imports(connection: sqlite3.Connection) -> None:
    """Before there was a table of them, an import's id was a digest of its content."""
    for game_id, player, rules, blob in connection.execute(
        "SELECT id, player, rules, save FROM games JOIN replays USING (id)"
    ):
        try:
            save = unpack_save(blob)
        except SaveError:
            continue
        content = repr((player, rules, save.deck, save.journal))
        if game_id == hashlib.sha256(content.encode()).hexdigest()[:32]:
            connection.execute("INSERT OR IGNORE INTO imports (id) VALUES (?)", [game_id])
    connection.execute("DELETE FROM seen WHERE game IN (SELECT id FROM imports)")


def _enrol_earlier_players(connection: sqlite3.Connection) -> None:
    """Rows went by a player's name, which now serves as the id."""
    tables = ("games WHERE id NOT IN (SELECT id FROM imports)", "seen", "dailies", "journeys", "journey_games")
    query = " UNION ".join(f"SELECT CAST(player AS TEXT) FROM {table}" for table in tables)
    for (player,) in connection.execute(query).fetchall():
        for name in (_unescaped(player or ""), player):  # the first that is free
            connection.execute("INSERT OR IGNORE INTO players (id, name) VALUES (?,?)", (player, name))
    imported = r"SELECT id, CAST(player AS TEXT) FROM games JOIN imports USING (id) WHERE instr(player, '\')"
    for game_id, name in connection.execute(imported).fetchall():
        connection.execute("UPDATE games SET player = ? WHERE id = ?", (_unescaped(name), game_id))


def _unescaped(name: str) -> str:
    """Names were stored with escapes for harmless characters too, such as a wide space."""
    return re.sub(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4})", lambda escape: printable(chr(int(escape[1][1:], 16))), name)


def _keep_earlier_streaks(connection: sqlite3.Connection) -> None:
    connection.execute("INSERT OR IGNORE INTO streak_days (player, rules, day) SELECT player, rules, day FROM dailies")


MIGRATIONS = (
    Migration(
        "CREATE TABLE rules (fingerprint TEXT PRIMARY KEY, name TEXT NOT NULL, variant TEXT NOT NULL)",
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, rules TEXT NOT NULL, player TEXT NOT NULL,
            deal TEXT, score INTEGER NOT NULL, won INTEGER NOT NULL, longest_run INTEGER NOT NULL,
            seconds REAL NOT NULL, finished TEXT NOT NULL, unranked TEXT)""",
        "CREATE INDEX ranking ON games (rules, score DESC) WHERE unranked IS NULL",
        """CREATE INDEX personal_ranking ON games (rules, player, score DESC)
            WHERE unranked IS NULL""",
        "CREATE INDEX history ON games (rules, player)",
        "CREATE TABLE replays (id TEXT PRIMARY KEY, save BLOB NOT NULL)",
        """CREATE TABLE seen (player TEXT, deal TEXT, game TEXT NOT NULL, PRIMARY KEY (player, deal))
            WITHOUT ROWID""",
    ),
    Migration("CREATE TABLE imports (id TEXT PRIMARY KEY) WITHOUT ROWID", fill=_find_earlier_imports),
    Migration(
        """CREATE TABLE dailies (player TEXT, rules TEXT, day TEXT, won INTEGER NOT NULL,
            PRIMARY KEY (player, rules, day)) WITHOUT ROWID""",
        fill=_find_earlier_dailies,
    ),
    Migration(
        """CREATE TABLE journeys (player TEXT, journey TEXT, progress TEXT NOT NULL,
            PRIMARY KEY (player, journey)) WITHOUT ROWID""",
        """CREATE TABLE journey_games (id TEXT PRIMARY KEY, player TEXT NOT NULL,
            journey TEXT NOT NULL, finished TEXT NOT NULL, levels INTEGER NOT NULL, final_score INTEGER)""",
    ),
    Migration(
        "CREATE TABLE undos (id TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID", fill=_count_earlier_undos
    ),
    # Earlier games get no count: only a replay of each could give it, and that would hold up the start.
    Migration(
        "CREATE TABLE moves (id TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID",
        """CREATE INDEX timed_ranking ON games (rules, score DESC, CAST(seconds AS INTEGER))
            WHERE unranked IS NULL""",
    ),
    Migration(
        "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT UNIQUE, joined_to TEXT) WITHOUT ROWID",
        fill=_enrol_earlier_players,
    ),
    Migration(
        """CREATE TABLE streak_days (player TEXT, rules TEXT, day TEXT,
            PRIMARY KEY (player, rules, day)) WITHOUT ROWID""",
        fill=_keep_earlier_streaks,
    ),
    Migration(
        "CREATE TABLE helped_runs (id TEXT PRIMARY KEY, score INTEGER NOT NULL) WITHOUT ROWID",
        "CREATE TABLE piped (id TEXT PRIMARY KEY) WITHOUT ROWID",
        "CREATE INDEX not_ranked ON games (rules, unranked, score DESC) WHERE unranked IS NOT NULL",
    ),
    Migration(
        """CREATE TABLE challenges (player TEXT, day TEXT, series TEXT, place INTEGER,
            PRIMARY KEY (player, day, series, place)) WITHOUT ROWID"""
    ),
    Migration("CREATE TABLE extended_runs (id TEXT PRIMARY KEY, extras TEXT NOT NULL) WITHOUT ROWID"),
)


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def names_in(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


def is_current(connection: sqlite3.Connection) -> bool:
    present = names_in(connection)
    return format_of(connection) == DATABASE_FORMAT and all(present >= set(step.creates) for step in MIGRATIONS)


def migrate(connection: sqlite3.Connection) -> None:
    """Take each step that is due, in the caller's transaction."""
    for step in MIGRATIONS:
        present = names_in(connection)
        statements = [statement for name, statement in step.creates.items() if name not in present]
        for statement in statements:
            connection.execute(statement)
        if statements and step.fill:
            step.fill(connection)
    connection.execute(f"PRAGMA user_version = {DATABASE_FORMAT}")
