"""Tells a bitmap's kind and size from its header. The frontends decode it."""

import base64
import struct

BITMAP = "data:image/"
LONGEST_SIDE = 4096  # a small file can unpack to a huge picture
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def bitmap(data: bytes) -> str:
    """The data URI of a PNG, GIF, JPEG or BMP. Anything else raises ValueError."""
    kind, width, height = header_of(data)
    if not 0 < min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise ValueError(f"this is not a PNG, GIF, JPEG or BMP picture of at most {LONGEST_SIDE} pixels a side")
    return f"{BITMAP}{kind};base64,{base64.b64encode(data).decode()}"


def bytes_of(uri: str) -> bytes:
    return base64.b64decode(uri.strip().partition(",")[2])


def header_of(data: bytes) -> tuple[str, int, int]:
    """The kind, the width and the height. They are empty for what is no bitmap."""
    try:
        if data.startswith(b"\x89PNG"):
            width, height = struct.unpack_from(">II", data, 16)
            return "png", width, height
        if data.startswith(b"GIF8"):
            width, height = struct.unpack_from("<HH", data, 6)
            return "gif", width, height
        if data.startswith(b"BM"):
            width, height = struct.unpack_from("<HH" if data[14:15] == b"\x0c" else "<ii", data, 18)
            return "bmp", width, abs(height)  # a negative height means that the top row comes first
        if data.startswith(b"\xff\xd8"):
            return "jpeg", *_jpeg_size(data)
    except struct.error:
        pass
    return "", 0, 0


def is_cut_short(data: bytes) -> bool:
    """As by a download that broke off. Decoders would show a part of it, or nothing."""
    match header_of(data)[0]:
        case "png":
            return b"IEND" not in data
        case "gif":
            return not data.rstrip(b"\0\x1a\r\n").endswith(b";")
        case "jpeg":
            return data.rfind(b"\xff\xd9") < data.rfind(b"\xff\xda")
        case _:
            return len(data) < int.from_bytes(data[2:6], "little")


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    while True:
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length
