import json
import random
import re

import pytest

import cardcore
from cardcore.flow import Launch
from patience import case_file
from tables import BUILT_IN, ROOT, choose, finish, open_lobby, run_cardcore

ENDGAME = re.search(r"```text\n(Foundations:.*?)```", (ROOT / "docs/playing.md").read_text("utf-8"), re.DOTALL)[1]


def from_board(name, text):
    return Launch(cardcore.load_ruleset(name), board=text).new_game()[0]


def table(game):
    position = game.position
    return {
        pile: [(card.text, position.is_face_up(card)) for card in position.cards(pile)]
        for pile in position.layout.names
        if not position.layout[pile].hidden
    }


def pile_line(game, pile, faces=False):
    position = game.position
    return " ".join(f"<{c}>" if faces and not position.is_face_up(c) else c.text for c in position.cards(pile))


def columns(game, faces=False):
    return [pile_line(game, pile, faces) for pile in game.ruleset.layout.select("tableau")]


def talon(game):
    return " ".join(card.text for card in reversed(game.position.cards("stock")))


def rows_of(game):
    rows = {}
    for pile in game.ruleset.layout.select("tableau"):
        rows.setdefault(game.ruleset.layout[pile].y, []).append(pile_line(game, pile) or "-")
    return [" ".join(row) for row in rows.values()]


def played(name, deal, moves):
    game, chance = cardcore.new_game(name, deal=deal), random.Random(deal)
    for _ in range(moves):
        if not game.outcome:
            legal = game.legal_moves()
            game.play(chance.choice([move for move in legal if "foundation" in (move.target or "")] or legal))
    return game


@pytest.mark.parametrize(
    ("name", "file", "deal"),
    [
        ("freecell", "freecell-11982.columns", 11982),
        ("golf", "golf-7.board", 7),
        ("tripeaks", "tripeaks-5-base-first.deck", 5),
    ],
)
def test_solvers_files_are_their_deals_and_no_decks(command, name, file, deal):
    game = from_board(name, case_file(file).read_text())
    assert table(game) == table(cardcore.new_game(name, deal=deal))
    assert "board" not in json.loads(game.dumps())
    status, output, errors = command("solve", name, "--deck", case_file(file))
    assert (status, output) == (1, "") and "--board" in errors


def test_ranks_alone(command):
    path = case_file("tripeaks-ranks-only.deck")
    ranks = [
        {pile: [card[0] for card, _ in cards] for pile, cards in table(game).items()}
        for game in (from_board("tripeaks", path.read_text()), cardcore.new_game("tripeaks", deal=5))
    ]
    assert ranks[0] == ranks[1]
    assert command("solve", "tripeaks", "--board", path)[1].startswith("winnable")
    assert "--board" in command("solve", "tripeaks", "--deck", path)[2]


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_game_reads_its_own_fresh_table(name):
    game = cardcore.new_game(name, deal=9)
    piles = [pile for pile in game.ruleset.layout.piles if not pile.hidden]
    lines = [f"{pile.name}: {talon(game) if pile.role == 'stock' else pile_line(game, pile.name)}" for pile in piles]
    assert table(from_board(name, "\n".join(lines))) == table(game)


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("golf", lambda g: [talon(g), pile_line(g, "waste"), *columns(g)]),
        ("golf", lambda g: [*columns(g), f"talon: {pile_line(g, 'waste')} {talon(g)}"]),
        ("black-hole", lambda g: ["Foundations: AS", *columns(g)]),
        ("black-hole", columns),
        ("all-in-a-row", lambda g: ["Foundations: -", *columns(g)]),
        ("freecell", lambda g: ["Founds: H-0 C-0", "FC:", *(f": {c.replace('T', '10')}" for c in columns(g)), ""]),
        (
            "eight-off",
            lambda g: ["Freecells: " + " ".join(pile_line(g, f"cell{n}") for n in (1, 3, 5, 7)), *columns(g)],
        ),
        ("beleaguered-castle", lambda g: ["Foundations: H-A C-A D-A S-A", *columns(g)]),
        ("klondike", lambda g: [f"Talon: {pile_line(g, 'waste')} {talon(g)}", *columns(g, faces=True)]),
        ("klondike-3", lambda g: [f"Talon: {pile_line(g, 'waste')} {talon(g)}", *columns(g)]),
        ("tripeaks", lambda g: [*rows_of(g), pile_line(g, "waste"), talon(g)]),
        ("tripeaks", lambda g: [" ".join(rows_of(g)), f"{pile_line(g, 'waste')} {talon(g)}"]),
        ("pyramid", lambda g: [*rows_of(g)[::-1], pile_line(g, "waste"), talon(g)]),
    ],
)
def test_forms_of_a_fresh_deal(name, lines):
    game = cardcore.new_game(name, deal=24)
    read = from_board(name, "\n".join(lines(game)))
    assert table(read) == table(game) and "board" not in json.loads(read.dumps())


