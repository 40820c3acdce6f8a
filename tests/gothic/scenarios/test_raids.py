"""The Bait, The Raiders, Surprise Attack and Blockade Run."""

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.leadership import needed
from highorbit.gothic.schema.deployment import UnitOption
from highorbit.gothic.schema.setup import FleetShip
from highorbit.gothic.sequence import score
from highorbit.gothic.terrain.features import planet
from tests.gothic.helpers import END, a, b, fire, move, order, play, refused, ship, then
from tests.gothic.scenarios.staging import begin, put, squadron


@pytest.mark.parametrize(
    ("scenario", "first", "second", "options", "words"),
    [
        ("the-bait", ["Desolator"], ["Lunar"], {}, "fleets.a.*up to 250"),
        ("the-bait", ["Murder"] * 4, ["Lunar"], {}, "fleets.a.*the rest may cost 500"),
        ("the-bait", ["Murder"], ["Lunar"] * 3, {"points": "750"}, "fleets.b.*may spend 500"),
        ("the-raiders", ["Murder"] * 2, ["Lunar"] * 2, {}, "fleets.a.*may spend 250"),
        ("blockade-run", ["Lunar"] * 3, ["Murder"], {"points": "1,000"}, "fleets.a.*may spend 500"),
        ("surprise-attack", ["Murder"] * 4, ["Lunar"], {}, "fleets.a.*costs 680"),
    ],
)
def test_forces(scenario, first, second, options, words):
    with pytest.raises(BadInput, match=words):
        begin(scenario, first, second, options)


def test_the_bait_starts_in_the_centre_and_the_pursuers_behind():
    game = begin("the-bait", ["Murder", FleetShip("Slaughter", role="bait")], ["Lunar"])
    for berth in [("a1", 90, 60, 90), ("a2", 91, 60, 90), ("a2", 90, 60, 0)]:
        with refused("Set-up"):
            put(game, berth)
    put(game, ("a2", 90, 60, 90))
    with refused("Set-up"):
        put(game, ("b1", 31, 60, 90))
    put(game, ("b1", 30, 10, 45))
    assert (game.waiting(), game.state.phase, game.state.ship("a1").status) == (["a"], "movement", "reserve")
    with refused("Set-up"):
        put(game, ("a1", 170, 120, 180))
    put(game, ("a1", 180, 20, 270))
    assert then(game, move(20, id="a1")).state.ship("a1").at == (160, 20)


def reinforcements(turn, *others):
    ships = [*others, b(), ship("a2", "Slaughter", (0, 0), status="reserve")]
    return play("end", ships, END, scenario="the-bait", turn=turn - 1, side="b")


def test_example_a_slaughter_enters_up_to_90_cm_along_a_long_edge_on_turn_4():
    game = reinforcements(4, a())
    for berth in [("a2", 89, 120, 180), ("a2", 90, 110, 180), ("a2", 90, 120, 0)]:
        with refused("Set-up"):
            put(game, berth)
    put(game, ("a2", 90, 120, 180))
    assert game.state.ship("a2").active


def test_reinforcements_must_come_on_once_the_bait_is_gone():
    game = reinforcements(3, a(status="destroyed"))
    assert game.result is None
    assert [type(option) for option in game.options("a")] == [UnitOption]


def test_raided_ships_are_spread_out_and_face_one_edge():
    game = begin("the-raiders", ["Murder", "Iconoclast"], ["Lunar", *squadron("Sword", 2), "Lunar"], unready=[2])
    for berth in [("b1", 29, 60, 0), ("b1", 60, 60, 45)]:
        with refused("Set-up"):
            put(game, berth)
    put(game, ("b1", 60, 60, 90))
    for berth in [("b4", 79, 60, 90), ("b4", 80, 60, 0)]:
        with refused("Set-up"):
            put(game, berth)
    put(game, ("b4", 80, 60, 90))
    with refused("Squadron Composition"):
        put(game, ("b2", 120, 60, 90))
    with refused("Squadron Formation"):
        put(game, ("b2", 120, 60, 90), ("b3", 136, 60, 90))
    put(game, ("b2", 120, 60, 90), ("b3", 125, 60, 90))
    put(game, ("a1", 50, 0, 10))
    with refused("Set-up"):
        put(game, ("a2", 0, 50, 90))
    put(game, ("a2", 150, 0, 0))
    assert (game.waiting(), game.state.notes["unready-turns"]) == (["a"], 2)


