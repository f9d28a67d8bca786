"""The one set-up of ruamel.yaml, for changing a file that a person wrote."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ruamel.yaml import YAML


def yaml_editor() -> "YAML":
    """It keeps comments, quotes and long lines, and indents as our own files do."""
    from ruamel.yaml import YAML  # only now: most runs change no file

    editor = YAML()
    editor.preserve_quotes, editor.width = True, 4096
    editor.indent(mapping=2, sequence=4, offset=2)
    return editor
