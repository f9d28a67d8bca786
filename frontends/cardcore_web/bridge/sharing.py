"""The two items that only a browser has. engine.js carries them out, since a browser allows that only in the click."""

from typing import Any

from cardcore import say
from cardcore.flow import Lobby

Data = dict[str, Any]

COPIED = say("The link is copied.")
NOT_COPIED = say("This browser does not let the link be copied. Take it from the address bar.")


def with_sharing(data: Data | None, lobby: Lobby, link: str) -> Data | None:
    """The menu can open a file. A game's own menu and its result can copy its link."""
    page, tr = lobby.page, lobby.tr
    if data is None or page is None:
        return data
    if page.kind == "gallery" and page.search is None:
        item: Data = {"in_browser": "open", "label": tr("Open a file")}
    elif link and (page.kind == "result" or page.items[0].label == tr("Resume")):
        item = {"in_browser": "copy", "label": tr("Copy link"), "is_quiet": True}
    else:
        return data
    return data | {"items": [*data["items"], item | {"index": len(page.items), "act": True}]}
