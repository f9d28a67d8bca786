"""On a table with very many moves or covers, work stays in proportion. It is counted, never timed."""

from collections import Counter
from itertools import combinations

import pytest

import cardcore
from cardcore import Budget, RulesetError, hookimpl
from cardcore.engine import notation
from cardcore.engine.referee import Referee
from cardcore.flow.play.choosing import moves_from
from cardcore.game import playthrough_of
from cardcore.search.adjacent import sweep
from cardcore.search.adjacent.matching import adjacent_game
from cardcore.search.budget import Meter, Spent
from cardcore.search.general.best_score import find_best
from cardcore.testing import ConformanceError, check_ruleset
from cardcore.workshop.check import check

PAIRS = {"pairs": {"from": "tableau", "to": "waste"}}
ADJACENT = {"play_adjacent": {"from": "tableau", "to": "waste"}}
ANYWHERE = {"build": {"from": "waste", "to": "tableau", "rank": "any"}}


def table(count, rules, jokers=0, **tableau):
    return {
        "deck": {"copies": count // 52 + 1, "jokers": jokers},
        "piles": {
            "tableau": {"count": count, "columns": 20, "at": [0, 2], "deal": 1, **tableau},
            "waste": {"at": [2, 0], "deal": 1},
            "stock": {"at": [0, 0], "deal": "rest"},
        },
        "rules": {**rules, "draw": {}, "win_when_empty": {}},
    }


def counted(monkeypatch, owner, name):
    """A list that grows by one with each call."""
    calls, real = [], getattr(owner, name)

    def spy(*arguments, **keywords):
        calls.append(None)
        return real(*arguments, **keywords)

    monkeypatch.setattr(owner, name, spy)
    return calls


@pytest.fixture
def tried(monkeypatch):
    return counted(monkeypatch, Referee, "after")


@pytest.fixture
def listed(monkeypatch):
    return counted(monkeypatch, Referee, "legal")


@pytest.fixture
def crowded():
    """Over 1,400 moves."""
    return cardcore.new_game(table(200, PAIRS), deal=1)


@pytest.mark.parametrize("search", [cardcore.solve, cardcore.best_line])
def test_a_search_stops_among_the_moves_of_one_position(crowded, tried, search):
    assert search(crowded, Budget(cancelled=lambda: len(tried) >= 10)).verdict == "unknown"
    assert len(tried) == 10


def test_positions_are_paid_for_among_the_moves_of_one_position(crowded, tried):
    assert cardcore.solve(crowded, Budget(positions=100)).verdict == "unknown"
    assert len(tried) <= 256


@pytest.mark.parametrize(("budget", "most"), [({"positions": 100}, 256), ({}, 300)])
def test_the_search_for_the_best_score_stops_there_too(crowded, tried, budget, most):
    playthrough = playthrough_of(crowded)
    with pytest.raises(Spent):
        find_best(playthrough.referee, playthrough.state, Meter(Budget(cancelled=lambda: len(tried) >= 300, **budget)))
    assert len(tried) <= most


def test_replaying_a_win_is_within_the_budget(tried):
    game = cardcore.new_game(table(20, ADJACENT), deal=1)
    assert cardcore.solve(game).verdict == "winnable"
    tried.clear()
    assert cardcore.solve(game, Budget(cancelled=lambda: len(tried) >= 5)).verdict == "unknown"
    assert len(tried) == 5


def test_slicing_a_sweep_changes_neither_its_line_nor_its_count(monkeypatch):
    game = cardcore.new_game("golf", deal=2)
    adjacent = adjacent_game(playthrough_of(game).referee.rulebook, game.position)
    whole, sliced = Meter(Budget(seconds=None)), Meter(Budget(seconds=None))
    line = sweep.Sweep(adjacent).solve(whole)
    monkeypatch.setattr(sweep, "_SLICE", 97)
    assert line
    assert (sweep.Sweep(adjacent).solve(sliced), sliced.left) == (line, whole.left)


def test_a_hint_lists_only_the_moves_that_it_will_try(tried, listed):
    class Level:
        """Makes every position look as good, so that the hint must look further."""

        @hookimpl
        def rate_position(self, position):
            return 10.0 * position.count("tableau")

    game = cardcore.new_game(table(80, PAIRS), deal=1, plugins=[Level()])
    assert cardcore.hint(game).move in game.legal_moves()
    assert len(listed) < 40
    assert len(tried) <= len(game.legal_moves()) + 4800


def test_a_hint_tries_fewer_moves_on_more_piles(tried):
    game = cardcore.new_game(table(400, PAIRS), deal=1)
    game.play(str(cardcore.hint(game).move))
    assert len(tried) <= 1200


def test_texts_take_linear_work_once_and_each_means_its_own_move(crowded, monkeypatch):
    compared = counted(monkeypatch, notation.Request, "matches")
    moves = crowded.legal_moves()
    work = len(compared)
    assert work <= 4 * len(moves)
    assert (crowded.legal_moves(), len(compared)) == (moves, work)
    assert max(Counter(map(str, moves)).values()) == 1
    for move in moves[::100]:
        twin = crowded.copy()
        twin.play(str(move))
        assert twin.history == [move]


def test_a_click_spells_only_the_moves_of_its_pile(crowded, monkeypatch):
    parsed = counted(monkeypatch, notation, "parse")
    moves = moves_from(crowded, "tableau1")
    assert 0 < len(parsed) <= 3 * len(moves)
    assert set(map(str, moves)) <= set(map(str, crowded.legal_moves()))


def test_a_click_compares_200_moves_and_offers_all(tried):
    game = cardcore.new_game(table(300, ANYWHERE), deal=1)
    assert (len(moves_from(game, "waste")), len(tried)) == (300, 200)


def test_pairs_come_in_the_order_of_their_piles():
    game = cardcore.new_game(table(50, PAIRS, jokers=2), deal=1)
    tops = game.position.tops("tableau")
    expected = [(p, q) for (p, a), (q, b) in combinations(tops, 2) if a.rank == b.rank or a.is_joker or b.is_joker]
    assert any(card.is_joker for _, card in tops)
    assert [move.sources for move in game.legal_moves() if move.sources] == expected


def test_the_kit_takes_fewer_steps_where_there_are_many_moves(tried):
    check_ruleset(table(200, PAIRS), games=1)
    assert 5 <= len(tried) <= 30


def test_the_kit_still_finds_a_fault_on_a_large_table():
    class Counting:
        moves = 0

        @hookimpl
        def move_effects(self):
            self.moves += 1

    with pytest.raises(ConformanceError, match="keeps state"):
        check_ruleset(table(400, PAIRS), plugins=[Counting()])


def test_check_reports_at_most_100_overlaps():
    with pytest.raises(RulesetError) as caught:
        check(table(60, ADJACENT, columns=60, step=[0.001, 0]))
    assert len(caught.value.problems) == 100
