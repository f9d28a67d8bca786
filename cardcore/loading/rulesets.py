"""Turns a definition into a Ruleset: checks its keys, makes its rules, applies options."""

import dataclasses
import inspect
import os
import re
import typing
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from types import ModuleType
from typing import Any, Literal

from cardcore import registry
from cardcore.engine.describing import declared_marks
from cardcore.engine.modifier import Modifier
from cardcore.engine.plugin_checks import missing_dataclass, missing_hookimpl, unmarked_hooks
from cardcore.engine.rulebook import Rulebook
from cardcore.engine.ruleset import Option, Recipe, Ruleset, recipe_of
from cardcore.errors import InputError, PluginError, RulesetError, quote, unknown
from cardcore.loading.definition import RulesetKeys, ThemeKeys
from cardcore.loading.document import Document, Key, from_mapping, missing_space
from cardcore.loading.fields import INVALID, FieldReader, alternatives, fields_of
from cardcore.loading.help import RulesHelp
from cardcore.loading.layouts import build_layout
from cardcore.loading.marks import build_legend
from cardcore.loading.modifiers import chosen_modifiers, modifiers_in
from cardcore.loading.modifying import MODIFIED, modified, modifiers_applied, refuse_conflicts, unmodified
from cardcore.loading.own_names import pinned_rules, rule_uses
from cardcore.loading.sources import Source, locate, name_of, read_definition, shortest_name
from cardcore.loading.themes import theme_text
from cardcore.table.layout import Layout
from cardcore.values import plain, read_only
from cardcore.wording import listed, say, texts_of

MAX_RULES = 200


def load_ruleset(
    source: Source | Ruleset, options: Mapping[str, object] | None = None, modifiers: Iterable[str | Modifier] = ()
) -> Ruleset:
    """A ruleset from an installed name, the path of a YAML file, YAML text of several lines, or a dict.
    The `modifiers` are merged over it in their order, and then the `options` are set."""
    if not isinstance(options, Mapping | None):
        raise InputError('options are a mapping, such as {"move_timer.seconds": 20}')
    if modifiers != () and modifiers is not None:
        usual = load_ruleset(source)
        if chosen := chosen_modifiers(modifiers, usual.modifiers, usual.name):
            source = _modified(usual, tuple(chosen))
    if isinstance(source, Ruleset):
        if not options:
            return source
        return build_ruleset(source.name, from_mapping(recipe_of(source).definition, source.name), options)
    if not isinstance(source, str | os.PathLike | Mapping):
        raise InputError(f"a ruleset is a name, a path, YAML text or a dict, not {quote(source)}")
    options = {key: plain(value) for key, value in (options or {}).items()}
    is_plain = all(isinstance(value, int | float | str) for value in options.values())
    if isinstance(source, str) and is_plain and isinstance(locate(source), registry.Entry):
        return _installed(
            shortest_name(source), tuple((key, type(value).__name__, value) for key, value in options.items())
        )
    return build_ruleset(name_of(source), read_definition(source), options)


@lru_cache(maxsize=64)
def _installed(name: str, options: tuple[tuple[str, str, object], ...]) -> Ruleset:
    """Installed rulesets are built once, since a plugin manager costs more than a game."""
    return build_ruleset(name, read_definition(name), {key: value for key, _, value in options})


@lru_cache(maxsize=64)
def _modified(ruleset: Ruleset, chosen: tuple[Modifier, ...]) -> Ruleset:
    had = {modifier.name for modifier in ruleset.modified_by}
    new = list({modifier.name: modifier for modifier in chosen if modifier.name not in had}.values())
    refuse_conflicts([*ruleset.modified_by, *new])
    try:
        return build_ruleset(ruleset.name, modified(recipe_of(ruleset).definition, new, ruleset.name), {})
    except RulesetError as error:
        for modifier in new if len(new) > 1 else ():
            _modified(ruleset, (modifier,))  # one that fails alone takes the blame
        problems = [each._replace(message=_misfit(new, ruleset, each.message)) for each in error.problems]
        raise RulesetError(problems) from None


def _misfit(modifiers: list[Modifier], ruleset: Ruleset, cause: str) -> str:
    names, game = listed([quote(each.name) for each in modifiers]), quote(ruleset.name)
    if len(modifiers) == 1:
        return say("the modifier {name} does not fit {game}: {cause}", name=names, game=game, cause=cause)
    return say("the modifiers {names} together do not fit {game}: {cause}", names=names, game=game, cause=cause)


