"""A preview of a table with very many covers."""

import pytest

import cardcore
from cardcore_pygame import preview


@pytest.mark.parametrize(("piles", "arrows"), [(10, 45), (70, 69)])
def test_a_deep_heap_shows_only_the_nearest_covers(tmp_path, monkeypatch, piles, arrows):
    heap = {"count": piles, "columns": 1, "step": [0, 0.01], "deal": 1}
    ruleset = cardcore.load_ruleset(
        {
            "deck": {"copies": 2},
            "piles": {"tableau": heap, "waste": {"at": [2, 0], "deal": "rest"}},
            "rules": {"play_adjacent": {"from": "tableau", "to": "waste"}},
        }
    )
    drawn = []
    monkeypatch.setattr(preview, "_arrow", lambda *ends: drawn.append(ends) or "M0 0L9 9")
    preview.write_png(ruleset, tmp_path / "heap.png")
    assert len(drawn) == arrows
