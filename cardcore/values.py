"""Values as a game keeps them: plain, and safe to share."""

from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class _ReadOnly(dict[K, V]):
    """Unlike a MappingProxyType, it pickles."""

    __slots__ = ()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("this mapping is shared, and cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return _ReadOnly, (dict(self),)


def read_only(mapping: Mapping[K, V]) -> Mapping[K, V]:
    return _ReadOnly(mapping)


def plain(value: Any) -> Any:
    """Python's own number in place of NumPy's, also inside tuples. This does not import NumPy."""
    if type(value) is tuple:
        return tuple(map(plain, value))
    is_numpys = type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0
    return value.item() if is_numpys else value
