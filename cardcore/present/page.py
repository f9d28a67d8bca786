"""A page is an id and a list of blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from cardcore.engine.ruleset import Ruleset
from cardcore.present.blocks import Area, Block, Calendar, Choices, Item, Legend, Map, Note, Notes, Stars, Table, Text

Kind = TypeVar("Kind", bound=Block)


@dataclass(eq=False)
class Page:
    """A "gallery" is the menu, and a "map" has levels. A "result" leaves the table in view; any other page hides it.

    `items`, `paragraphs`, `rows`, `notes`, `stars` and `calendar` are a simple reading of the blocks.
    """

    id: str
    title: str
    blocks: Sequence[Block]  # in the order in which they are read
    ruleset: Ruleset | None = None  # whose looks the page takes
    kind: Literal["list", "gallery", "result", "map"] = "list"
    shows_table: bool = False  # a picture of the ruleset's layout belongs on it
    hides_cards: bool = False  # that picture has only backs, since any face would be taken for the game's own
    shows_scenery: bool = False  # it stands aside, so that the theme's scenery can be seen
    is_won: bool = False  # of a result
    further: Sequence[Item] = ()  # the items behind its "More", whose keys work here too
    theme: str | None = None  # in place of its ruleset's
    first_focus: str = ""  # the id of the item that has the focus when it opens, if that is not its first
    focus: int = 0
    typed: str | None = None  # the text being entered for the focused item
    search: str | None = None  # in a gallery, what has been typed to find a game

    @cached_property
    def items(self) -> list[Item]:
        return [item for block in self.blocks if isinstance(block, Choices | Map) for item in block.items]

    @property
    def paragraphs(self) -> list[str]:
        lessons = [block.lesson for block in self.all(Legend) if block.lesson]
        return [block.text for block in self.all(Text)] + lessons

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [
            row for table in self.all(Table) if table.look != "ranking" for row in (*table.rows, table.total) if row
        ]

    @property
    def notes(self) -> list[Note]:
        return [note for block in self.all(Notes) for note in block.notes]

    @property
    def stars(self) -> tuple[int, int] | None:
        """Earned, and possible."""
        return next(((block.earned, block.possible) for block in self.all(Stars)), None)

    @property
    def calendar(self) -> Calendar | None:
        return next(iter(self.all(Calendar)), None)

    @property
    def celebrates(self) -> bool:
        return any(block.celebrates for block in self.all(Stars))

    @property
    def families(self) -> list[Choices]:
        return [block for block in self.all(Choices) if block.look == "tiles"]

    @property
    def wares(self) -> list[Choices]:
        return [block for block in self.all(Choices) if block.look == "wares"]

    @property
    def showcase(self) -> Choices | None:
        """The first wares that have prices, which are drawn larger where there is room."""
        return next((block for block in self.wares if any(item.value for item in block.items)), None)

    @property
    def is_dense(self) -> bool:
        """Whether the words need more room than the picture, as in a report, the rules, or a list of values."""
        is_list = any(not any(item.is_main for item in block.items) for block in self.all(Choices))
        return bool(self.rows) or is_list or any(block.look == "prose" for block in self.all(Text))

    @property
    def focused(self) -> Item:
        return self.items[self.focus]

    @property
    def next_stop(self) -> int | None:
        """The index of the level at which the player stands."""
        return next((self.index[stop] for block in self.all(Map) for stop in block.items if stop.is_next), None)

    @cached_property
    def index(self) -> dict[Item, int]:
        """Each item's place in `items`."""
        return {item: index for index, item in enumerate(self.items)}

    def find(self, *ids: str) -> int | None:
        """The index of the item with the first of these ids that the page has."""
        return next((index for id in ids for index, item in enumerate(self.items) if item.id == id), None)

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [block for block in self.blocks if isinstance(block, kind)]

    def within(self, *areas: Area) -> list[Block]:
        return [block for block in self.blocks if block.area in areas]

    def items_within(self, *areas: Area) -> list[Item]:
        return [item for block in self.all(Choices) if block.area in areas for item in block.items]

    @property
    def above_foot(self) -> list[Block]:
        return [block for block in self.blocks if block.area != "foot"]
