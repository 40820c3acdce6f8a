"""Where defences may go, and how the table shows it."""

from math import dist

import pytest

from highorbit.bots.random import RandomBot
from highorbit.gothic.fortifying.works import works
from highorbit.gothic.schema.table import DefenceAim
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.previews import preview
from tests.gothic.fortifying.helpers import MEDIUM, buy, fortifying, sell, shift
from tests.gothic.helpers import refused

HIGH, LOW, GROUPS = "High Orbit Defences", "Low Orbit Defences", "Squadrons of Defences"


@pytest.mark.parametrize("defence", ["weapons-platform", "defence-monitor", "orbital-mine"])
@pytest.mark.parametrize(
    ("body", "reach"),
    [
        ({"size": "small"}, 7.5 + 10),
        ({"size": "medium"}, 12.5 + 15),
        ({"size": "large"}, 20 + 30),
        ({"kind": "moon", "at": [130, 60]}, 2.5 + 10),
    ],
)
def test_high_orbit_is_the_gravity_well_of_a_planet_or_moon(defence, body, reach):
    game = fortifying(*([MEDIUM, body] if "kind" in body else [MEDIUM | body]))
    x = body.get("at", [60])[0]
    for place in [(x + reach + 0.1, 60), (x, 60), (1050, 0)]:
        with refused(HIGH):
            buy(game, defence, *place)
    buy(game, defence, x + reach, 60)


def test_ground_defences_stand_on_the_ground_edge_and_face_out():
    game = fortifying()
    for x, y, heading in [(1050, 1, 0), (80, 60, 0), (80, 0, 0), (1121, 0, 0), (1050, 0, 45)]:
        with refused(LOW):
            buy(game, "laser-silo", x, y, heading=heading)
    buy(game, "laser-silo", 1050, 0)


@pytest.mark.parametrize(("defence", "x", "y"), [("laser-platform", 60, 80), ("air-base", 1050, 0)])
def test_bases_may_touch_but_not_overlap(defence, x, y):
    game = fortifying()
    first = buy(game, defence, x, y)
    with refused("Planetary Defences"):
        buy(game, defence, x + 3.1, y)
    buy(game, defence, x + 3.2, y)
    shift(game, first, x - 0.5, y)
    with refused("Planetary Defences"):
        shift(game, first, x + 0.5, y)


@pytest.mark.parametrize("defence", ["laser-platform", "system-ship", "orbital-mine", "minefield"])
def test_nothing_is_placed_within_30_cm_of_a_warp_rift(defence):
    game = fortifying(MEDIUM, {"kind": "warp-rift", "at": [110, 60], "length": 20, "width": 10})
    with refused("Warp Rifts"):
        buy(game, defence, 80, 60)
    buy(game, defence, 40, 60)


def test_a_minefield_has_its_rolled_size_and_an_edge_within_15_cm_of_a_feature():
    game = fortifying()
    with refused("Minefields"):
        buy(game, "minefield", 90.1, 60)
    buy(game, "minefield", 90, 60)
    buy(game, "minefield", 35, 60)
    shift(game, "minefield-1", 85, 60)
    with refused("Minefields"):
        buy(game, "laser-platform", 85, 60)
    sell(game, "minefield-1")
    buy(game, "minefield", 60, 85, heading=90)
    assert [(each.size, each.x) for each in works(game.state, "b")] == [((10, 10), 35), ((15, 5), 60)]


def test_a_mine_that_is_sold_back_scores_nothing():
    game = fortifying()
    notes = game.state.notes
    buy(game, "orbital-mine", 80, 60)
    shift(game, game.state.ordnance[0].id, 80.5, 60)
    sell(game, game.state.ordnance[0].id)
    assert (game.state.ordnance, game.state.notes) == ([], notes)


@pytest.mark.parametrize(("defence", "most"), [("laser-platform", 6), ("system-ship", 6), ("orbital-dock", 4)])
def test_squadrons_of_six_or_four(defence, most):
    game = fortifying()
    last = ""
    for number in range(most):
        last = buy(game, defence, 48 + 4 * number, 80, join=last)
    assert [ship.squadron for ship in game.state.ships[2:]] == [game.state.ship(last).squadron or None] * most
    with refused(GROUPS):
        buy(game, defence, 48 + 4 * most, 80, join=last)


def test_a_squadron_is_a_chain_of_one_kind_and_breaks_where_a_link_is_sold():
    game = fortifying()
    first = buy(game, "laser-platform", 46, 80)
    with refused("Squadron Formation"):
        buy(game, "laser-platform", 61.1, 80, join=first)
    for defence in ("system-ship", "orbital-mine"):
        with refused(GROUPS):
            buy(game, defence, 60, 80, join=first)
    middle = buy(game, "weapons-platform", 60, 80, join=first)
    buy(game, "laser-platform", 74, 80, join=middle)
    sell(game, middle)
    assert [ship.squadron for ship in game.state.ships[2:]] == ["", ""]


def test_every_sample_of_the_random_bot_is_legal():
    game, bot = fortifying(), RandomBot(1)
    for _ in range(12):
        options = game.options("b")
        for option in options:
            game.copy().play("b", bot.sample(game.view("b"), option))
        game.play("b", bot.sample(game.view("b"), options[bot.dice.below(11)]))
    assert works(game.state, "b")


def test_the_ghost_snaps_from_a_near_miss_and_explains_a_wide_one():
    view = fortifying().view("b")
    near, wide = (preview(view, "b", DefenceAim("", "laser-platform", (x, 60))) for x in (88.5, 97.5))
    assert (near.ban, near.at) == (None, pytest.approx((87.5, 60), abs=0.02))
    assert (wide.ban.rule, wide.at) == (HIGH, (97.5, 60))
    assert "10 cm too far" in wide.ban.reason
    assert preview(view, "b", DefenceAim("", "missile-silo", (1040, 6))).command.at == (1040, 0)


def test_coverage_is_the_weapons_range_less_the_planets_shadow():
    game = fortifying(points=60)
    buy(game, "weapons-platform", 80, 60)
    shop = controls(game.view("b"), "b", None, ["b"]).shop
    (cover,) = shop.works[0].covers
    assert {(140, 60), (72.5, 60)} <= set(cover.points)
    assert max(dist(point, (80, 60)) for point in cover.points) == pytest.approx(60, abs=0.1)
    assert (shop.left, [ware.id for ware in shop.wares if ware.ban][:2]) == (30, ["minefield", "defence-monitor"])
    assert controls(game.view("a"), "a", None, ["b"]).shop is None
