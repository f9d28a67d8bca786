"""What is drawn under and over the cards: slots, counts, keys, and the selection or hint."""

import pygame

from cardcore import Move, PileView, Translator
from cardcore.flow import Session
from cardcore_pygame.art.cards import CORNER
from cardcore_pygame.art.painter import Painter, mix, put
from cardcore_pygame.art.typeset import BODY, SMALL
from cardcore_pygame.art.vector import render
from cardcore_pygame.table.geometry import Geometry


class Marks:
    def __init__(self, painter: Painter, tr: Translator, session: Session, geometry: Geometry) -> None:
        self._painter, self._tr, self._session, self._geometry = painter, tr, session, geometry
        self._theme = painter.theme

    def draw_slots(self, surface: pygame.Surface) -> None:
        theme, width = self._theme, self._geometry.size[0]
        for pile in (pile for pile in self._session.view.piles.values() if pile.slot):
            rect = self._geometry.cell(pile.x, pile.y)
            border = mix(theme.panel, theme.muted, 0.55)
            self._painter.box(surface, rect, theme.panel, 0.3, border, max(1, width / 70), width * CORNER)
            caption = {"foundation": self._tr("foundation"), "cell": self._tr("cell")}.get(pile.group)
            if pile.name == "stock" and not pile.cards and "draw" in self._session.commands():
                caption = self._tr("redeal")
            if caption and not pile.cards:
                put(surface, self._painter.label(caption, SMALL, theme.muted, width=width * 0.9), center=rect.center)

    def draw_over(self, surface: pygame.Surface, show_keys: bool, targets: tuple[str, ...]) -> None:
        session, painter, theme = self._session, self._painter, self._theme
        piles = session.view.piles
        for pile in piles.values():
            if pile.cards and pile.cards[-1] and set(pile.tags) & set(theme.tagged_backs) and not pile.covered:
                self._frame(surface, self._geometry.top(pile), theme.accent, 0.035, 0.02)
        if (stock := piles.get("stock")) and stock.cards:
            top = self._geometry.top(stock)
            count = painter.label(str(len(stock.cards)), BODY, face="bold")
            painter.pill(
                surface, count, theme.panel, bottomright=(top.right + painter.px(4), top.bottom + painter.px(4))
            )
        move = session.choices[0] if session.choices else session.hinted
        others = [pile for choice in session.choices for pile in choice.sources or [choice.target]]
        for name in {*targets, *others} - {session.selected, None}:
            self._frame(surface, self._geometry.top(piles[name or ""]), theme.text, 0.025)
        if move:
            self._draw_move(surface, move)
        if session.cursor:
            self._point_at(surface, self._geometry.top(piles[session.cursor]))
            self._frame(surface, self._geometry.top(piles[session.cursor]), theme.text, 0.04, 0.06)
        for name, key in session.keys.items() if show_keys else ():
            top, label = self._geometry.top(piles[name]), painter.label(key.upper(), BODY, theme.panel, "bold")
            painter.pill(surface, label, theme.accent, center=(top.centerx, top.bottom - painter.px(3)))

    def _draw_move(self, surface: pygame.Surface, move: Move) -> None:
        piles = self._session.view.piles
        sources = move.sources or (move.target if move.action == "redeal" else move.source,)
        if self._session.selected:
            sources = (self._session.selected,)
        for name in filter(None, sources):
            self._frame(
                surface, self._span(piles[name], 1 if move.sources else len(move.cards)), self._theme.highlight, 0.07
            )
        if move.action == "move" and move.target:
            self._frame(surface, self._geometry.top(piles[move.target]), self._theme.highlight, 0.03)

    def _point_at(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        arrow = f'<path d="M1 1H19L10 13Z" fill="{self._theme.text}" stroke="{self._theme.panel}" stroke-width="1.5"/>'
        size = round(rect.width * 0.3), round(rect.width * 0.21)
        put(surface, render(arrow, size, (20, 14)), midbottom=rect.midtop)

    def _span(self, pile: PileView, cards: int) -> pygame.Rect:
        top = self._geometry.top(pile)
        return top.union(self._geometry.rects(pile)[-cards]) if 0 < cards <= len(pile.cards) else top

    def _frame(self, surface: pygame.Surface, rect: pygame.Rect, color: str, weight: float, gap: float = 0.04) -> None:
        """With a dark line inside, so that it shows against paper as well as against the table."""
        width = self._geometry.size[0]
        grown, thickness = rect.inflate(2 * round(width * gap), 2 * round(width * gap)), max(2, width * weight)
        self._painter.box(
            surface, grown, None, 1, self._theme.panel, thickness + max(1, width / 90), width * CORNER * 1.2
        )
        self._painter.box(surface, grown, None, 1, color, thickness, width * CORNER * 1.2)
