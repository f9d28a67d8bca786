import pytest

import cardcore
from cardcore import IllegalMove, Move, PluginError
from pebbles import PEBBLE
from tables import BUILT_IN

IMPORTS = "from dataclasses import dataclass\nfrom cardcore import *\n"
STATUS = "    @hookimpl\n    def status(self): pass\n"


@pytest.fixture
def check(command, desk):
    """Checks a variant whose change starts on line 2, and gives the status and all that is printed."""

    def run(parent, change, rules=None):
        more = ("--rules", desk("my.py", IMPORTS + rules)) if rules else ()
        status, output, errors = command("check", desk("my.yaml", f"extends: {parent}\n{change}\n"), *more)
        return status, output + errors

    return run


@pytest.mark.parametrize("name", BUILT_IN)
def test_our_games_have_no_mistakes_and_no_warnings(command, monkeypatch, name):
    monkeypatch.setattr("cardcore.workshop.check.check_ruleset", lambda ruleset: None)  # slow, and tested apart
    monkeypatch.setattr("cardcore.workshop.check.look_for_a_win", lambda *_: [])
    status, output, errors = command("check", name)
    assert (status, errors) == (0, "") and "warning" not in output


@pytest.mark.parametrize(
    ("parent", "change", "words"),
    [
        ("scarab", "theme: egpyt", 'did you mean "egypt"'),
        ("scarab", "rules: {move_timer: {then: [drwa]}}", 'did you mean "draw"'),
        ("klondike", "rules: {columns: {spaces: k}}", 'did you mean "K"'),
        ("klondike", "rules: {columns: {spaces: [K, queen]}}", 'did you mean "Q"'),
        ("klondike", "rules: {columns: {spaces: anny}}", 'did you mean "any"'),
        ("klondike", "rules: {foundations: {suits: [C, S, hearts, D]}}", 'did you mean "H"'),
        ("klondike", "rules: {foundations: {suits: [C, S, X, D]}}", "choose from C, S, H, D"),
        ("klondike", "rules: {draw: {to: stock}}", "onto itself"),
        ("scarab", "scatter: [{marks: {ice: 2}}]", 'add "ice: {}"'),
        ("scarab", "piles: {tableau: {legend: {S: {marks: {fuse: 2}}}}}", 'add "bombs: {}"'),
        ("scarab-tomb", "scatter: [{marks: {ise: 2}}]", 'did you mean "ice"'),
        ("scarab", "scatter: [{marks: {bomb: 2}}]", 'did you mean "fuse"'),
        ("scarab", "rules: {streak: {gift: wild}}", "needs a pile with the role hand"),
        ("scarab-tomb", "piles: {tableau: {legend: {g: {marks: null}}}}", "no card on the table has that key"),
    ],
)
def test_check_finds_what_loading_lets_pass(check, parent, change, words):
    status, said = check(parent, change)
    assert status == 1 and said.startswith("my.yaml:2:") and words in said
    cardcore.load_ruleset("my.yaml")


@pytest.mark.parametrize(
    ("parent", "change", "words"),
    [
        ("scarab", "rules: {timer: {use: move_timer}}", 'second "move_timer" rule beside the inherited "move_timer"'),
        ("klondike", "rules: {build: {spaces: any}}", '"foundations" and "columns"'),
        ("scarab", "piles: {waste: {at: [16, 2.9]}}", "80x24 terminal: it needs 85 columns"),
        ("scarab", "piles: {waste: {at: [5, 8]}}", "80x24 terminal"),
        ("scarab-tomb", "marks: {icee: {label: frost}}", 'did you mean "ice"'),
    ],
)
def test_check_warns(check, parent, change, words):
    said = check(parent, change)[1]
    assert [line for line in said.splitlines() if line.startswith("my.yaml:2:") and "warning" in line and words in line]


@pytest.mark.parametrize(
    "change",
    [
        "rules: {move_timer: null, timer: {use: move_timer}}",
        "scatter: [{marks: {coin: 1}}]",
        "scatter: [{marks: {dice: 1}}]\nmarks: {dice: {label: dice}}",
    ],
)
def test_check_lets_be_what_is_meant(check, change):
    status, said = check("scarab", change)
    assert status == 0 and "warning" not in said


