"""Scarab: Tri Peaks against a clock, and other layouts under its rules."""

import sys

import cardcore


def main() -> int:
    """The `scarab` command."""
    return cardcore.main(["play", "scarab", *sys.argv[1:]])
