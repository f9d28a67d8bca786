import pickle

import pytest

import cardcore

GAME = """
extends: golf
piles: {stock: {size: 12}}
modifiers:
  round: {title: {en: Round the corner, ru: По кругу}, rules: {play_adjacent: {wrap: true}}}
  strict: {rules: {play_adjacent: {wrap: false}}}
  more: {piles: {stock: {size: {add: 3}}}}
  fewer: {piles: {stock: {size: {add: -5}}}}
  plenty: {piles: {stock: {size: {add: 2}}}}
  no-stock: {rules: {draw: null}}
  by-twos: {rules: {draw: {count: 2}}}
  red: {group: Colour}
  black: {group: Colour}
  frost: {scatter: [{marks: {ice: 1}, count: 2}], rules: {ice: {}}}
  hail: {scatter: [{marks: {ice: 2}, count: 3}], rules: {ice: {}}}
  misfit: {rules: {draw: {to: nowhere}}}
"""


def test_a_modifier_gives_the_game_that_extends_would():
    written = cardcore.load_ruleset("extends: klondike\nrules: {columns: {spaces: any}}\n")
    game = cardcore.new_game("klondike", deal=3, modifiers=["any-card"])
    assert game.ruleset.fingerprint == written.fingerprint != cardcore.load_ruleset("klondike").fingerprint
    assert not game.assisted
    assert "Any card fills a space." in game.ruleset.help["en"]


def test_a_save_and_a_pickle_keep_the_modifiers():
    game = cardcore.new_game(GAME, deal=3, modifiers=["round", "more"])
    for twin in cardcore.loads_game(game.dumps()), pickle.loads(pickle.dumps(game)):
        assert twin.ruleset.fingerprint == game.ruleset.fingerprint
        assert [each.name for each in twin.ruleset.modified_by] == ["round", "more"]
        assert twin.ruleset.modified_by[0].title["ru"] == "По кругу"


def test_sums_and_scatterings_add_up():
    game = cardcore.new_game(GAME, deal=3, modifiers=["more", "fewer", "frost", "hail"])
    assert game.position.count("stock") == 12 + 3 - 5
    assert len(game.position.marked("ice")) == 2 + 3


def test_a_modifier_counts_once_and_options_come_after_it():
    once = cardcore.load_ruleset(GAME, modifiers=["more", "round", "more"])
    again = cardcore.load_ruleset(once, {"play_adjacent.wrap": False}, ["more"])
    assert cardcore.new_game(again).position.count("stock") == 15
    assert again.options["play_adjacent.wrap"].value is False


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["round", "strict"], '"round" and "strict" conflict: both change rules.play_adjacent.wrap'),
        (["no-stock", "by-twos"], '"no-stock" and "by-twos" conflict: both change rules.draw'),
        (["red", "black"], '"red" and "black" conflict: both are of the group "Colour"'),
        (["round", "misfit"], 'ruleset:16:27: the modifier "misfit" does not fit "custom": unknown pile "nowhere"'),
        (["more", "plenty"], 'the modifiers "more" and "plenty" together do not fit "custom": too few cards'),
        (["rond"], 'custom: unknown modifier "rond"; did you mean "round"'),
        ("round", "a list of names"),
        ([3], "its name or its path"),
    ],
)
def test_what_cannot_be_merged_is_named(names, words):
    with pytest.raises(cardcore.CardcoreError) as caught:
        cardcore.load_ruleset(GAME, modifiers=names)
    assert words in str(caught.value)


def test_a_modifier_may_have_a_file_of_its_own(tmp_path):
    (tmp_path / "sign.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    (file := tmp_path / "short.yaml").write_text("picture: sign.svg\npiles: {stock: {size: 5}}\n")
    game = cardcore.new_game("scarab", modifiers=[str(file)])
    assert game.position.count("stock") == 5
    assert game.ruleset.modified_by[0].picture.startswith("<svg")
    with pytest.raises(cardcore.RulesetError, match=r'short\.yaml:2:9: the modifier "short" does not fit "freecell"'):
        cardcore.load_ruleset("freecell", modifiers=[file])
