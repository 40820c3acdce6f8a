"""Orders, rotation, docking and boarding."""

import pytest

from highorbit.core.schema.messages import Answer
from highorbit.gothic.blast import in_contact
from highorbit.gothic.boarding_action import sides
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.deployment import Deploy
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.craft_helpers import answer
from tests.gothic.helpers import (
    BRACE,
    END,
    YES,
    a,
    asked,
    b,
    fire,
    launch,
    move,
    order,
    refused,
    rolls,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
    turn,
)
from tests.gothic.modules.star_fort.forts import NAMES, WEST, each, fort, siege, split, to_next_turn

RULE = "Ramilies Class Star Fort"
# It never has to move, so turns can pass.
FAR = b("Orbital Weapons Platform", (10, 110))
PIER, ALONGSIDE = (93.2, 63.2), (94.5, 60)
FAIL = [6, 6]
BOARD = {"do": "board", "ship": "a", "target": "b"}
SALLY = {"do": "special", "rule": "star-fort", "action": "board", "ship": "a", "target": "b"}


def visitor(at=PIER, **fields):
    return ship("a2", "Lunar", at, **fields)


@pytest.mark.parametrize("name", ["reload-ordnance", "lock-on", BRACE])
def test_it_takes_three_orders(name):
    game = siege("movement", [fort("a"), FAR], order(name))
    assert (each(game, "order", "a"), thrown(game, "leadership")) == ([name] * 4, [2])


@pytest.mark.parametrize("name", ["all-ahead-full", "come-to-new-heading", "burn-retros"])
def test_it_takes_no_others(name):
    for command in (order(name), split(name, "north")):
        with refused(RULE):
            siege("movement", [fort("a"), FAR], command)


def muster(seed=0, **fields):
    fleets = {"a": Fleet([FleetShip("Ramilies", **fields)]), "b": Fleet([FleetShip("Murder")])}
    return new_game(Setup("skirmish", fleets, seed=seed))


def test_its_leadership_is_rolled_as_for_a_capital_ship():
    for seed in range(4):
        game = muster(seed)
        die = rolls(game, "starting-leadership")[0].dice[0]
        assert game.state.ship("a1").leadership == [6, 7, 7, 8, 8, 9][die - 1]


def test_its_one_reroll_is_for_its_own_orders():
    game = siege("movement", [fort("a"), FAR], split("lock-on", "west"), YES, leadership=FAIL)
    assert (each(game, "order", "a")[3], state(game, "a")["rerolls"]) == ("lock-on", 0)
    assert asked(siege("movement", [fort("a"), visitor(WEST), FAR], leadership=FAIL), order("lock-on", "a2")) is None
    game = siege("shooting", [fort("a"), b(at=WEST, heading=90), ship("b2", "Murder", (60, 60))], leadership=FAIL)
    assert asked(game, fire(target="b2")).kind == "brace"


@pytest.mark.parametrize("commander", ["admiral", "warmaster-9"])
def test_a_commander_aboard_leads_it_and_adds_its_reroll_to_his(commander):
    flagship = muster(commander=commander).state.ship("a1")
    assert (flagship.leadership, flagship.rerolls) == (9, 2)
    ships = [fort("a", options=[commander]), visitor(WEST), FAR]
    game = siege("movement", ships, split("lock-on", "west"), order("lock-on", "a2"), YES, leadership=[4, 5, *FAIL])
    assert (state(game, "a")["order"], state(game, "a2")["order"], state(game, "a")["rerolls"]) == ("lock-on",) * 2 + (
        1,
    )


