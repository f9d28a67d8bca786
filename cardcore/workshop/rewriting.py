"""Changes an author's YAML text, so that its comments and all else stay as they were written."""

import io
from collections.abc import Callable
from typing import Any

from cardcore.errors import InputError, printable
from cardcore.loading.document import Blank, parse_yaml
from cardcore.loading.yaml_editor import yaml_editor
from cardcore.wording import say


def rewritten(text: str, name: str, change: Callable[[Any], object]) -> str:
    """`change` edits the file's tree of mappings and lists in place. An error calls the file by `name`."""
    from ruamel.yaml.error import YAMLError  # only now: most runs change no file

    editor, output = yaml_editor(), io.StringIO()
    editor.representer.add_representer(type(None), _null)
    try:
        tree = editor.load(text)
        _fill_blanks(tree, parse_yaml(text, name).tree)
        change(tree)
        editor.dump(tree, output)
    except (YAMLError, RecursionError) as error:
        cause = " ".join(str(error).split())
        raise InputError(say("{file} cannot be edited: {cause}", file=printable(name), cause=cause)) from None
    return output.getvalue()


def _fill_blanks(tree: Any, read: dict[str, Any]) -> None:
    """A key with nothing after it would come back as null, which means something else."""
    for key, value in read.items():
        if isinstance(value, Blank):
            tree[key] = in_brackets({})
        elif isinstance(value, dict) and key in tree:
            _fill_blanks(tree[key], value)


def _null(representer: Any, _: None) -> Any:
    """In a variant, `null` removes a key, while a blank value is a mistake."""
    return representer.represent_scalar("tag:yaml.org,2002:null", "null")


def in_brackets(value: dict[str, Any] | list[Any]) -> Any:
    """A new value that is to be written on one line."""
    from ruamel.yaml.comments import CommentedMap, CommentedSeq

    node = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    node.fa.set_flow_style()
    return node
