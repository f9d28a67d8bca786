import datetime
import json

import pytest

import cardcore
from cardcore.challenging.series import series_named
from cardcore.flow import InlineExecutor, Launch, Lobby
from tables import choose, run_cardcore

FIRST = datetime.date(2027, 1, 1)
SERIES = """
pools:
  sprint:
    grade: medium
    challenges: [{games: golf-relaxed, goals: [{moves: 100, percent: true}]}]
"""


def is_peaks(challenge):
    position = challenge.new_game().position
    has_marks = any(map(position.marks, position.layout.deck.cards))
    return bool(challenge.twist) and has_marks and any(position.layout.covered_by.values())


@pytest.mark.sweep
@pytest.mark.parametrize("day", range(12))
def test_each_day_has_three_grades_each_proven_by_its_line(day):
    three = cardcore.challenges(FIRST + datetime.timedelta(day))
    assert [challenge.grade for challenge in three] == ["easy", "medium", "hard"]
    assert 0 < sum(map(is_peaks, three)) < 3
    for challenge in three:
        game = challenge.new_game()
        for move in challenge.line:
            assert not challenge.goal.holds(game)
            game.play(str(move))
        assert challenge.goal.holds(game) and not game.assisted


def test_no_week_of_ten_years_repeats_a_game_with_its_twist_and_kind_of_goal():
    series = series_named("daily")
    days = [series.plans_on(FIRST + datetime.timedelta(day)) for day in range(3660)]
    tasks = [(plan.game, plan.twist, plan.goal.kind, plan.goal.of) for plans in days for plan in plans]
    assert all(len(set(tasks[first : first + 21])) == 21 for first in range(0, len(tasks) - 21, 3))


@pytest.mark.slow
def test_every_challenge_that_we_list_can_be_dealt(command):
    _, out, _ = command("check", series_named("daily").document.name)
    assert "each proven on a deal" in out and "warning" not in out


def test_check_counts_a_lone_challenge_in_the_singular(command, tmp_path):
    (tmp_path / "sprint.yaml").write_text(SERIES)
    _, out, _ = command("check", str(tmp_path / "sprint.yaml"))
    assert "ok; 1 challenge, proven on a deal" in out


@pytest.mark.slow
def test_another_process_gets_the_same_whatever_games_its_user_has(home):
    ours = [[each.deal, list(map(str, each.line))] for each in cardcore.challenges(FIRST)]
    (home / "rulesets").mkdir(parents=True)
    for name in ("klondike", "scarab"):
        (home / f"rulesets/{name}.yaml").write_text("extends: golf\n")
    theirs = json.loads(run_cardcore("challenges", str(FIRST), "--json", PYTHONHASHSEED="7").stdout)
    assert [[each["deal"], each["line"]] for each in theirs] == ours


@pytest.fixture
def plugin(tmp_path):
    def install(text):
        (tmp_path / "sprints/challenges").mkdir(parents=True)
        (tmp_path / "sprints/__init__.py").touch()
        (tmp_path / "sprints/challenges/sprints.yaml").write_text(text)
        (info := tmp_path / "sprints-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: sprints\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[cardcore.challenges]\nsprints = sprints\n")
        return {"PYTHONPATH": str(tmp_path)}

    return install


@pytest.mark.slow
def test_a_plugin_adds_its_challenge_after_ours_and_running_out_of_moves_ends_it(plugin):
    ours, installed = run_cardcore("challenges", "2026-01-01").stdout, plugin(SERIES)
    listed = run_cardcore("challenges", "2026-01-01", **installed).stdout
    assert listed.startswith(ours) and "2026-01-01/4  medium  Relaxed Golf: Win within" in listed


@pytest.mark.slow
def test_a_broken_plugin_is_named_and_stops_no_other(plugin):
    run = run_cardcore("challenges", "2026-01-01", **plugin(SERIES.replace("golf-relaxed", "glof")))
    assert len(run.stdout.splitlines()) == 3
    assert 'sprints.yaml:5:18: unknown ruleset "glof"' in run.stderr


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("medium", "tough", ':4:5: "grade" must be'),
        ("moves: 100, percent: true", "clear: X", "{clear: X} names no rank, suit or card"),
        ("moves: 100, percent: true", "dig: gem", 'unknown pile "gem"'),
        ("moves: 100", "run: 5", "percent goes with moves or score"),
        ("goals:", "twists: nope, goals:", ':5:18: golf-relaxed: unknown modifier "nope"'),
        ("pools:", "days: [[sprnt]]\npools:", 'did you mean "sprint"'),
    ],
)
def test_check_names_a_mistake_and_its_line(command, tmp_path, old, new, words):
    (file := tmp_path / "mine.yaml").write_text(SERIES.replace(old, new))
    status, _, errors = command("check", file)
    assert status and words in errors


def test_running_out_of_moves_loses_and_an_undo_takes_back_the_last_move():
    series = series_named("daily")
    days = (FIRST + datetime.timedelta(day) for day in range(400))
    day = next(
        day for day in days if series.plans_on(day)[2][:1] == ("klondike",) and series.plans_on(day)[2].is_relative
    )
    noon = datetime.datetime.combine(day, datetime.time(12)).timestamp()
    lobby = Lobby(Launch(challenges=day, challenge=3), executor=InlineExecutor(), clock=lambda: noon)
    lobby.tick()
    choose(lobby, "Play")
    limit, game = cardcore.challenges(day)[2].goal.target, lobby.session.game
    lobby.change_settings(auto_home=False)
    for _ in range(limit):
        assert not game.outcome
        lobby.command("draw")
    assert (game.outcome, lobby.page.title) == ("lost", "The goal is out of reach")
    assert cardcore.loads_game(game.dumps()).outcome == "lost"
    choose(lobby, "Undo")
    assert (game.outcome, len(game.history), lobby.page) == (None, limit - 1, None)
