"""The prompt on a table: a rule's question, or the choice between the actions of a card."""

from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.flow.play.choosing import in_offered_order
from cardcore.game import Game, playthrough_of
from cardcore.present.prompts import Prompt
from cardcore.present.words import answers_in_words
from cardcore.wording import say


def demanded_prompt(game: Game) -> Prompt | None:
    """The question that must be answered before the game goes on."""
    legal = playthrough_of(game).state.moves
    if not legal or not legal[0].is_demanded:
        return None
    return prompt_for(game, labelled(legal, game.ruleset.layout))._replace(can_dismiss=False)


def prompt_for(game: Game, moves: list[Move]) -> Prompt:
    moves = in_offered_order(game, moves)
    return Prompt(_title(moves), tuple(answers_in_words(moves, game.position)), tuple(moves), 0, can_dismiss=True)


def _title(moves: list[Move]) -> str:
    if question := next((move.question for move in moves if move.question), None):
        return question
    cards = {move.cards[:1] for move in moves}
    if len(cards) == 1 and moves[0].cards:
        return say("{card}: what will you do?", card=moves[0].cards[0])
    return say("Which move?")
