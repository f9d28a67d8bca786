import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardcore
from cardcore import RulesetError
from tables import facts

GOOD = """\
title: {en: Dune, ru: Дюна}
deck: {suits: {C: black, H: red}}
piles:
  tableau:
    picture: |
      ..D..
      .D.D.
      U.U.U
  waste: {at: [2, 3], deal: 1}
  stock: {at: [0, 3], deal: rest}
rules:
  play_adjacent: {from: tableau, to: waste, wrap: false}
  draw: {}
  reveal_uncovered:
  win_when_empty: {}
  move_timer: {seconds: 10}
"""


def load(tmp_path, text, name="dune.yaml"):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return cardcore.load_ruleset(tmp_path / name)


def same_game(ruleset):
    return facts(cardcore.new_game(ruleset, deal=3)) == facts(cardcore.new_game(GOOD, deal=3)) and (
        ruleset.fingerprint == cardcore.load_ruleset(GOOD).fingerprint
    )


@pytest.mark.parametrize(
    "saved",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.encode("utf-16-be"),
        GOOD.replace("\n", "\r\n"),
        GOOD.replace("\n", "\r"),
        GOOD.replace("\n", " \t \n"),
        GOOD.replace("..D..", "..D").replace(".D.D.", ".D.D......"),
        GOOD.replace("wrap: false", "wrap: no"),
        GOOD.replace("seconds: 10", "seconds: 010"),
        "---\n" + GOOD.rstrip(),
    ],
)
def test_files_as_people_save_them_give_the_same_game(tmp_path, saved):
    ruleset = load(tmp_path, saved, "моя игра.YML")
    assert same_game(ruleset) and ruleset.title["ru"] == "Дюна" and ruleset.name == "моя игра"


@pytest.mark.parametrize("title", ["no", "010", "1:30", "2026-13-45", "1e3"])
def test_text_stays_text(title):
    assert cardcore.load_ruleset(GOOD.replace("{en: Dune, ru: Дюна}", title)).title["en"] == title


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("play_adjacent", "play_adjacnt", "12:3", 'unknown rule "play_adjacnt"; did you mean "play_adjacent"?'),
        ("wrap:", "warp:", "12:45", 'did you mean "wrap"?'),
        ("to: waste", "to: wast", "12:34", 'unknown pile "wast"; did you mean "waste"?'),
        ("to: waste", "to: tableau", "12:34", "is 6 piles"),
        ("to: waste, ", "", "12:3", '"to" is missing'),
        ("seconds: 10", "seconds: 1:30", "16:16", 'must be a number, not "1:30"'),
        ("seconds: 10", "seconds: -1", "16:16", "at least 0"),
        ("seconds: 10", "seconds: .inf", "16:16", "must be a number"),
        ("{suits: {C: black, H: red}}", "\n  suits:\n    H: #ff0000", "4:5", 'write "#ff0000" in quotes'),
        ("{C: black, H: red}}", "{C: black, H: #ff0000}}", "2:29", 'write "#ff0000" in quotes'),
        ("H: red", "H: rde", "2:26", 'did you mean "red"?'),
        ("  draw: {}", "\tdraw: {}", "13:1", "a tab"),
        ("  draw: {}", "  draw: {}\n  draw: {}", "14:3", "repeated from line 13"),
        ("      ..D..", "        D..", "7:7", "indented less"),
        ("      .D.D.", "       D.D.", "7:7", "row 2 of the picture has a space"),
        (".D.D.", ".DD..", "7:8", "two characters wide"),
        (".D.D.", ".D.X.", "7:10", 'legend letter "X"'),
        ("deal: 1}", "deal: 30}", "3:1", "too few cards: the deal needs 36 and the deck has 26"),
        ("deal: rest", "deal: 2", "3:1", "cards are left over"),
        ("deal: 1}", "deal: rest}", "10:23", "only one pile"),
        ("rules:", "covered_by: {tableau1: tableau2, tableau2: tableau1}\nrules:", "11:1", "cycle"),
        ("rules:", "covered_by: {tableau1: tableau9}\nrules:", "11:14", 'unknown pile "tableau9"'),
        ("title: ", "help:\u00a0x\ntitle: ", "2:6", "no-break space"),
        ("title:", "format: 2\ntitle:", "1:1", "newer cardcore"),
        ("title:", "extends: scarb\ntitle:", "1:1", 'did you mean "scarab"?'),
        ("title:", "extends: dune.yaml\ntitle:", "1:1", "loops"),
        ("{en: Dune, ru: Дюна}", "!!python/object/apply:os.getcwd []", "1:8", "data only"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, old, new, place, words):
    with pytest.raises(RulesetError, match=f"dune.yaml:{place}: .*{re.escape(words)}"):
        load(tmp_path, GOOD.replace(old, new))


def test_a_legacy_code_page_is_named(tmp_path):
    with pytest.raises(RulesetError, match=r"dune.yaml:1: .*legacy code page"):
        load(tmp_path, GOOD.encode("cp1251"))


