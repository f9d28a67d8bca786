"""The editor's commands, and the YAML that comes of them."""

import pytest

import cardcore
from cardcore.editing import Editor, blank_draft, draft_of_game, draft_of_text, starts
from cardcore.flow import InlineExecutor
from cardcore.workshop.check import check
from cardcore.workshop.difficulty import simulate

ENGLISH = cardcore.Translator("en")
BOAT = """\
# A boat.
extends: scarab
title: {en: Boat, ru: Лодка}  # for the menu
tips: Mind the mast.
piles:
  tableau:
    picture: null
    places:
      # The mast.
      - {at: [1, 0], face: down, tag: scarab, label: mast}
      # The hull.
      - {at: [0.5, 0.5]}
      - {at: [1.5, 0.5]}  # the prow
      - {at: [4, 0.5]}
covered_by:
  tableau1: [tableau2, tableau4]  # by a rope
"""


class Idle:
    """An executor whose searches never answer."""

    def submit(self, work):
        from concurrent.futures import Future

        return Future()


@pytest.fixture
def editor():
    return Editor(blank_draft(ENGLISH), Idle())


def written(editor):
    return cardcore.load_ruleset(editor.history.yaml())


def spots(editor):
    return sorted((place.x, place.y, place.angle) for place in editor.level.table)


def remarks(editor):
    return " ".join(remark.message for remark in editor.history.remarks if remark.places)


def test_a_peak_covers_row_by_row_and_lies_face_down_where_covered(editor):
    editor.place("peak", (5, 1))
    ruleset, _, warnings = check(editor.history.yaml())
    assert ruleset.layout.covered_by["tableau1"] == ("tableau2", "tableau3")
    assert [place.is_up for place in editor.level.table] == [False] * 3 + [True] * 3
    assert warnings == []


def test_a_card_snaps_and_goes_on_top_and_a_dragged_one_never_shares_a_layer(editor):
    editor.place("card", (2.56, 1.45))
    editor.place("card", (3, 2))
    editor.place("card", (7, 2))
    assert spots(editor)[0] == (2, 1, 0)
    editor.drag(editor.level.table[2].id, -5.03, -0.48)
    assert [place.layer for place in editor.level.table] == [1, 2, 2]
    assert editor.level.table[2].x == 1.5
    editor.lift(-1)
    assert editor.history.covers[editor.level.table[2].id] == [editor.level.table[0].id]


def test_the_mirror_places_moves_turns_and_deletes_both_sides(editor):
    editor.mirrors = True
    editor.place("card", (2.5, 1.5))
    editor.nudge(4, 0)
    editor.turn(1)
    assert spots(editor) == [(3, 1, 15), (6, 1, -15)]
    editor.delete()
    assert spots(editor) == []


@pytest.mark.parametrize("size", [3, 8, 13])
def test_the_cards_of_an_arc_are_all_free(editor, size):
    editor.place("arc", (5, 1), size)
    assert remarks(editor) == "" and not any(editor.history.covers.values())


def test_every_command_is_one_step_to_undo(editor):
    editor.place("row", (5, 1))
    commands = [editor.copy, editor.reflect, editor.turn_over, lambda: editor.stick("gift:wild"), editor.delete]
    commands += [lambda: editor.set("stock", 9), lambda: editor.set_theme("felt"), lambda: editor.rename("X", "en")]
    levels = []
    for command in commands:
        levels.append(editor.level)
        command()
    for level in reversed(levels):
        assert editor.level != level
        editor.history.undo()
        assert editor.level == level


def test_each_mark_brings_its_rule_and_the_level_passes_check(editor):
    editor.place("row", (5, 1), 12)
    for place, sticker in zip(editor.level.table, editor.stickers, strict=False):
        editor.select([place.id])
        editor.stick(sticker.id)
    text = editor.history.yaml()
    assert check(text)[0].layout.select("scarab") == ("tableau1",)
    assert all(f"  {rule}: {{}}" in text for rule in ("ice", "locks", "bombs", "blast", "gifts", "hand"))


def test_a_rule_goes_with_its_last_mark(editor):
    editor.place("card", (5, 1))
    editor.stick("ice")
    editor.stick("ice")
    editor.stick("gift:wild")
    editor.stick("gift:wild")
    assert [word for word in ("ice", "hand", "wilds", "JK") if word in editor.history.yaml()] == []


def test_a_rule_with_nothing_after_its_name_is_kept():
    editor = Editor(draft_of_text("extends: golf\nrules:\n  ice:\n", "a.yaml"), Idle())
    editor.set("stock", 10)
    assert editor.history.yaml() == "extends: golf\nrules:\n  ice: {}\npiles:\n  stock: {size: 10}\n"


def test_a_prize_counts_in_a_reopened_level_that_had_none(editor):
    editor.place("card", (5, 1))
    assert "keeps no score" in editor.history.remarks[0].message
    again = Editor(draft_of_text(editor.history.yaml(), "a.yaml"), Idle())
    again.select_next(1)
    again.stick("tag scarab")
    assert written(again).options["scarab_scoring.scarab_piles"].value


