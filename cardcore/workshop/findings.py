"""What the parts of `check` report, and how sure they can be."""

from typing import NamedTuple

from cardcore import registry
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.loading.document import Key


class Finding(NamedTuple):
    """A warning may be what the author meant, so it does not fail the check."""

    key: Key
    message: str
    is_warning: bool = False


def labels_using(ruleset: Ruleset, rule: str) -> list[str]:
    """The labels under which a game has a rule of ours."""
    strangers = strangers_rules(ruleset)
    uses = {label: str(given.get("use", label)) for label, given in recipe_of(ruleset).definition["rules"].items()}
    return [label for label, use in uses.items() if use.removeprefix(registry.OURS) == rule and label not in strangers]


def strangers_rules(ruleset: Ruleset) -> dict[str, str]:
    """The names of the rules that are not cardcore's own, by label. We cannot know all that these do."""
    found = {}
    for label, given in recipe_of(ruleset).definition["rules"].items():
        use = str(given.get("use", label))
        entry = registry.find("rules", use)
        if entry is None or not entry.origin().startswith("cardcore "):
            found[label] = use
    return found