def test_the_black_holes_ace_stays_the_spade_among_bare_ranks():
    text = re.sub("[CDHS]", "", "\n".join(columns(cardcore.new_game("black-hole", deal=3))))
    for board in (text, f"{text}\nFoundations: A"):
        assert from_board("black-hole", board).position.top("foundation1").text == "AS"


@pytest.mark.parametrize("deal", range(1, 7))
@pytest.mark.parametrize("name", ["freecell", "klondike", "forty-thieves", "golf", "tripeaks"])
def test_games_in_progress(name, deal):
    game = played(name, deal, 30 if name in ("freecell", "klondike", "forty-thieves") else 12)
    names = game.ruleset.layout.names
    lines = rows_of(game)[::-1] if name == "tripeaks" else [f": {line}" for line in columns(game, faces=True)]
    if "stock" in names:
        lines += [f"Talon: {talon(game)}", f"Waste: {pile_line(game, 'waste')}"]
    if "cell1" in names:
        lines.append("Freecells: " + " ".join(pile_line(game, f"cell{n}") or "-" for n in (1, 2, 3, 4)))
    tops = [game.position.top(pile) for pile in names if pile.startswith("foundation")]
    if tops:
        lines.append("Foundations: " + " ".join(f"{top.suit}-{top.label}" for top in tops if top))
    read, wanted = table(from_board(name, "\n".join(lines))), table(game)
    homes = [pile for pile in names if pile.startswith("foundation")]  # two decks have two for each suit
    assert sorted(map(read.pop, homes)) == sorted(map(wanted.pop, homes))
    assert read == wanted


def test_a_game_in_progress_is_saved_resumed_undone_solved_and_unranked(rows, command):
    lobby = open_lobby("freecell", board=ENDGAME)
    start = table(lobby.session.game)
    assert [card for card, _ in start["foundation1"]] == [f"{rank}C" for rank in "A2345678"]
    lobby.session.game.play("KH tableau8")
    lobby.tick()
    lobby.close()
    lobby = open_lobby("freecell")
    game = lobby.session.game
    assert game.notice is None and len(game.history) == 1 and cardcore.hint(game.copy())
    twin = game.copy()
    twin.undo()
    assert table(twin) == start and not twin.can_undo
    lobby.press("p")
    for move in cardcore.solve(game).moves:
        game.play(move)
    lobby.tick()
    assert game.outcome == "won" and rows("scores", "--all")[0]["unranked"] == "deck"
    assert "verified" in command("replay", "--verify")[1]


def test_a_restart_goes_back_to_the_board():
    lobby = open_lobby("freecell", board=ENDGAME)
    start = table(lobby.session.game)
    lobby.press("escape")
    choose(lobby, "Restart this deal")
    assert table(lobby.session.game) == start
    assert finish(lobby, win=False).outcome == "lost"


def test_other_options_before_the_first_move_keep_the_board():
    game = played("golf", 1, 3)
    text = "\n".join([f"Talon: {talon(game)}", f"Waste: {pile_line(game, 'waste')}", *columns(game)])
    lobby = open_lobby("golf", board=text)
    lobby.change_rules({"play_adjacent.wrap": True})
    assert table(lobby.session.game) == table(game)


def test_a_damaged_board_in_a_save():
    save = json.loads(from_board("freecell", ENDGAME).dumps())
    save["board"]["cell2"] = "KS"
    with pytest.raises(cardcore.SaveError, match="KS is doubled"):
        cardcore.loads_game(json.dumps(save))


@pytest.mark.parametrize("form", ["# Saturday's game\n{}", "```text\n{}```\n", "sep=;\n{}"])
def test_lines_around_a_board(form):
    assert table(from_board("freecell", form.format(ENDGAME))) == table(from_board("freecell", ENDGAME))


