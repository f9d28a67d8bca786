"""How the table answers events: notes, sparks and sounds."""

import math

import pygame

from cardcore import Ended, Event, Played, Scored, TimedOut, Translator, View
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.sound import Sounds
from cardcore_pygame.table.flourishes import Flourishes
from cardcore_pygame.table.gauges import URGENT
from cardcore_pygame.table.scene import Scene

_SWELL = 0.25  # seconds for which the run's counter stands out


class Reactions:
    def __init__(self, painter: Painter, tr: Translator, has_sound: bool, is_still: bool) -> None:
        self.flourishes = Flourishes(is_still)
        self._painter, self._tr = painter, tr
        self._sounds = Sounds() if has_sound else None
        self._swelled = -_SWELL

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
            run = view.status.get("run", 1)
            self._swelled = now if move.cards else self._swelled
            is_late = any(isinstance(event, TimedOut) for event in events)
            self._sound("timeout" if is_late else "card" if move.cards else "draw", run if isinstance(run, int) else 1)
        if any(event.award.special for event in scored):
            centre = place(move.source if move else None).center
            self.flourishes.burst(centre, scene.geometry.size[0] * 1.9, now, self._painter)
            self._sound("special")
        for event in (event for event in events if isinstance(event, Ended)):
            self._sound(event.outcome)
            if event.outcome == "won":
                self.flourishes.fireworks(scene.rect, now, self._painter)

    def to_refusal(self, pile: str, scene: Scene) -> None:
        scene.sprites.shake(pile)
        self._sound("refuse")

    def to_clock(self, before: float | None, after: float | None) -> None:
        if before and after and math.ceil(after) < math.ceil(before) and after <= URGENT:
            self._sound("tick")

    def _sound(self, name: str, run: int = 0) -> None:
        if self._sounds:
            self._sounds.play(name, run)
