import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import cardcore
from cardcore.engine.ruleset import recipe_of
from tables import BUILT_IN, facts


@pytest.mark.parametrize("name", BUILT_IN)
def test_what_show_prints_is_the_same_game(command, name):
    text = command("show", name)[1]
    shown, original = cardcore.load_ruleset(text), cardcore.load_ruleset(name)
    assert "extends" not in text and text.count("picture:") == text.count("picture: |")
    assert (shown.fingerprint, shown.title, dict(shown.help)) == (
        original.fingerprint,
        original.title,
        dict(original.help),
    )
    assert facts(cardcore.new_game(shown, deal=1)) == facts(cardcore.new_game(original, deal=1))


@pytest.mark.parametrize(
    "text", ["no", "010", "null", "~", "#1", "a #b", "1:30", "1.50", "true", "", " a", "*", "a\n b\n", "\x1b", "\x85"]
)
def test_show_keeps_text_that_yaml_could_misread(command, desk, text):
    desk("my.yaml", f"extends: scarab\ntitle: {json.dumps(text)}\ntips: {{'no': {json.dumps(text)}}}\n")
    definition = recipe_of(cardcore.load_ruleset(command("show", "my.yaml")[1])).definition
    assert definition == recipe_of(cardcore.load_ruleset("my.yaml")).definition


def test_show_takes_in_options_pictures_and_rules(command, desk):
    desk("coin.svg", '<svg xmlns="http://www.w3.org/2000/svg"> \n\t<circle r="9"/>\n</svg>')
    desk("my.py", "from cardcore import *\nclass Calm:\n    @hookimpl\n    def status(self): pass\n")
    desk("my.yaml", "extends: klondike\nmarks: {coin: {picture: coin.svg}}\nrules: {calm: {}}\n")
    text = command("show", "my.yaml", "--rules", "my.py", "--set", "draw.count=3", "--set", "redeal.times=null")[1]
    Path("coin.svg").unlink()
    options = cardcore.load_ruleset(text).options
    assert (options["draw.count"].value, options["redeal.times"].value) == (3, None)
    assert "picture: |" in text and "<circle" in text and "calm: {}" in text


def test_the_schema_takes_what_show_prints_and_piles_in_order(command):
    validator = jsonschema.Draft202012Validator(json.loads(command("schema")[1]))
    for name in ("scarab-tomb", "scarab-asps", "tripeaks-frost"):
        validator.validate(yaml.safe_load(command("show", name)[1]))
    validator.validate({"extends": "golf", "rules": {"draw": {"to": {"in_order": ["waste"]}}}})
    assert not validator.is_valid({"extends": "golf", "rules": {"x": {"use": "cardcore.ice", "layer": 1}}})


def test_new_lists_the_inherited_rules(command, desk):
    command("new", "oasis", "--yaml", "--from", "klondike")
    text = Path("oasis.yaml").read_text(encoding="utf-8")
    assert "#   columns: {use: build, from: [tableau, waste, foundation], to: tableau," in text
    assert "#   draw: {from: stock, to: waste}  # also takes count\n" in text
    assert cardcore.load_ruleset(text).fingerprint == cardcore.load_ruleset("klondike").fingerprint


@pytest.mark.parametrize(
    ("name", "cause"),
    [("7up", "start with a letter"), ("Oasis", "lower-case"), ("a--b", "between"), ("a" * 41, "at most 40")],
)
def test_new_says_what_is_wrong_with_a_name(command, desk, name, cause):
    status, _, errors = command("new", name)
    assert status == 1 and cause in errors
