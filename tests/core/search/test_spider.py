"""Games of rows and whole runs, and how the solver uses its budget."""

import itertools

import pytest

import cardcore
from cardcore import Budget
from cardcore.flow import Launch
from cardcore.game import playthrough_of
from cardcore.search.budget import Meter, Spent
from cardcore.search.safety import safe_move
from cardcore.search.turns import Attempt, in_turns
from patience import case, case_file
from tables import play

QUICK = Budget(seconds=None, positions=60_000)


def follow_hints(game):
    while not game.outcome and (advice := cardcore.hint(game)):
        game.play(advice.move)
    return game


@pytest.mark.parametrize(
    ("name", "deal"), [("spider", 3), ("spider-2-suits", 1), ("spiderette", 4), ("streets", 10), ("monte-carlo", 1)]
)
def test_a_hard_game_is_won_and_its_line_replays(name, deal):
    game = cardcore.new_game(name, deal=deal)
    assert play(game, cardcore.solve(game, QUICK).moves).outcome == "won"


def test_an_authors_spider_gains_too():
    piles = {"tableau": {"count": 9}, "foundation": {"count": 6}}
    deck = {"suits": {"S": "black", "H": "red", "D": "red"}, "copies": 2}
    deal = [{"to": "tableau", "cards": 3, "face": "down"}, {"to": "tableau"}]
    game = cardcore.new_game({"extends": "spider", "deck": deck, "piles": piles, "deal": deal}, deal=1)
    assert cardcore.solve(game, QUICK).verdict == "winnable"


def test_a_suit_stays_while_too_few_cards_would_be_left_to_deal_on():
    game = Launch("spider-1-suit", board=case_file("spider-hint-loses.board").read_text()).new_game()[0]
    finished = play(game.copy(), ["AC tableau3 tableau1"])
    assert "foundation7" in [move.target for move in finished.legal_moves()]
    assert safe_move(playthrough_of(finished).referee, finished.position) is None
    assert follow_hints(finished).outcome == follow_hints(game).outcome == "won"


@pytest.mark.slow
def test_hints_fill_the_spaces_and_deal():
    lines = case("spider-1-suit-1-hint-gives-up-then-win")
    game = play(cardcore.new_game("spider-1-suit", deal=1), lines[: lines.index("hint")])
    assert game.position.count("stock") and follow_hints(game).position.count("stock") == 0


def turns(budget):
    """A full search that fills the memory, and attempts of which the hundredth wins, each with a quarter of it."""
    meter = Meter(budget)

    def full():
        while True:
            meter.spend(100_000)
            yield 1

    def attempts():
        for number in itertools.count(1):
            with meter.attempt():
                meter.spend(100_000)
            yield Attempt(["won"] if number == 100 else None, 1)

    return in_turns(full(), attempts(), meter)


def test_a_search_by_time_goes_on_when_its_memory_is_full():
    assert turns(Budget(seconds=3600)) == ["won"]


@pytest.mark.parametrize("budget", [Budget(seconds=None), Budget(3600, 400_000), Budget(3600, None, lambda: True)])
def test_positions_and_cancelling_still_end_it(budget):
    with pytest.raises(Spent):
        turns(budget)
