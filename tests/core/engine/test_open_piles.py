import pytest

import cardcore
from cardcore import IllegalMove, Move, TurnDown
from exhaustive import check_game
from hands import adjacent, definition, eights, hand_game, held
from small_games import random_game
from tables import facts, play


def texts(game):
    return sorted(map(str, game.legal_moves()))


def test_any_face_of_an_open_pile_can_be_taken():
    game = adjacent()
    assert texts(game) == ["5C"]
    assert held(play(game, "5C 6S")) == "7H 8D"
    assert adjacent(open=False).outcome == "lost"


def test_a_face_down_card_stays_but_shuts_in_no_other():
    game = adjacent("5C 3H 6S 8D 4C")
    game.act(TurnDown("hand"), TurnDown("hand", 2))
    assert texts(game) == ["5C"]


def test_a_refusal_is_about_the_one_card():
    with pytest.raises(IllegalMove, match="7H cannot go on 4C"):
        adjacent().play("7H")


@pytest.mark.parametrize(
    ("rules", "move", "left"),
    [
        ({"build": {"from": "hand", "to": "waste", "rank": "up"}}, "5C", "KH 8S 2D"),
        ({"pairs": {"from": "hand", "to": "cell", "total": 13}}, "5C+8S", "KH 2D"),
        ({"sets": {"from": "hand", "to": "cell", "size": 3, "ranks": "different"}}, "5C+KH+2D", "8S"),
        ({"hand": {}}, "8S", "5C KH 2D"),
        ({"discard_beaten": {"from": "hand", "to": "cell", "suit": "any"}}, "8S", "5C KH 2D"),
        ({"hand": {}, "discard": {"from": "hand", "to": "cell", "cards": ["5", "8"]}}, "2D", "KH"),
    ],
)
def test_the_general_rules_reach_into_it(rules, move, left):
    assert held(play(hand_game("5C KH 8S 2D 4C", rules), move)) == left


def test_twins_are_told_apart_in_text_and_in_saves():
    rules = definition({"hand": {}}, size=3) | {"deck": {"ranks": "A2", "suits": {"H": "red"}, "copies": 2}}
    game = cardcore.new_game(rules, deck="AH 2H AH 2H")
    assert texts(game) == ["2H", "AH", "AH #2"]
    assert held(play(game.copy(), ["AH"])) == "AH 2H"
    game.play(Move("move", game.position.cards("hand")[:1], "hand", "waste"))
    assert held(game) == "2H AH"
    assert facts(cardcore.loads_game(game.dumps())) == facts(game)


def test_it_is_part_of_the_fingerprint():
    assert adjacent().ruleset.fingerprint != adjacent(open=False).ruleset.fingerprint


def test_a_hidden_pile_cannot_be_open():
    with pytest.raises(cardcore.RulesetError, match="hidden pile cannot be open"):
        adjacent(hidden=True)


def test_the_solver_and_hints_play_from_the_middle():
    assert list(map(str, cardcore.solve(adjacent()).moves)) == ["5C", "6S", "7H", "8D"]
    assert str(cardcore.hint(adjacent("KC 3H 2S 9D 4C")).move) == "3H"


def test_a_question_comes_before_every_other_move_and_outlives_a_save():
    game = cardcore.loads_game(play(eights(), ["throw 8H"]).dumps())
    assert texts(game) == ["hearts", "spades"]
    with pytest.raises(IllegalMove, match=r"answer first: Which suit\?"):
        game.play("keep 5C")
    game.play("spades")
    assert cardcore.loads_game(game.dumps()).position.recall("suit") == "spades"
    assert "keep 5C" in texts(game)


@pytest.mark.parametrize("seed", [1, 2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 25))])
def test_the_searches_agree_with_the_real_rules(seed):
    rules, _ = random_game(seed, None)
    name = "waste" if seed % 2 and "waste" in rules["piles"] else "tableau"
    rules["piles"][name]["open"] = True
    assert "unplayable" not in check_game(cardcore.load_ruleset(rules), deal=seed, most=120)
