"""Cards in motion. Events say what moved, and the view says where everything must end."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

import pygame

from cardcore import Card, Event, Game, Marked, Moved, PileView, Played, Shuffled, Translator, View
from cardcore.present import CORNER, FINISH_SECONDS, Box, Dress, Geometry, dresses_of
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.cards import CardArt
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.pictures import turned
from cardcore_pygame.art.vector import Size

FLIGHT, FLIP, SHAKE, DEAL = 0.26, 0.22, 0.35, 0.75
RIFFLE, FADE = 0.55, 0.3
_STAGGER = 0.07  # between moves made in one go
_LONG_AGO = -100.0
_DIMMED = (180, 180, 186)
_UNDRESSED = Dress()

Point = tuple[float, float]
Art = Callable[[Size], CardArt]


def rect_of(box: Box) -> pygame.Rect:
    """The rectangle is upright. A box at an angle is turned about its centre."""
    return pygame.Rect(round(box.left), round(box.top), round(box.width), round(box.height))


def ease(part: float) -> float:
    return 1 - (1 - min(1, max(0, part))) ** 3


@dataclass(eq=False)
class Sprite:
    origin: tuple[float, float]
    target: tuple[float, float]
    card: Card | None = None
    former: Card | None = None  # the side shown until a flip is half done
    dress: Dress = _UNDRESSED
    size: Size = (1, 1)
    former_size: Size = (1, 1)
    angle: float = 0
    former_angle: float = 0
    leaves: float = _LONG_AGO
    flips: float = _LONG_AGO
    shakes: float = _LONG_AGO
    riffles: float = _LONG_AGO
    riffle_way: float = 0
    appears: float = _LONG_AGO  # from a hidden pile
    vanishes: float | None = None  # into one
    rests: float = _LONG_AGO  # when its riffling, appearing or vanishing ends
    is_new: bool = False  # it has no place yet
    held: bool = False

    def place(self, now: float) -> tuple[float, float]:
        part = 0 if self.held else ease((now - self.leaves) / FLIGHT)
        (x, y), (to_x, to_y) = self.origin, self.target
        return x + (to_x - x) * part, y + (to_y - y) * part

    def turn(self, now: float) -> float:
        if self.held or self.angle == self.former_angle or now >= self.leaves + FLIGHT:
            return self.angle
        swing = (self.angle - self.former_angle + 180) % 360 - 180
        return self.former_angle + swing * ease((now - self.leaves) / FLIGHT)

    def extent(self, now: float) -> Size:
        """A card grows on its way to an enlarged tray."""
        part = 1 if self.held else ease((now - self.leaves) / FLIGHT)
        (width, height), (to_width, to_height) = self.former_size, self.size
        return round(width + (to_width - width) * part), round(height + (to_height - height) * part)

    def zoom(self, now: float) -> float:
        if self.vanishes is not None:
            return 1 - ease((now - self.vanishes) / FADE)
        return ease((now - self.appears) / FADE)


class Sprites:
    def __init__(self, view: View, geometry: Geometry, is_still: bool) -> None:
        self.now = self.until = self.dealt = self._shaking_until = 0.0
        self._is_still = is_still
        self._leaving: list[Sprite] = []
        self._stacks = {name: [Sprite((0, 0), (0, 0)) for _ in pile.cards] for name, pile in view.piles.items()}
        self.follow([], view, geometry)
        for sprite in self._all():
            sprite.leaves = sprite.flips = _LONG_AGO
        self.until = 0

    def deal(self, view: View, dealer: Box) -> None:
        if self._is_still:
            return
        source = rect_of(dealer)
        dealt = (stack for name, stack in self._stacks.items() if view.piles[name].role != "stock")
        cards = [pair for stack in dealt for pair in enumerate(stack)]
        for order, (_, sprite) in enumerate(sorted(cards, key=lambda pair: pair[0])):
            sprite.origin, sprite.former_size = source.topleft, source.size
            sprite.leaves = self.now + DEAL * order / len(cards)
            sprite.former, sprite.flips = None, sprite.leaves + FLIGHT / 3 if sprite.card else _LONG_AGO
        self.until = self.dealt = self.now + DEAL + FLIGHT + FLIP / 3

    def follow(self, events: list[Event], view: View, geometry: Geometry) -> list[tuple[Marked, Point]]:
        """Gives each change of a mark with where its card lay until now, which is where the player is looking."""
        delays: dict[Sprite, float] = {}
        changes: list[tuple[Marked, Sprite]] = []
        moves = -1
        stagger = min(_STAGGER, FINISH_SECONDS / max(1, sum(isinstance(event, Played) for event in events)))
        cause: Point | None = None  # where the card that was played lay
        if events:  # a move ends the deal, and starts the clock
            self.dealt = min(self.dealt, self.now)
        for event in events:
            if isinstance(event, Played):
                moves += 1
                played = self._stacks.get(event.move.source or "")
                own = [sprite for sprite in played or () if sprite.card in event.move.cards]
                cause = (own or played)[-1].target if played else None
            elif isinstance(event, Moved):
                delays |= dict.fromkeys(self._move(event, cause), max(0, moves) * stagger)
            elif isinstance(event, Marked) and event.depth < len(self._stacks.get(event.pile, ())):
                changes.append((event, self._stacks[event.pile][-1 - event.depth]))
        self._even_out(view)
        self._match_faces(view)
        for number, event in enumerate(events):
            if isinstance(event, Shuffled) and event.pile in self._stacks:
                is_dealt_out = any(isinstance(later, Moved) and later.source == event.pile for later in events[number:])
                if not (is_dealt_out and view.piles[event.pile].is_table):  # or one pile of many would tremble
                    self._riffle(event.pile, view)
        self._send_home(view, geometry, delays)
        return [(event, sprite.place(self.now)) for event, sprite in changes]

    def _move(self, event: Moved, cause: Point | None) -> list[Sprite]:
        count = len(event.cards)
        if (source := self._stacks.get(event.source)) is not None:
            stop = max(0, len(source) - event.depth)
            start = max(0, stop - count)
            moved, source[start:stop] = source[start:stop], []
            if count > 1 and [sprite.card for sprite in moved] != list(event.cards):  # they were turned over
                moved.reverse()
        elif event.target in self._stacks:
            moved = [self._appear(card, cause) for card in event.cards]
        else:
            return []
        if (target := self._stacks.get(event.target)) is None:
            self._vanish(moved)
        else:
            index = max(0, len(target) - event.under)
            target[index:index] = moved
        return moved

    def _appear(self, card: Card | None, place: Point | None) -> Sprite:
        """With no `place` to come from, it grows where it belongs."""
        sprite = Sprite(place or (0, 0), place or (0, 0), card, is_new=place is None)
        if not self._is_still:
            sprite.appears = self.now
            self._keep_lifted(sprite, FADE)
        return sprite

    def _vanish(self, sprites: list[Sprite]) -> None:
        self._leaving = [sprite for sprite in self._leaving if self.now < sprite.rests]
        for sprite in sprites:
            if not self._is_still and not sprite.is_new:
                if sprite.held:
                    sprite.target, sprite.held = sprite.origin, False
                sprite.vanishes = self.now
                self._keep_lifted(sprite, FADE)
                self._leaving.append(sprite)

    def _riffle(self, pile: str, view: View) -> None:
        """Cards in view also fly to their new places."""
        stack = self._stacks[pile]
        self._stacks[pile] = self._matched(list(view.piles[pile].cards), stack.copy())
        if not self._is_still:
            for index, sprite in enumerate(self._stacks[pile]):
                sprite.riffles, sprite.riffle_way = self.now, (1 if index % 2 else -1) * (1 - index % 3 / 4)
                self._keep_lifted(sprite, RIFFLE)

    def _keep_lifted(self, sprite: Sprite, seconds: float) -> None:
        sprite.rests = max(sprite.rests, self.now + seconds)
        self.until = max(self.until, sprite.rests)

    def _send_home(self, view: View, geometry: Geometry, delays: dict[Sprite, float]) -> None:
        for name, pile in view.piles.items():
            for sprite, (card, rect, dress) in zip(self._stacks[name], _laid_out(view, pile, geometry), strict=True):
                start = _LONG_AGO if self._is_still else self.now + delays.get(sprite, 0)
                if sprite.is_new:
                    sprite.origin = sprite.target = rect.topleft
                elif sprite.target != rect.topleft or sprite.held:
                    sprite.former_angle, sprite.former_size = sprite.turn(self.now), sprite.extent(self.now)
                    sprite.origin, sprite.target, sprite.leaves = sprite.place(self.now), rect.topleft, start
                    self.until = max(self.until, start + FLIGHT)
                if (sprite.card is None) != (card is None):
                    sprite.former, sprite.flips = sprite.card, start
                    self.until = max(self.until, start + FLIP)
                sprite.card, sprite.dress, sprite.angle, sprite.size = card, dress, pile.angle, rect.size
                sprite.held = sprite.is_new = False

    def _even_out(self, view: View) -> None:
        """An undo names no cards, so those that left a pile are matched with those that came to one."""
        loose: list[Sprite] = []
        wanted: list[tuple[str, Card | None]] = []
        for name, pile in view.piles.items():
            stack = self._stacks[name]
            while len(stack) > len(pile.cards):
                gone = (n for n in reversed(range(len(stack))) if stack[n].card and stack[n].card not in pile.cards)
                loose.append(stack.pop(next(gone, -1)))
            wanted += [(name, card) for card in pile.cards[len(stack) :]]
        for (name, _), sprite in zip(wanted, self._matched([card for _, card in wanted], loose), strict=True):
            self._stacks[name].append(sprite)
        self._vanish(loose)

    def _match_faces(self, view: View) -> None:
        """A card that stays in view keeps its sprite, so after a shuffle or an undo it flies straight to its place."""
        places = {sprite: (stack, n) for stack in self._stacks.values() for n, sprite in enumerate(stack)}
        own = {sprite.card: sprite for sprite in places if sprite.card}
        for name, pile in view.piles.items():
            stack = self._stacks[name]
            for index, card in enumerate(pile.cards):
                if card and (sprite := own.get(card)) and sprite is not (other := stack[index]):
                    far_stack, far_index = places[other] = places[sprite]
                    stack[index], far_stack[far_index] = sprite, other

    def _matched(self, cards: list[Card | None], loose: list[Sprite]) -> list[Sprite]:
        """A sprite for each card, taken out of `loose`: its own if that is there, else any, else a new one."""
        own: dict[int, Sprite] = {}
        for index, card in enumerate(cards):
            if card and (sprite := next((sprite for sprite in loose if sprite.card == card), None)):
                own[index] = sprite
                loose.remove(sprite)
        return [own.get(n) or (loose.pop(0) if loose else self._appear(card, None)) for n, card in enumerate(cards)]

    def hold(self, pile: str, index: int, shift: tuple[int, int], is_alone: bool = False) -> None:
        for sprite in self._stacks[pile][index : index + 1 if is_alone else None]:
            sprite.held, sprite.origin = True, (sprite.target[0] + shift[0], sprite.target[1] + shift[1])

    def shake(self, pile: str, index: int | None = None) -> None:
        for sprite in self._stacks[pile][-1:] if index is None else self._stacks[pile][index : index + 1]:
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
        moving = [s for s in self._all() if s.held or now < s.leaves + FLIGHT or now < s.flips + FLIP or now < s.rests]
        return moving + [sprite for sprite in self._leaving if now < sprite.rests]

    def draw(
        self,
        surface: Canvas,
        art: Art,
        dimmed: Mapping[str, list[int]],
        lifted: bool,
        without: tuple[str, int] = ("", 0),
    ) -> None:
        """The cards at rest, `without` so many from the top of a pile, or the `lifted` ones that go over them."""
        now, shown = self.now, self._lifted()
        if lifted:  # those still waiting lie under those in flight, the next to go on top
            shown.sort(key=lambda s: (s.held, s.leaves <= now, 0 if s.held else -abs(now - s.leaves)))
        else:
            shown += self._stacks[without[0]][-without[1] :] if without[1] else []
            shown = [sprite for sprite in self._all() if sprite not in shown]
        dark = {self._stacks[pile][index] for pile, indices in dimmed.items() for index in indices}
        for sprite, over in zip(shown, [*shown[1:], None], strict=False):
            if not self._hides(over, sprite):
                self._draw_one(surface, art(sprite.size), sprite, sprite in dark)

    def _hides(self, over: Sprite | None, sprite: Sprite) -> bool:
        """A card squarely under another need not be drawn."""
        if over is None or over.flips <= self.now < over.flips + FLIP or self.now < over.shakes + SHAKE:
            return False
        if self.now < max(over.rests, sprite.rests) or over.turn(self.now) != sprite.turn(self.now):
            return False
        return over.place(self.now) == sprite.place(self.now)

    def _draw_one(self, surface: Canvas, art: CardArt, sprite: Sprite, is_dimmed: bool) -> None:
        (x, y), (width, height) = sprite.place(self.now), sprite.extent(self.now)
        flip, shake = (self.now - sprite.flips) / FLIP, (self.now - sprite.shakes) / SHAKE
        if shake < 1:
            x += math.sin(shake * 6 * math.pi) * (1 - shake) * width * 0.09
        if (riffle := (self.now - sprite.riffles) / RIFFLE) < 1:
            x += abs(math.sin(riffle * 2 * math.pi)) * sprite.riffle_way * width * 0.4
        card = sprite.former if flip < 0.5 else sprite.card
        angle, zoom = sprite.turn(self.now), sprite.zoom(self.now)
        centre = x + width / 2, y + height / 2
        is_changing = 0 < flip < 1 or zoom < 1 or angle != sprite.angle or (width, height) != sprite.size
        image = art.image(card, sprite.dress, 0 if is_changing else angle)
        if is_dimmed:
            image = image.copy()
            image.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        if is_changing:
            narrow = abs(math.cos(flip * math.pi)) if 0 < flip < 1 else 1
            size = max(1, round(width * narrow * zoom)), max(1, round(height * zoom))
            _put(surface, turned(pygame.transform.scale(image, size), angle), centre)
        elif angle:
            _put(surface, art.shadow(angle), (centre[0], centre[1] + height * (0.025 + 0.03 * sprite.held)))
            _put(surface, image, centre)
        else:
            surface.blit(art.shadow(), (x - width * 0.02, y + height * 0.03 * sprite.held))
            surface.blit(image, (x, y))

    def _all(self) -> Iterator[Sprite]:
        return chain.from_iterable(self._stacks.values())


def draw_still_table(
    surface: pygame.Surface, painter: Painter, tr: Translator, game: Game, geometry: Geometry, face_down: bool = False
) -> None:
    """Draws the cards and the empty places where nothing moves, as in a preview."""
    view, theme, art = game.view(), painter.theme, CardArt(painter, tr, game.ruleset.layout.deck, geometry.size)
    for place in (geometry.place(pile) for pile in view.piles.values() if pile.slot and not pile.cards):
        painter.box(surface, rect_of(place), theme.panel, 0.3, theme.muted, 1, place.unit * CORNER, place.angle)
    for pile in view.piles.values():
        for card, rect, dress in _laid_out(view, pile, geometry):
            image = art.image(None, Dress(), pile.angle) if face_down else art.image(card, dress, pile.angle)
            put(surface, image, center=rect.center)


def _laid_out(view: View, pile: PileView, geometry: Geometry) -> Iterator[tuple[Card | None, pygame.Rect, Dress]]:
    boxes = geometry.cards(pile)
    dresses = dresses_of(view, pile, [box.centre for box in boxes], geometry.place(pile).unit)
    return zip(pile.cards, map(rect_of, boxes), dresses, strict=True)


def _put(surface: Canvas, image: pygame.Surface, centre: Point) -> None:
    """`put` rounds the centre first, which can draw a turned card a pixel away from where it is hit."""
    surface.blit(image, (centre[0] - image.get_width() / 2, centre[1] - image.get_height() / 2))
