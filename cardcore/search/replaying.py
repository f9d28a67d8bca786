"""Plays a search's line through the real rules, which is the only way that a win is claimed.
It also takes the pointless moves out of a line."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cardcore.engine.events import Event
from cardcore.engine.moves import STOCK_ACTIONS, Move
from cardcore.engine.notation import labelled
from cardcore.engine.referee import Referee, State
from cardcore.search.budget import Meter
from cardcore.table.position import Position


class Link(Struct, frozen=True):
    before: Position
    move: Move  # with the text that plays it
    after: Position
    events: list[Event]


class Replayer:
    def __init__(self, referee: Referee, meter: Meter) -> None:
        self._referee, self._meter = referee, meter
        self._turns: dict[Move, tuple[str, Move]] = {}  # of the stock: the rule that offers each, and as what

    def links(self, position: Position, line: Sequence[Move]) -> list[Link]:
        """Plays a line, and stops early at an illegal move or at the end of the game."""
        links = []
        for wanted in line:
            self._meter.check_time()
            if (move := self._legal(position, wanted)) is None:
                break
            events: list[Event] = []
            links.append(Link(position, move, self._referee.after(position, move, events), events))
            position = links[-1].after
            if self._referee.verdict(position):
                break
        return links

    def wins(self, links: Sequence[Link]) -> bool:
        return bool(links) and self._referee.verdict(links[-1].after) == "won"

    def final_score(self, state: State, links: Sequence[Link]) -> int:
        score = state.score
        for link in links:
            before = replace(state, position=link.before, score=score)
            score += self._referee.points(before, link.move, link.after, link.events)
        return self._referee.end(replace(state, position=links[-1].after, score=score), "won", "", []).score

    def _legal(self, position: Position, wanted: Move) -> Move | None:
        """The legal move that a search means, or None. Half of a line may be draws, so after the first draw only the
        rule that offered it is asked."""
        referee, is_turn = self._referee, wanted.action in STOCK_ACTIONS
        if is_turn and (known := self._turns.get(wanted)):
            rule, move = known
            answer = referee.rulebook.answer_of(rule, "offer_moves", position=position)
            if answer is move or answer == move:
                return None if referee.veto(position, move) else move
        legal = self._namesakes(position, wanted) or referee.legal(position)
        if (offered := _as_offered(wanted, legal)) is None:
            return None
        (move,) = labelled(legal, position.layout, only=[offered])
        if is_turn and str(move) == move.action:
            offers = referee.rulebook.each("offer_moves", position=position)
            for rule in (rule for rule, offer in offers if offer == move):
                self._turns[wanted] = rule, move
        return move

    def _namesakes(self, position: Position, wanted: Move) -> list[Move]:
        """The legal moves of the same card, which are all that its text must be told from. Asking for a veto on every
        other move would take most of a replay's time."""
        if wanted.action != "move" or not wanted.cards:
            return []
        text, referee = wanted.cards[0].text, self._referee
        offered = [move for move in referee.offered(position) if move.cards and move.cards[0].text == text]
        legal = [move for move in offered if referee.veto(position, move) is None]
        return legal if _as_offered(wanted, legal) else []


def _as_offered(move: Move, legal: Sequence[Move]) -> Move | None:
    """The legal move that a search means. It may name other copies of the cards, or none."""
    source, target, size = move.source, move.target, len(move.cards)
    found = [
        each
        for each in legal
        if each.source == source and each.action == move.action and each.sources == move.sources
        if target in (None, each.target) and size in (0, len(each.cards))
    ]
    if len(found) > 1 and move in found:
        return found[found.index(move)]
    return found[0] if found else None


def tidy(replayer: Replayer, links: list[Link]) -> None:
    """Drop each move whose cards could as well have waited where they lay, until they next move."""
    place = len(links)
    while (place := place - 1) >= 0:
        if (found := _without(links, place)) is None:
            continue
        moves, end = found
        start = links[place].before
        shorter = replayer.links(start, moves)
        if len(shorter) == len(moves) and (shorter[-1].after if shorter else start) == links[end].after:
            links[place : end + 1] = shorter
            place += len(shorter)  # those in between may be needless now


def _without(links: list[Link], place: int) -> tuple[list[Move], int] | None:
    """The moves that would follow if this one's cards stayed, and where the last of those cards moves on.
    None if either of its piles is used in another way before then."""
    move = links[place].move
    if move.action != "move":
        return None
    piles, waiting, moves = (move.source, move.target), len(move.cards), []
    for later in range(place + 1, len(links)):
        other = links[later].move
        if other.source not in piles and other.target not in piles:
            moves.append(other)
            continue
        if other.action != "move" or other.source != move.target or len(other.cards) > waiting:
            return None
        if other.target != move.source:
            moves.append(Move("move", other.cards, move.source, other.target))
        if not (waiting := waiting - len(other.cards)):
            return moves, later
    return None
