import sys

import pytest

from cardcore.cli.arguments import options_of
from cardcore.cli.grammar import parse
from cardcore.cli.workers import worker_count


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("20", "20"),
        ("a, b", "a, b"),
        ("null", None),
        ("[]", []),
        ("[a,b]", ["a", "b"]),
        (" [ a , b c ] ", ["a", "b c"]),
        ("""['a', "b" ]""", ["a", "b"]),
        ("[a,,b,]", ["a", "b"]),
        ("[a,\n b", ["a", "b"]),
        ("[#ff0000, *, no, null, 010, it's]", ["#ff0000", "*", "no", "null", "010", "it's"]),
        ('["a, b", c]', ["a, b", "c"]),
    ],
)
def test_the_spellings_of_set(text, value):
    assert options_of(parse(["play", "--set", f"rule.option={text}"])) == {"rule.option": value}


def test_a_flag_may_be_cut_short_and_a_value_may_look_like_one():
    given = parse(["play", "--lang=ru", "--player", "--the best--", "--", "--odd.yaml"])
    assert (given.language, given.player, given.ruleset) == ("ru", "--the best--", "--odd.yaml")


def test_windows_gets_no_more_workers_than_its_pool_takes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert [worker_count(jobs) for jobs in (2, 61, 62, 1024)] == [2, 61, 61, 61]
