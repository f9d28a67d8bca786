"""A ruleset's clock: whether it has one, and the same game with a slower one or none."""

import numbers

from cardcore import registry
from cardcore.engine.referee import time_factor
from cardcore.engine.ruleset import Ruleset, recipe_of
from cardcore.errors import InputError, quote
from cardcore.loading.document import from_mapping
from cardcore.loading.rulesets import build_ruleset

_LABEL = "journey_clock"  # of the rule that `with_clock` adds


def has_clock(ruleset: Ruleset) -> bool:
    """Whether some rule sets a time limit. A timer whose `seconds` is 0 is switched off."""
    rulebook = recipe_of(ruleset).rulebook
    timers = (rulebook.plugins[label] for label in _timers(ruleset))
    return any(getattr(timer, "seconds", None) != 0 for timer in timers) and time_factor(rulebook) != 0


def clock_of(ruleset: Ruleset) -> float:
    """What `with_clock` has multiplied the time limits by."""
    option = ruleset.options.get(f"{_LABEL}.factor")
    return option.value if option else 1


def with_clock(ruleset: Ruleset, clock: float) -> Ruleset:
    """The game with each of its time limits multiplied by `clock`, whichever rule sets it. 0 turns them off."""
    if not isinstance(clock, numbers.Real | float) or not 0 <= clock <= 100:
        raise InputError(f"clock multiplies the time limits, by 0 to 100, not {quote(clock)}")
    if clock == clock_of(ruleset) or not (clock_of(ruleset) != 1 or has_clock(ruleset)):
        return ruleset
    definition = recipe_of(ruleset).definition
    rules = {label: options for label, options in definition["rules"].items() if label != _LABEL}
    if clock != 1:
        rules[_LABEL] = {"use": f"{registry.OURS}pace", "factor": float(clock)}
    return build_ruleset(ruleset.name, from_mapping({**definition, "rules": rules}, ruleset.name), {})


def time_options(ruleset: Ruleset) -> dict[str, object]:
    """The options of the rules that set time limits."""
    timers = _timers(ruleset)
    return {key: option.value for key, option in ruleset.options.items() if key.partition(".")[0] in timers}


def _timers(ruleset: Ruleset) -> list[str]:
    rulebook = recipe_of(ruleset).rulebook
    return [label for label in rulebook.plugins if "time_limit" in rulebook.hooks_of(label)]
