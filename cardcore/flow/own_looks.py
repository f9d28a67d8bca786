"""The theme, back and faces that the player has chosen from the data folder. What cannot be used gives way to ours."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardcore.errors import CardcoreError, printable
from cardcore.flow.preferences import Preferences
from cardcore.loading.face_sets import missing_from, read_faces
from cardcore.loading.pictures import read_picture
from cardcore.loading.themes import is_theme_file, read_theme_file, theme_text
from cardcore.present.theme import Theme
from cardcore.records.looks import FACES, THEMES, Offered, add_look, is_own_back, looks_in
from cardcore.wording import first_mistake, say

if TYPE_CHECKING:
    from cardcore.records.store import Store

_CARDS_NAMED = 6  # in a notice


class OwnLooks:
    """`can_draw` is the frontend's word on whether it can decode a picture."""

    def __init__(self, store: "Store", preferences: Preferences, can_draw: Callable[[str], bool] | None) -> None:
        self._store, self._preferences = store, preferences
        self._can_draw = can_draw or (lambda _: True)
        self.is_on = "own_looks" in preferences.features
        self.forget()

    def forget(self) -> None:
        """The files are read again when they are next needed."""
        self._theme = lru_cache(maxsize=1)(self._read_theme)
        self._back = lru_cache(maxsize=1)(self._read_back)
        self._faces = lru_cache(maxsize=1)(self._read_faces)

    def offered(self) -> Offered:
        return looks_in(self._store.folder) if self.is_on else Offered()

    def read(self) -> None:
        """Whatever is wrong with them becomes a notice now."""
        _ = self.theme, self.back, self.faces

    @property
    def theme(self) -> str | None:
        """As `theme_named` takes it, or None to leave each game its own."""
        name = self._preferences.settings.theme
        if is_theme_file(name):
            return self._theme(name) if self.is_on else None
        return None if name == "auto" else name

    @property
    def back(self) -> str | None:
        name = self._preferences.settings.card_back
        return self._back(name) if self.is_on and is_own_back(name) else None

    @property
    def faces(self) -> dict[str, str]:
        name = self._preferences.settings.card_faces
        return self._faces(name) if self.is_on and name else {}

    def with_faces(self, theme: Theme) -> Theme:
        """Those that a game's theme brings win."""
        if not (faces := self.faces):
            return theme
        return replace(theme, faces=theme.faces | faces if self.theme else faces | theme.faces)

    def add(self, path: Path) -> str | None:
        """Keep and choose a back or a set of faces, and give the words for that. None if the file is neither."""
        if not self.is_on or not (setting := add_look(self._store.folder, path)):
            return None
        self.forget()
        self._preferences.change(**setting)
        if "card_back" in setting:
            return say("This is now your card back. Change it in Settings.")
        return say("These are now your card faces. Change them in Settings.")

    def _read_theme(self, name: str) -> str | None:
        try:
            return theme_text(read_theme_file(self._store.folder / THEMES / name))
        except CardcoreError as error:
            problem = self._shortened(error)
        self._store.notices.add(say("Your theme cannot be used: {problem}", problem=problem))
        return None

    def _read_back(self, name: str) -> str | None:
        try:
            if self._can_draw(picture := read_picture(self._store.folder / name)):
                return picture
            problem = printable(name)
        except CardcoreError as error:
            problem = self._shortened(error)
        self._store.notices.add(say("Your card back cannot be used: {problem}", problem=problem))
        return None

    def _read_faces(self, name: str) -> dict[str, str]:
        faces = read_faces(self._store.folder / FACES / name, self._can_draw)
        folder = printable(f"{FACES}/{name}")
        if not faces:
            self._store.notices.add(say("{folder} has no card faces that can be read.", folder=folder))
        elif missing := missing_from(faces):
            cards = ", ".join(missing[:_CARDS_NAMED]) + ("…" if missing[_CARDS_NAMED:] else "")
            message = say(
                "Some faces in {folder} are missing or unreadable, so the usual ones are shown: {cards}",
                folder=folder,
                cards=cards,
            )
            self._store.notices.add(message)
        return faces

    def _shortened(self, error: CardcoreError) -> str:
        """Its first line, with paths that start in the data folder."""
        return first_mistake(error).replace(str(self._store.folder / "_")[:-1], "")
