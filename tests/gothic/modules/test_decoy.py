from collections import Counter

import pytest

from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.setup import FleetShip
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from tests.gothic.helpers import END, a, b, fire, launch, move, order, refused, salvo, ship, state, then
from tests.gothic.modules.sub_plots import achieved, begun, during, ended, notes

PLOT = notes("decoy") | {"a:decoy": "a"}
UNMASK = {"do": "special", "rule": "sub-plots", "action": "unmask", "ship": "a"}


def seen(game, seat):
    view = game.view(seat)
    waiting = game.waiting()
    return RULES.dump(view), board(view), controls(view, seat, None, waiting), game.options(seat), game.events(seat)


def test_the_fleet_gains_a_twin_of_one_of_its_cruisers_that_only_its_side_can_tell():
    game = begun("decoy", first=[FleetShip("Retribution", commander="admiral"), "Lunar", "Sword"])
    ships = [each for each in game.state.ships if each.side == "a"]
    assert Counter(each.profile.name for each in ships) == {"Retribution": 1, "Lunar": 2, "Sword": 1}
    assert [each.id for each in ships] == ["a1", "a2", "a3", "a4"]
    decoy = game.state.notes["a:decoy"]
    assert board(game.view("a")).ships[decoy].badges == ["Decoy (secret)"]
    assert any("is your decoy" in event.text for event in game.events("a"))
    for seat in ("b", ""):
        first, later = game.replay(seat)
        # No moment shows the fleet without the decoy, from which the newcomer could be told.
        for view in [first, *[view for _, view in later]]:
            assert len([each for each in view.ships if each.side == "a"]) in (0, 4)
            assert "a:decoy" not in view.notes
        assert not any("your decoy" in event.text for event in game.events(seat))


@pytest.mark.parametrize("name", ["", "Agrippa"])
def test_neither_its_id_nor_its_name_tells_it_from_its_twin(name):
    games = [begun("decoy", first=[FleetShip("Lunar", name)], seed=seed).state for seed in range(60)]
    tally = Counter((decoy.id, decoy.name) for decoy in [game.ship(game.notes["a:decoy"]) for game in games])
    assert len(tally) == 4 and min(tally.values()) >= 7


@pytest.mark.parametrize("seat", ["b", ""])
def test_the_enemy_sees_the_same_whichever_ship_it_is(seat):
    ships = [a(), ship("a2", "Lunar", (60, 50)), b(at=(90, 70))]
    moves = [order("lock-on"), move(12), move(15, id="a2"), END, END, END, END]
    games = [during(PLOT | {"a:decoy": id}, "movement", ships, *moves) for id in ("a", "a2")]
    assert seen(games[0], seat) == seen(games[1], seat)
    for game in games:
        then(game, move(15, id="b"), END)
    assert seen(games[0], seat) == seen(games[1], seat)


def test_it_has_a_transports_speed_and_none_of_its_twins_weapons():
    with refused("Move Distance"):
        during(PLOT, "movement", [a(), b()], move(16))
    for command in (fire(), launch()):
        with refused("Sub-Plots"):
            during(PLOT, "shooting", [a(), b()], command)


@pytest.mark.parametrize("disguise", ["Dominator", "Dictator"])
def test_no_nova_cannon_or_launch_bay_is_offered_to_it(disguise):
    game = during(PLOT, "shooting", [a(disguise), b(at=(60, 100))])
    assert [option.command for option in game.options("a")] == [RULES.read_command(END)]


def test_it_drops_its_disguise_to_fire_as_a_transport():
    game = during(PLOT, "shooting", [a(), b(at=(72, 60))], UNMASK, fire())
    assert board(game.view("b")).ships["a"].ship_class == "Transport"
    assert "firepower 2" in game.events("b")[-1].text
    assert not achieved(game) and not game.state.ship("a").has("transport")


@pytest.mark.parametrize(("firer", "done"), [("Gothic", True), ("Firestorm", False)])
def test_fire_unmasks_it_and_only_a_capital_ships_achieves_the_ploy(firer, done):
    ships = [a(), b(firer, heading=0 if done else 270)]
    game = during(PLOT, "shooting", ships, fire("lances", "a", "b"), side="b", hit=[6, 6])
    assert board(game.view("b")).ships["a"].ship_class == "Transport"
    # One shield and one hit.
    assert (achieved(game), state(game, "a")["state"]) == (done, "destroyed" if done else "active")


def test_torpedoes_meet_a_transports_armour():
    game = during(PLOT, "ordnance", [a(), b()], END, side="b", ordnance=[salvo("b-1", (60, 70), 180)], hit=[5])
    assert state(game, "a")["state"] == "destroyed" and not achieved(game)


def test_it_is_unmasked_at_the_end_and_worth_nothing():
    battle = ended(PLOT, [a(), ship("a2", "Lunar", (20, 20)), b()])
    assert (battle.ship("a").profile.points, battle.notes["sub-plot-a-renown"]) == (0, -1)
