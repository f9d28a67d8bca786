"""A conformance kit: seeded random play that any ruleset must survive."""

import copy
import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from cardcore.engine.events import Event
from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError
from cardcore.game import Game, loads_game, new_game, playthrough_of
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import Source
from cardcore.table.position import Position

__all__ = ["ConformanceError", "check_ruleset"]

_MOVES_TRIED = 12  # by their text, at each step
_LARGE = 100  # legal moves or piles: a position with more counts as several steps
_COVERS_A_STEP = 1000  # loading a save builds the layout again


class ConformanceError(CardcoreError, AssertionError):
    """A ruleset broke a promise. The message gives the deal and the moves that show it."""


def check_ruleset(
    ruleset: Source | Ruleset,
    *,
    games: int = 5,
    moves: int = 80,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    plugins: Iterable[object] = (),
) -> None:
    """Play random games, and raise ConformanceError at the first broken property.

    A position with over 100 legal moves or piles counts as one of the `moves` for each 100.
    """
    rules, plugins, chance = load_ruleset(ruleset, options), tuple(plugins), random.Random(seed)
    steps = 0.0
    for _ in range(games):
        if steps > games * moves:  # a large table has used up the later games' share
            break
        deal, trial = chance.randrange(1, 10**6), None
        try:
            trial = _Trial(rules, deal, plugins, chance)
            steps += trial.run(moves)
        except CardcoreError as error:
            played = ", ".join(trial.played[-12:]) if trial else ""
            raise ConformanceError(f"{error} (deal {deal}{', after ' * bool(played)}{played})") from error


def _require(holds: object, failure: str) -> None:
    if not holds:
        raise ConformanceError(failure)


def _legal(game: Game) -> Sequence[Move]:
    """The legal moves without their texts, which are slow to work out for very many."""
    return playthrough_of(game).state.moves


def _weight(game: Game) -> float:
    return max(_LARGE, len(_legal(game)), len(game.ruleset.layout.piles)) / _LARGE


def _facts(game: Game) -> object:
    return game.position, game.view(), list(_legal(game)), game.ledger


class _Trial:
    def __init__(self, ruleset: Ruleset, deal: int, plugins: tuple[object, ...], chance: random.Random) -> None:
        self.played: list[str] = []
        self._plugins, self._chance = plugins, chance
        self._deal_again: Callable[[], Game] = lambda: new_game(ruleset, deal=deal, plugins=plugins).copy()
        self._game = self._deal_again()
        self._scores: dict[Position, int] = {}

    def run(self, moves: int) -> float:
        """Returns the number of steps that the game counts as."""
        game, bystander = self._game, self._deal_again()
        untouched, plugins = _facts(bystander), self._plugin_states()
        steps = 0.0
        while steps < moves:
            steps += _weight(game)
            self._check_position()
            if game.outcome:
                break
            self._check_texts()
            self._check_time()
            if not game.outcome:
                self._check_move()
            for label, state in self._plugin_states().items():
                _require(state == plugins[label], f'the plugin "{label}" keeps state of its own; use Remember')
        _require(_facts(bystander) == _facts(self._deal_again()) == untouched, "one game changed another")
        loaded = loads_game(game.dumps(), plugins=self._plugins)
        is_same = not loaded.notice and _facts(loaded) == _facts(game)
        _require(is_same, "the same moves gave another game: a rule keeps state, or reads chance or a clock")
        return steps + sum(map(len, game.ruleset.layout.covered_by.values())) // _COVERS_A_STEP

    def _plugin_states(self) -> dict[str, str]:
        """Listeners may keep what they like, since the kit's games are silent."""
        states = {}
        for label, plugin in playthrough_of(self._game).referee.rulebook.plugins.items():
            names = [name for name in dir(plugin) if not name.startswith("__")]
            members = {name: getattr(plugin, name, None) for name in names}
            states[label] = repr({name: value for name, value in members.items() if not callable(value)})
        return states

    def _check_position(self) -> None:
        game, position, view = self._game, self._game.position, self._game.view()
        layout = position.layout
        cards = [card for pile in layout.names for card in position.cards(pile)]
        _require(Counter(cards) == Counter(layout.deck.cards), "a card was lost or doubled")
        shown = [card for pile in view.piles.values() for card in pile.cards if card]
        _require(all(map(position.is_face_up, shown)), "the view holds a face-down card")
        named = [card for move in _legal(game) for card in move.cards]
        _require(all(map(position.is_face_up, named)), "a legal move names a face-down card")
        _require(game.score == sum(award.points for award in game.ledger), "the ledger does not add up")
        referee = playthrough_of(game).referee
        _require(referee.legal(position) == referee.legal(position), "the legal moves change by themselves")

    def _some_moves(self, count: int) -> list[Move]:
        legal = _legal(self._game)
        distinct = list(dict.fromkeys(legal))
        chosen = self._chance.sample(distinct, min(len(distinct), count))
        return labelled(legal, self._game.ruleset.layout, only=chosen)

    def _check_texts(self) -> None:
        for move in self._some_moves(max(1, int(_MOVES_TRIED / _weight(self._game)))):
            twin = self._game.copy()
            twin.play(str(move))
            _require(twin.history[-1] == move, f'the text "{move}" plays another move')
            self._check_cycle(twin)

    def _check_cycle(self, game: Game) -> None:
        """Also tries the way straight back, which random play would seldom take."""
        move, before = game.history[-1], self._game
        for back in _legal(game):
            if (back.source, back.target, back.cards) == (move.target, move.source, move.cards):
                twin = game.copy()
                twin.play(back)
                _require(
                    twin.position != before.position or twin.score <= before.score, "a cycle of moves gains points"
                )

    def _check_time(self) -> None:
        slices = [self._chance.randrange(1, 400) / 100 for _ in range(self._chance.choice((0, 2, 2, 8)))]
        whole = copy.deepcopy(self._game)
        at_once = whole.tick(sum(slices))
        in_slices: list[Event] = [event for part in slices for event in self._game.tick(part)]
        self.played += [f"wait {sum(slices):g}"] * bool(at_once)
        _require((at_once, _facts(whole)) == (in_slices, _facts(self._game)), "slicing time changes the game")

    def _check_move(self) -> None:
        game, before = self._game, _facts(self._game)
        self._scores[game.position] = game.score
        (move,) = self._some_moves(1)
        self.played.append(str(move))
        game.play(move)
        after, twin = _facts(game), game.copy()
        twin.undo()
        _require(_facts(twin) == before, "undo does not restore the game")
        twin.redo()
        _require(_facts(twin) == after, "redo does not restore the game")
        _require(game.score <= self._scores.get(game.position, game.score), "a cycle of moves gains points")
