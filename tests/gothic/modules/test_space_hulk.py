"""The hulk is at (60, 60) facing north."""

import pytest

from highorbit.gothic.gunnery import effective
from highorbit.gothic.leadership import needed
from highorbit.gothic.phases.flight_deck import craft_limit
from highorbit.gothic.table.board import board
from tests.gothic.craft_helpers import BOAT, B, fly, wave
from tests.gothic.helpers import (
    END,
    a,
    b,
    fire,
    launch,
    move,
    order,
    refused,
    salvo,
    ship,
    state,
    then,
    thrown,
    turn,
    two_dice,
)
from tests.gothic.modules.colossi import next_turn, scripted

AWAY = b("Lunar", (170, 5), 0)
SHIELDS_DOWN = [[60, 60]] * 3
PLANET = {"features": [{"kind": "planet", "size": "medium", "at": [80, 70], "radius": 10}]}
FROM = {"prow": ((60, 80), 90), "starboard": ((80, 60), 0), "aft": ((60, 40), 90), "port": ((40, 60), 0)}


def hulk(**fields):
    return a("Space Hulk", **fields)


def lanced(side="starboard", others=(), fields=None, **dice):
    """One hit past the shields."""
    ships = [hulk(**fields or {}), b("Gothic", *FROM[side]), *others]
    return scripted("shooting", ships, fire("lances", "a", "b"), side="b", blast_markers=SHIELDS_DOWN, hit=[6], **dice)


def losses(game):
    piece = game.state.ship("a")
    lost = {f"{gun.mount} {gun.kind}": gun.strength - effective(piece, gun) for gun in piece.profile.weapons}
    lost |= {
        "shields": 3 - piece.shields,
        "turrets": 6 - piece.turrets,
        "thrusters": piece.notes.get("hulk-thrusters", 0),
    }
    return {name: amount for name, amount in lost.items() if amount}


def test_leadership_and_orders():
    game = scripted("movement", [hulk(leadership=9), AWAY])
    assert needed(game.state, game.state.ship("a"), []) == 8
    for name in ("come-to-new-heading", "burn-retros"):
        with refused("Chaos Space Hulks"):
            then(game, order(name))


@pytest.mark.parametrize(
    ("fields", "position"),
    [({}, {}), ({"damage": 39}, {}), ({}, {"blast_markers": SHIELDS_DOWN[:1]}), ({}, {"terrain": PLANET})],
)
def test_it_always_moves_10_cm(fields, position):
    game = scripted("movement", [hulk(at=(60, 62), **fields), AWAY], **position)
    with refused("Minimum Move Distance"):
        then(game, move(9.9))
    with refused("Move Distance"):
        then(game, move(10.1))
    assert state(then(game, move(10)), "a")["at"] == [60, 72]


def test_all_ahead_full_adds_nothing():
    assert state(scripted("movement", [hulk(), AWAY], order("all-ahead-full"), move(10)), "a")["at"] == [60, 70]


def test_example_it_turns_at_the_end_of_every_second_move():
    game = scripted("movement", [hulk(), AWAY])
    with refused("Turning"):
        then(game, move(5, turn(45), 5))
    next_turn(then(game, move(10, turn(45))))
    with refused("Turning"):
        then(game, move(10, turn(45)))
    assert state(then(next_turn(game), move(10, turn(45))), "a")["heading"] == 90


def test_a_gravity_well_gives_it_a_single_turn_towards_the_planet():
    game = scripted("movement", [hulk(notes={"hulk-turned": 1, "hulk-thrusters": 5}), AWAY], terrain=PLANET)
    free = {"turn": 45, "free": True}
    for path in ([10, free | {"turn": -45}], [free, 10]):
        with refused("Gravity Wells"):
            then(game, move(*path))
    assert state(then(game, move(10, free)), "a")["heading"] == 45
    with refused("Gravity Wells"):
        scripted("movement", [hulk(), AWAY], move(10, turn(45), free), terrain=PLANET)


def test_ships_orbit_it_and_are_carried_with_no_free_move():
    ships = [hulk(), ship("a2", "Murder", (69, 60)), ship("a3", "Murder", (51, 60)), b("Lunar", (60, 51), moved=0)]
    game = scripted("movement", ships, move(id="a2"), move(10))
    assert [state(game, id)["at"] for id in ("a2", "a3", "b")] == [[69, 70], [51, 60], [60, 61]]
    game = scripted("movement", [hulk(), ship("a2", "Murder", (69, 60), moved=0), AWAY], move(10))
    with refused("Basic Moves"):
        then(game, move(15, id="a2"))
    with refused("Minimum Move Distance"):
        scripted("movement", [hulk(), ship("a2", "Murder", (69.7, 60)), AWAY], move(id="a2"))


def test_it_may_have_twice_as_many_craft_in_play():
    battle = scripted("shooting", [hulk(), AWAY]).state
    assert craft_limit(battle, "a") == 16


def test_a_lost_launch_bay_takes_two_from_that_limit():
    assert craft_limit(lanced("port", critical=[6], hulk_critical=[3, 1]).state, "a") == 14


