"""How the table answers events: notes, sparks and sounds."""

import math

import pygame

from cardcore import Ended, Event, Marked, Played, Scored, Shuffled, TimedOut, Translator, Undone, View
from cardcore.flow import Note
from cardcore_pygame.art.badges import Badges, color_of, is_urgent
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.sound import Sounds
from cardcore_pygame.table.flourishes import Flourishes
from cardcore_pygame.table.gauges import URGENT
from cardcore_pygame.table.mark_effects import Change
from cardcore_pygame.table.scene import Scene
from cardcore_pygame.table.sprites import Point

_SWELL = 0.25  # seconds for which the run's counter stands out


class Reactions:
    def __init__(self, painter: Painter, tr: Translator, has_sound: bool, is_still: bool) -> None:
        self.flourishes = Flourishes(is_still)
        self._painter, self._tr = painter, tr
        self._sounds = Sounds() if has_sound else None
        self._badges = Badges(painter, tr)
        self._swelled = -_SWELL
        self._goals: list[str] = []

    def swell(self, now: float) -> float:
        return max(0, 1 - (now - self._swelled) / _SWELL)

    def to_events(self, events: list[Event], view: View, scene: Scene, now: float) -> None:
        def place(pile: str | None) -> pygame.Rect:
            return scene.geometry.top(view.piles[pile]) if pile in view.piles and pile else scene.rect

        move = next((event.move for event in reversed(events) if isinstance(event, Played)), None)
        scored = [event for event in events if isinstance(event, Scored)]
        if scored:
            target = place(move.target if move else None)  # at its foot, so that its index stays in view
            where = scene.points or target.move(0, target.height // 2 * (target != scene.rect))
            self.flourishes.show_points(scored, where, now, self._painter, self._tr)
        if move:
            run = next((gauge.value for gauge in view.gauges.values() if gauge.kind == "run"), 1)
            self._swelled = now if move.cards else self._swelled
            is_late = any(isinstance(event, TimedOut) for event in events)
            self._sound("timeout" if is_late else "card" if move.cards else "turn", run)
        if any(event.award.special for event in scored):
            centre = place(move.source if move else None).center
            self.flourishes.burst(centre, scene.geometry.size[0] * 1.9, now, self._painter)
            self._sound("special")
        if any(isinstance(event, Shuffled) for event in events):
            self._sound("shuffle")
        if any(isinstance(event, Undone) for event in events):
            self.flourishes.forget_changes()
        for event in (event for event in events if isinstance(event, Ended)):
            self._sound(event.outcome)
            if event.outcome == "won":
                self.flourishes.fireworks(scene.rect, now, self._painter)

    def to_marks(self, changes: list[tuple[Marked, Point]], view: View, scene: Scene, now: float) -> None:
        """Each change comes with the top left of its card."""
        width, height = scene.geometry.size
        sounds = []
        for event, (x, y) in changes:
            is_gone = event.value is None
            value = event.before if is_gone else event.value
            style = view.style_of(event.name, value)
            flourish: str = style.flourish
            is_strong = is_gone or is_urgent(style, value)
            sound = f"{flourish} gone" if is_gone else "alarm" if is_strong else flourish
            if flourish == "burn" and is_gone:  # put out, so nothing should flare up
                flourish = "smoke"
            elif flourish == "burn" and value == 0:
                flourish, sound = "burst", "burst gone"
            is_covered = view.piles[event.pile].covered
            centre = pygame.Vector2(x + width / 2, y + height * (0.3 if is_covered else 0.6))
            picture = self._badges.picture(style, value, max(4, round(width * 0.72)))
            color = color_of(value) or self._painter.theme.accent
            self.flourishes.show_change(Change(flourish, picture, centre, width, color, is_strong, now))
            sounds.append(sound)
        for sound in dict.fromkeys(sounds):
            self._sound(sound)

    def to_notes(self, notes: list[Note], scene: Scene, now: float) -> None:
        before, self._goals = self._goals, [note.state for note in notes]
        for was, state, (_, place) in zip(before, self._goals, scene.margins.notes, strict=False):
            if (was, state) == ("open", "met"):
                self.flourishes.burst(place.center, self._painter.px(110), now, self._painter)
                self._sound("special")

    def to_refusal(self, pile: str, scene: Scene) -> None:
        scene.sprites.shake(pile)
        self._sound("refuse")

    def to_clock(self, before: float | None, after: float | None) -> None:
        if before and after and math.ceil(after) < math.ceil(before) and after <= URGENT:
            self._sound("tick")

    def _sound(self, name: str, run: int = 0) -> None:
        if self._sounds:
            self._sounds.play(name, run)
