"""Finds and makes the steps of a building game."""

from collections.abc import Collection
from operator import itemgetter

from cardcore.search.building.faces import BITS, DOWN, UNSEEN
from cardcore.search.building.piles import ROW, TALON, Pile, Run, Step, Store, Table, Talon, Weights, cost_of, key_of
from cardcore.search.building.rules import Rules
from cardcore.search.building.shortcuts import Shortcuts
from cardcore.table.cards import Card
from cardcore.table.position import Position

_SAFE_BONUS = 1.5  # for a step that frees a card which will then go home


class Dealer:
    """Holds one game's rules, and the piles that its search has made."""

    def __init__(self, rules: Rules, weights: Weights) -> None:
        self.rules, self.store = rules, Store(rules, weights)
        self._in_play = [number for number in range(len(rules.names)) if number not in rules.homes]
        self._is_home = [kind.is_home for kind in rules.kinds]
        limit, refill = rules.run_limit, rules.refill
        self._cells, self._columns = (rules.numbers(limit.cells), rules.numbers(limit.columns)) if limit else ([], [])
        self._refilled, self._supply = (
            (rules.numbers(refill.piles), rules.numbers(refill.sources)) if refill else ([], [])
        )
        self._exits = rules.numbers(rules.complete.targets) if rules.complete else []
        self._row = rules.numbers(rules.row.targets) if rules.row else []
        self._must_be_filled = rules.numbers(rules.draw_limit.filled)
        self._shortcuts = Shortcuts(rules, self.store, self._in_play)

    def table_of(self, position: Position, redeals: int | None, unseen: Collection[Card] = ()) -> Table:
        rules = self.rules

        def number(card: Card) -> int:
            return UNSEEN if card in unseen else rules.faces.numbers[card.text]

        def cards(pile: str) -> bytes:
            return bytes([number(card) + (0 if position.is_face_up(card) else DOWN) for card in position.cards(pile)])

        waste = position.cards(rules.waste) if rules.waste else ()
        stock = position.cards(rules.stock)[::-1] if rules.stock else ()
        piles = [self.store.pile(kind, cards(name)) for kind, name in zip(rules.kinds, rules.names, strict=True)]
        return Table(tuple(piles), self.store.talon(bytes(map(number, waste + stock)), len(waste), redeals))

    def is_won(self, table: Table) -> bool:
        piles = table.piles
        return not table.talon.cards and not any(piles[number].cards for number in self._in_play)

    def steps(self, table: Table, is_hasty: bool = False) -> list[tuple[int, float, Step]]:
        """Returns each step worth trying as (what it adds to the table's key, what it adds to its cost, the step).

        A hasty search deals no row, and splits a streak only to make a longer one, so it may miss a win.
        """
        rules, store, is_home = self.rules, self.store, self._is_home
        piles, talon = table
        has_rows = bool(rules.row and talon.cards)
        wanted = homeward = 0
        for pile in piles:
            wanted |= pile.wants
        for number in rules.homes:
            homeward |= piles[number].wants
        keeps_runs_whole = rules.keeps_runs_whole and not has_rows
        waits_for_a_use = rules.waits_for_a_use and not (has_rows or rules.homes_are_contested)
        safe, useful = self._shortcuts.safe(table), None
        found: list[tuple[int, float, Step]] = []
        for source, pile in enumerate(piles):
            if not pile.offers & wanted:
                continue
            for run in pile.runs:
                if not run.bit & wanted:
                    continue
                is_idle = keeps_runs_whole and run.splits and not run.splits & homeward
                needs_a_use = is_home[source] and waits_for_a_use and not is_idle
                if needs_a_use and not run.bit & self._shortcuts.bases_of_talon(talon):
                    useful = self._shortcuts.useful(table, homeward) if useful is None else useful
                    is_idle = not run.bit & useful
                if is_idle and not run.bit & homeward:
                    continue
                splits_a_streak = is_hasty and len(run.cards) < pile.streak
                for target in self._targets(piles, source, run, has_rows):
                    if is_idle and not is_home[target]:
                        continue
                    if splits_a_streak and _streak_on(piles[target], run) <= pile.streak:
                        continue
                    rest = run.rest = run.rest or store.pile(pile.kind, pile.cards[: -len(run.cards)])
                    onto = piles[target]
                    grown = onto.grown.get(run.cards) or store.grown(onto, run.cards)
                    cost = rest.cost + grown.cost - pile.cost - onto.cost - (_SAFE_BONUS if rest.top & safe else 0)
                    key = rest.key + grown.key - pile.key - onto.key
                    found.append((key, cost, (source, run.cards, target, rest, grown, 0)))
        if talon.offers & wanted:
            if rules.talon_is_open and rules.waits_for_a_use and talon.offers & wanted & ~homeward:
                useful = self._shortcuts.useful(table, homeward) if useful is None else useful
            to_table = wanted if useful is None or not rules.talon_is_open else wanted & useful
            found += self._from_talon(table, homeward, to_table)
        if self._exits:
            found += self._finished_runs(piles, has_rows)
        if has_rows and not is_hasty and all(piles[number].cards for number in self._must_be_filled):
            dealt = self._after(table, step := self._row_step(talon))
            found.append((key_of(dealt) - key_of(table), cost_of(dealt) - cost_of(table), step))
        return found

    def steps_to_a_row(self, table: Table) -> list[Step]:
        """Fills the spaces that must be filled, each in the cheapest way, and deals. Empty if it cannot."""
        made: list[Step] = []
        while spaces := {number for number in self._must_be_filled if not table.piles[number].cards}:
            fillings = [
                (cost, step)
                for _, cost, step in self.steps(table)
                if step[2] in spaces and (step[3].cards or step[0] not in self._must_be_filled)
            ]
            if not fillings:
                return []
            made.append(min(fillings, key=itemgetter(0))[1])
            table = self._after(table, made[-1])
        return [*made, self._row_step(table.talon)]

    def _row_step(self, talon: Talon) -> Step:
        size = len(self._row)
        return ROW, talon.cards[:size], ROW, self.store.talon(talon.cards[size:], 0, 0), None, 0

    def after_all(self, table: Table, steps: list[Step], made: list[Step]) -> Table:
        """Like `after`, for steps that were found together: no safe card goes home between them."""
        for step in steps[:-1]:
            table = self._after(table, step)
            made.append(step)
        return self.after(table, steps[-1], made)

    def after(self, table: Table, step: Step | None, made: list[Step]) -> Table:
        """The table once a step is made and safe cards have gone home. `made` is given each of those steps."""
        while True:
            if step:
                table = self._after(table, step)
                made.append(step)
            if (step := self._shortcuts.safe_step(table)) is None:
                return table

    def _after(self, table: Table, step: Step) -> Table:
        source, cards, target, rest, grown, _ = step
        piles, talon = list(table.piles), table.talon
        if isinstance(rest, Talon):
            talon = rest
        else:
            piles[source] = rest
        if grown:
            piles[target] = grown
        else:
            for number, card in zip(self._row, cards, strict=False):
                piles[number] = self.store.grown(piles[number], bytes([card]))
        for number in self._refilled:
            if not piles[number].cards and (supply := next((n for n in self._supply if piles[n].cards), -1)) >= 0:
                held = piles[supply]
                piles[number] = self.store.grown(piles[number], bytes([held.cards[-1] % DOWN]))
                piles[supply] = self.store.pile(held.kind, held.cards[:-1])
        return Table(tuple(piles), talon)

    def _targets(self, piles: tuple[Pile, ...], source: int, run: Run, has_rows: bool) -> list[int]:
        """The piles that a run may go to. Only the first of several interchangeable spaces is tried, and a whole pile
        never moves to a space that is interchangeable with its own."""
        rules, size, bit = self.rules, len(run.cards), run.bit
        targets, tried = [], [rules.likeness[source]] if run.is_whole and not self._refilled else []
        for target in rules.targets[source]:
            onto = piles[target]
            if not onto.wants & bit:
                continue
            if not onto.cards and (not has_rows or onto.kind.is_home):
                if rules.likeness[target] in tried:
                    continue
                tried.append(rules.likeness[target])
            if size == 1 or self._can_carry(piles, source, run, target):
                targets.append(target)
        return targets

    def _can_carry(self, piles: tuple[Pile, ...], source: int, run: Run, target: int) -> bool:
        kind = piles[target].kind
        if kind.model is not piles[source].kind.model:
            return False
        if kind.limit is not None and len(piles[target].cards) + len(run.cards) > kind.limit:
            return False
        return self._has_room_for(piles, run.parts, target)

    def _has_room_for(self, piles: tuple[Pile, ...], parts: int, target: int) -> bool:
        if not self.rules.run_limit:
            return True
        cells = [piles[number].cards for number in self._cells].count(b"")
        columns = [piles[number].cards for number in self._columns if number != target].count(b"")
        return parts <= (cells + 1) << columns

    def _from_talon(self, table: Table, homeward: int, to_table: int) -> list[tuple[int, float, Step]]:
        piles, talon = table
        found, wanted = [], homeward | to_table
        for place, redeals in talon.reach.items():
            if not (bit := BITS[talon.cards[place]]) & wanted:
                continue
            cards, tried = talon.cards[place : place + 1], []
            for target in self.rules.talon_targets:
                onto = piles[target]
                if onto.wants & bit and (bit & to_table or self._is_home[target]) and onto not in tried:
                    tried.append(onto)
                    rest, grown = self.store.without(talon, place, redeals), self.store.grown(onto, cards)
                    key = rest.key + grown.key - talon.key - onto.key
                    cost = rest.cost + grown.cost - talon.cost - onto.cost
                    step: Step = TALON, cards, target, rest, grown, place
                    found.append((key, cost, step))
        return found

    def _finished_runs(self, piles: tuple[Pile, ...], has_rows: bool) -> list[tuple[int, float, Step]]:
        assert self.rules.complete
        found, length = [], self.rules.complete.length
        for source, pile in enumerate(piles):
            if pile.streak >= length and not (has_rows and self._too_few_to_deal_without(length, piles)):
                exits = {piles[target]: target for target in reversed(self._exits) if not piles[target].cards}
                for onto, target in exits.items():
                    rest, cards = self.store.pile(pile.kind, pile.cards[:-length]), pile.cards[-length:]
                    if not self._has_room_for(piles, self.rules.parts_of(cards), target):
                        continue
                    grown = self.store.grown(onto, cards)
                    step: Step = source, cards, target, rest, grown, 0
                    found.append((rest.key + grown.key - pile.key - onto.key, rest.cost - pile.cost, step))
        return found

    def _too_few_to_deal_without(self, cards: int, piles: tuple[Pile, ...]) -> bool:
        in_reach = sum(len(pile.cards) for pile in piles if pile.kind.is_source or not pile.kind.is_home)
        return in_reach - cards < len(self._must_be_filled)


def _streak_on(pile: Pile, run: Run) -> int:
    follows = pile.cards and pile.kind.completes and pile.kind.completes[pile.cards[-1]] & run.bit
    return len(run.cards) + (pile.streak if follows else 0)
