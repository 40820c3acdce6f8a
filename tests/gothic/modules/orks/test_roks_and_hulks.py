"""Roks and the Ork hulk, in a fleet and as a planet's defences."""

import pytest

from highorbit.core.schema.errors import Refused
from highorbit.gothic.boarding_action import sides
from highorbit.gothic.fortifying.lists import entries
from highorbit.gothic.gunnery import target_column
from highorbit.gothic.helm import move_option
from highorbit.gothic.plotting import plot
from highorbit.gothic.profile import RIGHT
from highorbit.gothic.terrain.gravity import wells_for
from tests.gothic.craft_helpers import answer
from tests.gothic.fortifying.helpers import FINISH, MEDIUM
from tests.gothic.helpers import (
    END,
    a,
    b,
    fire,
    launch,
    markers,
    move,
    order,
    refused,
    salvoes,
    ship,
    state,
    then,
    thrown,
    turn,
    two_dice,
)
from tests.gothic.modules.colossi import next_turn
from tests.gothic.modules.orks.waaagh import AWAY, FULL, scrap, warlord

SHIELDS_DOWN = [[60, 60]] * 3
FROM = {"prow": ((60, 80), 90), "starboard": ((80, 60), 0), "aft": ((60, 40), 90)}


def lanced(target, side="starboard", **dice):
    """One hit past the shields."""
    ships = [target, b("Gothic", *FROM[side])]
    return scrap("shooting", ships, fire("lances", "a", "b"), side="b", blast_markers=SHIELDS_DOWN, hit=[6], **dice)


@pytest.mark.parametrize("name", ["lock-on", "reload-ordnance", FULL, "brace-for-impact"])
def test_a_rok_keeps_its_orders_though_it_is_targeted_as_a_defence(name):
    game = scrap("movement", [a("Rok"), AWAY], order(name))
    assert state(game, "a")["order"] == name
    assert target_column(game.state.ship("a"), RIGHT)[1] == "defences"


@pytest.mark.parametrize(("ship_class", "rule"), [("Rok", "Roks"), ("Ork Hulk", "Ork Hulks")])
@pytest.mark.parametrize("name", ["come-to-new-heading", "burn-retros"])
def test_neither_can_manoeuvre_by_order(ship_class, rule, name):
    with refused(rule):
        scrap("movement", [a(ship_class), AWAY], order(name))


@pytest.mark.parametrize(("ship_class", "damage"), [("Rok", 4), ("Ork Hulk", 30)])
def test_they_move_ten_whatever_is_in_the_way(ship_class, damage):
    game = scrap("movement", [a(ship_class, damage=damage), AWAY], blast_markers=[[60, 62]])
    option = move_option(game.state, game.state.ship("a"))
    assert (option.minimum, option.maximum) == (10, 10)
    assert state(game, "a")["state"] == ("crippled" if ship_class == "Rok" else "active")


def test_a_rok_turns_only_by_gravity():
    with refused("Turning"):
        scrap("movement", [a("Rok"), AWAY], move(10, turn(10)))
    planet = {"features": [{"kind": "planet", "size": "medium", "at": [80, 70], "radius": 10}]}
    game = scrap("movement", [a("Rok"), AWAY], move(10, {"turn": 45, "free": True}), terrain=planet)
    assert state(game, "a")["heading"] == 45


@pytest.mark.parametrize(("extra", "heading"), [(9, 0), (10, 90)])
def test_a_roks_thrust_goes_any_way_and_from_ten_is_its_course(extra, heading):
    game = scrap("movement", [a("Rok"), AWAY], order(FULL), speed=two_dice(extra))
    with refused("Turning"):
        then(game, move(11, turn(90), extra - 1))
    game.play("a", plot(game.state, game.state.ship("a"), 90, 70))
    assert (state(game, "a")["at"], state(game, "a")["heading"]) == ([60 + extra, 70], heading)


def test_a_critical_hit_does_a_rok_one_more_damage():
    game = lanced(a("Rok"), critical=[6])
    assert (state(game, "a")["hits"], thrown(game, "critical-table")) == (6, [])


def test_a_rok_breaks_up_into_four_blast_markers():
    game = lanced(a("Rok", damage=7))
    assert (state(game, "a")["state"], len(markers(game)) - 3, thrown(game, "catastrophe")) == ("destroyed", 4, [])


def test_a_rok_that_is_overrun_breaks_up_too():
    ships = [a(at=(60, 47)), b("Rok", (60, 60), damage=7)]
    game = scrap("movement", ships, move(10), {"do": "board", "ship": "a", "target": "b"}, END, END, END, END)
    assert state(game)["state"] == "destroyed"


def fortified(*commands, **dice):
    return scrap(
        "deployment",
        [a(status="undeployed"), b("Kill Kroozer", status="undeployed")],
        *commands,
        scenario="planetary-assault",
        terrain={"features": [MEDIUM], "low_orbit": True},
        staging={"calls": [{"side": "a", "kind": "attacker", "subject": "a"}]},
        notes={"fortifying": "b", "defence-allowance": 1000},
        **dice,
    )


def test_orks_buy_roks_and_a_hulk_in_place_of_the_fortress():
    sold = {entry.id for entry in entries(fortified().state, "b")}
    assert {"rok", "space-hulk", "minefield", "system-ship"} <= sold
    assert "blackstone-fortress" not in sold


