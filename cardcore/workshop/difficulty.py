"""How hard a game is for a casual player."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from cardcore.engine.ruleset import Ruleset
from cardcore.errors import InputError, quote
from cardcore.goals.goal import Goal
from cardcore.journeys.level import Level
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import Source
from cardcore.search.analysis import wilson
from cardcore.search.casual.player import CLOSE, cards_to_spare, played_casually
from cardcore.table.shuffle import Deal, check_deal
from cardcore.values import plain

_BATCH = 5000  # deals in the arrays at once
_IN_THE_ARRAYS = ("win", "run", "spare", "wilds", "moves")  # the goals that they measure


@dataclass
class Simulation:
    """Counts over the deals played. A win is close if it leaves two cards or fewer in the stock."""

    deals: int = 0
    wins: int = 0
    close_wins: int = 0
    moves: int = 0
    goals: dict[Goal, int] = field(default_factory=dict)  # the games that met each

    @property
    def win_rate(self) -> float:
        return self.wins / self.deals if self.deals else 0

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the win rate."""
        return wilson(self.wins, self.deals)

    @property
    def close_share(self) -> float:
        return self.close_wins / self.wins if self.wins else 0


def simulate(
    ruleset: Source | Ruleset | Level,
    deals: int | Iterable[Deal] = 2000,
    *,
    goals: Iterable[Goal] | None = None,
    engine: bool = False,
) -> Simulation:
    """Let the casual player play some deals, or so many from the first, with no clock. A level brings its `goals`.
    Adjacent-rank games are played in NumPy, unless `engine` is set, and all others through the engine."""
    level = ruleset if isinstance(ruleset, Level) else None
    rules = ruleset.ruleset if isinstance(ruleset, Level) else load_ruleset(ruleset)
    found = Simulation(goals=dict.fromkeys(level.goals if level and goals is None else goals or (), 0))
    needs_engine = engine or not all(goal.needs_win and goal.kind in _IN_THE_ARRAYS for goal in found.goals)
    for batch in _batches(deals):
        if needs_engine or not _add_by_arrays(found, rules, batch):
            _add_by_engine(found, rules, batch)
    return found


def _batches(deals: int | Iterable[Deal]) -> Iterator[list[Deal]]:
    deals = plain(deals)
    if type(deals) is int and deals > 0:
        deals = range(1, deals + 1)
    if not isinstance(deals, Iterable) or isinstance(deals, str | bytes):
        raise InputError(f"deals are a positive count, or a list of deal numbers, not {quote(deals)}")
    waiting = map(check_deal, deals)
    while batch := list(islice(waiting, _BATCH)):
        yield batch


def _add_by_engine(found: Simulation, ruleset: Ruleset, deals: Sequence[Deal]) -> None:
    for deal in deals:
        game = played_casually(ruleset, deal)
        found.deals += 1
        found.moves += len(game.history)
        if game.outcome == "won":
            found.wins += 1
            found.close_wins += cards_to_spare(game) <= CLOSE
        for goal in found.goals:
            found.goals[goal] += goal.is_met(game)


def _add_by_arrays(found: Simulation, ruleset: Ruleset, deals: Sequence[Deal]) -> bool:
    """Returns False, and adds nothing, if they cannot play this game."""
    from cardcore.search.casual.batch import play_out  # only now, since these import NumPy
    from cardcore.search.casual.dealt import dealt

    if (tables := dealt(ruleset, deals)) is None:
        return False
    endings = play_out(tables)
    found.deals += len(deals)
    found.moves += int(endings.moves.sum())
    found.wins += int(endings.won.sum())
    found.close_wins += int((endings.spare[endings.won] <= CLOSE).sum())
    for goal in found.goals:
        measures = getattr(endings, "won" if goal.kind == "win" else goal.kind)[endings.won]
        found.goals[goal] += sum(map(goal.is_met_by, measures.tolist()))
    return True
