"""Plays many copies of a game with special cards, a move at a time, in NumPy arrays."""

from typing import NamedTuple

import numpy as np

from cardcore.search.adjacent.bitsets import Array, Lookup, covered_lookup, each_card, fitting_sets, numbers, wide
from cardcore.search.adjacent.matching import DRAW, WILD, AdjacentGame
from cardcore.search.adjacent.specials import Specials

NO_FUSE = 2**14  # longer than any game


class Games(NamedTuple):
    """A row for each game. Cards that gifts add to the stock are the waste's oldest, in their order."""

    sample: Array  # which row of ranks its cards have
    left: Array
    top: Array
    drawn: Array
    given: Array  # cards that have gone from the waste to the stock
    wasted: Array  # cards that have ever come to the waste
    wilds: Array
    spare_wilds: Array
    streak: Array
    ice: Array  # a column for each frozen card
    fuses: Array
    leaps: Array  # in a game that has them, one column: 1 while a card may leap
    oldest: Array  # the ranks of the first cards to come to the waste, as many as gifts could ever take

    def at(self, rows: Array) -> "Games":
        return Games(*(column[rows] for column in self))


class SpecialRules:
    """Finds and makes the moves of many games at once. Each row of `ranks` is one guess: the ranks of the table's
    cards, then the stock's, then one spare column."""

    def __init__(self, game: AdjacentGame, specials: Specials, ranks: Array) -> None:
        self._game, self._specials, self._ranks = game, specials, ranks
        self._covered, self._fitting = covered_lookup(game), fitting_sets(game, ranks)
        self._leaping = fitting_sets(game, ranks, specials.leaps) if specials.leaps else None
        self._beside = Lookup([specials.blasts.get(card, 0) for card in range(len(game.cards) * bool(specials.blasts))])
        self._ice_cards = np.array(list(specials.ice), np.int64)
        self._fuse_cards = np.array(list(specials.fuses), np.int64)
        self._most_given = specials.gift_cards * self.most_gifts_of_cards()
        if specials.streak_length:
            streaks = (len(game.cards) + specials.streak) // specials.streak_length
            self._most_given += specials.streak_cards * streaks

    def most_gifts_of_cards(self) -> int:
        return self._specials.gifts.get("cards", 0).bit_count()

    def locks(self, games: Games) -> list[tuple[Array | int, Array | int]]:
        """This and the next two give the marked cards. They are the same in all the games of a search."""
        return list(self._specials.locks)

    def gifts(self, games: Games, kind: str) -> Array | int:
        return self._specials.gifts.get(kind, 0)

    def blasts(self, games: Games) -> Array | int:
        return sum(1 << card for card in self._specials.blasts)

    def start(self, samples: Array) -> Games:
        game, specials = self._game, self._specials

        def each(value: object, kind: type = np.int16) -> Array:
            return np.repeat(np.array([value], kind), len(samples), axis=0)

        return Games(
            sample=samples,
            left=each(game.everything, np.int64),
            top=each(game.start),
            drawn=each(0),
            given=each(0),
            wasted=each(len(specials.waste)),
            wilds=each(specials.wilds),
            spare_wilds=each(specials.spare_wilds),
            streak=each(specials.streak),
            ice=each(list(specials.ice.values())),
            fuses=each(list(specials.fuses.values())),
            leaps=each([specials.can_leap] * bool(specials.leaps)),
            oldest=each((specials.waste + [0] * self._most_given)[: self._most_given]),
        )

    def free(self, games: Games) -> Array:
        uncovered: Array = games.left & ~self._covered(games.left)
        return uncovered

    def playable(self, games: Games, free: Array) -> Array:
        cards: Array = free & self._fitting[games.sample, games.top]
        if self._leaping is not None:
            cards |= free & self._leaping[games.sample, games.top] * games.leaps[:, 0]
        if self._ice_cards.size:
            cards &= ~((games.ice > 0) @ (1 << self._ice_cards))
        for locks, keys in self.locks(games):
            cards &= ~np.where(games.left & keys, wide(locks), 0)
        return cards

    def stock(self, games: Games) -> Array:
        cards: Array = len(self._game.stock) + games.given - games.drawn
        return cards

    def shortest_fuse(self, games: Games, among: Array) -> Array:
        """The shortest fuse of the bombs among some cards. With no bomb, it is longer than any game."""
        fuses: Array = np.where(_has(among, self._fuse_cards), games.fuses, NO_FUSE).min(axis=1, initial=NO_FUSE)
        return fuses

    def is_blown(self, games: Games) -> Array:
        return self.shortest_fuse(games, games.left) <= 0

    def after(self, games: Games, steps: Array) -> Games:
        """Each step is the number of a card, DRAW or WILD."""
        specials, free = self._specials, self.free(games)
        is_draw, is_wild = steps == DRAW, steps == WILD
        played = np.where(steps >= 0, 1 << np.maximum(steps, 0).astype(np.int64), 0)
        taken = self._with_blasts(played, free, self.blasts(games))
        left, plays = games.left ^ taken, np.bitwise_count(taken).astype(np.int16)
        top = np.where(is_draw, self._next_in_stock(games), self._ranks[games.sample, np.maximum(steps, 0)])
        top = np.where(is_wild, 0, top).astype(np.int16)
        ice = games.ice - _has(free, self._ice_cards) * (specials.melting * plays)[:, None]
        burns = np.full(len(steps), True) if specials.draws_burn else ~is_draw
        fuses = games.fuses - (_has(free, self._fuse_cards) & burns[:, None])
        if self._leaping is not None:
            is_leap = played & ~self._fitting[games.sample, games.top] != 0
            games = games._replace(leaps=(games.leaps & ~is_leap[:, None]) | is_draw[:, None])
        games = self._wasting(games, taken ^ played, top)._replace(
            left=left,
            top=top,
            drawn=games.drawn + is_draw,
            wilds=games.wilds - is_wild,
            ice=np.maximum(ice, 0) * _has(left, self._ice_cards),
            fuses=fuses * _has(left, self._fuse_cards),
        )
        if specials.gifts:
            cards, wilds = (np.bitwise_count(taken & self.gifts(games, kind)) for kind in ("cards", "wild"))
            games = _given(games, cards.astype(np.int16) * specials.gift_cards, wilds)
        if specials.streak_length:
            full, streak = np.divmod((games.streak + plays) * ~is_draw, specials.streak_length)
            games = _given(games._replace(streak=streak), full * specials.streak_cards, full * specials.streak_wilds)
        return games

    def _with_blasts(self, played: Array, free: Array, blasts: Array | int) -> Array:
        taken, going_off = played, played & blasts
        while going_off.any():  # one may set off the next
            reached = free & self._beside(going_off) & ~taken
            taken, going_off = taken | reached, reached & blasts
        return taken

    def _next_in_stock(self, games: Games) -> Array:
        size, dealt = len(self._game.cards), len(self._game.stock)
        ranks: Array = self._ranks[games.sample, size + np.minimum(games.drawn, dealt)]
        if self._most_given:
            given = games.oldest[np.arange(len(ranks)), np.clip(games.drawn - dealt, 0, self._most_given - 1)]
            ranks = np.where(games.drawn < dealt, ranks, given)
        return ranks

    def _wasting(self, games: Games, blasted: Array, top: Array) -> Games:
        """Puts cards on the waste: first those that a blast takes, then the card that was played."""
        if not self._most_given:
            return games
        oldest, wasted = games.oldest.copy(), games.wasted.copy()
        arrivals = [(rows, self._ranks[games.sample[rows], numbers(bits)]) for rows, bits in each_card(blasted)]
        for rows, ranks in [*arrivals, (np.arange(len(top)), top)]:
            is_kept = wasted[rows] < self._most_given
            oldest[rows[is_kept], wasted[rows[is_kept]]] = ranks[is_kept]
            wasted[rows] += 1
        return games._replace(oldest=oldest, wasted=wasted)


def _has(sets: Array, cards: Array) -> Array:
    """Whether each set holds each card, indexed by the set and then by the card."""
    is_in: Array = (sets[:, None] >> cards & 1).astype(bool)
    return is_in


def _given(games: Games, cards: Array, wilds: Array) -> Games:
    cards = np.minimum(cards, np.maximum(games.wasted - games.given - 1, 0))  # the waste's top card stays
    wilds = np.minimum(wilds, games.spare_wilds)
    return games._replace(given=games.given + cards, wilds=games.wilds + wilds, spare_wilds=games.spare_wilds - wilds)


def known_ranks(game: AdjacentGame) -> Array:
    """Returns the true ranks as a single guess, for a search that sees every card."""
    return np.array([[card.rank for card in game.cards + game.stock] + [0]], np.int64)
