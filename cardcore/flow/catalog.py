"""The installed games and journeys as the menu knows them. Each is built only when something needs it."""

import contextlib
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from cardcore.errors import CardcoreError
from cardcore.journeys.files import journey_names
from cardcore.journeys.journey import Journey
from cardcore.loading.families import Family, families_of
from cardcore.loading.listings import Listing, listings, ruleset_listings
from cardcore.loading.rulesets import load_ruleset
from cardcore.wording import first_mistake

if TYPE_CHECKING:
    from cardcore.records.store import Store

_CHECKED_AT_ONCE = 3

T = TypeVar("T")


class Shelf(Generic[T]):
    """Builds things by name, once each. A broken one is reported, and gives None."""

    def __init__(self, build: Callable[[str], T], report: Callable[[CardcoreError], None]) -> None:
        self._build, self._report = build, report
        self._built: dict[str, T | None] = {}

    def get(self, name: str) -> T | None:
        if name not in self._built:
            try:
                self._built[name] = self._build(name)
            except CardcoreError as error:
                self._built[name] = None
                self._report(error)
        return self._built[name]

    def was_tried(self, name: str) -> bool:
        return name in self._built

    def first(self, among: Iterable[Listing]) -> T | None:
        return next(filter(None, (self.get(listing.name) for listing in among)), None)

    def sifted(self, found: list[Listing]) -> list[Listing]:
        """The files that were last changed in the data folder are built now, so that their author hears of a
        mistake at once. The broken ones are left out."""
        newest = sorted((each for each in found if each.file), key=_changed, reverse=True)[:_CHECKED_AT_ONCE]
        broken = {each.name for each in newest if self.get(each.name) is None}
        return [each for each in found if each.name not in broken]


class Catalog:
    """It reads each file once, so each opening of the menu takes a new one. It has `only` these names, if given."""

    def __init__(
        self, store: "Store", ruleset_names: Callable[[], list[str]], only: Collection[str] | None = None
    ) -> None:
        self._store, self._ruleset_names, self._only = store, ruleset_names, only
        self.rulesets = Shelf(load_ruleset, self.report)
        self.journeys = Shelf(self.load_journey, self.report)

    @cached_property
    def _names(self) -> tuple[list[str], list[str]]:
        return self._names_now()

    def _names_now(self) -> tuple[list[str], list[str]]:
        def offered(names: list[str]) -> list[str]:
            return [name for name in names if self._only is None or name in self._only]

        return offered(self._ruleset_names()), offered(journey_names())

    @property
    def is_stale(self) -> bool:
        """Whether a game or a journey has come or gone."""
        return self._names != self._names_now()

    @cached_property
    def families(self) -> list[Family]:
        return families_of(self.rulesets.sifted(ruleset_listings(self._names[0], self.report)))

    @cached_property
    def games(self) -> dict[str, Listing]:
        """By name, in the menu's order."""
        return {member.listing.name: member.listing for family in self.families for member in family.members}

    @cached_property
    def journey_listings(self) -> list[Listing]:
        def built(name: str) -> Listing:
            journey = self.load_journey(name)
            return Listing(name, journey.title, journey.menu_order)

        return self.journeys.sifted(listings("journeys", self._names[1], built, self.report))

    def offers(self, name: str) -> bool:
        return name in self._names[0] or name in self._names[1]

    def title_of(self, name: str) -> Mapping[str, str] | None:
        return self.games[name].title if name in self.games else None

    def load_journey(self, name: str) -> Journey:
        journey = self._store.journey_named(name)
        self._store.know_journey(journey)
        return journey

    def report(self, error: CardcoreError) -> None:
        self._store.notices.add(first_mistake(error))


def _changed(listing: Listing) -> float:
    with contextlib.suppress(OSError):
        return listing.file.stat().st_mtime if listing.file else 0
    return 0
