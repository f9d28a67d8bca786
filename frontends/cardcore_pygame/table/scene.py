"""Everything about a table that depends on its size, and the drawing of it."""

import math
from collections.abc import Sequence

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


class Scene:
    def __init__(
        self,
        session: Session,
        rect: pygame.Rect,
        painter: Painter,
        tr: Translator,
        *,
        has_panel: bool,
        has_buttons: bool,
        four_color: bool,
        images: CardImages | None,
        is_still: bool,
    ) -> None:
        self.rect, self.unit = rect.copy(), scale_for(rect)
        self._session, self._painter, self._tr, self._has_panel = session, painter, tr, has_panel
        painter.unit = self.unit
        view, px = session.view, painter.px
        self.top_bar = pygame.Rect(rect.topleft, (rect.width, px(bars.TOP) * has_panel))
        self.button_bar = pygame.Rect(rect.left, 0, rect.width, px(bars.BUTTONS) * has_buttons)
        self.button_bar.bottom = rect.bottom
        self.message_bar = pygame.Rect(rect.left, self.button_bar.top - px(bars.MESSAGE), rect.width, px(bars.MESSAGE))
        top = self.top_bar.bottom + px(GAP)
        area = pygame.Rect(rect.left, top, rect.width, max(1, self.message_bar.top - top)).inflate(-px(3 * GAP), 0)
        self.geometry = Geometry(view, area)
        self.art = CardArt(painter, session.game.ruleset.layout.deck, self.geometry.size, four_color, images)
        self.marks = Marks(painter, tr, session, self.geometry)
        self._gauges = Gauges(painter, tr, is_still)
        self._place_gauges(view)

    def _place_gauges(self, view: View) -> None:
        """Beside the waste, where the eyes are. Where the layout leaves no room, they go in the top bar."""
        beside, is_timed = self.geometry.free_beside, view.time_left is not None
        self.clock = beside(view, "waste", 1.15) if is_timed else None
        self._run = beside(view, "waste", 2.2 if self.clock else 1.15) if "run" in view.status else None
        self.points = beside(view, "stock", -2.1, 2)
        if is_timed and not self.clock and self._has_panel:
            self.clock = pygame.Rect(0, 0, self.top_bar.height, self.top_bar.height)
            self.clock.midtop = self.rect.centerx, self.rect.top + self._painter.px(GAP / 2)

    def draw_figures(self, surface: pygame.Surface, swell: float) -> None:
        view = self._session.view
        if self._has_panel:
            bars.draw_score(surface, self.top_bar, self._painter, self._tr, self._session, ["run"] * bool(self._run))
        if self._session.paused:
            return
        if self.clock:
            self._gauges.draw_clock(surface, self.clock, view)
        elif view.time_left is not None:
            label = self._painter.label(clock_text(math.ceil(view.time_left)), BODY, face="bold")
            self._painter.pill(surface, label, self._painter.theme.panel, midright=self.message_bar.midright)
        if self._run and isinstance(run := view.status.get("run"), int):
            self._gauges.draw_run(surface, self._run, run, swell)

    def draw_pause(self, surface: pygame.Surface) -> None:
        painter, centre = self._painter, self.geometry.area.center
        card = pygame.Rect(0, 0, min(self.rect.width, painter.px(400)), painter.px(130))
        card.center = centre
        painter.box(surface, card, painter.theme.panel, 0.92)
        title = painter.label(self._tr("Paused"), TITLE, painter.theme.accent, "display")
        put(surface, title, midbottom=(centre[0], centre[1] + painter.px(GAP)))
        words = painter.label(self._tr("Click or press P to go on"), width=card.width * 0.92)
        put(surface, words, midtop=(centre[0], centre[1] + painter.px(2 * GAP)))

    def button_rects(self, buttons: Sequence[bars.Button]) -> list[pygame.Rect]:
        self._painter.unit = self.unit
        return bars.lay_out_buttons(self.button_bar, self._painter, buttons)
