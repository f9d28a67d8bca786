import json
import os
import random
import sys
from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
if sys.platform == "win32":
    import numpy  # noqa: F401 (under Wine, runs have got stuck where a search's thread was the first to import it)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=120)
settings.load_profile("seeded")


_QUICK_SHARE = 16  # of a sweep's cases, one in so many is quick


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`make test` leaves out what is marked slow: all that needs a browser or a site, and most cases of a sweep."""
    cases = Counter()
    for item in items:
        is_slow = bool({"browser", "export"} & set(item.fixturenames))
        if item.get_closest_marker("sweep"):
            is_slow = is_slow or cases[item.function] % _QUICK_SHARE != 0
            cases[item.function] += 1
        if is_slow:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own data folder, in English."""
    monkeypatch.setenv("CARDCORE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_CTYPE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def seeded_deals(request, monkeypatch):
    """A test that names no deal gets the same ones on every run. Set TEST_DEALS to any word to try it on others."""
    dealer = random.Random(os.environ.get("TEST_DEALS", "") + request.node.nodeid)
    chance = SimpleNamespace(Random=random.Random, SystemRandom=lambda: dealer)
    monkeypatch.setattr("cardcore.table.shuffle.random", chance)


@pytest.fixture
def command(capsys):
    """Runs `cardcore ...` in this process, and gives (status, output, errors)."""
    import cardcore

    def run(*arguments):
        try:
            status = cardcore.main(list(map(str, arguments)))
        except SystemExit as exit:
            status = exit.code
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def rows(command):
    """What `scores` or `stats` lists."""
    return lambda *arguments: json.loads(command(*arguments, "--json")[1])


@pytest.fixture(autouse=True)
def no_search_outlives_its_test(monkeypatch):
    """A lobby that is left open would go on reviewing its game, and slow the tests that follow."""
    from cardcore.flow.jobs import Job

    jobs, start = [], Job.start
    monkeypatch.setattr(Job, "start", lambda job, *arguments: (jobs.append(job), start(job, *arguments)))
    yield
    for job in jobs:
        job.cancel()


@pytest.fixture
def pebbles(home):
    """The data folder, with the small games and journeys of pebbles.py in it."""
    from pebbles import install

    install(home)
    return home
