"""What the recorded games do not show of the general rules: shuffles, refusals, scores and other combinations."""

import random

import pytest

import cardcore
from cardcore import IllegalMove, RulesetError, Transfer
from tables import ALL_CARDS, BUILT_IN, ROOT, deck_with, play, points_for


def texts(game, pile):
    return [str(card) for card in game.position.cards(pile)]


def sizes(game, piles="tableau"):
    return [len(game.position.cards(pile)) for pile in game.position.layout.select(piles)]


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return str(caught.value)


def test_every_patience_game_is_short_yaml():
    folder = ROOT / "rulesets" / "cardcore_classics"
    assert [path.name for path in folder.rglob("*.py")] == ["__init__.py"]
    without_house_rules = {path.name: path.read_bytes().partition(b"\nmodifiers:")[0] for path in folder.glob("*.yaml")}
    assert [name for name, text in without_house_rules.items() if len(text.splitlines()) > 32] == []


def test_la_belle_lucie_is_shuffled_into_threes_twice():
    game = cardcore.new_game("la-belle-lucie", deck=deck_with({52: "AC", 34: "2C"}))
    game.play("AC foundation1")
    before = [texts(game, f"tableau{n}") for n in range(1, 19)]
    game.play("redeal")
    after = [texts(game, f"tableau{n}") for n in range(1, 19)]
    assert sizes(game) == [3] * 17 + [0]
    assert after != before and sorted(card for pile in after for card in pile) == sorted(set(ALL_CARDS) - {"AC"})
    game.undo()
    game.play("redeal")
    assert [texts(game, f"tableau{n}") for n in range(1, 19)] == after
    game.play("redeal")
    assert "redeal" not in map(str, game.legal_moves())


def test_montana_keeps_what_is_in_order_and_leaves_a_gap_after_it():
    game = cardcore.new_game(
        "montana", deck=deck_with({1: "2H", 2: "3H", 3: "4H", 4: "9C", 14: "2S", 15: "KD", 27: "5D"})
    )
    game.play("redeal")
    assert [texts(game, f"tableau{n}") for n in (1, 2, 3, 14)] == [["2H"], ["3H"], ["4H"], ["2S"]]
    assert [n for n, size in enumerate(sizes(game), 1) if size != 1] == [4, 15, 27, 40]
    assert points_for(game, "5H tableau4") == 10
    assert points_for(game, "2H tableau27") == -30


def test_clock_comes_out_once_in_thirteen_and_otherwise_stops_at_the_fourth_king():
    wins = 0
    for deal in range(1, 261):
        game = cardcore.new_game("clock", deal=deal)
        while not game.outcome:
            (move,) = game.legal_moves()
            game.play(move)
        assert [card.label for card in game.position.cards("tableau13")] == ["K"] * 4
        assert (game.outcome == "won") == (game.score == 52)
        wins += game.outcome == "won"
    assert 9 <= wins <= 33  # 20 are expected, and this is 2.6 deviations either way


def test_vegas_costs_52_pays_5_and_allows_three_passes():
    game = cardcore.new_game("klondike-vegas", deck=deck_with({22: "AS"}))
    assert game.score == -52
    assert points_for(game, "AS foundation2") == 5
    play(game, ["draw"] * 7 + ["redeal", *["draw"] * 8] * 2)
    assert refusal(game, "redeal") == "no redeals are left"


def test_the_vegas_journey_carries_the_money_through_losses():
    journey, progress = cardcore.load_journey("vegas"), cardcore.Progress()
    for deal in range(1, 11):
        game = journey.new_game(progress, deal=deal)
        assert game.score == -52 * deal
        game.resign()
        progress = journey.after(progress, game)
    assert progress.is_over and progress.score == -520


def test_golf_can_put_nothing_on_a_king():
    deck = deck_with({35: "QS", 36: "KS"})
    assert "QS" in map(str, cardcore.new_game("golf", deck=deck).legal_moves())
    strict = cardcore.new_game("golf", deck=deck, options={"play_adjacent.on_highest": False})
    assert refusal(strict, "QS") == "nothing goes on KS"


