"""What was released keeps working, and what is added is deliberate."""

import copy
import dataclasses
import hashlib
import importlib
import json

import pytest

import cardcore
import public_api
import released_api
from tables import ROOT

# A release adds its list and a line here. Neither changes afterwards.
CHECKSUMS = {"0.1.0": "af48d0da6d18adda"}


def text_of(version):
    return (released_api.RELEASES / f"{version}.json").read_text(encoding="utf-8")


FIRST = json.loads(text_of("0.1.0"))


@pytest.mark.parametrize("version", CHECKSUMS)
def test_nothing_released_is_gone_or_changed_incompatibly(version):
    assert released_api.breaks(json.loads(text_of(version)), released_api.facts()) == []


def test_the_released_lists_are_frozen():
    versions = [path.stem for path in released_api.RELEASES.glob("*.json")]
    assert {version: hashlib.sha256(text_of(version).encode()).hexdigest()[:16] for version in versions} == CHECKSUMS


def test_additions_are_deliberate():
    assert public_api.listing() == public_api.SNAPSHOT.read_text(encoding="utf-8")


@pytest.mark.parametrize("module", public_api.MODULES)
def test_every_public_name_is_in_the_manual_and_typed(module):
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in importlib.import_module(module).__all__ if f"`{name}`" not in manual] == []
    assert list(ROOT.glob(f"**/{module.split('.')[0]}/py.typed"))


def breaks_in(name, monkeypatch):
    """What the check says of one name of `cardcore`, as it is now."""
    monkeypatch.setattr(public_api, "MODULES", ["cardcore"])
    monkeypatch.setattr(cardcore, "__all__", [each for each in cardcore.__all__ if each == name])
    released = {key: traits for key, traits in FIRST.items() if key.split(".")[:2] == ["cardcore", name]}
    return released_api.breaks(released, dict(released_api.python_names()))


@pytest.mark.parametrize(
    ("name", "value", "is_compatible"),
    [
        ("solve", lambda game, budget=None: 0, True),
        ("solve", lambda game, budget=None, more=1, *, other=2: 0, True),
        ("solve", lambda game=None, budget=None: 0, True),
        ("solve", lambda game: 0, False),
        ("solve", lambda game, limit=None: 0, False),
        ("solve", lambda game, more=1, budget=None: 0, False),
        ("solve", lambda game, *, budget=None: 0, False),
        ("solve", lambda game, /, budget=None: 0, False),
        ("solve", lambda game, budget=5: 0, False),
        ("solve", lambda game, budget: 0, False),
        ("solve", lambda game, budget=None, *, more: 0, False),
        ("solve", 5, False),
        ("Effect", cardcore.Effect | int, True),
        ("Effect", cardcore.Transfer | cardcore.TurnUp | cardcore.Remember | cardcore.Award, False),
        ("Event", cardcore.Played | cardcore.Moved, False),
    ],
)
def test_a_changed_function_or_union(monkeypatch, name, value, is_compatible):
    monkeypatch.setattr(cardcore, name, value)
    assert (breaks_in(name, monkeypatch) == []) == is_compatible


@pytest.mark.parametrize(
    ("fields", "is_compatible"),
    [
        (["move", "reason", ("more", int, 0)], True),
        (["move", "reason", "more"], False),
        (["reason", "move"], False),
        (["move"], False),
    ],
)
def test_changed_fields(monkeypatch, fields, is_compatible):
    monkeypatch.setattr(cardcore.Hint, "__init__", dataclasses.make_dataclass("Hint", fields).__init__)
    assert (breaks_in("Hint", monkeypatch) == []) == is_compatible


def test_a_name_that_is_no_longer_exported_fails(monkeypatch):
    monkeypatch.setattr(cardcore, "__all__", [])
    assert breaks_in("hint", monkeypatch) == ["cardcore.hint is gone"]


def test_a_property_that_became_a_method_fails(monkeypatch):
    monkeypatch.setattr(cardcore.Game, "score", lambda self: 0)
    assert breaks_in("Game", monkeypatch) == ["cardcore.Game.score: kind was a value, and is None"]


@pytest.mark.parametrize(
    "name",
    [
        "cardcore.Game.undo",
        "cardcore.Game.notice",
        "cardcore.Moved.source",
        "hook settle",
        "rule pairs",
        "rule build.wrap",
        "yaml.piles.*.fan",
        "command export",
        "command solve --best",
        "json resign",
    ],
)
def test_a_removal_fails(name):
    today = {key: traits for key, traits in FIRST.items() if key != name}
    assert released_api.breaks(FIRST, today) == [f"{name} is gone"]


@pytest.mark.parametrize(
    ("name", "trait", "breaking"),
    [
        ("cardcore.Outcome", "members", ["won"]),
        ("cardcore.IllegalMove", "bases", ["CardcoreError", "Exception", "BaseException", "object"]),
        ("hook veto_move", "members", ["position"]),
        ("hook veto_move", "first answer holds", False),
        ("rule build", "requires", ["from", "to", "rank"]),
        ("rule build.rank", "default", "'up'"),
        ("rule build.rank", "accepts", ["'up'", "'down'"]),
        ("rule build.limit", "minimum", 2),
        ("rule build.limit", "maximum", 100),
        ("yaml.piles.*.count", "maximum", 999),
        ("rulesets", "members", ["golf"]),
        ("command play --daily", "takes", "a value"),
        ("json view", "members", [".view"]),
    ],
)
def test_an_incompatible_change_fails(name, trait, breaking):
    today = copy.deepcopy(FIRST)
    today[name][trait] = breaking
    (found,) = released_api.breaks(FIRST, today)
    assert found.startswith(f"{name}: {trait} was")


def test_wider_options_pass():
    today = copy.deepcopy(FIRST) | {"rule new": {"requires": ["to"]}}
    today["rule build"]["requires"].remove("to")
    today["rule build.to"]["default"] = "('tableau',)"
    today["rule build.rank"]["accepts"].append("'either'")
    today["yaml.piles.*.count"] |= {"minimum": 0, "maximum": None}
    assert released_api.breaks(FIRST, today) == []
