"""The author's commands, given a journey."""

import datetime
import json
import os
from pathlib import Path

import jsonschema
import pygame
import pytest
import yaml

import cardcore
from cardcore_pygame import preview
from pebbles import lobby_of, open_level
from tables import ROOT, finish

HAND = "extends: scarab, deck: {jokers: 2}, piles: {hand: {at: [8, 2.9]}, wilds: {hidden: true}}"
JOKERS = "deal: [{to: wilds, card: JK, cards: 2}]"


def journey(*levels, top="title: Mine"):
    """Its first level is on line 4."""
    return f"{top}\nchapters:\n  - levels:\n" + "".join(f"      - {level}\n" for level in levels)


@pytest.fixture
def check(command, desk, monkeypatch):
    monkeypatch.setattr("cardcore.workshop.check.check_ruleset", lambda *_, **__: None)  # slow, and tested apart

    def run(text, *more):
        status, output, errors = command("check", desk("my.yaml", text), *more)
        return status, output + errors

    return run


def test_the_starter_passes_check_and_plays(command, desk):
    assert "cardcore play trek.yaml" in command("new", "trek", "--journey", "--yaml")[1]
    status, output, _ = command("check", "trek.yaml")
    assert status == 0 and "trek.yaml: ok; 3 levels, 9 stars" in output and "warning" not in output
    assert cardcore.load_journey("trek.yaml").new_game(cardcore.Progress()).ruleset.title["en"] == "First Steps"


@pytest.mark.parametrize("name", ["nile", "marathon"])
@pytest.mark.slow
def test_our_journeys_have_no_mistakes_and_no_warnings(check, command, name):
    status, output, errors = command("check", name)
    assert (status, errors) == (0, "") and "warning" not in output


@pytest.mark.parametrize(
    ("level", "words"),
    [
        ("{ruleset: scarb}", 'level 2: unknown ruleset "scarb"; did you mean "scarab"?'),
        ("{ruleset: lost.yaml}", "level 2: lost.yaml: cannot read the file"),
        ("{ruleset: scarab, options: {move_timer.second: 3}}", 'level 2: unknown option "second"'),
        ("{ruleset: golf, options: {win_when_empty.piles: waste}}", "level 2: there is no way to win"),
        ("{ruleset: {extends: golf, scatter: [{marks: {ice: 1}}]}}", "does nothing without its rule"),
        ("{ruleset: golf, goals: [{spare: 17}]}", "the stock never holds more than 16"),
        ("{ruleset: freecell, goals: [{spare: 1}]}", "this game has no stock"),
        ("{ruleset: golf, goals: [{run: 36}]}", "there are only 35 cards to play"),
        ("{ruleset: pyramid, goals: [{run: 2}]}", "runs are counted by play_adjacent"),
        ("{ruleset: golf, goals: [{wilds: 0}]}", "no hand"),
        ("{ruleset: golf, at: [100, 1000]}", "[100, 1000] is off the map"),
        ("{ruleset: golf, name: 1}", 'two levels are named "1": 1 and 2'),
        ("golf", 'each item of "levels" must be a mapping'),
    ],
)
@pytest.mark.slow
def test_a_mistake_is_told_at_its_level(check, level, words):
    status, output = check(journey("{ruleset: scarab}", level))
    (line,) = (line for line in output.splitlines() if words in line)
    assert status == 1 and line.startswith("my.yaml:5:")


def test_goals_at_their_bounds_pass_and_gifts_raise_the_bound(check):
    gifted = "{extends: golf, scatter: [{marks: {gift: cards}}], rules: {gifts: {cards: 3}}}"
    levels = "{ruleset: golf, goals: [{spare: 16}, {run: 35}]}", f"{{ruleset: {gifted}, goals: [{{spare: 19}}]}}"
    assert check(journey(*levels))[0] == 0
    assert "more than 19" in check(journey(levels[1].replace("19", "20")))[1]


@pytest.mark.parametrize(("game", "least"), [("golf", 35), ("pyramid", 14), ("klondike", 28)])
def test_a_goal_of_moves_must_allow_for_clearing_the_table(check, game, least):
    def check_goal(moves):
        return check(journey(f"{{ruleset: {game}, goals: [{{moves: {moves}}}]}}"))

    status, output = check_goal(least - 1)
    assert status == 1 and "my.yaml:4:" in output and f"a win takes at least {least} moves" in output
    assert check_goal(least)[0] == 0


def test_a_rule_that_clears_many_cards_at_once_lifts_the_bound_on_moves(check):
    blasting = "{extends: golf, scatter: [{marks: {blast: true}, count: 9}], rules: {blast: {}}}"
    assert check(journey(f"{{ruleset: {blasting}, goals: [{{moves: 30}}]}}"))[0] == 0


