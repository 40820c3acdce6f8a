import pytest

from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.schema.table import MoveAim, ToolAim
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.previews import preview
from tests.gothic.helpers import (
    END,
    YES,
    asked,
    b,
    fire,
    move,
    order,
    refused,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
    turn,
)
from tests.gothic.modules.colossi import next_turn, scripted

RULE = "Activated Blackstone Fortress"
AWAY = b("Lunar", (170, 5), 0)
PLANET = {"features": [{"kind": "planet", "size": "medium", "at": [80, 60], "radius": 10}]}


def fortress(id="a", at=(20, 60), charge=0, **fields):
    notes = {"fortress-charge": charge, "fortress-link": "a"} if charge else {}
    return ship(id, "Blackstone Fortress", at, notes=notes, **fields)


def pair(charge):
    return [fortress("a", (20, 55), charge), fortress("a2", (20, 65), charge)]


def charge(*partners):
    return {"do": "charge-fortress", "ship": "a", "partners": list(partners)}


def shot(heading=90):
    return {"do": "fire-fortress", "ship": "a", "heading": heading}


def test_it_takes_no_orders_and_passes_every_test():
    game = scripted("movement", [fortress(leadership=1), AWAY])
    assert pass_chance(game.state, game.state.ship("a"), []) == 1
    for name in ("lock-on", "brace-for-impact"):
        with refused(RULE):
            then(game, order(name))


def test_it_moves_up_to_10_cm_in_any_direction():
    game = scripted("movement", [fortress(), AWAY])
    assert preview(game.state, "a", MoveAim("a", (14, 52))).at == pytest.approx((14, 52), abs=0.1)
    with refused("Move Distance"):
        then(game, move(10.1))
    assert then(game.copy(), END).state.phase == "shooting"
    assert state(then(game, move(turn(180), 10)), "a")["at"] == [20, 50]


def test_an_engine_room_hit_does_not_pin_its_heading():
    ships = [fortress(), b("Gothic", (40, 60), 0)]
    blasts = [[20, 60]] * 6
    game = scripted(
        "shooting",
        ships,
        fire("lances", "a", "b"),
        side="b",
        blast_markers=blasts,
        hit=[6],
        critical=[6],
        critical_table=[3, 3],
    )
    assert (state(game, "a")["hits"], state(game, "a")["criticals"]) == (14, [])


def test_it_adds_no_die_in_boarding():
    board = {"do": "board", "ship": "b", "target": "a"}
    game = scripted("movement", [fortress(), b("Lunar", (34, 60))], move(10, id="b"), board, END, END, END, side="b")
    then(game, END)
    assert sum(thrown(game, "boarding")) == 1


def test_it_charges_for_two_turns_and_must_fire_in_the_third():
    game = scripted("movement", [fortress(), b("Emperor", (100, 80), 180)], charge())
    for _ in range(2):
        with refused(RULE):
            then(game, move(1))
        then(game, END)
        for command in (fire(), shot()):
            with refused(RULE):
                then(game, command)
        next_turn(game)
    with refused(RULE):
        then(game, move(1))
    with refused("Blackstone Fortress"):
        then(game, END, END)
    (tool,) = controls(game.state, "a", None, ["a"]).ships["a"].tools
    game.play("a", preview(game.state, "a", ToolAim("a", tool.id, tool.start)).command)
    assert (state(game)["state"], thrown(game, "catastrophe")) == ("destroyed", [])
    then(next_turn(game), move(5))


def test_it_may_give_up_halfway():
    game = next_turn(scripted("movement", [fortress(), AWAY], charge()))
    then(game, {"do": "special", "rule": "blackstone-fortress", "action": "stop-charging", "ship": "a"}, move(5))
    assert game.state.ship("a").notes == {}


def test_stems_count_and_shields_do_not():
    near, base_only, beyond = b("Lunar", (60, 62.4)), ship("b2", "Lunar", (70, 62.6)), ship("b3", "Lunar", (112.6, 60))
    ships = [fortress(charge=3), near, base_only, beyond, ship("a2", "Murder", (90, 60.5))]
    game = scripted("shooting", ships, shot(), hit=[4, 4, 4, 3])
    assert thrown(game) == [8]
    assert [state(game, id)["hits"] for id in ("b", "b2", "b3", "a2")] == [5, 8, 8, 0]
    with refused("Direct Fire"):
        then(game, fire())


def test_a_near_miss_can_be_braced_for():
    game = scripted("shooting", [fortress(charge=3), b("Lunar", (60, 62))], hit=[6, 6], brace=[4])
    assert asked(game, shot()).kind == "brace"
    assert state(then(game, YES))["hits"] == 7


def test_a_crippled_fortress_cannot_charge_and_loses_its_charge():
    with refused(RULE):
        scripted("movement", [fortress(damage=8), AWAY], charge())
    ships = [fortress(charge=2, damage=7), b("Gothic", (40, 60), 0)]
    game = scripted("shooting", ships, fire("lances", "a", "b"), side="b", blast_markers=[[20, 60]] * 6, hit=[6])
    assert game.state.ship("a").notes == {}


def test_each_linked_fortress_adds_90_cm_and_8_shots():
    game = scripted("shooting", [*pair(3), b("Emperor", (199, 62))], shot(), table=[240, 120])
    assert thrown(game) == [16]
    with refused(RULE):
        scripted("shooting", [*pair(3), AWAY], shot(10))


def test_no_more_than_three_link_and_within_5_cm():
    places = [(20, 60), (27, 60), (20, 67), (27, 67)]
    four = [fortress(id, at) for id, at in zip(["a", "a2", "a3", "a4"], places, strict=True)]
    assert scripted("movement", [*four[:3], AWAY], charge("a2", "a3")).state.ship("a3").notes["fortress-charge"] == 1
    for ships, partners in [
        (four, ["a2", "a3", "a4"]),
        ([fortress(), fortress("a2", (31.1, 60))], ["a2"]),
        (four, ["a"]),
    ]:
        with refused(RULE):
            scripted("movement", [*ships, AWAY], charge(*partners))


def test_escorts_and_ordnance_burn_up_between_them():
    ships = [*pair(1), b("Sword", (35, 60))]
    game = scripted("movement", ships, move(20, id="b"), side="b", ordnance=[salvo("b9", (40, 60), 270)])
    assert state(game)["state"] == "destroyed"
    assert salvoes(then(game, END, END, END)) == []
    assert game.state.ship("a").notes["fortress-charge"] and state(game, "a")["hits"] == 16


def test_a_capital_ship_disrupts_them():
    ships = [*pair(1), b("Emperor", (30, 60), order="brace-for-impact")]
    game = scripted("movement", ships, move(10, id="b"), side="b", first_side="a", hit=[4] * 5, disruption=[2, 6])
    assert (thrown(game), thrown(game, "brace")) == ([16], [])
    assert [state(game, id)["hits"] for id in ("b", "a", "a2")] == [7, 14, 10]
    next_turn(game)
    for command in (move(1), charge()):
        with refused(RULE):
            then(game, command)
    with refused(RULE):
        then(game, END, fire())
    then(next_turn(game), charge())


@pytest.mark.parametrize(("roll", "heading", "destroyed"), [(2, 180, True), (1, 180, False), (6, 90, False)])
def test_from_low_orbit_it_kills_the_planet_on_a_2(roll, heading, destroyed):
    game = scripted(
        "shooting", [fortress(at=(1050, 55), charge=3), AWAY], shot(heading), terrain=PLANET, exterminatus=[roll]
    )
    assert ("planet-destroyed" in game.state.notes) == destroyed
