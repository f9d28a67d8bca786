"""Paints cues: it finds where each lies in a scene, and starts its flourish or its sound."""

from collections.abc import Mapping, Sequence

import pygame

from cardcore import View
from cardcore.present import EMBLEM_HEIGHT, cue, emblem
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.cards import mark_image
from cardcore_pygame.art.layers import painted
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.art.vector import render
from cardcore_pygame.lettering import outlined, stacked
from cardcore_pygame.sound import Sounds
from cardcore_pygame.table.cascade import Cascade
from cardcore_pygame.table.flourishes import Flight, Rising, Swarm, clear_path
from cardcore_pygame.table.scene import Progress, Scene, Style
from cardcore_pygame.table.sprites import Point, rect_of
from cardcore_pygame.table.tally import Tally
from cardcore_pygame.table.tokens import Glow

_LOWEST_FIRST = (Swarm, Flight, Glow, Rising)
_WITH_CAPTION = 1.35  # of a dial's height
_LONGEST_WAIT = 1.9  # seconds: the manual promises a host that a celebration is over within two


class Reactions:
    def __init__(self, painter: Painter, sounds: Sounds | None, style: Style) -> None:
        self.flourishes: list[Swarm | Flight | Glow | Rising] = []
        self.tally: Tally | None = None
        self._cascade: Cascade | None = None
        self._cascade_ends = self._celebration_ends = 0.0
        self._painter, self._sounds, self._is_still = painter, sounds, style.is_still
        *_, self._mark_images = style.images
        self._swell_ends, self._swell_seconds = 0.0, 1.0
        self._waiting: list[tuple[float, cue.Sound]] = []

    @property
    def until(self) -> float:
        return max(
            self._swell_ends,
            self._cascade_ends,
            self.tally.shown_until if self.tally else 0,
            *(each.ends for each in self.flourishes),
        )

    def is_cascading(self, now: float) -> bool:
        return now < self._cascade_ends

    def is_celebrating(self, now: float) -> bool:
        return now < max(self.tally.ends if self.tally else 0, min(self._cascade_ends, self._celebration_ends))

    def forget_the_win(self) -> None:
        self.tally, self._cascade, self._cascade_ends = None, None, 0

    def progress(self, now: float) -> Progress:
        swell = max(0, self._swell_ends - now) / self._swell_seconds
        owed, taken = (self.tally.owed(now), self.tally.taken(now)) if self.tally else (0, 0)
        awaited = tuple(each.label for each in self.flourishes if isinstance(each, Flight) and now < each.ends)
        return Progress(swell, awaited, owed, taken)

    def draw(self, surface: Canvas, view: View, scene: Scene, now: float) -> None:
        if self._cascade and self.is_cascading(now):
            self._cascade.draw(surface, now, view, scene)
        for each in sorted(self.flourishes, key=lambda each: _LOWEST_FIRST.index(type(each))):
            if each.began <= now < each.ends:
                each.draw(surface, now, self._is_still)
        if self.tally:
            self.tally.draw(surface, now, view, scene, self._painter)

    def skip_the_celebration(self, now: float) -> None:
        self._waiting.clear()
        self._cascade_ends = 0
        if self.tally:
            self.tally.skip(now)

    def show(
        self, cues: Sequence[cue.Cue], marked: Mapping[tuple[str, int], Point], view: View, scene: Scene, now: float
    ) -> None:
        """`marked` has the top left of each card whose mark changed, by its pile and depth."""
        self.flourishes = [each for each in self.flourishes if now < each.ends]
        for each in cues:
            if self._is_still and each.is_motion:
                continue
            when = now + each.delay
            match each:
                case cue.Clear():
                    self.flourishes.clear()
                    self._waiting.clear()
                case cue.Sound():
                    self._waiting.append((when, each))
                case cue.Shake():
                    scene.shake(each.pile)
                case cue.Swell():
                    self._swell_ends, self._swell_seconds = when + each.seconds, each.seconds
                case cue.Count():
                    self.tally = Tally(each, when, self._is_still)
                case cue.Pay():
                    self._light(each, scene, when)
                case cue.Cascade():
                    self._cascade = Cascade(each, when)
                    self._cascade_ends, self._celebration_ends = when + each.seconds, now + _LONGEST_WAIT
                case cue.Particles() if swarm := self._swarm(each, marked, view, scene, when):
                    self.flourishes.append(swarm)
                case cue.Points() if rect := _rect(each.at, view, scene):
                    self._show_points(each, rect, view, scene, when)
                case cue.Flight() if rect := _rect(each.start, view, scene):
                    self._fly(each, rect, view, scene, when)
        self._play_due_sounds(now)

    def _play_due_sounds(self, now: float) -> None:
        """Where a long frame has let several of one name fall due, only the last is played."""
        due = {sound.name: sound for when, sound in self._waiting if when <= now}
        self._waiting = [(when, sound) for when, sound in self._waiting if when > now]
        if self._sounds:
            for sound in due.values():
                self._sounds.play(sound.name, sound.step)

    def _show_points(self, shown: cue.Points, card: pygame.Rect, view: View, scene: Scene, when: float) -> None:
        painter, (width, height) = self._painter, scene.geometry.size
        figure = outlined(painter, shown.text, max(painter.px(22), width * 0.34) * shown.scale, shown.color)
        lines = [outlined(painter, line, painter.px(18), painter.theme.text, painter.px(240)) for line in shown.lines]
        image = stacked([figure, *lines])
        start = image.get_rect(center=card.center)
        # From the card's foot, the figure stays below the ranks of its neighbours.
        start.bottom = card.top + height // 5 if shown.is_above else card.bottom + height // 12
        wastes = [rect_of(scene.geometry.reach(pile)) for pile in view.piles.values() if pile.role == "waste"]
        dials = [rect_of(dial._replace(height=dial.height * _WITH_CAPTION)) for dial in scene.table.dials.values()]
        # The dials count as one, or a step away from each would end on its neighbour.
        avoid = [*wastes, *([dials[0].unionall(dials)] if dials else [])]
        path = clear_path(start, round(height * 0.33), avoid, scene.rect)
        # Earlier points in the way give place, so that figures never pile up.
        kept = (each for each in self.flourishes if not (isinstance(each, Rising) and each.path.colliderect(path)))
        self.flourishes = [*kept, Rising(image, path, when, when + shown.seconds)]

    def _light(self, pay: cue.Pay, scene: Scene, when: float) -> None:
        for number, each in enumerate(self.flourishes):
            if isinstance(each, Glow) and each.number == pay.token:
                self.flourishes[number] = each._replace(ends=min(each.ends, when))
        self.flourishes.append(scene.margins.tokens.glow(pay.token, pay.text, pay.color, when, when + pay.seconds))

    def _fly(self, flight: cue.Flight, card: pygame.Rect, view: View, scene: Scene, when: float) -> None:
        theme, (width, height) = self._painter.theme, scene.geometry.size
        start = pygame.Rect(0, 0, round(width * 0.66), round(width * 0.66))
        start.center = card.centerx, card.top + round(height * EMBLEM_HEIGHT)
        end = (flight.end and _rect(flight.end, view, scene)) or start.move(0, scene.rect.top - card.bottom)
        label = list(view.gauges)[flight.end.gauge] if flight.end else None
        picture = painted(self._painter, emblem(theme, flight.tag), (width, width))
        self.flourishes.append(Flight(picture, start, end, label, when, when + flight.seconds))

    def _swarm(
        self, shown: cue.Particles, marked: Mapping[tuple[str, int], Point], view: View, scene: Scene, when: float
    ) -> Swarm | None:
        at, look, picture, (unit, height) = shown.at, shown.look, None, scene.geometry.size
        if at.on == "card" and (corner := marked.get((at.pile, at.number))):
            origin = pygame.Vector2(corner[0] + unit * at.across, corner[1] + height * at.down)
        elif rect := _rect(at, view, scene):
            origin, unit = pygame.Vector2(rect.center), rect.width if at.on == "table" else unit
        else:
            return None
        end = shown.towards and _rect(shown.towards, view, scene)
        if shown.towards and not end:
            return None
        if look.mark:
            side = max(4, round(unit * 0.72))
            picture = mark_image(self._painter, view.style_of(*look.mark), look.mark[1], side, self._mark_images)
        elif look.drawing:
            picture = render(look.drawing, (unit, unit), (100, 100))
        ends = when + shown.seconds + max((each.delay for each in shown.particles), default=0)
        return Swarm(shown, picture, origin, pygame.Vector2(end.center) if end else origin, unit, when, ends)


def _rect(place: cue.Place, view: View, scene: Scene) -> pygame.Rect | None:
    """None for a place that this scene does not show."""
    match place.on:
        case "pile" | "card":
            return rect_of(scene.geometry.top(view.piles[place.pile]))
        case "clock":
            return scene.clock
        case "socket":
            rects = scene.sockets(list(view.gauges)[place.gauge])
        case "note":
            rects = [rect for _, rect in scene.margins.notes]
        case "table":
            area = scene.area
            side = max(1, min(area.size) // 8)
            x, y = area.left + area.width * place.across, area.top + area.height * place.down
            return pygame.Rect(x - side / 2, y - side / 2, side, side)
    return rects[place.number] if place.number < len(rects) else None