def test_all_mistakes_come_at_once_in_file_order():
    with pytest.raises(RulesetError) as caught:
        cardcore.load_ruleset(GOOD.replace("title", "titel").replace("wrap", "warp").replace("draw:", "drwa:"))
    assert [problem.place.split(":")[1] for problem in caught.value.problems] == ["1", "12", "13"]


BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (GOOD + "#" * 600_000, "512 KiB"),
        ("title: " + "[" * 100_000, "20 levels"),
        (BOMB, "50000 values"),
        (f"title: &a {'x' * 400_000}\nhelp: {{en: *a, ru: *a, de: *a}}", "50000 values"),
        ("a: &a [*a]\n", "no finished anchor"),
        (GOOD.replace("deck: {", "deck: {copies: 999999999, "), "2000 cards"),
        (GOOD.replace("U.U.U", "U." * 100_000), "1000 piles"),
        (GOOD.replace("deal: 1}", "deal: 1, count: 999999999}"), "at most 1000"),
        (GOOD.replace("seconds: 10", "seconds: " + "9" * 5000), "must be a number"),
    ],
    ids=lambda value: value[-12:],
)
def test_limits(tmp_path, text, words):
    with pytest.raises(RulesetError, match=words):
        load(tmp_path, text)


def test_a_variant_merges_mappings_replaces_lists_and_removes_nulls(tmp_path):
    load(tmp_path, GOOD)
    text = "extends: dune.yaml\npiles: {waste: {at: [1, 3]}}\nrules: {move_timer: null, play_adjacent: {wrap: true}}"
    variant = load(tmp_path, text, "variant.yaml")
    assert (variant.layout["waste"].x, variant.title["en"]) == (1, "variant")
    assert variant.options["play_adjacent.wrap"].value and variant.options["play_adjacent.to"].value == "waste"
    assert cardcore.new_game(variant).view().time_left is None


@pytest.mark.parametrize(("rules", "words"), [("move_timr: null", "nothing to remove"), ("move_timer:", "write null")])
def test_a_doubtful_removal_is_refused(rules, words):
    with pytest.raises(RulesetError, match=words):
        cardcore.load_ruleset(f"extends: scarab\nrules:\n  {rules}\n")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"move_timer.secnds": 5}, 'did you mean "seconds"'),
        ({"move_timr.seconds": 5}, 'did you mean "move_timer"'),
        ({"move_timer.seconds": "soon"}, "must be a number"),
        ({"move_timer.seconds": True}, "must be a number"),
        ({"move_timer.otherwise": "cry"}, '"lose" or "wait"'),
        ({"seconds": 5}, "unknown rule"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(RulesetError, match=f"^option .*{words}"):
        cardcore.new_game("scarab", options=options)


def test_fingerprints_follow_the_rules_and_not_the_looks():
    def fingerprint(**changes):
        return cardcore.load_ruleset({"extends": "scarab", **changes}).fingerprint

    assert fingerprint() == fingerprint(theme="felt", title="x", rules={"move_timer": {"seconds": 12.0}})
    assert fingerprint() != fingerprint(rules={"move_timer": {"seconds": 13}})
    assert fingerprint() != fingerprint(deck={"jokers": 1})


def test_a_file_in_the_data_folder_is_a_game(home):
    (home / "rulesets").mkdir(parents=True)
    (home / "rulesets" / "dune.yml").write_text(GOOD, encoding="utf-8")
    assert "dune" in cardcore.ruleset_names() and same_game(cardcore.load_ruleset("dune"))


SCRAPS = ["", "null", "[]", "{}", "-1", "0", "1e99", "[1, 2]", "{a: b}", "rest", "tableau", "*x", "&x", "\t", ":", "\n"]
WORDS = list(re.finditer(r"[\w.]+|\{[^{}]*\}|\[[^\]]*\]", GOOD))


@given(
    st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(SCRAPS) | st.text(max_size=5)), min_size=5, max_size=5)
)
def test_any_edit_gives_a_game_or_our_own_error(edits):
    for word, scrap in edits:
        with contextlib.suppress(RulesetError):
            game = cardcore.new_game(GOOD[: word.start()] + scrap + GOOD[word.end() :], deal=1)
            assert game.position.count(game.ruleset.layout.names) == len(game.ruleset.layout.deck)


@given(st.text(".UD \n\tX", max_size=30))
def test_any_picture_gives_a_pile_for_each_letter_or_our_own_error(picture):
    with contextlib.suppress(RulesetError):
        layout = cardcore.load_ruleset(
            {"extends": "golf", "piles": {"tableau": {"count": None, "deal": None, "picture": picture}}}
        ).layout
        assert len(layout.select("tableau")) == picture.count("U") + picture.count("D")


def test_a_rule_that_changes_its_scoring_starts_a_new_table():
    fingerprints = set()
    for revision in (1, 2):
        cardcore.register_rule(
            "tip", type("Tip", (), {"revision": revision, "score_move": cardcore.hookimpl(lambda self: None)})
        )
        fingerprints.add(cardcore.load_ruleset({"extends": "golf", "rules": {"tip": {}}}).fingerprint)
    assert len(fingerprints) == 2
