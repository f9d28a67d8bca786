from itertools import combinations

import pytest

import cardcore
import night_bot
from cardcore.loading.modifying import conflict

DUAT = cardcore.load_journey("duat")
AMULETS = [each for each in DUAT.modifiers.values() if each.price]
CURSES = [DUAT.modifiers[name] for name in DUAT.pools["guardians"]]


def wearing(*names, reached=0, seed=1):
    return cardcore.Progress(seed=seed, lives=3, purse=0, worn=names, reached=reached)


def test_it_has_thirty_amulets_and_six_guardians_each_with_its_own_picture_and_line():
    wares = [*AMULETS, *CURSES, *(DUAT.wares[name] for name in DUAT.charms)]
    assert len(AMULETS) >= 30 and len(CURSES) >= 6
    assert len({each.picture for each in wares}) == len(wares)
    assert all(each.title["ru"] and 0 < len(each.help["en"]) <= 60 and each.help["ru"] for each in wares)
    assert [level.number for level in DUAT.levels if DUAT.curse(wearing(), level)] == [4, 8, 12]
    assert len({DUAT.curse(wearing(), level) for level in DUAT.levels[3::4]}) == 3
    assert not DUAT.has_clock


def test_only_amulets_of_one_group_conflict():
    pairs = [(a.name, b.name) for a, b in combinations([*AMULETS, *CURSES], 2) if conflict(a, b)]
    assert pairs == [("red-crown", "black-land"), ("palette", "cat")]


@pytest.mark.sweep
@pytest.mark.parametrize("number", range(len(AMULETS)))
def test_each_amulet_acts_beside_others_on_a_table_that_can_be_cleared(number):
    names = [AMULETS[(number + step) % len(AMULETS)].name for step in (0, 7, 14, 23, 30)]
    progress = wearing(*names, reached=(2, 3, 5, 7, 9, 11)[number % 6], seed=number)
    game = DUAT.new_game(progress)
    assert [each.name for each in game.ruleset.modified_by][:5] == names
    assert cardcore.hint(game.copy()).move in game.legal_moves()
    for move in cardcore.solve(game).moves:
        game.play(move)
    assert game.position.is_empty("tableau") and not game.assisted


def test_a_seed_and_the_same_choices_give_the_same_run():
    def first_offer(run, progress):
        return run.take(progress, offers[0]) if (offers := run.offers(progress)) else progress

    def after_two_hours(seed):
        progress = cardcore.Progress(seed=seed)
        for _ in range(2):
            progress = first_offer(DUAT, progress)
            progress = DUAT.after(progress, night_bot.played(DUAT.new_game(progress)))
        return progress

    assert after_two_hours(7) == after_two_hours(7)
    assert after_two_hours(7).tables != after_two_hours(8).tables


def test_a_hint_is_the_same_however_the_hidden_cards_lie():
    game = DUAT.new_game(wearing("carnelian", "frog", "gold-leaf", "heart"))
    for _ in range(6):
        assert len({str(cardcore.hint(cardcore.imagine(game, seed)).move) for seed in (1, 2)}) == 1
        game.play(night_bot.choose(game))


def test_gold_comes_from_long_runs_and_from_cards_spared_by_a_clear():
    game = DUAT.new_game(wearing())
    longest, runs = 0, []
    for move in cardcore.solve(game).moves:
        game.play(move)
        longest = longest + 1 if move.cards else 0
        runs += [longest] if longest and longest % 6 == 0 else []
    assert game.score >= 500
    assert DUAT.after(wearing(), game).purse == 2 + len(runs) + game.position.count("stock") // 5


@pytest.mark.slow
def test_check_finds_nothing_to_say(command):
    status, out, _ = command("check", "duat")
    assert status == 0 and "warning" not in out
