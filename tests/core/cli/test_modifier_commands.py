import json
import zipfile

import jsonschema
import pytest
import yaml

import cardcore
from cardcore.flow import Launch
from cardcore.workshop.gathering import gather
from cardcore_json.protocol import Conversation
from cardcore_web.bridge import links
from cardcore_web.export.plugins import Selection, plugin_files

ROUND = "title: Round the corner\nfor: golf\nrules: {play_adjacent: {wrap: true}}\n"


@pytest.fixture
def round_file(home):
    (home / "modifiers").mkdir(parents=True)
    (home / "modifiers/round.yaml").write_text(ROUND)
    return home / "modifiers/round.yaml"


def test_show_prints_the_merged_game_whatever_the_order(command):
    text = command("show", "klondike", "--with", "any-card,draw-3", "--with", "passes-1")[1]
    assert text == command("show", "klondike", "--with", "passes-1,draw-3,any-card")[1]
    wanted = cardcore.load_ruleset("klondike", None, ["draw-3", "passes-1", "any-card"])
    assert cardcore.load_ruleset(text).fingerprint == wanted.fingerprint
    assert "modified" not in yaml.safe_load(text) and list(yaml.safe_load(text)["modifiers"]) == ["no-take-back"]


def test_a_shown_game_keeps_its_modifiers(command):
    shown = cardcore.load_ruleset(command("show", "freecell")[1], None, ["cells-0"])
    assert shown.fingerprint == cardcore.load_ruleset("freecell", None, ["cells-0"]).fingerprint


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("klondike", "--with", "draw-1,draw-3"), '"draw-1" and "draw-3" conflict'),
        (("klondike", "--with", "anycard"), '"any-card"'),
        (("freecell", "--with", "round"), 'the modifier "round" does not fit "freecell"'),
        (("nile", "--with", "round"), "a journey chooses"),
        (("accordion", "--easy"), "no easy and hard deals"),
    ],
)
def test_a_refusal_names_its_cause(command, round_file, arguments, words):
    status, _, errors = command("play", *arguments, "--ui", "json")
    assert status != 0 and words in errors


@pytest.mark.slow
def test_check_gives_the_line_of_a_misfit_and_warns_of_a_slow_search(command, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        "extends: golf\nmodifiers:\n  misfit:\n    rules: {draw: {to: nowhere}}\n"
        "  shuffled:\n    rules: {redeal: {times: 1, shuffle: true}}\n"
    )
    status, _, errors = command("check", file)
    assert status != 0 and "mine.yaml:4" in errors and '"misfit" does not fit' in errors
    assert 'warning: the modifier "shuffled" loses the fast search' in errors


def test_check_takes_a_modifiers_own_file(command, round_file):
    assert "ok; a modifier; fits golf" in command("check", round_file)[1]
    round_file.write_text(ROUND.replace("golf", "freecell"))
    status, _, errors = command("check", "round")
    assert status != 0 and "round.yaml:3" in errors


def validate(tree, schema):
    jsonschema.Draft202012Validator(schema).validate(tree)


@pytest.mark.slow
def test_the_schema_covers_modifiers(command):
    schema = json.loads(command("schema")[1])
    validate(yaml.safe_load(command("show", "freecell")[1]), schema)
    more = {"piles": {"stock": {"size": {"add": 3}}}, "rules": {"draw": {"count": {"add": 1}}}}
    validate({"extends": "golf", "modifiers": {"more": more, "gone": None}}, schema)
    validate(yaml.safe_load(ROUND), json.loads(command("schema", "--modifier")[1]))
    for wrong in {"titel": "x"}, {"rules": {"draw": {"cont": 1}}}:
        with pytest.raises(jsonschema.ValidationError):
            validate({"extends": "golf", "modifiers": {"more": wrong}}, schema)


@pytest.mark.slow
def test_tune_keeps_modifiers_and_finds_their_pictures_from_another_folder(command, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "sun.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    (tmp_path / "mine.yaml").write_text("extends: tripeaks\nmodifiers:\n  sun: {picture: sun.svg}\n")
    assert command("tune", tmp_path / "mine.yaml", "--win-rate", 20, "--out", tmp_path / "out/new.yaml")[0] == 0
    assert cardcore.load_ruleset(tmp_path / "out/new.yaml").modifiers["sun"].picture.startswith("<svg")


def test_a_backup_and_a_site_hold_the_data_folders_modifiers(command, round_file, tmp_path):
    command("backup", tmp_path / "my.cardcore")
    assert "modifiers/round.yaml" in zipfile.ZipFile(tmp_path / "my.cardcore").namelist()
    files = plugin_files(Selection(**vars(gather(["golf"]))))
    assert yaml.safe_load(files["cardcore_site/modifiers/round.yaml"]) == yaml.safe_load(ROUND)
    assert b"[cardcore.modifiers]\nround = " in files["cardcore_site-0.dist-info/entry_points.txt"]


def test_a_link_names_its_modifiers_and_reads_no_file(round_file):
    launch = links.launch_of("game=klondike&with=any-card&with=draw-3&deal=7")
    assert links.fragment_of(launch) == "game=klondike&with=draw-3,any-card&deal=7"
    assert links.launch_of("game=klondike&deal=7").house_rules == ()
    assert links.launch_of("game=klondike").house_rules is None
    assert links.launch_of("game=golf&with=round").ruleset.options["play_adjacent.wrap"].value
    with pytest.raises(cardcore.InputError, match="no house rule"):
        links.launch_of(f"game=golf&with={round_file}")


def test_json_sets_keeps_and_clears_modifiers():
    talk = Conversation(Launch("klondike", deal=1, modifiers=["any-card"]))
    assert talk.greeting()["modifiers"] == ["any-card"]
    for wishes, wanted in (True, ["any-card"]), ({"modifiers": ["draw-3"]}, ["draw-3"]), ({"modifiers": []}, []):
        assert talk.answer(json.dumps({"new": wishes}).encode())["modifiers"] == wanted
