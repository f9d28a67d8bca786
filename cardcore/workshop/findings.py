"""What the parts of `check` report, and how sure they can be."""

from typing import NamedTuple

from cardcore import registry
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.loading.document import Key
from cardcore.loading.own_names import rule_uses

WARNING = "warning: "


class Finding(NamedTuple):
    """A warning may be what the author meant, so it does not fail the check."""

    key: Key
    message: str
    is_warning: bool = False


def labels_using(ruleset: Ruleset, rule: str) -> list[str]:
    """The labels under which a game has a rule of ours."""
    uses = rule_uses(recipe_of(ruleset).definition["rules"])
    return [label for label, use in uses.items() if use == registry.OURS + rule]


def strangers_rules(ruleset: Ruleset) -> dict[str, str]:
    """The names of the rules that are not cardcore's own, by label. We cannot know all that these do."""
    uses = rule_uses(recipe_of(ruleset).definition["rules"])
    return {label: use for label, use in uses.items() if not use.startswith(registry.OURS)}


def piles_taken_from(ruleset: Ruleset) -> dict[str, tuple[str, ...]]:
    """By label, for each rule that has a `from`."""
    return {
        key.removesuffix(".from"): ruleset.layout.select(option.value)
        for key, option in ruleset.options.items()
        if key.endswith(".from") and option.value
    }
