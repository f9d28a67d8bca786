"""A stack of pages, and moving through it."""

from collections.abc import Callable
from dataclasses import dataclass

from cardcore.errors import CardcoreError
from cardcore.flow.keys import plain_key
from cardcore.flow.pages import Page

_MAX_TYPED = 50


@dataclass
class _Open:
    build: Callable[[], Page]
    focus: int = 0
    typed: str | None = None


class Navigator:
    """Pages are built anew after each action, so they never show a stale value."""

    def __init__(self) -> None:
        self.notice = ""  # something to tell the player, until their next action
        self.revision = 0  # grows whenever the page may look different
        self.columns = 1  # how many tiles the frontend puts in a row
        self._stack: list[_Open] = []
        self._built: Page | None = None

    @property
    def page(self) -> Page | None:
        """The page to draw, or None at the table."""
        if not self._stack:
            return None
        top = self._stack[-1]
        page = self._built = self._built or top.build()
        page.focus = top.focus = min(top.focus, len(page.items) - 1)
        page.typed = top.typed
        return page

    def focus(self, index: int) -> None:
        if self._stack and self._stack[-1].typed is None and self._stack[-1].focus != index:
            self._stack[-1].focus = index
            self.revision += 1

    def choose(self, index: int, step: int = 0) -> None:
        """Activate an item, or with a step of 1 or -1 change its value."""
        if not (page := self.page):
            return
        top, item = self._stack[-1], page.items[index]
        if top.typed is not None:
            is_same = top.focus == index and not step
            self._finish_typing(page)
            if is_same:
                return
        top.focus, self.notice = index, ""
        if item.adjust and (step or not item.enter):
            self._do(item.adjust, step or 1)
        elif item.enter and not step:
            top.typed = ""
            self.revision += 1
        elif item.act and not step:
            self._do(item.act)

    def back(self) -> None:
        self._stack.pop()
        self._refresh()

    def _open(self, build: Callable[[], Page]) -> None:
        self._stack.append(_Open(build))
        self._refresh()

    def _refresh(self) -> None:
        self._built = None
        self.revision += 1

    def _do(self, action: Callable[..., object], *arguments: object) -> None:
        try:
            action(*arguments)
        except CardcoreError as error:
            self._tell(error.reason)
        self._refresh()

    def _tell(self, message: str) -> None:
        self.notice = message

    def _press_on_page(self, page: Page, key: str) -> None:
        top = self._stack[-1]
        self.revision += 1
        if top.typed is not None:
            self._type(page, top, key)
            return
        key, item = plain_key(key), page.items[page.focus]
        shortcuts = {item.key: index for index, item in enumerate(page.items)}
        if key == "enter" or (key == "space" and page.kind != "result"):  # a late draw must not leave the result
            self.choose(page.focus)
        elif key in ("escape", "backspace"):
            self.back()
        elif key in ("left", "right") and item.adjust:
            self.choose(page.focus, 1 if key == "right" else -1)
        elif key in ("up", "down", "left", "right", "tab"):
            top.focus = self._neighbour(page, -1 if key in ("up", "left") else 1, key in ("up", "down"))
        elif key in shortcuts:
            self.choose(shortcuts[key])

    def _neighbour(self, page: Page, step: int, is_vertical: bool) -> int:
        tiles = [index for index, item in enumerate(page.items) if item.ruleset]
        if is_vertical and page.focus in tiles:
            return max(tiles[0] - 1, min(tiles[-1] + 1, page.focus + step * self.columns)) % len(page.items)
        return (page.focus + step) % len(page.items)

    def _type(self, page: Page, top: _Open, key: str) -> None:
        typed = top.typed or ""
        if key == "enter":
            self._finish_typing(page)
        elif key in ("escape", "backspace"):
            top.typed = None if key == "escape" else typed[:-1]
        elif len(character := {"space": " "}.get(key, key)) == 1 and character.isprintable():
            top.typed = (typed + character)[:_MAX_TYPED]

    def _finish_typing(self, page: Page) -> None:
        top = self._stack[-1]
        typed, top.typed = top.typed, None
        self.revision += 1
        if typed and (enter := page.items[top.focus].enter):
            self._do(enter, typed)