def test_blank_lines_as_empty_columns():
    assert table(from_board("freecell", ENDGAME.replace("\n:", "\n"))) == table(from_board("freecell", ENDGAME))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("KC QD", "KS QD", "b.txt:5: KS is doubled (lines 3, 5)"),
        ("KC QD", "QD", "b.txt: KC is missing"),
        ("KC QD", "KX QD", 'b.txt:5: "KX" is not a card'),
        ("KC QD", "K QD", 'b.txt:5: "K" has no suit'),
        ("C-8", "C-Q", "b.txt:4: QC is doubled"),
        ("KC QD", "KC 3H QD", "b.txt:1: 9H cannot be on a foundation while 3H is on line 5"),
        ("- KH", "KH 2H 3H 4H 5H", "b.txt:2: 5 cards are too many for 4 cell piles"),
        ("Freecells", "Frecells", 'b.txt:2: unknown label "Frecells"; did you mean "freecells"?'),
        ("Freecells", "Talon", "b.txt:2: this game has no stock"),
        ("TS\n:\n", "TS\n", "b.txt:9: this game has 8 piles, one to a line, but 7 lines"),
    ],
)
def test_mistakes_name_their_cause_and_line(command, tmp_path, old, new, message):
    (tmp_path / "b.txt").write_text(ENDGAME.replace(old, new))
    status, _, errors = command("solve", "freecell", "--board", tmp_path / "b.txt")
    assert status == 1 and message in errors


def deck_in_lines(name, lengths):
    cards = iter(json.loads(cardcore.new_game(name, deal=1).dumps())["deck"].split())
    return "\n".join(" ".join(next(cards) for _ in range(length)) for length in lengths)


@pytest.mark.parametrize(
    ("name", "lengths", "message"),
    [
        ("freecell", [8] * 6 + [4], "look like rows"),
        ("freecell", [8, 6, 7, 7, 6, 6, 6, 6], ":1: this pile is dealt 7 cards, and no move puts"),
        ("tripeaks", [3, 7, 8, 10, 24], ":2: the rows hold 3, 6, 9, 10 cards"),
    ],
)
def test_unclear_and_impossible_tables(name, lengths, message):
    with pytest.raises(cardcore.InputError, match=message):
        from_board(name, deck_in_lines(name, lengths))


def test_face_down_cards_are_not_guessed():
    game = played("klondike", 1, 1)
    lines = [f"Talon: {talon(game)}", f"Waste: {pile_line(game, 'waste')}", *(f": {c}" for c in columns(game))]
    tops = " ".join(pile_line(game, f"foundation{n}") for n in (1, 2, 3, 4))
    with pytest.raises(cardcore.InputError, match="face-down"):
        from_board("klondike", "\n".join([*lines, f"Foundations: {tops}"]))


@pytest.mark.parametrize(
    ("name", "lengths", "warns"),
    [
        *(
            (name, lengths, False)
            for name in ("freecell", "golf", "tripeaks")
            for lengths in ([52], [1] * 52, [13] * 4)
        ),
        ("freecell", [8] * 6 + [4], False),
        ("freecell", [7] * 7 + [3], False),
        ("golf", [7] * 5 + [1, 16], False),
        ("tripeaks", [3, 6, 9, 10, 24], False),
        ("tripeaks", [3, 6, 9, 10, 1, 23], False),
        ("tripeaks", [3, 6, 9, 10, 23, 1], True),
        ("bakers-dozen", [4] * 13, True),
    ],
)
def test_decks_in_lines_stay_decks(command, name, lengths, warns):
    text = deck_in_lines(name, lengths)
    status, output, errors = command("solve", name, "--deck", text, "--seconds", 0.01)
    assert status == 0 and output and ("--board" in errors) == warns


def test_the_protocol():
    requests = [{"board": ENDGAME}, {"deck": deck_in_lines("freecell", [7] * 4 + [6] * 4)}, {"board": 5}, {"deal": 1}]
    lines = "".join(json.dumps({"new": request}) + "\n" for request in requests)
    answers = run_cardcore("play", "freecell", "--ui", "json", stdin=lines).stdout.splitlines()
    _, board, deck, wrong, numbered = map(json.loads, answers)
    assert board["view"]["piles"]["cell2"]["cards"] == ["KH"] and board["deal"] is None
    assert "look like a board" in deck["notice"] and wrong["kind"] == "InputError" and numbered["deal"] == "1"
