"""Puts text on the system's clipboard, which the two pygames reach in different ways."""

import contextlib
import sys

import pygame


def copy_text(text: str) -> None:
    """Where there is no clipboard nothing is lost, since the page shows the text too."""
    with contextlib.suppress(pygame.error, NotImplementedError):
        if put_text := getattr(pygame.scrap, "put_text", None):  # pygame-ce
            put_text(text)
            return
        pygame.scrap.init()
        # Despite the type's name, pygame hands these bytes to Windows as its wide text.
        data = f"{text}\0".encode("utf-16-le") if sys.platform == "win32" else text.encode()
        pygame.scrap.put("text/plain;charset=utf-8", data)
