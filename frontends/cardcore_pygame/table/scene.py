"""A table at one size: where everything lies, counted from its own corner, and the drawing of a frame."""

from functools import cache
from typing import NamedTuple

import pygame

from cardcore import Card, Translator
from cardcore.flow import Playback, Session, clock_text
from cardcore.present import (
    MOST_EMBLEMS,
    MOST_SOCKETS,
    Bars,
    Box,
    Button,
    Dimming,
    Dress,
    Fit,
    Geometry,
    PromptPlaces,
    TableLayout,
    counted_tag,
    dial_names,
    dial_sockets,
    pile_with_role,
)
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.cards import BackImages, CardArt, CardImages, MarkImages
from cardcore_pygame.art.painter import Painter, put
from cardcore_pygame.art.pixel_cards import PixelCards
from cardcore_pygame.art.typeset import BODY, GAP, scale_for
from cardcore_pygame.art.vector import Size
from cardcore_pygame.lettering import placard
from cardcore_pygame.table import bars
from cardcore_pygame.table.gauges import Gauges
from cardcore_pygame.table.margins import Margins
from cardcore_pygame.table.overlay import Overlay
from cardcore_pygame.table.prompt import draw_prompt
from cardcore_pygame.table.scrubber import Scrubber
from cardcore_pygame.table.sprites import Sprites, rect_of

_NARROW = 640  # pixels
_PHONE = (480, 760)  # units that an upright table has room for
_FOR_A_THUMB = 18  # units by which its buttons are higher


class Style(NamedTuple):
    """What the host chose."""

    has_panel: bool
    has_buttons: bool
    four_color: bool
    is_still: bool
    images: tuple[CardImages | None, BackImages | None, MarkImages | None]
    card_size: tuple[int, int] | None
    own_buttons: tuple[str, ...]  # their labels
    is_left_handed: bool
    has_menu: bool
    back: str | None = None
    large_print: bool = False


class Pointing(NamedTuple):
    """What the widget's input adds to the picture."""

    buttons: tuple[Button, ...]
    lit_button: int
    show_keys: bool
    drop_targets: tuple[str, ...]
    has_gamepad: bool
    token: int = -1
    lit_answer: int = -1


class Progress(NamedTuple):
    """How far the picture lags behind the view, while a reward is on its way."""

    swell: float = 0  # of the run's counter
    awaited: tuple[str | None, ...] = ()  # a gauge's label for each socket that is not to be filled yet
    owed: int = 0  # points
    taken: int = 0  # cards counted off the stock


