"""Firefox and WebKit play, and a browser that cannot is told why."""

import json

import pytest

import cardcore
import cardcore.flow
from web_drivers import until

SCORE = ".t-figures b"
HINT, PAUSE = "[data-command=hint]", "[data-command=pause]"
NAMES_OF_CARDS = "return [...document.querySelectorAll('.t-card')].map((card) => card.getAttribute('aria-label'))"
IS_MOVING = """return document.getAnimations().some(
  (each) => each.playState === "running" && each.effect.getComputedTiming().endTime < Infinity)"""
IS_UNCOVERED = """const element = document.querySelector(SELECTOR), box = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))"""


class Player:
    """Reads the page and clicks on it, with either driver."""

    def __init__(self, driver):
        self.driver = driver

    def text(self, selector):
        return self.driver.execute_script(f"return document.querySelector('{selector}')?.textContent ?? ''")

    def until(self, condition):
        until(condition, lambda: self.text("body"))

    def wait_for_the_table(self):
        self.until(lambda: (self.text(SCORE) and self.cards()) or self.text("#loading-cause"))
        assert not self.text("#loading-cause")

    def click(self, selector):
        self.until(lambda: self.is_ready_for(selector))
        self.driver.find_element("css selector", selector).click()

    def is_ready_for(self, selector):
        if self.text(PAUSE) == "Resume":  # A window on a display with no manager may lose the focus.
            self.driver.find_element("css selector", PAUSE).click()
            self.until(lambda: self.text(PAUSE) != "Resume")
        # WebKit says that an animation has ended a frame before the card lands.
        is_uncovered = IS_UNCOVERED.replace("SELECTOR", json.dumps(selector))
        return not self.driver.execute_script(IS_MOVING) and self.driver.execute_script(is_uncovered)

    def cards(self):
        return sorted(self.driver.execute_script(NAMES_OF_CARDS))


def first_scoring_deal():
    """A game of Golf after its first move, which is from the tableau, and that move."""
    for deal in range(1, 20):
        game = cardcore.new_game("golf", deal=deal)
        for move in game.legal_moves():
            if move.source != "stock":
                game.play(move)
                return game, move
    raise AssertionError("no deal begins with a move from the tableau")


@pytest.mark.parametrize(("name", "like"), [("firefox", "GitHub Pages"), ("webkit", "itch.io")])
def test_a_move_a_hint_and_a_reload(request, site_folder, host, name, like):
    game, move = first_scoring_deal()
    server = host(site_folder, like=like)
    player = Player(request.getfixturevalue(name))
    player.driver.execute_script(f"location.href = '{server.url}index.html#game=golf&deal={game.deal}'")
    player.wait_for_the_table()

    card = cardcore.Translator("en")(cardcore.flow.card_name(move.cards[0]))
    player.click(f".t-card[aria-label^='{card}' i]")
    player.until(lambda: player.text(SCORE) == str(game.score) != "0")

    before = player.text(".t-message")
    player.click(HINT)
    player.until(lambda: player.text(".t-message") != before)
    player.click(HINT)  # The first click only warns that a hint costs the rank.
    player.until(lambda: player.text(".t-message").startswith("Hint:"))
    assert any("numpy" in path for path, _ in server.requests)

    cards = player.cards()
    player.driver.execute_script("document.body.replaceChildren(); location.reload()")
    player.wait_for_the_table()
    assert (player.text(SCORE), player.cards(), player.text("#notice")) == (str(game.score), cards, "")


@pytest.mark.parametrize(
    ("lack", "locale", "fragment", "words"),
    [
        ("delete window.DecompressionStream", "en-US", "", ["too old", "Safari 16.4"]),
        ("CSS.supports = (test) => !test.includes(':has')", "ru-RU", "", ["слишком старый", "Firefox 121"]),
        ("CSS.supports = (test) => test !== 'color'", "en-US", "lang=ru", ["слишком старый", "Edge 111"]),
        ("delete window.WebAssembly", "en-US", "", ["switched off", "Lockdown Mode"]),
    ],
)
def test_a_browser_that_cannot_play_is_told_why_and_spared_the_download(visit, lack, locale, fragment, words):
    context = visit.context("portrait", locale=locale)
    context.add_init_script(lack)
    page = visit(fragment, context=context, wait=False)
    assert [each for each in words if each not in page.locator("#loading").inner_text()] == []
    assert not page.workers and not page.locator("progress").is_visible()
