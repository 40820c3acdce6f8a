"""The special rules of crews, sensors and merchantmen."""

import pytest

from tests.gothic.helpers import a, b, fire, order, play, rolls, ship, state, thrown


def need(ships, name="lock-on", **fields):
    """What ship `a` must roll for the order."""
    return rolls(play("movement", ships, order(name), **fields), "leadership")[0].need


@pytest.mark.parametrize(
    ("fields", "table"),
    [
        ({"ship_class": "Strike Cruiser"}, [8, 8, 9, 9, 10, 10]),
        ({"ship_class": "Rapid Strike Vessel (Sword)"}, [8, 8, 9, 9, 10, 10]),
        ({"ship_class": "Styx", "options": ["venerable"]}, [8, 8, 9, 9, 10, 10]),
        ({"ship_class": "Transport"}, [5, 6, 6, 7, 7, 8]),
        ({"ship_class": "Chaos Battle Barge", "options": ["barge-lord"]}, [7, 8, 8, 9, 9, 9]),
    ],
)
def test_starting_leadership(fields, table):
    games = [play("movement", [a(leadership=0, **fields)], dice={"starting-leadership": [n]}) for n in range(1, 7)]
    assert [state(game, "a")["leadership"] for game in games] == table


def test_example_an_emperor_of_leadership_seven_tests_on_eight():
    assert need([a("Emperor")]) == 8


@pytest.mark.parametrize(
    ("ship_class", "options", "expected"),
    [
        ("Emperor", ["admiral"], 10),
        ("Emperor", ["solar-admiral"], 10),
        ("Chaos Battle Barge", ["chaos-space-marines", "warmaster-9"], 10),
        ("Lunar", ["renegade"], 6),
        ("Sword", ["renegade"], 7),
        ("Lunar", ["experimental-better-leadership"], 8),
        ("Lunar", ["experimental-worse-leadership"], 6),
    ],
)
def test_leadership_modifiers(ship_class, options, expected):
    assert need([a(ship_class, options=options)]) == expected


@pytest.mark.parametrize(("distance", "expected"), [(15, 5), (15.1, 7)])
def test_the_mark_of_slaanesh_reaches_15_cm_and_does_not_stack(distance, expected):
    marked = {"options": ["chaos-lord", "mark-of-slaanesh"]}
    ships = [a(), b(at=(60 + distance, 60), **marked), ship("b2", "Murder", (60 - distance, 60), **marked)]
    assert need(ships) == expected
    assert state(play("movement", ships), "a")["leadership"] == 7


def test_the_mark_of_slaanesh_spares_friends_and_dies_with_its_ship():
    marked = {"options": ["chaos-lord", "mark-of-slaanesh"]}
    assert need([a("Murder"), ship("a2", "Murder", (70, 60), **marked), b(at=(50, 60), damage=8, **marked)]) == 7


def test_detection_gear_doubles_enemy_contacts_for_the_squadron():
    cobras = [ship(f"a{n}", "Cobra", (60 + 5 * n, 60), squadron="Red", options=["detection-gear"]) for n in (1, 2)]
    squadron = [a("Sword", squadron="Red"), *cobras]
    assert need([*squadron, b(at=(150, 60), order="lock-on")]) == 9
    assert need([*squadron, b(at=(150, 60))]) == 7


def test_an_escort_carrier_reloads_at_minus_one():
    carrier = [a("Escort Carrier", loaded=False, craft_loaded=False)]
    assert (need(carrier, "reload-ordnance"), need(carrier)) == (6, 7)


@pytest.mark.parametrize("ship_class", ["Transport", "Heavy Transport"])
def test_transports_add_only_three_dice_on_all_ahead_full(ship_class):
    assert thrown(play("movement", [a(ship_class)], order("all-ahead-full")), "speed") == [3]


@pytest.mark.parametrize(("options", "dice"), [([], 6), (["targeting-matrix"], 7)])
def test_a_targeting_matrix_shifts_left(options, dice):
    assert thrown(play("shooting", [a("Overlord", options=options), b()], fire("batteries"))) == [dice]


@pytest.mark.parametrize(("distance", "dice"), [(10, 2), (25, 2), (40, 2)])
def test_an_idolator_has_no_long_range_shift(distance, dice):
    # Firepower 2 against defences is 2 dice, and would be 1 a column to the right.
    target = b("Lunar", at=(60 + distance, 60), moved=0)
    assert thrown(play("shooting", [a("Idolator"), target], fire("batteries"))) == [dice]
