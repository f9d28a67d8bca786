"""The highest score of any game, by trying every line."""

from collections import deque

from msgspec.structs import replace

from cardcore.engine.chain import Chain, unchain
from cardcore.engine.moves import Move
from cardcore.engine.referee import Referee, State
from cardcore.search.budget import Meter
from cardcore.search.general.keys import BATCH, keys_for, size_of


def find_best(referee: Referee, start: State, meter: Meter) -> list[Move] | None:
    """The winning line with the highest score, by trying every line; None if there is no win."""
    keys = keys_for([], [])
    highest = {keys(start.position)[0]: start.score}
    best: tuple[int, Chain] | None = None
    pending: deque[tuple[State, Chain]] = deque([(start, None)])
    while pending:
        state, path = pending.popleft()
        if state.score < highest[keys(state.position)[0]]:
            continue
        known = len(pending)
        for move in referee.legal(state.position):
            meter.check_time()
            if len(pending) - known == BATCH:
                meter.spend(BATCH * 2 * size_of(start.position))
                known = len(pending)
            # A waiting state's moves could take far more memory than its position.
            after = replace(referee.play(state, move, []), ledger=None, moves=())
            if after.outcome == "won" and (best is None or after.score > best[0]):
                best = after.score, (move, path)
            key = keys(after.position)[0]
            if not after.outcome and (key not in highest or after.score > highest[key]):
                highest[key] = after.score
                pending.append((after, (move, path)))
        meter.spend((len(pending) - known) * 2 * size_of(start.position))
    return best and unchain(best[1])
