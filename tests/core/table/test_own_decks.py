"""Decks that leave cards out, add some, have suits of their own, and name their cards."""

import pickle
from collections import Counter
from dataclasses import replace

import pytest

import cardcore
from cardcore.flow import card_name
from cardcore.present import load_theme
from cardcore.present.pictured_faces import face_picture
from cardcore.present.suits import suit_shapes
from cardcore.present.words import move_in_words
from cardcore.workshop.show import whole_file

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
UNEVEN = {"ranks": "A23", "suits": {"H": "red", "M": {"ranks": "0-4"}}}
BUILD = {"use": "build", "from": "tableau", "to": "tableau"}


def ruleset(deck, rules=None, count=1, deal="rest"):
    piles = {"tableau": {"count": count, "deal": deal, "face": "up"}, "foundation": {"count": 2, "at": [0, 2]}}
    if deal == "rest":
        del piles["tableau"]["count"]
    rules = {**(rules or {}), "win_when_empty": {"piles": "tableau"}}
    return cardcore.load_ruleset({"deck": deck, "piles": piles, "rules": rules})


def cards(deck):
    return {card.text: card for card in ruleset(deck).layout.deck.cards}


def test_cards_and_ranks_are_left_out_and_single_cards_added():
    deck = ruleset({"copies": 2, "jokers": 1, "without": ["KH", "10"], "extra": ["AS", "10♥"]}).layout.deck
    counts = Counter(map(str, deck.cards))
    assert [counts[text] for text in ("KH", "KS", "TS", "TH", "AS", "JK")] == [0, 2, 0, 1, 3, 1]
    assert len(deck) == 104 - 2 - 8 + 2 + 1
    assert deck.spell("10S") is None
    assert sorted(deck.shuffled(5)) == list(deck.cards)


def test_a_suit_counts_the_decks_ranks_unless_it_has_others():
    found = cards({"suits": {"H": {"ranks": "JQK"}, "M": {"ranks": "0-21"}}})
    assert [found[text].rank for text in ("JH", "0M", "TM", "21M")] == [11, 1, 11, 22]
    assert (len(found), found["JH"].color) == (25, "red")


def test_a_cards_values_lie_over_its_ranks_and_its_suits():
    suits = {"S": {"values": {"kind": "foe", "power": 1}}, "H": "red"}
    found = cards({"suits": suits, "cards": {"K": {"values": {"power": 13}}, "KS": {"values": {"kind": "boss"}}}})
    assert found["2S"].values == {"kind": "foe", "power": 1}
    assert pickle.loads(pickle.dumps(found["KS"])).values == {"kind": "boss", "power": 13}
    assert (found["KH"].values, found["2H"].values) == ({"power": 13}, {})


def test_the_fingerprint_holds_values_and_ranks_but_no_looks():
    def of(**deck):
        return ruleset(deck).fingerprint

    assert of() == of(cards={"AS": {"name": "Death", "sign": "X", "picture": DOT, "face": DOT}})
    assert len({of(), of(cards={"AS": {"values": {"a": 1}}}), of(cards={"AS": {"values": {"a": 2}}})}) == 3
    assert of(without=["K"]) != of(ranks="A23456789TJQ")  # Only in the second does an ace wrap round to a queen.


def test_names_are_spoken_in_each_language():
    page = {"name": {"en": "page", "ru": "паж"}, "name_as_object": {"ru": "пажа"}}
    deck = {"ranks": "2 P", "suits": {"C": {"name": {"en": "cups", "ru": "кубков"}}}, "cards": {"P": page}}
    game = cardcore.new_game(ruleset(deck, {"b": BUILD}, 2, 1), deck="2C PC")
    [move] = game.legal_moves()
    words = move_in_words(move, game.position)
    assert cardcore.Translator("en")(words) == "2C on the page of cups"
    assert cardcore.Translator("ru")(words) == "2C на пажа кубков"
    assert card_name(cards({"cards": {"AS": {"name": "Death"}}})["AS"]) == "Death"


def test_a_players_clubs_do_not_stand_in_for_cups():
    theme = replace(load_theme("felt"), faces={"7C": "clubs.png", "7S": "spades.png"})
    found = cards({"suits": {"C": {"name": "cups"}, "S": {"values": {"power": 1}}}})
    assert [face_picture(theme, found[text]) for text in ("7C", "7S")] == [None, "spades.png"]


