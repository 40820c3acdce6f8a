"""Positions from the middle of an Invasion."""

import pytest

from highorbit.gothic.positions import play_position, read_position
from highorbit.gothic.scenarios.invasion.decks import DECKS
from tests.gothic.helpers import END, ONES, a, asked, b, ship, then

DOCK = (140, 60)
# Out of the way of the usual positions. Its gravity well reaches 55 cm from its centre.
WORLD = {"kind": "planet", "at": [140, 100], "size": "large", "radius": 25}
_DICE = ("edge", "arrival", "substitution", "capture", *ONES)
every_card = pytest.mark.parametrize(
    ("side", "card"), [pytest.param(side, card, id=card.id) for side, deck in DECKS.items() for card in deck.cards]
)


def invasion(phase, ships, notes, *commands, **fields):
    """Each keyword is a field of the position, or else the dice for a purpose."""
    dice = {purpose: fields.pop(purpose.replace("-", "_"), []) + [1] * 40 for purpose in _DICE}
    dock = {**ship("dock", "Civil Dock", DOCK), "side": "b"}
    terrain = {"features": [WORLD], "low_orbit": True}
    document = {"scenario": "invasion", "phase": phase, "ships": [*ships, dock], "notes": notes, "terrain": terrain}
    return then(play_position(read_position({**document, "dice": dice, **fields})), *commands)


def arriving(card, side="a", **fields):
    """The side's turn begins with that card face down on the west edge."""
    marker = {"id": f"card-{side}2", "side": side, "state": "face-down", "at": [0, 60], "edge": "west"}
    ships = [a("Murder", (100, 10)), b("Lunar", (170, 10))]
    notes = {f"{side}:card-{side}2": card}
    game = invasion("end", ships, notes, side="ab"[side == "a"], staging={"contacts": [marker]}, **fields)
    asked(game, END)
    return game


def spent(side):
    """Notes that turn over five of the side's cards."""
    return {f"card-{side}{number + 1}": card.id for number, card in enumerate(DECKS[side].cards[:5])}


def answer(game, *choices):
    for choice in choices:
        asked(game, {"do": "answer", "choice": choice})
