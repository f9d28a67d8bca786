"""Cards in motion. Events say what moved, and the view says where everything must end."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from cardcore import Card, Event, Moved, Played, View
from cardcore_pygame.art.cards import CardArt
from cardcore_pygame.table.geometry import Geometry

FLIGHT, FLIP, SHAKE, DEAL = 0.26, 0.22, 0.35, 0.75
_STAGGER = 0.07  # between moves made in one go
_LONG_AGO = -100.0


def ease(part: float) -> float:
    return 1 - (1 - min(1, max(0, part))) ** 3


@dataclass(eq=False)
class Sprite:
    origin: tuple[float, float]
    target: tuple[float, float]
    card: Card | None = None
    former: Card | None = None  # the side shown until a flip is half done
    tags: tuple[str, ...] = ()
    leaves: float = _LONG_AGO
    flips: float = _LONG_AGO
    shakes: float = _LONG_AGO
    held: bool = False

    def place(self, now: float) -> tuple[float, float]:
        part = 0 if self.held else ease((now - self.leaves) / FLIGHT)
        (x, y), (to_x, to_y) = self.origin, self.target
        return x + (to_x - x) * part, y + (to_y - y) * part


class Sprites:
    def __init__(self, view: View, geometry: Geometry, is_still: bool) -> None:
        self.now = self.until = self.dealt = self._shaking_until = 0.0
        self._is_still = is_still
        self._stacks = {name: [Sprite((0, 0), (0, 0)) for _ in pile.cards] for name, pile in view.piles.items()}
        self.follow([], view, geometry)
        for sprite in self._all():
            sprite.leaves = sprite.flips = _LONG_AGO
        self.until = 0

    def deal(self, view: View, geometry: Geometry) -> None:
        if self._is_still:
            return
        stock = view.piles.get("stock")
        source = geometry.top(stock).topleft if stock else (geometry.area.centerx, geometry.area.bottom)
        cards = [(i, s) for name, stack in self._stacks.items() if name != "stock" for i, s in enumerate(stack)]
        for order, (_, sprite) in enumerate(sorted(cards, key=lambda pair: pair[0])):
            sprite.origin, sprite.leaves = source, self.now + DEAL * order / len(cards)
            sprite.former, sprite.flips = None, sprite.leaves + FLIGHT / 3 if sprite.card else _LONG_AGO
        self.until = self.dealt = self.now + DEAL + FLIGHT + FLIP / 3

    def follow(self, events: list[Event], view: View, geometry: Geometry) -> None:
        delays: dict[Sprite, float] = {}
        moves = -1
        if events:  # a move ends the deal, and starts the clock
            self.dealt = min(self.dealt, self.now)
        for event in events:
            moves += isinstance(event, Played)
            if isinstance(event, Moved):
                source, count = self._stacks[event.source], len(event.cards)
                moved, source[-count:] = source[-count:], []
                is_turned_over = count > 1 and [sprite.card for sprite in moved] != list(event.cards)
                self._stacks[event.target] += moved[::-1] if is_turned_over else moved
                delays |= dict.fromkeys(moved, max(0, moves) * _STAGGER)
        self._even_out(view)
        for name, pile in view.piles.items():
            for sprite, card, rect in zip(self._stacks[name], pile.cards, geometry.rects(pile), strict=True):
                start = _LONG_AGO if self._is_still else self.now + delays.get(sprite, 0)
                if sprite.target != rect.topleft or sprite.held:
                    sprite.origin, sprite.target, sprite.leaves = sprite.place(self.now), rect.topleft, start
                    self.until = max(self.until, start + FLIGHT)
                if (sprite.card is None) != (card is None):
                    sprite.former, sprite.flips = sprite.card, start
                    self.until = max(self.until, start + FLIP)
                sprite.card, sprite.tags, sprite.held = card, pile.tags, False

    def _even_out(self, view: View) -> None:
        """An undo names no cards, so those that left a pile are matched with those that came to one."""
        loose: list[Sprite] = []
        for name, pile in view.piles.items():
            stack = self._stacks[name]
            loose += reversed(stack[len(pile.cards) :])
            del stack[len(pile.cards) :]
        for name, pile in view.piles.items():
            for card in pile.cards[len(self._stacks[name]) :]:
                sprite = next((sprite for sprite in loose if card and sprite.card == card), loose[0])
                loose.remove(sprite)
                self._stacks[name].append(sprite)

    def hold(self, pile: str, index: int, shift: tuple[int, int]) -> None:
        for sprite in self._stacks[pile][index:]:
            sprite.held, sprite.origin = True, (sprite.target[0] + shift[0], sprite.target[1] + shift[1])

    def shake(self, pile: str) -> None:
        if not self._is_still:
            for sprite in self._stacks[pile][-1:]:
                sprite.shakes, self._shaking_until = self.now, self.now + SHAKE
                self.until = max(self.until, self._shaking_until)

    @property
    def is_dealing(self) -> bool:
        return self.now < self.dealt

    def standing(self) -> object:
        """Changes whenever the cards at rest look different."""
        return self._lifted(), self.is_dealing, min(self.now, self._shaking_until)

    def _lifted(self) -> list[Sprite]:
        now = self.now
        return [s for s in self._all() if s.held or now < s.leaves + FLIGHT or now < s.flips + FLIP]

    def draw(self, surface: pygame.Surface, art: CardArt, lifted: bool) -> None:
        """The cards at rest, or the `lifted` ones that go over them."""
        now, shown = self.now, self._lifted()
        if lifted:  # those still waiting lie under those in flight, the next to go on top
            shown.sort(key=lambda s: (s.held, s.leaves <= now, 0 if s.held else -abs(now - s.leaves)))
        else:
            shown = [sprite for sprite in self._all() if sprite not in shown]
        for sprite, over in zip(shown, [*shown[1:], None], strict=False):
            if not self._hides(over, sprite):
                self._draw_one(surface, art, sprite)

    def _hides(self, over: Sprite | None, sprite: Sprite) -> bool:
        """A card squarely under another need not be drawn."""
        if over is None or over.flips <= self.now < over.flips + FLIP or self.now < over.shakes + SHAKE:
            return False
        return over.place(self.now) == sprite.place(self.now)

    def _draw_one(self, surface: pygame.Surface, art: CardArt, sprite: Sprite) -> None:
        (x, y), (width, height) = sprite.place(self.now), art.size
        flip, shake = (self.now - sprite.flips) / FLIP, (self.now - sprite.shakes) / SHAKE
        if shake < 1:
            x += math.sin(shake * 6 * math.pi) * (1 - shake) * width * 0.09
        image = art.image(sprite.former if flip < 0.5 else sprite.card, sprite.tags)
        if 0 < flip < 1:
            narrow = max(1, round(width * abs(math.cos(flip * math.pi))))
            surface.blit(pygame.transform.scale(image, (narrow, height)), (x + (width - narrow) / 2, y))
        else:
            surface.blit(art.shadow, (x - width * 0.02, y + height * 0.03 * sprite.held))
            surface.blit(image, (x, y))

    def _all(self) -> Iterator[Sprite]:
        return (sprite for stack in self._stacks.values() for sprite in stack)
