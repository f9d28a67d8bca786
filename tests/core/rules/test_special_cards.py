"""The staircase's bottom row is 2C to JC in tableau19 to tableau28, on the ace of clubs; QC lies under 2C and 3C."""

import pytest

import cardcore
from cardcore import IllegalMove, Mark
from cardcore.flow import Session
from tables import ALL_CARDS, STAIRCASE, STAIRS, deck_with, facts, play, points_for, run_cardcore

PILE_OF = {card: f"tableau{number}" for number, card in enumerate(STAIRCASE[:28], 1)}
WILDS = {
    "deck": {"jokers": 3},
    "piles": {"hand": {"at": [8, 2.9]}, "wilds": {"hidden": True}},
    "deal": [{"to": "hand", "card": "JK"}, {"to": "wilds", "card": "JK", "cards": 2}],
}


def marked(rules, marks=(), wilds=False):
    """The staircase with no clock, and a mark on some cards."""
    definition = {"extends": "scarab", "rules": {"move_timer": {"seconds": 0}, **rules}, **(WILDS if wilds else {})}
    game = cardcore.new_game(definition, deck=STAIRCASE + ["JK"] * 3 * wilds)
    game.act(*(Mark(PILE_OF[card], name, value) for card, name, value in marks))
    return game


def marks_of(game, card):
    return dict(game.view().piles[PILE_OF[card]].marks[-1])


def test_ice_melts_a_layer_with_each_play_but_not_with_a_draw():
    game = marked({"ice": {}}, [("4C", "ice", 2)])
    assert marks_of(play(game, "2C"), "4C") == {"ice": 1}
    assert marks_of(play(game.copy(), "draw"), "4C") == {"ice": 1}
    assert marks_of(play(game, "3C"), "4C") == {} and game.play("4C")


def test_a_frozen_card_is_refused_with_its_layers():
    game = marked({"ice": {}}, [("2C", "ice", 2)])
    with pytest.raises(IllegalMove, match="2C is still under 2 layers"):
        game.play("2C")


def test_ice_does_not_melt_while_covered_nor_by_the_play_that_uncovers_it():
    game = play(marked({"ice": {}}, [("QC", "ice", 2)]), "2C 3C")
    assert marks_of(game, "QC") == {"ice": 2} and marks_of(play(game, "4C"), "QC") == {"ice": 1}


def test_a_pair_is_two_plays():
    game = cardcore.new_game({"extends": "pyramid", "rules": {"ice": {}}}, deal=1)
    game.act(Mark("tableau22", "ice", 3))
    assert play(game, "3C+TS").view().piles["tableau22"].marks == ({"ice": 1},)


def test_moving_a_card_about_the_table_is_no_play():
    definition = {"extends": "freecell", "rules": {"ice": {}}}
    game = cardcore.new_game(definition, deck=deck_with({49: "AS", 50: "9H"}))
    game.act(Mark("tableau3", "ice", 2))
    assert play(game, ["9H cell1"]).view().piles["tableau3"].marks[-1] == {"ice": 2}
    assert play(game, ["AS foundation2"]).view().piles["tableau3"].marks[-1] == {"ice": 1}


def test_a_lock_holds_until_every_key_of_its_colour_has_gone():
    keys = [("2C", "key", "gold"), ("3C", "key", "gold"), ("JC", "key", "blue")]
    assert play(marked({"locks": {}}, [("4C", "lock", "gold"), *keys]), "2C 3C 4C").score == 60
    session = Session(play(marked({"locks": {}}, [("3C", "lock", "gold"), *keys[::2], ("9C", "key", "gold")]), "2C"))
    session.pick(PILE_OF["3C"])
    assert session.message == "locked: find the gold key"


def test_a_face_down_key_holds_its_lock_and_a_lock_with_no_key_does_not():
    game = marked({"locks": {}}, [("2C", "lock", "red"), ("3C", "lock", "gold"), ("QC", "key", "gold")])
    assert "3C" not in map(str, play(game, "2C").legal_moves())


def test_a_fuse_burns_with_every_other_move_and_loses_the_game_at_0():
    game = play(marked({"bombs": {}}, [("JC", "fuse", 3)]), "2C draw")
    assert (marks_of(game, "JC"), game.outcome) == ({"fuse": 1}, None)
    assert game.play("draw")[-1] == cardcore.Ended("lost", "A bomb went off: its fuse ran out")
    assert "bomb" in cardcore.loads_game(game.dumps()).view().ending


def test_a_bomb_that_is_played_on_its_last_move_is_safe():
    assert play(marked({"bombs": {}}, [("4C", "fuse", 3)]), STAIRS).outcome == "won"


def test_a_fuse_waits_while_covered_and_burns_on_the_clocks_draw():
    game = play(marked({"bombs": {}, "move_timer": {"seconds": 12}}, [("QC", "fuse", 2)]), "2C 3C")
    assert marks_of(game, "QC") == {"fuse": 2}
    game.tick(12)
    assert marks_of(game, "QC") == {"fuse": 1}


def test_draws_can_be_made_harmless():
    game = play(marked({"bombs": {"draws_burn": False}}, [("JC", "fuse", 1)]), "draw draw")
    assert game.outcome is None


def test_a_blast_takes_its_uncovered_neighbours_and_stays_on_top():
    marks = [("3C", "blast", True), ("4C", "blast", True), ("5C", "ice", 9), ("JC", "ice", 9)]
    game = play(marked({"blast": {"points": 7}, "ice": {}}, marks), "2C")
    assert points_for(game, "3C") == 20 + 2 * 7
    assert list(map(str, game.position.cards("waste"))) == ["AC", "2C", "4C", "5C", "3C"]
    assert marks_of(game, "JC") == {"ice": 9 - 4} and game.position.cards(PILE_OF["QC"])


