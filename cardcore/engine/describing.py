"""Asks the rules what they mean, for a player."""

from cardcore.engine.display import MarkStyle
from cardcore.engine.rulebook import Rulebook
from cardcore.table.layout import Layout
from cardcore.wording import say


def declared_marks(rulebook: Rulebook, layout: Layout) -> dict[str, MarkStyle]:
    return {style.name: style for style in rulebook.joined("declare_marks", MarkStyle, layout=layout)}


def descriptions(rulebook: Rulebook, layout: Layout) -> list[list[str]]:
    """The messages of each rule, in the order of the rules. A rule that only repeats another is left out."""
    by_rule: dict[str, list[str]] = {}
    for label, message in rulebook.each("describe", layout=layout):
        if not isinstance(message, str):
            raise rulebook.unusable("describe", {"layout": layout}, lambda item: not isinstance(item, str))
        by_rule.setdefault(label, []).append(message)
    told = [list(messages) for messages in dict.fromkeys(map(tuple, by_rule.values()))]
    if layout.open_piles:
        piles = layout.describe(layout.open_piles)
        told.append([say("Any face-up card of the {piles} may be played.", piles=piles)])
    return told
