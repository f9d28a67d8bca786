"""Finds texts that no player will see."""

from collections.abc import Collection, Iterator

from cardcore.errors import quote
from cardcore.loading.document import Key
from cardcore.workshop.findings import Finding

_TEXTS = ("title", "family", "help", "tips", "label", "reason", "name", "name_as_object")


def misspelt_languages(tree: object, known: Collection[str], key: Key = ()) -> Iterator[Finding]:
    """Such as "rus" or "RU". Any other unknown code may be that of a language that a plugin brings."""
    if not isinstance(tree, dict):
        return
    for name, value in tree.items():
        if not (key and key[-1] in _TEXTS and isinstance(value, str)):
            yield from misspelt_languages(value, known, (*key, name))
        elif name not in known and (meant := str(name)[:2].lower()) in known:
            yield Finding((*key, name), f'there is no language {quote(name)}; did you mean "{meant}"?', True)
