from itertools import combinations

import pytest

from highorbit.campaign.conquest.atlas import apart
from highorbit.campaign.conquest.commands import Build, Move, Regroup, Train
from highorbit.campaign.conquest.generate import unfairness
from highorbit.campaign.conquest.rules import new_campaign
from highorbit.campaign.conquest.schema import Contender, Terms
from highorbit.core.schema.errors import BadInput
from tests.campaign.conquest.helpers import AT, at_muster, campaign, finish, fleet, next_turn, refusal

# Home planets each, neutral planets, and spatial bodies.
RANGES = {
    "system": (range(1, 2), range(1, 7), range(1, 4)),
    "segmentum": (range(1, 5), range(1, 5), range(1, 7)),
    "galaxy": (range(2, 8), range(1, 11), range(2, 13)),
}


@pytest.mark.parametrize("scope", RANGES)
@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_a_chart_has_its_scopes_planets_and_is_fair_and_connected(scope, players):
    state = new_campaign(Terms((Contender("Chaos"),) * players, scope, seed=players), record=False).state
    chart, (homes, neutrals, bodies) = state.charter.chart, RANGES[scope]
    (each,) = {len(state.homes(seat)) for seat in state.seats}
    assert each in homes
    assert len(state.holdings("")) / (1 if scope == "system" else players) in neutrals
    assert len(chart.bodies) in bodies
    assert {player.treasury for player in state.players.values()} == {10_000 * each}
    places = [world.at for world in chart.worlds.values()]
    assert all(apart(*pair) > 1 for pair in combinations(places, 2))
    assert len({*places, *(body.at for body in chart.bodies)} & set(state.atlas.steps)) == len([*places, *chart.bodies])
    reached = {"p1"}
    for _ in chart.worlds:
        reached.update(id for line in chart.lines if reached & set(line) for id in line)
    assert reached == set(chart.worlds)
    assert unfairness(chart) <= 1
    assert len(set(state.names.values())) == players


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"players": (Contender("Chaos"),)}, "players: "),
        ({"players": (Contender("Chaos"),) * 9}, "players: "),
        ({"players": (Contender("Chaos"), Contender("Squats"))}, r"players\[1\].faction: "),
        ({"scope": "universe"}, "scope: "),
        ({"rules": ("logistic-support",)}, "rules: "),
        ({"figures": {"troop_price": -1}}, "figures.troop_price: "),
        ({"figures": {"station": "Lunar"}}, "figures: the station"),
    ],
)
def test_bad_terms_name_their_field(terms, message):
    with pytest.raises(BadInput, match=message):
        new_campaign(Terms(**{"players": (Contender("Chaos"),) * 2} | terms))


def test_starting_points_buy_troops_without_an_installation_and_cannot_be_saved():
    game = at_muster()
    game.play("a", Build("home-a", "lunar", 4))
    game.play("a", Train("home-a", "infiltrators"))
    game.play("a", Train("home-a", "troops"))
    assert "80 FP in hand" in refusal(game, "a", Train("home-a", "troops"))
    assert "first turn" in refusal(game, "a", Move("a-fleet-1", AT["mid"]))
    finish(game)
    # Only the first turn's output is left, less the upkeep of one army unit.
    assert [player.treasury for player in game.state.players.values()] == [990, 1000]
    assert all(6 <= ship.leadership <= 9 for ship in game.state.ships.values())
    assert [game.state.planets[id].militia for id in ("home-a", "mid")] == [10, 5]


def test_a_fleet_takes_one_warp_line_or_one_hex_in_a_turn_until_it_arrives():
    game = campaign()
    id = fleet(game, "a", "far", "Lunar")
    assert "off the map" in refusal(game, "a", Move(id, (9, 9)))
    assert "no fleet" in refusal(game, "b", Move(id, (0, 0)))
    game.play("a", Move(id, (1, 0)))
    assert game.state.fleets[id].at == AT["far"]
    visited = []
    for _ in range(4):
        next_turn(game)
        visited.append(game.state.fleets[id].at)
    assert visited == [AT["home-a"], AT["mid"], (1, 0), (1, 0)]


def test_enemies_that_would_swap_places_meet_where_the_weaker_is():
    game = campaign()
    game.play("a", Move(fleet(game, "a", (0, -2), "Lunar"), (1, -2)))
    game.play("b", Move(fleet(game, "b", (1, -2), "Murder"), (0, -2)))
    finish(game)
    assert list(game.state.sites.values()) == [(1, -2)]
    assert [each.seats for each in game.state.engagements.values()] == [("a", "b")]


def test_transports_take_their_cargo_to_another_fleet_in_the_same_hex():
    game = campaign()
    first = fleet(game, "a", "mid", "Lunar", "Transport", "Transport", troops=3, infiltrators=1)
    assert "one hex" in refusal(game, "a", Regroup(("a1",), fleet(game, "a", "far", "Lunar")))
    game.play("a", Regroup(("a3",), name="Tail"))
    fleets = game.view("a").fleets
    assert (fleets[first].troops, fleets[first].infiltrators) == (2, 0)
    assert [(each.ships, each.troops, each.infiltrators) for each in fleets.values() if each.name == "Tail"] == [
        (("a3",), 1, 1)
    ]
