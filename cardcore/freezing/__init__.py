"""Tells PyInstaller what it cannot see from our imports."""

from pathlib import Path


def hook_folders() -> list[str]:
    return [str(Path(__file__).parent)]
