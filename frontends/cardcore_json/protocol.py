"""The requests of protocol 1."""

import contextlib
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import cardcore
from cardcore import Budget, CardcoreError, Event, InputError, Modifier, Translator
from cardcore.flow import Launch, check_gradable, modifiers_offered, with_house_rules, without_modifiers
from cardcore_json.decoding import effects_from, search_from
from cardcore_json.encoding import deck_data, event_data, legend_data, move_data, view_data

PROTOCOL = 1
MAX_LINE = 16 * 2**20  # room for the largest save

Answer = dict[str, Any]


class Conversation:
    """One game at a time. Nothing is stored, and no clock is read: both belong to the host."""

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._tr = Translator(launch.language or "en")
        self._game, self._notice = (launch.replay, None) if launch.replay else launch.new_game()
        self._echo: Answer = {}
        self._is_brief = False
        self._requests: dict[str, Callable[[Any], Answer]] = {
            "play": lambda move: self._state(self._game.play(_expect(move, str, "play takes a move's text"))),
            "tick": lambda seconds: self._state(self._game.tick(seconds)),
            "undo": lambda _: self._state(self._game.undo()),
            "redo": lambda _: self._state(self._game.redo()),
            "resign": lambda _: self._state(self._game.resign()),
            "view": lambda _: self._state(),
            "act": lambda effects: self._state(self._game.act(*effects_from(effects))),
            "hint": self._hint,
            "solve": self._solve,
            "list": self._list,
            "new": self._new,
            "save": lambda _: self._state() | {"save": self._game.dumps()},
            "load": self._load,
        }

    def greeting(self) -> Answer:
        game = self._game
        if self._launch.watch:
            self._launch.watch(game)
        about: Answer = {"ruleset": game.ruleset.name, "title": self._tr(game.ruleset.title)}
        about |= {"help": self._tr(game.ruleset.help), "legend": legend_data(game, self._tr)}
        about["deck"] = deck_data(game.ruleset.layout.deck, self._tr)
        about["modifiers"] = [each.name for each in game.ruleset.modified_by]
        notice = {"notice": self._tr(self._notice)} if self._notice else {}
        return {"protocol": PROTOCOL, **about, "deal": game.deal and str(game.deal), **notice, **self._state()}

    def answer(self, line: bytes) -> Answer:
        self._echo = {}
        if len(line) > MAX_LINE:
            raise InputError(f"the line is over the limit of {MAX_LINE // 2**20} MiB")
        try:
            request = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise InputError(f"the line is not JSON: {error}") from None
        _expect(request, dict, 'a request is an object, such as {"play": "7H"}')
        if "id" in request:
            self._echo = {"id": _expect(request.pop("id"), str | int, "an id is a string or a whole number")}
        is_brief = _expect(request.pop("brief", False), bool, "brief is true or false")
        if len(request) != 1 or next(iter(request)) not in self._requests:
            keys = ", ".join(self._requests)
            raise InputError(f"a request has exactly one of the keys {keys}, and may have id and brief")
        ((name, argument),) = request.items()
        if name not in ("play", "tick", "new", "load", "act", "solve") and not argument:
            raise InputError(f'write it as {{"{name}": true}}')
        self._is_brief = is_brief and name not in ("view", "new", "load")
        return self._echo | self._requests[name](argument)

    def refusal(self, error: CardcoreError) -> Answer:
        return self._echo | {"error": self._tr(error.reason), "kind": _kind_of(error)}

    def _state(self, events: Sequence[Event] = ()) -> Answer:
        layout, tr = self._game.ruleset.layout, self._tr
        if self._is_brief and not events:  # nothing has changed but the time
            view = self._game.view()
            return {"events": [], "time_left": view.time_left, "elapsed": view.elapsed}
        return {"view": view_data(self._game, tr), "events": [event_data(event, layout, tr) for event in events]}

    def _hint(self, _: object) -> Answer:
        if (hint := cardcore.hint(self._game)) is None:
            return self._state() | {"hint": None}
        move = move_data(hint.move, self._game.ruleset.layout, self._tr)
        return self._state() | {"hint": {"move": move, "reason": self._tr(hint.reason)}}

    def _solve(self, wishes: Any) -> Answer:
        search = search_from(wishes)
        solver = cardcore.best_line if search.best else cardcore.solve
        found = solver(self._game, Budget(search.seconds, search.positions))
        moves = [move_data(move, self._game.ruleset.layout, self._tr) for move in found.moves]
        return self._state() | {"solution": {"verdict": found.verdict, "moves": moves, "score": found.score}}

    def _list(self, _: object) -> Answer:
        games = []
        for name in cardcore.ruleset_names():
            with contextlib.suppress(CardcoreError):  # `new` says what is wrong with a broken one
                ruleset = cardcore.load_ruleset(name)
                about = {"name": name, "title": self._tr(ruleset.title), "difficulty": ruleset.difficulty}
                games.append(about | {"modifiers": list(map(self._modifier, modifiers_offered(ruleset).values()))})
        return self._state() | {"games": games}

    def _modifier(self, modifier: Modifier) -> Answer:
        group = self._tr(modifier.group) if modifier.group else None
        return {
            "name": modifier.name,
            "title": self._tr(modifier.title),
            "help": self._tr(modifier.help),
            "group": group,
        }

    def _new(self, wishes: Any) -> Answer:
        wishes = {} if wishes is True else dict(_expect(wishes, dict, "new takes true or an object"))
        name, options, deal, deck = (wishes.pop(key, None) for key in ("ruleset", "options", "deal", "deck"))
        winnable = bool(wishes.pop("winnable", False))
        board = _expect(wishes.pop("board", None), str | None, "a board is the text of a board file")
        modifiers = _expect(wishes.pop("modifiers", None), list | None, "modifiers are a list of names")
        if (difficulty := wishes.pop("difficulty", None)) not in (None, "easy", "hard"):
            raise InputError('a difficulty is "easy" or "hard"')
        if wishes:
            raise InputError("new takes only ruleset, modifiers, options, deal, deck, board, winnable and difficulty")
        if name is None:
            name = self._game.ruleset if modifiers is None else without_modifiers(self._game.ruleset)
        ruleset = with_house_rules(name, options, modifiers or ())
        if difficulty:
            check_gradable(ruleset)
        launch = replace(self._launch, ruleset=ruleset, modifiers=None, deal=deal, deck=deck, board=board, daily=None)
        launch = replace(launch, winnable=winnable, difficulty=difficulty)
        self._game, self._notice = launch.new_game()
        return self.greeting()

    def _load(self, text: Any) -> Answer:
        self._game = cardcore.loads_game(_expect(text, str, "load takes the text that save gave"))
        self._notice = self._game.notice
        return self.greeting()


def _kind_of(error: CardcoreError) -> str:
    """The name of its nearest class that clients know."""
    known = (*cardcore.__all__, "NewerFormatError")
    return next(kind.__name__ for kind in type(error).__mro__ if kind.__name__ in known)


def _expect(value: Any, kind: Any, message: str) -> Any:
    if not isinstance(value, kind):
        raise InputError(message)
    return value