def test_the_solver_knows_that_nothing_goes_on_a_king():
    strict = {"play_adjacent.on_highest": False}
    usual, harder = (
        [bool(cardcore.solve(cardcore.new_game("golf", deal=deal, options=options)).moves) for deal in range(1, 21)]
        for options in (None, strict)
    )
    assert 0 < sum(harder) < sum(usual) and all(easy for easy, hard in zip(usual, harder, strict=True) if hard)


def test_the_player_sets_the_base_rank_where_the_deal_does_not():
    rules = {"base_rank": {}, "foundations": {"spaces": "base", "wrap": True}}
    game = cardcore.new_game({"extends": "freecell", "rules": rules}, deck=deck_with({49: "7C", 50: "7H", 51: "8S"}))
    game.play("7C foundation1")
    assert game.view().status["base rank"] == "7"
    assert refusal(game, "8S foundation2") == "8S cannot fill that space"
    game.play("7H foundation3")


def test_spider_deals_no_row_onto_a_space():
    game = cardcore.new_game("spider", deal=1)
    game.act(Transfer("tableau2", "tableau1", 5))
    assert refusal(game, "draw") == "fill every space in the tableau first"


def test_a_refill_takes_from_its_piles_in_order():
    game = cardcore.new_game({"extends": "forty-thieves", "rules": {"refill": {"from": ["waste", "stock"]}}}, deal=1)
    waste, stock = game.position.top("waste"), game.position.top("stock")
    game.act(Transfer("tableau1", "tableau3", 4), Transfer("tableau2", "tableau3", 4))
    assert (game.position.top("tableau1"), game.position.top("tableau2")) == (waste, stock)
    assert game.position.is_face_up(stock)


def test_a_gathering_can_end_in_the_stock():
    gather = {"from": ["tableau", "waste"], "to": ["tableau", "stock"], "cards": 2, "shuffle": True, "times": 1}
    game = cardcore.new_game({"extends": "golf", "rules": {"gather": gather}}, deal=1)
    game.play("redeal")
    assert sizes(game) == [2] * 7 and set(game.view().piles["stock"].cards) == {None}
    assert game.position.count("stock") == 52 - 14


def test_rotating_brings_each_bottom_card_to_the_top():
    game = cardcore.new_game("shamrocks", deck=ALL_CARDS, options={"rotate.times": 1})
    first, second, third = texts(game, "tableau1")
    game.play("redeal")
    assert texts(game, "tableau1") == [second, third, first]
    assert refusal(game, "redeal") == "no redeals are left"


def test_sets_go_together():
    rules = {"pairs": None, "sets": {"from": "tableau", "to": "foundation", "size": 3, "ranks": "different"}}
    rules["sets"] |= {"cards": ["J", "Q", "K"], "one_suit": True}
    tops = dict(enumerate(["2C", "3C", "4C", "5C", "JH", "QH", "KH", "KS", "6C", "7C", "8C", "9C"], 41))
    game = cardcore.new_game({"extends": "fourteen", "rules": rules}, deck=deck_with(tops))
    assert list(map(str, game.legal_moves())) == ["JH+KH+QH"]
    assert points_for(game, "KH+QH+JH") == 15


def test_a_condition_can_hold_for_spaces_alone():
    rules = {"only_when": {"from": "waste", "into_space": True, "empty": "stock"}}
    game = cardcore.new_game(
        {"extends": "forty-thieves", "rules": rules}, deck=deck_with({32: "9H", 41: "8H"}) + ALL_CARDS
    )
    game.act(Transfer("tableau1", "tableau3", 4))
    assert refusal(game, "8H waste tableau1") == "the stock must be empty first"
    game.play("8H waste tableau2")


def test_a_run_can_leave_a_pile_that_is_not_built_on():
    rules = {"pocket": {"use": "build", "from": "tableau", "to": "cell", "rank": "none", "runs": "any"}}
    rules["pocket"]["runs_from"] = "tableau"
    game = cardcore.new_game({"extends": "freecell", "rules": rules | {"limit_runs": None}}, deal=1)
    game.play("JD tableau1 cell1")
    assert game.position.count("cell1") == 7


