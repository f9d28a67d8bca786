import datetime
import random
import threading
from concurrent.futures import Future

import pytest

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby, open_store
from tables import choose, finish, open_lobby


class Reluctant:
    """An executor that works only when told to, so that a search can be under way for as long as a test likes."""

    def __init__(self):
        self.waiting = []

    def submit(self, work):
        self.waiting.append((Future(), work))
        return self.waiting[-1][0]

    def work(self):
        while self.waiting:
            future, work = self.waiting.pop()
            if future.set_running_or_notify_cancel():
                future.set_result(work())


def labels(lobby):
    return [item.label for item in lobby.page.items]


@pytest.mark.parametrize("executor", [InlineExecutor(), None])
def test_everything_works_where_no_thread_can_start(monkeypatch, executor):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    store = open_store()
    store.settings.change(help_seen=("golf",))
    lobby = Lobby(Launch(cardcore.load_ruleset("golf"), winnable=True), store=store, executor=executor)
    lobby.tick()
    lobby.press("h")
    lobby.tick()
    assert lobby.session.hinted in lobby.session.game.legal_moves()
    assert finish(lobby).outcome == "won"
    lobby.tick()
    choose(lobby, "More")
    assert "Best line" in labels(lobby) and not lobby.busy


def test_the_store_and_the_clock_are_the_frontends(tmp_path, home):
    now = [datetime.datetime(2031, 5, 6, 12).timestamp()]
    lobby = Lobby(Launch(), store=open_store(tmp_path / "own"), executor=InlineExecutor(), clock=lambda: now[0])
    choose(lobby, "Scarab", "Daily deal")
    assert lobby.session.game.deal == cardcore.daily_deal(lobby.session.game.ruleset, datetime.date(2031, 5, 6))
    lobby.elapsed()
    now[0] += 1.5
    assert lobby.elapsed() == 1.5
    finish(lobby)
    choose(lobby, "All games", "Scarab", "High scores")
    assert lobby.page.rows[0][1].startswith("2031-05") and not home.exists()


def test_back_at_the_table_does_nothing():
    lobby = open_lobby("scarab", deal=1)
    session = lobby.session
    lobby.back()
    assert lobby.page is None and lobby.session is session and lobby.running


@pytest.mark.parametrize("way", ["Give it up: it counts as lost", "Keep it for later"])
def test_cancelling_the_search_for_a_deal_leads_to_the_menu(way):
    executor = Reluctant()
    lobby = Lobby(Launch(cardcore.load_ruleset("scarab"), deal=1), executor=executor)
    lobby.change_settings(winnable=True, help_seen=("scarab",))
    for key in (" ", "escape", "n"):
        lobby.press(key)
    choose(lobby, way, "Cancel")
    lobby.press("escape")
    executor.work()
    lobby.tick()
    assert lobby.page.kind == "gallery" and lobby.session is None


def test_a_clock_too_fast_to_play_against_pauses_the_game():
    options = {"move_timer.seconds": 1e-9, "move_timer.then": ["draw", "redeal"]}
    lobby = open_lobby("klondike", deal=1, options=options)
    lobby.tick(1 / 60)
    assert lobby.session.paused and "too fast" in lobby.notice


FIXED_RULES = ("The rules of a run change only by what you buy.", "A challenge has the same rules for everyone.")
KEYS = [*"123456789 uyhpnrmc?", "enter", "escape", "tab", "backspace", "left", "right", "up", "down"]
COMMANDS = ["menu", "new", "restart", "help", "undo", "redo", "draw", "finish", "pause", "step"]
SMALL = """
title: {name}
help: Clear it.
deck: {{ranks: A23456, suits: {{C: black, H: red}}}}
piles: {{tableau: {{count: 3, deal: 2, fan: down}}, waste: {{at: [0, 2], deal: 1}}, stock: {{at: [2, 2], deal: rest}}}}
rules: {{play_adjacent: {{from: tableau, to: waste}}, draw: {{}}, win_when_empty: {{}}, move_timer: {{}},
  score_cards: {{from: tableau, to: waste}}}}
"""


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_a_monkey_breaks_nothing(seed, home, rows, monkeypatch):
    """Two copies share a data folder. The games are small, so that many of them end."""
    (home / "rulesets").mkdir(parents=True)
    for name in ("nut", "fig"):
        (home / "rulesets" / f"{name}.yaml").write_text(SMALL.format(name=name))
    monkeypatch.setattr("cardcore.flow.menus.ruleset_names", lambda: ["nut", "fig"])
    chance, executor = random.Random(seed), Reluctant()

    def start():
        launch = Launch(chance.choice([None, cardcore.load_ruleset("nut")]))
        return Lobby(launch, executor=executor, clock=lambda: 1_800_000_000)  # the date decides what the pages offer

    def set_the_clock(lobby):
        try:
            lobby.change_rules({"move_timer.seconds": chance.choice([0, 5, 12])})
        except cardcore.InputError as error:
            if str(error) not in FIXED_RULES:
                raise

    def move(lobby):
        if lobby.session and (moves := lobby.session.game.legal_moves()):
            lobby.session.play(moves[0])

    def point(lobby):
        if lobby.session:
            lobby.session.pick(chance.choice(list(lobby.session.view.piles)), chance.choice([None, 0, 1]))

    acts = {
        lambda lobby: lobby.press(chance.choice(KEYS)): 8,
        lambda lobby: lobby.choose(chance.randrange(12), chance.choice([0, 0, 0, 1, -1])): 8,
        lambda lobby: lobby.command(chance.choice(COMMANDS)): 2,
        lambda lobby: lobby.tick(chance.choice([0.1, 5, 40])): 3,
        set_the_clock: 0.2,
        lambda lobby: lobby.change_settings(winnable=chance.random() < 0.5): 0.3,
        lambda lobby: lobby.focus(chance.randrange(-1, 12)): 1,
        lambda lobby: executor.work(): 2,
        Lobby.back: 1,
        Lobby.pause: 0.3,
        move: 8,
        point: 2,
    }
    copies = [start(), start()]
    for _ in range(700):
        number = chance.random() < 0.2
        lobby = copies[number]
        chance.choices(list(acts), list(acts.values()))[0](lobby)
        lobby.tick()
        assert lobby.page or lobby.session
        assert lobby.page is None or lobby.page.title
        if not lobby.running:
            lobby.close()
            copies[number] = start()
    for lobby in copies:
        lobby.close()
    assert rows("stats") and not list(home.rglob("*.d*"))
    assert all(cardcore.load_game(path).notice is None for path in home.glob("games/*"))
