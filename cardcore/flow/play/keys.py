"""The keyboard at the table: a key for each free pile, and a cursor."""

from collections.abc import Iterable, Mapping, Sequence

from cardcore.engine.moves import Move
from cardcore.engine.view import PileView, View

#: Keys by where they sit, so that a Russian layout needs no switching.
_LATIN = str.maketrans("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,.")
_DIGITS = "1234567890"
_LETTERS = "wzxcvbasegijklot"  # those that no command uses
_MORE = f"-=[];',./{_LETTERS.upper()}!@#$%^&*()_+"  # for a table that has used up the others
_NUMBER_ROW = _DIGITS + "-="
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def plain_key(key: str) -> str:
    return {" ": "space"}.get(key) or key.lower().translate(_LATIN)


def table_key(key: str) -> str:
    """As `plain_key`, but a capital stays one."""
    return plain_key(key).upper() if key.isupper() else plain_key(key)


def reachable(view: View, moves: Iterable[Move] = ()) -> list[PileView]:
    """The piles that a player can point at. A covered one is among them only if one of the `moves` takes its card."""
    in_play = {pile for move in moves if move.cards for pile in move.handles}
    piles = (pile for pile in view.piles.values() if pile.cards or _is_open_slot(pile))
    return [pile for pile in piles if not pile.covered or pile.name in in_play]


def _is_open_slot(pile: PileView) -> bool:
    return pile.slot and (pile.takes_cards or pile.role == "stock")


def numbered_piles(view: View) -> dict[str, int]:
    """Those that the table shows with their numbers, like the hours of a dial."""
    labels = set(filter(view.is_scattered, {pile.label for pile in view.piles.values() if pile.label}))
    scattered = (pile for pile in view.piles.values() if pile.label in labels and pile.name != pile.group)
    return {pile.name: int(pile.name.removeprefix(pile.group)) for pile in scattered}


def _keys_by_number(view: View) -> dict[str, str]:
    numbers = numbered_piles(view)
    if len(set(numbers.values())) < len(numbers):  # several groups, each from 1
        return {}
    return {pile: _NUMBER_ROW[number - 1] for pile, number in numbers.items() if 0 < number <= len(_NUMBER_ROW)}


def assign_keys(view: View, before: Mapping[str, str], skipped: str | None, moves: Sequence[Move]) -> dict[str, str]:
    """A key for each free pile, playable or not, so that keys give nothing away. A pile keeps its key, and a newly
    freed one takes the digit nearest its place across the table. A face-down stock needs none: Space draws.
    A pile that shows its number has that key. Only where keys run out do the piles that no move uses give theirs up."""
    used = {pile for move in moves if move.cards for pile in (*move.handles, move.target)}
    piles = [pile for pile in reachable(view, moves) if pile.name != skipped and not _is_inert(pile, used)]
    piles = [pile for pile in piles if not (pile.is_laid_open and any(pile.cards))]  # their cards have the keys
    has_hand = any(pile.is_laid_open for pile in view.piles.values())
    usable = _LETTERS + _MORE if has_hand else _DIGITS + _LETTERS + _MORE
    if (excess := len(piles) - len(usable)) > 0:
        idle = sorted((pile.name for pile in piles if pile.name not in used), key=before.__contains__)[:excess]
        piles = [pile for pile in piles if pile.name not in idle]
    keys = {pile.name: before[pile.name] for pile in piles if pile.name in before}
    fixed = {} if has_hand else _keys_by_number(view)
    keys |= {pile.name: fixed[pile.name] for pile in piles if pile.name in fixed}
    taken = {*keys.values(), *fixed.values()}
    spare = [key for key in usable if key not in taken]
    stretch = min(1, 9 / max(1, view.width - 1))
    newcomers = [pile for pile in piles if pile.name not in keys]
    is_crowded = len(newcomers) > sum(key not in _MORE for key in spare)

    def turn(pile: PileView) -> tuple[object, ...]:
        return is_crowded and pile.role == "foundation", pile.role != "waste", not pile.slot or pile.y, pile.x

    for pile in sorted(newcomers, key=turn)[: len(spare)]:
        digits = [key for key in spare if key in _DIGITS]
        if pile.role == "tableau" and digits:
            place = pile.x * stretch
            key = min(digits, key=lambda key: abs(_DIGITS.index(key) - place)) if before else digits[0]
        else:
            key = next((key for key in spare if key in _LETTERS), spare[0])
        spare.remove(key)
        keys[pile.name] = key
    return keys


def keys_for_cards(view: View, taken: Iterable[str]) -> dict[tuple[str, int], str]:
    """By pile and index, for the face-up cards of open piles: the digits in order, and then the keys that are left."""
    spare = sorted(set(_DIGITS + _LETTERS + _MORE) - set(taken), key=(_DIGITS + _LETTERS + _MORE).index)
    piles = [pile for pile in view.piles.values() if pile.is_laid_open and not pile.covered]
    piles.sort(key=lambda pile: (pile.role != "hand", pile.x, pile.y))
    return dict(zip(((pile.name, index) for pile in piles for index in faces_in(pile)), spare, strict=False))


def faces_in(pile: PileView) -> list[int]:
    """The indices of the cards that the cursor stops at one by one."""
    return [index for index, card in enumerate(pile.cards) if card] if pile.is_laid_open else []


def next_card(pile: PileView, index: int | None, direction: tuple[int, int]) -> int | None:
    """The next card that way along an open pile. None at its end, and across it."""
    step = direction[0] if pile.fan == "right" else direction[1]
    ahead = [each for each in faces_in(pile) if index is not None and (each - index) * step > 0]
    return ahead[0 if step > 0 else -1] if ahead else None


def keys_for_moves(moves: Iterable[Move], taken: Iterable[str]) -> dict[str, str]:
    """Letters for moves that have no pile to point at, by their text. Each has its own initial if that is free."""
    spare, keys = [key for key in _LETTERS if key not in set(taken)], {}
    for text in map(str, moves):
        if spare:
            keys[text] = text[0] if text[0] in spare else spare[-1]
            spare.remove(keys[text])
    return keys


def _is_inert(pile: PileView, used: set[str | None]) -> bool:
    """One that shows no card to play, and takes none."""
    is_shut = bool(pile.cards) and pile.cards[-1] is None
    return pile.name not in used and (is_shut or (pile.role in ("stock", "hand") and not pile.cards))


def next_pile(view: View, current: str | None, direction: tuple[int, int], moves: Iterable[Move] = ()) -> str | None:
    """The nearest free pile that way. Left and right go round every pile in turn."""
    piles = sorted(reachable(view, moves), key=lambda pile: (pile.x, pile.y))
    if not piles or current is None:
        return piles[0].name if piles else None
    here, (dx, dy) = view.piles[current], direction
    ahead = [p for p in piles if (p.x - here.x) * dx + (p.y - here.y) * dy > 0] if any(direction) else piles
    if not ahead:
        return piles[0 if dx > 0 else -1].name if dx else current
    across, down = (1, 2.5) if dx else (1.5, 1)
    return min(ahead, key=lambda p: abs(p.x - here.x) * across + abs(p.y - here.y) * down).name
