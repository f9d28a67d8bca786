"""The manual's steps for itch.io and GitHub Pages, on local servers that behave as they do."""

import json
import shutil
import zipfile
from urllib.parse import urljoin

import pytest

from tables import run_cardcore
from web_engine import Tab, open_tab, profile

# Another origin shows the game, and does not lend it the clipboard.
ITCH_PAGE = """<!doctype html><link rel="icon" href="data:,">
<iframe src="{}" width="960" height="640" scrolling="no" allow="autoplay; fullscreen *; web-share"></iframe>"""
ELEMENT_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module" src="js/element.js"></script>
<cardcore-table game="golf" deal="7"></cardcore-table>"""


def refusals(server):
    return [(path, status) for path, status in server.requests if status >= 400]


@pytest.fixture(scope="module")
def zip_file(export, tmp_path_factory):
    path = tmp_path_factory.mktemp("upload") / "new folder" / "игра.zip"
    export("--zip", path)
    return path


@pytest.fixture(scope="module")
def itch(zip_file, host, tmp_path_factory):
    """The server, and the address of the upload's folder."""
    folder = tmp_path_factory.mktemp("itch")
    shutil.unpack_archive(zip_file, folder / "html" / "1234")
    (folder / "html" / "1234" / "element.html").write_text(ELEMENT_PAGE)
    server = host(folder, like="itch.io")
    return server, f"{server.url}html/1234/"


def test_the_zip_holds_the_site_within_the_limits_of_itch(zip_file, site_folder):
    with zipfile.ZipFile(zip_file) as archive:
        entries = archive.infolist()
        assert archive.read("sw.js") == (site_folder / "sw.js").read_bytes()
    written = {path.relative_to(site_folder).as_posix() for path in site_folder.rglob("[!.]*") if path.is_file()}
    assert {entry.filename for entry in entries} == written - {"embedding.html", "host.html"}
    assert len(entries) <= 1000 and sum(entry.file_size for entry in entries) < 200e6
    assert all(len(entry.filename) <= 240 and entry.external_attr >> 16 & 0o004 for entry in entries)


def test_a_zip_replaces_only_an_earlier_export(zip_file, tmp_path):
    earlier, mine = shutil.copy(zip_file, tmp_path / "earlier.zip"), tmp_path / "mine.zip"
    assert run_cardcore("web", "golf", "--zip", earlier).returncode == 0
    with zipfile.ZipFile(earlier) as archive:
        assert json.loads(archive.read("site.json"))["games"] == ["golf"]
    mine.write_text("my own")
    for path, words in ((mine, "is not from an export"), (tmp_path, "is a folder")):
        done = run_cardcore("web", "golf", "--zip", path)
        assert done.returncode and words in done.stderr
    assert mine.read_text() == "my own"


def test_in_the_frame_of_itch_the_whole_menu_works_and_a_refused_copy_is_told(visit, itch, host, tmp_path):
    server, address = itch
    (tmp_path / "index.html").write_text(ITCH_PAGE.format(f"{address}index.html?v=1"))
    page = visit(context=profile(visit, service_workers="allow"), url=host(tmp_path).url, wait=False)
    frame = page.frames[1]
    visit.wait(frame)
    tab = Tab(frame)
    assert tab.shown("page.kind") == "gallery"
    frame.locator("[data-item]", has_text="Klondike").first.click()
    tab.until("page?.kind !== 'gallery'")
    tab.open("game=klondike&deal=7")
    tab.send(command="menu")
    frame.get_by_role("button", name="Copy link").click()
    tab.until("notice?.text.includes('Select it by hand') && notice.text.includes('#game=klondike')")
    tab.choose("All games")
    tab.until("page?.kind === 'gallery'")

    tab.open("game=scarab&daily=2026-03-01")
    tab.give_up()
    tab.choose("Copy for friends")
    tab.until("notice?.text.includes('Select it by hand: Scarab 2026-03-01')")
    assert not [notice for notice in frame.evaluate("() => notices") if "Copied" in notice]
    frame.wait_for_function("() => navigator.serviceWorker.controller")
    assert refusals(server) == []


def test_on_itch_the_element_and_the_installed_app_name_a_file(visit, itch, site_folder):
    server, address = itch
    page = visit(url=f"{address}element.html", wait=False)
    page.frame_locator("iframe").locator(".t-card").first.wait_for(timeout=90_000)
    start = json.loads((site_folder / "manifest.webmanifest").read_bytes())["start_url"]
    assert page.request.get(urljoin(address, start)).ok and refusals(server) == []


def test_on_github_pages_the_folder_and_its_index_are_one_site(visit, site_folder, host, tmp_path):
    shutil.copytree(site_folder, tmp_path / "cards")
    server = host(tmp_path, like="GitHub Pages")
    context = profile(visit, service_workers="allow", permissions=["clipboard-read", "clipboard-write"])
    tab = open_tab(visit, "game=golf&deal=1", context, url=f"{server.url}cards")
    tab.play("draw")
    cards = tab.cards()
    tab.page.wait_for_function("() => navigator.serviceWorker.controller")
    assert refusals(server) == []

    server.stop()
    context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.goto(f"{server.url}cards/index.html#game=golf&deal=1")
    tab.until("table")
    assert tab.cards() == cards and len(tab.page.evaluate("() => caches.keys()")) == 1

    tab.open("game=scarab&daily=2026-03-01")
    tab.give_up()
    tab.choose("Copy for friends")
    tab.until("notice?.text.startsWith('Copied: Scarab 2026-03-01')")
    assert tab.page.evaluate("() => navigator.clipboard.readText()").startswith("Scarab 2026-03-01")
