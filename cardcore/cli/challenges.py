"""The command challenges."""

import json
from argparse import Namespace

from cardcore.challenging import challenge
from cardcore.errors import printable
from cardcore.flow.launch import challenge_launch
from cardcore.wording import Translator


def challenges(given: Namespace) -> None:
    date, tr = challenge_launch(given.date).challenges, Translator("en")
    assert date
    found = challenge.challenges(date)
    rows = [
        {
            "grade": each.grade,
            "game": tr(each.ruleset.title),
            "twist": tr(each.twist.title) if each.twist else None,
            "goal": tr(each.goal.text),
        }
        for each in found
    ]
    if given.json:
        lines = ({"deal": each.deal, "line": list(map(str, each.line))} for each in found)
        print(json.dumps([row | line for row, line in zip(rows, lines, strict=True)]))
        return
    for number, row in enumerate(rows, 1):
        twist = f" ({row['twist']})" if row["twist"] else ""
        print(printable(f"{date}/{number}  {row['grade']:<6}  {row['game']}{twist}: {row['goal']}"))