@pytest.mark.parametrize(("turn", "expected"), [(2, 6), (3, 7)])
def test_raided_ships_lose_a_point_of_leadership_for_the_turns_rolled(turn, expected):
    battle = play("movement", [a(), b()], scenario="the-raiders", turn=turn, notes={"unready-turns": 2}).state
    assert [needed(battle, each, []) for each in battle.ships] == [7, expected]


@pytest.mark.parametrize(("scenario", "turns"), [("the-raiders", 8), ("blockade-run", 6)])
def test_game_length(scenario, turns):
    assert play("end", [a(), b()], END, scenario=scenario, turn=turns - 1, side="b").result is None
    assert play("end", [a(), b()], END, scenario=scenario, turn=turns, side="b").result is not None


@pytest.mark.parametrize(("points", "size"), [(500, "small"), (501, "medium"), (1500, "medium"), (1501, "large")])
def test_the_surprised_planet_grows_with_the_battle(points, size):
    game = begin("surprise-attack", ["Murder"], ["Lunar"], {"points": str(points)})
    assert (game.state.terrain.features[0].size, game.state.terrain.features[0].at) == (size, (90, 60))


def test_alert_and_standby():
    game = begin("surprise-attack", ["Murder"] * 3, ["Lunar"] * 3, alert=[1])
    put(game, ("b1", 30, 30, 17), kind="alert")
    edge = 90 + planet(game.state).radius
    for berth, kind in [((40, 40, 0), "alert"), ((edge + 16, 60, 0), "standby"), ((edge + 15, 60, 270), "standby")]:
        with refused("Set-up"):
            put(game, ("b2", *berth), kind=kind)
    put(game, ("b2", edge + 15, 60, 180), kind="standby")
    assert ["standby" in each.notes for each in game.state.fleet("b")] == [False, True]


def test_each_ship_on_standby_tests_and_the_roused_take_no_orders():
    ships = [a(), b(notes={"standby": True}), ship("b2", "Murder", (100, 20), notes={"standby": True})]
    game = play("end", ships, END, scenario="surprise-attack", leadership=[6, 6, 1, 1])
    assert not game.state.orders_failed
    for command in (move(15, id="b"), order("lock-on", "b"), order("lock-on", "b2")):
        with refused("Surprise Attack"):
            then(game, command)
    then(game, order("brace-for-impact", "b"), move(15, id="b2"), END)
    with refused("Surprise Attack"):
        then(game, fire(target="a", id="b"))


def test_the_blockade_is_rolled_into_thirds():
    game = begin("blockade-run", ["Lunar"], ["Murder"] * 2, third=[2, 5])
    for berth in [("b1", 61, 90, 0), ("b1", 30, 59, 0), ("b2", 119, 90, 0), ("a1", 90, 10, 0)]:
        with refused("Set-up"):
            put(game, berth)
    put(game, ("b1", 60, 60, 123))
    put(game, ("b2", 120, 120, 200))
    with refused("Set-up"):
        put(game, ("a1", 90, 16, 0))
    assert put(game, ("a1", 90, 15, 0)).kind == "first-turn"


@pytest.mark.parametrize(
    ("fields", "scores"),
    [({}, {"a": 180, "b": 0}), ({"damage": 4}, {"a": 45, "b": 45}), ({"heading": 90}, {"a": 0, "b": 18})],
)
def test_runners_score_only_by_the_far_edge(fields, scores):
    game = play("movement", [a(at=(175, 115), **fields), b()], move(12), scenario="blockade-run")
    assert game.result.scores == scores


def test_the_blockade_does_not_hold_the_field_if_a_runner_gets_through():
    ships = [a(at=(60, 115)), b(at=(150, 70)), ship("b2", "Murder", (20, 70), damage=8)]
    assert play("movement", ships, move(10), scenario="blockade-run").result.scores == {"a": 180 + 170, "b": 0}


def test_an_escort_that_gets_through_does_not_make_its_squadron_disengage():
    swords = [ship(f"a{n}", "Sword", (90, y), squadron="Red") for n, y in ((1, 106), (2, 95))]
    game = play("movement", [*swords, b()], move(15, id="a1"), move(15, id="a2"), END, scenario="blockade-run")
    assert game.state.ship("a2").active
    assert score(game.state, "a") == 35
