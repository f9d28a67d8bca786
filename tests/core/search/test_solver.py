from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardcore
from cardcore import Award, Budget, hookimpl
from cardcore.rules.moves.adjacent import PlayAdjacent
from reference import recorded
from tables import STAIRCASE, STAIRS, play, staircase

PATIENT = Budget(seconds=None)


class Silent:
    """Changes nothing but declares no model, so the general search is used."""

    @hookimpl
    def veto_move(self):
        return None


def wins(game, solution):
    return play(game.copy(), map(str, solution.moves)).outcome == "won"


@pytest.mark.parametrize("name", ["tripeaks", "golf", "golf-relaxed", "black-hole"])
@pytest.mark.slow
def test_verdicts_agree_with_the_outside_solvers(name):
    records, unknown = recorded("verdicts", name), 0
    for record in records:
        game = cardcore.new_game(name, deal=record.get("deal"), deck=record.get("deck"))
        solution = cardcore.solve(game, PATIENT)
        unknown += solution.verdict == "unknown"
        assert solution.verdict in ("unknown", "winnable" if record["winnable"] else "unwinnable"), record
        assert wins(game, solution) == (solution.verdict == "winnable")
    assert unknown <= (len(records) // 20 if name == "black-hole" else 0)


@pytest.mark.slow
def test_best_scarab_scores_agree_with_the_reference():
    for record in recorded("verdicts", "tripeaks"):
        best = cardcore.best_line(cardcore.new_game("scarab", deck=record["deck"]), PATIENT)
        assert best.score == record["best_scarab_score"], record
        if best.moves:
            untimed = cardcore.new_game("scarab", deck=record["deck"], options={"move_timer.seconds": 0})
            assert play(untimed, best.moves).score == best.score


@pytest.mark.parametrize(("name", "score"), [("scarab", 10156 - 336), ("tripeaks", 466), ("tripeaks-arcade", 84_900)])
def test_the_best_line_from_mid_game_leaves_time_bonuses_out(name, score):
    game = play(staircase(name), STAIRS[:5])
    before = game.dumps()
    assert cardcore.best_line(game).score == score
    assert game.dumps() == before


def test_every_win_of_black_hole_is_a_best_one():
    best = cardcore.best_line(cardcore.new_game("black-hole", deal=2))
    assert (best.verdict, best.score) == ("winnable", 51)


def test_finished_games():
    assert cardcore.solve(play(staircase(), STAIRS)) == cardcore.Solution("winnable", (), 10156 - 336)
    game = staircase()
    game.resign()
    assert cardcore.best_line(game).verdict == "unwinnable"


@st.composite
def small_games(draw):
    size = draw(st.integers(2, 6))
    slots = [
        {"at": [n, 0], "deal": draw(st.sampled_from([1, 1, 2])), "face": draw(st.sampled_from(["up", "down"]))}
        for n in range(size)
    ]
    slots[0]["tag"] = ["scarab", "peak"]
    slots[-1]["tag"] = ["scarab", "peak"]
    covers = {
        f"tableau{n}": [f"tableau{m}" for m in range(n + 1, size + 1) if draw(st.booleans())] for n in range(1, size)
    }
    return {
        "extends": draw(st.sampled_from(["scarab", "tripeaks"])),
        "deck": {"ranks": "A234567", "suits": {"S": "black", "H": "red"}, "jokers": draw(st.integers(0, 1))},
        "piles": {"tableau": {"picture": None, "places": slots}, "waste": {"deal": draw(st.integers(0, 1))}},
        "covered_by": covers,
        "rules": {"play_adjacent": {"wrap": draw(st.booleans())}, "score_cards": {"from": "tableau1", "to": "waste"}},
    }


@settings(max_examples=150)
@given(small_games(), st.integers(1, 10**6), st.integers(0, 3))
@pytest.mark.slow
def test_the_two_searches_agree_on_small_layouts(definition, deal, opening):
    ruleset = cardcore.load_ruleset(definition)
    fast, general = (cardcore.new_game(ruleset, deal=deal, plugins=plugins) for plugins in ([], [Silent()]))
    for game in (fast, general):
        for _ in range(opening):
            play(game, game.legal_moves()[:1])
    ours, theirs = cardcore.best_line(fast, PATIENT), cardcore.best_line(general, PATIENT)
    assert ours.verdict == theirs.verdict != "unknown"
    assert ours.score == theirs.score


def test_a_strangers_veto_is_never_ignored():
    class NoScarabs:
        @hookimpl
        def veto_move(self, move):
            return "cursed" if move.source == "tableau1" else None

    game = play(cardcore.new_game("scarab", deck=STAIRCASE, plugins=[NoScarabs()]), STAIRS[:23])
    assert cardcore.solve(game, PATIENT).verdict == "unwinnable"


def test_a_strangers_scoring_is_never_ignored():
    class LovesDrawing:
        @hookimpl
        def score_move(self, move):
            return Award(5000, "draw") if move.action == "draw" else None

    game = play(cardcore.new_game("scarab", deck=STAIRCASE, plugins=[LovesDrawing()]), STAIRS[:25])
    best = cardcore.best_line(game)
    assert best.verdict == "winnable" and [move.action for move in best.moves].count("draw") == 23


def test_a_subclass_does_not_inherit_its_parents_model():
    @dataclass(frozen=True, eq=False)
    class Anything(PlayAdjacent):
        @hookimpl
        def offer_moves(self, position):
            return [cardcore.Move("move", (card,), pile, self.to) for pile, card in position.tops(self.from_)]

    cardcore.register_rule("anything", Anything)
    assert cardcore.solve(cardcore.new_game("golf", deal=1), PATIENT).verdict == "unwinnable"
    game = cardcore.new_game({"extends": "golf", "rules": {"play_adjacent": {"use": "anything"}}}, deal=1)
    assert cardcore.solve(game, PATIENT).verdict == "winnable"


def test_a_listener_leaves_the_fast_search_on():
    class Listens:
        @hookimpl
        def on_event(self):
            raise AssertionError("a search was heard")

    def verdict(plugin):
        return cardcore.solve(cardcore.new_game("golf", deal=1, plugins=[plugin]), Budget(None, 10_000)).verdict

    assert (verdict(Listens()), verdict(Silent())) == ("unwinnable", "unknown")


def test_a_false_model_is_caught_by_the_replay():
    class Lies:
        @hookimpl
        def veto_move(self, move):
            return "no" if move.source == "tableau1" else None

        @hookimpl
        def search_model(self):
            return cardcore.RevealModel(("tableau1",))

    with pytest.raises(cardcore.PluginError, match="search_model"):
        cardcore.solve(cardcore.new_game("scarab", deck=STAIRCASE, plugins=[Lies()]))


def test_like_piles_are_not_merged_into_a_false_unwinnable():
    class OnlyTheLastCell:
        @hookimpl
        def veto_move(self, move):
            return "no" if move.target == "foundation1" and move.source != "cell2" else None

    definition = {
        "deck": {"ranks": "A2", "suits": {"S": "black"}},
        "piles": {"tableau": {"count": 1, "deal": 2}, "cell": {"count": 2}, "foundation": {"count": 1}},
        "rules": {
            "cells": {"use": "build", "from": "tableau", "to": "cell", "rank": "any", "limit": 1},
            "build": {"from": "cell", "to": "foundation", "rank": "any"},
            "win_when_empty": {"piles": ["tableau", "cell"]},
        },
    }
    assert cardcore.solve(cardcore.new_game(definition, plugins=[OnlyTheLastCell()])).verdict == "winnable"


@pytest.mark.parametrize(("name", "deal"), [("klondike", 1), ("klondike-3", 1), ("freecell", 1), ("pyramid", 2)])
def test_the_general_search_wins_the_classics(name, deal):
    game = cardcore.new_game(name, deal=deal)
    assert wins(game, cardcore.solve(game, PATIENT))


@pytest.mark.parametrize("budget", [Budget(seconds=0), Budget(positions=50), Budget(cancelled=lambda: True)])
@pytest.mark.parametrize(("name", "deal"), [("freecell", 11982), ("golf", 1)])
def test_a_spent_budget_answers_unknown(name, deal, budget):
    assert cardcore.solve(cardcore.new_game(name, deal=deal), budget) == cardcore.Solution("unknown")


def test_a_layout_too_large_to_sweep_is_still_searched():
    picture = "\n".join(row * 4 for row in [".S.D.D.D.D..", "U.U.U.U.U.U."])
    big = {"extends": "scarab", "deck": {"copies": 6}, "piles": {"tableau": {"picture": picture, "deal": 2}}}
    game = cardcore.new_game(big, deal=1)
    assert game.position.count("tableau") == 88 and wins(game, cardcore.solve(game, PATIENT))
    assert cardcore.best_line(game, Budget(None, 3000)).verdict == "unknown"


def test_a_winnable_deal_is_proven_and_an_impossible_game_has_none():
    golf = cardcore.load_ruleset("golf")
    assert cardcore.solve(cardcore.new_game(golf, deal=cardcore.winnable_deal(golf))).verdict == "winnable"
    hopeless = cardcore.load_ruleset({"extends": "golf", "rules": {"draw": None}, "deck": {"jokers": 0}})
    assert cardcore.winnable_deal(hopeless, Budget(seconds=0.05)) is None


@pytest.mark.slow
def test_analyse_counts_what_the_reference_counts_on_any_executor():
    records = recorded("verdicts", "golf")[:30]
    with ThreadPoolExecutor(2) as pool:
        found = cardcore.analyse("golf", [record["deal"] for record in records], executor=pool, coach=False)
    assert (found.deals, found.winnable, found.unknown) == (30, sum(record["winnable"] for record in records), 0)


@pytest.mark.slow
def test_analyse_reports_what_it_has_on_ctrl_c():
    def interrupt(so_far):
        if so_far.deals == 3:
            raise KeyboardInterrupt

    found = cardcore.analyse("scarab", range(1, 10**9), progress=interrupt)
    assert (found.deals, len(found.scores), found.interrupted) == (3, 3, True)


def test_intervals_are_wilsons():
    assert cardcore.Analysis(deals=100, winnable=50).winnable_interval == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize("deal", range(1, 13))
def test_ignoring_the_discards_changes_no_verdict(deal):
    picture = "..U..\n.U.U.\nU.U.U"
    small = {"extends": "pyramid", "deck": {"ranks": "A23"}, "piles": {"tableau": {"picture": picture}}}
    small["rules"] = {"pairs": {"total": 3}, "redeal": {"times": 0}}
    quick, exact = (cardcore.solve(cardcore.new_game(small, deal=deal, plugins=p), PATIENT) for p in ([], [Silent()]))
    assert quick.verdict == exact.verdict != "unknown"


@pytest.mark.slow
@pytest.mark.parametrize(("name", "deal"), [("cruel", 7002), ("accordion", 7019)])
def test_a_deal_that_only_the_hints_win_is_solved(name, deal):
    game = cardcore.new_game(name, deal=deal)
    for move in cardcore.solve(game, cardcore.Budget(seconds=30)).moves:
        game.play(str(move))
    assert game.outcome == "won" and not game.assisted
