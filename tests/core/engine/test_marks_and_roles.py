import json

import pytest

import cardcore
from cardcore import Ended, Gauge, Mark, Move, Shuffle, Transfer, TurnDown, hookimpl
from cardcore.flow import Session, describe_event, describe_move
from cardcore.present import Legend
from tables import ROOT, STAIRCASE, facts, open_lobby, play, staircase


def variant(**keys):
    return {"extends": "scarab", **keys}


def test_a_mark_is_placed_by_the_legend_and_travels_with_its_card():
    game = cardcore.new_game(variant(piles={"tableau": {"legend": {"U": {"marks": {"lucky": 7}}}}}), deck=STAIRCASE)
    card = game.position.top("tableau19")
    assert play(game, "2C").view().piles["waste"].marks == ({}, {"lucky": 7})
    assert game.position.marks(card) == {"lucky": 7} and game.view().style_of("lucky", 7).sign == "l"


def test_marking_is_an_event_that_gives_no_card_away_and_can_be_undone():
    game = staircase()
    before = game.position
    assert game.act(Mark("stock", "curse", "old", depth=1)) == [cardcore.Marked(None, "stock", "curse", "old", None, 1)]
    assert game.position != before and game.view().piles["stock"].marks[-2] == {"curse": "old"}
    game.act(Mark("stock", "curse", None, depth=1))
    assert game.position == before and hash(game.position) == hash(before)


def test_a_save_that_opens_at_its_stored_state_keeps_marks_and_coming_shuffles():
    game = staircase()
    game.act(Mark("tableau1", "path", (1, "a")), Shuffle("stock"))
    save = json.loads(game.dumps())
    loaded = cardcore.loads_game(json.dumps(save | {"journal": []}))
    assert loaded.notice and loaded.position == game.position
    for each in (game, loaded):
        each.act(Shuffle("stock"))
    assert loaded.position == game.position


def test_the_deal_number_scatters_marks_among_the_cards_asked_for():
    ruleset = cardcore.load_ruleset(
        variant(scatter=[{"marks": {"a": 1}, "count": 4, "face": "up"}, {"marks": {"b": 1}, "count": 6, "face": "up"}])
    )

    def places(deal, name):
        return [pile for pile, _, _ in cardcore.new_game(ruleset, deal=deal).position.marked(name)]

    assert sorted(places(1, "a") + places(1, "b")) == [f"tableau{number}" for number in range(19, 29)]
    assert places(1, "a") == places(1, "a") and len({tuple(places(deal, "a")) for deal in range(1, 20)}) > 10


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"scatter": [{"marks": {"a": 1}, "count": 29}]}, "only 28 there"),
        ({"scatter": [{"marks": {"a": 1}, "among": "tablo"}]}, "unknown pile"),
        ({"scatter": [{"marks": {"ice": "thick"}}], "rules": {"ice": {}}}, "whole number from 1"),
        ({"scatter": [{"marks": {"gift": "tiem"}}], "rules": {"gifts": {}}}, 'did you mean "time"'),
        ({"piles": {"cell": {"at": [0, 3], "marks": {"a": 1}}}}, "is dealt no card"),
        ({"marks": {"a": {"picture": "absent.svg"}}}, "cannot read"),
        ({"marks": {"a": {"picture": "<svg><g></svg>"}}}, "not a valid picture"),
        ({"marks": {"a": {"picture": "/etc/hostname"}}}, "SVG or PNG"),
    ],
)
def test_a_mistake_about_marks_is_named(keys, words):
    with pytest.raises(cardcore.RulesetError, match=words):
        cardcore.load_ruleset(variant(**keys))


def test_a_png_that_is_cut_short_is_refused_and_a_blank_svg_is_not(tmp_path):
    (tmp_path / "torn.png").write_bytes((ROOT / "docs/screenshot.png").read_bytes()[:500])
    with pytest.raises(cardcore.RulesetError, match=r"torn\.png: the picture is cut short"):
        cardcore.load_ruleset(variant(marks={"a": {"picture": str(tmp_path / "torn.png")}}))
    (tmp_path / "blank.svg").write_text("<svg/>")
    game = cardcore.new_game(variant(marks={"a": {"picture": str(tmp_path / "blank.svg")}}), deal=1)
    assert cardcore.loads_game(game.dumps()).deal == 1


