"""The menu and `scarab` with 500 more games, against the same with only our own."""

import os
import statistics
import tempfile
from functools import partial
from pathlib import Path
from unittest import mock

from bench_window import GAME, launch, use_no_display
from figure import Figure, timed

from cardcore.flow import Launch
from many_games import install_games, write_games

GAMES = 500
TURNS = 15


def figures():
    use_no_display()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        install_games(folder / "site", GAMES)
        write_games(folder / "home" / "rulesets", GAMES)
        ways = {"installed": {"PYTHONPATH": str(folder / "site")}, "dropped": {"CARDCORE_HOME": str(folder / "home")}}
        yield from starts("menu", (), ways, most=1.5)
        yield from starts("scarab", ("play", "scarab", "--deal", "1"), ways, most=1.1)  # 1, but for the noise
        with mock.patch.dict(os.environ, ways["dropped"]):
            yield from frames()


def starts(name, arguments, ways, most):
    def start(environment):
        with mock.patch.dict(os.environ, environment):
            for saved in Path(os.environ["CARDCORE_HOME"]).glob("games/*"):
                saved.unlink()
            return timed(partial(launch, GAME, 0, "usual", *arguments))

    rounds = [[start(environment) for environment in ({}, *ways.values())] for _ in range(TURNS)]
    few, *many = map(min, zip(*rounds, strict=True))
    for way, seconds in zip(ways, many, strict=True):
        label = f"first frame of {name}, {GAMES} more {way} / none"
        yield Figure(label, seconds / few, f"{seconds * 1e3:.0f} and {few * 1e3:.0f} ms", most=most)


def frames():
    import pygame

    from cardcore_pygame.application import Application

    pygame.display.init()
    application = Application(Launch())
    pygame.display.set_mode((1280, 800))
    lobby = application.lobby
    keys = [*"patience 12", *["backspace"] * 11]
    typing = [timed(lambda key=key: (lobby.press(key), lobby.page)) for key in keys]
    yield Figure("slowest key of a search, in the flow / 16.7 ms", max(typing) * 60, most=1)
    rebuilds = [timed(lambda: (lobby.change_settings(), lobby.page)) for _ in range(9)]
    yield Figure("building the whole page anew / 16.7 ms", statistics.median(rebuilds) * 60, most=1)
    wheel = pygame.event.Event(pygame.MOUSEWHEEL, y=-1)
    application.frame([], 0)
    scrolling = [timed(lambda: application.frame([wheel], 1 / 60)) for _ in range(60)]
    pygame.quit()
    yield Figure("median frame that scrolls to new games / 16.7 ms", statistics.median(scrolling) * 60)
