"""What the table shows besides the cards: a chapter's scenery, notes, a replay's controls and an earned back."""

from dataclasses import replace
from pathlib import Path

import cardcore
from cardcore_pygame import load_theme


def test_each_chapter_has_its_own_scenery_and_the_cards_of_egypt():
    egypt = load_theme("egypt")
    themes = [load_theme(f"nile-{name}") for name in ("delta", "giza", "thebes", "aswan", "abu-simbel")]
    assert len({Path(theme.scenery).read_bytes() for theme in (egypt, *themes)}) == 6
    assert all(replace(theme, sky=egypt.sky, scenery=egypt.scenery) == egypt for theme in themes)
    assert all(load_theme(level.ruleset.theme) in themes for level in cardcore.load_journey("nile").levels)
