"""An author's words, made safe to show."""

from collections.abc import Mapping

from cardcore.errors import printable
from cardcore.values import read_only
from cardcore.wording import by_language

Text = str | dict[str, str]  # or by language


def texts_of(text: Text, multiline: bool = False) -> Mapping[str, str]:
    """By language."""
    texts = {"en": text} if isinstance(text, str) else text
    return read_only({language: _cleaned(each, multiline) for language, each in texts.items()})


def message_of(text: Text) -> str:
    """One line, as a message. Plain text that the catalogues know is translated by them."""
    return by_language(_cleaned(text, False) if isinstance(text, str) else dict(texts_of(text)))


def _cleaned(text: str, multiline: bool) -> str:
    lines = [printable(line.expandtabs(4)) for line in text.strip().split("\n")]
    return ("\n" if multiline else " ").join(lines)
