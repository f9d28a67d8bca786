"""Boards in other suits, with the stock in rows, in JSON, and with unknown cards."""

import json
import re

import pytest

import cardcore
from cardcore.boards.reading import Reading
from cardcore.flow import Launch
from patience import case_file
from tables import run_cardcore

#: Golf near its end. The five leads to a win whatever the stock holds, and the three never does.
GOLF_COLUMNS = ["4H 5H", "3H", *[""] * 5]


def from_board(name, text):
    return Launch(cardcore.load_ruleset(name), board=text).new_game()


def texts(game, pile):
    return [card.text for card in game.position.cards(pile)]


def shown(game):
    position = game.position
    return {pile: [(c.text, position.is_face_up(c)) for c in position.cards(pile)] for pile in position.layout.names}


def spider_lines(name="spider-2-suits"):
    game = cardcore.new_game(name, deal=3)
    stock = texts(game, "stock")[::-1]
    columns = [" ".join(texts(game, f"tableau{n}")) for n in range(1, 11)]
    return game, columns, [" ".join(stock[n : n + 10]) for n in range(0, 50, 10)]


def as_json(game):
    def written(card):
        return card.label + (card.suit if game.position.is_face_up(card) else card.suit.lower())

    def piles(group):
        return [[written(card) for card in game.position.cards(pile)] for pile in game.ruleset.layout.select(group)]

    return {
        "tableau piles": piles("tableau"),
        "stock": texts(game, "stock"),
        "waste": texts(game, "waste"),
        "foundation": piles("foundation"),
    }


def golf(columns, stock, unknown):
    named = " ".join([*columns, *stock, "4S"]).split()
    rest = [card.text for card in cardcore.load_ruleset("golf").layout.deck.cards if card.text not in named]
    talon = ["??" if card in unknown else card for card in stock]
    return "\n".join([f"Talon: {' '.join(talon)}", f"Waste: {' '.join(rest)} 4S", *(f": {c}" for c in columns)])


@pytest.fixture
def solve(command, tmp_path):
    def run(name, text, *more):
        (tmp_path / "b.txt").write_text(text)
        return command("solve", name, "--board", tmp_path / "b.txt", *more)

    return run


@pytest.mark.parametrize("rows_first", [False, True])
@pytest.mark.parametrize(("suits", "notice"), [("CH", ""), ("SH", "S = C"), ("SD", "D = H"), ("♠♦", "S = C")])
def test_other_suits_and_a_stock_in_rows(suits, notice, rows_first):
    game, columns, rows = spider_lines()
    text = "\n".join(rows + columns if rows_first else columns + rows).translate(str.maketrans("CH", suits))
    read, told = from_board("spider-2-suits", text)
    assert shown(read) == shown(game) and notice in (told or "") and bool(told) == bool(notice)


def test_the_line_is_printed_in_the_boards_suits(solve):
    _, columns, rows = spider_lines()
    ours, theirs = "\n".join(columns + rows), str.maketrans("CH", "SD")
    _, line, _ = solve("spider-2-suits", ours)
    assert "winnable" in line and re.search(r"\dC tableau", line) and re.search(r"\dH tableau", line)
    assert solve("spider-2-suits", ours.translate(theirs)) == (0, line.translate(theirs), "")
    _, in_json, notice = solve("spider-2-suits", ours.translate(theirs), "--json")
    assert in_json == solve("spider-2-suits", ours, "--json")[1] and "S = C" in notice


def test_long_columns_first_stay_where_the_file_has_them():
    _, columns, rows = spider_lines()
    columns.sort(key=len, reverse=True)
    game, _ = from_board("spider-2-suits", "\n".join(columns + rows))
    game.play("draw")
    for number, (column, dealt) in enumerate(zip(columns, rows[0].split(), strict=True), 1):
        *hidden, top = column.split()
        assert shown(game)[f"tableau{number}"] == [*((card, False) for card in hidden), (top, True), (dealt, True)]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace("H", "S"), "colours of the suits C, S do not match"),
        (lambda text: text.replace("H", "D", 1), "one suit too many: the board has C, D, H"),
        (lambda text: text[:-3], ":15: a row of the stock has 10 cards, but this one has 9"),
        (lambda text: text.replace("C", "S").replace("KS", "AS", 1), "AS is there 5 times.* KS is missing"),
    ],
)
def test_mistakes_in_other_suits_and_rows(change, message):
    _, columns, rows = spider_lines()
    with pytest.raises(cardcore.InputError, match=message):
        from_board("spider-2-suits", change("\n".join(columns + rows)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "file"), [("spider-1-suit", "spider-1-suit-in-spades.board"), ("klondike-3", "klondike-3-winnable.json")]
)
def test_the_winnable_cases(name, file):
    game, _ = from_board(name, case_file(file).read_text())
    assert cardcore.solve(game, cardcore.Budget(seconds=None)).verdict == "winnable"


