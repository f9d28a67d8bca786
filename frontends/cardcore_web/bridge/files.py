"""Files that the player brings into the page, or takes out of it."""

import base64
import contextlib
import tempfile
from pathlib import Path

from cardcore import InputError, say
from cardcore.flow import Launch, Lobby, decode_text, lone_ruleset

_LONGEST_NAME = 60


def open_file(lobby: Lobby, name: str, content: bytes) -> None:
    """A ruleset is played, and anything else is taken for a saved game, a backup, a card back or faces."""
    lobby.notice = ""
    wants_backup = lobby.page is not None and lobby.page.id == "backup"
    if name.lower().endswith((".yaml", ".yml")) and not wants_backup:
        lobby.open(Launch(lone_ruleset(text_of(content, name))))
        return
    # From inside its folder, a message calls the file what the player does.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        path = Path(Path(name).name[-_LONGEST_NAME:].strip(".") or "file")
        path.write_bytes(content)
        lobby.import_game(path)


def take_download(lobby: Lobby) -> dict[str, str] | None:
    download = lobby.take_download()
    return as_download(*download) if download else None


def as_download(name: str, content: bytes) -> dict[str, str]:
    return {"name": name, "base64": base64.b64encode(content).decode()}


def text_of(content: bytes, name: str) -> str:
    try:
        return decode_text(content, name)
    except InputError:  # the core says it only in English
        raise InputError(say("This file is not UTF-8 or UTF-16 text.")) from None
