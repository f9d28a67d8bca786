"""Moves and turns that wait for a condition, and marks that hold a card off the table."""

import pytest

import cardcore
from cardcore import IllegalMove, Mark, RulesetError, Transfer
from patience import case_file
from tables import deck_with

TREFOIL = {
    "extends": "la-belle-lucie",
    "piles": {"tableau": {"count": 16}},
    "arrange": [{"back": ["AC", "AS", "AH", "AD"]}],
    "deal": [{"to": "tableau", "cards": 3}, {"to": "foundation"}],
}
LAST_CARD_TURNS = {
    "extends": "canfield",
    "deal": [{"to": "foundation", "by_suit": True}, {"to": "reserve", "cards": 13, "face": "down"}, {"to": "tableau"}],
    "rules": {"reveal_uncovered": {"piles": "reserve", "count": "reserve", "at_most": 1}},
}


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return str(caught.value)


def freecell(**condition):
    """The ace, two and three of hearts and the ace of spades are the tops of the first four columns."""
    deck = deck_with({49: "AH", 50: "2H", 51: "3H", 52: "AS"})
    return cardcore.new_game({"extends": "freecell", "rules": {"only_when": condition}}, deck=deck)


def test_named_cards_are_refused_outright_and_others_still_move():
    game = freecell(to="cell", cards="A", never=True)
    assert refusal(game, "AH tableau1 cell1") == "an ace never goes to the cell"
    game.play("2H tableau2 cell1")
    assert "An ace never goes to the cell." in game.ruleset.help["en"]


def test_a_condition_holds_only_for_its_cards():
    game = freecell(to="cell", cards="2H", count="foundation", at_least=1)
    assert refusal(game, "2H tableau2 cell1") == "wait until the foundation holds at least 1 card"
    game.play("3H tableau3 cell1")
    game.play("AS foundation2")
    game.play("2H tableau2 cell2")


def test_a_count_is_of_all_its_piles_together():
    game = freecell(to="cell", count="cell", at_most=1)
    game.play("2H tableau2 cell1")
    game.play("3H tableau3 cell2")
    assert "at most 1 card" in refusal(game, "AS tableau4 cell3")


def test_trefoils_aces_stay_home_while_other_cards_come_back():
    back = {"use": "build", "from": "foundation", "to": "tableau", "rank": "any", "suit": "any"}
    rules = {"back": back, "only_when": {"from": "foundation", "cards": "A", "never": True}}
    game = cardcore.new_game(TREFOIL | {"rules": rules}, deal=1)
    assert not [move for move in game.legal_moves() if (move.source or "").startswith("foundation")]
    game.play("2C")
    assert {str(move.cards[0]) for move in game.legal_moves() if (move.source or "").startswith("foundation")} == {"2C"}


def test_only_the_last_card_of_a_reserve_turns_up():
    game = cardcore.new_game(LAST_CARD_TURNS, deal=1)
    for left in range(12, 0, -1):
        game.act(Transfer("reserve1", "stock", 1))
        assert game.position.is_face_up(game.position.cards("reserve1")[-1]) == (left == 1)


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ({"count": "stock"}, "goes with at_least or at_most"),
        ({"at_most": 2}, "count names the piles"),
        ({"count": "stock", "at_least": 3, "at_most": 2}, "at_least is more than at_most"),
        ({"never": True, "empty": "stock"}, "or else write never"),
        ({"never": True, "action": "draw", "cards": "A"}, "cards is for a move or a pair"),
    ],
)
def test_a_mistaken_condition_is_named(condition, words):
    with pytest.raises(RulesetError, match=words):
        cardcore.load_ruleset({"extends": "klondike", "rules": {"only_when": condition}})


def test_check_names_a_card_that_the_deck_lacks(command, tmp_path):
    (path := tmp_path / "game.yaml").write_text("extends: klondike\nrules: {only_when: {never: true, cards: ace}}")
    assert 'did you mean "A"' in command("check", path)[2]


def test_ice_holds_a_card_on_a_foundation():
    path = case_file("ice-on-foundation.yaml")
    assert "still under 999 layers" in refusal(cardcore.new_game(path, deal=1), "AC foundation1 tableau2")


@pytest.mark.parametrize(("mark", "value", "words"), [("ice", 9, "still under"), ("lock", "gold", "gold key")])
def test_a_mark_holds_a_card_in_a_cell(mark, value, words):
    rules = {"ice": {}, "locks": {}}
    game = cardcore.new_game({"extends": "freecell", "rules": rules}, deck=deck_with({49: "AH"}))
    game.play("AH tableau1 cell1")
    game.act(Mark("tableau2", "key", "gold"), Mark("cell1", mark, value))
    assert words in refusal(game, "AH cell1 cell2")


def open_table(**rules):
    """The 2, 3 and 4 of clubs lie in an open pile, with the 5 beside them and the 6 and 7 in an open hand."""
    piles = {
        "tableau": {"count": 1, "open": True, "fan": "down", "at": [0, 0], "deal": 3},
        "reserve": {"count": 1, "at": [1, 0], "deal": 1},
        "hand": {"open": True, "fan": "right", "at": [0, 3], "deal": 2},
        "foundation": {"count": 1, "at": [5, 0]},
    }
    home = {"use": "build", "from": ["tableau", "hand"], "to": "foundation", "rank": "any", "suit": "any"}
    game = {"deck": {"ranks": "234567", "suits": {"C": "black"}}, "piles": piles, "rules": {"home": home, **rules}}
    return cardcore.new_game(game, deck=["2C", "3C", "4C", "5C", "6C", "7C"])


@pytest.mark.parametrize(("pile", "card"), [("tableau1", "3C"), ("hand", "6C")])
def test_ice_melts_on_any_face_of_an_open_pile(pile, card):
    game = open_table(ice={})
    game.act(Mark(pile, "ice", 1, 1))
    assert card not in map(str, game.legal_moves())
    game.play("2C")
    game.play(card)


@pytest.mark.parametrize(("card", "left"), [("3C", 0), ("2C", 1), ("4C", 1)])
def test_a_blast_goes_off_only_with_its_own_card_of_an_open_pile(card, left):
    game = open_table(blast={})
    game.act(Mark("tableau1", "blast", True, 1))
    game.play(card)
    assert game.position.count("reserve") == left