def test_no_suit_gets_anothers_sign():
    usual = suit_shapes(cardcore.Deck())
    suits = {"C": {"name": "cups"}, "X": {"sign": "●"}, **dict.fromkeys("ABEFGILMN", "red")}
    deck = ruleset({"suits": suits, "jokers": 1}).layout.deck
    shapes = suit_shapes(deck)
    assert shapes["C"] not in usual.values()
    assert len(set(shapes.values())) == len(shapes) == 8  # The other suits are written as their letters.
    assert (deck.sign_of("C"), deck.spell("7●")) == ("C", "7X")


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ({"without": ["KX"]}, '"KX" is no rank or card'),
        ({"extra": ["K"]}, "extra takes single cards"),
        ({"ranks": "A", "without": ["A"]}, "leaves no card"),
        ({"cards": {"1S": {"name": "one"}}}, '"1S" is no rank or card'),
        ({"suits": {"H": "red", "M": {"sign": "♥"}}}, "would read as the suit H"),
        ({"suits": {"M": {"ranks": "9-2"}}}, "write 2-9"),
        ({"cards": {"AS": {"face": "<svg"}}}, "not a valid picture"),
        ({"cards": {"AS": {"picture": "nowhere.svg"}}}, "nowhere.svg"),
    ],
)
def test_a_mistake_is_named(deck, words):
    with pytest.raises(cardcore.RulesetError, match=words):
        ruleset(deck)


def test_pictures_outlive_their_files(tmp_path):
    (tmp_path / "dot.svg").write_text(DOT)
    (tmp_path / "my.yaml").write_text("extends: golf\ndeck: {cards: {AS: {face: dot.svg}}}\n")
    game = cardcore.new_game(tmp_path / "my.yaml", deal=1)
    (tmp_path / "dot.svg").unlink()
    for again in (cardcore.loads_game(game.dumps()).ruleset, cardcore.load_ruleset(whole_file(game.ruleset))):
        assert [card.designs.face.strip() for card in again.layout.deck.cards if card.text == "AS"] == [DOT]


def test_each_suit_wraps_at_its_own_end():
    rules = ruleset(UNEVEN, {"b": BUILD | {"rank": "up", "suit": "same", "wrap": True}}, 8, 1)
    pairs = {f"{m.cards[0]}>{g.position.top(m.target)}" for g in [cardcore.new_game(rules)] for m in g.legal_moves()}
    assert pairs == {"2H>AH", "3H>2H", "AH>3H", "1M>0M", "2M>1M", "3M>2M", "4M>3M", "0M>4M"}


def can_be_won(game, seen):
    """By trying every move."""
    key = tuple(sorted(game.position.cards(pile) for pile in game.ruleset.layout.names if "tableau" in pile))
    if game.outcome or key in seen:
        return game.outcome == "won"
    seen.add(key)
    for move in game.legal_moves():
        game.play(move)
        if can_be_won(game, seen):
            return True
        game.undo()
    return False


HOME = {"use": "build", "from": "tableau", "to": "foundation", "rank": "up", "suit": "same", "spaces": ["A", "0M"]}


@pytest.mark.parametrize("home", [HOME, {"use": "complete_runs"}])
@pytest.mark.parametrize("deck", [UNEVEN, {"ranks": "A2345", "suits": {"H": "red", "S": "black"}, "without": "5S 4S"}])
def test_the_solver_agrees_with_trying_every_move(deck, home):
    if "spaces" in home and deck is not UNEVEN:
        home = home | {"spaces": "A"}
    rules = ruleset(deck, {"home": home, "b": BUILD | {"runs": "built"}}, 3, [3, 3, 2])
    truths = [can_be_won(cardcore.new_game(rules, deal=deal), set()) for deal in range(1, 13)]
    verdicts = [cardcore.solve(cardcore.new_game(rules, deal=deal)).verdict for deal in range(1, 13)]
    assert verdicts == ["winnable" if truth else "unwinnable" for truth in truths]
    assert any(truths)


def test_a_long_suit_is_played_to_its_end_in_golf():
    deck = {"ranks": "A2", "suits": {"H": "red", "M": {"ranks": "1-5"}}}
    piles = {"tableau": {"count": 6, "deal": 1}, "waste": {"at": [0, 2], "deal": 1}}
    rules = {"play_adjacent": {"from": "tableau", "to": "waste", "wrap": False}, "win_when_empty": {"piles": "tableau"}}
    game = cardcore.new_game({"deck": deck, "piles": piles, "rules": rules}, deck="AH 2H 1M 2M 3M 4M 5M")
    assert [str(move.cards[0]) for move in cardcore.solve(game).moves][:2] == ["4M", "3M"]
