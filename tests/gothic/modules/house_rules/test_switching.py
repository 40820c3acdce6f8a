"""The house rules change nothing until they are on, and default forces suit those that are."""

from collections import Counter

import pytest

from highorbit.bots.roster import make_bot
from highorbit.core.bot import drive
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.modules.house_rules import MODULES
from highorbit.gothic.registry import find_scenario, scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.lab.setups import make_setup
from tests.gothic.helpers import END, a, b, play, refused, ship, state, thrown

ALL = [module.id for module in MODULES]


def classes(scenario, rules, points=None):
    fleets = default_fleets(scenario, points, rules=rules)
    return Counter(each.ship_class for fleet in fleets.values() for each in fleet.ships)


def test_with_none_on_no_house_rule_is_in_the_battle_and_their_commands_are_refused():
    fortresses = [ship(f"a{n}", "Blackstone Fortress", (20, 10 * n)) for n in (2, 3)]
    ships = [
        a("Planet Killer", options=["heavy-shot"]),
        ship("a4", "Lunar", (55, 60), criticals=["port"]),
        *fortresses,
        b(),
    ]
    assert not set(play("end", ships).state.setting.modules) & set(MODULES)
    for phase, command in [
        ("movement", {"do": "link-fortresses", "ship": "a2", "partners": ["a3"]}),
        ("shooting", {"do": "fire-heavy-shot", "ship": "a"}),
        ("end", {"do": "send-repair-party", "ship": "a", "target": "a4"}),
    ]:
        play(phase, ships, command, rules=ALL)
        with refused("The Turn"):
            play(phase, ships, command)


def test_with_none_on_nothing_is_captured_and_no_transport_is_missed():
    ships = [a("Murder", notes={"boarding": "b"}), b("Lunar", (62, 60)), ship("b2", "Transport", (9, 9), damage=1)]
    played = play("end", ships, END, boarding=[6, 1], critical_table=[2, 2])
    assert (state(played)["hits"], thrown(played, "capture"), thrown(played, "repair")) == (3, [], [3])
    assert state(played, "b2")["points"] == 0


def test_rules_with_nothing_to_act_on_leave_a_game_as_it_was():
    def log(rules):
        fleets = {"a": Fleet([FleetShip("Lunar")]), "b": Fleet([FleetShip("Murder")])}
        game = new_game(Setup("cruiser-clash", fleets, rules, seed=5, options={"turn-limit": "4"}))
        drive(game, {side: make_bot("captain", 5) for side in "ab"})
        return game.events(""), game.result

    events, result = log([])
    assert "damage" in [event.kind for event in events]
    assert result.awards == []
    assert log([rule for rule in ALL if rule != "boarding-to-capture"]) == (events, result)


@pytest.mark.parametrize(
    ("rule", "ship_class", "number"),
    [
        ("blackstone-link", "Blackstone Fortress", 2),
        ("planet-killer", "Planet Killer", 1),
        ("logistic-support", "Transport", 2),
    ],
)
def test_default_forces_hold_what_the_rule_is_about(rule, ship_class, number):
    assert classes("skirmish", [])[ship_class] == 0
    assert classes("skirmish", [rule])[ship_class] == number
    assert classes("skirmish", ALL)[ship_class] >= number
    assert classes("fleet-engagement", [rule], 3000)[ship_class] >= number


def test_a_great_ship_is_left_out_of_a_small_battle():
    assert not classes("fleet-engagement", ALL, 750).keys() & {"Planet Killer", "Blackstone Fortress"}


@pytest.mark.parametrize("id", scenarios())
def test_every_scenario_accepts_its_default_forces_with_all_the_rules(id):
    scenario = find_scenario(id)
    for size in (None, *scenario.sizes[-1:]):
        assert new_game(make_setup(scenario, {}, size, {}, ALL, {}), record=False).state.setting.rules == ALL
