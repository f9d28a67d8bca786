"""A table at one size: where everything lies, and the drawing of a frame."""

from typing import NamedTuple

import pygame

from cardcore import Translator, View
from cardcore.flow import Session, clock_text
from cardcore_pygame.art.cards import CardArt, CardImages
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.typeset import BODY, GAP, TITLE, scale_for
from cardcore_pygame.table import bars
from cardcore_pygame.table.gauges import Gauges
from cardcore_pygame.table.geometry import Geometry
from cardcore_pygame.table.marks import Marks
from cardcore_pygame.table.sprites import Sprites


class Style(NamedTuple):
    """What the host chose, once."""

    has_panel: bool
    has_buttons: bool
    four_color: bool
    images: CardImages | None
    is_still: bool


class Pointing(NamedTuple):
    """What the widget's input adds to the picture."""

    buttons: tuple[bars.Button, ...]
    lit_button: int
    show_keys: bool
    drop_targets: tuple[str, ...]


class Scene:
    def __init__(self, session: Session, rect: pygame.Rect, painter: Painter, tr: Translator, style: Style) -> None:
        self.rect = rect.copy()
        self._session, self._painter, self._tr, self._style = session, painter, tr, style
        painter.unit = scale_for(rect)
        view, px = session.view, painter.px
        self._top_bar = pygame.Rect(rect.topleft, (rect.width, px(bars.TOP) * style.has_panel))
        self._button_bar = pygame.Rect(rect.left, 0, rect.width, px(bars.BUTTONS) * style.has_buttons)
        self._button_bar.bottom = rect.bottom
        self._message_bar = pygame.Rect(
            rect.left, self._button_bar.top - px(bars.MESSAGE), rect.width, px(bars.MESSAGE)
        )
        top = self._top_bar.bottom + px(GAP)
        area = pygame.Rect(rect.left, top, rect.width, max(1, self._message_bar.top - top)).inflate(-px(3 * GAP), 0)
        self.geometry = Geometry(view, area)
        self.sprites = Sprites(view, self.geometry, style.is_still)
        self._art = CardArt(
            painter, session.game.ruleset.layout.deck, self.geometry.size, style.four_color, style.images
        )
        self._marks = Marks(painter, tr, session, self.geometry)
        self._gauges = Gauges(painter, tr, style.is_still)
        self._place_gauges(view)
        self._layer: pygame.Surface | None = None
        self._layer_shows: object = None
        self._button_rects: dict[tuple[str, ...], list[pygame.Rect]] = {}

    def _place_gauges(self, view: View) -> None:
        """Beside the waste, where the eyes are. Where the layout leaves no room, they go in the top bar."""
        beside, is_timed = self.geometry.free_beside, view.time_left is not None
        self.clock = beside(view, "waste", 1.15) if is_timed else None
        self._run = beside(view, "waste", 2.2 if self.clock else 1.15) if "run" in view.status else None
        self.points = beside(view, "stock", -2, 1.9)
        if is_timed and not self.clock and self._style.has_panel:
            self.clock = pygame.Rect(0, 0, self._top_bar.height, self._top_bar.height)
            self.clock.midtop = self.rect.centerx, self.rect.top + self._painter.px(GAP / 2)

    def button_rects(self, buttons: tuple[bars.Button, ...]) -> list[pygame.Rect]:
        labels = tuple(button.label for button in buttons)
        if labels not in self._button_rects:
            self._button_rects[labels] = bars.lay_out_buttons(self._button_bar, self._painter, buttons)
        return self._button_rects[labels]

    def standing(self, pointing: Pointing) -> object:
        """All that the resting picture depends on."""
        session, game = self._session, self._session.game
        marks = session.paused, session.cursor, session.selected, session.choices[:1], session.hinted
        return game.position, game.score, game.outcome, marks, pointing, self.sprites.standing()

    def draw(self, surface: pygame.Surface, pointing: Pointing, swell: float) -> None:
        """What rests is kept as one layer, so a frame in motion costs little more than one blit."""
        if not self._painter.theme.sky:  # the host's own picture shows through
            self._draw_resting(surface, pointing)
        else:
            self._layer = self._layer or pygame.Surface(self.rect.bottomright)
            if self._layer_shows != (shows := self.standing(pointing)):
                self._layer_shows = shows
                self._draw_resting(self._layer, pointing)
            surface.blit(self._layer, self.rect, self.rect)
        if not self._session.paused:
            self._draw_gauges(surface, swell)
            self.sprites.draw(surface, self._art, lifted=True)
            if self._session.message:
                bars.draw_message(surface, self._message_bar, self._painter, self._tr(self._session.message))

    def _draw_resting(self, surface: pygame.Surface, pointing: Pointing) -> None:
        painter, session = self._painter, self._session
        painter.backdrop(surface, self.rect)
        if self._style.has_panel:
            bars.draw_score(surface, self._top_bar, painter, self._tr, session, ["run"] * bool(self._run))
        for index, (button, rect) in enumerate(zip(pointing.buttons, self.button_rects(pointing.buttons), strict=True)):
            painter.button(surface, rect, button.label, index == pointing.lit_button, button.enabled)
        if session.paused:
            self._draw_pause(surface)
            return
        self._marks.draw_slots(surface)
        self.sprites.draw(surface, self._art, lifted=False)
        if not self.sprites.is_dealing:
            self._marks.draw_over(surface, pointing.show_keys, pointing.drop_targets)

    def _draw_gauges(self, surface: pygame.Surface, swell: float) -> None:
        view = self._session.view
        if self.clock:
            self._gauges.draw_clock(surface, self.clock, view)
        elif view.time_left is not None:
            label = self._painter.label(clock_text(view.time_left), BODY, face="bold")
            self._painter.pill(surface, label, self._painter.theme.panel, midright=self._message_bar.midright)
        if self._run and isinstance(run := view.status.get("run"), int):
            self._gauges.draw_run(surface, self._run, run, swell)

    def _draw_pause(self, surface: pygame.Surface) -> None:
        painter, centre = self._painter, self.geometry.area.center
        card = pygame.Rect(0, 0, min(self.rect.width, painter.px(400)), painter.px(130))
        card.center = centre
        painter.box(surface, card, painter.theme.panel, 0.92)
        title = painter.label(self._tr("Paused"), TITLE, painter.theme.accent, "display")
        put(surface, title, midbottom=(centre[0], centre[1] + painter.px(GAP)))
        words = painter.label(self._tr("Click or press P to go on"), width=card.width * 0.92)
        put(surface, words, midtop=(centre[0], centre[1] + painter.px(2 * GAP)))
