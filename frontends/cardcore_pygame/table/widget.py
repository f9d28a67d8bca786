"""A card table inside any pygame program."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from cardcore import Event, Game, Moved, Played
from cardcore.flow import Session, SpokenTranslator
from cardcore_pygame.art.cards import CardImages
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.keyboard import key_name
from cardcore_pygame.table import pointer
from cardcore_pygame.table.bars import Button
from cardcore_pygame.table.buttons import Buttons
from cardcore_pygame.table.gauges import Gauges
from cardcore_pygame.table.reactions import Reactions
from cardcore_pygame.table.scene import Pointing, Scene, Style
from cardcore_pygame.table.stopwatch import draw_stopwatch, stopwatch_place
from cardcore_pygame.theme import Theme, load_theme, theme_named

_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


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
        #: Whether the row of buttons is shown. Its place is kept, so the cards do not move.
        self.show_buttons = True
        if not isinstance(theme, Theme):
            theme = load_theme(theme) if theme else theme_named(self.game.ruleset.theme)
        self._painter, self._tr = Painter(theme), SpokenTranslator(language)
        self._own_buttons, self._buttons = dict(buttons or {}), Buttons(self.session, self._tr)
        self._style = Style(panel, any((undo, hints, pause, buttons)), four_color, card_images, reduced_motion)
        self._reactions = Reactions(self._painter, self._tr, sound, reduced_motion)
        self._scene: Scene | None = None
        self._grip: pointer.Grip | None = None
        self._mouse: pointer.Point = (-1, -1)
        self._show_keys = False
        self._now = 0.0
        self._drawn: tuple[object, object] = (None, None)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def card_back(self) -> str | None:
        """SVG text or a PNG as a data URI, in place of the theme's back. Piles with a tagged back keep theirs."""
        return self._style.back

    @card_back.setter
    def card_back(self, picture: str | None) -> None:
        if picture != self._style.back:
            self._style = self._style._replace(back=picture)
            if self._scene:
                self._scene.restyle(self._style)

    @property
    def animating(self) -> bool:
        return self._scene is not None and self._now < max(self._scene.sprites.until, self._reactions.until)

    @property
    def is_celebrating(self) -> bool:
        """True while a win is being counted up. A click or a key cuts it short."""
        self._catch_up()
        return (tally := self._reactions.tally) is not None and self._now < tally.ends

    def card_rect(self, pile: str) -> pygame.Rect | None:
        """Where a pile's top card lies, once the table has been drawn. At an angle, it is turned about this centre."""
        if self._scene is None or self.game.ruleset.layout[pile].hidden:
            return None
        return self._scene.geometry.top(self.session.view.piles[pile])

    def handle_event(self, event: pygame.event.Event) -> bool:
        """True if the table used the event. Mouse positions are on the surface given to `draw`."""
        session, is_used = self.session, False
        skips = self.is_celebrating and self._is_press(event)
        if skips and self._reactions.tally:
            self._reactions.tally.skip(self._now)
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED) and not session.paused:
            self._let_go()
            session.command("pause")
        elif event.type == pygame.KEYDOWN and self.keyboard and (key := key_name(event)):
            self._show_keys |= key in session.keys.values() or key in ("left", "right", "up", "down", "tab", "enter")
            is_used = session.press(key)
        elif event.type in _MOUSE_EVENTS and self._scene:
            is_used = self._handle_mouse(event, self._scene)
        self._catch_up()
        return is_used or skips

    def update(self, seconds: float) -> None:
        """Let time pass. The game's clock waits until the deal is on the table."""
        self._catch_up()
        before = self.session.view.time_left
        dealing = max(0, self._scene.sprites.dealt - self._now) if self._scene else 0
        self.session.tick(seconds - min(dealing, max(seconds, 0)))
        self._now += seconds
        self._reactions.to_clock(before, self.session.view.time_left)
        self._catch_up()
        self._reactions.to_time(self._now)

    def changed_area(self) -> pygame.Rect | None:
        """What looks different since the last `draw`, for a host that draws only when it must."""
        if (scene := self._scene) is None:
            return None
        self._catch_up()
        if self.animating:
            return scene.rect
        look, clock = self._look(scene, self._pointing(scene))
        if look != self._drawn[0]:
            return scene.rect
        return (scene.clock or self._stopwatch(scene) or scene.rect) if clock != self._drawn[1] else None

    def draw(self, surface: pygame.Surface, rect: pygame.Rect | Sequence[int] | None = None) -> None:
        area = surface.get_rect() if rect is None else pygame.Rect(*rect)
        if area.width < 1 or area.height < 1 or not area.colliderect(surface.get_rect()):
            return
        scene = self._scene if self._scene and self._scene.rect == area else self._set_scene(area)
        self._catch_up()
        clip, pointing = surface.get_clip(), self._pointing(scene)
        surface.set_clip(clip.clip(area))
        try:
            scene.draw(surface, pointing, self._reactions.progress(self._now))
            if (place := self._stopwatch(scene)) and (shown := self.session.time_and_moves):
                draw_stopwatch(surface, place, self._painter, self._tr, shown)
            self._reactions.to_notes(self.session.notes, scene, self._now)
            if not self.session.paused:
                self._reactions.flourishes.draw(surface, self._now)
                if self._reactions.tally:
                    scene.draw_tally(surface, self._reactions.tally, self._now)
        finally:
            surface.set_clip(clip)
        self._drawn = self._look(scene, pointing)

    def close(self) -> None:
        """Stop following the game, if it outlives this widget."""
        self.session.close()

    def _set_scene(self, area: pygame.Rect) -> Scene:
        if self.session.take_events():
            self._reactions.tally = None
        scene = Scene(self.session, area, self._painter, self._tr, self._style)
        scene.sprites.now = self._now
        if self._scene is None and not self.game.can_undo and not self.session.view.elapsed:
            scene.sprites.deal(self.session.view, scene.geometry)
        self._scene, self._grip = scene, None
        self._reactions.flourishes.forget()
        return scene

    def _pointing(self, scene: Scene) -> Pointing:
        grip, ours = self._grip, self._buttons.row()
        buttons = (*map(Button, self._own_buttons), *ours) if self.show_buttons and self._style.has_buttons else ()
        lit = pygame.Rect(self._mouse, (1, 1)).collidelist(scene.button_rects(buttons))
        return Pointing(buttons, lit, self._show_keys, tuple(grip.targets) if grip and grip.is_drag else ())

    def _look(self, scene: Scene, pointing: Pointing) -> tuple[object, object]:
        moving = self.animating, self._grip and self._grip.shift, self._reactions.progress(self._now)
        clocks = Gauges.clock_state(self.session.view), self._stopwatch(scene) and self.session.time_and_moves
        return (scene.standing(pointing), moving), clocks

    def _stopwatch(self, scene: Scene) -> pygame.Rect | None:
        """Its place, unless a banner lies there."""
        place, banner = stopwatch_place(scene.margins.top_bar, self._painter, self.session), scene.margins.banner_rect
        return None if place and banner and place.colliderect(banner) else place

    def _is_press(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._scene is not None and self._scene.rect.collidepoint(event.pos)
        return event.type == pygame.KEYDOWN and self.keyboard

    def _handle_mouse(self, event: pygame.event.Event, scene: Scene) -> bool:
        self._mouse = event.pos
        if scene.scrubber and scene.scrubber.handle_mouse(event):
            self._reactions.flourishes.forget()
            return True
        if grip := self._grip:
            grip.move(event.pos, scene.geometry)
            scene.sprites.hold(grip.pile, grip.index, grip.shift)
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
        pointing = self._pointing(scene)
        if pointing.lit_button >= 0:
            button = pointing.buttons[pointing.lit_button]
            act = partial(self.session.command, button.command) if button.command else self._own_buttons[button.label]
            act()
        elif self.session.paused:
            self.session.paused = False
        else:
            self.session.cursor = None
            self._grip = pointer.press(self.session, scene.geometry, point)

    def _let_go(self) -> None:
        self._grip = None
        if self._scene:
            if self._scene.scrubber:
                self._scene.scrubber.is_held = False
            self._scene.sprites.follow([], self.session.view, self._scene.geometry)

    def _catch_up(self) -> None:
        """Turn what happened in the game, whoever played it, into motion and sound."""
        if (scene := self._scene) is None:
            return
        session, scene.sprites.now = self.session, self._now
        if events := session.take_events():
            changes = scene.sprites.follow(_without_pauses(events), session.view, scene.geometry)
            self._reactions.to_events(events, self.game, session.view, scene, self._now)
            self._reactions.to_marks(changes, session.view, scene, self._now)
            # The clock's draw must not knock a card out of the player's hand, but anything else does.
            piles = {pile for event in events if isinstance(event, Moved) for pile in (event.source, event.target)}
            if self._grip and (not piles or self._grip.pile in piles):
                self._grip = None
        for pile in session.take_refusals():
            self._reactions.to_refusal(pile, scene)


def _without_pauses(events: list[Event]) -> list[Event]:
    """Each move of a finish takes its turn to fly, and the turns of the stock between them would only be gaps."""
    if sum(isinstance(event, Played) for event in events) < 2:
        return events
    return [event for event in events if not isinstance(event, Played) or event.move.cards]
