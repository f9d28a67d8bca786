"""What `solve` prints, in words that can be followed at another program's table."""

import re
import sys
import textwrap
from collections.abc import Sequence

from cardcore.boards.reading import Reading
from cardcore.engine.moves import Move
from cardcore.flow.launch import renaming_notice
from cardcore.search.estimating import Estimate

_WIDTH = 78


def print_notices(reading: Reading, is_json: bool) -> None:
    """Tells how the game that is searched differs from the board as it was written. Only JSON has the game's suits."""
    notices = [renaming_notice(reading) if is_json else None]
    if reading.has_made_a_draw:
        notices.append("This game deals its first draw, so the moves begin after it. Draw once before you follow them.")
    if reading.has_made_up_suits and not reading.unknown_cards:
        notices.append("The board has ranks alone, so their suits are made up. Go by each move's pile.")
    for notice in filter(None, notices):
        print(notice, file=sys.stderr)


def line_in_words(moves: Sequence[Move], reading: Reading | None) -> str:
    """Where cards go to more than one pile, each move names both of its piles."""
    has_a_choice = len({move.target for move in moves if move.action == "move"}) > 1
    names_piles = has_a_choice or (reading and reading.has_made_up_suits)
    texts = [_with_its_piles(move) if names_piles else str(move) for move in moves]
    if reading and reading.renamed_suits:
        texts = [_in_the_boards_suits(text, move, reading) for text, move in zip(texts, moves, strict=True)]
    # A move's own spaces are hidden from the wrapping, so that no move is split over two lines.
    lines = textwrap.wrap(", ".join(text.replace(" ", "\0") for text in texts), _WIDTH, break_on_hyphens=False)
    return "\n".join(lines).replace("\0", " ")


def _with_its_piles(move: Move) -> str:
    """It is still a text that plays the move."""
    if move.action != "move" or not move.cards or move.rule:
        return str(move)
    card = move.cards[0].text
    others = [word for word in str(move).split() if word not in ("move", card, move.source, move.target)]
    return " ".join([card, *others, f"{move.source} to {move.target}"])


def _in_the_boards_suits(text: str, move: Move, reading: Reading) -> str:
    written = {card.text: reading.as_written(card) for card in move.cards}
    return re.sub(r"[^ +]+", lambda word: written.get(word[0], word[0]), text)


def advice_in_words(reading: Reading, found: Estimate) -> str:
    legal = reading.guess(0).legal_moves()
    if not legal:
        return "No move is left."
    if found.move is None:
        lost = f"the solver lost {found.unwinnable} of {found.guesses} random guesses at them"
        if found.guesses and not found.undecided:
            return f"No move is of use: {lost}."
        return f"No move was found to be of use in the time (--seconds){f': {lost}' if found.unwinnable else ''}."
    move = next(move for move in legal if str(move) == found.move)
    return f"Best move: {_on_the_board(reading, move)}\n{textwrap.fill(_chance_in_words(found), _WIDTH)}"


def _on_the_board(reading: Reading, move: Move) -> str:
    if move.action not in ("move", "pair") or not move.cards or not move.source or not move.target:
        return str(move)
    taken = zip(move.cards, move.sources or [move.source], strict=False)
    cards = " and ".join(f"{reading.as_written(card)} from {reading.place_of(pile)}" for card, pile in taken)
    return cards if move.action == "pair" else f"{cards} to {reading.place_of(move.target)}"


def _chance_in_words(found: Estimate) -> str:
    if found.chance is None:
        return "Its chance is not known: no guess at the unknown cards was decided in the time (--seconds)."
    undecided, chance = f" It ran out of time on {found.undecided}." if found.undecided else "", f"{found.chance:.0%}"
    if (most := f"{found.chance + found.undecided / found.guesses:.0%}") != chance:
        chance = f"between {chance} and {most}"
    return (
        f"Estimated chance that a win is still possible after it: {chance}. The solver won "
        f"{found.winnable} of {found.guesses} random guesses at the unknown cards.{undecided} "
        "It saw every card of each guess, so a player who cannot will win less often."
    )
