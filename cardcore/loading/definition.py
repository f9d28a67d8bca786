"""The keys of a ruleset file."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from cardcore.engine.display import Flourish
from cardcore.loading.fields import option
from cardcore.table.cards import MAX_CARDS, RANKS, SUITS
from cardcore.table.layout import Fan, Role
from cardcore.wording import Text

RULESET_FORMAT = 1
MAX_PILES = 1000
MAX_REACH = 1000

Face = Literal["up", "down"]
MarkValues = dict[str, int | bool | str]


def _check_design(sign: str, longest: int, values: MarkValues) -> None:
    if len(sign) > longest or not sign.isprintable() or " " in sign:
        raise ValueError("a suit's sign is one character" if longest == 1 else f"a sign is 1 to {longest} characters")
    for name, value in values.items():
        if not re.fullmatch(r"[\w-]{1,40}", name) or not re.fullmatch(r"[\w -]{1,40}", str(value)):
            raise ValueError("a value has a one-word name, and is a whole number, true or a word of up to 40 letters")


@dataclass(frozen=True, eq=False, repr=False)
class SuitKeys:
    color: str | None = None
    ranks: tuple[str, ...] = ()
    name: Text = ""
    sign: str = ""
    picture: str = ""
    values: MarkValues = field(default_factory=dict)

    def __post_init__(self) -> None:
        _check_design(self.sign, 1, self.values)


@dataclass(frozen=True, eq=False, repr=False)
class CardKeys:
    """For one card, or for every card of a rank."""

    name: Text = ""
    name_as_object: Text = ""
    sign: str = ""
    picture: str = ""
    face: str = ""
    values: MarkValues = field(default_factory=dict)

    def __post_init__(self) -> None:
        _check_design(self.sign, 3, self.values)


@dataclass(frozen=True, eq=False, repr=False)
class DeckKeys:
    ranks: tuple[str, ...] = RANKS
    suits: dict[str, str | SuitKeys] = field(default_factory=lambda: dict(SUITS))
    copies: int = option(1, minimum=1)
    jokers: int = option(0, minimum=0)
    suit_order: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    cards: dict[str, CardKeys] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, repr=False)
class SlotKeys:
    """One pile of a picture or of `places`. What it leaves out comes from its group."""

    at: tuple[float, float] | None = option(None, minimum=0, maximum=MAX_REACH)
    face: Face | None = None
    deal: int | None = option(None, minimum=0, maximum=MAX_CARDS)
    tag: tuple[str, ...] = ()
    marks: MarkValues = field(default_factory=dict)
    angle: float | None = option(None, minimum=-360, maximum=360)
    layer: int | None = option(None, minimum=-MAX_PILES, maximum=MAX_PILES)
    label: Text = ""


@dataclass(frozen=True, eq=False, repr=False)
class PileKeys:
    at: tuple[float, float] = option((0, 0), minimum=0, maximum=MAX_REACH)
    count: int | None = option(None, minimum=1, maximum=MAX_PILES)
    columns: int | None = option(None, minimum=1)
    step: tuple[float, float] = option((1, 1), minimum=0, maximum=MAX_REACH)
    picture: str | None = None
    legend: dict[str, SlotKeys] = field(default_factory=dict)
    places: tuple[SlotKeys, ...] = ()
    deal: Literal["rest"] | tuple[int, ...] | None = option(None, minimum=0, maximum=MAX_CARDS)
    size: int | None = option(None, minimum=0, maximum=MAX_CARDS)
    face: Face | None = None
    fan: Fan = "none"
    room: float | None = option(None, minimum=0, maximum=MAX_REACH)
    show: int | None = option(None, minimum=1)
    tag: tuple[str, ...] = ()
    marks: MarkValues = field(default_factory=dict)
    angle: float = option(0, minimum=-360, maximum=360)
    layer: int | None = option(None, minimum=-MAX_PILES, maximum=MAX_PILES)
    role: Role | None = None
    label: Text = ""
    hidden: bool = False
    open: bool = False

    def __post_init__(self) -> None:
        if self.open and self.hidden:
            raise ValueError("a hidden pile cannot be open, since nobody could choose a card from it")
        if sum(map(bool, (self.count, self.picture is not None, self.places))) > 1:
            raise ValueError("give only one of count, picture and places; null removes an inherited one")
        if self.size is not None and self.deal != "rest":
            raise ValueError('size is for the pile that has "deal: rest"; give any other its number with deal')
        for tag in self.tag + tuple(t for slot in (*self.places, *self.legend.values()) for t in slot.tag):
            if not re.fullmatch(r"[\w-]{1,40}", tag):
                raise ValueError("a tag is one word of at most 40 letters")


@dataclass(frozen=True, eq=False, repr=False)
class StepKeys:
    """One step of the deal: `cards` to each pile in rounds, or the one named `card`."""

    to: tuple[str, ...]
    cards: tuple[int, ...] = option((1,), minimum=0, maximum=MAX_CARDS)
    card: str | None = None
    face: Face = "up"
    reverse: bool = False
    by_suit: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class ArrangeKeys:
    """One change to the order of the shuffled deck."""

    front: tuple[str, ...] = ()
    back: tuple[str, ...] = ()
    sink: tuple[str, ...] = ()
    reverse: bool = False
    unlike: bool = False
    copies: int = option(1, minimum=1)
    last: bool = False

    def __post_init__(self) -> None:
        if sum(map(bool, (self.front, self.back, self.sink, self.reverse, self.unlike))) != 1:
            raise ValueError("give one of front, back, sink, reverse and unlike")


@dataclass(frozen=True, eq=False, repr=False)
class ScatterKeys:
    """Marks for cards that the deal number picks."""

    marks: MarkValues
    count: int = option(1, minimum=1, maximum=MAX_CARDS)
    among: tuple[str, ...] = ()
    face: Face | None = None


@dataclass(frozen=True, eq=False, repr=False)
class MarkKeys:
    """How a mark is shown. What it leaves out comes from the rule that declares the mark."""

    label: Text | None = None
    help: Text | None = None
    picture: str | None = None
    veil: str | None = None
    sign: str | None = None
    flourish: Flourish | None = None

    def __post_init__(self) -> None:
        if self.sign is not None and not (0 < len(self.sign) <= 2 and self.sign.isprintable()):
            raise ValueError("a sign is one or two characters")


#: The keys of a ruleset that a modifier may change.
CHANGES = ("deck", "piles", "covered_by", "arrange", "deal", "scatter", "marks", "rules")


@dataclass(frozen=True, eq=False, repr=False)
class ModifierKeys:
    """Its changes are checked once they are merged over a game."""

    title: Text | None = None
    help: Text = ""
    picture: str = ""
    group: Text | None = None
    price: int | None = option(None, minimum=0, maximum=10**6)
    for_: tuple[str, ...] = ()
    deck: Any = None
    piles: dict[str, Any] = field(default_factory=dict)
    covered_by: Any = None
    arrange: Any = None
    deal: Any = None
    scatter: list[Any] | None = None
    marks: dict[str, Any] = field(default_factory=dict)
    rules: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, repr=False)
class ThemeKeys:
    """A theme with no package. What it leaves out is as in the installed theme that it extends."""

    extends: str = "felt"
    sky: tuple[str, ...] = ()
    scenery: str | None = None
    back: str = ""
    tagged_backs: dict[str, str] = field(default_factory=dict)
    courts: dict[str, str] = field(default_factory=dict)
    faces: dict[str, str] = field(default_factory=dict)
    marks: dict[str, str] = field(default_factory=dict)
    veils: dict[str, str] = field(default_factory=dict)
    emblems: dict[str, str] = field(default_factory=dict)
    inks: dict[str, str] = field(default_factory=dict)
    paper: str = ""
    paper_shade: str = ""
    edge: str = ""
    panel: str = ""
    text: str = ""
    muted: str = ""
    accent: str = ""
    highlight: str = ""
    danger: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class RulesetKeys:
    piles: dict[str, PileKeys]
    rules: dict[str, Any]
    format: int = option(RULESET_FORMAT, minimum=1)
    extends: str | None = None
    title: Text | None = None
    help: Text | None = None
    tips: Text | None = None
    theme: str | ThemeKeys | None = None
    difficulty: Literal["easy", "medium", "hard"] | None = None
    menu_order: int = 100
    easy_and_hard: bool = False
    featured: bool = False
    family: Text | None = None
    deck: Literal["standard"] | DeckKeys = "standard"
    covered_by: dict[str, tuple[str, ...]] | None = None
    arrange: tuple[ArrangeKeys, ...] = ()
    deal: tuple[StepKeys, ...] = ()
    scatter: tuple[ScatterKeys, ...] = ()
    marks: dict[str, MarkKeys] = field(default_factory=dict)
    modifiers: dict[str, Any] = field(default_factory=dict)
