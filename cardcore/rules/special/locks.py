"""Cards that wait for a key."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardcore import Mark, MarkStyle, Move, Position, SpecialModel, hookimpl, say
from cardcore.rules.special.marking import Plays, is_held_in_hand, on_table, picture, used_up

_FIND_THE_KEY = {
    "gold": say("locked: find the gold key"),
    "silver": say("locked: find the silver key"),
    "red": say("locked: find the red key"),
    "blue": say("locked: find the blue key"),
    "green": say("locked: find the green key"),
    "purple": say("locked: find the purple key"),
}


@dataclass(frozen=True, eq=False)
class Locks:
    """A card marked `lock: gold` cannot be played while one marked `key: gold` is on the table."""

    @hookimpl
    def veto_move(self, position: Position, move: Move) -> str | None:
        if not move.carries:
            return None
        for card in move.cards:
            color = position.marks(card).get("lock")
            if color is not None and color in _keys_on_table(position):
                return _FIND_THE_KEY.get(str(color)) or say("locked: find the {color} key", color=color)
        return None

    @hookimpl(tryfirst=True)  # this matters more than whether the card would fit
    def explain_move(self, position: Position, move: Move) -> str | None:
        return self.veto_move(position, move)

    @hookimpl
    def after_move(self, after: Position, plays: Plays) -> Iterator[Mark]:
        found = {after.marks(card)["key"] for _, card in plays if "key" in after.marks(card)}
        opened = found - _keys_on_table(after) if found else found
        for pile, depth, card in after.marked("lock") if opened else ():
            if after.marks(card)["lock"] in opened:
                yield Mark(pile, "lock", None, depth)
        yield from used_up(after, "key", plays)
        yield from used_up(after, "lock", plays)

    @hookimpl
    def declare_marks(self) -> list[MarkStyle]:
        lock = say("The card cannot be played while a key of its colour is on the table.")
        key = say("Play every key of a colour to open the locks of that colour.")
        return [
            MarkStyle("lock", say("lock"), lock, picture("lock"), sign="#", flourish="open"),
            MarkStyle("key", say("key"), key, picture("key"), sign="&", flourish="sparkle"),
        ]

    @hookimpl
    def find_mistakes(self, position: Position) -> dict[str, str] | None:
        for pile, _, card in on_table(position, "lock"):
            marks = position.marks(card)
            if marks["lock"] not in _keys_on_table(position):
                return {"": f"{pile} has a {marks['lock']} lock, and no card on the table has that key"}
            if marks["lock"] == marks.get("key"):
                return {"": f"{pile} holds the key to its own lock"}
        return None

    @hookimpl
    def rate_position(self, position: Position) -> float:
        return -5.0 * len(on_table(position, "key"))

    @hookimpl
    def search_model(self, position: Position) -> SpecialModel | None:
        return None if is_held_in_hand(position, "lock") else SpecialModel("locks")


def _keys_on_table(position: Position) -> set[object]:
    return {position.marks(card)["key"] for _, _, card in on_table(position, "key")}
