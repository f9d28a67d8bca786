"""Verdicts, automatic moves, Finish and dead ends, against trying every move through the real rules."""

from collections import Counter, defaultdict
from dataclasses import MISSING, dataclass

import pytest

import cardcore
from cardcore import Budget
from cardcore.flow.play.automatic import SafeCards
from cardcore.loading.fields import alternatives, fields_of
from cardcore.rules.moves.reveal import RevealUncovered
from cardcore.rules.sequences import Sequences
from cardcore.search.dead_ends import prospect
from exhaustive import can_be_won, check_game
from patience import case_file
from small_games import choices_of, general_rules, random_game, settings
from tables import play


def a_game_for_each_setting():
    return [random_game(seed, setting) for seed, setting in enumerate(settings())]


def check_all(games, most):
    counts = sum((check_game(ruleset, deal, most) for deal, (_, ruleset) in enumerate(games, 1)), Counter())
    assert all(counts[kind] > 10 for kind in ("winnable", "unwinnable", "safe move", "finish", "dead end")), counts
    assert counts["unknown"] + counts["unplayable"] < len(games) / 10, counts


@pytest.mark.slow
def test_every_answer_is_right_in_a_game_for_each_option():
    check_all(a_game_for_each_setting(), most=120)


@pytest.mark.slow
def test_every_answer_is_right_in_random_games():
    check_all([random_game(seed) for seed in range(1000, 1060)], most=300)


def options_never_set(games):
    """Each option that the games leave at its default, and each listed value that they never give."""
    given = defaultdict(list)
    for definition, _ in games:
        for label, options in definition["rules"].items():
            owner = general_rules()[options.get("use", label)]
            given[owner].append(options)
            given[Sequences] += [
                options[name]
                for name, field in fields_of(owner).items()
                if name in options and Sequences in alternatives(field.kind)
            ]
    missing = []
    for owner in [*general_rules().values(), Sequences]:
        missing += [] if given[owner] else [owner.__name__]
        for name, field in fields_of(owner).items():
            values = [options.get(name, field.default) for options in given[owner]]
            if all(value in (field.default, MISSING) for value in values):
                missing.append(f"{owner.__name__}.{name}")
            missing += [f"{owner.__name__}.{name}={each}" for each in choices_of(field.kind) if each not in values]
    return missing


def test_the_random_games_set_every_option_of_every_general_rule():
    """For a new option, add some values to `VALUES` in small_games.py."""
    assert options_never_set(a_game_for_each_setting()) == []


def test_an_option_that_the_random_games_do_not_know_is_noticed(monkeypatch):
    @dataclass(frozen=True, eq=False)
    class Deeper(RevealUncovered):
        depth: int = 1

    monkeypatch.setitem(general_rules(), "reveal_uncovered", Deeper)
    assert "Deeper.depth" in options_never_set(map(random_game, range(30)))
    with pytest.raises(AssertionError, match="depth"):
        random_game(0, next(setting for setting in settings() if "depth" in setting))


def variant(jokers=0, **changes):
    """Four cards lie in two columns, and the rest in an endless stock."""
    home = {"rank": "up", "suit": "same", "spaces": "A", "routine": True}
    rules = {
        "home": {"use": "build", "from": ["tableau", "waste"], "to": "foundation", **home},
        "columns": {"use": "build", "from": ["tableau", "waste"], "to": "tableau", "suit": "alternate"},
        "draw": {},
        "redeal": {},
        "win_when_empty": {"piles": ["tableau", "waste", "stock"]},
    }
    definition = {
        "deck": {"ranks": "A234", "suits": {"C": "black", "H": "red"}, "jokers": jokers},
        "piles": {
            "tableau": {"count": 2, "deal": 2},
            "foundation": {"count": 2, "at": [3, 0]},
            "waste": {"at": [1, 2]},
            "stock": {"at": [0, 2], "deal": "rest"},
        },
        "rules": rules | {label: rules.get(label, {}) | options for label, options in changes.items()},
    }
    return cardcore.load_ruleset(definition)


RESTARTING = {
    "home": {"spaces": "any", "wrap": True, "limit": 4},
    "columns": {"from": ["tableau", "waste", "foundation"], "spaces": "none"},
}
#: Deals that random games seldom hit on, in which a shortcut would give a wrong answer.
RARE = {
    "a joker goes home": ({"jokers": 1}, [7, 10, 11, 14]),
    "a foundation starts again": (RESTARTING, [16, 55, 57, 76]),
    "a space is filled from the waste": ({"refill": {"from": ["waste", "stock"]}, "redeal": {"times": 0}}, [112]),
    "moves to the columns are routine": ({"columns": {"routine": True, "rank": "any", "from": "waste"}}, [65]),
    "a gift names one pile twice": ({"streak": {"length": 1, "stock": "waste"}}, [1]),
    "one redeal outlasts another": ({"redeal": {"times": 1}, "again": {"use": "redeal", "times": 2}}, [1]),
}


