"""A game with fewer than four suits, whose board another program wrote in other ones."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, permutations

from cardcore.boards.lines import USUAL_SUITS, BoardError, Word
from cardcore.table.cards import Deck


def rename_suits(deck: Deck, words: list[Word]) -> dict[str, str]:
    """Puts the words into the deck's suits. Returns the board's letter for each suit of the deck that had another."""
    suited = [word for word in words if word.card and not _is_joker(deck, word)]
    counts = Counter(word.card[-1] for word in suited)
    if counts.keys() <= deck.suits.keys():
        return {}
    written = [suit for suit, _ in counts.most_common()]
    if len(written) > len(deck.suits):
        stray = next(word for word in suited if word.card[-1] == written[-1])
        raise BoardError(
            f"{stray.card} is of one suit too many: the board has {_letters(written)}, "
            f"and this game has {len(deck.suits)}",
            stray.line,
        )
    choices = (dict(zip(written, suits, strict=True)) for suits in permutations(deck.suits, len(written)))
    fitting = [choice for choice in choices if _keeps_colors_apart(deck, choice)]
    if not fitting:
        raise BoardError(
            f"the colours of the suits {_letters(written)} do not match this game's {_letters(deck.suits)}"
        )
    ours = max(fitting, key=lambda choice: _likeness(deck, choice))
    for word in suited:
        word.card = word.card[:-1] + ours[word.card[-1]]
        if not deck.spell(word.card):
            raise BoardError(f"this game's deck has no {word.card[:-1]} of that suit", word.line)
    return {suit: letter for letter, suit in ours.items() if suit != letter}


def _is_joker(deck: Deck, word: Word) -> bool:
    return any(card.is_joker and card.text == word.card for card in deck.cards)


def _keeps_colors_apart(deck: Deck, ours: dict[str, str]) -> bool:
    return all(
        (USUAL_SUITS[one] == USUAL_SUITS[other]) == (deck.suits[ours[one]] == deck.suits[ours[other]])
        for one, other in combinations(ours, 2)
    )


def _likeness(deck: Deck, ours: dict[str, str]) -> tuple[int, int]:
    same_suits = sum(letter == suit for letter, suit in ours.items())
    return same_suits, sum(USUAL_SUITS[letter] == deck.suits[suit] for letter, suit in ours.items())


def _letters(suits: Iterable[str]) -> str:
    return ", ".join(sorted(suits))
