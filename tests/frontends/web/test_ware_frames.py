"""What the page is sent of wares."""

import tokens
from web_engine import NativeApp


def test_only_a_ware_with_a_price_is_out_of_reach():
    app = NativeApp()
    app.app.lobby._navigator.open(lambda: tokens.shop([]))
    app.send(to="page", dismiss=True)
    offers, _, ahead = (block for block in app.shown["page"]["blocks"] if block.get("look") == "wares")
    assert [item["is_out_of_reach"] for item in (*offers["items"], *ahead["items"])] == [False, False, True, False]
    assert offers["is_showcase"] and "<circle" in offers["items"][0]["picture"]
