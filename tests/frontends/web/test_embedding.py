"""The example of a table inside another page."""

import shutil
from pathlib import Path

import pytest

import cardcore
import cardcore.flow

expect = pytest.importorskip("playwright.sync_api").expect
EXAMPLE = Path(__file__).parents[3] / "docs" / "examples" / "embedding.html"


def test_the_host_page_hears_points_and_the_end(visit, site_folder, site_url):
    expect.set_options(timeout=20_000)
    shutil.copy(EXAMPLE, site_folder)
    page = visit(url=site_url + EXAMPLE.name, wait=False)
    expect(page.locator("#news")).to_have_text("Your move.", timeout=90_000)
    table, game = page.frame_locator("iframe"), cardcore.new_game("golf", deal=7)
    table.locator("body").press("Shift")
    while not (plays := [move for move in game.legal_moves() if move.source != "stock"]):
        game.play(game.legal_moves()[0])
        page.keyboard.press("Space")
    game.play(plays[0])
    name = cardcore.Translator("en")(cardcore.flow.card_name(plays[0].cards[0]))
    table.get_by_role("button", name=name).click()
    assert game.score
    expect(page.locator("#purse")).to_have_text(str(game.score))
    page.keyboard.press("Escape")
    expect(table.get_by_role("button", name="Give up")).to_be_visible()
    expect(table.get_by_role("button", name="All games")).to_have_count(0)
    table.get_by_role("button", name="Give up").click()
    expect(page.locator("#news")).to_have_text("You have lost.")
