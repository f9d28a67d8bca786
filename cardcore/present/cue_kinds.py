"""The kinds of cue that a frontend paints. A cue names piles and gauges, never pixels. Its words are translated."""

from typing import Literal

from msgspec import Struct

from cardcore.table.position import Value


class Place(Struct, frozen=True):
    """Sizes at a place are in card widths. On the "table" itself they are in eighths of its shorter side."""

    on: Literal["pile", "card", "socket", "note", "clock", "table"]
    pile: str = ""
    left: str = ""  # If the card has just come from this pile, the player is still looking there.
    gauge: int = 0  # which of the view's gauges has the socket
    number: int = 0  # which socket or note, or how deep a card lies below its pile's top
    across: float = 0.5  # parts of the width and height of the table, or of a card
    down: float = 0.5


class Cue(Struct, frozen=True, kw_only=True, tag=True, tag_field="kind"):
    """A frontend skips a cue whose place it does not show."""

    delay: float = 0  # seconds
    is_motion: bool = False  # Reduced motion leaves it out. Any other cue then stands still.


class Clear(Cue, frozen=True):
    """Earlier cues end, also those that still wait."""


class Sound(Cue, frozen=True):
    """`tune_of` gives its notes."""

    name: str
    step: int = 0


class Speech(Cue, frozen=True):
    """Words for a screen reader."""

    text: str


class Shake(Cue, frozen=True):
    """A pile's top card is refused, or in an open pile the one at the session's `refused_index`."""

    pile: str


class Swell(Cue, frozen=True):
    """The run's gauge stands out for a moment."""

    seconds: float


class Look(Struct, frozen=True):
    """What a particle is: a filled outline, a drawing, or a mark's picture. With none of them it is a ring."""

    outline: tuple[tuple[float, float], ...] = ()  # corners from -0.5 to 0.5
    drawing: str = ""  # SVG shapes, 100 by 100
    mark: tuple[str, Value] | None = None  # its name and value


class Particle(Struct, frozen=True, omit_defaults=True):
    """Its age goes from 0 to 1. `shift`, `grow` and `turn` ease out, as 1 - (1 - age)³ does."""

    size: float  # its width at first
    color: str = ""
    start: tuple[float, float] = (0, 0)
    shift: tuple[float, float] = (0, 0)
    fall: float = 0  # goes by the square of the age
    grow: float = 0  # a part of its size
    shrink: float = 0  # likewise, at an even pace
    angle: float = 0  # degrees, clockwise
    turn: float = 0
    rattle: float = 0  # degrees of a quick shaking that dies away
    fade: float = 0  # the last part of its life, in which a picture fades
    crop: tuple[float, float, float, float] = (0, 0, 1, 1)  # the left, top, width and height of a picture's piece
    along: float = 0  # how far `towards` the other place it starts
    delay: float = 0


class Particles(Cue, frozen=True):
    at: Place
    look: Look
    particles: tuple[Particle, ...]
    seconds: float  # the life of each
    towards: Place | None = None


class Points(Cue, frozen=True):
    """A figure rises from a card's foot or from above it, with lines of words beneath."""

    at: Place
    text: str
    lines: tuple[str, ...]
    scale: float
    color: str
    seconds: float
    is_above: bool = False
    is_score: bool = True  # False for what a gift gave, which shows even where the score is hidden


class Pay(Cue, frozen=True):
    """A token lights up, with the figure that it paid. That takes the place of any earlier one of the same token."""

    token: int  # its place in the row
    text: str
    color: str
    seconds: float


class Flight(Cue, frozen=True):
    """A tag's emblem flies to a socket, which stays empty until then. With none in sight, it leaves the table."""

    tag: str
    start: Place
    end: Place | None
    seconds: float


class Count(Cue, frozen=True):
    """The score climbs by `points`, with a step on each `beat`. `sums` has what is counted after each step.

    With a `caption`, the sum also stands on the table. With a `stock`, each step takes a card off that pile.
    """

    points: int
    sums: tuple[int, ...]
    colors: tuple[str, ...]  # of each sum
    caption: str
    stock: str | None
    wait: float  # seconds before the first step
    beat: float
    seconds: float  # from the win until the table is free


class Leap(Struct, frozen=True):
    pile: str
    index: int  # of the card in its pile
    delay: float


class Stream(Struct, frozen=True):
    """Cards that cross the table at an even pace, until they are out of sight. One that begins left of `divide`, which
    is a part of the table's width, goes to the right. Any other goes to the left.

    `path` gives a card's height above the table's foot, at even times. It is the sum of two parts: one of the height
    at which the card began, and one of the greatest height that the table has room for.
    """

    divide: float
    path: tuple[tuple[float, float], ...]
    leaps: tuple[Leap, ...]


class Cascade(Cue, frozen=True):
    """Pictures of cards pour from their piles, which stay as they are. A touch or a key ends it."""

    streams: tuple[Stream, ...]
    flight: float  # seconds, of each card
    seconds: float
