import json

from tables import BUILT_IN, STAIRCASE, STAIRS, run_cardcore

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


def test_each_effect_can_be_made_and_is_saved():
    effects = [
        {"type": "add_time", "seconds": 5},
        {"type": "award", "points": 7, "reason": "bribe"},
        {"type": "turn_up", "pile": "tableau1"},
        {"type": "turn_down", "pile": "tableau1"},
        {"type": "mark", "pile": "tableau19", "name": "seal", "value": ["a", 1]},
        {"type": "remember", "key": "luck", "value": 3},
        {"type": "transfer", "source": "stock", "target": "waste", "count": 2, "face_up": True},
        {"type": "shuffle", "pile": "stock"},
    ]
    _, acted, saved = talk({"act": effects}, {"save": True})
    kinds = ["time_added", "scored", "turned_up", "turned_down", "marked", "moved", "shuffled"]
    assert [event["type"] for event in acted["events"]] == kinds
    view = acted["view"]
    assert (view["time_left"], view["score"], view["assisted"]) == (17, 7, True)
    assert view["piles"]["tableau19"]["marks"] == [{"seal": ["a", 1]}] and len(view["piles"]["waste"]["cards"]) == 3
    assert talk({"load": saved["save"]})[1]["view"] == view


def test_a_bad_effect_is_named_and_none_is_made():
    good = {"type": "award", "points": 7, "reason": "bribe"}
    mistakes = {
        "a list of effects": "add_time",
        "effect 2: its type": [good, {"type": "fly"}],
        "effect 2: add_time needs seconds": [good, {"type": "add_time", "secs": 5}],
        "effect 1: seconds: Expected": [{"type": "add_time", "seconds": "5"}],
        'unknown pile "attic"': [good, {"type": "shuffle", "pile": "attic"}],
        "cannot remember": [{"type": "remember", "key": "k", "value": {"a": 1}}],
    }
    greeting, *refusals, after = talk(*({"act": effects} for effects in mistakes.values()), {"view": True})
    assert [words for words, refusal in zip(mistakes, refusals, strict=True) if words not in refusal["error"]] == []
    assert after["view"] == greeting["view"]


def test_a_solution_can_be_played_back():
    _, best, bad = talk({"solve": {"best": True}}, {"solve": {"second": 1}})
    solution = best["solution"]
    assert (solution["verdict"], solution["score"]) == ("winnable", 10156 - 28 * 12) and "second" in bad["error"]
    assert talk(*({"play": move["text"]} for move in solution["moves"]))[-1]["view"]["outcome"] == "won"
    assert talk({"solve": True}, start=["golf", "--deal", "1"])[1]["solution"]["verdict"] == "unwinnable"


def test_the_list_of_games_is_in_the_language_asked_for():
    games = talk({"list": True}, start=["golf", "--language", "ru"])[1]["games"]
    assert sorted(game["name"] for game in games) == BUILT_IN
    klondike = next(game for game in games if game["name"] == "klondike")
    assert (klondike["title"], klondike["difficulty"]) == ("Косынка", "medium")
    assert {"name": "draw-3", "title": "По три", "help": "", "group": "Резерв"} in klondike["modifiers"]


def test_a_loaded_game_tells_why_it_ended():
    saved = talk({"resign": True}, {"save": True})[2]["save"]
    assert talk({"load": saved})[1]["view"]["ending"] == "You gave up"


def test_a_brief_tick_brings_the_view_only_when_something_happened():
    _, quiet, drawn = talk({"tick": 2, "brief": True, "id": 1}, {"tick": 10, "brief": True})
    assert quiet == {"id": 1, "events": [], "time_left": 10, "elapsed": 2}
    assert drawn["events"][0]["type"] == "timed_out" and len(drawn["view"]["piles"]["waste"]["cards"]) == 2
