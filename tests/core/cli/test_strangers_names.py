"""A rule or game of a user's keeps working when cardcore has one of the same name."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import cardcore
from tables import facts, run_cardcore

NEW_GAMES = ("scarab-tomb", "scarab-asps", "tripeaks-frost")
RULES = """
from cardcore import hookimpl
class Ice:
    @hookimpl
    def status(self): return {"theirs": 1}
class Hand(Ice): pass
"""
THEIR_GAME = "extends: scarab\nrules: {ice: {}}\n"


def saves_of_ours():
    games = {name: cardcore.new_game(name, deal=1) for name in NEW_GAMES}
    for game in games.values():
        for _ in range(6):
            game.play(game.legal_moves()[0])
    return games


@pytest.mark.parametrize("way", ["file", "register_rule"])
def test_their_rule_wins_and_our_games_and_saves_keep_ours(command, desk, way):
    before = saves_of_ours()
    desk("my.py", RULES)
    if way == "file":
        assert "cardcore.ice" in command("list", "--rules", "my.py")[1]
    else:
        for name in ("ice", "hand"):
            cardcore.register_rule(name, runpy.run_path("my.py")[name.title()])
    assert "theirs" in cardcore.new_game(THEIR_GAME).view().status
    for name, game in saves_of_ours().items():
        for each in (game, cardcore.loads_game(before[name].dumps())):
            assert facts(each) == facts(before[name]) and "theirs" not in each.view().status


def test_a_packages_rule_and_game_win_and_our_saves_keep_ours(desk, tmp_path, monkeypatch):
    for name, game in saves_of_ours().items():
        desk(f"{name}.json", game.dumps())
    desk("theirs/__init__.py", RULES)
    desk("theirs/scarab-tomb.yaml", "extends: scarab-tomb\ntitle: Their Tomb\n")
    desk("theirs-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: theirs\nVersion: 1.0\n")
    points = "[cardcore.rules]\nice = theirs:Ice\nhand = theirs:Hand\n[cardcore.rulesets]\nscarab-tomb = theirs\n"
    desk("theirs-1.0.dist-info/entry_points.txt", points)
    program = f"""
from cardcore import *
assert "theirs" in new_game({THEIR_GAME!r}).view().status
assert load_ruleset("scarab-tomb").title["en"] == "Their Tomb"
for name in {NEW_GAMES}:
    for game in (new_game(name), load_game(name + ".json")):
        assert "theirs" not in game.view().status and not game.notice
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    rows = [line.split() for line in run_cardcore("list", PYTHONPATH=str(tmp_path)).stdout.splitlines()]
    assert ["scarab-tomb", "theirs", "1.0", "Their", "Tomb"] in rows and ["ice", "theirs", "1.0"] in rows


def test_a_file_in_the_data_folder_wins_and_may_extend_ours(command, desk, home):
    ours = cardcore.new_game("scarab-tomb", deal=1)
    path = home / "rulesets" / "scarab-tomb.yaml"
    desk(path, "extends: scarab-tomb\ntitle: Mine\nrules: {move_timer: {seconds: 5}}\n")
    for source in ("scarab-tomb", path, "extends: scarab-tomb\n"):
        options = cardcore.load_ruleset(source).options
        assert options["move_timer.seconds"].value == 5 and "ice.layers" in options
    rows = [line.split() for line in command("list")[1].splitlines()]
    assert ["scarab-tomb", str(path), "Mine"] in rows and "cardcore.scarab-tomb" in [row[0] for row in rows]
    assert facts(cardcore.loads_game(ours.dumps())) == facts(ours)


def test_new_may_take_a_name_that_gives_way(command, desk):
    assert command("new", "scarab-tomb", "--yaml", "--from", "scarab-tomb")[0] == 0
    assert "ice.layers" in cardcore.load_ruleset(Path("scarab-tomb.yaml")).options
    assert "installed already" in command("new", "scarab", "--yaml")[2]