def test_example_two_pairs_of_orders_and_then_one_quadrant_braces():
    empty = fort("a", loaded=False, craft_loaded=False)
    game = siege("movement", [empty, FAR], split("reload-ordnance", "north", "east"), split("lock-on", "south", "west"))
    assert thrown(game, "leadership") == [2, 2]
    assert each(game, "order", "a") == ["reload-ordnance"] * 2 + ["lock-on"] * 2
    assert (each(game, "craft_loaded", "a"), state(game, "a")["loaded"]) == ([True, True, False, False], True)
    to_next_turn(then(game, split(BRACE, "west")))
    assert each(game, "order", "a") == [None, None, None, BRACE]
    with refused("Brace for Impact"):
        then(game, split("lock-on", "south", "west"))
    then(game, split("lock-on", "north", "east", "south"))
    assert each(to_next_turn(game), "order", "a") == [None] * 4
    assert state(game, "a")["order"] is None


def test_a_failed_check_ends_the_fleets_orders():
    game = siege("movement", [fort("a", rerolls=0), FAR], split("lock-on", "north"), leadership=FAIL)
    with refused("Command Checks"):
        then(game, split("lock-on", "south"))


def test_only_a_group_with_a_quadrant_under_fire_is_hindered():
    orders = [split("lock-on", "north"), split("lock-on", "east", "west")]
    game = siege("movement", [fort("a"), FAR], *orders, blast_markers=[[85.75, 60]])
    assert [roll.need for roll in rolls(game, "leadership")] == [7, 6]


def test_the_basilica_is_locked_on_reloading_and_braced_at_once():
    orders = [split("lock-on", "north"), split("reload-ordnance", "east"), split(BRACE, "south"), END]
    game = siege("movement", [fort("a", loaded=False), b(at=WEST, heading=90)], *orders, fire("batteries"), launch())
    # The west quadrant's 12 roll once. The basilica's 4 are halved, and re-rolled.
    assert thrown(game) == [8, 1, 1]
    assert [each["strength"] for each in salvoes(game)] == [5]


@pytest.mark.parametrize(("choice", "step"), [("none", 0), ("clockwise", 45), ("anticlockwise", -45)])
def test_rotation_is_chosen_once_before_the_game(choice, step):
    game = muster()
    while game.question is None or game.question.kind != "rotation":
        if game.question is not None:
            game.play(game.question.seat, Answer("first" if game.question.seat == "a" else "second"))
        else:
            seat = game.waiting()[0]
            zone = game.state.zones[seat]
            game.play(seat, Deploy(f"{seat}1", ((zone.left + zone.right) / 2, (zone.bottom + zone.top) / 2)))
    start = game.view("a").ship("a1").heading
    game.play("a", Answer(choice))
    assert (game.state.ship("a1").heading - start) % 360 == step % 360


def test_it_rotates_once_a_turn_whatever_its_orders_and_leaves_blast_markers_behind():
    turning = fort("a", notes={"rotation": "clockwise"}, order=BRACE)
    game = siege("end", [turning, FAR], END, side="b")
    assert (state(game, "a")["heading"], state(game, "a")["at"]) == (45, [90, 60])
    assert state(to_next_turn(game), "a")["heading"] == 90
    # Just east of due north, the marker has passed from the north quadrant to the west.
    game = siege("end", [turning | {"heading": 45}, FAR], END, side="b", blast_markers=[[91.4, 64], [91.4, 64]])
    assert [in_contact(game.state, quadrant) for quadrant in game.state.ship("a").quadrants] == [0, 0, 0, 1]


def test_a_friend_in_contact_may_halt():
    assert state(siege("movement", [fort("a"), visitor(ALONGSIDE), FAR], move(0, id="a2")), "a2")["at"] == [94.5, 60]
    for other in (fort("a") | {"at": [80, 60]}, fort("b2"), fort("a", notes={"rotation": "clockwise"})):
        with refused("Minimum Move Distance"):
            siege("movement", [other, visitor(ALONGSIDE), FAR], move(0, id="a2"))


def test_a_friend_in_contact_burns_retros_without_a_check():
    commands = [order("burn-retros", "a2"), move(turn(45), id="a2")]
    game = siege("movement", [fort("a"), visitor(ALONGSIDE), FAR], *commands, orders_failed=True)
    assert (thrown(game, "leadership"), state(game, "a2")["heading"]) == ([], 45)
    assert thrown(siege("movement", [fort("a"), visitor(WEST), FAR], *commands), "leadership") == [2]


