"""Parses and runs one command, and turns its failure into one message and an exit status."""

import contextlib
import importlib
import sys
from collections.abc import Sequence

from cardcore.cli.grammar import parse
from cardcore.cli.streams import OutputError, standard_streams
from cardcore.errors import CardcoreError, printable


def run(arguments: Sequence[str] | None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    with standard_streams():
        try:
            return _obey(words or ["play"])
        except KeyboardInterrupt:
            return 130
        except OutputError as error:
            if error.is_closed_pipe:  # the reader, such as `head`, has all that it wants
                return 0
            _complain(error)
        except CardcoreError as error:
            _complain(error)
        return 1


def _obey(words: list[str]) -> int:
    try:
        given = parse(words)
        if getattr(given, "rules", None):
            from cardcore.workshop.rule_files import load_rule_files

            for warning in load_rule_files(given.rules):
                print(printable(warning), file=sys.stderr)
        module, function = given.handler.split(":")
        handler = getattr(importlib.import_module(f"cardcore.cli.{module}"), function)
        return handler(given) or 0
    finally:
        sys.stdout.flush()  # after --help too, which ends in SystemExit


def _complain(error: Exception) -> None:
    with contextlib.suppress(OutputError):
        for line in str(error).split("\n"):
            print(printable(line), file=sys.stderr)
