"""A stack of pages, and moving through it."""

from collections.abc import Callable
from dataclasses import dataclass

from cardcore.errors import CardcoreError, printable
from cardcore.flow.pages.finding import found
from cardcore.flow.play.keys import plain_key
from cardcore.present.blocks import Choices
from cardcore.present.page import Page
from cardcore.wording import first_mistake

_MAX_TYPED = 50


@dataclass
class _OpenPage:
    build: Callable[[], Page]
    focus: int = 0
    page_id: str = ""  # as it was last built
    typed: str | None = None
    search: str | None = None


class Navigator:
    """Pages are built anew after each action, so they never show a stale value."""

    def __init__(self, translate: Callable[[str], str]) -> None:
        self.notice = ""
        self.is_trouble = False  # whether the notice tells of something that went wrong
        self.revision = 0
        self.letters_search = False
        self._translate = translate
        self._stack: list[_OpenPage] = []
        self._is_hidden = False
        self._built: Page | None = None
        self._found: Page | None = None  # what a search has left of it

    @property
    def is_open(self) -> bool:
        return bool(self._stack) and not self._is_hidden

    @property
    def page(self) -> Page | None:
        if not self.is_open:
            return None
        top = self._stack[-1]
        page = self._built = self._built or top.build()
        if page.id != top.page_id:
            top.page_id, top.focus = page.id, page.find(page.first_focus) or 0
        if top.search is not None:
            page = self._found = self._found or found(page, top.search, self._translate, self.end_search)
        page.focus = top.focus = min(top.focus, len(page.items) - 1)
        page.typed = top.typed
        return page

    def open(self, build: Callable[[], Page]) -> None:
        self._stack.append(_OpenPage(build))
        self.refresh()

    def close(self) -> None:
        if self.is_open:
            self._stack.pop()
            self.refresh()

    def close_all(self) -> None:
        self._stack.clear()
        self.show()

    def hide(self) -> None:
        """Show the table, and keep the pages for afterwards."""
        self._is_hidden = True
        self.refresh()

    def show(self) -> None:
        self._is_hidden = False
        self.refresh()

    def refresh(self) -> None:
        self._built = self._found = None
        self.revision += 1

    def tell(self, message: str, is_trouble: bool = False) -> None:
        if message:
            self.is_trouble = is_trouble or (self.is_trouble and bool(self.notice))
            self.notice = f"{self.notice} {self._translate(message)}".strip()
            self.revision += 1

    def attempt(self, action: Callable[..., object], *arguments: object) -> None:
        """An error of ours becomes a notice."""
        try:
            action(*arguments)
        except CardcoreError as error:
            self.tell(first_mistake(error), is_trouble=True)
        self.refresh()

    def focus(self, index: int) -> None:
        page = self.page
        if page and page.typed is None and index != page.focus and 0 <= index < len(page.items):
            self._stack[-1].focus = index
            self.revision += 1

    def choose(self, index: int, step: int = 0) -> None:
        page = self.page
        if page is None or not -len(page.items) <= index < len(page.items):
            return
        index %= len(page.items)
        top = self._stack[-1]
        if top.typed is not None:
            is_confirmation = top.focus == index and not step
            self._finish_typing(page)
            if not is_confirmation and self._stack and self._stack[-1] is top:
                self.choose(index, step)
            return
        item = page.items[index]
        top.focus, self.notice = index, ""
        if item.adjust and (step or not item.enter):
            self.attempt(item.adjust, step or 1)
        elif item.enter and not step:
            top.typed = ""
            self.revision += 1
        elif item.act and not step:
            self.attempt(item.act)

    def search(self, text: str | None) -> None:
        """In a gallery. The page is only sifted, and not built anew."""
        if (page := self.page) is None or page.kind != "gallery" or self._built is None:
            return
        top = self._stack[-1]
        top.search, top.focus, self._found = text and text[:_MAX_TYPED], 0, None
        if top.search is not None:
            self._found = found(self._built, top.search, self._translate, self.end_search)
            top.focus = self._found.focus
        self.revision += 1

    def end_search(self) -> None:
        self.search(None)

    def search_with(self, key: str) -> bool:
        """Whether the key began, changed or ended a search."""
        if (page := self.page) is None or page.kind != "gallery":
            return False
        character = " " if key == "space" else key
        if page.search is None:
            if key != "/" and not self._begins_search(page, key):
                return False
            self.search("" if key == "/" else key)
        elif key == "escape":
            self.end_search()
        elif key == "backspace":
            self.search(page.search[:-1] or None)
        elif len(character) == 1 and printable(character) == character:
            self.search(page.search + character)
        else:
            return False
        return True

    def _begins_search(self, page: Page, key: str) -> bool:
        if len(key) != 1 or not key.isalnum():
            return False
        if self.letters_search:
            return key.isupper() or plain_key(key) != "q"
        return all(item.key != plain_key(key) for item in page.items)

    def answer_with(self, key: str) -> bool:
        """Whether a letter began the answer to a result's question. A small one that is a shortcut does so only
        while the question has the focus."""
        page = self.page
        if page is None or page.kind != "result" or page.typed is not None or len(key) != 1 or not key.isalpha():
            return False
        asking = next((index for index, item in enumerate(page.items) if item.enter), None)
        is_shortcut = key.islower() and plain_key(key) in ("q", *(item.key for item in (*page.items, *page.further)))
        if asking is None or (is_shortcut and page.focus != asking):
            return False
        self._stack[-1].focus, self._stack[-1].typed = asking, key
        self.revision += 1
        return True

    def press(self, key: str) -> None:
        if (page := self.page) is None:
            return
        self.revision += 1
        if page.typed is not None:
            self._type(page, key)
            return
        key, item = plain_key(key), page.focused
        shortcuts = {item.key: index for index, item in reversed(list(enumerate(page.items)))}
        if key == "enter" or (key == "space" and page.kind != "result"):  # a late draw must not leave the result
            self.choose(page.focus)
        elif key in ("left", "right") and item.adjust:
            self.choose(page.focus, 1 if key == "right" else -1)
        elif key == "tab" and page.kind == "gallery" and self.letters_search:
            starts = (page.index[block.items[0]] for block in page.all(Choices))
            later = (start for start in starts if start > page.focus)
            self._stack[-1].focus = next(later, (page.focus + 1) % len(page.items))
        elif key in ("up", "down", "left", "right", "tab"):
            self._stack[-1].focus = (page.focus + (-1 if key in ("up", "left") else 1)) % len(page.items)
        elif key in shortcuts:
            self.choose(shortcuts[key])
        elif act := next((item.act for item in page.further if item.key == key), None):
            self.attempt(act)

    def _type(self, page: Page, key: str) -> None:
        top, typed = self._stack[-1], page.typed or ""
        character = " " if key == "space" else key
        if key == "enter":
            self._finish_typing(page)
        elif key == "escape":
            top.typed = None
        elif key == "backspace":
            top.typed = typed[:-1]
        elif len(character) == 1 and printable(character) == character:
            top.typed = (typed + character)[:_MAX_TYPED]

    def _finish_typing(self, page: Page) -> None:
        top = self._stack[-1]
        typed, top.typed = top.typed, None
        self.revision += 1
        if typed and (enter := page.items[top.focus].enter):
            self.attempt(enter, typed)
