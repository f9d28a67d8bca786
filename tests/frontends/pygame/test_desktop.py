"""How the window meets a desktop: its size, its sound, and a launcher with no console."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pygame
import pytest

from cardcore.flow import Launch, Lobby, Settings
from cardcore_pygame.application import Application
from cardcore_pygame.sound import start_mixer

on_a_spare_windows_desktop = pytest.mark.skipif(
    os.environ.get("CARDCORE_TEST_DESKTOP") != "1366x768", reason="it opens a real window, so only .ci/windows runs it"
)


@pytest.fixture
def visit(monkeypatch):
    """Opens the window on a desktop, perhaps resizes it, and quits. Gives the size at which it opened."""

    def run(desktop, resize_to=None):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
        pygame.display.init()
        application = Application(Launch())
        size = pygame.display.get_surface().get_size()
        if resize_to:
            pygame.display.set_mode(resize_to, pygame.RESIZABLE)
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        application.run()
        return size

    return run


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1366, 768), (1280, 691)), ((1920, 1080), (1280, 800)), ((3840, 2160), (2560, 1600))],
)
def test_the_first_window_suits_the_desktop_and_is_not_stored_as_a_choice(visit, desktop, size):
    assert visit(desktop) == size
    lobby = Lobby(Launch())
    assert lobby.settings.window == Settings().window
    lobby.close()


def test_a_chosen_size_is_kept_even_after_a_visit_to_a_smaller_desktop(visit):
    visit((3840, 2160), resize_to=(1500, 900))
    assert visit((1366, 768)) == (1366, 768)
    assert visit((3840, 2160)) == (1500, 900)


@pytest.mark.parametrize(("chosen", "used"), [(None, "directsound"), ("wasapi", "wasapi")])
def test_windows_gets_the_sound_driver_that_does_not_freeze(monkeypatch, chosen, used):
    drivers = []
    monkeypatch.setattr(pygame.mixer, "init", lambda **_: drivers.append(os.environ.get("SDL_AUDIODRIVER")))
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setenv("SDL_AUDIODRIVER", chosen or "")
    if not chosen:
        monkeypatch.delenv("SDL_AUDIODRIVER")
    start_mixer()
    assert drivers == [used]


# Python runs this as it starts. Once the first frame is up, it writes down what it sees and closes the window.
WATCHER = """
import ctypes, json, pathlib, sys
import pygame

def look_and_quit():
    seen = {"has_streams": sys.__stderr__ is not None, "has_sound": bool(pygame.mixer.get_init())}
    if pygame.display.get_driver() == "windows":
        frame = (ctypes.c_long * 4)()
        ctypes.windll.user32.GetWindowRect(ctypes.c_void_p(pygame.display.get_wm_info()["window"]), frame)
        seen["frame"] = list(frame)
    pathlib.Path(__file__).with_name("seen.json").write_text(json.dumps(seen))
    return [pygame.event.Event(pygame.QUIT)]

pygame.event.get = look_and_quit
"""


def launch(name, folder):
    """Starts an installed launcher with no streams, as a desktop shortcut does."""
    (folder / "sitecustomize.py").write_text(WATCHER)
    if sys.platform == "win32":
        no_streams = {"startupinfo": subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)}  # all null
    else:
        no_streams = {"preexec_fn": lambda: os.closerange(0, 3)}
    subprocess.run(
        [Path(sysconfig.get_path("scripts"), name)],
        env={**os.environ, "PYTHONPATH": str(folder)},
        timeout=120,
        check=True,
        **no_streams,
    )
    return json.loads((folder / "seen.json").read_text())


@pytest.mark.parametrize("name", ["scarab-gui", "cardcore-gui"])
def test_a_launcher_with_no_streams_starts_with_sound_and_quits(tmp_path, name):
    assert launch(name, tmp_path) == {"has_streams": False, "has_sound": True}


@on_a_spare_windows_desktop
def test_the_whole_window_is_on_a_small_windows_screen(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "windows")
    monkeypatch.delenv("SDL_AUDIODRIVER")
    left, top, right, bottom = launch("scarab-gui", tmp_path)["frame"]
    assert 0 <= left < right <= 1366 and 0 <= top < bottom <= 768