def test_a_deal_can_keep_the_ranks_of_each_pile_apart():
    piles = {"tableau": {"count": 8, "deal": 4}, "stock": {"deal": "rest"}}
    for deal in range(1, 6):
        game = cardcore.new_game({"piles": piles, "arrange": [{"unlike": True}], "rules": {}}, deal=deal)
        assert {len({card.rank for card in game.position.cards(f"tableau{n}")}) for n in range(1, 9)} == {4}


def test_check_survives_a_rule_with_no_from_and_names_an_impossible_count(command, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("extends: golf\nrules: {only_when: {action: draw, empty: tableau}, win_when_empty: {piles: stock}}")
    assert "no win was found" in "".join(command("check", path)[1:])
    path.write_text("extends: aces-up\nrules: {win_when_count: {each: 14}}")
    assert "that needs 56 cards, and the deck has 52" in "".join(command("check", path)[1:])


def test_check_says_that_the_foundations_are_too_few(command, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("extends: klondike\npiles: {foundation: {count: 3}}\nrules: {foundations: {suits: [C, S, H]}}")
    assert "the foundations have room for 39 cards, and the deck has 52" in "".join(command("check", path)[1:])


def test_a_redeal_can_shuffle():
    plain, mixed = (cardcore.new_game("klondike", deal=1, options={"redeal.shuffle": on}) for on in (False, True))
    for game in (plain, mixed):
        play(game, ["draw"] * 23 + ["redeal"])
    assert texts(plain, "stock") != texts(mixed, "stock")
    assert sorted(texts(plain, "stock")) == sorted(texts(mixed, "stock"))


@pytest.mark.parametrize(
    ("rank", "allowed"),
    [("higher", "89TJQK"), ("lower", "A23456"), ("same", "7"), ("up-or-down", "68"), ("none", "")],
)
def test_what_goes_on_a_seven(rank, allowed):
    piles = {"reserve": {"count": 13, "deal": 1}, "tableau": {"at": [0, 1], "deal": 1}, "stock": {"deal": "rest"}}
    rules = {"build": {"from": "reserve", "to": "tableau", "rank": rank}}
    game = cardcore.new_game({"piles": piles, "rules": rules}, deck=deck_with({14: "7S"}))
    assert "".join(str(move)[0] for move in game.legal_moves()) == allowed


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"arrange": [{"front": "X"}]}, 'unknown rank or card "X"'),
        ({"arrange": [{"front": "A", "copies": 5}]}, "more of A than the 4"),
        ({"arrange": [{"front": "A", "back": "K"}]}, "give one of front, back"),
        ({"deck": {"suit_order": ["C", "C"]}}, "must give each of C, S, H, D"),
        ({"deal": [{"to": "tableau", "by_suit": True}]}, "as many piles for each suit"),
        ({"rules": {"only_when": {}}}, "give a condition"),
        ({"rules": {"refill": {"from": "tableau1"}}}, "refilled from itself"),
        ({"rules": {"win_when_count": {}}}, "either total or each"),
        ({"rules": {"fill_gaps": {"order": {}}}}, "needs a row"),
    ],
)
def test_mistakes_are_named(keys, words):
    with pytest.raises(RulesetError, match=words):
        cardcore.load_ruleset({"extends": "klondike", **keys})


def test_an_arranged_deal_has_its_own_scores_and_survives_a_save():
    plain, sunk = (cardcore.load_ruleset({"extends": "freecell", "arrange": steps}) for steps in ([], [{"sink": "K"}]))
    assert plain.fingerprint == cardcore.load_ruleset("freecell").fingerprint != sunk.fingerprint
    game = cardcore.new_game(sunk, deal=5)
    loaded = cardcore.loads_game(game.dumps())
    assert (loaded.position, loaded.deal, loaded.notice) == (game.position, 5, None)


@pytest.mark.parametrize("name", [name for name in BUILT_IN if name.split("-")[0] not in ("scarab", "tripeaks")])
def test_no_score_can_be_farmed(name):
    """Random play comes back to the same position often, and must never do so with more points."""
    chance, game = random.Random(1), cardcore.new_game(name, deal=3)
    scores = {}
    while not game.outcome and len(game.history) < 150:
        assert game.score <= scores.get(game.position, game.score)
        scores[game.position] = game.score
        game.play(chance.choice(game.legal_moves()))
