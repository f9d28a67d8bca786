"""A named change to a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, repr=False)
class Modifier:
    """A piece of ruleset YAML that is merged over a game. Its texts are by language."""

    name: str
    title: Mapping[str, str]
    help: Mapping[str, str]
    picture: str  # SVG text or a PNG's data URI, or empty
    group: Mapping[str, str] | None  # a game takes only one of a group
    price: int | None  # in a run
    games: tuple[str, ...]  # the games and journeys that offer it, if it is declared in a file of its own
    definition: Mapping[str, Any]  # as it was written, with its pictures taken in
    places: Mapping[tuple[str | int, ...], str] = field(compare=False)  # of its keys, for errors

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Modifier {self.name}>"
