"""A card table inside any pygame program."""

import dataclasses
import operator
import os
from collections.abc import Callable, Mapping, Sequence

import pygame

from cardcore import Event, Game, InputError, Moved, Played, say
from cardcore.flow import Playback, Session, SpokenTranslator, printable
from cardcore.present import Bars, TableCues, Theme, load_faces, load_theme, theme_named
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.cards import BackImages, CardImages, MarkImages
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.pictures import can_draw
from cardcore_pygame.art.typeset import Fonts, Typeset
from cardcore_pygame.keyboard import HostsRepeats, key_name
from cardcore_pygame.lettering import placard
from cardcore_pygame.sound import OwnSounds, Sounds
from cardcore_pygame.table.buttons import Buttons
from cardcore_pygame.table.controls import Controls
from cardcore_pygame.table.gauges import Gauges
from cardcore_pygame.table.reactions import Reactions
from cardcore_pygame.table.scene import Pointing, Scene, Style
from cardcore_pygame.table.sprites import rect_of

_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_BANNERS = {"won": say("You won"), "lost": say("The game is lost")}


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
        banner: bool | Mapping[str, str] = False,
        pixel_art: bool = False,
        card_size: tuple[int, int] | None = None,
        back_images: BackImages | None = None,
        mark_images: MarkImages | None = None,
        fonts: Fonts | None = None,
        sounds: OwnSounds | None = None,
        large_print: bool = False,
        volume: float = 100,
        left_handed: bool = False,
        has_menu: bool = False,
        card_faces: str | os.PathLike[str] | None = None,
    ) -> None:
        wanted = {"undo": undo, "redo": undo, "hint": hints, "pause": pause}
        self.session = game if isinstance(game, Session) else Session(game)
        self.session.disabled |= {name for name, is_on in wanted.items() if not is_on}
        #: Whether keys and gamepads are taken. With several tables, the host gives them to one.
        self.keyboard = True
        #: Where the surface given to `draw` appears in the window, if the host moves or scales it.
        self.shown_at: pygame.Rect | Sequence[int] | None = None
        if not isinstance(theme, Theme):
            theme = load_theme(theme) if theme else theme_named(self.game.ruleset.theme)
        if card_faces:
            theme = dataclasses.replace(theme, faces=load_faces(card_faces, can_draw) | theme.faces)
        self._painter, self._tr = Painter(theme, Typeset(fonts, pixel_art)), SpokenTranslator(language)
        self._bars = Bars(self.session, self._tr, isinstance(self.session, Playback))
        self._buttons = Buttons(self.session, self._bars, buttons or {})
        self._controls = Controls(self.session, self._buttons, self._catch_up)
        self._style = Style(
            has_panel=panel,
            has_buttons=any((undo, hints, pause, buttons)),
            four_color=four_color,
            large_print=large_print,
            images=(card_images, back_images, mark_images),
            is_still=reduced_motion,
            card_size=_checked_size(card_size),
            own_buttons=tuple(buttons or ()),
            is_left_handed=left_handed,
            has_menu=has_menu and bool(buttons),
        )
        self._reactions = Reactions(self._painter, Sounds(sounds, volume) if sound else None, self._style)
        self._cues = TableCues(self._tr)
        self._banners = _banners(banner)
        self._scene: Scene | None = None
        self._origin, self._surface_size = (0, 0), (1, 1)  # as last drawn
        self._is_undealt = not self.session.view.elapsed
        self._now = 0.0
        self._repeats = HostsRepeats()
        self._drawn: tuple[object, object] = (None, None)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def show_buttons(self) -> bool:
        """Whether the row of buttons is shown. Its place is kept, so the cards do not move."""
        return self._buttons.are_shown

    @show_buttons.setter
    def show_buttons(self, are_shown: bool) -> None:
        self._buttons.are_shown = are_shown

    @property
    def card_back(self) -> str | None:
        """SVG text or a bitmap's data URI, in place of the theme's back. Piles with a tagged back keep theirs."""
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
        """True while a win is being celebrated, for two seconds at most. A click or a key cuts it short."""
        self._catch_up()
        return self._reactions.is_celebrating(self._now)

    @property
    def is_cascading(self) -> bool:
        """True until a win's cascade of cards is over, which may be after `is_celebrating`."""
        self._catch_up()
        return self._reactions.is_cascading(self._now)

    def card_rect(self, pile: str, index: int | None = None) -> pygame.Rect | None:
        """Where a pile's top card lies, once the table has been drawn. At an angle, it is turned about this centre.
        With an `index`, it is the part of that card which shows."""
        if self._scene is None or self.game.ruleset.layout[pile].hidden:
            return None
        geometry, shown = self._scene.geometry, self.session.view.piles[pile]
        if index is not None and not 0 <= index < len(shown.cards):
            raise InputError(f"{pile} has no card at index {index}")
        return rect_of(geometry.top(shown) if index is None else geometry.showing(shown, index)).move(self._origin)

    def answer_rects(self) -> list[pygame.Rect]:
        """Where the answers of the prompt are, while there is one."""
        places = self._scene.prompt if self._scene else None
        return [rect_of(box).move(self._origin) for box in places.answers] if places else []

    def enable_button(self, label: str, enabled: bool = True, *, while_paused: bool = False) -> None:
        """Switch one of the host's buttons on or off. During a pause it works only with `while_paused`."""
        self._buttons.enable(label, enabled, while_paused)

    def handle_event(self, event: pygame.event.Event) -> bool:
        """True if the table used the event. Mouse positions are on the surface given to `draw`, or see `shown_at`."""
        session, controls, is_used = self.session, self._controls, False
        if self._repeats.is_repeat(event):
            return False
        if event.type in _MOUSE_EVENTS:
            event = self._on_the_table(event)
        pressed = controls.gamepad.pressed(event)
        is_press = self._is_press(event) or bool(pressed and self.keyboard)
        skips = self.is_celebrating and is_press
        if skips or (is_press and self.is_cascading):  # After the celebration, the press is the host's again.
            self._reactions.skip_the_celebration(self._now)
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED) and not session.paused:
            controls.let_go(self._scene)
            session.command("pause")
        elif event.type == pygame.KEYDOWN and self.keyboard and (key := key_name(event)):
            is_used = controls.press_key(key)
        elif event.type in _MOUSE_EVENTS and self._scene:
            is_used = self._scrubs(event, self._scene) or controls.handle_mouse(event, self._scene)
        elif pressed and self.keyboard and not skips:
            is_used = controls.press_pad(pressed, self._scene)
        self._catch_up()
        return is_used or skips

    def update(self, seconds: float) -> None:
        """Let time pass. The game's clock waits until the deal is on the table."""
        self._catch_up()
        dealing = max(0, self._scene.sprites.dealt - self._now) if self._scene else 0
        self.session.tick(seconds - min(dealing, max(seconds, 0)))
        self._now += float(seconds)
        if self.game.outcome or not self.keyboard:
            self._controls.gamepad.held = None  # the host may keep its release from us
        elif held := self._controls.gamepad.repeated(seconds):
            self._controls.press_pad(held, self._scene)
        self._catch_up()

    def changed_area(self) -> pygame.Rect | None:
        """What looks different since the last `draw`, for a host that draws only when it must."""
        if (scene := self._scene) is None:
            return None
        self._catch_up()
        if self.animating:
            return scene.rect.move(self._origin)
        look, clock = self._look(scene, self._controls.pointing(scene))
        if look != self._drawn[0]:
            return scene.rect.move(self._origin)
        if clock != self._drawn[1]:
            return (scene.clock or scene.margins.stopwatch or scene.rect).move(self._origin)
        return None

    def draw(self, surface: pygame.Surface, rect: pygame.Rect | Sequence[int] | None = None) -> None:
        """Moving the rectangle costs nothing. Resizing it lays the table out again."""
        area = surface.get_rect() if rect is None else pygame.Rect(*rect)
        self._origin, self._surface_size = area.topleft, surface.get_size()
        if area.width < 1 or area.height < 1 or not area.colliderect(surface.get_rect()):
            return
        scene = self._scene if self._scene and self._scene.rect.size == area.size else self._set_scene(area.size)
        self._catch_up()
        clip, pointing = surface.get_clip(), self._controls.pointing(scene)
        surface.set_clip(clip.clip(area))
        try:
            self._draw_scene(Canvas(surface, area.topleft), scene, pointing)
        finally:
            surface.set_clip(clip)
        self._drawn = (None, None) if self.animating else self._look(scene, pointing)

    def close(self) -> None:
        """Stop following the game, if it outlives this widget."""
        self.session.close()

    def _draw_scene(self, canvas: Canvas, scene: Scene, pointing: Pointing) -> None:
        scene.draw(canvas, pointing, self._reactions.progress(self._now))
        if self.session.paused:
            return
        self._reactions.draw(canvas, self.session.view, scene, self._now)
        scene.draw_prompt(canvas, pointing)
        if (text := self._banners.get(self.game.outcome or "")) and not self.is_celebrating:
            color = self._painter.theme.accent if self.game.outcome == "won" else self._painter.theme.danger
            words = placard(self._painter, scene.area.width, color, printable(self._tr(text)), *self._reason())
            put(canvas, words, center=scene.area.center)

    def _reason(self) -> list[str]:
        """Why the game ended, unless that would only repeat the outcome."""
        ending = self.session.view.ending
        text = "" if ending in _BANNERS.values() else printable(self._tr(ending))
        return [text[:1].upper() + text[1:]] if text else []

    def _set_scene(self, size: tuple[int, int]) -> Scene:
        if self.session.take_events():
            self._reactions.forget_the_win()
        scene = Scene(self.session, size, self._painter, self._tr, self._bars, self._style)
        scene.sprites.now = self._now
        if self._is_undealt and not self.game.can_undo:
            scene.sprites.deal(self.session.view, scene.table.dealer(self.session.view))
        self._scene, self._controls.grip, self._is_undealt = scene, None, False
        self._reactions.flourishes.clear()
        return scene

    def _look(self, scene: Scene, pointing: Pointing) -> tuple[object, object]:
        grip = self._controls.grip
        moving = grip and grip.shift, self._reactions.progress(self._now)
        clocks = Gauges.clock_state(self.session.view), scene.margins.stopwatch and self.session.time_and_moves
        return (scene.standing(pointing), moving), clocks

    def _is_press(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._scene is not None and self._scene.rect.collidepoint(event.pos)
        return event.type == pygame.KEYDOWN and self.keyboard

    def _on_the_table(self, event: pygame.event.Event) -> pygame.event.Event:
        """The mouse's event, with its place counted from the table's corner."""
        x, y = event.pos
        if self.shown_at is not None:
            shown, (width, height) = pygame.Rect(*self.shown_at), self._surface_size
            x, y = (x - shown.x) * width // max(1, shown.width), (y - shown.y) * height // max(1, shown.height)
        return pygame.event.Event(event.type, {**event.dict, "pos": (x - self._origin[0], y - self._origin[1])})

    def _scrubs(self, event: pygame.event.Event, scene: Scene) -> bool:
        is_used = scene.scrubber is not None and scene.scrubber.handle_mouse(event)
        if is_used:
            self._reactions.flourishes.clear()
        return is_used

    def _catch_up(self) -> None:
        """Turn what happened in the game, whoever played it, into motion and sound."""
        if (scene := self._scene) is None:
            return
        session, scene.sprites.now = self.session, self._now
        marked = {}
        if events := session.take_events():
            changes = scene.sprites.follow(_without_pauses(events), session.view, scene.geometry)
            marked = {(event.pile, event.depth): corner for event, corner in changes}
            self._reactions.forget_the_win()
            # The clock's draw must not knock a card out of the player's hand, but anything else does.
            piles = {pile for event in events if isinstance(event, Moved) for pile in (event.source, event.target)}
            if (grip := self._controls.grip) and (not piles or grip.pile in piles):
                self._controls.grip = None
        refused, theme = session.take_refusals(), self._painter.theme
        cues = self._cues.answer(self.game, events, refused, session.notes, theme, session.hides_score)
        self._reactions.show(cues, marked, session.view, scene, self._now)


def _checked_size(size: Sequence[int] | None) -> tuple[int, int] | None:
    if size is None:
        return None
    try:
        width, height = map(operator.index, size)
    except (TypeError, ValueError):
        width = height = 0
    if not (8 <= width <= 2000 and 8 <= height <= 2000):
        raise InputError(f"card_size is a width and a height, each of 8 to 2000 pixels, not {size!r}")
    return width, height


def _banners(wanted: bool | Mapping[str, str]) -> Mapping[str, str]:
    if not isinstance(wanted, Mapping):
        return _BANNERS if wanted else {}
    if not wanted.keys() <= _BANNERS.keys():
        raise InputError('banner is True, or the words for "won" and for "lost"')
    return dict(wanted)


def _without_pauses(events: list[Event]) -> list[Event]:
    """Each move of a finish takes its turn to fly, and the turns of the stock between them would only be gaps."""
    if sum(isinstance(event, Played) for event in events) < 2:
        return events
    return [event for event in events if not isinstance(event, Played) or event.move.cards]
