"""A card table inside any pygame program."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

import cardcore
from cardcore import CardcoreError, Event, Game, Translator, say
from cardcore.flow import Playback, Session
from cardcore_pygame.art.cards import CardImages
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.keyboard import key_name
from cardcore_pygame.sound import Sounds
from cardcore_pygame.table import pointer
from cardcore_pygame.table.bars import Button, draw_message
from cardcore_pygame.table.flourishes import Flourishes
from cardcore_pygame.table.gauges import URGENT, Gauges
from cardcore_pygame.table.scene import Scene
from cardcore_pygame.table.sprites import Sprites
from cardcore_pygame.theme import Theme, load_theme

_LABELS = {
    "undo": say("Undo"), "redo": say("Redo"), "hint": say("Hint"), "pause": say("Pause"), "finish": say("Finish"),
    "stop": say("Stop"), "go": say("Play"), "step": say("One move"),
}  # fmt: skip
_STANDING = ("undo", "redo", "hint", "pause")  # these keep their places even when they would do nothing
_SWELL = 0.3


def theme_named(name: str | None) -> Theme:
    """A ruleset that names a missing theme is still playable."""
    try:
        return load_theme(name or "felt")
    except CardcoreError:
        return Theme()


class TableWidget:
    """The host passes events to `handle_event`, time to `update`, and a surface to `draw`.

    It never opens a window, starts the mixer, reads the event queue or draws outside its rectangle.
    """

    def __init__(
        self,
        game: Game | Session,
        *,
        theme: Theme | str | None = None,
        language: str | None = None,
        four_color: bool = False,
        card_images: CardImages | None = None,
        panel: bool = True,
        undo: bool = True,
        hints: bool = True,
        pause: bool = True,
        sound: bool = True,
        reduced_motion: bool = False,
        buttons: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        wanted = {"undo": undo, "redo": undo, "hint": hints, "pause": pause}
        self.session = game if isinstance(game, Session) else Session(game)
        self.session.disabled |= {name for name, is_on in wanted.items() if not is_on}
        #: Whether keys are taken. With several tables, the host gives the keyboard to one.
        self.keyboard = True
        if not isinstance(theme, Theme):
            theme = load_theme(theme) if theme else theme_named(self.game.ruleset.theme)
        self._painter, self._tr = Painter(theme), Translator(language)
        self._is_still, self._own_buttons = reduced_motion, dict(buttons or {})
        has_buttons = any((undo, hints, pause, buttons))
        self._new_scene = partial(
            Scene, has_panel=panel, has_buttons=has_buttons, four_color=four_color, images=card_images
        )
        self._sounds = Sounds() if sound else None
        self._flourishes = Flourishes(reduced_motion)
        self._stage: tuple[Scene, Sprites] | None = None
        self._grip: pointer.Grip | None = None
        self._mouse: pointer.Point = (-1, -1)
        self._show_keys = False
        self._now, self._swelled = 0.0, -_SWELL
        self._drawn: tuple[object, object] = (None, None)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def animating(self) -> bool:
        return bool(self._stage) and self._now < max(self._stage[1].until if self._stage else 0, self._flourishes.until)

    def card_rect(self, pile: str) -> pygame.Rect | None:
        """Where a pile's top card lies, once the table has been drawn."""
        return self._stage and self._stage[0].geometry.top(self.session.view.piles[pile])

    def handle_event(self, event: pygame.event.Event) -> bool:
        """True if the table used the event. Mouse positions are on the surface given to `draw`."""
        session = self.session
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED) and not session.paused:
            self._let_go()
            session.command("pause")
        if event.type == pygame.KEYDOWN:
            is_used = self.keyboard and bool(key := key_name(event)) and session.press(key or "")
            self._show_keys |= is_used and key not in ("space", "u", "y", "h", "p", "escape")
        else:
            is_used = self._handle_mouse(event)
        self._catch_up()
        return is_used

    def update(self, seconds: float) -> None:
        """Let time pass. The game's clock waits until the deal is on the table."""
        before = self.session.view.time_left
        dealing = max(0, self._stage[1].dealt - self._now) if self._stage else 0
        self.session.tick(seconds - min(dealing, max(seconds, 0)))
        self._now += seconds
        after = self.session.view.time_left
        if before and after and math.ceil(after) < math.ceil(before) and after <= URGENT:
            self._sound("tick")
        self._catch_up()

    def changed_area(self) -> pygame.Rect | None:
        """What looks different since the last `draw`, for a host that draws only when it must."""
        if self._stage is None:
            return None
        look, clock = self._look()
        if look != self._drawn[0] or self.animating:
            return self._stage[0].rect
        return (self._stage[0].clock or self._stage[0].rect) if clock != self._drawn[1] else None

    def draw(self, surface: pygame.Surface, rect: pygame.Rect | Sequence[int] | None = None) -> None:
        area = surface.get_rect() if rect is None else pygame.Rect(*rect)
        scene, sprites = self._set_stage(area)
        self._catch_up()
        clip = surface.get_clip()
        surface.set_clip(clip.clip(area))
        try:
            self._paint(surface, scene, sprites)
        finally:
            surface.set_clip(clip)
        self._drawn = self._look()

    def close(self) -> None:
        """Stop following the game, if it outlives this widget."""
        self.session.close()

    def _set_stage(self, area: pygame.Rect) -> tuple[Scene, Sprites]:
        if self._stage is None or self._stage[0].rect != area:
            scene = self._new_scene(self.session, area, self._painter, self._tr, is_still=self._is_still)
            self.session.take_events()
            sprites = Sprites(self.session.view, scene.geometry, self._is_still)
            sprites.now = self._now
            if self._stage is None and not self.game.can_undo and not self.session.view.elapsed:
                sprites.deal(self.session.view, scene.geometry)
            self._stage, self._grip = (scene, sprites), None
            self._flourishes.forget_points()
        return self._stage

    def _paint(self, surface: pygame.Surface, scene: Scene, sprites: Sprites) -> None:
        painter, session = self._painter, self.session
        painter.unit = scene.unit
        painter.backdrop(surface, scene.rect)
        scene.draw_figures(surface, max(0, 1 - (self._now - self._swelled) / _SWELL))
        buttons = self._buttons()
        for button, rect in zip(buttons, scene.button_rects(buttons), strict=True):
            painter.button(surface, rect, button.label, rect.collidepoint(self._mouse), button.enabled)
        if session.paused:
            scene.draw_pause(surface)
            return
        scene.marks.draw_slots(surface)
        sprites.draw(surface, scene.art, lifted=False)
        if self._now >= sprites.dealt:
            scene.marks.draw_over(
                surface, self._show_keys, self._grip.targets if self._grip and self._grip.is_drag else []
            )
        sprites.draw(surface, scene.art, lifted=True)
        self._flourishes.draw(surface, scene.rect, self._now)
        if session.message:
            draw_message(surface, scene.message_bar, painter, self._tr(session.message))

    def _buttons(self) -> list[Button]:
        session, usable = self.session, self.session.commands()
        if not self._stage or not self._stage[0].button_bar.height:
            return []
        standing = () if isinstance(session, Playback) else _STANDING
        names = [name for name in dict.fromkeys([*standing, *usable]) if name not in {"draw", *session.disabled}]
        ours = [Button(self._tr(_LABELS.get(n, n)), partial(session.command, n), n in usable) for n in names]
        return [*(Button(label, act) for label, act in self._own_buttons.items()), *ours]

    def _look(self) -> tuple[object, object]:
        session, grip = self.session, self._grip
        rects = self._stage[0].button_rects(self._buttons()) if self._stage else []
        pointing = pygame.Rect(self._mouse, (1, 1)).collidelist(rects), grip and grip.shift, self._show_keys
        marks = session.paused, session.message, session.cursor, session.choices[:1], session.hinted
        look = self.game.position, self.game.score, self.game.outcome, self.animating, pointing, marks
        return look, Gauges.clock_state(session.view)

    def _handle_mouse(self, event: pygame.event.Event) -> bool:
        if not self._stage or event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return False
        (scene, sprites), self._mouse = self._stage, event.pos
        if grip := self._grip:
            grip.move(event.pos, scene.geometry)
            sprites.hold(grip.pile, grip.index, grip.shift)
            if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self._grip = None
                grip.release(self.session, scene.geometry)
                self._catch_up()
                self._let_go()
            return True
        if event.type != pygame.MOUSEBUTTONDOWN or not scene.rect.collidepoint(event.pos):
            return False
        if event.button == pygame.BUTTON_RIGHT:
            self.session.command("draw")
        elif event.button == pygame.BUTTON_LEFT:
            self._click(scene, event.pos)
        return bool(event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT))

    def _click(self, scene: Scene, point: pointer.Point) -> None:
        buttons = self._buttons()
        if (index := pygame.Rect(point, (1, 1)).collidelist(scene.button_rects(buttons))) >= 0:
            buttons[index].act()
        elif self.session.paused:
            self.session.paused = False
        else:
            self.session.cursor = None
            self._grip = pointer.press(self.session, scene.geometry, point)

    def _let_go(self) -> None:
        self._grip = None
        if self._stage:
            self._stage[1].follow([], self.session.view, self._stage[0].geometry)

    def _catch_up(self) -> None:
        """Turn what happened in the game into motion and sound."""
        if self._stage is None:
            return
        (scene, sprites), session = self._stage, self.session
        sprites.now = self._now
        if events := session.take_events():
            sprites.dealt = min(sprites.dealt, self._now)
            sprites.follow(events, session.view, scene.geometry)
            # The clock's draw must not knock a card out of the player's hand.
            if self._grip and any(getattr(e, "source", None) != "stock" for e in events if isinstance(e, _UPSETTING)):
                self._grip = None
            self._celebrate(events, scene)
        for pile in session.take_refusals():
            sprites.shake(pile)
            self._sound("refuse")

    def _celebrate(self, events: list[Event], scene: Scene) -> None:
        painter, view = self._painter, self.session.view
        painter.unit = scene.unit
        move = next((event.move for event in reversed(events) if isinstance(event, cardcore.Played)), None)
        scored = [event for event in events if isinstance(event, cardcore.Scored)]
        source, target = (
            move and self.card_rect(pile) if pile else None for pile in (move and move.source, move and move.target)
        )
        if scored:
            self._flourishes.show_points(scored, scene.points or target or scene.rect, self._now, painter, self._tr)
        if move:
            run = view.status.get("run", 1)
            self._swelled = self._now if move.cards else self._swelled
            is_late = any(isinstance(event, cardcore.TimedOut) for event in events)
            self._sound("timeout" if is_late else "card" if move.cards else "draw", run if isinstance(run, int) else 1)
        if any(event.award.special for event in scored):
            self._flourishes.burst((source or scene.rect).center, scene.geometry.size[0] * 1.9, self._now, painter)
            self._sound("special")
        for event in (event for event in events if isinstance(event, cardcore.Ended)):
            self._sound(event.outcome)
            if event.outcome == "won":
                self._flourishes.fireworks(scene.rect, self._now, painter)

    def _sound(self, name: str, run: int = 0) -> None:
        if self._sounds:
            self._sounds.play(name, run)


_UPSETTING = (cardcore.Moved, cardcore.Undone, cardcore.Redone, cardcore.Ended)
