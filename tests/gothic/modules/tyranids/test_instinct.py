import pytest

from tests.gothic.helpers import (
    BRACE,
    END,
    YES,
    a,
    move,
    order,
    play,
    refused,
    rolls,
    ship,
    state,
    then,
    thrown,
    turn,
)
from tests.gothic.modules.tyranids.swarm import CLAWS, CONTROLLED, GUNS, control, cruiser, hive, instinct, needs, prey

FAR = prey(at=(150, 60))
CLOUD = {"features": [{"kind": "gas-cloud", "at": [63, 78], "length": 6, "width": 6}]}
PLANET = {"features": [{"kind": "planet", "size": "medium", "at": [110, 100], "radius": 10}]}


@pytest.mark.parametrize(
    ("ships", "fields", "expected"),
    [
        ([cruiser(), prey(at=(60, 70))], {"terrain": CLOUD}, "burn-retros"),
        ([cruiser(), prey(at=(60, 74))], {}, ""),
        ([cruiser(at=(60, 10)), prey(at=(60, 101))], {}, "all-ahead-full"),
        ([cruiser(at=(60, 10)), prey(at=(60, 100))], {}, ""),
        ([a("Kraken"), prey(at=(60, 30))], {}, "come-to-new-heading"),
        ([cruiser(), prey(at=(60, 30))], {}, ""),
        ([cruiser(loaded=False), prey(at=(60, 90))], {}, "lock-on"),
        ([cruiser(loaded=False, criticals=["prow"]), prey(at=(60, 90))], {}, "reload-ordnance"),
        ([cruiser(order=BRACE), prey(at=(60, 90))], {}, BRACE),
    ],
)
def test_the_first_instinct_that_applies_gives_the_order_without_a_check(ships, fields, expected):
    game = play("movement", ships, instinct(), **fields)
    assert (state(game, "a")["order"] or "") == expected
    assert not rolls(game, "leadership")


def test_nothing_moves_or_takes_an_order_until_it_is_decided():
    game = play("movement", [cruiser(), FAR])
    for command in (move(10), order("lock-on"), END):
        with refused("Synaptic Control"):
            then(game, command)
    then(game, instinct(""))
    with refused("Instinctive Behaviour"):
        then(game, order("lock-on"))


def test_with_no_planet_it_swims_straight_ahead_at_half_speed():
    game = play("movement", [cruiser(), FAR], instinct())
    for path in (move(12), move(10, turn(45))):
        with refused("Instinctive Behaviour"):
            then(game, path)
    assert state(then(game, move(10)), "a")["at"] == pytest.approx([60, 70])


def test_it_must_end_nearer_to_a_planet_but_an_escort_drone_may_go_to_its_hive():
    kraken, drone = a("Kraken", heading=270), a("Escort Drone", heading=270)
    far = prey(at=(60, 5))
    with refused("Instinctive Behaviour"):
        play("movement", [kraken, hive(), far], instinct(), move(15), terrain=PLANET)
    play("movement", [kraken, hive(), far], instinct(), move(turn(90), 15), terrain=PLANET)
    play("movement", [drone, hive(), far], instinct(), move(15), terrain=PLANET)


def test_it_must_turn_away_from_danger():
    game = play("movement", [cruiser(), FAR], instinct(), terrain=CLOUD)
    with refused("Instinctive Behaviour"):
        then(game, move(turn(10)))
    assert state(then(game, move(turn(-45))), "a")["heading"] == 315


def test_a_charge_ends_in_a_boarding_action_unless_bio_plasma_holds_off():
    ships = [cruiser(), prey(at=(60, 74))]
    with refused("Instinctive Behaviour"):
        play("movement", ships, instinct(), move(20))
    assert play("movement", ships, instinct(), move(12)).state.ship("a").notes["boarding"] == "b"
    assert state(play("movement", ships, instinct(hold_off=True)), "a")["order"] == "lock-on"
    with refused("Instinctive Behaviour"):
        play("movement", [cruiser(CLAWS), ships[1]], instinct(hold_off=True))


@pytest.mark.parametrize(("sacs", "extra"), [([], 0), (["adrenaline-sacs"], 1)])
def test_all_ahead_full_is_2d6_by_instinct_and_4d6_under_control(sacs, extra):
    ships = [cruiser(GUNS + sacs, at=(60, 10)), hive(at=(30, 10)), prey(at=(60, 110))]
    assert thrown(play("movement", ships, instinct()), "speed") == [2 + extra]
    game = play("movement", ships, control(), order("all-ahead-full"))
    assert (thrown(game, "speed"), needs(game)) == ([4 + extra], [8])


def test_a_hive_ship_tests_until_it_fails_and_another_may_try_again():
    ships = [cruiser(), hive(), hive("a-2", (60, 30), ["leadership-9"]), FAR]
    game = play("movement", ships, control("a-hive"), control(), leadership=[4, 4, 4, 5, 4, 5])
    with refused("Synaptic Control"):
        then(game, control())
    then(game, control(by="a-2"), move(20))
    assert needs(game) == [8, 8, 9]


def test_control_reaches_45_cm_and_not_a_severed_synapse():
    play("movement", [cruiser(), hive(at=(15, 60)), FAR], control())
    with refused("Synaptic Control"):
        play("movement", [cruiser(), hive(at=(14, 60)), FAR], control())
    with refused("Synapse Severed"):
        play("movement", [cruiser(criticals=["synapse"]), hive(), FAR], control())


@pytest.mark.parametrize(("x", "need"), [(30, 9), (10, 7)])
def test_it_braces_on_the_nearest_hive_ships_leadership_or_else_7(x, need):
    assert needs(play("movement", [cruiser(), hive(at=(x, 60), options=["leadership-9"]), FAR], order(BRACE))) == [need]


def test_only_a_controlled_ship_disengages_and_on_its_hive_ships_leadership():
    ships, leave = [cruiser(), hive(), FAR], {"do": "disengage", "ship": "a"}
    with refused("Synaptic Control"):
        play("movement", ships, instinct(), move(10), leave)
    game = play("movement", ships, control(), move(10), leave)
    assert (needs(game), state(game, "a")["state"]) == ([8, 8], "disengaged")


def test_it_navigates_on_10():
    field = {"features": [{"kind": "asteroid-field", "at": [60, 75], "length": 6, "width": 6}]}
    assert needs(play("movement", [cruiser(notes=CONTROLLED), FAR], move(20), terrain=field)) == [10]


@pytest.mark.parametrize(("size", "need"), [(6, 6), (12, 10)])
def test_a_vanguard_squadron_controls_itself_on_its_size_and_braces_on_7(size, need):
    shoal = [ship(f"a{n}", "Vanguard Drone", (10 + 4 * n, 20), squadron="Shoal") for n in range(size)]
    assert needs(play("movement", [*shoal, FAR], control("a0", ""), order(BRACE, "a0"))) == [need, 7]


def test_an_imperative_passes_one_test_and_influence_rerolls_any_ships():
    game = play("movement", [cruiser(), hive(options=["hive-mind-imperative"]), FAR], control(), YES, control("a-hive"))
    assert needs(game) == [8]
    assert "synaptic-control" in game.state.ship("a").notes
    ships = [cruiser(), hive(options=["hive-mind-influence"]), FAR]
    game = play("movement", ships, order(BRACE), YES, leadership=[6, 6])
    assert (state(game, "a")["order"], state(game, "a-hive")["rerolls"]) == (BRACE, 0)
