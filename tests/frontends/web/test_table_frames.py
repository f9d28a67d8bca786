"""What the table sends to the browser. These need no browser."""

import json

import pytest

import cardcore
from cardcore.flow import InlineExecutor, Launch, Lobby, card_name, open_store
from cardcore_web.bridge.looks import Looks
from cardcore_web.bridge.table_data import TableSide, layout_data


@pytest.mark.parametrize("name", cardcore.ruleset_names())
def test_a_frame_is_json_and_gives_away_no_face_down_card(name, tmp_path):
    ruleset = cardcore.load_ruleset(name)
    lobby = Lobby(Launch(ruleset, deal=1), scripted=True, store=open_store(tmp_path), executor=InlineExecutor())
    side, game, seen = TableSide(lobby), lobby.session.game, set()
    json.dumps([Looks(lobby).frame(), layout_data(ruleset)], allow_nan=False)
    for _ in range(3):
        frame, position = side.frame(), game.position
        text = json.dumps(frame, allow_nan=False, ensure_ascii=False)
        assert json.loads(text) == frame == side.frame()
        up = [card for pile in game.view().piles for card in position.cards(pile) if position.is_face_up(card)]
        assert [card["id"] for pile in frame["piles"] for card in pile["cards"] if card] == [card.id for card in up]
        seen |= {card.text for card in up}
        unseen = [card for card in ruleset.layout.deck.cards if card.text not in seen]
        assert not [card for card in unseen if lobby.tr(card_name(card)) in text]
        if game.legal_moves():
            lobby.session.play(game.legal_moves()[0])
    lobby.close()


@pytest.mark.parametrize(
    ("language", "captions"), [("en", ["move"] + ["moves"] * 4), ("ru", ["ход", "хода", "хода", "хода", "ходов"])]
)
def test_the_caption_agrees_with_the_count_of_moves(language, captions, tmp_path):
    launch = Launch(cardcore.load_ruleset("klondike"), deal=1, language=language)
    lobby = Lobby(launch, store=open_store(tmp_path), executor=InlineExecutor())
    side = TableSide(lobby)
    for count, caption in enumerate(captions, 1):
        lobby.session.play("draw")
        assert {"label": caption, "value": str(count)} in side.frame()["figures"]
