"""What Poker Squares adds to the general rules: each full row and column is a poker hand."""

from collections import Counter
from dataclasses import dataclass

from cardcore import Award, Ended, hookimpl

POINTS = {
    "a pair": 2,
    "two pairs": 5,
    "three of a kind": 10,
    "a straight": 15,
    "a flush": 20,
    "a full house": 25,
    "four of a kind": 50,
    "a straight flush": 75,
    "a royal flush": 100,
}
SETS = {
    (2, 1, 1, 1): "a pair",
    (2, 2, 1): "two pairs",
    (3, 1, 1): "three of a kind",
    (3, 2): "a full house",
    (4, 1): "four of a kind",
}
ROWS = [range(start, start + 5) for start in range(1, 26, 5)]
COLUMNS = [range(start, 26, 5) for start in range(1, 6)]


def name_of(cards):
    ranks = sorted(card.rank for card in cards)
    is_royal = ranks == [1, 10, 11, 12, 13]
    is_straight = is_royal or ranks == list(range(ranks[0], ranks[0] + 5))
    if len({card.suit for card in cards}) == 1:
        if is_straight:
            return "a royal flush" if is_royal else "a straight flush"
        return "a flush"
    return "a straight" if is_straight else SETS.get(tuple(sorted(Counter(ranks).values(), reverse=True)))


def hands(position):
    """The hand of each full line that has one."""
    lines = {line: [position.top(f"tableau{number}") for number in line] for line in ROWS + COLUMNS}
    return {line: name for line, cards in lines.items() if all(cards) and (name := name_of(cards))}


@dataclass(frozen=True, eq=False)
class PokerHands:
    goal: int = 100

    @hookimpl
    def score_move(self, position, after):
        before = hands(position)
        return [Award(POINTS[name], name) for line, name in hands(after).items() if line not in before]

    @hookimpl
    def outcome(self, position):
        if position.count("tableau") < 25:
            return None
        total = sum(POINTS[name] for name in hands(position).values())
        return "won" if total >= self.goal else Ended("lost", f"The hands make {total}, short of {self.goal}")

    @hookimpl
    def describe(self):
        values = ", ".join(f"{name} {points}" for name, points in POINTS.items())
        return f"Each full row and column scores as a poker hand: {values}. Reach {self.goal} to win."
