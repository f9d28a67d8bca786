"""Runs every example in the manual, and holds its reference to the code."""

import dataclasses
import doctest
import importlib
import os
import re
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest
import yaml

import cardcore
from cardcore.engine.hooks import HOOK_NAMES, Hooks
from cardcore.flow import Settings
from cardcore.journeys import definition as journey_keys
from cardcore.loading import definition
from cardcore.testing import check_ruleset
from cardcore_pygame import Theme
from tables import BUILT_IN, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
OUR_RULES = distribution("cardcore").entry_points.select(group="cardcore.rules")
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.S | re.M)


def text_of(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def section(name, heading):
    return text_of(name).split(f"### `{heading}`\n")[1].split("\n#")[0]


def run_console(block, folder):
    """Each line under a command must be part of what it prints."""
    environment = {**os.environ, "SDL_VIDEODRIVER": "none-such"}  # no window opens, even on a Mac
    environment |= {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    # Installs go to this folder, offline. pip reads "no build isolation" from a false value.
    environment |= {"PIP_TARGET": str(folder / "site"), "PYTHONPATH": str(folder / "site"), "PIP_NO_DEPS": "1"}
    environment |= {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}
    for command, *expected in (part.splitlines() for part in re.split(r"^\$ ", block, flags=re.M)[1:]):
        done = subprocess.run(
            command, shell=True, cwd=folder, env=environment, input="", capture_output=True, text=True
        )
        assert done.returncode == 0, (command, done.stdout, done.stderr)
        assert [line for line in expected if line not in done.stdout + done.stderr] == [], done.stdout


def run_python(block):
    names = {"__name__": "example", **{name: getattr(cardcore, name) for name in cardcore.__all__}}
    exec(compile(block, "example", "exec", dont_inherit=True), names)
    for rule in (each for each in names.values() if isinstance(each, type) and each.__module__ == "example"):
        check_ruleset("scarab", games=2, plugins=[rule()])


@pytest.mark.skipif(os.name != "posix", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.slow
def test_the_examples_run_and_the_links_lead_somewhere(page, tmp_path):
    text = page.read_text(encoding="utf-8")
    for language, title, block in BLOCK.findall(text):
        if title:
            (tmp_path / title).write_text(block, encoding="utf-8")
        elif language == "console":
            run_console(block, tmp_path)
        elif language == "python":
            run_python(block)
        elif language == "yaml":
            check_ruleset(block, games=1)
        elif language == "pycon":
            assert (
                not doctest.DocTestRunner()
                .run(doctest.DocTestParser().get_doctest(block, {}, page.name, None, 0))
                .failed
            )
    for target, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", text):
        assert (page.parent / target).exists()
        heading = (anchor or "").replace("-", r"\.?[- ]")
        assert not anchor or re.search(rf"^#+ `?{heading}`?$", (page.parent / target).read_text("utf-8"), re.M | re.I)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_is_chained_in_a_way_that_windows_powershell_refuses(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    assert [
        block for language, _, block in blocks if language in ("sh", "console", "powershell") and "&&" in block
    ] == []


@pytest.mark.parametrize(
    "module", ["cardcore", "cardcore.editing", "cardcore.flow", "cardcore.testing", "cardcore_pygame"]
)
def test_every_name_that_the_manual_shows_is_exported_and_typed(module):
    listing = text_of("api").split(f"## `{module}`\n")[1].split("\n#")[0]
    shown = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|.*", listing, re.M)))
    assert shown and set(shown) <= set(importlib.import_module(module).__all__)
    assert (Path(importlib.import_module(module.split(".")[0]).__file__).parent / "py.typed").exists()


def keys_of(owner):
    return [field.name.rstrip("_") for field in dataclasses.fields(owner)]


@pytest.mark.parametrize(
    "owner", ["RulesetKeys", "DeckKeys", "PileKeys", "SlotKeys", "ArrangeKeys", "StepKeys", "ScatterKeys", "MarkKeys"]
)
def test_every_yaml_key_is_described_with_an_example(owner):
    for key in keys_of(getattr(definition, owner)):
        assert f"`{key}`" in text_of("reference") and f"{key}:" in text_of("reference")


@pytest.mark.parametrize("owner", ["JourneyKeys", "ChapterKeys", "LevelKeys", "GoalKeys", "BackKeys"])
def test_every_key_of_a_journey_is_described(owner):
    assert [key for key in keys_of(getattr(journey_keys, owner)) if f"`{key}`" not in text_of("journeys")] == []


@pytest.mark.parametrize("point", sorted(OUR_RULES), ids=lambda p: p.name)
def test_every_rule_is_described_with_its_options_and_an_example(point):
    text = section("reference" if f"### `{point.name}`" in text_of("reference") else "special-cards", point.name)
    assert [key for key in keys_of(point.load()) if f"`{key}`" not in text] == []
    assert point.name in BLOCK.search(text)[3]


@pytest.mark.parametrize("hook", HOOK_NAMES)
def test_every_hook_is_described_with_its_arguments_and_an_example(hook):
    text, code = section("hooks", hook), getattr(Hooks, hook).__code__
    assert f"def {hook}(" in BLOCK.search(text)[3]
    assert all(f"`{argument}`" in text for argument in code.co_varnames[1 : code.co_argcount])


def test_every_game_theme_key_and_setting_is_described():
    assert [name for name in BUILT_IN if f"`{name}`" not in text_of("games")] == []
    assert [key for key in keys_of(Theme) if f"`{key}`" not in text_of("themes")] == []
    defaults = yaml.safe_load(yaml.safe_dump(dataclasses.asdict(Settings())))
    assert yaml.safe_load(BLOCK.search(text_of("formats"))[3]) == defaults