@lru_cache(maxsize=16)
def without_modifiers(ruleset: Ruleset) -> Ruleset:
    if not ruleset.modified_by:
        return ruleset
    return build_ruleset(ruleset.name, unmodified(recipe_of(ruleset).definition, ruleset.name), {})


def register_ruleset(name: str, source: Source) -> None:
    """Make a ruleset (a path, YAML text or a dict) known by name in this process, with no entry point."""
    document = read_definition(source)
    document.raise_problems()
    registry.register("rulesets", name, document.tree)
    _installed.cache_clear()


def register_rule(name: str, rule: type) -> None:
    """Make a rule's class known to YAML files in this process, with no entry point."""
    ours = registry.ours("rules").get(name)
    registry.register("rules", name, rule, is_ours=ours is not None and ours.load() is rule)
    _installed.cache_clear()


def register_module(module: ModuleType, are_ours: bool = False) -> list[type]:
    """Register each of a module's classes that has a hook, in snake case: SuitBonus is `suit_bonus`."""
    classes = [each for _, each in inspect.getmembers(module, inspect.isclass) if each.__module__ == module.__name__]
    if are_ours:
        classes = [each for each in classes if not each.__name__.startswith("_") and not inspect.isabstract(each)]
    rules = [each for each in classes if any(hasattr(m, "cardcore_impl") for _, m in inspect.getmembers(each))]
    for each in classes:
        name = rule_name(each.__name__)
        if each in rules:
            registry.register("rules", name, each, are_ours)
        elif unmarked_hooks(each):  # kept only to explain why a file cannot use it
            registry.register("unmarked_rules", name, each)
    _installed.cache_clear()
    return rules


def rule_name(class_name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name).lower()


def build_ruleset(name: str, document: Document, options: Mapping[str, object]) -> Ruleset:
    _apply_options(document, options)
    written = {key: value for key, value in document.tree.items() if key != MODIFIED}
    values = FieldReader(document).values(RulesetKeys, written, ())
    wrong = {key for key, value in values.items() if value is INVALID}
    keys = RulesetKeys(**{"piles": {}, "rules": {}, **{k: v for k, v in values.items() if k not in wrong}})
    table = None if wrong & {"piles", "deck", "covered_by", "arrange", "deal"} else build_layout(keys, document)
    if len(keys.rules) > MAX_RULES:
        document.report(("rules",), f"over the limit of {MAX_RULES} rules")
        document.raise_problems()
    declared, applied = modifiers_in(document, keys.modifiers), modifiers_applied(document)
    made = {label: _rule(label, given, table and table[0], document) for label, given in keys.rules.items()}
    rules = {label: rule for label, rule in made.items() if rule}
    try:
        rulebook = Rulebook({label: plugin for label, (_, plugin) in rules.items()})
    except PluginError:
        for label, (_, plugin) in rules.items():
            try:
                Rulebook({label: plugin})
            except PluginError as error:
                document.report(("rules", label), str(error))
    document.raise_problems()
    assert table
    layout, plan = table
    try:
        legend = build_legend(declared_marks(rulebook, layout), keys, document)
    except PluginError as error:
        document.report(key_of_plugin(error, rulebook), str(error))
    document.raise_problems()
    recipe = Recipe(
        definition={**document.tree, "rules": pinned_rules(document.tree["rules"])},
        plan=plan,
        rulebook=rulebook,
        rule_settings=_rule_settings(list(rules.values())),
        has_easy_and_hard=keys.easy_and_hard,
        menu_order=keys.menu_order,
        legend=read_only(legend),
        own_help=texts_of(keys.help or "", multiline=True),
        tips=texts_of(keys.tips or "", multiline=True),
    )
    return Ruleset(
        name=name,
        title=texts_of(keys.title or name),
        help=recipe.own_help if keys.help else RulesHelp(recipe, layout),
        theme=theme_text(document.tree.get("theme") if isinstance(keys.theme, ThemeKeys) else keys.theme),
        difficulty=keys.difficulty,
        layout=layout,
        options=read_only({o.key: o for label, (_, rule) in rules.items() for o in _options(label, rule)}),
        modifiers=read_only(declared),
        modified_by=applied,
        _recipe=recipe,
    )


def key_of_plugin(error: Exception, rulebook: Rulebook) -> Key:
    """The key of the rule that an error names, or else that of all the rules."""
    labels = [label for label in rulebook.plugins if f"plugin {quote(label)}" in str(error)]
    return ("rules", *labels[:1])


