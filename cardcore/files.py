"""Reading text as people save it, writing it atomically, and where our folders are."""

import codecs
import contextlib
import os
from pathlib import Path

from cardcore.errors import InputError, printable

PathLike = str | os.PathLike[str]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: PathLike, limit: int) -> str:
    """The text of a file of at most `limit` bytes, with plain line ends."""
    name = printable(os.fspath(path))
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"{name}: cannot read the file: {cause(error)}") from error
    if len(data) > limit:
        raise InputError(f"{name}: the file is over the limit of {limit // 1024} KiB")
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name}:{line}: this is not UTF-8 or UTF-16 text; if it is in a legacy code page, save it again as UTF-8"
        ) from None
    # A DOS end-of-file mark may trail the text.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, text: str) -> None:
    """Replace a file so that a kill at any moment leaves either the old text or the new."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.getpid()}-{os.urandom(4).hex()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that nothing else has, and return that."""
    number = 1
    while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    return path.rename(aside)


def cause(error: BaseException) -> str:
    return getattr(error, "strerror", None) or str(error)


def data_folder() -> Path:
    """Where everything is stored. Nothing is created here."""
    if home := os.environ.get("CARDCORE_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("cardcore", appauthor=False)
