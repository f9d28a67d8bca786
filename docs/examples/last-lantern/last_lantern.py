from cardcore import Award, Ended, Gauge, Mark, Move, Remember, Transfer, by_language, hookimpl, say

PRAYER = by_language(en="A shrine. What do you pray for?", ru="Алтарь. О чём попросите?")
OIL = Move("oil", label=by_language(en="oil: light +4", ru="масло: свет +4"), question=PRAYER)
DAWN = Move("dawn", label=by_language(en="dawn: every foe −3", ru="заря: всем врагам −3"), question=PRAYER)
DESCEND = Move("draw", source="stock", label=by_language(en="go deeper", ru="спуститься"))
LIGHT, COST = by_language(en="light", ru="свет"), by_language(en="to go deeper", ru="за спуск")
DARKNESS = Ended("lost", by_language(en="Your lantern went out", ru="Ваш фонарь погас"))
AMBUSH = Ended("lost", by_language(en="A fifth foe came, and you were surrounded", ru="Пятый враг: вас окружили"))


def deeds(position):  # each move that the player has, with its effects
    def wound(pile, harm):
        life = position.marks(foe := foes[pile]).get("life", foe.rank) - harm
        return [Mark(pile, "life", life)] if life > 0 else [Transfer(pile, "dark"), Award(foe.rank, foe.name)]

    light, foes = position.recall("light", 10), dict(position.tops("foe"))
    for _, card in position.playable("hand"):
        depth, fuel = position.depth("hand", card), min(10 - light, card.rank if card.suit == "F" else 1)
        for pile, foe in foes.items():
            harm = card.rank * (2 if card.color == foe.color else 1)
            strike = Move("strike", (card,), "hand", pile, label=say("{foe} −{harm}", foe=foe.name, harm=harm))
            yield strike, [Transfer("hand", "dark", depth=depth), *wound(pile, harm)]
        burn = Move("burn", (card,), "hand", "lantern", label=say("{light} +{fuel}", light=LIGHT, fuel=fuel))
        yield burn, [Transfer("hand", "lantern", depth=depth), Remember("light", light + fuel)]
    if position.cards("stock"):
        yield DESCEND, [Remember("light", max(0, light - 1 - len(foes))), Remember("steps", 3)]
    if position.cards("shrine"):
        yield OIL, [Transfer("shrine", "dark"), Remember("light", min(10, light + 4))]
        yield DAWN, [Transfer("shrine", "dark"), *(effect for pile in foes for effect in wound(pile, 3))]


class LastLantern:
    @hookimpl
    def offer_moves(self, position):
        return [move for move, _ in deeds(position)]

    @hookimpl
    def move_effects(self, position, move):
        return dict(deeds(position)).get(move)

    @hookimpl
    def settle(self, position):  # turns up the next card of a descent, and sends it to the first place with room
        if (steps := position.recall("steps", 3)) and (card := position.top("stock")):
            free = (p for p in position.layout.select(card.values["to"]) if position.count(p) < card.values["room"])
            yield from (Transfer("stock", next(free, "dark"), face_up=True), Remember("steps", steps - 1))

    @hookimpl
    def outcome(self, position):
        return AMBUSH if position.cards("ambush") else None if position.recall("light", 10) else DARKNESS

    @hookimpl
    def status(self, position):
        return {LIGHT: Gauge(position.recall("light", 10), "meter", 10), COST: f"−{1 + position.count('foe')}"}

    @hookimpl
    def rate_position(self, position):  # for hints: light and arms are good, and the life left in foes is bad
        light, piles = position.recall("light", 10), map(position.cards, ("stock", "hand", *position.layout.table))
        return 5 * light + sum(c.values["worth"] * position.marks(c).get("life", c.rank) for p in piles for c in p)