def test_the_typo_case(command):
    status, _, errors = command("solve", "spider-2-suits", "--board", case_file("spider-2-suits-typo.board"))
    assert status == 1 and "AH is there 5 times" in errors and "TH is missing" in errors


@pytest.mark.parametrize("moves", [0, 25])
def test_json_fresh_and_in_progress(moves):
    game = cardcore.new_game("klondike", deal=4)
    for _ in range(moves):
        legal = game.legal_moves()
        homeward = [move for move in legal if "foundation" in (move.target or "")]
        game.play((homeward or [move for move in legal if not move.cards])[0])
    board = as_json(game)
    flat = board | {"foundation": [card for pile in board["foundation"] for card in pile]}
    numbered = json.dumps(board).replace('"A', '"1').replace('"K', '"13')
    for text in (json.dumps(board), json.dumps(flat, indent=1), numbered):
        assert shown(from_board("klondike", text)[0]) == shown(game)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"stock"', '"stok"', 'unknown key "stok"; did you mean "stock"'),
        ('"waste"', '"stock"', '"stock" is given twice'),
        ('"stock": [', '"stock": [5, ', "not a card"),
        ('"stock": [', '\n\n"stock": ["XX", ', ':3: "XX" in "stock" is not a card'),
        ('"stock": [', '"stock": [,', "not valid JSON"),
        ('piles": [', 'piles": [[], ', "has 7 piles, but .* has 8"),
    ],
)
def test_mistakes_in_json(old, new, message):
    with pytest.raises(cardcore.InputError, match=message):
        from_board("klondike", json.dumps(as_json(cardcore.new_game("klondike", deal=4))).replace(old, new))


def test_json_is_no_deck(command):
    text = json.dumps(as_json(cardcore.new_game("klondike", deal=4)))
    assert "--board" in command("solve", "klondike", "--deck", text)[2]


@pytest.mark.slow
def test_the_chance_is_the_share_of_guesses_that_can_be_won(solve):
    """The seven goes on either card of the stock, but the nine only on the eight, so the six must come first."""
    board = golf(["9H 7H", *[""] * 6], ["6C", "8C"], unknown={"6C", "8C"})
    found = json.loads(solve("golf", board, "--json", "--seconds", 30)[1])
    assert (found["verdict"], found["moves"], found["estimate"]["move"]) == ("unknown", [], "draw")
    assert found["estimate"]["chance"] == pytest.approx(0.5, abs=0.06)


@pytest.mark.slow
def test_the_best_move_is_the_one_that_wins(solve):
    board = golf(GOLF_COLUMNS, ["KC", "QD"], unknown={"KC", "QD"})
    status, output, _ = solve("golf", board, "--seconds", 30)
    assert status == 0 and "Best move: 5H" in output and "100%" in output and "winnable" not in output


def test_the_unknown_case_gives_no_verdict_and_cannot_be_played(command):
    path = case_file("tripeaks-unknown-cards.board")
    found = json.loads(command("solve", "tripeaks", "--board", path, "--json", "--seconds", 0.3)[1])
    assert found["verdict"] == "unknown" and found["estimate"]["unknown_cards"] == 18
    status, _, errors = command("play", "tripeaks", "--board", path)
    assert status == 1 and "?? stands for 18" in errors and "cardcore solve" in errors


def klondike_as_seen():
    game = cardcore.new_game("klondike", deal=4)
    columns = [" ".join(["??"] * (n - 1) + texts(game, f"tableau{n}")[-1:]) for n in range(1, 8)]
    return "\n".join([*columns, "Talon:" + " ??" * 24])


def test_a_guess_never_shows_an_unknown_card():
    reading = Reading(cardcore.load_ruleset("klondike"), klondike_as_seen())
    one, other = (shown(reading.guess(seed)) for seed in (1, 2))
    faces = [{pile: [card if up else None for card, up in cards] for pile, cards in t.items()} for t in (one, other)]
    assert one != other and faces[0] == faces[1] and faces[0]["tableau7"].count(None) == 6


