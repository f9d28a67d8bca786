"""Compares today's API with each release's by compatibility. Nothing here writes a release's list."""

import ast
import contextlib
import dataclasses
import importlib
import inspect
import io
import json
import pkgutil
import re
import tomllib
import typing
from pathlib import Path

import cardcore
import public_api
from cardcore.engine.hooks import HOOK_NAMES, Hooks
from cardcore.loading.definition import RulesetKeys
from cardcore.loading.fields import fields_of
from tables import run_cardcore

RELEASES = Path(__file__).with_name("releases")
PROJECT = Path(cardcore.__file__).parents[1] / "pyproject.toml"
REQUIRED = "required"


def facts():
    """Each part of the API by name, with the traits that callers rely on."""
    return dict([*python_names(), *hooks(), *plugins(), *yaml_keys(), *commands(), *json_protocol()])


def breaks(released, today):
    """What `today` has removed or changed incompatibly."""
    found = []
    for name, traits in released.items():
        if name not in today:
            found.append(f"{name} is gone")
            continue
        for trait, old in traits.items():
            new = today[name].get(trait)
            if trait not in today[name] or not _is_compatible(trait, old, new):
                found.append(f"{name}: {trait} was {old}, and is {new}")
    return found


def _is_compatible(trait, old, new):
    if trait == "parameters":
        return _takes_the_same_calls(old, new)
    if trait in ("bases", "members", "accepts"):
        return set(old) <= set(new)
    if trait == "requires":
        return set(new) <= set(old)
    if trait == "minimum":
        return new is None or (old is not None and new <= old)
    if trait == "maximum":
        return new is None or (old is not None and new >= old)
    if trait == "default":
        return old in (REQUIRED, new)
    return old == new


def _takes_the_same_calls(old, new):
    now = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        if name not in now:
            return False
        new_place, new_kind, new_default = now.pop(name)
        is_widened = kind.endswith("_ONLY") and new_kind == "POSITIONAL_OR_KEYWORD"
        has_moved = "POSITIONAL" in kind and new_place != place
        if has_moved or (kind != new_kind and not is_widened) or default not in (REQUIRED, new_default):
            return False
    return all(default != REQUIRED or kind.startswith("VAR_") for _, kind, default in now.values())


def _text(default):
    if default is inspect.Parameter.empty:
        return REQUIRED
    if isinstance(default, str) and Path(default).is_absolute():  # a file of the package, wherever that lies
        default = Path(default).name
    return re.sub(" at 0x[0-9a-fA-F]+", "", repr(default))


def _parameters(function):
    public = [each for each in inspect.signature(function).parameters.values() if not each.name.startswith("_")]
    return {"parameters": [[each.name, each.kind.name, _text(each.default)] for each in public]}


def python_names():
    for module in map(importlib.import_module, public_api.MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            if members := typing.get_args(value):
                yield path, {"members": [getattr(member, "__name__", member) for member in members]}
            elif inspect.isclass(value):
                yield path, _class_traits(value)
                yield from ((f"{path}.{member}", traits) for member, traits in _members(value))
            else:
                yield path, _parameters(value) if inspect.isfunction(value) else {}


def _class_traits(owner):
    traits = {}
    if issubclass(owner, Exception):
        traits["bases"] = [base.__name__ for base in owner.__mro__[1:]]
    if owner.__name__ not in public_api.NO_PUBLIC_CONSTRUCTOR:
        with contextlib.suppress(ValueError):  # a built-in constructor has no signature
            traits |= _parameters(owner)
    return traits


def _members(owner):
    """A field, an attribute and a property are read alike, so all three are "a value"."""
    names = set()
    for base in owner.__mro__:
        if base.__module__.startswith("cardcore"):
            names.update(name for name in vars(base) if not name.startswith("_"))
            source = ast.parse(inspect.getsource(base)).body[0]
            names.update(re.match(r"\w+", line)[0] for line in public_api.members(source))
    for name in sorted(names - {"__init__"}):
        member = getattr(owner, name, None)
        yield name, _parameters(member) if inspect.isroutine(member) and callable(member) else {"kind": "a value"}


def hooks():
    """A plugin takes a hook's arguments by name, and only those that it needs."""
    for name in HOOK_NAMES:
        hook = getattr(Hooks, name)
        arguments = list(inspect.signature(hook).parameters)[1:]
        yield f"hook {name}", {"members": arguments, "first answer holds": hook.cardcore_spec["firstresult"]}


def plugins():
    groups = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]["entry-points"]
    for group in ("rulesets", "frontends", "themes"):
        yield group, {"members": list(groups[f"cardcore.{group}"])}
    for name, target in groups["cardcore.rules"].items():
        yield from _keys(f"rule {name}", pkgutil.resolve_name(target))


