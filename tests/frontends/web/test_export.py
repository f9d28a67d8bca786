"""`cardcore web` as a command: what it writes, what it leaves alone, and what it says when it cannot."""

import gzip
import io
import json
import os
import signal
import socket
import subprocess
import sys
import urllib.request
import zipfile
from importlib.metadata import version

import pytest

import cardcore
from cardcore_web.bridge.links import launch_of
from tables import ROOT, run_cardcore

CARAVAN = ROOT / "docs" / "examples" / "caravan" / "caravan.yaml"
VARIANT = "extends: golf\ntitle: Links <b>&\n"


def site_of(folder):
    return json.loads((folder / "site.json").read_bytes())


def plugins_of(folder):
    return zipfile.ZipFile(
        io.BytesIO(gzip.decompress((folder / site_of(folder)["parts"]["plugins"]["path"]).read_bytes()))
    )


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_second_export_needs_no_client_and_gives_the_same_files(export, site_folder, tmp_path):
    again = export(env={"PATH": str(tmp_path), "PIP_NO_INDEX": "1"})
    assert (again / "sw.js").read_bytes() == (site_folder / "sw.js").read_bytes()


def test_named_games_and_journeys_make_the_menu(export, site_folder):
    named = export("golf", "marathon")
    assert (site_of(site_folder)["games"], site_of(named)["games"]) == (None, ["golf", "marathon"])
    entry_points = plugins_of(named).read(f"cardcore-{version('cardcore')}.dist-info/entry_points.txt")
    assert b"marathon =" in entry_points and b"nile =" in entry_points  # others may borrow its levels


def test_the_only_game_names_the_site_and_its_title_stays_text(export, tmp_path):
    (tmp_path / "links.yaml").write_text(VARIANT)
    folder = export(tmp_path / "links.yaml")
    assert "<title>Links &lt;b&gt;&amp;</title>" in (folder / "index.html").read_text(encoding="utf-8")
    assert json.loads((folder / "manifest.webmanifest").read_bytes())["name"] == "Links <b>&"


def test_the_data_folders_games_go_along_and_a_broken_one_is_left_out(site_folder, home, tmp_path):
    (home / "rulesets").mkdir(parents=True)
    (home / "rulesets" / "spider.yaml").write_text(VARIANT)
    (home / "rulesets" / "broken.yaml").write_text("extends: nothing\n")
    done = run_cardcore("web", "--out", tmp_path / "out")
    assert done.returncode == 0 and '"broken" is left out' in done.stderr
    plugins = plugins_of(tmp_path / "out")
    assert [name for name in plugins.namelist() if name.endswith(".yaml")] == ["cardcore_site/spider.yaml"]
    whole = plugins.read("cardcore_site/spider.yaml").decode()
    assert cardcore.load_ruleset(whole).fingerprint == cardcore.load_ruleset("golf").fingerprint


def test_a_journeys_file_takes_its_levels_and_pictures_along(export, tmp_path):
    plugins_of(export(CARAVAN)).extractall(tmp_path)
    copy, original = map(cardcore.load_journey, (tmp_path / "cardcore_site/journeys/caravan.yaml", CARAVAN))
    assert (copy.title, copy.map, copy.backs) == (original.title, original.map, original.backs)
    for ours, theirs in zip(copy.levels, original.levels, strict=True):
        assert (ours.title, ours.goals, ours.place) == (theirs.title, theirs.goals, theirs.place)
        assert (ours.ruleset.fingerprint, ours.ruleset.theme) == (theirs.ruleset.fingerprint, theirs.ruleset.theme)


def test_only_the_packages_that_the_named_games_need_are_published(export, plugin_packages):
    def packages(*games):
        names = plugins_of(export(*games, env=plugin_packages)).namelist()
        assert not [name for name in names if name.endswith(".env")]
        return {name.split("/")[0] for name in names} & {"mirage", "sandmath.py"}

    assert packages() == packages("mirage") == {"mirage", "sandmath.py"}
    assert packages("golf") == set()


