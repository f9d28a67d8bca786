"""Keeps a definition meaning our rules and themes when a user has, or later gets, others of the same names."""

from collections.abc import Callable, Mapping
from typing import Any

from cardcore import registry


def rule_uses(rules: object) -> dict[str, str]:
    """The name of the rule under each label. What is not a mapping is left for the loader to report."""
    entries = rules.items() if isinstance(rules, Mapping) else ()
    return {label: str(given.get("use", label)) for label, given in entries if isinstance(given, Mapping)}


def with_uses(rules: Any, rename: Callable[[str], str]) -> Any:
    """A copy of a definition's `rules`, with the name of each rule changed. A `use` that repeats its label goes."""
    if not isinstance(rules, Mapping):
        return rules
    changed = dict(rules)
    for label, use in rule_uses(rules).items():
        if (name := rename(use)) != use:
            options = {key: value for key, value in rules[label].items() if key != "use"}
            changed[label] = options if name == label else {"use": name, **options}
    return changed


def pinned_rules(rules: Any) -> Any:
    """Each name that reaches a rule of ours now gets the prefix, so that it always will."""

    def pinned(use: str) -> str:
        entry = registry.find("rules", use)
        return registry.OURS + entry.name if entry and entry.is_ours else use

    return with_uses(rules, pinned)


def plain_rules(rules: Any) -> Any:
    """The rules as an author would write them, with the prefix only where it is needed."""
    return with_uses(rules, lambda use: registry.shortest_name("rules", use))


def keep_to_our_own(tree: dict[str, Any]) -> None:
    """Make every name in a definition of ours mean ours."""
    if "rules" in tree:
        tree["rules"] = with_uses(tree["rules"], lambda use: registry.our_name("rules", use))
    for modifier in tree.get("modifiers", {}).values():
        keep_to_our_own(modifier)
    if tree.get("theme") and isinstance(tree["theme"], str):
        tree["theme"] = registry.shortest_name("themes", registry.our_name("themes", tree["theme"]))
