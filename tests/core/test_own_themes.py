"""A theme beside a game."""

import dataclasses
import json

import pytest

import cardcore
from cardcore.flow import lone_ruleset
from cardcore.loading.definition import ThemeKeys
from cardcore.present import CARD, Theme, load_theme, theme_named, theme_picture

MOON = '<svg viewBox="0 0 100 140">\n<circle id="moon" cx="50" cy="70" r="30"/></svg>'
MINE = 'extends: egypt\naccent: "#ff66aa"\nback: moon.svg\n'


@pytest.fixture
def game(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/moon.svg").write_text(MOON)
    (tmp_path / "art/mine.yaml").write_text(MINE)
    (tmp_path / "game.yaml").write_text("extends: golf\ntheme: art/mine.yaml\n")
    return tmp_path / "game.yaml"


def is_mine(ruleset):
    theme = theme_named(ruleset.theme)
    has_moon = 'id="moon"' in theme_picture(theme.back, CARD, theme.accent)
    return has_moon and theme.accent == "#ff66aa" and theme.sky == load_theme("egypt").sky


def test_it_outlives_its_files_and_keeps_the_fingerprint(game, tmp_path, command):
    ruleset = cardcore.load_ruleset(game)
    cardcore.new_game(ruleset, deal=1).save(tmp_path / "save.json")
    shown = command("show", game)[1]
    for name in ("moon.svg", "mine.yaml"):
        (tmp_path / "art" / name).unlink()
    assert is_mine(cardcore.load_game(tmp_path / "save.json").ruleset)
    assert is_mine(lone_ruleset(shown))
    assert ruleset.fingerprint == cardcore.load_ruleset("golf").fingerprint


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("paper: white", "#rrggbb"),
        ("inks: {red: crimson}", "#rrggbb"),
        ("acent: x", 'did you mean "accent"'),
        ("scenery: gone.png", "cannot read"),
        ("scenery: '<svg viewBox=\"1\"><g/></svg>'", "viewBox"),
        ("courts: [a]", "mapping"),
    ],
)
def test_a_mistake_names_its_line(game, command, line, words):
    (game.parent / "art/mine.yaml").write_text(f"{MINE}{line}\n")
    status, output, errors = command("check", game)
    assert status and "mine.yaml:4:" in output + errors and words in output + errors


@pytest.mark.parametrize("theme", ["art/mine.yaml", "{back: art/moon.svg}", "{courts: {K: art/moon.svg}}"])
def test_a_link_reads_no_file(game, monkeypatch, theme):
    monkeypatch.chdir(game.parent)
    with pytest.raises(cardcore.InputError, match="cannot read the file"):
        lone_ruleset(f"extends: golf\ntheme: {theme}\n")


def test_a_name_that_looks_like_keys_reads_no_file(game):
    keys = json.dumps({"back": str(game.parent / "art/moon.svg")})
    assert theme_named(lone_ruleset(f"extends: golf\ntheme: '{keys}'\n").theme) == Theme()


def test_one_too_large_to_travel_is_refused(game):
    (game.parent / "art/moon.svg").write_text(MOON.replace("\n", "<g/>" * 100_000))
    with pytest.raises(cardcore.RulesetError, match=r"game\.yaml:2:.*384 KiB"):
        cardcore.load_ruleset(game)


def test_a_chapters_theme_travels_with_its_journey(game, tmp_path):
    from cardcore.journeys.files import read_journey
    from cardcore.workshop.gathering import _whole_journey

    (tmp_path / "trip.yaml").write_text("chapters:\n- theme: art/mine.yaml\n  levels: [{ruleset: golf}]\n")
    for name, content in _whole_journey(read_journey(tmp_path / "trip.yaml")).items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_bytes(content)
    assert is_mine(cardcore.load_journey(tmp_path / "site/trip.yaml").levels[0].ruleset)


def test_it_takes_every_key_of_an_installed_theme():
    own, installed = ({each.name for each in dataclasses.fields(shape)} for shape in (ThemeKeys, Theme))
    assert own == installed | {"extends"}


def test_preview_reports_a_mistake_and_watches_the_themes_files(game, command):
    from cardcore.cli.authoring import _files_of

    (game.parent / "art/mine.yaml").write_text(f"{MINE}paper: white\n")
    status, _, errors = command("preview", game, "--png", game.with_suffix(".png"))
    assert status and "mine.yaml:4:" in errors
    assert {path.name for path in _files_of(str(game))} == {"game.yaml", "mine.yaml", "moon.svg"}
