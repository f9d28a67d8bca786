"""A set of plugins in one pluggy manager, asked with checks on what they answer."""

import dataclasses
import inspect
import traceback
from collections.abc import Callable, Iterator, Mapping
from types import CodeType
from typing import Any

import pluggy

from cardcore.engine.hooks import HOOK_NAMES, Hooks
from cardcore.errors import PluginError, quote, unknown


class Rulebook:
    """Plugins by label. They answer in the order given."""

    def __init__(self, plugins: Mapping[str, object]) -> None:
        self.plugins = dict(plugins)
        self._manager = pluggy.PluginManager("cardcore")
        self._manager.add_hookspecs(Hooks)
        for label, plugin in reversed(self.plugins.items()):  # pluggy asks the last one first
            self._register(label, plugin)
        callers = {name: getattr(self._manager.hook, name) for name in HOOK_NAMES}
        self._callers: dict[str, pluggy.HookCaller] = {
            name: caller for name, caller in callers.items() if caller.get_hookimpls()
        }

    def _register(self, label: str, plugin: object) -> None:
        if inspect.isclass(plugin):
            raise PluginError(f"the plugin {quote(label)} is a class; pass an instance of it")
        try:
            self._manager.register(_Distinct(plugin), label)
        except (pluggy.PluginValidationError, ValueError) as error:
            raise PluginError(f"the plugin {quote(label)}: {' '.join(str(error).split())}") from error
        hooks = self.hooks_of(label)
        if not hooks:
            advice = missing_hookimpl(type(plugin)) or "mark each with @cardcore.hookimpl"
            raise PluginError(f"the plugin {quote(label)} has no hooks; {advice}")
        for name in sorted(hooks - set(HOOK_NAMES)):
            raise PluginError(f"the plugin {quote(label)}: {unknown('hook', name, HOOK_NAMES)}")

    def hooks_of(self, label: str) -> set[str]:
        callers = self._manager.get_hookcallers(self._manager.get_plugin(label))
        return {caller.name for caller in callers or ()}

    def has(self, hook: str) -> bool:
        return hook in self._callers

    def ask(self, hook: str, /, **arguments: object) -> Any:
        """Pluggy's own answer, or None when no plugin has this hook."""
        caller = self._callers.get(hook)
        if caller is None:
            return None
        try:
            return caller(**arguments)
        except Exception as error:
            raise self._blame(hook, error) from error

    def first(self, hook: str, kind: Any, /, **arguments: object) -> Any:
        answer = self.ask(hook, **arguments)
        if answer is not None and not isinstance(answer, kind):
            raise self.unusable(hook, arguments, lambda item: not isinstance(item, kind))
        return answer

    def joined(self, hook: str, kind: Any, /, **arguments: object) -> list[Any]:
        """Every plugin's answers in one list. Each may give one item or several."""
        caller = self._callers.get(hook)
        items: list[Any] = []
        if caller is None:
            return items
        try:
            for answer in caller(**arguments):
                if type(answer) is list or (not isinstance(answer, kind) and hasattr(answer, "__iter__")):
                    items += answer  # a generator's code runs only here
                else:
                    items.append(answer)
        except Exception as error:
            raise self._blame(hook, error) from error
        for item in items:
            if not isinstance(item, kind):
                raise self.unusable(hook, arguments, lambda item: not isinstance(item, kind))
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


class _Distinct:
    """A plugin's hooks under a new identity: pluggy refuses two plugins that compare equal."""

    def __init__(self, plugin: object) -> None:
        for owner in (plugin, *type(plugin).__mro__[:-1]):
            for name, member in getattr(owner, "__dict__", {}).items():
                if hasattr(getattr(member, "__func__", member), "cardcore_impl"):
                    setattr(self, name, getattr(plugin, name))

    def __dir__(self) -> list[str]:
        return list(vars(self))  # pluggy inspects every name, which is most of a manager's cost


def _shown(answer: object) -> str:
    try:
        return repr(answer)
    except (AttributeError, TypeError):  # a Move that is built wrongly cannot spell itself
        return f"a {type(answer).__name__}"


def unmarked_hooks(rule: type) -> list[str]:
    """The methods that have a hook's name and arguments, but that nothing will ever call."""
    methods = dict(inspect.getmembers(rule, inspect.isfunction))
    called = {name for each, method in methods.items() for name in _names_in(method.__code__) if name != each}
    found = []
    for name in HOOK_NAMES:
        if name in methods and name not in called and not hasattr(methods[name], "cardcore_impl"):
            arguments = set(inspect.signature(methods[name]).parameters)
            if arguments <= set(inspect.signature(getattr(Hooks, name)).parameters):
                found.append(name)
    return found


def _names_in(code: CodeType) -> set[str]:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*map(_names_in, inner))


def missing_hookimpl(rule: type) -> str | None:
    """The words for a forgotten @hookimpl, if this class has one."""
    methods = " and ".join(f"{rule.__name__}.{name}" for name in unmarked_hooks(rule))
    return f"write @cardcore.hookimpl above {methods}, or it is never called" if methods else None


def missing_dataclass(rule: type, wanted: str | None = None) -> str | None:
    """The words for a forgotten @dataclass, if this class declares the option `wanted` or any with option()."""
    if "__dataclass_fields__" in vars(rule):
        return None
    declared = {name.removesuffix("_") for name in (*inspect.get_annotations(rule), *vars(rule))}
    is_wanted = wanted is not None and wanted.removesuffix("_") in declared
    if is_wanted or any(isinstance(value, dataclasses.Field) for value in vars(rule).values()):
        decorator = "@dataclass(frozen=True, eq=False)"
        return f"the class {rule.__name__} has no options until you write {decorator} above it, and give each a type"
    return None


def plugin_name(plugin: object) -> str:
    """What saves and errors call a plugin that no ruleset labels."""
    return str(getattr(plugin, "__name__", type(plugin).__name__))
