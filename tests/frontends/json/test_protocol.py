import json

from tables import STAIRCASE, STAIRS, run_cardcore

STAIRCASE_GAME = ("scarab", "--deck", " ".join(STAIRCASE))


def talk(*requests, start=STAIRCASE_GAME):
    lines = "".join((request if isinstance(request, str) else json.dumps(request)) + "\n" for request in requests)
    result = run_cardcore("play", *start, "--ui", "json", stdin=lines)
    assert (result.returncode, result.stderr) == (0, "")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(answers) == len(requests) + 1
    return answers


def test_a_whole_game_and_nothing_stored(home):
    greeting, *answers = talk(*({"play": card} for card in STAIRS))
    assert greeting["protocol"] == 1 and [move["text"] for move in greeting["view"]["legal_moves"]] == ["2C", "draw"]
    scarab = greeting["view"]["piles"]["tableau1"]
    assert (scarab["x"], scarab["y"], scarab["cards"], scarab["ids"]) == (1.5, 0, [None], [None])
    assert (answers[-1]["view"]["outcome"], answers[-1]["view"]["score"]) == ("won", 10156)
    assert [event["type"] for event in answers[0]["events"]] == ["played", "moved", "scored", "scored"]
    assert not home.exists()


def test_ticks_undo_hints_and_saves():
    _, ticked, undone, hinted, saved = talk({"tick": 30, "id": 7}, {"undo": True}, {"hint": True}, {"save": True})
    assert (ticked["id"], ticked["view"]["time_left"], undone["view"]["time_left"]) == (7, 6, 12)
    assert hinted["hint"]["move"] in hinted["view"]["legal_moves"] and hinted["hint"]["reason"]
    _, loaded, new = talk(
        {"load": saved["save"]}, {"new": {"deal": str(10**20), "ruleset": "freecell"}}, start=["golf"]
    )
    assert loaded["view"] == saved["view"] and (new["ruleset"], new["deal"]) == ("freecell", str(10**20))


def test_a_bad_line_gets_an_error_and_the_game_goes_on():
    bad = [
        "",
        "{",
        "[]",
        "[" * 10**5,
        "x" * (17 * 2**20),
        '{"tick": NaN}',
        '{"tick": 1e999}',
        '{"tick": ' + "9" * 5000 + "}",
    ]
    bad += [{"play": 7}, {"play": "9C"}, {"play": "\ud800"}, {"tick": -1}, {"fly": 1}, {"undo": True}, {"undo": False}]
    bad += [
        {"load": "{}"},
        {"new": {"deal": 0}},
        {"new": {"deck": 5}},
        {"new": {"ruleset": 5}},
        {"new": {"options": []}},
    ]
    bad += [{"new": {"ruleset": "\0"}}, {"play": "2C", "tick": 1}]
    _, *errors, good = talk(*bad, {"play": "2C"})
    assert all(set(answer) == {"error", "kind"} for answer in errors)
    assert good["view"]["score"] == 22
