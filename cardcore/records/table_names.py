"""What a table of scores is called."""

import contextlib
from typing import NamedTuple

from cardcore import registry
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError
from cardcore.loading.house_rules import modifiers_offered
from cardcore.loading.identity import game_name, usual_rules
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import ruleset_names, shortest_name
from cardcore.wording import Translator

WITH = "with"
_MAX_VARIANT = 200


class TableName(NamedTuple):
    """`variant` says how it differs from the installed game: by modifiers, as "with=NAME,NAME", and options."""

    fingerprint: str
    name: str
    variant: str


def table_name(ruleset: Ruleset) -> TableName:
    """Rules that are an installed game's go by its name, whatever a file calls them."""
    ours = [shortest_name(registry.OURS + name) for name in registry.ours("rulesets")]
    installed = sorted({*registry.entries("rulesets"), *ours}, key=lambda name: (name != ruleset.name, name))
    for name in installed:
        if (usual := _loaded(name)) and usual.fingerprint == ruleset.fingerprint:
            return TableName(ruleset.fingerprint, name, "")
    usual = _loaded(ruleset.name) if ruleset.name in ruleset_names() else None
    modifiers = [f"{WITH}={','.join(each.name for each in ruleset.modified_by)}"] if ruleset.modified_by else []
    if usual is None:
        return TableName(ruleset.fingerprint, game_name(ruleset), "".join(modifiers)[:_MAX_VARIANT])
    if usual.fingerprint == ruleset.fingerprint:
        return TableName(ruleset.fingerprint, game_name(ruleset), "")
    with contextlib.suppress(CardcoreError):  # They may have been made for an earlier form of the game.
        usual = load_ruleset(usual, None, ruleset.modified_by)
    changed = [option for key, option in ruleset.options.items() if option != usual.options.get(key)]
    variant = " ".join([*modifiers, *(f"{option.key}={_text(option.value)}" for option in changed)])
    return TableName(ruleset.fingerprint, ruleset.name, variant[:_MAX_VARIANT] or ruleset.fingerprint)


def variant_in_words(tr: Translator, ruleset: Ruleset, variant: str) -> list[str] | None:
    """A phrase for each of its parts, or None if the game has no words for one of them."""
    if variant in ruleset_names() and (other := _loaded(variant)):
        return [tr(other.title)]
    modifiers = modifiers_offered(usual_rules(ruleset)) | {each.name: each for each in ruleset.modified_by}
    words = []
    for key, _, value in (setting.partition("=") for setting in variant.split()):
        if key == WITH:
            words += [tr(modifiers[name].title) if name in modifiers else name for name in value.split(",")]
        elif key in ruleset.options and (label := ruleset.options[key].label):
            words.append(f"{tr(label)}: {value}")
        else:
            return None
    return words


def _text(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _loaded(name: str) -> Ruleset | None:
    try:
        return load_ruleset(name)
    except CardcoreError:
        return None
