import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.gothic.table.controls import controls
from tests.gothic.helpers import END, a, fire, move, order, refused, salvo, ship, state, then, thrown
from tests.gothic.modules.colossi import next_turn, scripted

HEAVY = {"do": "fire-heavy-shot", "ship": "a"}
NORMAL = {"do": "fire-armageddon-gun", "ship": "a"}
GUN = "The Armageddon Gun"


def killer(**fields):
    return a("Planet Killer", (60, 10), **{"options": ["heavy-shot"]} | fields)


def target(y=40, aside=0, id="b"):
    """It has 40 hits and three shields, and a base of radius 3."""
    return ship(id, "Space Hulk", (60 + aside, y))


def game(ships, *commands, phase="shooting", **fields):
    return scripted(phase, ships, *commands, rules=["planet-killer"], **fields)


def hits(played):
    return [event.amount for event in played.events("") if event.kind == "blast"]


def test_it_costs_90_points_and_needs_the_rule():
    entry = FleetShip("Planet Killer", options=("heavy-shot",))
    assert fleet_profile(entry).points == 505 + 90
    with pytest.raises(BadInput, match=r"Heavy shot needs the rule .*planet-killer"):
        new_game(Setup("skirmish", {"a": Fleet([entry]), "b": Fleet([FleetShip("Lunar")])}))
    with refused("Return of the Planet Killer"):
        game([killer(options=[]), target()], HEAVY)


def test_the_centre_scores_2d6_automatic_hits_which_shields_can_stop():
    played = game([killer(), target()], HEAVY, template_hits=[6, 5])
    assert (hits(played), state(played)["hits"], thrown(played)) == ([11], 40 - (11 - 3), [])


@pytest.mark.parametrize(("die", "scored"), [(1, 1), (2, 1), (3, 2), (6, 3)])
def test_the_rest_of_the_template_scores_d3_on_friend_and_foe(die, scored):
    ships = [killer(), target(aside=5), target(30, -5, "a2")]
    assert hits(game(ships, HEAVY, template_hits=[die, die])) == [scored, scored]


def test_beyond_45_cm_it_is_the_ordinary_shot():
    # The template's middle starts at y = 12.5, and touches these bases 5.5 cm short of their stems.
    near, far = target(63), target(63.1)
    assert thrown(game([killer(), near], HEAVY), "template-hits") == [2]
    assert hits(game([killer(), far, target(90, 5, "b2")], HEAVY, template_hits=[6, 6])) == [6, 1]


def test_it_clears_ordnance():
    assert game([killer(), target()], HEAVY, ordnance=[salvo("b-salvo", (60, 25))]).state.ordnance == []


def test_the_gun_then_needs_two_passed_reloads_while_other_weapons_fire():
    played = game([killer(), target(110, 10)], HEAVY, leadership=[1, 2, 6, 5, 1, 2])
    for _ in ("passed", "failed"):
        then(next_turn(played), order("reload-ordnance"), move(10), END)
        for command in (HEAVY, NORMAL):
            with refused(GUN):
                then(played, command)
    then(next_turn(played), order("reload-ordnance"), move(10), END, HEAVY)
    assert [event.kind for event in played.events("")].count("beam") == 2
    assert thrown(game([killer(), target()], HEAVY, fire("lances"))) == [6]


def test_the_normal_shot_and_the_overcharge_stay_as_they_are():
    played = game([killer(), target()], NORMAL, template_hits=[6, 6])
    assert (hits(played), played.state.ship("a").notes) == ([6], {"armageddon-reloads": 1})
    assert game([killer(), target()], {"do": "overcharge", "ship": "a"}, phase="movement").state.ship("a").shields == 6


def test_what_stops_the_gun_stops_the_heavy_shot():
    with refused(GUN):
        game([killer(damage=7), target()], HEAVY)


def test_the_table_offers_it_beside_the_normal_shot():
    offered = controls(game([killer(), target()]).view("a"), "a", None, ["a"]).ships["a"].tools
    assert [(tool.label, tool.ban) for tool in offered[-2:]] == [("Armageddon gun", None), ("Heavy shot", None)]
