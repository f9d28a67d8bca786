"""From the text of a board to a deck, or to a game in progress."""

from collections import Counter
from itertools import pairwise

from cardcore.boards.foundations import foundations_under
from cardcore.boards.lines import BoardError, Line, Word, read_lines
from cardcore.boards.placing import Piles, Placing
from cardcore.boards.shape import Shape
from cardcore.boards.suits import give_suits
from cardcore.engine import models
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import InputError
from cardcore.table.dealing import Board, lay_out, order_dealing

_MOST_NAMED = 12
#: Rules that may put a card on the table where no build would.
_DEALING = (models.RowModel, models.RefillModel, models.ReadsModel, models.SpecialModel)


def read_board(ruleset: Ruleset, text: str, where: str = "the board") -> list[str] | Board:
    """The cards in dealing order if the board is a fresh deal, and otherwise its piles."""
    try:
        return _read(Shape(ruleset), read_lines(text, ruleset.layout.deck))
    except BoardError as error:
        raise InputError(f"{where}:{error.line}: {error}" if error.line else f"{where}: {error}") from None


def _read(shape: Shape, lines: list[Line]) -> list[str] | Board:
    words = [word for line in lines for word in line.cards]
    if not words:
        raise BoardError("there are no cards in it")
    written = [line for line in lines if not line.is_blank]
    is_list = len(written) in (1, len(words)) and not any(line.label for line in lines)
    if shape.is_in_rows and is_list and len(words) == len(shape.layout.deck):
        give_suits(shape, {}, words)
        _check_cards(shape, words)
        return [word.card for word in words]
    placing = Placing(shape, lines)
    piles = placing.piles
    give_suits(shape, piles, words)
    _check_doubles(shape, words)
    piles |= foundations_under(shape, placing.tops, words)
    _add_fixed_piles(shape, piles)
    _check_cards(shape, [word for pile in piles.values() for word in pile])
    shows_faces = any(line.shows_faces for line in lines)
    return _as_dealt(shape, piles, shows_faces) or _in_progress(shape, piles, shows_faces)


def _add_fixed_piles(shape: Shape, piles: Piles) -> None:
    unlisted = _unlisted(shape, [word for pile in piles.values() for word in pile])
    for pile, cards in shape.fixed.items():
        if not piles.get(pile) and pile not in shape.table and Counter(cards) <= unlisted:
            piles[pile] = [Word(0, card) for card in cards]
            unlisted -= Counter(cards)


def _unlisted(shape: Shape, words: list[Word]) -> Counter[str]:
    return Counter(card.text for card in shape.layout.deck.cards) - Counter(word.card for word in words)


def _check_doubles(shape: Shape, words: list[Word]) -> None:
    left = Counter(card.text for card in shape.layout.deck.cards)
    for word in words:
        left[word.card] -= 1
        if left[word.card] < 0:
            lines = [other.line for other in words if other.card == word.card][:_MOST_NAMED]
            message = f"{word.card} is doubled (lines {', '.join(map(str, lines))})"
            missing = list(_unlisted(shape, words))
            raise BoardError(f"{message}, and {missing[0]} is missing" if len(missing) == 1 else message, word.line)


def _check_cards(shape: Shape, words: list[Word]) -> None:
    _check_doubles(shape, words)
    if missing := list(_unlisted(shape, words).elements()):
        if any(word.rank for word in words):
            missing = [card[:-1] for card in missing]
        more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
        labels = {"stock": "Talon:", "waste": "Waste:", "foundation": "Foundations:", "cell": "Free cells:"}
        others = " or ".join(label for role, label in labels.items() if shape.with_role(role))
        advice = f"; cards off the table go after {others}" if others else ""
        raise BoardError(f"{' '.join(missing[:_MOST_NAMED])}{more} {'are' if missing[1:] else 'is'} missing{advice}")


def _as_dealt(shape: Shape, piles: Piles, shows_faces: bool) -> list[str] | None:
    """The deck that deals just this board, if there is one."""
    texts = {pile: [word.card for word in words] for pile, words in piles.items()}
    for stock, waste in zip(shape.with_role("stock"), shape.with_role("waste"), strict=False):
        if waste not in texts and stock in texts:  # solvers write a deal before its first draw
            texts[waste] = [texts[stock].pop() for _ in range(min(shape.size([waste]), len(texts[stock])))]
    order = order_dealing(shape.plan, texts)
    if order is None:
        return None
    dealt = lay_out(shape.layout, shape.plan, shape.layout.deck.arranged(order))
    if any([card.text for card in dealt.cards(pile)] != cards for pile, cards in texts.items()):
        return None
    laid = (pair for pile in shape.table for pair in zip(piles.get(pile, ()), dealt.cards(pile), strict=True))
    return None if shows_faces and any(word.is_down == dealt.is_face_up(card) for word, card in laid) else order


def _in_progress(shape: Shape, piles: Piles, shows_faces: bool) -> Board:
    if shape.plan.marks or shape.plan.scatterings:
        raise BoardError("this is not a fresh deal, and a board cannot tell where this game's special cards lie")
    _check_covers(shape, piles)
    _check_columns(shape, piles)
    for pile in shape.columns:
        if not shows_faces and _is_dealt_down(shape, pile) and len(piles.get(pile, ())) > 1:
            message = "this is not a fresh deal, so write each face-down card as <7H>, or add <> if there is none"
            raise BoardError(message, piles[pile][0].line)
    board = {}
    for pile, words in piles.items():
        is_told = pile in shape.columns or (shows_faces and pile in shape.table)
        is_down = not is_told and _is_dealt_down(shape, pile)
        cards = [f"#{word.card}" if is_down or word.is_down else word.card for word in words]
        if is_down and cards and pile not in shape.table and _shows_its_top(shape, pile):
            cards[-1] = words[-1].card
        if cards:
            board[pile] = " ".join(cards)
    return board


def _is_dealt_down(shape: Shape, pile: str) -> bool:
    return any(not shape.sample.is_face_up(card) for card in shape.sample.cards(pile))


def _shows_its_top(shape: Shape, pile: str) -> bool:
    return shape.sample.is_face_up(shape.sample.cards(pile)[-1])


def _check_covers(shape: Shape, piles: Piles) -> None:
    for pile in shape.table:
        if shape.size([pile]) and not piles.get(pile):
            for word in (word for cover in shape.layout.covered_by[pile] for word in piles.get(cover, ())):
                raise BoardError(f"the place under {word.rank or word.card} cannot be empty", word.line)


def _check_columns(shape: Shape, piles: Piles) -> None:
    """Catches a card of a fresh deal that has slipped into another line. A composed puzzle is let through."""
    sizes = [len(piles.get(pile, ())) for pile in shape.columns]
    if shape.models is None or any(isinstance(model, _DEALING) for model in shape.models):
        return
    if sum(sizes) < shape.size(shape.columns) or not all(sizes):
        return
    faces = {card.text: card for card in shape.layout.deck.cards}
    for pile in shape.columns:
        dealt, builds = shape.size([pile]), shape.builds_on(pile)
        tests = [test for build in builds for test in (build.fits, build.holds) if test]
        for beneath, word in pairwise(piles[pile][max(0, dealt - 1) :]):
            if not any(test(faces[word.card], faces[beneath.card]) for test in tests):
                cards = f"{word.rank or word.card} on {beneath.rank or beneath.card}"
                raise BoardError(f"this pile is dealt {dealt} cards, and no move puts {cards}", word.line)
