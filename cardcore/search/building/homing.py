"""Which cards can go to a foundation with no regret. Only the foundations are looked at, so this cannot peek."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cardcore.engine.models import BuildModel
from cardcore.search.building.faces import Faces, faces_of, mask_of, union_of
from cardcore.table.cards import Deck
from cardcore.table.layout import set_bits

Homes = tuple[bytes, ...]  # the cards of each foundation
_MOST_REMEMBERED = 50_000


class Homing:
    """A card is safe if each card that could be built on it, and each that could go on those, can go home instead.

    That holds only where every card that can move at all may also go straight home.
    """

    def __init__(self, deck: Deck, homes: Sequence[str], models: Sequence[BuildModel]) -> None:
        faces: Faces = faces_of(deck)
        self._copies = faces.copies
        homeward = [model for model in models if not set(homes).isdisjoint(model.targets)]
        columns = [model for model in models if model not in homeward and model.limit != 1]
        by_model = {model: faces.on_each(model.fits) for model in (*homeward, *columns)}
        self._foundations = [
            _Foundation(
                (faces.where(lambda card, m=model, p=pile: m.starts(card, p)), by_model[model], model.limit)  # type: ignore[misc]
                for model in homeward
                if pile in model.targets
            )
            for pile in homes
        ]
        numbers = range(len(faces.cards))
        self._next_home = [union_of(by_model[model][number] for model in homeward) for number in numbers]
        if any(model.holds for model in columns):  # a run that goes up cannot go home from its top
            self._next_home = [0] * len(numbers)
        self._built_on = [list(set_bits(union_of(by_model[model][n] for model in columns))) for n in numbers]
        self._can_return = any(not set(homes).isdisjoint(model.sources) for model in columns)
        #: Cards that take along some that are not built on them, and so need a place even when they could go home.
        self.carriers = 0
        for model in columns:
            holds = faces.on_each(model.holds)
            self.carriers |= mask_of(number for number in numbers if holds[number] & ~by_model[model][number])
        self._safe: dict[Homes, int] = {}

    def safe(self, homes: Homes) -> int:
        """The cards that a foundation takes now, and that nothing will need."""
        if (safe := self._safe.get(homes)) is None:
            if len(self._safe) > _MOST_REMEMBERED:
                self._safe.clear()
            away, ready = self._away_and_ready(homes)
            safe = self._safe[homes] = mask_of([card for card in ready if not self._is_needed(card, away, ready)])
        return safe

    def is_needed(self, card: int, homes: Homes) -> bool:
        return self._is_needed(card, *self._away_and_ready(homes))

    def _away_and_ready(self, homes: Homes) -> tuple[list[int], list[int]]:
        """How many of each card are not home, and the cards that have a place there with no rival for it."""
        away = self._copies.copy()
        for card in b"".join(homes):
            away[card] -= 1
        wants = list(map(_Foundation.wants, self._foundations, homes))
        ready, left = [], union_of(wants)
        while left:  # set_bits, inlined: most tables of a short search have foundations that are new
            card = left.bit_length() - 1
            left ^= (bit := 1 << card)
            rivals = places = 0
            for mask in wants:
                if mask & bit:
                    rivals, places = rivals | mask, places + 1
            if 0 < (away[card] if rivals == bit else sum([away[rival] for rival in set_bits(rivals)])) <= places:
                ready.append(card)
        return away, ready

    def _is_needed(self, card: int, away: list[int], ready: list[int]) -> bool:
        checked, pending = {card}, [card]
        while pending:
            base = pending.pop()
            for other in self._built_on[base]:
                if other in checked:
                    continue
                checked.add(other)
                if away[other]:
                    follows = self._next_home[base] == 1 << other and away[other] == 1
                    if not (follows or other in ready) or self.carriers >> other & 1:
                        return True
                if away[other] or self._can_return:
                    pending.append(other)
        return False


class _Foundation:
    """It is given, for each rule: (the cards that start it, those that go on each card, its limit)."""

    def __init__(self, rules: Iterable[tuple[int, list[int], int | None]]) -> None:
        self._rules = list(rules)

    def wants(self, cards: bytes) -> int:
        wanted = 0
        for starts, on, limit in self._rules:
            if len(cards) != limit:
                wanted |= on[cards[-1]] if cards else starts
        return wanted


homing_of = lru_cache(maxsize=16)(Homing)
