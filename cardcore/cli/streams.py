"""Makes the standard streams behave alike in a terminal, on a pipe, and in a program that has none."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Iterator
from typing import Any, TextIO

_DIALOG_CHARACTERS = 2000
_WARNING_ICON = 0x30


class OutputError(Exception):
    """A standard stream took no more text. It is no CardcoreError, since frontends answer those in print."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"cannot write the output: {error.strerror or error}")
        if sys.platform == "win32":
            self.is_closed_pipe = error.errno in (errno.EPIPE, errno.EINVAL)
        else:
            self.is_closed_pipe = error.errno == errno.EPIPE


class _Output:
    """A stream whose failures can be told from those of any other file."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise self._give_up(error) from error

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise self._give_up(error) from error

    def _give_up(self, error: OSError) -> OutputError:
        # Python would try the unwritten text again at exit, and complain. A host's stream may have no descriptor.
        with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())
        return OutputError(error)


@contextlib.contextmanager
def standard_streams() -> Iterator[None]:
    """Inside, all three streams exist, pipes and files speak UTF-8, and a failed write is an OutputError."""
    stdin, stdout, stderr = sys.stdin, sys.stdout, sys.stderr
    _set_encoding(stdin, "utf-8-sig")
    _set_encoding(stdout, "utf-8")
    _set_encoding(stderr, "utf-8")
    unseen_errors = io.StringIO()
    sys.stdin = stdin or io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout = _Output(stdout or io.StringIO())
    sys.stderr = _Output(stderr or unseen_errors)
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = stdin, stdout, stderr
        if unseen_errors.getvalue():
            _show_dialog(unseen_errors.getvalue())


def _set_encoding(stream: TextIO | None, encoding: str) -> None:
    """A terminal keeps its own encoding, and so does a user who names one."""
    if not isinstance(stream, io.TextIOWrapper):
        return
    with contextlib.suppress(OSError, ValueError):  # a host has closed it, or begun to read it
        if stream.isatty() or os.environ.get("PYTHONIOENCODING"):
            encoding = stream.encoding
        stream.reconfigure(encoding=encoding, errors="replace")
        if stream is sys.stdin:
            stream.reconfigure(newline=None)  # any system's line ends


def _show_dialog(text: str) -> None:
    """A Windows program with no console has no other way to say what went wrong."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text[-_DIALOG_CHARACTERS:], "cardcore", _WARNING_ICON)
