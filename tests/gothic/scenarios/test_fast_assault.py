import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import step
from highorbit.core.schema.errors import BadInput
from tests.gothic.helpers import a, b, move, play, refused, ship
from tests.gothic.scenarios.staging import begin, put

STATION = ship("b2", "Orbital Defence Station", (20, 100))


def carrier(id="a1", at=(90, 115), ship_class="Transport", **fields):
    return ship(id, ship_class, at, **fields)


def assault(ships, *commands):
    return play("movement", ships, *commands, scenario="fast-assault")


def test_the_station_has_the_campaigns_profile():
    profile = assault([carrier(), STATION]).state.ship("b2").profile
    assert (profile.points, profile.hits, profile.speed, profile.shields, profile.turrets) == (100, 4, 0, 1, 2)
    assert [(each.kind, each.range, each.strength) for each in profile.weapons] == [
        ("batteries", 40, 10),
        ("torpedoes", 30, 10),
    ]


def test_the_attacker_needs_a_troop_carrier():
    with pytest.raises(BadInput, match=r"fleets\.a.*at least one transport"):
        begin("fast-assault", ["Murder"], ["Lunar"])


def test_the_fleets_start_on_opposite_edges():
    game = begin("fast-assault", ["Transport"], ["Lunar"])
    with refused("Set-up"):
        put(game, ("b1", 90, 89, 180))
    put(game, ("b1", 90, 90, 180))
    with refused("Set-up"):
        put(game, ("a1", 90, 16, 0))
    assert put(game, ("a1", 90, 15, 0)).kind == "first-turn"


@pytest.mark.parametrize(("heading", "winner", "scores"), [(0, "a", {"a": 2, "b": 0}), (90, "b", {"a": 0, "b": 2})])
def test_troops_land_only_by_the_defenders_edge(heading, winner, scores):
    result = assault([carrier(at=(175, 115), heading=heading), b()], move(12, id="a1")).result
    assert (result.winner, result.scores) == (winner, scores)


def test_less_than_half_the_army_is_too_little():
    ships = [carrier(), carrier("a2", (175, 60), "Heavy Transport", heading=90), b()]
    result = assault(ships, move(12, id="a1"), move(12, id="a2")).result
    assert (result.winner, result.scores) == ("b", {"a": 2, "b": 4})


def test_the_first_landing_seizes_the_station_and_the_battle_goes_on():
    game = assault([carrier(), a(), b(), STATION], move(12, id="a1"))
    assert (game.state.ship("b2").side, game.result) == ("a", None)


def test_a_warship_that_leaves_seizes_nothing():
    game = assault([carrier(at=(90, 20)), a(at=(60, 115)), b(), STATION], move(12))
    assert game.state.ship("b2").side == "b"


def test_with_no_defender_left_every_carrier_lands():
    assert assault([carrier(), carrier("a2", (90, 20)), STATION], move(12, id="a1")).result.scores == {"a": 4, "b": 0}


def test_the_captain_runs_its_carriers_for_the_edge():
    game = assault([carrier(at=(150, 100), heading=20), b(at=(10, 10), heading=90)])
    while step(game, dict.fromkeys("ab", Captain(0))):
        pass
    assert game.result.winner == "a"
