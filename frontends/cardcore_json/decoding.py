"""Effects and budgets from JSON values."""

from typing import Annotated, Any, get_args

import msgspec

from cardcore import Budget, Effect, InputError
from cardcore.flow import printable
from cardcore_json.encoding import type_name

_EFFECTS = {type_name(kind): kind for kind in get_args(Effect)}
_DEEPEST = 50  # as a save allows


class Search(msgspec.Struct, forbid_unknown_fields=True):
    """What `solve` takes."""

    best: bool = False
    seconds: Annotated[float, msgspec.Meta(ge=0)] | None = Budget.seconds
    positions: Annotated[int, msgspec.Meta(ge=0, le=10**9)] | None = None


def search_from(wishes: Any) -> Search:
    return _converted({} if wishes is True else wishes, Search, "solve")  # type: ignore[no-any-return]


def effects_from(items: Any) -> list[Effect]:
    if not isinstance(items, list) or not items or not all(isinstance(item, dict) for item in items):
        raise InputError('act takes a list of effects, such as [{"type": "add_time", "seconds": 5}]')
    return [_effect(f"effect {number}", dict(item)) for number, item in enumerate(items, 1)]


def _effect(place: str, given: dict[str, Any]) -> Any:
    kind = _EFFECTS.get(str(given.pop("type", None)))
    if kind is None:
        raise InputError(f"{place}: its type is one of {', '.join(_EFFECTS)}")
    names = kind.__struct_fields__
    needed = names[: len(names) - len(kind.__struct_defaults__)]
    if not set(needed) <= set(given) <= set(names):
        others = f", and may have {', '.join(names[len(needed) :])}" if names != needed else ""
        raise InputError(f"{place}: {type_name(kind)} needs {', '.join(needed)}{others}")
    fields = {
        name: _as_tuples(value)
        if name == "value"
        else _converted(value, kind.__annotations__[name], f"{place}: {name}")
        for name, value in given.items()
    }
    return kind(**fields)


def _as_tuples(value: Any, depth: int = 0) -> Any:
    if depth > _DEEPEST:
        raise InputError("a value is nested too deeply")
    return tuple(_as_tuples(item, depth + 1) for item in value) if isinstance(value, list) else value


def _converted(value: Any, kind: Any, place: str) -> Any:
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"{place}: {printable(str(error))}") from None
