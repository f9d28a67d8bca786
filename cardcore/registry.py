"""Finds plugins by entry point. Each loads alone and on demand, so a broken one stops no other.

A user's name wins over any of ours, and "cardcore.NAME" always reaches ours.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardcore.errors import InputError, PluginError, quote
from cardcore.packages import plugin_packages, title_of

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

#: Before a name, this asks for cardcore's own plugin, even where someone else has one of that name.
OURS = "cardcore."
# The other entry point groups that hold plugins of a kind.
_ALSO = {"themes": ("chapter_themes",)}


@dataclass(frozen=True, eq=False)
class Entry:
    kind: str
    name: str
    target: str
    loader: Callable[[], Any]
    origin: Callable[[], str]
    registered: bool = False
    is_ours: bool = False

    def load(self) -> Any:
        try:
            return self.loader()
        except (Exception, SystemExit) as error:
            raise self._failure(f"{type(error).__name__}: {error}") from error

    def folder(self) -> Path:
        """Where the package that the entry names keeps its files. Its code is not run."""
        from importlib.util import find_spec

        try:
            spec = find_spec(self.target)
        except Exception as error:
            raise self._failure(f"{type(error).__name__}: {error}") from error
        if spec is None or not spec.submodule_search_locations:
            raise self._failure(f"there is no package {quote(self.target)}")
        return Path(next(iter(spec.submodule_search_locations)))

    def _failure(self, cause: str) -> PluginError:
        return PluginError(f"the plugin {quote(self.name)} from {self.origin()} failed to load: {cause}")


_registered: dict[tuple[str, bool], dict[str, Entry]] = {}  # by kind, and whether they are ours


def register(kind: str, name: str, value: object, is_ours: bool = False) -> None:
    if not isinstance(name, str):
        raise InputError(f"the name comes first, and must be text, not {quote(name)}")
    origin = "cardcore itself" if is_ours else "this program"
    entry = Entry(kind, name, "", lambda: value, lambda: origin, registered=True, is_ours=is_ours)
    _registered.setdefault((kind, is_ours), {})[name] = entry


def find(kind: str, name: str) -> Entry | None:
    if name.startswith(OURS):
        return _find(kind, name.removeprefix(OURS), is_ours=True)
    return _find(kind, name, is_ours=False) or _find(kind, name, is_ours=True)


def entries(kind: str) -> dict[str, Entry]:
    """The plugin of one kind that each name reaches."""
    return ours(kind) | _installed(kind, False) | _registered.get((kind, False), {})


def ours(kind: str) -> dict[str, Entry]:
    return _installed(kind, True) | _registered.get((kind, True), {})


def hidden(kind: str) -> dict[str, Entry]:
    """Our plugins whose names a user has taken, by the names that still reach them."""
    return {OURS + name: entry for name, entry in ours(kind).items() if is_taken(kind, name)}


def is_taken(kind: str, name: str) -> bool:
    """Whether a user's plugin has this name."""
    return _find(kind, name, is_ours=False) is not None


def our_name(kind: str, name: str) -> str:
    """The name with the prefix, if we have a plugin of that name."""
    return OURS + name if _find(kind, name, is_ours=True) else name


def shortest_name(kind: str, name: str) -> str:
    """The name without the prefix, if that reaches the same plugin."""
    bare = name.removeprefix(OURS)
    return bare if find(kind, bare) is find(kind, name) else name


def _find(kind: str, name: str, is_ours: bool) -> Entry | None:
    """One that is registered in this process hides an installed one."""
    return _registered.get((kind, is_ours), {}).get(name) or _installed(kind, is_ours).get(name)


_packages = cache(plugin_packages)


@cache
def _installed(kind: str, is_ours: bool) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    kinds = {f"cardcore.{each}": each for each in (kind, *_ALSO.get(kind, ()))}
    for package in _packages():
        origin = partial(title_of, package.distribution)
        for point in package.points if package.is_ours == is_ours else ():
            if point.group in kinds and point.name not in found:
                load = partial(_load, point)
                found[point.name] = Entry(kinds[point.group], point.name, point.value, load, origin, is_ours=is_ours)
    return found


@cache
def _load(point: "EntryPoint") -> Any:
    return point.load()