def test_locks_that_cannot_open_are_shown_on_their_cards(editor):
    editor.place("peak", (5, 1), 2)
    top, left, _ = (place.id for place in editor.level.table)
    editor.select([left])
    editor.stick("lock")
    assert "no key" in remarks(editor) and editor.history.remarks[0].places == (left,)
    editor.select([top])
    editor.stick("key")
    assert "never open" in remarks(editor)


def test_settings_reach_the_game_and_a_large_level_gets_another_deck(editor):
    editor.place("peak", (5, 2), 7)
    for name, value in {"stock": 40, "hand": 2, "jokers": 1, "move_timer": 0, "game_timer": 90}.items():
        editor.set(name, value)
    game = cardcore.new_game(written(editor), deal=1)
    assert (game.position.count("stock"), game.position.count("hand")) == (40, 2)
    assert len(game.ruleset.layout.deck) == 107
    assert game.ruleset.options["game_timer.seconds"].value == 90


def test_tuning_reaches_the_wanted_rate():
    editor = Editor(draft_of_game(ENGLISH, "golf"), InlineExecutor())
    editor.tune(0.5)
    while editor.history.rating.deliver():
        pass
    assert editor.history.rating.found.win_rate == simulate(written(editor)).win_rate == pytest.approx(0.5, abs=0.05)


def test_an_opened_file_is_unchanged_until_it_is_edited_and_keeps_its_covers_until_its_shape_is():
    editor = Editor(draft_of_text(BOAT, "boat.yaml"), Idle())
    assert editor.history.yaml() == BOAT
    editor.select([2])
    editor.stick("ice")
    assert written(editor).layout.covered_by["tableau1"] == ("tableau2", "tableau4")
    editor.nudge(0, 1)
    assert "changes what covers 1 card" in editor.notice
    assert written(editor).layout.covered_by["tableau1"] == ("tableau2",)


def test_comments_and_other_keys_are_kept():
    editor = Editor(draft_of_text(BOAT, "boat.yaml"), Idle())
    editor.select([3])
    editor.delete()
    editor.place("card", (7, 1))
    editor.rename("Raft", "en")
    text = editor.history.yaml()
    kept = ["# A boat.\nextends", "# for the menu", "# The mast.\n      - {at", "# the prow", "# by a rope", "Лодка"]
    assert [part for part in (*kept, "tips: Mind the mast.", "label: mast") if part not in text] == []


def test_a_file_with_anchors_still_means_what_is_shown():
    text = "extends: golf\npiles:\n  tableau: {count: null, deal: 1, places: [&a {at: [0, 0]}, *a]}  # twins\n"
    editor = Editor(draft_of_text(text, "a.yaml"), Idle())
    editor.drag(2, 3, 0)
    assert [written(editor).layout[name].x for name in ("tableau1", "tableau2")] == [0, 3]
    assert "# twins" in editor.history.yaml()


@pytest.mark.parametrize("title", ["<b>x</b>: {y} # z", "null", "007", "- [", "a\x1b[2J"])
def test_a_title_stays_text(editor, title):
    editor.place("card", (5, 1))
    editor.rename(title, "en")
    assert written(editor).title["en"] == title.replace("\x1b", "\\x1b") == ENGLISH(editor.title)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("extends: klondike\n", "a rank higher or lower"),
        ("extends: level.yaml\n", 'cannot read the file "level.yaml"'),
        ("extends: golf\npiles: [\n", "line 3"),
        ("", "is a mapping"),
    ],
)
def test_a_file_that_cannot_be_edited_says_why(text, why):
    with pytest.raises(cardcore.InputError, match=f"a.yaml cannot be edited: .*{why}"):
        draft_of_text(text, "a.yaml")


@pytest.mark.slow
def test_every_game_and_level_opens_as_it_is_and_can_be_changed():
    assert {"scarab", "golf", "black-hole", "nile"} <= {start.name for start in starts()}
    for start in starts():
        editor = Editor(draft_of_game(ENGLISH, start.name, start.level), Idle())
        level = start.level and cardcore.load_journey(start.name).levels[start.level - 1]
        usual = level.ruleset if level else cardcore.load_ruleset(start.name)
        assert editor.history.ruleset.fingerprint == usual.fingerprint, start
        editor.place("card")
        editor.stick("ice")
        assert written(editor).fingerprint == editor.history.ruleset.fingerprint, start
        assert len(editor.history.ruleset.layout.table) == len(usual.layout.table) + 1


def test_a_files_modifiers_outlast_an_edit():
    modifiers = "modifiers:\n  by-twos: {rules: {draw: {count: 2}}}  # mine\n"
    editor = Editor(draft_of_text(BOAT + modifiers, "boat.yaml"), Idle())
    editor.place("card", (7, 1))
    assert modifiers in editor.history.yaml()
    assert cardcore.load_ruleset(written(editor), None, ["by-twos"]).options["draw.count"].value == 2


def test_a_games_own_theme_can_be_left_and_chosen_again():
    editor = Editor(draft_of_text('extends: golf\ntheme: {accent: "#ff66aa"}\n', "a.yaml"), Idle())
    own = editor.theme
    editor.set_theme("egypt")
    assert "#ff66aa" not in editor.history.yaml() and editor.stickers
    editor.set_theme(own)
    assert "#ff66aa" in editor.history.yaml() and editor.themes[own] == "the game's own" and editor.stickers
