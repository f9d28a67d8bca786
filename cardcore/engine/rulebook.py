"""A set of plugins in one pluggy manager, asked with checks on what they answer."""

import inspect
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from operator import itemgetter
from types import GeneratorType
from typing import Any

import pluggy

from cardcore.engine.plugin_checks import Distinct, checked_hooks, missing_dataclass, new_manager
from cardcore.errors import PluginError, quote
from cardcore.values import plain

_Call = Callable[[Mapping[str, object]], Any]  # it is given all of a hook's arguments
_SEVERAL = (list, GeneratorType)


class Rulebook:
    """Plugins by label. They answer in the order given."""

    def __init__(self, plugins: Mapping[str, object]) -> None:
        self.plugins = dict(plugins)
        self._hooks = {label: checked_hooks(label, plugin) for label, plugin in reversed(self.plugins.items())}
        self._answered = frozenset().union(*self._hooks.values())

    def __reduce__(self) -> tuple[Any, ...]:
        return Rulebook, (self.plugins,)

    @cached_property
    def _callers(self) -> dict[str, pluggy.HookCaller]:
        """Made when first asked, since a menu loads every ruleset and plays none."""
        manager = new_manager()
        for label, plugin in reversed(self.plugins.items()):  # pluggy asks the last one first
            manager.register(Distinct(plugin), label)
        return {name: getattr(manager.hook, name) for name in self._answered}

    @cached_property
    def _calls(self) -> dict[str, list[_Call]]:
        return {name: _plain_calls(caller) for name, caller in self._callers.items()}

    @cached_property
    def _of_the_position(self) -> dict[str, list[Callable[[object], Any]]]:
        """The hooks whose every function takes the position alone."""
        return {
            name: [each.function for each in reversed(caller.get_hookimpls())]
            for name, caller in self._callers.items()
            if self._calls[name] and all(each.argnames == ("position",) for each in caller.get_hookimpls())
        }

    def hooks_of(self, label: str) -> set[str]:
        return set(self._hooks[label])

    def has(self, hook: str) -> bool:
        return hook in self._answered

    def ask(self, hook: str, /, **arguments: object) -> Any:
        """The first answer, or None. Every listener hears an event, whatever it answers."""
        if hook not in self._answered:
            return None
        try:
            for call in (calls := self._calls[hook]):
                if (answer := call(arguments)) is not None and hook != "on_event":
                    return answer
            return None if calls else self._callers[hook](**arguments)
        except Exception as error:
            raise self._blame(hook, error) from error

    def answer_of(self, label: str, hook: str, /, **arguments: object) -> Any:
        """One plugin's answer as it gave it. None where a wrapper might change it."""
        for implementation in self._callers[hook].get_hookimpls() if self._calls[hook] else ():
            if implementation.plugin_name == label:
                try:
                    return implementation.function(*[arguments[name] for name in implementation.argnames])
                except Exception as error:
                    raise self._blame(hook, error) from error
        return None

    def first(self, hook: str, kind: Any, /, **arguments: object) -> Any:
        answer = self.ask(hook, **arguments)
        if answer is not None and not isinstance(answer, kind):
            raise self.unusable(hook, arguments, lambda item: not isinstance(item, kind))
        return answer

    def joined(self, hook: str, kind: Any, /, **arguments: object) -> list[Any]:
        """Every plugin's answers in one list. Each may give one item or several."""
        items: list[Any] = []
        if hook not in self._answered:
            return items
        kinds = kind if type(kind) is tuple else (kind,)  # tried first, since isinstance is slow to refuse a Struct
        try:
            for call in self._calls[hook] or self._answers_by_pluggy(hook, arguments):
                if (answer := call(arguments)) is None:
                    continue
                if type(answer) in kinds:
                    items.append(answer)
                elif type(answer) in _SEVERAL or (not isinstance(answer, kind) and hasattr(answer, "__iter__")):
                    items += answer  # a generator's code runs only here
                else:
                    items.append(answer)
        except Exception as error:
            raise self._blame(hook, error) from error
        for item in items:
            if type(item) not in kinds and not isinstance(item, kind):
                return self._made_plain(hook, kind, arguments, items)
        return items

    def about(self, hook: str, kind: Any, position: object) -> list[Any]:
        """As `joined`, for a hook that is given only the position. It is quick where each answer is a list or
        one item, since these hooks are asked most."""
        if (functions := self._of_the_position.get(hook)) is None:
            return self.joined(hook, kind, position=position)
        items: list[Any] = []
        try:
            for function in functions:
                if type(answer := function(position)) is list:
                    items += answer
                elif answer is None:
                    continue
                elif isinstance(answer, kind) or not hasattr(answer, "__iter__"):
                    items.append(answer)
                else:
                    items += answer
        except Exception as error:
            raise self._blame(hook, error) from error
        for item in items:
            if not isinstance(item, kind):
                return self._made_plain(hook, kind, {"position": position}, items)
        return items

    def _answers_by_pluggy(self, hook: str, arguments: Mapping[str, object]) -> list[_Call]:
        """Where a plugin wraps the others. Each answer comes as a call that gives it."""
        return [partial(_given, answer) for answer in self._callers[hook](**arguments)]

    def _made_plain(self, hook: str, kind: Any, arguments: Mapping[str, object], items: list[Any]) -> list[Any]:
        items = list(map(plain, items))
        if not all(isinstance(item, kind) for item in items):
            raise self.unusable(hook, arguments, lambda item: not isinstance(plain(item), kind))
        return items

    def each(self, hook: str, /, **arguments: object) -> Iterator[tuple[str, Any]]:
        """Every answer with the label of the plugin that gave it. Slow: for traces and errors."""
        caller = self._callers.get(hook)
        for implementation in reversed(caller.get_hookimpls() if caller else []):
            if implementation.wrapper or implementation.hookwrapper:
                continue
            try:
                answer = implementation.function(*(arguments[name] for name in implementation.argnames))
                several = hasattr(answer, "__iter__") and not isinstance(answer, str | Mapping)
                items = list(answer) if several else [answer]  # type: ignore[call-overload]
            except Exception as error:
                raise self._blame(hook, error) from error
            yield from ((implementation.plugin_name, item) for item in items if several or item is not None)

    def unusable(
        self, hook: str, arguments: Mapping[str, object], is_bad: Callable[[Any], bool], why: str = ""
    ) -> PluginError:
        """The error for a bad answer, with its plugin found by asking each again."""
        why = why or "that is not an answer which this hook takes"
        for label, item in self.each(hook, **arguments):
            if is_bad(item):
                why = missing_dataclass(type(self.plugins[label])) or why
                return PluginError(f"the plugin {quote(label)} answered {hook} with {_shown(item):.120}: {why}")
        return PluginError(f"a plugin's answer to {hook} cannot be used: {why}")

    def _blame(self, hook: str, error: Exception) -> PluginError:
        cause = f"{type(error).__name__}: {error}"
        for frame, line in traceback.walk_tb(error.__traceback__):
            for implementation in self._callers[hook].get_hookimpls():
                function = implementation.function
                owner = getattr(function, "__self__", None)
                is_running = frame.f_code is getattr(inspect.unwrap(function), "__code__", None)
                if is_running and frame.f_locals.get("self", owner) is owner:
                    name, place = quote(implementation.plugin_name), f"{frame.f_code.co_filename}:{line}"
                    unset = error.name if isinstance(error, AttributeError) else None
                    if advice := missing_dataclass(type(owner), unset):
                        cause += f"; {advice}"
                    return PluginError(f"{place}: the plugin {name} failed in {hook}: {cause}")
        return PluginError(f"a plugin failed in {hook}: {cause}")


def _plain_calls(caller: pluggy.HookCaller) -> list[_Call]:
    """A hook's functions in pluggy's order, with their arguments, or none if one is a wrapper.
    Calling them directly saves a fifth of a move's time."""
    implementations = caller.get_hookimpls()
    if any(each.wrapper or each.hookwrapper for each in implementations):
        return []
    return [_taking(each.argnames, each.function) for each in reversed(implementations)]


def _taking(names: tuple[str, ...], function: Callable[..., Any]) -> _Call:
    """The usual few arguments are spelt out, since Python calls faster so."""
    match names:
        case ():
            return lambda _: function()
        case (only,):
            return lambda arguments: function(arguments[only])
        case (first, second):
            return lambda arguments: function(arguments[first], arguments[second])
    pick = itemgetter(*names)
    return lambda arguments: function(*pick(arguments))


def _given(answer: object, _: object) -> object:
    return answer


def _shown(answer: object) -> str:
    try:
        return repr(answer)
    except (AttributeError, TypeError):  # a Move that is built wrongly cannot spell itself
        return f"a {type(answer).__name__}"


def plugin_name(plugin: object) -> str:
    """What saves and errors call a plugin that no ruleset labels."""
    return str(getattr(plugin, "__name__", type(plugin).__name__))
