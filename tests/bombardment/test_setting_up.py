from collections import Counter

import pytest
from msgspec.structs import replace

from highorbit.bombardment.designs import points, stock_designs
from highorbit.bombardment.muster import muster
from highorbit.bombardment.schema.commands import Arrange, FinishPhase, FlyShip, Posting
from highorbit.bombardment.schema.state import SiegeSetup
from highorbit.bots.bombardment.layouts import suggest
from highorbit.core.dice import Dice
from highorbit.core.schema.errors import BadInput, Refused
from tests.bombardment.helpers import ORBIT, play, set_up_to

CUTTER = """
attackers = ["Cutter", "scout"]

[[designs]]
name = "Cutter"
kind = "ship"
size = 10
hull = 50
armour = 4
aspect = 2
drive = 8
beams = { count = 3, strength = 10, range = 38 }
"""


def changed(game, id, **changes):
    postings = suggest(game.view(game.state.side), Dice(1)).postings
    return Arrange([replace(posting, **changes) if posting.piece == id else posting for posting in postings])


def row_city(**places):
    """Homes along y = 20, and the rest above them."""
    names = [f"residential-{n}" for n in range(1, 6)] + [f"industrial-{n}" for n in range(1, 5)] + ["governmental-1"]
    spots = {name: (26 + 2 * (n % 5), 20 + 2 * (n // 5)) for n, name in enumerate(names)}
    return [Posting(name, places.get(name.replace("-", "_"), at), troops=20) for name, at in spots.items()]


@pytest.mark.parametrize(("scale", "share"), [("full", 1), ("short", 0.5)])
def test_the_forces(scale, share):
    siege = muster(SiegeSetup(scale))
    totals = Counter()
    for piece in siege.pieces.values():
        totals[piece.side, piece.group] += points(siege.design(piece)) if piece.design else 0
    budgets = {("a", 0): 10_000, ("b", 0): 5000} | {("b", group): 2000 for group in range(1, 7)}
    assert totals.keys() == budgets.keys()
    assert all(0.9 <= totals[force] / (budget * share) <= 1 for force, budget in budgets.items()), totals
    city = Counter((piece.focus, piece.hull) for piece in siege.pieces.values() if piece.kind == "section")
    assert city == {("residential", 500 * share): 5, ("industrial", 500 * share): 4, ("governmental", 500 * share): 1}
    kinds = Counter(piece.kind for piece in siege.pieces.values())
    assert kinds["blank"] == kinds["battery"] > 0
    assert any(piece.group and piece.kind == "satellite" for piece in siege.pieces.values())


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.upper().replace("\n", " \r\n").encode("utf-8-sig")])
def test_a_forces_file_adds_a_design_at_the_formulas_price(saved):
    siege = muster(SiegeSetup(files={"mine": saved(CUTTER)}))
    fleet = [siege.design(piece) for piece in siege.pieces.values() if piece.side == "a"]
    # 60 for the hull, 40 for the drive and 150 for the beams.
    assert (points(fleet[0]), fleet[1:]) == (250, [stock_designs()["scout"]])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CUTTER.replace('"scout"', '"scoot"'), r"mine: attackers\[1\]: unknown design 'scoot'; did you mean 'scout'"),
        (CUTTER.replace("armour = 4", "armour = 40"), r"mine: designs\[0\].armour"),
        (CUTTER.replace('"ship"', '"battery"'), r"mine: designs\[0\].drive"),
        (f"attackers = {['Cruiser'] * 11}", "mine: attackers: it comes to 11000 points"),
        ('defences = ["Cruiser"]', r"mine: defences\[0\]: Cruiser is a ship"),
        ('reserves = [["Cruiser"]]', "mine: reserves: there must be 6"),
    ],
)
def test_a_bad_forces_file_is_refused_by_field(text, message):
    with pytest.raises(BadInput, match=message):
        muster(SiegeSetup(files={"mine": text.encode()}))


@pytest.mark.parametrize(
    ("places", "message"),
    [
        ({"industrial_1": (24, 22)}, "Industrial 1 must share a side"),
        ({"governmental_1": (26, 24)}, "Governmental 1 must share a side"),
        ({"industrial_1": (27, 22)}, "overlaps"),
        ({"residential_1": (0.5, 20)}, "on the table"),
    ],
)
def test_the_layout_rule(places, message):
    with pytest.raises(Refused, match=message):
        play(set_up_to("city"), Arrange(row_city(**places)))


def test_200_squads_are_shared_between_the_city_and_the_batteries():
    game = set_up_to("city")
    with pytest.raises(Refused, match="only 200"):
        play(game, Arrange([replace(row_city()[0], troops=21), *row_city()[1:]]))
    play(game, Arrange(row_city()))
    with pytest.raises(Refused, match="only 0"):
        play(game, changed(game, "b-beam-battery-1", troops=1))


@pytest.mark.parametrize("id", ["b-beam-battery-1", "blank-b-beam-battery-1"])
def test_no_counter_stands_in_the_city(id):
    game = set_up_to("defences")
    with pytest.raises(Refused, match="cannot stand in a city section"):
        play(game, changed(game, id, at=(30.5, 20.5)))


def test_attackers_start_24_inches_away_or_on_the_edge():
    game = set_up_to("city")
    play(game, Arrange(row_city()))
    play(game, changed(game, ""))
    for at in [(1, 20), (30, 0)]:
        assert play(game.copy(), changed(game, "a-frigate-1", at=at))["a-frigate-1"].level == ORBIT
    for at in [(1.1, 20), (30, 0.1)]:
        with pytest.raises(Refused, match="24″"):
            play(game, changed(game, "a-frigate-1", at=at))


def approach(game, jumping):
    ships = [id for id, piece in game.state.pieces.items() if piece.side == "a"]
    return Arrange([Posting(id, (0, 20), turn=2 if id in jumping else 0, edge="east") for id in ships])


def test_at_most_half_the_attackers_come_by_interspatial_drive():
    game = set_up_to("approach")
    heavy = ["a-dreadnought-1", "a-cruiser-1", "a-cruiser-2", "a-cruiser-3"]
    play(game.copy(), approach(game, heavy))
    # The usual fleet comes to 9,950 of its 10,000 points.
    with pytest.raises(Refused, match="the most is 4975"):
        play(game, approach(game, [*heavy, "a-scout-1"]))
    with pytest.raises(Refused, match="no interspatial drive"):
        play(game, approach(game, ["a-lander-1"]))


def test_an_interspatial_ship_is_secret_until_it_enters_and_cannot_drop_that_turn():
    game = set_up_to("approach")
    play(game, approach(game, ["a-cruiser-1"]))
    while game.state.turn < 2:
        assert "a-cruiser-1" not in game.view("b").pieces
        assert not any("Cruiser 1 will" in event.text for event in game.events("b"))
        play(game, FinishPhase())
    ship = game.view("b").pieces["a-cruiser-1"]
    assert (ship.x, ship.level) == (60, ORBIT)
    with pytest.raises(Refused, match="stays in low orbit"):
        play(game, FlyShip(ship.id, (55, 20), "down"))
    assert play(game, FinishPhase())[ship.id].level == ORBIT