def test_a_picture_beside_a_lone_file_is_kept_in_saves(tmp_path):
    svg = '<svg viewBox="0 0 10 10"><circle r="4"/></svg>'
    (tmp_path / "eye.svg").write_text(svg)
    (tmp_path / "my.yaml").write_text("extends: scarab\nmarks: {eye: {picture: eye.svg, label: {en: eye, ru: глаз}}}")
    text = cardcore.new_game(tmp_path / "my.yaml").dumps()
    (tmp_path / "eye.svg").unlink()
    style = cardcore.loads_game(text).view().style_of("eye", True)
    assert style.picture == svg and cardcore.Translator("ru")(style.label) == "глаз" and str(tmp_path) not in text


def test_marks_make_a_score_table_of_their_own_and_looks_do_not():
    usual = cardcore.load_ruleset("scarab").fingerprint
    assert cardcore.load_ruleset(variant(scatter=[{"marks": {"a": 1}}])).fingerprint != usual
    assert cardcore.load_ruleset(variant(piles={"waste": {"label": "heap", "angle": 9}})).fingerprint == usual


def test_cards_are_taken_from_and_put_below_the_top():
    game = play(staircase(), "2C 3C 4C")
    (event,) = game.act(Transfer("waste", "stock", 2, face_up=False, depth=1, under=23))
    assert list(map(str, game.position.cards("waste"))) == ["AC", "4C"]
    assert list(map(str, game.position.cards("stock")[:2])) == ["2C", "3C"] and event.cards == (None, None)
    assert facts(cardcore.loads_game(game.dumps())) == facts(game)
    with pytest.raises(cardcore.InputError):
        game.act(Transfer("waste", "stock", depth=2))


def test_a_card_that_is_turned_down_leaves_the_view_and_the_play():
    game = cardcore.new_game("golf", deal=1)
    game.act(TurnDown("tableau1"))
    assert game.view().piles["tableau1"].cards[-1] is None and "tableau1" not in dict(game.position.tops("tableau"))


def test_a_shuffle_replays_and_cannot_be_rerolled():
    game = staircase()
    orders = [game.position.cards("stock")]
    for _ in range(2):
        game.act(Shuffle("stock"))
        orders.append(game.position.cards("stock"))
    game.undo()
    game.act(Shuffle("stock"))
    assert (
        len(set(orders)) == 3 and game.position.cards("stock") == orders[2] and sorted(orders[2]) == sorted(orders[0])
    )
    assert facts(cardcore.loads_game(game.dumps())) == facts(game)


def test_a_rule_that_a_hint_asks_cannot_foresee_a_shuffle_or_recall_what_it_mixed():
    class Spy:
        def __init__(self):
            self.orders = set()

        @hookimpl
        def offer_moves(self, position):
            self.orders |= {position.cards("stock"), position.shuffle("stock").cards("stock")}

    spy = Spy()
    game = play(cardcore.new_game("scarab", deal=1, plugins=[spy]), ["draw"] * 23)
    game.undo()
    game.act(Transfer("waste", "stock", 20, face_up=False), Shuffle("stock"))
    real = {game.position.cards("stock"), game.position.shuffle("stock").cards("stock")}
    spy.orders.clear()
    cardcore.hint(game)
    assert spy.orders and not spy.orders & real


TWO_DRAWS = {"extends": "golf", "rules": {"three": {"use": "draw", "count": 3}}}


def test_two_draw_rules_are_two_moves_with_two_texts():
    game = cardcore.new_game(TWO_DRAWS, deal=1)
    assert [str(move) for move in game.legal_moves() if not move.cards] == ["draw by draw", "draw by three"]
    assert [play(game, [text]).position.count("waste") for text in ("draw by three", "draw by draw")] == [4, 5]
    assert facts(cardcore.loads_game(game.dumps())) == facts(game)
    with pytest.raises(cardcore.IllegalMove, match="ambiguous"):
        game.play("draw")