@pytest.mark.parametrize(
    ("at", "rotation", "dice"), [(PIER, "none", 12), (ALONGSIDE, "none", 8), (PIER, "clockwise", 8)]
)
def test_a_ship_at_a_pier_has_four_more_dice_for_damage_control(at, rotation, dice):
    ships = [fort("a", notes={"rotation": rotation}), visitor(at, criticals=["port"]), FAR]
    assert thrown(siege("end", ships, END), "repair") == [dice]


def test_two_full_turns_in_dock_reload_a_ship():
    game = siege("movement", [fort("a"), visitor((93.2, 50), loaded=False), FAR], move(13.2, id="a2"))
    assert [state(to_next_turn(game), "a2")["loaded"] for _ in range(3)] == [False, False, True]
    assert thrown(game, "leadership") == []


def test_bracing_in_dock_starts_the_count_again():
    game = to_next_turn(siege("movement", [fort("a"), visitor(loaded=False), FAR]))
    then(game, order(BRACE, "a2"), move(0, id="a2"))
    assert [state(to_next_turn(game), "a2")["loaded"] for _ in range(4)] == [False, False, False, True]


def test_a_docked_ship_is_its_own_target_and_masses_turrets_with_the_fort():
    ships = [fort("a"), visitor(), b(at=(110, 110))]
    game = siege("ordnance", ships, END, side="b", ordnance=[salvo("bs", (95, 85), 180, 2)], turret=[6], hit=[6])
    assert (thrown(game, "turret"), state(game, "a2")["hits"], state(game, "a")["hits"]) == ([3], 7, 48)


def test_no_ship_can_board_it():
    with refused(RULE):
        siege("movement", [a("Battle Barge", (74, 60), 90), fort()], move(11), BOARD)


def test_a_space_hulk_boards_one_quadrant_against_the_hits_of_all():
    ships = [a("Space Hulk", (75, 60), 90), fort(damage={"west": 6, "north": 2})]
    game = siege("movement", ships, move(10), BOARD, boarding=[4, 1], critical=[6], critical_table=[1, 1])
    # 40 hits, and the two turrets of the crippled quadrant.
    assert sides(game.state, [game.state.ship("a")], game.state.ship("b"))[1].value == 42
    while game.state.side == "a":
        then(game, END)
    # The hulk has 4, +2 for a crippled enemy and +1 for Chaos; the fort has 1, +1 for its higher value.
    assert (each(game, "hits"), each(game, "criticals")) == ([10, 12, 12, 1], [[], [], [], ["lances"]])


@pytest.mark.parametrize(("quadrants", "value"), [(1, 12), (2, 24), (4, 48)])
def test_it_boards_in_its_own_end_phase_with_the_quadrants_that_it_picks(quadrants, value):
    game = siege(
        "end", [fort("a", order=BRACE), b("Lunar", (85.5, 60))], SALLY, answer(str(quadrants)), boarding=[2, 1]
    )
    assert sides(game.state, [game.state.ship("a")], game.state.ship("b"))[0].value == value
    # Against a value of 10 the fort has +1, +2 or +4, and the Lunar +1 for an enemy on special orders.
    assert state(then(game, END))["hits"] == 8 - quadrants


def test_only_the_quadrants_that_board_take_the_losses():
    game = siege("end", [fort("a"), b("Lunar", (85.5, 60))], SALLY, answer("1"), END, boarding=[1, 5])
    assert dict(zip(NAMES, each(game, "hits", "a"), strict=True)) == {"north": 12, "east": 12, "south": 12, "west": 9}


def test_it_boards_at_no_other_time():
    for phase, side in (("movement", "a"), ("end", "b")):
        with refused("Star fort"):
            siege(phase, [fort("a"), b("Lunar", (85.5, 60))], SALLY, side=side)