def yaml_keys():
    return _keys("yaml", RulesetKeys)


def _keys(path, owner):
    fields = fields_of(owner)
    required = [key for key, field in fields.items() if field.default is dataclasses.MISSING]
    yield path, {"requires": required}
    for key, field in fields.items():
        kinds = list(_kinds(field.kind))
        accepts = [getattr(kind, "__name__", repr(kind)) for kind in kinds if not dataclasses.is_dataclass(kind)]
        default = REQUIRED if key in required else _text(field.default)
        bounds = {"minimum": field.minimum, "maximum": field.maximum}
        yield f"{path}.{key}", {"default": default, "accepts": accepts, **bounds}
        for kind in filter(dataclasses.is_dataclass, kinds):
            yield from _keys(f"{path}.{key}.*", kind)


def _kinds(kind):
    """The types and the choices within an annotation."""
    if not typing.get_args(kind):
        yield kind
    for inner in typing.get_args(kind):
        yield from _kinds(inner)


def _output(*arguments):
    """What the command prints, or None if it fails."""
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(io.StringIO()):
        try:
            status = cardcore.main(list(arguments))
        except SystemExit as stop:
            status = stop.code
    return None if status else output.getvalue()


def commands():
    """Read from --help, so that it does not matter what parses them."""
    listed = re.findall(r"^ {2,4}([a-z]+)(?: {2}|$)", _output("--help"), re.MULTILINE)
    for command in ([], *([name] for name in listed)):
        if text := _output(*command, "--help"):
            path = " ".join(["command", *command])
            yield path, {}
            for flag, value in re.findall(r"^ {2}(?:-\w, )?(--[a-z-]+)( \[?[^ \n])?", text, re.MULTILINE):
                yield f"{path} {flag}", {"takes": "nothing" if not value else "any" if "[" in value else "a value"}
    for command in ("scores", "stats"):  # --help does not show this flag
        forms = [form for form in ("text", "json", "csv") if _output(command, "--format", form) is not None]
        yield f"command {command} --format", {"accepts": forms}


def json_protocol():
    """Each request that is answered, with the keys of its answer."""
    new = {"ruleset": "golf", "options": {}, "deal": 1, "deck": None, "winnable": False}
    save = cardcore.new_game("golf", deal=1).dumps()
    requests = {"new": new, "play": "draw", "tick": 1, "undo": True, "redo": True, "view": True, "hint": True}
    requests |= {"save": True, "resign": True, "load": save}
    lines = "".join(json.dumps({"id": name, name: argument}) + "\n" for name, argument in requests.items())
    done = run_cardcore("play", "golf", "--deal", 1, "--ui", "json", stdin=lines)
    for answer in map(json.loads, done.stdout.splitlines()):
        if "error" not in answer:
            yield f"json {answer.get('id', 'greeting')}", {"members": sorted(set(_paths(answer)))}


def _paths(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _paths(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            inner = f"{path}.{'*' if path == '.view.piles' else key}"
            yield inner
            yield from _paths(item, inner)