@pytest.mark.parametrize(
    ("change", "more", "message"),
    [
        (lambda text: text[:-3], (), "leaves 45 cards unnamed, but has 44"),
        (lambda text: text + " ??", (), "has 46 of ??; that is 1 too many"),
        (lambda text: "??" + text[2:], (), "b.txt:1: a ?? here stands for a card that lies face up"),
        (lambda text: text, ("--best",), "--best needs every card"),
    ],
)
def test_mistakes_with_unknown_cards(solve, change, more, message):
    status, _, errors = solve("klondike", change(klondike_as_seen()), *more)
    assert status == 1 and message in errors


@pytest.mark.slow
def test_a_move_is_the_same_in_every_guess_where_the_deck_has_copies(solve):
    """Two suits lie nearly in order beside six spaces, so no guess is lost."""
    run = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C"
    columns = [run, run, "?? AC", "?? 2C", *[""] * 6]
    board = "\n".join(["Foundations:" + " KC" * 6, *(f": {column}" for column in columns)])
    found = json.loads(solve("spider-1-suit", board, "--json", "--seconds", 2)[1])["estimate"]
    assert found["won"] > 0 and found["lost"] == 0


@pytest.mark.parametrize(
    "write",
    [
        lambda columns, rows: [*columns, "", "Stock:", *rows],
        lambda columns, rows: [*columns, *(f"Talon: {row}" for row in rows)],
        lambda columns, rows: [*(f"{n}: {column}" for n, column in enumerate(columns, 1)), *rows],
        lambda columns, rows: [line.replace("C", "") for line in columns + rows],
    ],
)
def test_spider_as_people_type_it(write):
    game, columns, rows = spider_lines("spider-1-suit")
    assert shown(from_board("spider-1-suit", "\n".join(write(columns, rows)))[0]) == shown(game)


def test_numbered_piles_out_of_order_are_refused():
    _, columns, rows = spider_lines()
    numbered = [f"{n}: {column}" for n, column in zip([1, 3, 2, *range(4, 11)], columns, strict=True)]
    with pytest.raises(cardcore.InputError, match=r":2: .* 3 follows 1"):
        from_board("spider-2-suits", "\n".join(numbered + rows))


def test_finished_suits_that_are_left_out_are_asked_for():
    run = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C"
    with pytest.raises(cardcore.InputError, match=r"78 cards are missing.*Foundations: KS"):
        from_board("spider-1-suit", "\n".join([run, run, "?? AC", "?? 2C", *[":"] * 6]))


@pytest.mark.parametrize("has_a_waste", [False, True])
def test_a_first_draw_that_the_board_has_not_made_is_told(solve, has_a_waste):
    board = as_json(cardcore.new_game("klondike-3", deal=2))
    if not has_a_waste:
        board["stock"] += board.pop("waste")[::-1]
    status, output, errors = solve("klondike-3", json.dumps(board))
    assert status == 0 and output.startswith("winnable") and ("Draw once" in errors) != has_a_waste


@pytest.mark.parametrize("name", ["freecell", "spider-1-suit", "yukon"])
def test_a_printed_line_names_both_piles_and_plays_as_printed(command, name):
    game, printed = cardcore.new_game(name, deal=6), command("solve", name, "--deal", 6)[1].split(":\n")[1]
    for text in (each.strip() for each in printed.split(",")):
        game.play(text)
        assert text == "draw" or " to " in text
    assert game.outcome == "won"


def test_a_board_comes_through_a_pipe():
    board = json.dumps(as_json(cardcore.new_game("klondike", deal=4)))
    assert run_cardcore("solve", "klondike", "--board", "-", stdin=board).stdout.startswith("winnable")


def test_with_no_time_the_hint_stands_and_is_named_as_the_board_has_it(solve):
    position = cardcore.new_game("tripeaks", deal=1).position
    base = [position.top(f"tableau{n}").text[0] for n in range(19, 29)]
    lines = ["?? " * 3, "?? " * 6, "?? " * 9, " ".join(base), "Talon:" + " ??" * 23, f"Waste: {position.top('waste')}"]
    output = solve("tripeaks", "\n".join(lines), "--seconds", 0.01)[1]
    rank, place = re.search(r"Best move: (.) from row 4, place (\d+) to waste", output).groups()
    assert base[int(place) - 1] == rank


@pytest.mark.slow
def test_a_lost_board_is_told_from_a_lack_of_time(solve):
    """The fives can only go from one six to another, so no hidden card ever shows."""
    columns = ["6H 5S", "6D", "6C 5H", "6S", "KC", "KD", "?? " * 36 + "KH"]
    board = "\n".join(f"?? {column}" for column in columns)
    assert "No move is of use: the solver lost" in solve("yukon", board, "--seconds", 5)[1]
