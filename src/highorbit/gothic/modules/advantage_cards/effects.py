"""The effects that cards are made of: the amounts that each allows, and its words."""

from typing import Final

SHIP: Final = "ship"
SALVO: Final = "salvo"
MARKER: Final = "marker"
PLAYER: Final = "player"


class Effect:
    """It acts on its `subject`, and has an amount up to `most`, or none if that is 0.

    With words for `less` the amount may be negative. In the words, # is the amount and (s) a plural.
    """

    def __init__(self, id: str, subject: str, lasting: bool, emblem: str, most: int, more: str, less: str = "") -> None:
        self.id = id
        self.subject = subject
        self.lasting = lasting
        self.emblem = emblem
        self.most = most
        self.more = more
        self.less = less

    def words(self, amount: int) -> str:
        text = self.more if amount > 0 else self.less
        return text.replace("#", str(abs(amount))).replace("(s)", "" if abs(amount) == 1 else "s")


def _lasting(id: str, emblem: str, most: int, more: str, less: str = "") -> Effect:
    return Effect(id, SHIP, True, emblem, most, more, less)


def _instant(id: str, emblem: str, most: int, words: str, subject: str = SHIP) -> Effect:
    return Effect(id, subject, False, emblem, most, words)


EFFECTS: Final[dict[str, Effect]] = {
    effect.id: effect
    for effect in [
        _lasting("speed", "helm", 20, "is # cm faster", "is # cm slower"),
        _lasting("turn", "helm", 90, "can turn #° further", "can turn #° less"),
        _lasting("no-run-up", "helm", 0, "need not move before it turns"),
        _lasting("no-minimum-move", "helm", 0, "has no minimum move"),
        _lasting("full-ahead", "helm", 3, "rolls #D6 more on All Ahead Full", "rolls #D6 less on All Ahead Full"),
        _lasting("ignore-blast-markers", "helm", 0, "loses no speed and no gunnery column to blast markers"),
        _lasting("disengage", "helm", 5, "has +# Leadership to disengage", "has −# Leadership to disengage"),
        _lasting("leadership", "command", 5, "has +# Leadership", "has −# Leadership"),
        _lasting("pass-tests", "command", 0, "passes every Leadership test and command check"),
        _lasting("no-orders", "command", 0, "can be given no special order but Brace for Impact"),
        _lasting("no-brace", "command", 0, "is unable to Brace for Impact"),
        _lasting(
            "gunnery",
            "guns",
            4,
            "fires with # column shift(s) to the left",
            "fires with # column shift(s) to the right",
        ),
        _lasting(
            "evasion",
            "shield",
            4,
            "is fired at with # column shift(s) to the right",
            "is fired at with # column shift(s) to the left",
        ),
        _lasting("ignore-long-range", "guns", 0, "has no column shift for firing beyond 30 cm"),
        _lasting("free-targeting", "guns", 0, "needs no test to fire past a closer enemy"),
        _lasting("shields", "shield", 3, "has # more shield(s)", "loses # shield(s)"),
        _lasting("turrets", "shield", 4, "has # more turret(s)", "loses # turret(s)"),
        _lasting("no-criticals", "shield", 0, "ignores critical hits"),
        _lasting("boarding", "guns", 10, "adds # to its boarding value", "takes # off its boarding value"),
        _lasting("raids", "guns", 3, "adds # to its hit-and-run rolls", "takes # off its hit-and-run rolls"),
        _lasting("guided-torpedoes", "ordnance", 0, "re-rolls the misses of its side's torpedoes"),
        _lasting("no-launch", "ordnance", 0, "is unable to launch torpedoes or attack craft"),
        _instant("repair", "repair", 5, "mends up to # repairable critical hit(s)"),
        _instant("restore", "repair", 3, "regains # lost hit(s)"),
        _instant("reload", "ordnance", 0, "reloads its ordnance"),
        _instant("stand-down", "command", 0, "comes off Brace for Impact"),
        _instant("re-rolls", "command", 3, "gains # re-roll(s) for failed Leadership tests"),
        _instant("clear-blast-markers", "shield", 0, "sheds every blast marker that touches its base"),
        _instant("blast-markers", "shield", 3, "has # blast marker(s) placed against its base"),
        _instant("strike", "guns", 6, "suffers # lance shot(s)"),
        _instant("raid", "guns", 3, "suffers # hit-and-run attack(s)"),
        _instant("salvo-strength", "ordnance", 6, "adds # to its strength", SALVO),
        _instant("remove", "ordnance", 0, "is removed from play", MARKER),
        _instant(
            "renew-orders", "command", 0, "After a failed command check, your fleet may go on giving orders", PLAYER
        ),
        _instant("draw", "command", 3, "Draw # card(s)", PLAYER),
        _instant("discard", "sabotage", 3, "The enemy discards # card(s) at random", PLAYER),
    ]
}
