"""Which pile each line of a board stands for."""

from cardcore.boards.lines import BoardError, Line, Word
from cardcore.boards.shape import Shape
from cardcore.errors import unknown

Piles = dict[str, list[Word]]  # bottom first

#: Solvers' labels, with the roles that each may mean. A game takes the first that it has. Spaces do not count.
_LABELS = {
    label.replace(" ", ""): roles
    for labels, roles in (
        (("talon", "stock", "deck"), ("stock",)),
        (("waste", "discard"), ("waste",)),
        (("foundations", "foundation", "founds"), ("foundation", "waste")),
        (("free cells", "free cell", "cells", "cell", "fc"), ("cell", "reserve")),
        (("reserve", "reserves"), ("reserve",)),
    )
    for label in labels
}


class Placing:
    """`piles` has those that the lines give in full, and `tops` the top cards of several foundations."""

    def __init__(self, shape: Shape, lines: list[Line]) -> None:
        self.piles: Piles = {}
        self.tops: list[Word] = []
        self._shape = shape
        self._given: dict[str, int] = {}  # the line of each pile
        for line in self._with_one_stock(lines):
            self._put(self._labelled(line), line)
        self._rows = shape.rows if not any(pile in self._given for row in shape.rows for pile in row) else []
        self._columns = [pile for pile in shape.columns if pile not in self._given]
        self._place_plain(self._without_stock_rows([line for line in lines if not line.label]))

    def _with_one_stock(self, lines: list[Line]) -> list[Line]:
        """The labelled lines. A stock may take several, or have its label as a heading above its cards."""
        shape, labelled = self._shape, [line for line in lines if line.label]
        stock = shape.with_role("stock")
        stocks = [line for line in labelled if self._labelled(line) == stock]
        if len(stock) != 1 or not stocks:
            return labelled
        words = [word for line in stocks for word in line.words]
        plain = sum(not line.label and not line.is_blank for line in lines)
        is_heading = not words and plain > len(shape.rows) + len(shape.columns)
        others = [line for line in labelled if line not in stocks]
        return others if is_heading else [*others, stocks[0]._replace(words=words)]

    def _without_stock_rows(self, lines: list[Line]) -> list[Line]:
        """A stock that deals rows may be written as those rows, the next one first, after the columns or before."""
        deal = self._shape.row_deal
        if deal is None or deal.source in self._given or self._rows or not self._columns:
            return lines
        written = [line for line in lines if not line.is_blank]
        width, extra = len(deal.targets) * deal.count, len(written) - len(self._columns)
        if extra <= 0:
            if written and _are_rows(written[-1:], {width}, width) and _has_blanks_within(lines):
                message = "this line may be a pile or a row of the stock; begin each pile with a colon, empty ones too"
                raise BoardError(message, written[-1].number)
            return lines
        last_widths = {width, self._shape.size([deal.source]) % width or width}
        found = [rows for rows in (written[-extra:], written[:extra]) if _are_rows(rows, last_widths, width)]
        if len(found) > 1:
            raise BoardError("it is not clear which lines are the stock's rows; begin each pile with a colon")
        if not found:
            odd = next((line for line in written[-extra:] if len(line.words) != width), None)
            if odd and extra > 1:
                raise BoardError(f"a row of the stock has {width} cards, but this one has {len(odd.words)}", odd.number)
            return lines
        (rows,) = found
        self._put([deal.source], rows[0]._replace(words=[word for row in rows for word in row.words]))
        return [line for line in lines if line not in rows]

    def _labelled(self, line: Line) -> list[str]:
        shape, label = self._shape, (line.label or "").lower().replace(" ", "")
        for role in _LABELS.get(label, ()):
            if piles := shape.with_role(role):
                return piles
        if piles := [pile.name for pile in shape.layout.piles if label in (pile.name.lower(), pile.group.lower())]:
            return piles
        if label not in _LABELS:
            known = [*_LABELS, *(pile.group for pile in shape.layout.piles)]
            raise BoardError(unknown("label", line.label, known), line.number)
        if line.cards:
            raise BoardError(f"this game has no {_LABELS[label][0]}", line.number)
        return []

    def _put(self, piles: list[str], line: Line) -> None:
        for pile in piles:
            if pile in self._given:
                raise BoardError(f"line {self._given[pile]} has given {pile} already", line.number)
            self._given[pile] = line.number
        if not piles:
            return
        first = self._shape.layout[piles[0]]
        if len(piles) == 1:
            self.piles[first.name] = line.cards[::-1] if first.role == "stock" else line.cards
            return
        words = line.words if len(line.words) <= len(piles) else line.cards
        if len(words) > len(piles):
            raise BoardError(f"{len(words)} cards are too many for {len(piles)} {first.group} piles", line.number)
        if first.role == "foundation":
            self.tops = line.cards
            return
        self.piles |= {pile: [] for pile in piles}
        dealt = [pile for pile in piles if self._shape.size([pile])]
        for pile, word in zip(dealt if len(words) == len(dealt) else piles, words, strict=False):
            self.piles[pile] = [] if word.is_gap else [word]

    def _place_plain(self, lines: list[Line]) -> None:
        written = [line for line in lines if not line.is_blank]
        if not self._rows:
            self._refuse_rows(written)
            if len(written) <= len(self._columns):
                for pile, line in zip(self._columns, self._with_empty_columns(lines, written), strict=True):
                    self._put([pile], line)
                return
        readings = self._readings(written)
        if not readings:
            raise self._misfit(written)
        if len(readings) > 1:
            raise BoardError("it is not clear which lines are the table; label the others, as Talon: and Waste:")
        for piles, line in readings[0]:
            self._put(piles, line)

    def _refuse_rows(self, lines: list[Line]) -> None:
        """Rows across the columns could pass for a game in progress with an empty column."""
        depths = [self._shape.size([pile]) for pile in self._columns]
        rows = [sum(depth > row for depth in depths) for row in range(max(depths, default=0))]
        if lines and rows != depths and rows == _lengths(lines) and all(line.label is None for line in lines):
            message = "the lines look like rows across the table; a board has a pile to a line"
            raise BoardError(f"{message}, and --deck takes cards in dealing order", lines[0].number)

    def _with_empty_columns(self, lines: list[Line], written: list[Line]) -> list[Line]:
        """Where lines are too few, blank ones stand for empty columns: first those between the others."""
        if len(written) == len(self._columns):
            return written
        if written:
            start, stop = lines.index(written[0]), lines.index(written[-1]) + 1
            if stop - start <= len(self._columns) <= len(lines):
                start = min(start, len(lines) - len(self._columns))
                return lines[start : start + len(self._columns)]
        raise self._misfit(written)

    def _readings(self, lines: list[Line]) -> list[list[tuple[list[str], Line]]]:
        """Each way to take some lines in a row as the table, and to tell the others by their lengths."""
        everything = [pile for row in self._rows for pile in row]
        orders = [self._rows]
        if _row_lengths(self._rows) != _row_lengths(self._rows[::-1]):
            orders.append(self._rows[::-1])
        if len(self._rows) > 1:
            orders.append([everything])
        readings = []
        for rows in orders:
            groups = [*rows, *([pile] for pile in self._columns)]
            wanted = [*_row_lengths(rows), *(self._shape.size([pile]) for pile in self._columns)]
            for start in range(len(lines) - len(groups) + 1):
                table = lines[start : start + len(groups)]
                others = lines[:start] + lines[start + len(groups) :]
                fits = _lengths(table) == wanted or (not others and _lengths(table[: len(rows)]) == wanted[: len(rows)])
                if fits and (known := self._known_by_length(others)) is not None:
                    readings.append([*zip(groups, table, strict=True), *known])
        return readings

    def _known_by_length(self, lines: list[Line]) -> list[tuple[list[str], Line]] | None:
        shape, known = self._shape, []
        groups = [shape.with_role(role) for role in ("stock", "waste", "foundation", "cell", "reserve", "hand")]
        groups = [piles for piles in groups if shape.size(piles) and not {*self._given, *shape.table} & set(piles)]
        stock, waste = shape.with_role("stock"), shape.with_role("waste")
        for line in lines:
            found = [piles for piles in groups if shape.size(piles) == len(line.cards)]
            if not found and stock in groups and len(line.cards) == shape.size(stock + waste):
                found = [stock]
            if len(found) != 1:
                return None
            groups.remove(found[0])
            known.append((found[0], line))
        return known

    def _misfit(self, lines: list[Line]) -> BoardError:
        if not self._rows:
            advice = "write an empty one as a colon alone"
            if len(lines) > len(self._columns):
                advice = "label any other line, as Talon:, Foundations: or Free cells:"
            elif len(lines) == 1:
                advice = "--deck takes cards in dealing order"
            count = "1 line has" if len(lines) == 1 else f"{len(lines)} lines have"
            message = f"this game has {len(self._columns)} piles, one to a line, but {count} no label; {advice}"
            return BoardError(message, lines[-1].number if lines else None)
        wanted = _row_lengths(self._rows)

        def misfits(lengths: list[int]) -> list[Line]:
            return [line for line, length in zip(lines, lengths, strict=False) if len(line.words) != length]

        wrong = min(misfits(wanted), misfits(wanted[::-1]), key=len) or lines[len(wanted) :] or lines[-1:]
        return BoardError(
            f"the rows hold {_listed(wanted)} cards, from the top or from the base, but the lines hold "
            f"{_listed(_lengths(lines))}; write an empty place as -, and label other lines, as Talon: and Waste:",
            wrong[0].number if wrong else None,
        )


def _are_rows(lines: list[Line], last_widths: set[int], width: int) -> bool:
    *full, last = _lengths(lines)
    is_plain = all(line.label is None and not line.shows_faces for line in lines)
    return is_plain and set(full) <= {width} and last in last_widths


def _has_blanks_within(lines: list[Line]) -> bool:
    places = [place for place, line in enumerate(lines) if not line.is_blank]
    return places[-1] - places[0] >= len(places)


def _lengths(lines: list[Line]) -> list[int]:
    return [len(line.words) for line in lines]


def _row_lengths(rows: list[list[str]]) -> list[int]:
    return [len(row) for row in rows]


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers[:16])) + (", …" if len(numbers) > 16 else "") or "none"