def _apply_options(document: Document, options: Mapping[str, object]) -> None:
    rules = document.tree.get("rules")
    if not options or not isinstance(rules, dict):
        return
    rules = document.tree["rules"] = dict(rules)
    for key, value in from_mapping(options, "options").tree.items():
        label, _, name = key.partition(".")
        where = f"option {quote(key)}"
        document.places["rules", label, name] = where
        if label not in rules:
            document.places["rules", label] = where
        if label not in rules and not registry.find("rules", label):
            document.report(("rules", label), unknown("rule", label, rules))
        elif not name:
            document.report(("rules", label, name), f"write it as RULE.OPTION, such as {label}.NAME")
        elif isinstance(rules.get(label) or {}, dict):
            rules[label] = {**(rules.get(label) or {}), name: value}


def _rule(label: str, given: Any, layout: Layout | None, document: Document) -> tuple[str, object] | None:
    key = ("rules", label)
    if not isinstance(given, dict):
        message = f"the options of {quote(label)} are a mapping; write {{}} for none"
        document.report(key, missing_space(given) or message)
        return None
    use = str(given.get("use", label))
    entry = registry.find("rules", use)
    if entry is None:
        document.report((*key, "use") if "use" in given else key, _why_unknown(use, given))
        return None
    try:
        rule = entry.load()
        if not inspect.isclass(rule):
            raise PluginError(f"the rule {quote(use)} from {entry.origin()} is not a class")
        fields_of(entry.load())  # resolves its annotations, which may fail
    except (PluginError, NameError) as error:
        document.report(key, str(error))
        return None
    settings = {name: value for name, value in given.items() if name != "use"}
    strays = [name for name in settings if name not in fields_of(entry.load())]
    if strays and (advice := missing_dataclass(rule, strays[0])):
        document.report((*key, strays[0]), advice)
        return None
    plugin: object = FieldReader(document, layout).build(rule, settings, key, "option")
    return None if plugin is INVALID else (use, plugin)


def _why_unknown(use: str, given: dict[str, Any]) -> str:
    for text in (use, *(name for name in given if name.startswith("use"))):
        if advice := missing_space(text):
            return advice
    if unmarked := registry.find("unmarked_rules", use):
        return f"the rule {quote(use)} has no hooks: {missing_hookimpl(unmarked.load())}"
    message = unknown("rule", use, registry.entries("rules"))
    advice = "rule of your own needs its package installed, or --rules FILE.py, or register_rule"
    return f"{message} A {advice}" if message.endswith("?") else f"{message}; a {advice}"


def _options(label: str, rule: object) -> list[Option]:
    found = []
    for key, field in fields_of(type(rule)).items():  # type: ignore[arg-type]
        choices = typing.get_args(field.kind) if typing.get_origin(field.kind) is Literal else ()
        choices = (False, True) if field.kind is bool else choices
        found.append(
            Option(
                key=f"{label}.{key}",
                value=getattr(rule, field.name),
                label=field.label,
                choices=choices,
                minimum=field.minimum,
                maximum=field.maximum,
                named=field.named,
                offered=field.offered,
                is_whole=float not in alternatives(field.kind),
            )
        )
    return found


def _rule_settings(rules: list[tuple[str, object]]) -> list[Any]:
    """What a fingerprint holds of the rules, which go by their bare names. A user's rule that stands in for our rule
    of that name, among the rules of one of our games, is marked. Otherwise it could share that game's score table."""
    names = [use.removeprefix(registry.OURS) for use, _ in rules]
    namesakes = {use for use, _ in rules if registry.is_taken("rules", use) and use in registry.ours("rules")}
    if namesakes and tuple(names) in _rules_of_our_games():
        names = [f"user.{use}" if use in namesakes else name for name, (use, _) in zip(names, rules, strict=True)]
    return [_settings_of(name, rule) for name, (_, rule) in zip(names, rules, strict=True)]


@cache
def _rules_of_our_games() -> set[tuple[str, ...]]:
    games = (read_definition(registry.OURS + name).tree for name in registry.ours("rulesets"))
    return {tuple(use.removeprefix(registry.OURS) for use in rule_uses(game["rules"]).values()) for game in games}


def _settings_of(name: str, rule: object) -> list[Any]:
    """Defaults are left out, so that a rule can gain an option without splitting its score tables."""
    fields = fields_of(type(rule))  # type: ignore[arg-type]
    values = {key: getattr(rule, field.name) for key, field in fields.items()}
    changed = {key: _as_data(value) for key, value in values.items() if value != fields[key].default}
    return [name, getattr(rule, "revision", 1), changed]


def _as_data(value: Any) -> Any:
    return dataclasses.asdict(value) if dataclasses.is_dataclass(value) and not isinstance(value, type) else value