class Scene:
    def __init__(
        self, session: Session, size: tuple[int, int], painter: Painter, tr: Translator, words: Bars, style: Style
    ) -> None:
        self.rect = pygame.Rect((0, 0), size)
        self._session, self._painter, self._tr, self._style = session, painter, tr, style
        self._bars = words
        painter.unit = scale_for(self.rect, painter.is_pixel_art)
        self._is_like_a_phone = self.rect.height > self.rect.width and not painter.is_pixel_art
        if self._is_like_a_phone:
            painter.unit = max(painter.unit, min(1, size[0] / _PHONE[0], size[1] / _PHONE[1]))
        #: Whether the buttons are cut down to one row of four.
        self.has_few_buttons = style.has_menu and size[0] <= _NARROW
        button_room = bars.button_bar_height(painter, style.own_buttons) if style.has_buttons else 0
        if self.has_few_buttons and self._is_like_a_phone:
            button_room += painter.px(_FOR_A_THUMB)
        self.margins = Margins(session, self.rect, painter, words, style.has_panel, button_room)
        self._dimming = Dimming(session)
        self.scrubber = Scrubber(session, self.margins.scrubber_bar, painter) if isinstance(session, Playback) else None
        self._gauges, self._overlay = Gauges(painter, tr, style.is_still), Overlay(painter, tr)
        self._layer: pygame.Surface | None = None
        self._layer_shows: object = None
        self._fitted: object = None
        self._progress = Progress()
        self._prizes: dict[str, str] = {}  # tags, by the label of the gauge that counts them
        self._button_rects: dict[tuple[str, ...], list[pygame.Rect]] = {}
        self._place_cards()
        self._fit()
        self.sprites = Sprites(session.view, self.geometry, style.is_still)

    @property
    def geometry(self) -> Geometry:
        return self.table.geometry

    @property
    def area(self) -> pygame.Rect:
        """The room that the bars leave for the table."""
        return rect_of(self.table.area)

    @property
    def is_left_handed(self) -> bool:
        return self._style.is_left_handed

    @property
    def prompt(self) -> PromptPlaces | None:
        return self.table.prompt(self._session, self._painter.unit)

    def shake(self, pile: str) -> None:
        self.sprites.shake(pile, self._session.refused_index)

    def restyle(self, style: Style) -> None:
        self._style = style
        self._place_cards()

    def _place_cards(self) -> None:
        painter, style = self._painter, self._style
        fit = Fit(self._is_like_a_phone, bool(painter.theme.scenery), style.card_size, style.is_left_handed)
        self.table = TableLayout(self._session.view, Box(*self.margins.card_area), self._tr, fit)
        self._session.places = self.geometry.places(self._session.view)
        self.margins.foot_of_cards = self.table.foot
        self._art = cache(self._art_for)
        self._dials = {name: place for name, place in self.table.dials.items() if name is not None}
        self.clock = self._clock_place()

    def _art_for(self, size: Size) -> CardArt:
        painter, style, deck = self._painter, self._style, self._session.game.ruleset.layout.deck
        kind = PixelCards if painter.is_pixel_art else CardArt
        return kind(painter, self._tr, deck, size, style.four_color, style.back, *style.images, style.large_print)

    def _clock_place(self) -> pygame.Rect | None:
        """It has room for the clock's beat. Where the table has no place for a clock, it goes in the top bar."""
        if dial := self.table.dials.get(None):
            return rect_of(dial.grown(round(dial.width * 0.07), round(dial.width * 0.07)))
        if None not in self.table.dial_names or not self._style.has_panel:
            return None
        place = pygame.Rect(0, 0, self.margins.top_bar.height, self.margins.top_bar.height)
        place.midtop = self.rect.centerx, self.rect.top + self._painter.px(GAP / 2)
        return place

    def _fit(self) -> bool:
        """True if the cards had to make way for a note or a message."""
        session, before = self._session, self.geometry
        said = session.view.status, session.game.score, session.game.position, session.hinted, self._words()
        if (said, self._progress.owed) != self._fitted:
            self._fitted, self.margins.owed = (said, self._progress.owed), self._progress.owed
            view, theme = session.view, self._painter.theme
            tags = ((label, counted_tag(view, theme, gauge)) for label, gauge in view.gauges.items())
            self._prizes = {label: tag for label, tag in tags if tag}
            self.margins.fit(self._dials, self.clock)
            if self.margins.card_area != self.area or self.table.dial_names != dial_names(view):
                self._place_cards()
                self.margins.fit(self._dials, self.clock)  # a dial may have lost its place
        return self.geometry is not before

    def _words(self) -> object:
        session = self._session
        return tuple(session.notes), session.hides_score, session.message, session.message_kind, session.game.outcome

    def sockets(self, label: str) -> list[pygame.Rect]:
        """Where a gauge has them: in its dial, or else in the top bar."""
        gauge = self._session.view.gauges[label]
        if (count := gauge.goal or 1) > MOST_SOCKETS:
            return []
        if label in self._dials:
            return [rect_of(socket) for socket in dial_sockets(gauge, self._dials[label])]
        if (strip := self.margins.figures.get(label)) is None:
            return []
        side = strip.width / count
        return [pygame.Rect(strip.left + round(n * side), strip.top, strip.height, strip.height) for n in range(count)]

    def button_rects(self, buttons: tuple[Button, ...]) -> list[pygame.Rect]:
        labels = tuple(button.label + button.key for button in buttons)
        if labels not in self._button_rects:
            bar, painter = self.margins.button_bar, self._painter
            lay_out = bars.lay_out_few_buttons if self.has_few_buttons else bars.lay_out_buttons
            self._button_rects[labels] = lay_out(bar, painter, buttons)
        return self._button_rects[labels]

    def standing(self, pointing: Pointing) -> object:
        """All that the resting picture depends on."""
        session, game = self._session, self._session.game
        shown = session.paused, session.cursor, session.selected, session.choices[:1], session.hinted
        extras = (
            (session.cursor_index, session.selected_index, session.prompt),
            self._words(),
            self._dimming.cards(),
            self._style.back,
            isinstance(session, Playback) and session.position,
        )
        counted = self._progress.owed, self._progress.taken, self._progress.awaited
        return game.position, game.score, counted, game.outcome, shown, extras, pointing, self.sprites.standing()

    def draw(self, surface: Canvas, pointing: Pointing, progress: Progress) -> None:
        """What rests is kept as one layer, so a frame in motion costs little more than one blit."""
        self._progress = progress
        if self._fit():
            self.sprites.follow([], self._session.view, self.geometry)
        if not self._painter.theme.sky:  # the host's own picture shows through
            self._draw_resting(surface, pointing)
        else:
            self._layer = self._layer or pygame.Surface(self.rect.size)
            if self._layer_shows != (shows := self.standing(pointing)):
                self._layer_shows = shows
                self._draw_resting(Canvas(self._layer), pointing)
            surface.blit(self._layer, self.rect)
        self.margins.draw_stopwatch(surface)
        if not self._session.paused:
            self._draw_gauges(surface)
            self.sprites.draw(surface, self._art, self._dimming.cards(), lifted=True)
            self.margins.draw_message(surface)
        if pointing.token >= 0:
            self.margins.tokens.draw_tip(surface, pointing.token, self.rect)

    def draw_prompt(self, surface: Canvas, pointing: Pointing) -> None:
        if (prompt := self._bars.prompt()) and (places := self.prompt):
            lit = pointing.lit_answer if pointing.lit_answer >= 0 else prompt.focus
            draw_prompt(surface, self._painter, prompt, places, lit)

    def plain_card(self, card: Card | None, size: Size) -> pygame.Surface:
        return self._art(size).image(card, Dress())

    def _draw_resting(self, surface: Canvas, pointing: Pointing) -> None:
        painter, session = self._painter, self._session
        painter.backdrop(surface, self.rect)
        self.margins.draw_top(surface)
        if self.scrubber:
            self.scrubber.draw(surface, painter)
        for index, (button, rect) in enumerate(zip(pointing.buttons, self.button_rects(pointing.buttons), strict=True)):
            bars.draw_button(surface, rect, painter, button, index == pointing.lit_button, pointing.has_gamepad)
        if session.paused:
            advice = self._tr("Press A to go on") if pointing.has_gamepad else self._tr("Click or press P to go on")
            words = placard(painter, self.rect.width, painter.theme.accent, self._tr("Paused"), advice)
            put(surface, words, center=self.area.center)
            return
        self._overlay.draw_slots(surface, self.table, session.game, self._art)
        stock, taken = pile_with_role(session.view, "stock"), self._progress.taken
        without = stock.name if stock else "", taken
        self.sprites.draw(surface, self._art, self._dimming.cards(), lifted=False, without=without)
        if not self.sprites.is_dealing and not taken:  # the stock's count would be of cards that are gone
            self._draw_over_cards(surface, pointing)
        self._draw_prizes(surface)

    def _draw_over_cards(self, surface: Canvas, pointing: Pointing) -> None:
        session, theme = self._session, self._painter.theme
        for pile in session.view.piles.values():
            if pile.cards and pile.cards[-1] and set(pile.tags) & set(theme.tagged_backs) and not pile.covered:
                self._overlay.draw_frame(surface, self.geometry.top(pile), theme.accent, 0.035, 0.02)
        for outline in self.table.outlines(session, pointing.drop_targets):
            self._overlay.draw_outline(surface, outline)
        for pin in self.table.pins(session):
            if pin.kind != "key" or pointing.show_keys:
                self._overlay.draw_pin(surface, pin)

    def _draw_gauges(self, surface: Canvas) -> None:
        view = self._session.view
        if self.clock:
            self._gauges.draw_clock(surface, self.clock, view)
        elif view.time_left is not None:
            label = self._painter.label(clock_text(view.time_left), BODY, face="bold")
            self._painter.pill(surface, label, self._painter.theme.panel, midright=self.margins.message_bar.midright)
        for name, place in self._dials.items():
            if name not in self._prizes:
                self._gauges.draw_gauge(surface, rect_of(place), name, view.gauges[name], self._progress.swell)

    def _draw_prizes(self, surface: Canvas) -> None:
        """These gauges seldom change, so they are part of what rests."""
        for name, tag in self._prizes.items():
            gauge, dial = self._session.view.gauges[name], self._dials.get(name)
            if dial and (gauge.goal or 1) <= MOST_EMBLEMS:
                self._gauges.draw_prizes(surface, rect_of(dial), name)
            elif dial:
                self._gauges.draw_gauge(surface, rect_of(dial), name, gauge, 0)
            filled = gauge.value - self._progress.awaited.count(name)
            self._gauges.draw_sockets(surface, self.sockets(name), filled, tag)