def test_a_mistake_that_levels_share_is_told_once_at_its_own_line(check, desk):
    desk("levels/a.yaml", "extends: golf\nrules: {draw: {cont: 2}}\n")
    text = journey(*["{ruleset: levels/a.yaml}"] * 3) + "  - {theme: egpyt, levels: [{ruleset: golf}]}\n"
    output = check(text)[1]
    assert output.count("cont") == 1 and "a.yaml:2:16: levels 1 to 3: unknown option" in output
    assert 'my.yaml:7:6: level 4: unknown theme "egpyt"' in output
    assert "cont" not in check(text, "--level", 4)[1]


def test_a_level_with_no_winnable_deal_fails_only_where_wins_are_promised(check, monkeypatch):
    monkeypatch.setattr("cardcore.workshop.journey_check._SEARCH_SECONDS", 0.1)
    level = "{ruleset: {extends: golf, piles: {stock: {deal: 1}, rest: {hidden: true, deal: rest}}}}"
    for top, status in (("winnable: true", 1), ("winnable: false", 0)):
        found, output = check(journey(level, top=top))
        assert found == status and "level 1: no winnable deal turned up" in output


@pytest.mark.parametrize(
    ("top", "level", "status", "words"),
    [
        ("carry: wilds", "{ruleset: scarab}", 0, "my.yaml:1:1: warning: no level can take wild cards"),
        ("carry: wilds", f"{{ruleset: {{{HAND}, rules: {{hand: {{}}}}}}}}", 0, "carried here are lost"),
        ("title: A", "{ruleset: scarab, goals: [win, win]}", 0, "given twice"),
        ("backs: {a: {picture: <svg/>, stars: 2}}", "{ruleset: scarab, goals: win}", 1, "all the goals give 1"),
        ("backs: {a/b: {picture: <svg/>, stars: 0}}", "{ruleset: scarab}", 1, "no slash"),
    ],
)
def test_what_check_says_of_the_whole_journey(check, top, level, status, words):
    found, output = check(journey(level, top=top))
    assert found == status and words in output


@pytest.mark.parametrize(
    ("text", "words"),
    [("levels: [{ruleset: golf}]", "levels belong in a chapter"), ("chapter: []", 'did you mean "chapters"')],
)
def test_a_journey_with_no_chapters_is_not_taken_for_a_ruleset(check, text, words):
    status, output = check(text)
    assert status == 1 and words in output and "piles" not in output


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("show nile", "add --level N"),
        ("solve nile --deal 1", "add --level N"),
        ("analyse nile", "add --level N"),
        ("play nile --deal 1", "add --level N"),
        ("show nile --level 41", "from 1 to 40"),
        ("show nile --level fsh", 'did you mean "fish"'),
        ("check golf --level 1", "is a single game"),
        ("check nil", 'did you mean the journey "nile"'),
        ("stats nile", "stats are for single games"),
        ("scores nile", "carry: score"),
        ("scores marathon --all", "for a single game"),
        ("new trek --journey --from golf", "for a single game"),
    ],
)
def test_a_command_says_what_it_cannot_serve(command, desk, line, words):
    status, output, errors = command(*line.split())
    assert (status, output) == (1, "") and words in errors


def test_a_users_game_hides_their_journey_and_ours_does_not(command, desk, home):
    desk(home / "rulesets" / "trek.yaml", "extends: golf\n")
    assert "would hide" in command("new", "trek", "--journey")[2]
    desk(home / "journeys" / "golf.yaml", "chapters: [{levels: [{ruleset: scarab}]}]\n")
    assert "single games" in command("stats", "golf")[2]


def test_one_level_is_shown_and_solved(command):
    level = cardcore.load_journey("nile").levels[1]
    assert cardcore.load_ruleset(command("show", "nile", "--level", "fish")[1]).fingerprint == level.ruleset.fingerprint
    assert "seconds: 9" in command("show", "marathon", "--level", 2, "--set", "move_timer.seconds=9")[1]
    assert json.loads(command("solve", "marathon", "--level", 1, "--deal", 1, "--json")[1])["verdict"] == "winnable"


def test_list_shows_journeys_and_survives_a_broken_one(command, home):
    (home / "journeys").mkdir(parents=True)
    (home / "journeys" / "torn.yaml").write_text("chapters: 3")
    journeys = command("list")[1].split("Journeys:\n")[1]
    assert "Up the Nile, 40 levels" in journeys
    assert [line.split()[0] for line in journeys.splitlines() if "BROKEN" in line] == ["torn"]


def test_scores_lists_a_journeys_final_scores(command, desk, rows):
    mine = cardcore.load_journey(desk("mine.yaml", journey("{ruleset: tripeaks}", top="carry: score")))
    lobby = lobby_of(mine, now=lambda: datetime.datetime(2027, 1, 31, 10).timestamp(), player="Ann")
    open_level(lobby, 1)
    game = finish(lobby)
    (row,) = rows("scores", "mine.yaml")
    assert [row[key] for key in ("journey", "rank", "score", "levels", "player")] == ["mine", 1, game.score, 1, "Ann"]
    assert "2027-01-31  Ann" in command("scores", "mine.yaml")[1]
    assert rows("scores", "mine.yaml", "--player", "Bo") == []


