"""A conformance kit: seeded random play that any ruleset must survive."""

import copy
import random
from collections.abc import Callable, Iterable, Mapping, Sequence

from cardcore.engine.events import Event
from cardcore.engine.moves import Move
from cardcore.engine.notation import labelled
from cardcore.engine.referee import Referee
from cardcore.engine.ruleset import Ruleset
from cardcore.errors import CardcoreError, quote
from cardcore.game import Game, loads_game, new_game, playthrough_of
from cardcore.loading.rulesets import load_ruleset
from cardcore.loading.sources import Source
from cardcore.search.declared import declared_models
from cardcore.search.unseen import stand_ins_for, unseen_cards
from cardcore.table.position import Position, with_stand_ins

__all__ = ["ConformanceError", "check_ruleset"]

_MOVES_TRIED = 12  # by their text, at each step
_EAGERNESS = 0.9  # how often a game that tests the models plays a card where it can
_LARGE = 100  # legal moves or piles: a position with more counts as several steps
_ANSWERS_FOLLOWED = 50  # positions, in search of a question's end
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
            if trial.has_small_models:
                trial.check_models(moves)
        except CardcoreError as error:
            played = ", ".join(trial.played[-12:]) if trial else ""
            place = f"deal {deal}, after {played}" if played else f"deal {deal}"
            raise ConformanceError(f"{error} ({place})") from error


def _require(holds: object, failure: str) -> None:
    if not holds:
        raise ConformanceError(failure)


def _legal(game: Game) -> Sequence[Move]:
    """The legal moves without their texts, which are slow to work out for very many."""
    return playthrough_of(game).state.moves


def _is_hidden(position: Position, pile: str) -> bool:
    return pile in position.layout.covered_by and position.layout[pile].hidden


def _asks_for_ever(referee: Referee, start: Position) -> bool:
    """Whether every chain of answers only leads back to questions."""
    reached = [start]
    for position in reached:
        answers = [] if referee.verdict(position) else referee.legal(position)
        if not answers or not answers[0].is_demanded or len(reached) > _ANSWERS_FOLLOWED:
            return False
        for answer in answers:
            if (after := referee.after(position, answer)) not in reached:
                reached.append(after)
    return True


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

    @property
    def has_small_models(self) -> bool:
        start = self._deal_again()
        models = declared_models(playthrough_of(start).referee.rulebook, start.position)
        return models is not None and _weight(start) == 1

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
        game, position = self._game, self._game.position
        named = [card for move in _legal(game) for card in move.cards]
        _require(all(map(position.is_face_up, named)), "a legal move names a face-down card")
        in_hiding = [move for move in _legal(game) if any(_is_hidden(position, pile) for pile in move.handles)]
        _require(not in_hiding, "a legal move is made at a hidden pile; give it another with Move(at=...)")
        referee = playthrough_of(game).referee
        _require(referee.legal(position) == referee.legal(position), "the legal moves change by themselves")
        if _legal(game) and _legal(game)[0].is_demanded:
            failure = f"the question {quote(_legal(game)[0].question)} never ends; Remember that it was answered"
            _require(not _asks_for_ever(referee, position), failure)
        self._check_status()

    def _check_status(self) -> None:
        """It must read the same wherever the unseen cards lie."""
        game, rulebook = self._game, playthrough_of(self._game).referee.rulebook
        stand_ins = stand_ins_for(game.position, unseen_cards(game), self._chance.randrange(2**32))
        real, imagined = (
            dict(rulebook.each("status", position=position))
            for position in (game.position, with_stand_ins(game.position, stand_ins))
        )
        for label in real | imagined:
            is_same = real.get(label) == imagined.get(label)
            _require(is_same, f'the status of the plugin "{label}" gives away a face-down card')

    def check_models(self, moves: int) -> None:
        """Plays to get far, since a model may be wrong only near the end."""
        from cardcore.search.model_check import disagreement

        game = self._game = self._deal_again()
        playthrough = playthrough_of(game)
        self.played = []
        while not game.outcome and len(self.played) < moves:
            eager = [move for move in _legal(game) if move.cards] or _legal(game)
            move = self._chance.choice(eager if self._chance.random() < _EAGERNESS else _legal(game))
            fault = disagreement(playthrough.referee, playthrough.state, move)
            _require(not fault, f"a search_model disagrees with the hooks: {fault}")
            self.played.append(str(move))
            game.play(move)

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
        if at_once:
            self.played.append(f"wait {sum(slices):g}")
        _require((at_once, _facts(whole)) == (in_slices, _facts(self._game)), "slicing time changes the game")

    def _check_move(self) -> None:
        game = self._game
        self._scores[game.position] = game.score
        (move,) = self._some_moves(1)
        self.played.append(str(move))
        game.play(move)
        _require(game.score <= self._scores.get(game.position, game.score), "a cycle of moves gains points")