@pytest.mark.parametrize("name", RARE)
def test_every_answer_is_right_where(name):
    changes, deals = RARE[name]
    counts = sum((check_game(variant(**changes), deal) for deal in deals), Counter())
    assert counts["winnable"] + counts["unwinnable"] and not counts["unplayable"]


@pytest.mark.parametrize(("part", "verdict"), [("card", "unwinnable"), ("same-suit", "winnable")])
def test_the_limit_on_runs_holds_for_a_finished_one(part, verdict):
    columns = {"from": "tableau", "to": "tableau"}
    definition = {
        "deck": {"ranks": "A2", "suits": {"C": "black"}},
        "piles": {"tableau": {"count": 2, "deal": 1}, "foundation": {"at": [3, 0]}},
        "rules": {"build": columns, "complete_runs": {}, "limit_runs": {"part": part}, "win_when_empty": {}},
    }
    assert cardcore.solve(cardcore.new_game(cardcore.load_ruleset(definition), deal=1)).verdict == verdict


def test_it_is_no_dead_end_where_one_of_two_like_columns_scores():
    definition = {
        "deck": {"ranks": "A", "suits": {"C": "black"}},
        "piles": {"tableau": {"count": 2, "deal": [1, 0]}, "cell": {"at": [3, 0]}},
        "rules": {
            "columns": {"use": "build", "from": "tableau", "to": "tableau"},
            "cells": {"use": "build", "from": "tableau", "to": "cell"},
            "score_cards": {"from": "tableau2", "to": "cell"},
            "win_when_empty": {"piles": ["tableau", "cell"]},
        },
    }
    found = prospect(cardcore.new_game(cardcore.load_ruleset(definition), deal=1), Budget(seconds=None))
    assert (found.gain, [move.target for move in found.line]) == ("points", ["tableau2", "cell"])


def test_no_dead_end_is_claimed_where_cards_go_on_one_that_is_face_down():
    definition = {
        "deck": {"ranks": "A2345678", "suits": {"C": "black"}},
        "piles": {"tableau": {"count": 1, "deal": 1}, "waste": {"at": [3, 0], "deal": "rest"}},
        "rules": {"play_adjacent": {"from": "tableau", "to": "waste"}, "win_when_empty": {}},
    }
    games = [cardcore.new_game(cardcore.load_ruleset(definition), deal=deal) for deal in range(1, 30)]
    verdicts = {prospect(game, Budget(seconds=None)).verdict for game in games if not game.outcome}
    assert "unknown" in verdicts and "dead end" not in verdicts


def test_it_is_no_dead_end_where_a_blast_would_score():
    definition = {
        "deck": {"ranks": "A2345", "suits": {"C": "black"}},
        "piles": {"tableau": {"count": 4, "deal": 1}, "waste": {"at": [0, 2], "deal": 1}},
        "rules": {"play_adjacent": {"from": "tableau", "to": "waste"}, "blast": {"points": 2}, "win_when_empty": {}},
    }
    game = cardcore.new_game(cardcore.load_ruleset(definition), deck=["2C", "3C", "4C", "5C", "AC"])
    game.act(cardcore.Mark("tableau1", "blast", True))
    assert prospect(game, Budget(seconds=None)).gain == "points"


def test_a_win_that_starts_a_foundation_again_is_found():
    moves = case_file("restarting-foundations.moves").read_text(encoding="utf-8").splitlines()
    game = play(
        cardcore.new_game(cardcore.load_ruleset(case_file("restarting-foundations.yaml")), deal=10611), moves[:4]
    )
    assert play(game.copy(), moves[4:]).outcome == "won"
    assert cardcore.solve(game, Budget(seconds=None)).verdict == "winnable"


def test_a_run_that_may_go_home_is_not_taken_for_a_finished_one():
    game = play(
        cardcore.new_game(cardcore.load_ruleset(case_file("runs-go-home.yaml")), deal=10792), ["AH foundation1"]
    )
    SafeCards(game).send_all()
    assert can_be_won(game)


def test_a_search_ends_where_a_card_that_goes_home_comes_straight_back():
    game = cardcore.new_game(cardcore.load_ruleset(case_file("refill-from-foundation.yaml")), deal=1)
    assert cardcore.solve(game, Budget(seconds=None, positions=2000)).verdict != "winnable"
