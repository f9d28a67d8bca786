"""What rules declare for frontends to draw: how a mark looks, and gauges."""

from dataclasses import dataclass
from typing import Literal

from cardcore.values import plain

Flourish = Literal["pop", "shatter", "open", "burn", "burst", "sparkle"]


@dataclass(frozen=True)
class MarkStyle:
    """How a mark is shown. `name` is the mark's, or "name:value" for one of its values.

    `picture` is a badge, 100 by 100, and `veil` lies over the whole card, 100 by 140. Each is SVG text, or a
    PNG as a data URI. `sign` is a character or two for terminals. `flourish` is how a change looks and sounds.
    With `counts`, a file may give the mark only whole numbers from 1.
    """

    name: str
    label: str = ""
    help: str = ""
    picture: str = ""
    veil: str = ""
    sign: str = ""
    flourish: Flourish = "pop"
    counts: bool = False


@dataclass(frozen=True)
class Gauge:
    """A number in a rule's `status` that is drawn: as a plain "count", a "meter" that fills towards `goal`,
    a row of `goal` "sockets", or the ring of a "run", whose length also raises the pitch of each play."""

    value: int
    kind: Literal["count", "meter", "sockets", "run"] = "count"
    goal: int | None = None

    def __post_init__(self) -> None:
        if type(self.value) is not int or not (self.goal is None or type(self.goal) is int):
            vars(self).update(value=plain(self.value), goal=plain(self.goal))
        if type(self.value) is not int or self.kind not in ("count", "meter", "sockets", "run"):
            raise ValueError("a gauge is a whole number, and one of count, meter, sockets and run")
        if self.kind in ("meter", "sockets") and (type(self.goal) is not int or self.goal < 1):
            raise ValueError(f"a gauge of the kind {self.kind} needs a goal of 1 or more")
