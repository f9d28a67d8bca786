"""The lobby's page as JSON, and what the player does on it."""

import time

from cardcore import MarkStyle, Ruleset, Translator
from cardcore.flow import Lobby, printable
from cardcore.present import (
    CARD,
    SCENERY,
    Block,
    Chart,
    Choices,
    Item,
    Legend,
    Map,
    Page,
    Theme,
    Tile,
    drawable,
    mark_picture,
    miniature,
    square_picture,
    theme_named,
    trail_of,
)
from cardcore_web.bridge.drawings import Data

_SECONDS_FOR_TILES = 0.02  # in one answer, so that a click never waits behind many
_STOPS_IN_A_ROW = 4  # as many as a phone has room for
_WAYS_OUT = ("overview", "all-games")
_STALE = object()  # equal to no page, and not to the lack of one
_JOURNEYS_OWN = ("journey", "run-start", "run", "run-end")
_TO_OTHER_GAMES = ("journey", "todays-deal", "all-games")


class PageSide:
    """A message has the ids of its `item` and its `page`, so that a click on a page that has gone does nothing."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self.is_embedded = False
        self._shown: object = None
        self._data: Data | None = None
        self._serial = 0
        self._layout: tuple[Ruleset | None, Data | None] = (None, None)

    def handle(self, message: Data) -> None:
        lobby = self._lobby
        if "embedded" in message:
            self.is_embedded, self._shown = bool(message["embedded"]), _STALE
        elif "tiles" in message:
            self._add(tiles=self._tiles(message["tiles"]), asked=message.get("asked"))
        elif "search" in message:
            lobby.search(str(message["search"]) or None)
        elif "dismiss" in message:
            lobby.notice = ""
        elif "leave" in message:
            self._leave()
        elif lobby.page and lobby.page.id == message.get("page"):
            self._choose(lobby.page, message)

    def frame(self, has_link: bool = False) -> Data | None:
        """The same object for as long as nothing changes."""
        page = self._lobby.page
        if page and page.kind == "gallery" and self.is_embedded:
            page = None
        if self._shown != (shown := page and (page, page.typed, has_link)):
            self._shown, self._serial = shown, self._serial + 1
            self._data = self._page_data(page, has_link) if page else None
        if (text := self._lobby.take_clipboard()) is not None:
            self._add(clipboard=text)
            self._lobby.notice = ""  # Only the page can tell whether the browser lets it be copied.
        return self._data

    def _add(self, **news: object) -> None:
        """For one frame, beside a page that need not be drawn again."""
        if self._data is not None:
            self._data = {**self._data, **news}

    def _choose(self, page: Page, message: Data) -> None:
        lobby, index = self._lobby, page.find(message["item"])
        if index is None:
            return
        self._stop_typing()
        if "text" not in message:
            lobby.choose(index, int(message.get("step", 0)))
        elif page.items[index].enter:
            lobby.enter(index, str(message["text"]))

    def _stop_typing(self) -> None:
        if self._lobby.page and self._lobby.page.typed is not None:
            self._lobby.press("escape")

    def _leave(self) -> None:
        """The browser's Back. It closes a page, and leaves a table for the map or the menu; the game is kept."""
        lobby = self._lobby
        self._stop_typing()
        lobby.notice = ""
        if lobby.page and lobby.page.search is not None:
            lobby.search(None)
            return
        if lobby.page and lobby.page.kind != "result":
            lobby.back()
            return
        if lobby.page is None:
            table = lobby.session
            lobby.command("menu")
            if lobby.session is not table:  # that has left a replay
                return
        if lobby.page and lobby.page.find(*_WAYS_OUT) is None and (more := lobby.page.find("more")) is not None:
            lobby.choose(more)
        if lobby.page and (way_out := lobby.page.find(*_WAYS_OUT)) is not None:
            lobby.choose(way_out)

    def _tiles(self, wanted: list[str]) -> Data:
        """The pictures and notes of the first few. Each takes building a game."""
        page, made = self._lobby.page, {}
        tiles = {item.id: item for item in page.items if isinstance(item, Tile)} if page else {}
        deadline = time.monotonic() + _SECONDS_FOR_TILES
        for name in wanted:
            if item := tiles.get(name):
                made[name] = {"layout": layout_data(item.find_ruleset()), "value": item.value}
            if time.monotonic() > deadline:
                break
        return made

    def _hidden_on(self, page: Page) -> tuple[str, ...]:
        """A tab is closed and not quit, and an embedded table leads to no other game."""
        if not self.is_embedded:
            return ("quit",)
        return ("quit", "back") if page.id in _JOURNEYS_OWN else ("quit", *_TO_OTHER_GAMES)

    def _page_data(self, page: Page, has_link: bool) -> Data:
        if page.shows_table and page.ruleset is not self._layout[0]:
            self._layout = page.ruleset, layout_data(page.ruleset)
        theme, tr = theme_named(self._lobby.theme), self._lobby.tr
        hidden = self._hidden_on(page)
        blocks = [_block_data(block, theme, hidden) for block in page.blocks]
        if showcase := page.showcase:
            blocks[page.blocks.index(showcase)]["is_showcase"] = len(showcase.items) > 1
        # engine.js opens a file and copies a link, since a browser allows that only in the click.
        if page.kind == "gallery" and page.search is None:
            _append(blocks, "foot", {"id": "open-file", "label": tr("Open a file"), "role": "usual"})
            _append(blocks, "foot", {"id": "editor", "label": tr("Level editor"), "role": "usual"})
        elif has_link and page.id in ("more", "pause", "run-more"):
            _append(blocks, "body", {"id": "copy-link", "label": tr("Copy link"), "role": "quiet"})
        fields = ("id", "kind", "is_won", "is_dense", "shows_scenery", "typed", "search")
        return {name: getattr(page, name) for name in fields} | {
            "serial": self._serial,
            "title": printable(page.title),
            "focus": page.focused.id,
            "layout": self._layout[1] if page.shows_table else None,
            "blocks": blocks,
            "words": _words(tr),
        }


