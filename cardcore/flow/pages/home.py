"""The first screen: the main ways in, the featured and the recent games, and all the games by family."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardcore.engine.ruleset import Ruleset
from cardcore.flow.actions import Actions
from cardcore.flow.catalog import Catalog
from cardcore.flow.pages.items import DIFFICULTIES, with_role
from cardcore.flow.pages.journeys import JourneyStatus, journey_item
from cardcore.flow.pages.menus import Front, continue_item, front_items
from cardcore.loading.families import Family
from cardcore.loading.listings import Listing
from cardcore.present.blocks import Choices, Item, Tile
from cardcore.present.page import Page
from cardcore.wording import Translator, say

if TYPE_CHECKING:
    from cardcore.records.autosave import Autosave

_BROKEN = say("cannot be played")


class History(NamedTuple):
    """The player's."""

    saved: Sequence["Autosave"]
    recent: Sequence[Listing]
    best_score: Callable[[str], int | None]  # by a game's name
    journeys: Sequence[Listing]
    status: Callable[[str], JourneyStatus | None]  # by a journey's name
    is_at_risk: bool  # it may be erased, and the player has not been told


def home(tr: Translator, actions: Actions, front: Front, catalog: Catalog, history: History) -> Page:
    first = front.daily.ruleset if front.daily else None
    featured = [game for game in catalog.games.values() if game.featured]
    groups = [_family(tr, actions, family, catalog, history) for family in catalog.families]
    journeys = [_journey_tile(tr, actions, journey, history) for journey in history.journeys]
    groups.insert(1, Choices(journeys, "tiles", tr("Journeys")))
    advice = [Item("backup", tr("Keep it safe"), actions.backups.show)] if history.is_at_risk else []
    if challenges := actions.challenges.todays_items():
        challenges.append(Item("challenges", tr("Other days"), actions.challenges.show_calendar, role="quiet"))
    featured_journeys = [
        Item(f"featured/{each.name}", tr(each.title), partial(actions.journeys.show_named, each.name))
        for each in history.journeys
        if each.featured
    ]
    groups[:0] = [
        Choices(_main_items(tr, actions, front, history), "large"),
        Choices(challenges, "row", tr("Challenges")),
        Choices(advice, "row", tr("Your progress")),
        Choices(_game_items(tr, actions, "featured", featured) + featured_journeys, "row", tr("Popular")),
        Choices(_game_items(tr, actions, "recent", history.recent), "row", tr("Recent")),
    ]
    foot = [Item("calendar", tr("Calendar"), partial(actions.menus.show_calendar, first))] if first else []
    foot.append(Item("settings", tr("Settings"), actions.menus.show_settings))
    foot.append(Item("quit", tr("Quit"), actions.menus.quit, key="q"))
    blocks = [group for group in groups if group.items] + [Choices(foot, area="foot")]
    return Page("home", tr("Choose a game"), blocks, first, "gallery")


def _game_items(tr: Translator, actions: Actions, row: str, games: Sequence[Listing]) -> list[Item]:
    show = actions.menus.show_game_named
    return [Item(f"{row}/{game.name}", tr(game.title), partial(show, game.name)) for game in games]


def _main_items(tr: Translator, actions: Actions, front: Front, history: History) -> list[Item]:
    items = [
        *(continue_item(tr, actions, autosave) for autosave in history.saved[:1]),
        *front_items(tr, actions, front),
    ]
    if front.daily:
        first = front.daily.ruleset
        best = history.best_score(first.name)
        note = "" if best is None else tr("best {score}", score=best)
        items.append(
            Item("play", tr("Play {game}", game=tr(first.title)), partial(actions.free_play.play, first), note)
        )
    return with_role("main", items)


def _family(tr: Translator, actions: Actions, family: Family, catalog: Catalog, history: History) -> Choices:
    def notes(game: Listing) -> str:
        best, parts = history.best_score(game.name), []
        if catalog.rulesets.was_tried(game.name) and catalog.rulesets.get(game.name) is None:
            return tr(_BROKEN)
        if game.difficulty:
            parts.append(tr(DIFFICULTIES[game.difficulty]))
        if best is not None:
            parts.append(tr("best {score}", score=best))
        return " · ".join(parts)

    tiles = []
    for game, depth, parent in family.members:
        act = partial(actions.menus.show_game_named, game.name)
        tile = Tile(f"game/{game.name}", tr(game.title), act, game.name, game.title.values())
        tile.depth, tile.parent, tile.kin = depth, parent, tuple(family.title.values())
        tile.find_ruleset, tile.find_value = partial(catalog.rulesets.get, game.name), partial(notes, game)
        tiles.append(tile)
    return Choices(tiles, "tiles", tr(family.title))


def _journey_tile(tr: Translator, actions: Actions, journey: Listing, history: History) -> Tile:
    def looks() -> Ruleset | None:
        status = history.status(journey.name)
        return status.looks.ruleset if status else None

    def progress() -> str:
        if (status := history.status(journey.name)) is None:
            return tr(_BROKEN)
        item = journey_item(tr, actions, status)
        return item.value or (tr("completed") if item.done else "")

    act = partial(actions.journeys.show_named, journey.name)
    tile = Tile(f"journey/{journey.name}", tr(journey.title), act, journey.name, journey.title.values())
    tile.find_ruleset, tile.find_value, tile.kin = looks, progress, ("Journeys", tr("Journeys"))
    return tile
