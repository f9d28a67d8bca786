"""What lies round the cards: the bars, the notes and the message, and how much room they leave."""

from collections.abc import Collection

import pygame

from cardcore.flow import Playback, Session
from cardcore.present import Bars
from cardcore_pygame.art.canvas import Canvas
from cardcore_pygame.art.painter import Painter, Placed
from cardcore_pygame.art.typeset import BODY, GAP
from cardcore_pygame.lettering import plaque, wrapped
from cardcore_pygame.table import bars, scrubber
from cardcore_pygame.table.notes import lay_out_notes
from cardcore_pygame.table.tokens import PITCH, TokenRow

_NARROW = 640  # pixels, up to which the cards get nearly the whole width
_LOW = 500  # pixels, up to which no height can be spared
_LEAST_WITH_STOPWATCH = 470  # units of width
_TWO_LINES = 46  # units for the message of a narrow table, where most hints take two lines
_SPARE = 60  # units that tokens in the top bar leave for the figures to grow
_BANNER_TYPE = (19, 17, 16)  # a smaller size only where it saves a line


class Margins:
    """Only the message that a table opens with is given room, so a later one moves no card. Room once taken is kept,
    so that the cards do not shift to and fro."""

    def __init__(
        self, session: Session, rect: pygame.Rect, painter: Painter, words: Bars, has_panel: bool, button_room: int
    ) -> None:
        self._session, self._rect, self._painter, self._words = session, rect, painter, words
        px = painter.px
        self.top_bar = pygame.Rect(rect.topleft, (rect.width, px(bars.TOP) * has_panel))
        self.button_bar = self._strip(rect.bottom, button_room)
        self.scrubber_bar = self._strip(self.button_bar.top, px(scrubber.HEIGHT) * isinstance(session, Playback))
        is_upright = rect.width <= _NARROW and rect.height > max(_LOW, rect.width) and not painter.is_pixel_art
        self.message_bar = self._strip(self.scrubber_bar.top, px(_TWO_LINES if is_upright else bars.MESSAGE))
        self.notes: list[Placed] = []
        self.banner: pygame.Surface | None = None
        self.owed = 0  # points that a win has still to count into the score
        self.foot_of_cards: float = self.message_bar.top
        self._opening = session.message_kind, session.game.position
        self._message: pygame.Surface | None = None
        self._score: list[Placed] = []
        self.figures: dict[str, pygame.Rect] = {}  # the places of the status fields in the top bar
        self._notes_height = 0  # under the top bar
        self.tokens = TokenRow(words.tokens(), painter)
        self._tokens_height = 0  # likewise

    @property
    def card_area(self) -> pygame.Rect:
        rect, px = self._rect, self._painter.px
        top = self.top_bar.bottom + self._tokens_height + self._notes_height + px(GAP)
        margin = px(GAP if rect.width <= min(_NARROW, rect.height) else 3 * GAP)
        return pygame.Rect(rect.left, top, rect.width, max(1, self.message_bar.top - top)).inflate(-margin, 0)

    @property
    def banner_rect(self) -> pygame.Rect | None:
        return self._message_rect if self.banner else None

    @property
    def _message_rect(self) -> pygame.Rect | None:
        """Under the cards. One that would cover them there goes over the top bar."""
        if self._message is None:
            return None
        bar, px = self.message_bar, self._painter.px
        rect = self._message.get_rect(midbottom=(bar.centerx, bar.bottom + px(2) * bool(self.banner)))
        if rect.top < self.foot_of_cards - px(GAP) and self.top_bar.height:
            rect.top = self.top_bar.top + max(0, self.top_bar.height - rect.height) // 2
        return rect

    @property
    def stopwatch(self) -> pygame.Rect | None:
        """Its place, at the right end of the top bar."""
        bar, px = self.top_bar, self._painter.px
        if not bar.height or bar.width < px(_LEAST_WITH_STOPWATCH) or self._session.time_and_moves is None:
            return None
        width = px(sum(bars.STOPWATCH))
        return pygame.Rect(bar.right - px(2 * GAP) - width, bar.top, width, bar.height)

    def fit(self, dials: Collection[str | None], clock: pygame.Rect | None) -> None:
        """Lay out what the session says now. `dials` and `clock` are drawn by others."""
        room = self.top_bar
        if self.top_bar.height:
            bar = self.top_bar.inflate(-2 * self._painter.px(2 * GAP), 0)
            if stopwatch := self.stopwatch:
                bar.width = stopwatch.left - bar.left
            figures = [figure for figure in self._words.figures(self.owed) if figure.name not in dials]
            self._score, room = bars.lay_out_score(bar, self._painter, self._words.heading(), figures)
            self.figures = {figure.name: self._score[2 * number][1] for number, figure in enumerate(figures)}
        if clock and clock.colliderect(room):
            room = pygame.Rect(room.topleft, (max(0, clock.left - room.left), room.height))
        self._fit_notes(self._fit_tokens(room))
        self._fit_message()

    def draw_top(self, surface: Canvas) -> None:
        for image, rect in (*self._score, *self.notes):
            surface.blit(image, rect)
        self.tokens.draw(surface)

    def draw_stopwatch(self, surface: Canvas) -> None:
        """It is no part of the resting table, so that a second going by redraws nothing else."""
        place, message = self.stopwatch, self._message_rect
        if place and not (message and message.colliderect(place)):
            bars.draw_stopwatch(surface, place, self._painter, self._words.stopwatch())

    def draw_message(self, surface: Canvas) -> None:
        if self._message and (rect := self._message_rect):
            surface.blit(self._message, rect)

    def _fit_tokens(self, room: pygame.Rect) -> pygame.Rect:
        """In the top bar's spare `room` while they fit there, and else in a row of their own. Returns what is left."""
        width, px = self.tokens.width, self._painter.px
        if not width:
            return room
        if not self._tokens_height and room.height and room.width >= width + px(_SPARE):
            self.tokens.lay_out(pygame.Rect(room.left, room.top + px(2), width, room.height))
            return pygame.Rect(room.left + width + px(GAP), room.top, room.width - width - px(GAP), room.height)
        self._tokens_height = px(PITCH)
        self.tokens.lay_out(pygame.Rect(self.top_bar.bottomleft, (self._rect.width, self._tokens_height)))
        return room

    def _fit_notes(self, room: pygame.Rect) -> None:
        """In the top bar's spare `room` while they fit there, and else in rows of their own."""
        notes, painter = self._words.notes(), self._painter
        self.notes = []
        if notes and not self._notes_height and room.width > painter.px(150):
            self.notes = lay_out_notes(notes, room, painter)
            spare = room.bottom - max(rect.bottom for _, rect in self.notes)
            for _, rect in self.notes:
                rect.y += spare // 2 + painter.px(1)
            if spare >= 0:
                return
        if notes:
            below = self.top_bar.move(0, self.top_bar.height + self._tokens_height).inflate(-painter.px(GAP), 0)
            self.notes = lay_out_notes(notes, below, painter)
            self._notes_height = max(self._notes_height, *(rect.bottom - below.top for _, rect in self.notes))

    def _fit_message(self) -> None:
        session, painter, bar = self._session, self._painter, self.message_bar
        (text, tone), theme, height = self._words.message(), painter.theme, painter.px(bars.MESSAGE)
        fill = {"banner": theme.highlight if session.hinted else theme.accent, "loss": theme.danger}.get(tone)
        self._message = image = _message_image(text, bar.width, painter, fill) if text else None
        self.banner = image if tone == "banner" else None
        is_opening = self.banner and self._opening == (session.message_kind, session.game.position)
        # One line fits as it is. A replay's message never goes away, so it always gets room.
        if image and image.get_height() > height * 1.3 and (is_opening or isinstance(session, Playback)):
            height = image.get_height() + painter.px(GAP / 2)
        is_too_dear_to_keep = bar.height > self._rect.height / 6
        self.message_bar = self._strip(bar.bottom, height if is_too_dear_to_keep else max(height, bar.height))

    def _strip(self, bottom: int, height: int) -> pygame.Rect:
        return pygame.Rect(self._rect.left, bottom - height, self._rect.width, height)


def _message_image(text: str, width: int, painter: Painter, fill: str | None) -> pygame.Surface:
    """A banner, which the player must not miss, has a `fill`. Any other message is a quiet pill."""
    dark, room = painter.theme.panel, max(1, width - painter.px(5 * GAP))
    if fill is None:
        return plaque(painter, wrapped(painter, text, BODY, room), (2 * GAP, 1), dark, radius=painter.px(1.5 * GAP))
    size = min(_BANNER_TYPE, key=lambda size: len(list(painter.type.wrap(text, size * painter.unit, room, "bold"))))
    return plaque(painter, wrapped(painter, text, size, room, dark, "bold"), (2 * GAP, 3), fill, 1, dark, painter.px(2))
