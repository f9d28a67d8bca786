"""The general search serves every game. From the models and the layout it learns which positions count as one."""

from collections.abc import Hashable

from cardcore.engine.models import PairModel, SpecialModel
from cardcore.engine.referee import Referee
from cardcore.search.declared import declared_models, piles_named
from cardcore.table.layout import Layout
from cardcore.table.position import Position


def unread_piles(referee: Referee, position: Position) -> list[int]:
    """The numbers of the piles that no rule looks at, such as discards. The order of their cards cannot matter."""
    declared, layout = declared_models(referee.rulebook, position), position.layout
    if declared is None or declared.has(SpecialModel):
        return []
    read = set(layout._in_shapes)
    for model in declared:
        # Putting cards away on a pile is not looking at it.
        read.update(layout.select(tuple(piles_named(model, but="target" if isinstance(model, PairModel) else "fills"))))
    return [index for index, name in enumerate(layout.names) if name not in read]


def like_piles(referee: Referee, layout: Layout) -> list[list[int]]:
    """Piles are not alike if they cover one another, or if a rule goes by their order."""
    apart = set(layout._in_shapes)
    for rule in referee.rulebook.plugins.values():
        for name in getattr(rule, "ordered_options", ()):
            piles = getattr(rule, name, None) or getattr(rule, f"{name}_", None) or ()
            apart.update((piles,) if isinstance(piles, str) else piles)
    groups: dict[Hashable, list[int]] = {}
    for index, pile in enumerate(layout.piles):
        if pile.name not in apart:
            groups.setdefault((pile.group, pile.tags), []).append(index)
    return list(groups.values())