def test_compiled_code_with_no_wheel_is_left_out_with_a_warning(site_folder, plugin_packages, tmp_path):
    (tmp_path / "packages" / "mirage" / "fast.so").write_bytes(b"ELF")
    done = run_cardcore("web", "--out", tmp_path / "out", PIP_NO_INDEX="1", **plugin_packages)
    assert done.returncode == 0 and "mirage goes without its compiled code" in done.stderr
    names = plugins_of(tmp_path / "out").namelist()
    assert "mirage/mirage.yaml" in names and "mirage/fast.so" not in names


def test_a_users_files_stay_and_an_old_exports_go(export, tmp_path):
    out = export("golf", out=tmp_path / "out")
    first = out / site_of(out)["parts"]["plugins"]["path"]
    own = [out / "CNAME", out / "runtime" / "notes.txt"]
    for path in own:
        path.write_text("mine")
    (game := tmp_path / "mine.yaml").write_text("extends: golf")
    export(game, out=out)
    assert not first.exists() and [path.read_text() for path in own] == ["mine", "mine"]


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_users_file_is_never_overwritten(export, site_folder, tmp_path, is_edited):
    out = export(out=tmp_path) if is_edited else tmp_path
    (out / "index.html").write_text("my own page")
    before = contents(out)
    done = run_cardcore("web", "golf", "--out", out)
    assert done.returncode == 1 and "index.html" in done.stderr and "another folder" in done.stderr
    assert contents(out) == before


def test_a_file_in_place_of_the_folder(site_folder, tmp_path):
    (tmp_path / "out").write_text("mine")
    done = run_cardcore("web", "--out", tmp_path / "out")
    assert done.returncode == 1 and done.stderr.startswith("cannot write the site")


@pytest.mark.skipif(os.name != "posix", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("npm", "words"),
    [
        (None, "npm is not on the PATH; install Node.js"),
        ("echo 'npm error network is down' >&2; exit 1", "npm error network is down"),
        ("echo other > pyodide.tgz", "wrong checksum"),
    ],
)
def test_a_runtime_that_cannot_be_fetched(tmp_path, npm, words):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    done = run_cardcore("web", "--out", tmp_path / "out", PATH=str(tmp_path), CARDCORE_CACHE=str(tmp_path / "cache"))
    assert done.returncode == 1 and "cannot fetch Pyodide" in done.stderr and words in done.stderr
    assert "Traceback" not in done.stderr and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("web", "--out DIR"),
        ("web glof --out site", 'did you mean "golf"'),
        ("web golf golf.yaml --out site", "the same name"),
        ("web --serve --port 70000", "0 to 65535"),
        ("web --link", "one game"),
        ("play golf --ui web --resume", "--resume"),
    ],
)
def test_mistakes(command, monkeypatch, tmp_path, arguments, words):
    monkeypatch.chdir(tmp_path)
    status, _, errors = command(*arguments.split())
    assert status == 1 and words in errors and not (tmp_path / "site").exists()


def test_a_link_for_a_file(command, tmp_path):
    (tmp_path / "links.yaml").write_text(VARIANT)
    _, link, _ = command("web", tmp_path / "links.yaml", "--link")
    assert link.startswith("#rules=") and launch_of(link.strip()).ruleset.title["en"] == "Links <b>&"


@pytest.mark.skipif(os.name != "posix", reason="it sends Ctrl+C")
@pytest.mark.parametrize(
    ("arguments", "fragment"), [("web --serve --port 0", ""), ("play golf --deal 7 --ui web", "game=golf&deal=7")]
)
def test_serving_on_the_loopback_address(site_folder, arguments, fragment):
    line = [sys.executable, "-m", "cardcore", *arguments.split()]
    environment = {**os.environ, "BROWSER": "echo opened %s"}
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            address = server.stdout.readline().split()[2]
            assert address.startswith("http://127.0.0.1:") and address.partition("#")[2] == fragment
            assert urllib.request.urlopen(address).read() == (site_folder / "index.html").read_bytes()
            assert not fragment or server.stdout.readline() == f"opened {address}\n"
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
        finally:
            server.kill()


def test_a_port_that_is_taken(site_folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run_cardcore("web", "--serve", "--port", taken.getsockname()[1])
    assert done.returncode == 1 and "choose another with --port" in done.stderr
