"""What a tap means where no move starts from the very card under it."""

from collections.abc import Collection

from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.engine.view import PileView, View
from cardcore.flow.play.keys import numbered_piles
from cardcore.game import Game, playthrough_of
from cardcore.present.words import describe_mark
from cardcore.wording import as_phrase, say


def cards_meant(pile: PileView, index: int | None) -> int | None:
    """How many cards a tap on the card `index` takes, or None where it means the pile as a whole.
    Of several wild cards that look alike, any stands for the top one."""
    if index is None or pile.fan == "none" or pile.show is not None or index >= len(pile.cards):
        return None
    if pile.open:
        return len(pile.cards) - index
    touched, cards = pile.cards[index], pile.cards[index:]
    is_wild = touched is not None and (touched.is_joker or pile.role == "hand")
    are_alike = all(str(card) == str(touched) for card in cards) and not any(pile.marks[index:])
    return 1 if is_wild and are_alike else len(cards)


def is_gap(pile: PileView) -> bool:
    """Whether it is an empty place for one card. An empty column is none: a stray tap must not use it up."""
    return not pile.cards and pile.slot and pile.role == "tableau" and pile.fan == "none"


def moves_to(game: Game, pile: str) -> list[Move]:
    """The moves that a tap on their target asks for: those that fill a gap, and where piles show their numbers,
    that of the one card in play."""
    view, legal = game.view(), playthrough_of(game).state.moves
    moves = [move for move in legal if move.target == pile]
    if is_gap(view.piles[pile]):
        return labelled(legal, game.ruleset.layout, only=[move for move in moves if move.cards])
    is_numbered = any(view.piles[name].group == view.piles[pile].group for name in numbered_piles(view))
    return moves if is_numbered and len(legal) == 1 else []


def what_it_does(view: View, pile: PileView, index: int, leaving_out: Collection[str] = ()) -> str:
    """Explains a card's marks. It reads only the view, and so gives no hidden card away."""
    words = ""
    for name, value in pile.marks[index].items() if pile.marks else ():
        if name not in leaving_out and (style := view.style_of(name, value)).help:
            told = say("{mark}: {help}", mark=describe_mark(style, value), help=as_phrase(style.help))
            words = say("{first} {second}", first=words, second=told) if words else told
    return words
