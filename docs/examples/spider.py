"""What Spider adds to the general rules."""

from cardcore import Award, Transfer, hookimpl


class WholeSuits:
    @hookimpl
    def settle(self, position):
        for pile, top in position.tops("tableau"):
            run = [(card.rank, card.suit) for card in position.cards(pile)[-13:] if position.is_face_up(card)]
            if run == [(rank, top.suit) for rank in range(13, 0, -1)]:
                return [Transfer(pile, "foundation", 13), Award(100, "a whole suit", special=True)]
        return None

    @hookimpl
    def veto_move(self, position, move):
        has_a_gap = not all(position.cards(pile) for pile in position.layout.select("tableau"))
        if move.action == "draw" and has_a_gap and position.count("tableau") >= 10:
            return "fill every column first"
        return None
