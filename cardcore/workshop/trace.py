"""Shows which plugin offers, vetoes and scores each move."""

from collections.abc import Callable, Iterator

from cardcore.engine.events import Ended, Event, Played, Redone, Undone
from cardcore.engine.notation import full_text
from cardcore.game import Game, playthrough_of


def trace(game: Game, write: Callable[[str], object]) -> None:
    """Write the rules' answers now, and again after every move."""

    def hear(event: Event | None) -> None:
        if event is None or isinstance(event, Played | Undone | Redone):
            lines = [f"played {full_text(event.move)}"] if isinstance(event, Played) else []
            for line in (*lines, *_answers(game)):
                write(f"trace: {line}")
        elif isinstance(event, Ended):
            state = playthrough_of(game).state
            end = {"position": state.position, "outcome": state.outcome, "clock": state.clock, "score": state.score}
            for label, award in playthrough_of(game).referee.rulebook.each("score_end", **end):
                write(f"trace: the end scores {award.points:+} ({award.reason}) by {label}")

    game.listen(hear)
    hear(None)


def _answers(game: Game) -> Iterator[str]:
    referee, state = playthrough_of(game).referee, playthrough_of(game).state
    each, position = referee.rulebook.each, state.position
    for label, move in () if game.outcome else each("offer_moves", position=position):
        notes = [f"vetoed by {by}: {reason}" for by, reason in each("veto_move", position=position, move=move)]
        if not notes:
            facts = {"after": referee.after(position, move), "clock": state.clock, "score": state.score}
            awards = each("score_move", position=position, move=move, **facts)
            notes = [f"scores {award.points:+} ({award.reason}) by {by}" for by, award in awards if award.points]
        yield "; ".join([f"{full_text(move)}: offered by {label}", *notes])