@pytest.mark.parametrize(
    ("roll", "fall", "x", "fate"), [(11, 12, 82, "active"), (12, 7, 75, "active"), (12, 8, 74.1, "destroyed")]
)
def test_a_bought_rok_falls_on_a_twelve(roll, fall, x, fate):
    game = fortified({"do": "buy-defence", "defence": "rok", "at": [82, 60]})
    game.state.dice.script |= {"rok-orbit": two_dice(roll), "rok-fall": two_dice(fall)}
    rok = then(game, FINISH).state.ships[-1]
    assert (rok.x, rok.status) == (pytest.approx(x), fate)


@pytest.mark.parametrize("ship_class", ["Orbital Rok", "Orbital Hulk"])
def test_as_defences_they_only_reload_or_brace_on_seven(ship_class):
    game = scrap("movement", [a(ship_class, leadership=5), AWAY])
    with refused("Planetary Defences Leadership"):
        then(game, order(FULL))
    assert state(then(game, order("reload-ordnance")), "a")["leadership"] == 7


def test_a_hulk_has_leadership_six_no_extra_speed_and_no_gravity_well():
    game = scrap("movement", [a("Ork Hulk", leadership=8), AWAY], order(FULL))
    assert (state(game, "a")["leadership"], move_option(game.state, game.state.ship("a")).maximum) == (6, 10)
    assert wells_for(game.state, game.state.ship("b")) == []


@pytest.mark.parametrize(("target", "dice"), [("Emperor", 3), ("Space Station", 2)])
def test_a_hulk_rams_on_three_dice_unless_at_a_defence(target, dice):
    game = scrap("movement", [a("Ork Hulk"), b(target, (60, 72))], order(FULL), answer("ram-b"))
    assert thrown(game, "leadership") == [dice]


def test_a_hulk_turns_at_the_end_of_every_second_move_even_facing_a_chaos_hulk():
    game = next_turn(scrap("movement", [a("Ork Hulk"), b("Space Hulk", (170, 5), 0)], move(10, turn(45))))
    with refused("Turning"):
        then(game, move(10, turn(45)))
    assert state(then(next_turn(game), move(10, turn(45))), "a")["heading"] == 90


@pytest.mark.parametrize(
    ("dice", "side", "lost"),
    [
        ([1, 2], "prow", {"dorsal lances": 1}),
        ([2, 3], "prow", {"shields": 1}),
        ([2, 6], "prow", {"turrets": 1}),
        ([3, 1], "starboard", {"starboard launch bays": 1}),
        ([3, 1], "prow", {"prow torpedoes": 1}),
        ([4, 4], "starboard", {"starboard torpedoes": 1}),
        ([4, 4], "aft", {"aft gunz": 2}),
        ([4, 5], "prow", {"prow gunz": 2}),
        ([5], "prow", {"thrusters": 1}),
    ],
)
def test_the_hulks_critical_hits(dice, side, lost):
    hulk = lanced(a("Ork Hulk"), side, critical=[6], hulk_critical=dice).state.ship("a")
    found = {gun.data.title: loss for gun, loss in zip(hulk.profile.weapons, hulk.weapon_losses, strict=False)}
    found |= {"shields": 3 - hulk.shields, "turrets": 6 - hulk.turrets, "thrusters": hulk.notes.get("hulk-thrusters")}
    assert {name: loss for name, loss in found.items() if loss} == lost


@pytest.mark.parametrize(("roll", "strengths"), [(12, [4]), (8, [])])
def test_losses_come_off_the_roll(roll, strengths):
    hulk = a("Ork Hulk", weapon_losses=[0, 8, *[0] * 9])
    game = scrap("shooting", [hulk, AWAY], launch(), torpedo_strength=two_dice(roll))
    assert ([each["strength"] for each in salvoes(game)], state(game, "a")["loaded"]) == (strengths, False)


@pytest.mark.parametrize(("roll", "rolled"), [(5, [1, 1]), (6, [])])
def test_mad_meks_spare_a_hulk_a_critical_hit_on_a_six(roll, rolled):
    game = lanced(a("Ork Hulk", options=warlord("mad-meks")), critical=[6], mad_meks=[roll])
    assert thrown(game, "hulk-critical") == rolled


@pytest.mark.parametrize(("roll", "left"), [(6, []), (9, ["asteroid-field"]), (12, ["warp-rift"])])
def test_a_hulks_end(roll, left):
    game = lanced(a("Ork Hulk", damage=39), catastrophe=two_dice(roll))
    assert ([feature.kind for feature in game.state.terrain.features], state(game)["hits"]) == (left, 8)


def test_an_ork_hulk_boards_a_star_fort_and_a_rok_cannot():
    board, fort = {"do": "board", "ship": "a", "target": "b"}, ship("b", "Ramilies", (90, 60))
    game = scrap("movement", [a("Ork Hulk", (75, 60), 90), fort], move(10), board, boarding=[5, 1])
    attack, defence = sides(game.state, [game.state.ship("a")], game.state.ship("b"))
    assert (attack.value, defence.value) == (40, 52)
    # The Orks have 5 and +1; the fort has 1, and +1 for its higher value.
    assert state(then(game, END, END, END, END))["quadrants"]["west"]["hits"] == 8
    with pytest.raises(Refused, match="hulk"):
        scrap("movement", [a("Rok", (76, 60), 90), fort], move(10), board)