def test_a_strangers_actions_and_marks_are_not_mistakes(check):
    rule = "class Ice:\n    @hookimpl\n    def offer_moves(self): return Move('thaw')\n"
    change = "scatter: [{marks: {ice: 2}}]\nrules: {ice: {}, move_timer: {then: [thaw]}}"
    said = check("scarab", change, rule)[1]
    assert "my.yaml: ok" in said and "unknown" not in said and "does nothing" not in said


@pytest.mark.slow
def test_piles_keep_the_layouts_order_unless_asked_and_check_says_so(check):
    def pile_for_clubs():
        games = (cardcore.new_game("my.yaml", deal=deal) for deal in range(1, 100))
        moves = (move for game in games for move in game.legal_moves())
        return next(move.target for move in moves if str(move.cards) == "(<AC>,)" and "foundation" in move.target)

    piles = "[foundation4, foundation3, foundation2, foundation1]"
    said = check("klondike", f"rules: {{foundations: {{to: {piles}}}}}")[1]
    assert f"to: {{in_order: {piles}}}" in said and "`suits`" in said and pile_for_clubs() == "foundation1"
    assert cardcore.load_ruleset("my.yaml").fingerprint == cardcore.load_ruleset("klondike").fingerprint
    status, said = check("klondike", f"rules: {{foundations: {{to: {{in_order: {piles}}}}}}}")
    assert status == 0 and "in_order" not in said and pile_for_clubs() == "foundation4"


@pytest.mark.parametrize(
    ("parent", "change", "line", "words"),
    [
        ("scarab", "piles:\n  tableau:\n    picture:\n      .S.\n      U.U", 4, 'write "picture: |"'),
        ("scarab", "piles:\n  tableau:\n    picture: >\n      .S.\n      U.U", 4, 'write "picture: |"'),
        ("scarab", "piles:\n  tableau:\n    picture: S.X", 4, 'legend letter "X"'),
        ("scarab", "piles:\n  tableau:\n    picture: |\n      U.U", 4, 'unknown pile "scarab": this change'),
        ("scarab", "piles:\n  tableau:\n    legend: {S: null}", 4, 'legend letter "S"'),
        ("scarab", "title: x\npiles: {waste: null}", 3, "rules.draw.to needs one"),
        ("scarab", "title: x\ndeck: {ranks: A23}", 3, "too few cards"),
        ("klondike", "piles:\n  foundation:\n    count: 3", 4, "rules.foundations no longer fits"),
        ("scarab", "rules: {move_timer: {seconds:8}}", 2, 'write "seconds: 8"'),
        ("scarab", "rules:\n  move_timer:\n    seconds:8", 3, 'write "seconds: 8"'),
        ("scarab", "rules:\n  move_timer:\n    seconds:8\n    then: []", 5, 'write "seconds: 8"'),
        ("scarab", "scatter: [{marks: {ice:2}}]", 2, 'write "ice: 2"'),
        ("scarab", "rules: {clock: {use:game_timer}}", 2, 'write "use: game_timer"'),
    ],
)
def test_a_variants_mistake_is_at_its_own_line(check, parent, change, line, words):
    status, said = check(parent, change)
    assert status == 1 and words in said
    assert all(each.startswith(f"my.yaml:{line}:") for each in said.splitlines()), said


def test_a_mistake_in_the_authors_own_parent_stays_there(check, desk):
    desk("base.yaml", "extends: scarab\nrules: {move_timer: {seconds: soon}}\n")
    assert check("base.yaml", "title: x")[1].startswith("base.yaml:2:")


