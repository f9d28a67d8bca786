"""A player's themes, backs and faces, from the data folder."""

import base64
import shutil
import zipfile

import pygame
import pytest

import cardcore
from cardcore.flow import Launch, Lobby
from cardcore.loading.face_sets import STANDARD_CARDS, card_named
from cardcore.present import Dress, Faces, Theme, theme_named
from cardcore.records.backups import archive
from cardcore_pygame import TableWidget
from cardcore_pygame.art.cards import CardArt
from cardcore_pygame.art.painter import Painter
from cardcore_pygame.art.pictures import can_draw
from tables import choose

GREEN = (0, 255, 0)
GREEN_SVG = '<svg width="63mm" height="88mm"><rect width="63mm" height="88mm" fill="#0f0"/></svg>'
GREEN_GIF = b"GIF89a\1\0\1\0\x80\0\0\0\xff\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"


def write_picture(path, size=(50, 70)):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix in (".svg", ".gif"):
        path.write_bytes(GREEN_GIF if path.suffix == ".gif" else GREEN_SVG.encode())
        return
    image = pygame.Surface(size)
    image.fill(GREEN)
    pygame.image.save(image, path)


def write_set(folder):
    for card in STANDARD_CARDS:
        write_picture(folder / f"{card}.svg")


def open_lobby():
    return Lobby(Launch(), ("theme", "card_back", "own_looks"), can_draw=can_draw)


def is_green(image, x, y):
    color = image.get_at((x, y))
    return color.g > 240 and max(color.r, color.b) < 15


def ace_of(lobby, **style):
    deck = cardcore.Deck()
    art = CardArt(Painter(lobby.with_faces(Theme())), lobby.tr, deck, (100, 140), **style)
    return art.image(next(card for card in deck.cards if card.text == "AS"), Dress())


def test_the_usual_names():
    names = {
        "AS": ["as", "01s", "1S", "ace_of_spades", "cardSpadesA", "English_pattern_ace_of_spades", "s-1"],
        "TH": ["10H", "TH", "H10", "0h", "10_of_hearts", "card_hearts_10"],
        "KD": ["13d", "King of Diamonds", "diamond_king", "king_of_diamonds2"],
        "JK": ["joker", "red_joker", "Joker2", "jokers", "1J"],
        None: ["back01", "14s", "shade", "bottom02", "l01"],
    }
    for card, stems in names.items():
        assert [card_named(f"{stem}.PNG") for stem in stems] == [card] * len(stems)


@pytest.mark.parametrize("kind", ["png", "svg", "gif", "jpg", "bmp"])
def test_each_kind_of_picture_is_drawn(home, kind):
    write_picture(home / f"faces/mine/01s.{kind}")
    lobby = open_lobby()
    choose(lobby, "Settings", "Card faces")
    assert is_green(ace_of(lobby), 50, 90)
    assert is_green(ace_of(lobby), 50, 20) == (kind != "gif")  # a square one lies under our index
    large = ace_of(lobby, large_print=True)
    assert is_green(large, 50, 90) and not is_green(large, 55, 20)


def test_missing_and_unreadable_faces_get_one_notice(home):
    write_set(folder := home / "faces/mine")
    for card in ("AS", "2S", "3S"):
        (folder / f"{card}.svg").unlink()
    (folder / "2S.svg").write_text("<svg")
    write_picture(folder / "3S.png")
    (folder / "3S.png").write_bytes((folder / "3S.png").read_bytes().replace(b"IDAT", b"IXXT"))
    (home / "settings.yaml").write_text("card_faces: mine\n")
    lobby = open_lobby()
    assert lobby.notice.endswith(": AS, 2S, 3S")
    assert len(lobby.with_faces(Theme()).faces) == 49 and not is_green(ace_of(lobby), 50, 20)
    choose(lobby, "Settings")
    assert not lobby.notice


def test_a_games_own_suits_and_faces_win(home):
    write_set(home / "faces/mine")
    lobby = open_lobby()
    lobby.change_settings(card_faces="mine")
    deck = cardcore.Deck(suits={"S": "gold"})
    own, usual = (
        Faces(theme, deck, 100).face(deck.cards[0], Dress()) for theme in (lobby.with_faces(Theme()), Theme())
    )
    assert own == usual
    assert lobby.with_faces(Theme(faces={"AS": "own.svg"})).faces["AS"] == "own.svg"


def test_a_theme_and_a_back_are_chosen_and_give_way_when_broken(home):
    write_picture(home / "backs/lawn.jpg")
    (home / "themes").mkdir()
    (home / "themes/pink.yaml").write_text('accent: "#ff66aa"\n')
    lobby = open_lobby()
    choose(lobby, "Settings", "Card back", *["Theme"] * 4)
    lobby = open_lobby()
    assert theme_named(lobby.theme).accent == "#ff66aa"
    assert base64.b64decode(lobby.card_back.partition(",")[2]) == (home / "backs/lawn.jpg").read_bytes()
    (home / "themes/pink.yaml").write_text("\naccent: pink\n")
    (home / "backs/lawn.jpg").unlink()
    lobby = open_lobby()
    assert "pink.yaml:2:1" in lobby.notice and "lawn.jpg" in lobby.notice
    assert lobby.card_back is None and lobby.theme_for(cardcore.load_ruleset("scarab")) == "egypt"


def test_an_opened_archive_or_picture_is_kept_and_chosen(home, tmp_path):
    with zipfile.ZipFile(tmp_path / "My set.zip", "w") as packed:
        for name in ("../../ace_of_spades.svg", "set/back.svg", "set/notes.txt"):
            packed.writestr(name, GREEN_SVG)
    write_picture(tmp_path / "lawn.png")
    lobby = open_lobby()
    for name in ("My set.zip", "My set.zip", "lawn.png"):
        lobby.import_game(tmp_path / name)
    assert sorted(path.name for path in home.glob("faces/*/*")) == ["AS.svg", "back01.svg"]
    assert (lobby.settings.card_faces, lobby.settings.card_back) == ("My set", "backs/lawn.png")
    assert is_green(ace_of(lobby), 50, 20)


def test_a_backup_holds_them_if_they_fit(home, tmp_path, command, monkeypatch):
    write_picture(home / "faces/mine/AS.bmp", (500, 700))
    command("backup", tmp_path / "all.cardcore")
    with monkeypatch.context() as patch:
        patch.setattr(archive, "MAX_BACKUP_BYTES", 500_000)
        status, output, errors = command("backup", tmp_path / "small.cardcore")
    assert not status and "not in the backup" in output + errors
    shutil.rmtree(home / "faces")
    command("restore", tmp_path / "all.cardcore")
    assert (home / "faces/mine/AS.bmp").exists()


def test_the_widget_takes_a_folder(tmp_path):
    write_set(tmp_path / "set")
    (tmp_path / "set/KH.svg").unlink()
    with pytest.warns(UserWarning, match="KH$"):
        table = TableWidget(cardcore.new_game("golf", deal=1), card_faces=tmp_path / "set", reduced_motion=True)
    table.draw(surface := pygame.Surface((900, 700)))
    assert pygame.mask.from_threshold(surface, GREEN, (9, 9, 9)).count() > 20_000