@pytest.mark.slow
def test_the_schema_takes_journeys_and_refuses_mistakes(command, desk):
    schema = json.loads(command("schema", "--journey")[1])
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    command("new", "trek", "--journey", "--yaml")
    for path in (*ROOT.glob("rulesets/*/journeys/*.yaml"), ROOT / "docs/examples/caravan/caravan.yaml", "trek.yaml"):
        validator.validate(yaml.safe_load(Path(path).read_bytes()))
    for level in (
        "{title: A}",
        "{ruleset: golf, goals: [{run: 1, spare: 1}]}",
        "{ruleset: golf, goals: [win, win, win, win]}",
        "{ruleset: golf, at: [1, 901]}",
        "{ruleset: {extends: golf, rules: {draw: {cont: 1}}}}",
    ):
        assert not validator.is_valid(yaml.safe_load(journey(level)))


def test_preview_draws_the_sheet_despite_a_broken_level_and_one_level_alone(command, desk):
    desk("my.yaml", journey("{ruleset: golf}", "{ruleset: golff}"))
    status, _, errors = command("preview", "my.yaml", "--png", "all.png")
    assert status == 1 and "my.yaml:5:" in errors and pygame.image.load("all.png").get_size() == (960, 400)
    assert command("preview", "my.yaml", "--level", 1, "--png", "one.png")[0] == 0
    assert pygame.image.load("one.png").get_size() == (1280, 800)


def test_preview_draws_again_when_a_levels_file_is_saved(command, desk, monkeypatch):
    desk("my.yaml", journey("{ruleset: " + desk("levels/a.yaml", "extends: golf") + "}"))
    pictures = []

    def flipped():
        pictures.append(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))
        os.utime(desk("levels/a.yaml", "extends: pyramid"), (1, 1))
        if len(set(pictures)) == 2:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", flipped)
    monkeypatch.setattr(preview, "usable_desktop", lambda: (1920, 1080))
    pygame.display.init()
    pygame.time.set_timer(pygame.QUIT, 20_000, 1)  # so that a failure ends
    command("preview", "my.yaml")
    pygame.quit()
    assert len(set(pictures)) == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("extends: golf, scatter: [{marks: {gift: time}}], rules: {gifts: {}}", "does nothing with no clock"),
        ("extends: golf, rules: {streak: {gift: time}}", "does nothing with no clock"),
        (f"{HAND}, {JOKERS}", "no rule plays the jokers in wilds"),
        (f"{HAND}, {JOKERS}, rules: {{streak: {{gift: wild}}}}", "no rule plays the wild card"),
        (f"{HAND}, {JOKERS}, rules: {{streak: {{gift: wild}}, hand: {{}}}}", None),
        ("extends: scarab, deck: {jokers: 2}", None),
        ("extends: scarab, piles: {a: {hidden: true}, b: {hidden: true, at: [0, 1.5]}}", None),
        ("extends: golf, marks: {a: {picture: '<svg><g fill=\"gold\"/></svg>'}}", None),
    ],
)
def test_what_check_warns_of_in_a_ruleset(check, text, words):
    status, output = check(f"{{{text}}}")
    assert status == 0 and (words in output if words else "warning" not in output)


def test_a_rule_that_is_like_one_of_ours_may_be_the_authors_own(check):
    assert "--rules FILE.py" in check("extends: golf\nrules: {dice: {}}")[1].partition('did you mean "ice"?')[2]


def test_a_file_that_was_pasted_with_its_markdown_fence(check):
    assert "my.yaml:1:1: this ``` is Markdown" in check(f"```yaml\n{journey('{ruleset: golf}')}```\n")[1]


def test_new_starts_from_a_file(command, desk):
    first = cardcore.load_ruleset(desk("my games/#1.yaml", "extends: golf\nrules: {draw: {count: 2}}"))
    command("new", "lone", "--yaml", "--from", "my games/#1.yaml")
    assert cardcore.load_ruleset("lone.yaml").fingerprint == first.fingerprint
    command("new", "packed", "--from", "my games/#1.yaml")
    Path("my games/#1.yaml").unlink()
    folder = "packed/cardcore_packed"
    assert "count: 2" in command("show", f"{folder}/packed.yaml", "--rules", f"{folder}/rules.py")[1]


@pytest.mark.parametrize("name", ["oasis", "a-b", "game-2"])
def test_a_new_package_plays_before_it_is_installed(command, desk, name):
    command("new", name)
    (rules,) = Path(name).glob("*/rules.py")
    assert command("show", rules.with_name(f"{name}.yaml"), "--rules", rules)[0] == 0
