"""A set of plugins in one pluggy manager, asked with checks on what they answer."""

import inspect
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

import pluggy

from cardcore.engine.plugin_checks import Distinct, checked_hooks, missing_dataclass, new_manager
from cardcore.errors import PluginError, quote
from cardcore.values import plain

_NOBODY: frozenset[str] = frozenset()


class Rulebook:
    """Plugins by label. They answer in the order given, and only pluggy calls them."""

    def __init__(self, plugins: Mapping[str, object]) -> None:
        self.plugins = dict(plugins)
        self._hooks = {label: checked_hooks(label, plugin) for label, plugin in reversed(self.plugins.items())}
        self._answered = frozenset().union(*self._hooks.values())
        self._subsets: dict[tuple[str, frozenset[str]], pluggy.HookCaller] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Rulebook, (self.plugins,)

    @cached_property
    def _manager(self) -> pluggy.PluginManager:
        """Made when first asked, since a menu loads every ruleset and plays none."""
        manager = new_manager()
        for label, plugin in reversed(self.plugins.items()):  # pluggy asks the last one first
            manager.register(Distinct(plugin), label)
        return manager

    @cached_property
    def _callers(self) -> dict[str, pluggy.HookCaller]:
        return {hook: getattr(self._manager.hook, hook) for hook in self._answered}

    def _caller_without(self, hook: str, labels: frozenset[str]) -> pluggy.HookCaller:
        if (caller := self._subsets.get((hook, labels))) is None:
            left_out = map(self._manager.get_plugin, labels)
            caller = self._subsets[hook, labels] = self._manager.subset_hook_caller(hook, left_out)
        return caller

    def hooks_of(self, label: str) -> set[str]:
        return set(self._hooks[label])

    def has(self, hook: str) -> bool:
        return hook in self._answered

    def _call(self, hook: str, arguments: Mapping[str, object], without: frozenset[str] = _NOBODY) -> Any:
        """Every call of a hook goes through here. It leaves out the plugins whose labels are in `without`."""
        if hook not in self._answered:
            return None
        caller = self._caller_without(hook, without) if without else self._callers[hook]
        try:
            return caller(**arguments)
        except Exception as error:
            raise self._blame(hook, error) from error

    def ask(self, hook: str, /, **arguments: object) -> Any:
        """What pluggy answers, with no check."""
        return self._call(hook, arguments)

    def first(self, hook: str, kind: Any, /, **arguments: object) -> Any:
        """The answer to a hook that stops at its first, or None."""
        answer = self._call(hook, arguments)
        if answer is not None and not isinstance(answer, kind):
            raise self.unusable(hook, arguments, lambda item: not isinstance(item, kind))
        return answer

    def joined(self, hook: str, kind: Any, without: frozenset[str] = _NOBODY, /, **arguments: object) -> list[Any]:
        """Every plugin's answers in one list. Each may give one item or several."""
        answers = self._call(hook, arguments, without)
        if not answers:
            return []
        items = self._items(hook, answers)
        for item in items:
            if not isinstance(item, kind):
                return self._made_plain(hook, kind, arguments, items)
        return items

    def _items(self, hook: str, answers: Any) -> list[Any]:
        items: list[Any] = []
        try:
            for answer in answers:
                if type(answer) is list or (hasattr(answer, "__iter__") and not isinstance(answer, (str, Mapping))):
                    items += answer  # a generator's code runs only here
                elif answer is not None:
                    items.append(answer)
        except Exception as error:
            raise self._blame(hook, error) from error
        return items

    def _made_plain(self, hook: str, kind: Any, arguments: Mapping[str, object], items: list[Any]) -> list[Any]:
        items = list(map(plain, items))
        if not all(isinstance(item, kind) for item in items):
            raise self.unusable(hook, arguments, lambda item: not isinstance(plain(item), kind))
        return items

    def each(self, hook: str, /, **arguments: object) -> Iterator[tuple[str, Any]]:
        """Every item with the label of the plugin that gives it when asked alone. A wrapper cannot be asked alone."""
        for label in self.answering(hook):
            yield from ((label, item) for item in self.items_of(label, hook, arguments))

    def answering(self, hook: str) -> list[str]:
        """The labels of the plugins that can be asked alone, in their order."""
        implementations = reversed(self._callers[hook].get_hookimpls()) if hook in self._answered else ()
        return list(dict.fromkeys(each.plugin_name for each in implementations if not _is_wrapper(each)))

    def items_of(self, label: str, hook: str, arguments: Mapping[str, object]) -> list[Any]:
        return self._items(hook, self._alone(label, hook, arguments))

    def answer_of(self, label: str, hook: str, /, **arguments: object) -> Any:
        """One plugin's answer as it gave it. None where a wrapper might change it."""
        if any(map(_is_wrapper, self._callers[hook].get_hookimpls())):
            return None
        return next(iter(self._alone(label, hook, arguments)), None)

    def _alone(self, label: str, hook: str, arguments: Mapping[str, object]) -> Any:
        """One plugin's answers, as a list even for a hook that stops at its first."""
        answer = self._call(hook, arguments, frozenset(self.plugins) - {label})
        spec = self._callers[hook].spec
        return [answer] if spec and spec.opts["firstresult"] else answer or []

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


def _is_wrapper(implementation: pluggy.HookImpl) -> bool:
    return implementation.wrapper or implementation.hookwrapper


def _shown(answer: object) -> str:
    try:
        return repr(answer)
    except (AttributeError, TypeError):  # a Move that is built wrongly cannot spell itself
        return f"a {type(answer).__name__}"


def plugin_name(plugin: object) -> str:
    """What saves and errors call a plugin that no ruleset labels."""
    return str(getattr(plugin, "__name__", type(plugin).__name__))
