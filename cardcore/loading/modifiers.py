"""Reads modifiers: those that a game or a journey declares, and those that have a file of their own."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from cardcore import registry
from cardcore.engine.modifier import Modifier
from cardcore.errors import CardcoreError, InputError, PluginError, printable, quote, unknown
from cardcore.loading.definition import ModifierKeys
from cardcore.loading.document import Document, Key
from cardcore.loading.fields import INVALID, FieldReader
from cardcore.loading.own_names import keep_to_our_own
from cardcore.loading.pictures import take_in_pictures
from cardcore.loading.sources import dropped_files, is_ours_at, is_path, locate, read_file
from cardcore.values import read_only
from cardcore.wording import texts_of

MAX_MODIFIERS = 200


def modifiers_in(document: Document, declared: Any, key: Key = ("modifiers",)) -> dict[str, Modifier]:
    """Those under a key of the document, to which every mistake is reported."""
    if not isinstance(declared, dict) or len(declared) > MAX_MODIFIERS:
        document.report(key, f"give a mapping of at most {MAX_MODIFIERS} modifiers, each under its name")
        return {}
    found = {name: _modifier(name, given, document, (*key, name)) for name, given in declared.items()}
    return {name: modifier for name, modifier in found.items() if modifier}


def chosen_modifiers(given: Iterable[str | Modifier], own: Mapping[str, Modifier], game: str) -> list[Modifier]:
    """Each is one of the game's `own`, an installed one, or the path of a file."""
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise InputError('modifiers are a list of names, such as ["any-card"]')
    found = []
    for each in given:
        if not isinstance(each, str | Path | Modifier):
            raise InputError(f"a modifier is given by its name or its path, not as {quote(each)}")
        modifier = each if isinstance(each, Modifier) else own.get(str(each)) or _from_file(each)
        if modifier is None:
            raise InputError(f"{printable(game)}: {unknown('modifier', str(each), [*own, *modifier_names()])}")
        found.append(modifier)
    return found


def modifier_names() -> list[str]:
    """Of those that packages and the data folder hold."""
    return sorted({*registry.entries("modifiers"), *dropped_files("modifiers")})


def modifiers_for(name: str, report: Callable[[CardcoreError], None]) -> list[Modifier]:
    """Those that packages and the data folder add to a game or a journey. A broken one is reported and left out."""
    found = []
    for each in modifier_names():
        try:
            if (modifier := _from_file(each)) and name in modifier.games:
                found.append(modifier)
        except CardcoreError as error:
            report(error)
    return found


def _from_file(name: str | Path) -> Modifier | None:
    found = Path(name) if is_path(name) else locate(str(name), "modifiers")
    if found is None:
        return None
    path = found if isinstance(found, Path) else found.folder() / "modifiers" / f"{found.name}.yaml"
    if isinstance(found, registry.Entry) and not path.is_file():
        raise PluginError(f"the modifier {quote(name)} from {found.origin()} has no file {path}")
    document = read_file(path)
    if isinstance(document.tree, dict):
        take_in_pictures(document, path.parent, is_modifier=True)
        if is_ours_at(found):
            keep_to_our_own(document.tree)
    modifier = _modifier(path.stem, document.tree, document, ())
    document.raise_problems()
    return modifier


def _modifier(name: str, given: Any, document: Document, key: Key) -> Modifier | None:
    if not re.fullmatch(r"[\w-]{1,40}", name):
        document.report(key, f"a modifier's name is one word of at most 40 letters, not {quote(name)}")
        return None
    keys = FieldReader(document).build(ModifierKeys, given, key)
    if keys is INVALID:
        return None
    places = {inner[len(key) :]: place for inner, place in document.places.items() if inner[: len(key)] == key}
    return Modifier(
        name=name,
        title=texts_of(keys.title or name),
        help=texts_of(keys.help),
        picture=keys.picture,
        group=texts_of(keys.group) if keys.group else None,
        price=keys.price,
        games=keys.for_,
        definition=read_only(given),
        places=read_only(places),
    )
