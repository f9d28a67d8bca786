"""Cards that must be played in time."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardcore import Ended, Mark, MarkStyle, Move, Position, SpecialModel, Words, hookimpl, say
from cardcore.rules.special.marking import Plays, count_of, on_table, picture, uncovered, used_up


@dataclass(frozen=True, eq=False)
class Bombs:
    """While a card marked `fuse: n` is uncovered and face up, every other move burns one. At 0 the game is lost."""

    draws_burn: bool = True
    reason: Words = Words(say("A bomb went off: its fuse ran out"))

    @hookimpl
    def after_move(self, position: Position, move: Move, after: Position, plays: Plays) -> Iterator[Mark]:
        if move.cards or self.draws_burn:
            lit = set(filter(position.is_face_up, uncovered(position, "fuse")))
            for pile, depth, card in on_table(after, "fuse") if lit else ():
                if card in lit:
                    yield Mark(pile, "fuse", count_of(after, card, "fuse") - 1, depth)
        yield from used_up(after, "fuse", plays)

    @hookimpl(trylast=True)  # a move that wins is in time
    def outcome(self, position: Position) -> Ended | None:
        for _, _, card in on_table(position, "fuse"):
            if count_of(position, card, "fuse") <= 0:
                return Ended("lost", self.reason)
        return None

    @hookimpl
    def declare_marks(self) -> MarkStyle:
        if self.draws_burn:
            help = say(
                "Once it is uncovered, it counts down with every move, a draw too. Play it before 0, or you lose."
            )
        else:
            help = say(
                "Once it is uncovered, it counts down with every move but a draw. Play it before 0, or you lose."
            )
        return MarkStyle("fuse", say("bomb"), help, picture("fuse"), sign="!", flourish="burn", counts=True)

    @hookimpl
    def rate_position(self, position: Position) -> float:
        return -sum(20 / max(1, count_of(position, card, "fuse")) for card in uncovered(position, "fuse"))

    @hookimpl
    def search_model(self) -> SpecialModel:
        return SpecialModel("bombs", draws_burn=self.draws_burn)