def _append(blocks: list[Data], area: str, item: Data) -> None:
    choices = next(block for block in reversed(blocks) if "items" in block and block["area"] == area)
    choices["items"].append(item | {"act": True})


def _block_data(block: Block, theme: Theme, hidden: tuple[str, ...]) -> Data:
    data = {"kind": type(block).__name__, **vars(block)}
    if isinstance(block, Choices | Map):
        data["items"] = [_item_data(item) for item in block.items if item.id not in hidden]
    if isinstance(block, Map):
        data["picture"] = drawable(block.picture, SCENERY, theme.text)
        trail = trail_of(block, _STOPS_IN_A_ROW)
        data["trail"] = {name: getattr(trail, name) for name in ("places", "captions", "legs", "rows")}
    elif isinstance(block, Choices) and block.look == "cards":  # elsewhere a picture is the name of a sign
        for item in data["items"]:
            item["picture"] = drawable(item.get("picture", ""), CARD, theme.accent)
    elif isinstance(block, Choices) and block.look == "wares":
        shown = (item for item in block.items if item.id not in hidden)
        for item, ware in zip(data["items"], shown, strict=True):
            item |= {"picture": square_picture(ware.picture, theme.accent), "is_out_of_reach": ware.is_out_of_reach}
    elif isinstance(block, Chart):
        data["scale"] = list(block.scale)
    elif isinstance(block, Legend):
        data["marks"] = [
            {"name": style.name, "sign": style.sign, "text": line, "picture": _legend_picture(style, theme)}
            for style, line in block.marks
        ]
    return data


def _legend_picture(style: MarkStyle, theme: Theme) -> str:
    """A plain badge has none, and the page writes its sign."""
    picture, *sign = mark_picture(theme, style, style.name.partition(":")[2])
    return "" if sign else picture.picture


def _item_data(item: Item) -> Data:
    """Empty fields are left out, since a menu has hundreds of items."""
    data: Data = {"id": item.id, "label": printable(item.label)}
    if isinstance(item, Tile):  # its value comes with its picture
        return data | {"act": True, "depth": item.depth}
    fields = {name: callable(value) or value for name, value in vars(item).items() if value}
    return fields | data | {"value": printable(item.value)}


def layout_data(ruleset: Ruleset | None) -> Data | None:
    """For the page's `miniature`."""
    if ruleset is None:
        return None
    theme = theme_named(ruleset.theme)
    shapes, frame = miniature(ruleset, theme)
    return {"shapes": shapes, "frame": frame[:4], "sky": theme.sky or [theme.panel]}


def _words(tr: Translator) -> dict[str, str]:
    """Those that the page's own controls need, most of them for a screen reader."""
    return {
        "choose": tr("Choose a game"),
        "search": tr("Type to find a game"),
        "families": tr("Families"),
        "done": tr("Done"),
        "previous": tr("Previous"),
        "next": tr("Next"),
        "locked": tr("locked"),
        "won": tr("won"),
        "lost": tr("lost"),
        "met": tr("achieved"),
        "missed": tr("missed"),
        "completed": tr("completed"),
        "stars": tr("Stars"),
        "touch": tr("Tap a card to make its obvious move, or drag it to another place."),
    }
