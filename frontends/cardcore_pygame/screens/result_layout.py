"""Where a result's parts go. The panel keeps its size when the review comes, so that no button moves."""

from typing import NamedTuple

import pygame

from cardcore.flow import Lobby, Page
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.art.typeset import GAP
from cardcore_pygame.screens import result
from cardcore_pygame.screens.ceremony import Ceremony
from cardcore_pygame.screens.sheet import Sheet, fitted

_WIDE, _TWO_COLUMNS = 720, 560  # widths, in units
_REVIEW = {True: 110, False: 160}  # the height kept for it, by whether the game was won
_FEW_LEADERS = 3  # in one column, where the review needs the room
_PADDING = 2 * GAP


class Panel(NamedTuple):
    frame: pygame.Rect
    body: Sheet
    window: pygame.Rect  # in which the body scrolls
    foot: Sheet  # under the window


def lay_out(area: pygame.Rect, painter: Painter, page: Page, lobby: Lobby, ceremony: Ceremony) -> Panel:
    """It may leave the painter at a smaller size, which is the body's."""
    px, padding = painter.px, painter.px(_PADDING)
    room = area.inflate(-px(2 * GAP) - 2 * padding, -px(2 * GAP) - 2 * padding)
    foot = Sheet(painter, max(60, min(room.width, px(_WIDE))))
    result.fill_choices(foot, page, lobby)
    inside, is_narrow = pygame.Rect(0, 0, foot.width, max(1, room.height)), foot.width < px(_TWO_COLUMNS)
    if is_narrow:
        foot = _under_the_review(foot, page, lobby)
    else:
        least = Sheet(painter, foot.width)
        _fill_two_columns(least, page, None, ceremony)
        inside.height = min(inside.height, least.height + foot.height)
    inside.center = room.center
    is_cramped = foot.height > inside.height * 0.75  # no room for both, so they scroll together

    def fill(sheet: Sheet) -> None:
        if is_narrow:
            result.fill_head(sheet, page)
            result.fill_tally(sheet, page, ceremony)
            result.fill_standing(sheet, page, _FEW_LEADERS)
        else:
            _fill_two_columns(sheet, page, lobby, ceremony)
        if is_cramped:
            sheet.paste(foot, 0, sheet.height)

    fixed = Sheet(painter, foot.width) if is_cramped else foot
    window = pygame.Rect(inside.topleft, (inside.width, inside.height - fixed.height))
    frame = inside.inflate(2 * padding, 2 * padding)
    return Panel(frame, fitted(painter, window.width, window.height, fill), window, fixed)


def _under_the_review(choices: Sheet, page: Page, lobby: Lobby) -> Sheet:
    """The review stands on the choices, and grows upwards."""
    sheet = Sheet(choices.painter, choices.width)
    result.fill_review(sheet, page, lobby)
    sheet.paste(choices, 0, sheet.height)
    return sheet


def _fill_two_columns(sheet: Sheet, page: Page, lobby: Lobby | None, ceremony: Ceremony) -> None:
    """With no lobby, it only keeps room for the review."""
    painter = sheet.painter
    result.fill_head(sheet, page)
    top, width = sheet.height, (sheet.width - painter.px(2 * GAP)) // 2
    left, right = Sheet(painter, width), Sheet(painter, width)
    result.fill_tally(left, page, ceremony)
    result.fill_standing(right, page)
    shorter = right if page.is_won else left  # a loss has no stars
    if lobby:
        result.fill_review(shorter, page, lobby)
    elif page.leaders or not page.is_won:
        shorter.skip(_REVIEW[page.is_won])
    sheet.paste(left, 0 if right.height else (sheet.width - width) // 2, top)
    sheet.paste(right, sheet.width - width, top)