def cards(game, kind):
    return [(card.ready, card.note) for card in board(game.view("a")).ships["a"].weapons if card.kind == kind]


def test_its_cards_show_the_tubes_that_can_still_launch_in_this_phase():
    game = scripted("shooting", [hulk(), AWAY], launch(90))
    assert cards(game, "torpedoes") == [(8, ""), (0, "needs reloading"), (8, "")]
    assert cards(then(game, END), "torpedoes") == [(0, "needs reloading")] * 3


def test_its_cards_blame_lost_strength_on_damage():
    assert cards(lanced("port", critical=[6], hulk_critical=[3, 1]), "launch-bays") == [(3, "1 lost for good"), (4, "")]


@pytest.mark.parametrize(
    ("marker", "command"),
    [
        (wave("bw", (45, 60), B), fly((60, 60), id="bw")),
        (wave("bw", (45, 60), BOAT, carrier="b"), fly((60, 60), id="bw")),
        (salvo("bt", (45, 60), 90, 1), END),
    ],
)
def test_ordnance_harms_the_side_that_it_strikes_and_not_the_one_that_faces_the_enemy(marker, command):
    # It is down to one turret, so that a bomber has attacks to make.
    ships = [hulk(turret_change=-5), b("Murder", (80, 60))]
    dice = {"attack_run": [2], "hit": [6], "critical": [6], "hit_and_run": [6], "hulk_critical": [3, 5]}
    game = scripted("ordnance", ships, command, side="b", ordnance=[marker], **dice)
    assert losses(game) == {"port batteries": 2, "turrets": 5}


@pytest.mark.parametrize(
    ("side", "dice", "lost"),
    [
        ("port", [1, 2], {"prow lances": 1, "dorsal lances": 1}),
        ("port", [2, 3], {"shields": 1}),
        ("port", [2, 6], {"turrets": 1}),
        ("port", [3, 1], {"port launch-bays": 1}),
        ("starboard", [4, 4], {"starboard torpedoes": 1}),
        ("starboard", [4, 5], {"starboard batteries": 2}),
        ("aft", [3, 1], {"aft batteries": 2}),
        ("aft", [5], {"thrusters": 1}),
        ("aft", [6], {"thrusters": 1}),
    ],
)
def test_its_critical_hits(side, dice, lost):
    game = lanced(side, critical=[6], hulk_critical=dice)
    assert (losses(game), thrown(game, "critical-table")) == (lost, [])
    assert losses(then(game, END, END, END)) == lost
    assert thrown(game, "repair") == []


def test_example_a_weapons_cluster_2_against_the_prow_counts_as_3():
    assert losses(lanced("prow", critical=[6], hulk_critical=[3, 2])) == {"prow torpedoes": 1}


def test_what_is_already_lost_passes_the_hit_on():
    assert losses(lanced(fields={"shield_change": -3}, critical=[6], hulk_critical=[1, 3])) == {
        "shields": 3,
        "turrets": 1,
    }


@pytest.mark.parametrize(("roll", "heading"), [(2, 0), (3, 45)])
def test_damaged_thrusters_must_be_beaten(roll, heading):
    game = scripted("movement", [hulk(notes={"hulk-thrusters": 2}), AWAY], move(10, turn(45)), thrusters=[roll])
    assert (state(game, "a")["heading"], state(game, "a")["at"]) == (heading, [60, 70])


def test_it_is_never_crippled_and_is_shot_at_as_a_defence():
    game = scripted("shooting", [hulk(damage=30), b("Lunar", (80, 60), 0)], fire("batteries", "a", "b"), side="b")
    assert (state(game, "a")["state"], losses(game), thrown(game)) == ("active", {}, [5])


@pytest.mark.parametrize(("roll", "status"), [(6, "drifting-hulk"), (8, "blazing-hulk")])
def test_it_drifts_and_blazes_as_any_ship(roll, status):
    assert state(lanced(fields={"damage": 39}, catastrophe=two_dice(roll)), "a")["status"] == status


def test_an_overload_leaves_asteroids_and_hurts_nobody():
    game = lanced(others=[ship("b2", "Sword", (60, 65))], fields={"damage": 39}, catastrophe=[5, 4], field_size=[1, 6])
    (field,) = game.state.terrain.features
    assert (field.kind, field.at, field.width, field.length) == ("asteroid-field", (60, 60), 5, 15)
    assert (state(game, "a")["state"], state(game, "b2")["hits"], thrown(game, "explosion")) == ("destroyed", 1, [])


def test_an_implosion_leaves_a_rift_that_takes_ships_at_once():
    others = [ship("b2", "Lunar", (60, 70))]
    game = lanced(others=others, fields={"damage": 39}, catastrophe=[6, 6], field_size=[1, 6], leadership=[6, 6, 6])
    (rift,) = game.state.terrain.features
    assert (rift.kind, rift.width, rift.length) == ("warp-rift", 5, 30)
    assert (state(game, "b2")["status"], state(game)["status"]) == ("lost", "active")
