"""Puts a list, a result or a map on the screen."""

from functools import partial

import pygame

from cardcore.present import Block, Choices, Map, Page, Table
from cardcore_pygame.art.painter import mix
from cardcore_pygame.art.typeset import GAP, TITLE
from cardcore_pygame.screens import journey_map, result
from cardcore_pygame.screens.blocks import paint
from cardcore_pygame.screens.scrolling import Scrolling
from cardcore_pygame.screens.sheet import Context, Part, Sheet, fitted
from cardcore_pygame.screens.stage import Stage
from cardcore_pygame.screens.table_picture import TablePicture

_PADDING = 3 * GAP
_FOOT = 320  # its width, under a list that scrolls
_PHONE, _FEW_ITEMS = 480, 6  # pixels of width, and the items that fit there under a picture
_PICTURE, _SMALL_PICTURE = 0.54, 0.34  # of the width, where the table's picture has text beside it


class Panels:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._table = stage, TablePicture()
        self.scrolling = Scrolling()
        self.result_frame: pygame.Rect | None = None  # the panel of the last result

    def draw(self, surface: pygame.Surface, area: pygame.Rect, context: Context) -> None:
        frames = {"list": self._draw_list, "result": self._draw_result, "map": self._draw_map}
        frames[context.page.kind](surface, area, context)

    def _draw_list(self, surface: pygame.Surface, area: pygame.Rect, context: Context) -> None:
        painter, page = context.painter, context.page
        theme, padding, unit = painter.theme, painter.px(_PADDING), painter.unit
        is_landscape = area.width > area.height
        room, fill = area.inflate(-3 * padding, -3 * padding), partial(self._fill_list, is_landscape)
        width = min(room.width, painter.px(_wanted_width(page, is_landscape)))
        sheet = fitted(context, width, room.height, partial(fill, list(page.blocks)))
        foot = sheet.inset(0)
        if sheet.height > room.height and page.within("foot"):
            painter.unit = unit
            sheet, foot = sheet.inset(0), Sheet(context, min(sheet.width, painter.px(_FOOT * (2 if page.wares else 1))))
            fill(page.above_foot, sheet)
            foot.skip(GAP * 1.5)
            paint(foot, page.within("foot"))
        window = pygame.Rect(0, 0, sheet.width, max(1, min(sheet.height, room.height - foot.height)))
        window.center = area.centerx, area.centery - foot.height // 2
        if page.shows_scenery and is_landscape:
            window.left = room.left
        elif page.shows_scenery:  # a tall window has the scenery at its foot
            window.top = room.top
        frame = window.union((*window.bottomleft, 1, foot.height)).inflate(2 * padding, 2 * padding)
        painter.box(surface, frame, theme.panel, 0.95, mix(theme.panel, theme.accent, 0.5), radius=2 * padding / 3)
        self._stage.show_scrolled(surface, sheet, window, self.scrolling, foot)

    def _fill_list(self, is_landscape: bool, blocks: list[Block], sheet: Sheet) -> None:
        """The table's picture stands beside the blocks, or above them."""
        painter, page = sheet.painter, sheet.page
        ruleset, is_dense = page.ruleset if page.shows_table else None, page.is_dense
        if not is_landscape and len(page.items) > _FEW_ITEMS and sheet.width < _PHONE:
            ruleset = None  # On a phone, a long menu needs the room that its picture would take.
        width = round(sheet.width * (_SMALL_PICTURE if is_dense else _PICTURE)) if is_landscape else sheet.width
        left = width + painter.px(3 * GAP) if ruleset and is_landscape else 0
        words, top = Sheet(sheet.context, sheet.width - left), 0
        words.heading(page.title, TITLE, painter.theme.accent)
        words.skip(GAP * bool(page.rows or not ruleset))
        paint(words, blocks)
        if ruleset:
            height = round(width * (0.45 if is_dense and not is_landscape else 0.72))
            frame = pygame.Rect(0, 0, width, max(height, min(words.height, width * 2) * is_landscape))
            sheet.parts.append(
                Part(frame, partial(self._table.draw, painter, ruleset, sheet.lobby.tr, page.hides_cards))
            )
            sheet.height = frame.bottom
            top = max(0, frame.height - words.height) // 2 if is_landscape else frame.bottom + painter.px(GAP)
        sheet.paste(words, left, top)

    def _draw_result(self, surface: pygame.Surface, area: pygame.Rect, context: Context) -> None:
        painter, unit, theme = context.painter, context.painter.unit, context.painter.theme
        frame, body, window, foot = result.lay_out(area, context)
        self.result_frame = frame
        painter.box(surface, frame, theme.panel, 1, mix(theme.panel, theme.accent, 0.6), radius=2 * GAP * unit)
        self._stage.show_scrolled(surface, body, window, self.scrolling, foot)

    def _draw_map(self, surface: pygame.Surface, area: pygame.Rect, context: Context) -> None:
        painter, page, way = context.painter, context.page, Sheet(context, area.width)
        head, foot, (block,) = way.inset(2 * GAP), way.inset(2 * GAP), page.all(Map)
        journey_map.fill_title(head)
        paint(head, [each for each in page.above_foot if each is not block]).skip(GAP * bool(page.paragraphs))
        journey_map.fill_foot(foot)
        way.height = max(1, area.height - head.height - foot.height)
        window = pygame.Rect(area.left, area.top + head.height, area.width, way.height)
        surface.fill(painter.theme.panel, area)
        journey_map.draw_backdrop(surface, window, block, painter)
        self._stage.show_scrolled(surface, paint(way, [block]), window, self.scrolling, foot)
        self._stage.show(surface, head, pygame.Rect(area.centerx - head.width // 2, area.top, head.width, head.height))


def _wanted_width(page: Page, is_landscape: bool) -> int:
    """In units."""
    if page.shows_scenery and is_landscape:
        return 320
    if page.shows_table or any(block.look != "buttons" for block in page.all(Choices)):
        return 960
    has_columns = any(table.look == "columns" for table in page.all(Table))
    is_wide = has_columns or any(item.adjust for item in page.items) or len(page.paragraphs) > 1
    return 540 if page.calendar else 660 if is_wide else 480
