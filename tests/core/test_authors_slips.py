"""Slips that new authors made with decks, themes and questions."""

import pytest

import cardcore
from cardcore import Move, hookimpl

HEARTS_ONLY = {"use": "build", "from": "waste", "to": "tableau1", "suits": ["H"]}
DECK = "extends: golf\ndeck:\n  ranks: A 2-7\n  suits:\n    O: {color: gold}\n    E: {color: blue}\n"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("blue", "yellow", '6:5: unknown colour "yellow"'),
        ("A 2-7", "A 7-2", "3:3: ranks go from low to high"),
        ("A 2-7", "A A", "3:3: a rank is listed twice"),
        ("blue", "blue, ranks: [ace, two]", "6:22: a rank is one letter"),
        ("deck:", "theme: {inks: {gld: '#ff0000'}}\ndeck:", 'did you mean "gold"'),
    ],
)
def test_a_mistake_is_named_at_its_line(old, new, words):
    with pytest.raises(cardcore.RulesetError, match=words):
        cardcore.load_ruleset(DECK.replace(old, new))


def test_check_warns_of_a_misspelt_language(command, tmp_path):
    (path := tmp_path / "game.yaml").write_text("extends: tripeaks\ntitle: {en: Peaks, rus: Piki, de: Gipfel}")
    said = "".join(command("check", path)[1:])
    assert 'there is no language "rus"; did you mean "ru"?' in said and '"de"' not in said


def test_the_help_says_that_a_pile_is_kept_for_a_suit():
    text = cardcore.load_ruleset({"extends": "golf", "rules": {"red": HEARTS_ONLY}}).help["en"]
    assert "Only cards of ♥ go there." in text and "Any card fills" not in text


def test_answers_that_differ_only_in_their_labels_are_refused():
    class Asking:
        @hookimpl
        def offer_moves(self):
            return [Move("suit", label=suit, question="Which suit?") for suit in ("clubs", "hearts")]

    with pytest.raises(cardcore.PluginError, match="an action of its own"):
        cardcore.new_game("golf", deal=1, plugins=[Asking()])


def test_a_rule_given_before_its_name_is_refused():
    with pytest.raises(cardcore.InputError, match="the name comes first"):
        cardcore.register_rule(dict, "mine")
