"""Autosaves and the score table."""

import contextlib
import io
import os
import random
import sqlite3
import statistics
from pathlib import Path

from figure import Figure, fastest, timed

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby

FRAME = 1 / 60


def fill(count):
    """More rows like the one game that is there."""
    chance = random.Random(count)
    with contextlib.closing(sqlite3.connect(Path(os.environ["CARDCORE_HOME"]) / "scores.sqlite3")) as database:
        rules, present = database.execute("SELECT rules, count(*) FROM games").fetchone()
        rows = ((f"{n:032x}", rules, f"p{n % 7}", chance.randrange(8000)) for n in range(present, count))
        database.executemany("INSERT INTO games VALUES (NULL,?,?,?,'1',?,1,5,60,'2026-01-01',NULL)", rows)
        database.commit()


def make_scores_equal():
    """As in FreeCell, where every win scores the same."""
    with contextlib.closing(sqlite3.connect(Path(os.environ["CARDCORE_HOME"]) / "scores.sqlite3")) as database:
        database.execute("UPDATE games SET score = 520, seconds = 60 + number % 900")
        database.execute("INSERT OR IGNORE INTO moves SELECT id, 80 + number % 70 FROM games")
        database.commit()


def open_scores():
    with contextlib.redirect_stdout(io.StringIO()):
        lobby = Lobby(Launch())
        lobby.choose([item.label for item in lobby.page.items].index("Scarab"))
        index = [item.label for item in lobby.page.items].index("High scores")
        return timed(lambda: (lobby.choose(index), lobby.page.rows[9]))


def costs_after(moves):
    """Of a move with its autosave and of a hint, in a game of Klondike that has gone round its stock for so long."""
    lobby = Lobby(Launch(cardcore.load_ruleset("klondike"), deal=1, player=f"p{moves}"), executor=InlineExecutor())

    def move():
        lobby.tick(0.25)  # too soon for the search for a dead end, which this executor would run in line
        lobby.press(" ")

    def hint():
        lobby.press("h")
        lobby.tick()

    for _ in range(moves):
        move()
    hints = statistics.median(timed(hint) for _ in range(9))
    saves = statistics.mean(timed(move) for _ in range(25 if moves < 1000 else 1000))
    lobby.close()
    return saves, hints


def figures():
    lobby = Lobby(Launch(cardcore.load_ruleset("scarab"), deal=1, language="en"))
    saves = []
    for move in cardcore.solve(lobby.session.game).moves:
        lobby.session.tick(1.5)
        lobby.session.play(move)
        saves.append(timed(lobby.tick))
    lobby.close()
    saves = saves[:-1]  # the last one also records the game
    note = f"{statistics.median(saves) * 1e3:.2f} ms, at most {max(saves) * 1e3:.2f}"
    yield Figure("median autosave / a frame of 16.7 ms", statistics.median(saves) / FRAME, note, most=1)

    os.environ["LANGUAGE"] = "en"
    costs = []
    for count in (1000, 100_000):
        fill(count)
        costs.append(min(open_scores() for _ in range(9)))
    yield Figure(
        "score table with 100,000 games / with 1,000", costs[1] / costs[0], f"{costs[1] * 1e3:.2f} ms", most=10
    )
    with contextlib.redirect_stdout(io.StringIO()):
        command = fastest(lambda: cardcore.main(["scores"]))
    yield Figure("ms for `cardcore scores` with 100,000 games", command * 1e3)

    make_scores_equal()
    tied = min(open_scores() for _ in range(9))
    yield Figure("score table with 100,000 equal scores / with 1,000", tied / costs[0], f"{tied * 1e3:.2f} ms", most=10)

    early, late = costs_after(150), costs_after(15_000)
    for name, short, long in zip(("a saved move", "a hint"), early, late, strict=True):
        yield Figure(f"{name} after 15,000 moves / after 150", long / short, f"{long * 1e3:.2f} ms", most=3)
