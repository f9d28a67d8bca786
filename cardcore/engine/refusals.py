"""Finds the move that a player means, or the reason that there is none."""

from cardcore.engine.moves import Move, origins
from cardcore.engine.notation import Request, full_text, labelled, matching, parse
from cardcore.engine.referee import Referee, State, fault_in_move
from cardcore.errors import IllegalMove, quote
from cardcore.table.cards import Card
from cardcore.table.position import Position
from cardcore.wording import as_phrase, say


def resolve(referee: Referee, state: State, wanted: Move | str) -> Move:
    if state.outcome:
        raise IllegalMove(say("the game is over"))
    if isinstance(wanted, Move):
        for move in state.moves:
            if move is wanted:
                return move
        if fault := fault_in_move(wanted):
            raise IllegalMove(fault)
        if wanted._text and wanted in state.moves:
            return wanted
        if state.position.layout._open_piles and wanted in state.moves:  # only the legal one knows which twin it is
            wanted = state.moves[state.moves.index(wanted)]
        wanted = full_text(wanted)
    if not isinstance(wanted, str):
        raise IllegalMove(f"a move is a Move or its text, not {quote(wanted)}")
    layout = state.position.layout
    try:
        request = parse(wanted, layout, state.moves)
    except IllegalMove:  # it may name a rule's own action that is vetoed now, or waits for an answer
        offers = referee.rulebook.joined("offer_moves", Move, position=state.position)
        request = parse(wanted, layout, [*referee.offered(state.position), *offers])
    found = labelled(state.moves, layout, only=matching(request, state.moves))
    if len(found) == 1:
        return found[0]
    if found:
        choices = ", ".join(map(str, found))
        raise IllegalMove(say("{move} is ambiguous; choose from {choices}", move=wanted.strip(), choices=choices))
    raise IllegalMove(_why_not(referee, state.position, request))


def why_stuck(referee: Referee, position: Position, pile: str, size: int = 1) -> str:
    """Why no move takes the top `size` cards of a pile, or from an open one the lowest of them.
    Of an empty pile, why the stock does not turn."""
    if reason := _unanswered(referee, position):
        return reason
    cards = _taken(position, pile, size)
    if not cards:
        attempts = (Move(action) for action in ("redeal", "draw"))
        reasons = (referee.rulebook.first("explain_move", str, position=position, move=move) for move in attempts)
        return next(filter(None, reasons), say("that is not possible now"))
    if not position.is_face_up(cards[0]):
        return say("that card is face down")
    for move in referee.offered(position):
        if pile in origins(move) and cards[0] in move.cards and (reason := referee.veto(position, move)):
            return reason
    if position.is_covered(pile):
        return say("{card} is covered", card=cards[0])
    reason = referee.rulebook.first("explain_move", str, position=position, move=Move("move", cards, pile))
    return reason or say("{card} has nowhere to go", card=cards[0])


def marks_behind(reason: str, referee: Referee, position: Position, pile: str, size: int = 1) -> set[str]:
    """The marks of the rule that gave this reason for a refusal. The reason already says what they do."""
    rulebook, move = referee.rulebook, Move("move", _taken(position, pile, size), pile)
    return {
        style.name
        for label, style in rulebook.each("declare_marks", layout=position.layout)
        if rulebook.answer_of(label, "explain_move", position=position, move=move) == reason
    }


def _taken(position: Position, pile: str, size: int) -> tuple[Card, ...]:
    cards = position.cards(pile)[-size:]
    return cards[:1] if position.layout[pile].open else cards


def _unanswered(referee: Referee, position: Position) -> str | None:
    question = next((move.question for move in referee.offered(position)[:1] if move.is_demanded), None)
    return question and say("answer first: {question}", question=as_phrase(question))


def _why_not(referee: Referee, position: Position, request: Request) -> str:
    for move in matching(request, referee.offered(position)):
        return referee.veto(position, move) or say("that move is not allowed")
    if unanswered := _unanswered(referee, position):
        return unanswered
    places: list[tuple[str, tuple[Card, ...]]] = []
    for text in request.cards:
        runs = [run for run in _runs_from(position, text) if run not in places]
        if not runs:
            # The same words whether it is face down or elsewhere, so that asking reveals nothing.
            card = next(card for card in position.layout.deck.cards if card.text == text)
            return say("{card} is not in view", card=card)
        pile, cards = min(runs, key=lambda run: (run[0] not in request.piles[:1], position.is_covered(run[0])))
        if position.is_covered(pile):
            return say("{card} is covered", card=cards[0])
        places.append((pile, cards))
    attempt = _attempt(request, places)
    if reason := referee.rulebook.first("explain_move", str, position=position, move=attempt):
        return reason  # type: ignore[no-any-return]
    if not places:
        return say("that is not possible now")
    if attempt.target:
        return say("{card} cannot go there", card=attempt.cards[0])
    return say("{card} has nowhere to go", card=attempt.cards[0])


def _runs_from(position: Position, text: str) -> list[tuple[str, tuple[Card, ...]]]:
    """Each face-up copy of a card, with its pile and the cards that would go with it."""
    return [
        (pile, _taken(position, pile, len(position.cards(pile)) - index))
        for pile in position.layout.names
        if not position.layout[pile].hidden
        for index, card in enumerate(position.cards(pile))
        if card.text == text and position.is_face_up(card)
    ]


def _attempt(request: Request, places: list[tuple[str, tuple[Card, ...]]]) -> Move:
    sources = tuple(pile for pile, _ in places)
    target = next((pile for pile in reversed(request.piles) if pile not in sources), None)
    if len(places) > 1:
        return Move(request.action or "pair", tuple(run[0] for _, run in places), sources[0], target, sources)
    if places:
        return Move(request.action or "move", places[0][1], sources[0], target)
    return Move(request.action or "move")
