"""A ruleset that comes alone, in a link or as a chosen file. It may name no other file."""

from collections.abc import Iterable, Iterator

import yaml
from yaml.composer import ComposerError

import cardcore
from cardcore import InputError, Ruleset, say
from cardcore.flow import printable

MAX_RULES_BYTES = 512 * 1024

_WHOLE_PICTURES = ("<", "data:image/png;base64,")


def ruleset_from_text(text: str) -> Ruleset:
    if len(text.encode()) > MAX_RULES_BYTES:
        raise InputError(say("The file is over the limit of {limit} KiB.", limit=MAX_RULES_BYTES // 1024))
    # The loader trims lines in the same way. It would take a single line for a name or a path.
    text = "".join(line.rstrip(" \t") + "\n" for line in text.lstrip("\ufeff").replace("\r\n", "\n").split("\n"))
    if file := next(_files_named(_composed(text)), None):
        raise InputError(say('A ruleset that comes alone cannot read the file "{file}".', file=printable(file[:60])))
    return cardcore.load_ruleset(text)


def _composed(text: str) -> yaml.Node | None:
    try:
        root: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
    except (ComposerError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error).split("\n")[0]
        raise InputError(f"ruleset: this is not valid YAML: {printable(cause)}") from None
    except (yaml.YAMLError, ValueError):
        return None  # the loader uses the same parser, and explains its errors better
    return root


def _files_named(root: yaml.Node | None) -> Iterator[str]:
    for parent in _texts(_values({root}, "extends")):
        if "/" in parent or "\\" in parent or parent.lower().endswith((".yaml", ".yml")):
            yield parent
    marks = _values(_values({root}, "marks"))
    for picture in _texts(_values(marks, "picture", "veil")):
        if picture and not picture.lstrip().startswith(_WHOLE_PICTURES):
            yield picture


def _values(nodes: Iterable[yaml.Node | None], *keys: str) -> set[yaml.Node]:
    """What mappings hold under these keys, or under any, with what `<<` merges into them."""
    found, seen, waiting = set(), set(), list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.MappingNode) and node not in seen:
            seen.add(node)
            found |= {value for key, value in node.value if not keys or key.value in keys}
            waiting += [value for key, value in node.value if key.value == "<<"]
    return found


def _texts(nodes: set[yaml.Node]) -> list[str]:
    return sorted(node.value for node in nodes if isinstance(node, yaml.ScalarNode))
