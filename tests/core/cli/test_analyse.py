"""These start a process pool, which hangs under Wine, so .ci/windows leaves them out."""

import json
import signal
import subprocess
import sys

import pytest

import cardcore
from tables import run_cardcore


@pytest.mark.slow
def test_analyse_reports_shares_intervals_and_a_histogram():
    result = run_cardcore("analyse", "scarab", "--deals", 4)
    assert result.returncode == 0 and "4 of 4 deals" in result.stderr
    casual = f"casual wins {cardcore.simulate('scarab', 4).win_rate:6.1%}"
    for words in (casual, "hints win", "winnable    100.0%", "95% interval", "unknown", "#"):
        assert words in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
@pytest.mark.slow
def test_analyse_reports_on_ctrl_c():
    line = [sys.executable, "-m", "cardcore", "analyse", "tripeaks", "--deals", "3000", "--no-coach", "--json"]
    child = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    child.stderr.readline()
    child.send_signal(signal.SIGINT)
    output, errors = child.communicate(timeout=60)
    assert json.loads(output)["interrupted"] and json.loads(output)["deals"] >= 300 and "Traceback" not in errors


def test_a_terminal_gets_a_bar_in_place_of_the_lines(command, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, output, errors = command("analyse", "golf", "--deals", 2, "--jobs", 1, "--no-coach")
    assert status == 0 and output.startswith("golf: 2 deals")
    assert "Ctrl-C" in errors and "0/2" in errors and "\n" not in errors


def test_one_deal_is_not_called_deals(command):
    _, output, errors = command("analyse", "golf", "--deals", 1, "--jobs", 1, "--no-coach")
    assert output.startswith("golf: 1 deal\n") and errors == "1 of 1 deal\n"
    assert "of 1 deal (" in command("simulate", "golf", "--deals", 1)[1]