def test_a_scarab_that_a_blast_takes_is_paid_for():
    game = play(
        marked({"blast": {"reach": 3}}, [(STAIRS[25], "blast", True), (STAIRS[26], "blast", True)]), STAIRS[:26]
    )
    assert game.outcome == "won" and [award.reason for award in game.ledger].count("scarab") == 3


def test_a_gift_of_cards_puts_the_wastes_oldest_beneath_the_stock():
    game = play(marked({"gifts": {}}, [("4C", "gift", "cards")]), "2C 3C 4C")
    assert game.view().piles["stock"].cards == (None,) * 25
    assert list(map(str, game.position.cards("stock")[:2])) == ["2C", "AC"]
    assert list(map(str, game.position.cards("waste"))) == ["3C", "4C"]


def test_a_gift_of_time():
    game = marked({"gifts": {"seconds": 5}, "move_timer": {"seconds": 12}}, [("2C", "gift", "time")])
    assert play(game, "2C").view().time_left == 17


def test_a_doubling_lasts_to_the_end_of_the_run():
    game = marked({"gifts": {}}, [("3C", "gift", "double")])
    assert [points_for(game, card) for card in ("2C", "3C", "4C")] == [10, 2 * 20, 2 * 30]
    assert game.view().status["points"] == "×2"
    assert points_for(play(game, "draw"), "5C") == 10  # on the four of hearts


def test_a_wild_card_comes_to_the_hand_and_keeps_the_run_going():
    game = play(marked({"gifts": {}, "hand": {}, "ice": {}}, [("2C", "gift", "wild"), ("JC", "ice", 5)], True), "2C")
    assert len(game.view().piles["hand"].cards) == 2 and "wilds" not in game.view().piles
    assert [points_for(game, move) for move in ("JK", "9C")] == [20, 30]
    assert marks_of(game, "JC") == {"ice": 3}  # a card from the hand is no play


def test_a_streak_fills_with_plays_pays_when_full_and_empties_on_a_draw():
    game, seen = marked({"streak": {"length": 3, "gift": "wild"}, "hand": {}}, wilds=True), []
    for move in [*STAIRS[:10], "draw"]:
        view = play(game, [move]).view()
        seen.append((view.gauges["streak"].value, len(view.piles["hand"].cards)))
    assert [meter for meter, _ in seen] == [1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 0]
    assert [wilds for _, wilds in seen] == [1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3]


@pytest.mark.parametrize("name", ["scarab-tomb", "scarab-asps", "tripeaks-frost"])
def test_undo_and_saves_bring_back_every_mark(name):
    game = cardcore.new_game(name, deal=3)
    line = [facts(game)]
    for move in cardcore.solve(game).moves:
        line.append(facts(play(game, [move])))
    loaded = cardcore.loads_game(game.dumps())
    assert loaded.outcome == "won" and len({str(view.piles) for _, view, *_ in line}) > 20
    for before in reversed(line[:-1]):
        loaded.undo()
        assert facts(loaded) == before


def test_the_rules_need_no_options_and_no_pile_names():
    piles = {
        "hill": {"count": 3, "deal": 1, "marks": {"fuse": 2}},
        "heap": {"at": [0, 2], "deal": "rest", "face": "up"},
    }
    rules = {"play_adjacent": {"from": "hill", "to": "heap"}, "ice": {}, "locks": {}, "bombs": {}}
    game = cardcore.new_game({"piles": piles, "rules": rules}, deck=["2C", "3C", "4C", "AC", *ALL_CARDS[4:]])
    assert play(game, "2C 3C").view().ending.startswith("A bomb")


@pytest.mark.parametrize(("name", "value", "words"), [("ice", 2, "layers"), ("lock", "red", "red key")])
def test_what_holds_a_card_is_named_before_its_rank(name, value, words):
    session = Session(marked({"ice": {}, "locks": {}}, [("9C", name, value), ("2C", "key", "red")]))
    session.pick(PILE_OF["9C"])
    assert words in session.message


@pytest.mark.parametrize(("parent", "is_buried"), [("freecell", True), ("pyramid", False)])
def test_check_finds_a_blast_that_would_bury_cards_in_foundations(tmp_path, parent, is_buried):
    (tmp_path / "boom.yaml").write_text(f"extends: {parent}\nrules: {{blast: {{}}}}\n", encoding="utf-8")
    checked = run_cardcore("check", tmp_path / "boom.yaml")
    assert ("buried in a foundation" in checked.stdout + checked.stderr) == is_buried


def test_a_hint_to_draw_owns_up_to_the_wild_card_that_it_keeps():
    game = play(marked({"hand": {}}, wilds=True), ["draw"] * 2)
    while {move.source for move in game.legal_moves()} != {"stock", "hand"}:
        game.play("draw")
    assert cardcore.hint(game).reason == "keeps a wild card for later"


class Chisel:
    @cardcore.hookimpl
    def offer_moves(self, position):
        return [cardcore.Move("chip", (position.top("tableau19"),), "tableau19")]

    @cardcore.hookimpl
    def veto_move(self, position, move):
        return "the chisel is blunt" if move.action == "chip" and position.recall("chipped") else None

    @cardcore.hookimpl
    def move_effects(self, move):
        return [cardcore.Remember("chipped", True)] if move.action == "chip" else []


def test_ice_holds_a_card_but_not_a_rules_own_action_on_it():
    game = cardcore.new_game({"extends": "scarab", "rules": {"ice": {}}}, deck=STAIRCASE, plugins=[Chisel()])
    game.act(Mark("tableau19", "ice", 2))
    game.play("chip 2C")
    with pytest.raises(IllegalMove, match="blunt"):
        game.play("chip 2C")
