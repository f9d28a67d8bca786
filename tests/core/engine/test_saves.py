import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardcore
from cardcore import Award, PluginError, SaveError, hookimpl
from tables import STAIRCASE, facts, play, staircase

SAMPLES = Path(__file__).parents[2] / "samples"


class Tip:
    def __init__(self, points=1):
        self.points = points

    @hookimpl
    def score_move(self):
        return Award(self.points, "tip")


def well_used():
    game = play(staircase(move_timer__seconds=20), "2C 3C")
    game.tick(23.25)
    play(game, "5C").undo()
    game.tick(0.5)
    return game


def test_a_save_restores_position_score_clock_history_and_mark(tmp_path):
    game = well_used()
    game.save(tmp_path / "игра 1.json")
    loaded = cardcore.load_game(tmp_path / "игра 1.json")
    assert facts(loaded) == facts(game) and loaded.assisted and loaded.notice is None
    for step in ("redo", "undo", "undo", "undo"):
        getattr(game, step)(), getattr(loaded, step)()
        assert facts(loaded) == facts(game)


def test_a_hint_marks_the_save():
    game = staircase()
    cardcore.hint(game)
    assert cardcore.loads_game(game.dumps()).assisted


def test_a_save_outlives_its_yaml(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extends: golf\nrules: {score_cards: {points: 7}}\n")
    game = cardcore.new_game(path, deal=10**20)
    text = play(game, "draw").dumps()
    path.unlink()
    loaded = cardcore.loads_game(text)
    assert facts(loaded) == facts(game) and loaded.deal == 10**20
    assert loaded.ruleset.options["score_cards.points"].value == 7


def test_a_missing_plugin_is_named():
    text = cardcore.new_game("golf", plugins=[Tip()]).dumps()
    with pytest.raises(PluginError, match='"Tip"'):
        cardcore.loads_game(text)
    with pytest.raises(PluginError, match="score_cardz"):
        cardcore.loads_game(text.replace("score_cards", "score_cardz"), plugins=[Tip()])


def test_a_corrected_rule_opens_the_game_at_its_stored_state():
    game = play(cardcore.new_game("scarab", deck=STAIRCASE, plugins=[Tip(1)]), "2C 3C")
    loaded = cardcore.loads_game(game.dumps(), plugins=[Tip(2)])
    assert loaded.view() == game.view() and "unranked" in loaded.notice
    again = cardcore.loads_game(play(loaded, "4C").dumps(), plugins=[Tip(2)])
    assert again.score == 23 + 33 + 44 and again.notice and again.can_undo


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_save_as_an_editor_writes_it(tmp_path, encoding):
    text = json.dumps(json.loads(well_used().dumps()), indent=2, ensure_ascii=False, sort_keys=True).replace(
        "\n", "  \r\n"
    )
    (tmp_path / "s.json").write_bytes(text.encode(encoding))
    assert facts(cardcore.load_game(tmp_path / "s.json")) == facts(well_used())


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda text: "[" * 100_000, "not a cardcore save"),
        (lambda text: text.replace('"format":1,"ruleset"', '"format":2,"ruleset"'), "newer cardcore"),
        (lambda text: text.replace('"deal":null', '"deal":"5"'), "not those of deal 5"),
        (lambda text: text + " " * 2**23, "at most 8 MiB"),
        (lambda text: text.replace('"assisted":true', '"assisted":true,"assisted":false'), "repeated"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause(damage, words):
    with pytest.raises(SaveError, match=words):
        cardcore.loads_game(damage(well_used().dumps()))


def test_files_that_cannot_be_used(tmp_path):
    with pytest.raises(SaveError, match="cannot read"):
        cardcore.load_game(tmp_path / "absent.json")
    with pytest.raises(SaveError, match="cannot write"):
        staircase().save(tmp_path / "absent" / "game.json")


def paths(value, path=()):
    yield path
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from paths(item, (*path, key))


def acted_on():
    game = well_used()
    game.act(cardcore.AddTime(1), cardcore.Remember("k", (1,)), cardcore.Transfer("stock", "waste"), Award(1, "a"))
    return game.dumps()


SAVE = acted_on()
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


@given(st.lists(st.tuples(st.sampled_from(list(paths(json.loads(SAVE)))[1:]), JUNK), min_size=4, max_size=4))
def test_any_damage_gives_a_sound_game_or_our_own_error(damages):
    for path, junk in damages:
        save = holder = json.loads(SAVE)
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = junk
        try:
            game = cardcore.loads_game(json.dumps(save))
        except cardcore.CardcoreError as error:
            assert str(error)
        else:
            assert sum(len(pile.cards) for pile in game.view().piles.values()) == 52


def test_the_kept_sample_of_format_1_opens_whole():
    game = cardcore.load_game(SAMPLES / "format-1" / "save.json")
    # Two cards on a fresh 20-second clock, a timeout, an undone play, and 3.75 s on the present move.
    assert (game.score, game.view().time_left, game.notice) == (30 + 40, 16.25, None)
    assert game.assisted and game.can_redo and len(game.history) == 3


def test_any_amount_of_time_loads():
    game = cardcore.new_game("golf", deal=1)
    for _ in range(100):
        game.tick(10**9)
    loaded = cardcore.loads_game(game.dumps())
    assert loaded.notice is None and loaded.view().elapsed == 10**11


@pytest.mark.parametrize(("seconds", "gift"), [(1e-10, 0), (1e-9, 0), (12, -100)])
def test_a_clock_that_runs_out_in_no_time_replays(seconds, gift):
    game = staircase(move_timer__seconds=seconds, move_timer__then=[])
    game.act(cardcore.AddTime(gift))
    game.tick(1)
    loaded = cardcore.loads_game(game.dumps())
    assert game.outcome == "lost" and loaded.notice is None and facts(loaded) == facts(game)


def test_loading_makes_a_bounded_number_of_the_clocks_moves(monkeypatch):
    class Counter:
        timeouts = 0

        @hookimpl(tryfirst=True)
        def on_timeout(self):
            self.timeouts += 1

    monkeypatch.setattr("cardcore.saves.reading.MAX_REPLAYED_TIMEOUTS", 500)
    options, counter = {"move_timer.seconds": 1, "move_timer.then": ["draw", "redeal"]}, Counter()
    save = json.loads(cardcore.new_game("klondike", deal=1, options=options).dumps())
    for journal in ([["tick", 10**18]], [["tick", 300 * 10**9], ["undo", None]] * 100):
        counter.timeouts = 0
        assert cardcore.loads_game(json.dumps(save | {"journal": journal}), plugins=[counter]).notice
        assert counter.timeouts == 500
