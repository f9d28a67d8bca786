"""Rules that add or multiply points, keep a run, let a card leap, and give a last resort."""

import random

import pytest

import cardcore
from cardcore.search.adjacent.matching import adjacent_game, step_of
from cardcore.search.adjacent.toll_rollouts import Playouts
from cardcore.testing import check_ruleset
from tables import ALL_CARDS, play

ROW = """
piles:
  tableau: {count: 6, deal: 1}
  waste: {at: [1, 2], deal: 1}
  stock: {at: [0, 2], deal: rest, size: 3}
rules:
  play_adjacent: {from: tableau, to: waste}
  draw: {}
  win_when_empty: {}
  score_cards: {from: tableau, to: waste, points: 10}
"""


def row(rules="", table="2H 3H 4S 5D 7C 9C", top="AH", text=ROW):
    """The cards that are not named lie in the stock, or out of play."""
    first = [*table.split(), top]
    return cardcore.new_game(text + rules, deck=first + [card for card in ALL_CARDS if card not in first])


def gains(game, moves="2H 3H 4S 5D"):
    return [sum(each.points for each in game.play(move) if isinstance(each, cardcore.Scored)) for move in moves.split()]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("add_points: {points: 5, suit: H}", [15, 15, 10, 10]),
        ("add_points: {points: 5, color: red}", [15, 15, 10, 15]),
        ("add_points: {points: 5, rank: [3, 5]}", [10, 15, 10, 15]),
        ("add_points: {points: 1, per: run}", [11, 12, 13, 14]),
        ("add_points: {points: 1, per: stock, every: 2}", [10, 13, 10, 13]),
        ("add_points: {points: 1, per: pile}", [12, 13, 14, 15]),
        ("add_points: {points: 5, after: other-color}", [10, 10, 15, 15]),
        ("add_points: {points: 5, after: same-suit}", [15, 15, 10, 10]),
        ("multiply_points: {times: 1.5, run: 3}", [10, 10, 15, 15]),
        ("multiply_points: {times: 0, run_at_most: 1}", [0, 10, 10, 10]),
        ("multiply_points: {left: 3}", [10, 10, 20, 20]),
        ("multiply_points: {stock: 2}", [10, 10, 10, 10]),
        ("multiply_points: {from: tableau2}", [10, 20, 10, 10]),
    ],
)
def test_a_bonus_pays_when_its_conditions_hold(rule, expected):
    assert gains(row(f"  {rule}\n")) == expected


def test_bonuses_act_in_their_order_and_each_is_told_apart():
    add, multiply = "  plus: {use: add_points, points: 5}\n", "  twice: {use: multiply_points}\n"
    steps = [
        [(each.by, each.points) for each in row(rules).play("2H")[2:]] for rules in (add + multiply, multiply + add)
    ]
    assert steps == [[("", 10), ("plus", 5), ("twice", 15)], [("", 10), ("twice", 10), ("plus", 5)]]


def test_a_bonus_keeps_the_fast_search_and_counts_in_its_score():
    text = "extends: klondike\nrules: {multiply_points: {suit: H}}\n"
    game = cardcore.new_game(text, deal=1)
    solution = cardcore.solve(game, cardcore.Budget(None, 3000))
    assert solution.moves == cardcore.solve(cardcore.new_game("klondike", deal=1)).moves
    play(game, solution.moves)
    assert game.score == solution.score


@pytest.mark.parametrize(
    ("rule", "runs"), [("{draws: 1, least: 3}", [4, 0]), ("{halve: true}", [2, 1]), ("{}", [0, 0])]
)
def test_a_draw_can_keep_a_run(rule, runs):
    game = row(f"  keep_run: {rule}\n")
    gains(game)
    assert [game.play("draw") and game.view().status["run"] for _ in runs] == runs


def test_a_card_leaps_once_between_draws():
    game = row(text=ROW.replace("to: waste}", "to: waste, leap: true}", 1))
    gains(game, "2H 3H 4S 5D 7C")
    with pytest.raises(cardcore.IllegalMove, match="skipped already"):
        game.play("9C")


def test_a_toll_turns_a_loss_into_a_win():
    paid, short = row("  toll: {points: 40}\n"), row("  toll: {points: 41}\n")
    for game in (paid, short):
        gains(game)
        game.resign()
    assert (paid.outcome, short.outcome) == ("won", "lost")


def test_charms_are_no_assistance_until_they_run_out():
    game = row(
        "  charms: {cards: 2, undos: 1}\n", table="KH KS KD KC QH QS", top="7H", text=ROW.replace("size: 3", "size: 0")
    )
    assert list(map(str, game.legal_moves())) == ["stop"]
    game = row("  charms: {cards: 2, undos: 1}\n", text=ROW.replace("size: 3", "size: 0"))
    gains(game)
    assert str(cardcore.hint(game.copy()).move) == "charm"
    game.play("charm")
    assert [str(card) for card in reversed(game.position.cards("stock"))] == ["AH", "2H"]
    game.undo()
    assert not game.assisted and not cardcore.loads_game(game.dumps()).assisted
    game.undo()
    assert game.assisted


def test_a_hint_plays_for_the_toll():
    # Either five ends the run, and only the heart pays enough.
    for table, wanted in (("5H 5S KC KD QC QD", "5H"), ("5S 5H KC KD QC QD", "5H")):
        rules = "  add_points: {points: 100, suit: H}\n  toll: {points: 100}\n"
        game = row(rules, table, top="4C", text=ROW.replace("size: 3", "size: 0"))
        assert str(cardcore.hint(game).move) == wanted


EVERYTHING = """
extends: tripeaks-open
scatter: [{marks: {gilded: true}, count: 9}]
marks: {gilded: {}}
rules:
  tripeaks_scoring: null
  scarab_scoring: {second: 0, scarab_piles: [tableau1, tableau2]}
  play_adjacent: {leap: true, same_rank: true, wild: A}
  keep_run: {draws: 2, least: 2, halve: true}
  add_points: {points: 3, per: pile, after: same-color}
  multiply_points: {times: 2.5, mark: gilded, run: 2}
  late: {use: add_points, per: stock, left: 9, suit: [H, S]}
  charms: {cards: 3}
  toll: {points: 5000}
"""


def test_the_models_agree_with_the_rules():
    check_ruleset(cardcore.load_ruleset(EVERYTHING), games=2)
    for deal in (1, 2):
        game, chance = cardcore.new_game(EVERYTHING, deal=deal), random.Random(deal)
        while moves := [move for move in game.legal_moves() if move.action in ("move", "draw")]:
            move = chance.choice([move for move in moves if move.cards] or moves)
            adjacent = adjacent_game(game.ruleset._recipe.rulebook, game.position)
            expected = Playouts(adjacent, set(), 1).scores([step_of(adjacent, move)], game.score, most_moves=1)
            game.play(move)
            assert game.score == expected[0, 0]