@pytest.mark.parametrize(
    ("options", "rules", "words"),
    [
        ("{}", "class Mine:\n    def status(self): pass\n", "my.py:4: write @cardcore.hookimpl above Mine.status"),
        ("{}", f"class Other:\n{STATUS}class Mine:\n    def status(self): pass\n", 'the rule "mine" has no hooks'),
        ("{}", f"class Mine:\n{STATUS}    def settle(self): pass\n", "my.yaml:2:9: write @cardcore.hookimpl above"),
        ("{n: 2}", f"class Mine:\n    n: int = 1\n{STATUS}", "@dataclass"),
        ("{}", f"class Mine:\n    n: int = option(1)\n{STATUS}", "@dataclass"),
        ("{}", "class Mine:\n    n: int\n    @hookimpl\n    def status(self): self.n\n", "@dataclass"),
        ("{}", "class Mine:\n    @hookimpl\n    def describe(self): 1 / 0\n", "failed in describe"),
        ("{}", "class Mine:\n    @hookimpl\n    def declare_marks(self): return 1\n", "my.yaml:2:9: the plugin"),
        ("{}", "class Mine:\n    @hookimpl\n    def find_mistakes(self): return 'no'\n", "answer with a mapping"),
        ("{}", "class Mine:\n    @hookimpl\n    def find_mistakes(self): return {'': 'no'}\n", "my.yaml:2:9: no"),
    ],
)
def test_a_slip_in_a_rules_class_is_named(check, options, rules, words):
    status, said = check("scarab", f"rules: {{mine: {options}}}", rules)
    assert status == 1 and words in said


def test_a_helper_may_have_a_hooks_name(check):
    rule = "class Mine:\n    def describe(self): pass\n    @hookimpl\n    def status(self): self.describe()\n"
    status, said = check("scarab", "rules: {mine: {}}", rule)
    assert status == 0 and "hookimpl" not in said


@pytest.mark.parametrize("wrap", [lambda card: card, lambda card: [card], str, lambda card: (str(card),), id])
def test_a_rule_that_offers_a_move_without_a_tuple_of_cards_is_told_so(wrap):
    class Sloppy:
        @cardcore.hookimpl
        def offer_moves(self, position):
            return Move("move", wrap(position.top("tableau28")), "tableau28", "waste")

    with pytest.raises(PluginError, match=r'"Sloppy".*tuple'):
        cardcore.new_game("scarab", deal=1, plugins=[Sloppy()])


def test_playing_a_move_without_a_tuple_of_cards_is_refused_but_a_list_plays():
    game = cardcore.new_game("scarab", deal=1)
    move = next(move for move in game.legal_moves() if move.cards)
    for cards in (move.cards[0], str(move), (str(move),)):
        with pytest.raises(IllegalMove, match="tuple"):
            game.play(Move("move", cards, move.source, move.target))
    game.play(Move("move", list(move.cards), move.source, move.target))
    assert game.history[-1] == move


ASKING = """
class Asking:
    @hookimpl
    def offer_moves(self, position):
        answers = () if position.recall("asked", 0) >= 3 else ("yes", "no")
        return [Move(answer, question="Ready?") for answer in answers]

    @hookimpl
    def move_effects(self, position, move):
        return Remember("asked", position.recall("asked", 0) + 1) if move.action == "yes" else None
"""


def test_a_question_must_have_an_answer_that_ends_it(check):
    assert check("golf-relaxed", "rules: {asking: {}}", ASKING)[0] == 0
    status, said = check("golf-relaxed", "rules: {asking: {}}", ASKING.replace(", 0) + 1)", ", 0) ^ 1)"))
    assert status == 1 and 'the question "Ready?" never ends' in said


@pytest.mark.parametrize(
    ("hand", "draw", "is_told"),
    [
        ("deal: 3", "{}", True),
        ("deal: 0", "{to: hand}", True),
        ("deal: 3, open: true", "{}", False),
        ("deal: 1", "{}", False),
    ],
)
def test_a_hand_of_different_cards_should_be_open(check, desk, hand, draw, is_told):
    desk("pebble.yaml", PEBBLE)
    piles = f"piles: {{hand: {{at: [4, 0], fan: right, room: 1, {hand}}}}}"
    said = check("pebble.yaml", f"{piles}\nrules: {{draw: {draw}}}")[1]
    assert ("my.yaml:2:" in said and "add `open: true`" in said) == is_told, said