def test_two_draw_rules_with_different_targets_fire_one_at_a_time():
    game = cardcore.new_game({"extends": "golf", "rules": {"deal": {"use": "draw", "to": "tableau"}}}, deal=1)
    assert {play(game.copy(), [move]).position.count("stock") for move in game.legal_moves() if not move.cards} == {
        15,
        9,
    }


def test_a_click_makes_the_first_draw_and_a_button_the_second():
    session = Session(cardcore.new_game(TWO_DRAWS, deal=1))
    session.pick("stock")
    assert session.label_of(session.commands()[-1]) == "draw 3 cards"
    session.command(session.commands()[-1])
    assert session.game.position.count("waste") == 1 + 1 + 3


def test_an_action_declares_its_label_and_its_pile():
    class Stir:
        @hookimpl
        def offer_moves(self):
            return Move("stir", label="stir the stock", at="waste")

        @hookimpl
        def move_effects(self, move):
            return Shuffle("stock") if move.action == "stir" else None

    session = Session(cardcore.new_game("golf", deal=1, plugins=[Stir()]))
    session.pick("waste")
    assert list(map(describe_event, session.take_events())) == ["stir the stock", "Shuffled: stock"]


def test_an_outcome_has_its_reason_and_a_gauge_stays_a_number_in_the_status():
    class Three:
        @hookimpl
        def outcome(self, position):
            return Ended("won", "Three in a row") if position.recall("run") == 3 else None

        @hookimpl
        def status(self, position):
            return {"row": Gauge(position.recall("run", 0), "sockets", 3)}

    view = play(cardcore.new_game("scarab", deck=STAIRCASE, plugins=[Three()]), "2C 3C 4C").view()
    assert (view.outcome, view.ending, view.status) == ("won", "Three in a row", {"run": 3, "scarabs": 0, "row": 3})
    assert view.gauges == {"run": Gauge(3, "run"), "scarabs": Gauge(0, "sockets", 3), "row": Gauge(3, "sockets", 3)}


RENAMED = variant(
    piles={
        "tableau": None,
        "waste": None,
        "stock": None,
        "hills": {"role": "tableau", "count": 28, "columns": 14, "deal": 1},
        "heap": {"role": "waste", "at": [5, 2.9], "deal": 1},
        "talon": {"role": "stock", "at": [3, 2.9], "deal": "rest", "label": {"en": "well", "ru": "колодец"}},
    },
    rules={"scarab_scoring": None},
)


def test_a_role_stands_for_its_piles_in_rules_words_and_typed_moves():
    game = cardcore.new_game(RENAMED, deck=STAIRCASE)
    layout = game.ruleset.layout
    assert describe_move(play(game, ["2C tableau19 waste"]).history[0], layout) == "2C to waste"
    assert cardcore.Translator("ru")(layout.title("talon")) == "колодец"
    session = Session(game)
    session.press(" ")
    assert game.position.count("heap") == 3 and "talon" not in session.keys


def help_page(ruleset, **wishes):
    lobby = open_lobby(ruleset, deal=1, **wishes)
    lobby.press("?")
    return lobby.page


def test_how_to_play_follows_the_options():
    usual = " ".join(help_page("scarab").paragraphs)
    changed = {"move_timer.seconds": 0, "play_adjacent.wrap": False, "scarab_scoring.scarab": 70}
    text = " ".join(help_page("scarab", options=changed).paragraphs)
    assert "12 s for each move" in usual and "for each move" not in text and "joker" not in usual
    assert "King and ace are not neighbours" in text and "scarab is worth 70" in text


def test_how_to_play_lists_the_marks_in_play_in_the_players_language():
    page = help_page("scarab-asps", language="ru")
    marks = page.all(Legend)[0].marks
    assert [style.name for style, _ in marks] == ["fuse", "blast", "gift:time"]
    assert marks[0][1].startswith("Аспид. ") and not set("".join(page.paragraphs[:-1])) & set("aeiou")


def test_a_files_own_help_stays_its_help_and_the_page_adds_the_rules():
    ruleset = cardcore.load_ruleset(variant(help="Mind the gap."))
    assert dict(ruleset.help) == {"en": "Mind the gap."}
    assert help_page(ruleset).paragraphs[0] == "Mind the gap." and "one rank above" in help_page(ruleset).paragraphs[1]
