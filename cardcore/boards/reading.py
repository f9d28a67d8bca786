"""From the text of a board to a deck, or to a game in progress."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cardcore.boards.checks import check_cards, check_columns, check_covers, check_doubles, unlisted_cards
from cardcore.boards.faces import hide_as_dealt, hide_unknown_cards, is_dealt_longest_first
from cardcore.boards.foundations import foundations_under
from cardcore.boards.json_boards import is_json, read_json_lines
from cardcore.boards.lines import BoardError, Spelling, Word, read_lines
from cardcore.boards.other_suits import rename_suits
from cardcore.boards.placing import Piles, Placing
from cardcore.boards.shape import Shape
from cardcore.boards.suits import give_suits
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import InputError
from cardcore.game import Game, game_at, new_game
from cardcore.table.cards import Card
from cardcore.table.dealing import Board, lay_out, order_dealing


def read_board(ruleset: Ruleset, text: str, where: str = "the board") -> list[str] | Board:
    """The cards in dealing order if the board is a fresh deal, and otherwise its piles. Every card must be known."""
    return Reading(ruleset, text, where).start()


class Reading:
    """A board that has been read and checked. Some of its cards may be unknown."""

    def __init__(self, ruleset: Ruleset, text: str, where: str = "the board") -> None:
        self._ruleset, self._where, self._shape = ruleset, where, Shape(ruleset)
        self._piles: Piles = {}
        self._list: list[Word] = []  # the whole deck, where it is written in dealing order
        with self._naming_the_place():
            self._read(text)
            if self._unknown:
                self._check_unknown_cards_are_hidden()

    @property
    def unknown_cards(self) -> int:
        return len(self._unknown)

    @property
    def renamed_suits(self) -> dict[str, str]:
        """The game's suit for each of the board's that it does not have."""
        return {letter: suit for suit, letter in self._shape.letters.items()}

    @property
    def has_made_a_draw(self) -> bool:
        """Whether the board was written before a first draw, which this game makes as it deals."""
        shape, position = self._shape, self.guess(0).position
        stocks = shape.with_role("stock") if shape.columns else []
        return any(len(self._piles.get(stock, ())) > len(position.cards(stock)) for stock in stocks)

    def as_written(self, card: Card) -> str:
        return card.text[:-1] if self.has_made_up_suits and not card.is_joker else self._shape.as_written(card)

    def place_of(self, pile: str) -> str:
        """A place among rows is counted from the top and the left, since its name is of no help there."""
        for number, row in enumerate(self._shape.rows, 1):
            if pile in row:
                return f"row {number}, place {row.index(pile) + 1}"
        return pile

    def start(self) -> list[str] | Board:
        with self._naming_the_place():
            if self._unknown:
                advice = "`cardcore solve` with this board estimates the best move"
                message = f"a game needs every card, and ?? stands for {len(self._unknown)} here; {advice}"
                raise BoardError(message, self._unknown[0].line)
            return self._start()

    def game(self) -> Game:
        return self._game_from(self.start())

    def guess(self, seed: int) -> Game:
        """The game, with the cards that the board does not name shuffled into its unknown places."""
        cards = sorted(self._unnamed)
        random.Random(seed).shuffle(cards)
        for word, card in zip(self._unknown, cards, strict=True):
            word.card = card
        with self._naming_the_place():
            return self._game_from(self._start())

    @contextmanager
    def _naming_the_place(self) -> Iterator[None]:
        try:
            yield
        except BoardError as error:
            place = f"{self._where}:{error.line}" if error.line else self._where
            raise InputError(f"{place}: {error}") from None

    def _read(self, text: str) -> None:
        shape, deck = self._shape, self._shape.layout.deck
        self._is_json = is_json(text)
        lines = read_json_lines(text, shape, Spelling(deck)) if self._is_json else read_lines(text, deck)
        words = [word for line in lines for word in line.cards]
        if not words:
            raise BoardError("there are no cards in it")
        shape.letters = rename_suits(deck, words)
        self._unknown = [word for word in words if word.is_unknown]
        self.has_made_up_suits = len(deck.suits) > 1 and any(word.rank for word in words)
        self._shows_faces = any(line.shows_faces for line in lines)
        written = [line for line in lines if not line.is_blank]
        is_list = len(written) in (1, len(words)) and not any(line.label for line in lines)
        if shape.is_in_rows and is_list and len(words) == len(deck):
            give_suits(shape, {}, words)
            self._list = words
        else:
            self._place(Placing(shape, lines), words)
            words = [word for pile in self._piles.values() for word in pile]
        check_cards(shape, words)
        self._unnamed = list(unlisted_cards(shape, words).elements())

    def _place(self, placing: Placing, words: list[Word]) -> None:
        shape, piles = self._shape, placing.piles
        give_suits(shape, piles, words)
        check_doubles(shape, words)
        piles |= foundations_under(shape, placing.tops, words)
        _add_fixed_piles(shape, piles)
        self._shows_faces |= hide_unknown_cards(shape, piles)
        if not self._shows_faces and is_dealt_longest_first(shape, piles):
            hide_as_dealt(shape, piles)
            self._shows_faces = True
        self._piles = piles

    def _start(self) -> list[str] | Board:
        if self._list:
            return [word.card for word in self._list]
        shape, piles = self._shape, self._piles
        # JSON has no way to say that no card is face down, other than to have none.
        is_told = self._shows_faces or (self._is_json and bool(shape.columns))
        return _as_dealt(shape, piles, self._shows_faces) or _in_progress(shape, piles, is_told)

    def _game_from(self, start: list[str] | Board) -> Game:
        return new_game(self._ruleset, deck=start) if isinstance(start, list) else game_at(self._ruleset, start)

    def _check_unknown_cards_are_hidden(self) -> None:
        """A move must not rest on a guess. Only the buried cards of a waste may be face up and yet forgotten."""
        layout, position = self._shape.layout, self.guess(0).position
        if self._list:
            order = layout.deck.arranged(word.card for word in self._list)
            laid = [*zip(self._list, order, strict=True)]
        else:
            laid = []
            for pile, words in self._piles.items():
                pairs = [*zip(words, position.cards(pile), strict=False)]
                laid += pairs[-1:] if layout[pile].role == "waste" else pairs
        for word, card in laid:
            if word.is_unknown and position.is_face_up(card):
                raise BoardError("a ?? here stands for a card that lies face up; write that card", word.line)


def _add_fixed_piles(shape: Shape, piles: Piles) -> None:
    unlisted = unlisted_cards(shape, [word for pile in piles.values() for word in pile])
    for pile, cards in shape.fixed.items():
        if not piles.get(pile) and pile not in shape.table and Counter(cards) <= unlisted:
            piles[pile] = [Word(0, card) for card in cards]
            unlisted -= Counter(cards)


def _as_dealt(shape: Shape, piles: Piles, shows_faces: bool) -> list[str] | None:
    """The deck that deals just this board, if there is one."""
    texts = {pile: [word.card for word in words] for pile, words in piles.items()}
    for stock, waste in zip(shape.with_role("stock"), shape.with_role("waste"), strict=False):
        if waste not in texts and stock in texts:  # solvers write a deal before its first draw
            if any(word.is_unknown for word in piles[stock][::-1][: shape.size([waste])]):
                return None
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
    check_covers(shape, piles)
    check_columns(shape, piles)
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
