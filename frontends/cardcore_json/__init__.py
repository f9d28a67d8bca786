"""A frontend for other programs: one JSON request a line in, one JSON answer a line out."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from cardcore import CardcoreError
from cardcore.flow import Launch
from cardcore_json.protocol import MAX_LINE, Conversation


def run(launch: Launch) -> int:
    conversation = Conversation(launch)
    _send(conversation.greeting())
    for line in _lines():
        try:
            _send(conversation.answer(line))
        except CardcoreError as error:
            _send(conversation.refusal(error))
    return 0


def _lines() -> Iterator[bytes]:
    """An oversized line is cut just past the limit, and never held whole."""
    stream = sys.stdin.buffer
    while line := stream.readline(MAX_LINE + 1):
        rest = line
        while len(line) > MAX_LINE and rest and not rest.endswith(b"\n"):
            rest = stream.readline(2**16)
        yield line


def _send(answer: dict[str, Any]) -> None:
    print(json.dumps(answer, separators=(",", ":")), flush=True)
