import pytest

from tests.gothic.helpers import (
    BRACE,
    END,
    YES,
    a,
    asked,
    b,
    fire,
    markers,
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
    two_dice,
)

CONTACT = [[60, 57.5]]


@pytest.mark.parametrize("total", range(2, 13))
def test_a_command_check_passes_on_leadership_or_less(total):
    game = play("movement", [a()], order("lock-on"), leadership=two_dice(total))
    assert state(game, "a")["order"] == ("lock-on" if total <= 7 else None)


def test_example_agrippa_passes_on_eight_with_enemy_contacts():
    game = play("movement", [a(), b(order="lock-on")], order("all-ahead-full"), leadership=[2, 6])
    assert state(game, "a")["order"] == "all-ahead-full"


@pytest.mark.parametrize(
    ("fields", "enemy", "blast", "need"),
    [
        ({}, "", CONTACT, 6),
        ({}, "", [*CONTACT, [60, 62.5]], 6),
        ({}, "lock-on", CONTACT, 7),
        ({}, BRACE, [], 8),
        ({"leadership": 10}, "lock-on", [], 10),
        ({"criticals": ["bridge"]}, "", [], 4),
    ],
)
def test_command_check_modifiers(fields, enemy, blast, need):
    ships = [a(**fields), b(order=enemy), ship("b2", "Murder", (100, 100), order=enemy)]
    game = play("movement", ships, order("lock-on"), blast_markers=blast)
    assert rolls(game, "leadership")[0].need == need


def test_a_failed_check_ends_all_orders_but_bracing_for_that_turn():
    game = play("movement", [a(), ship("a2", "Lunar", (20, 20))], order("lock-on"), leadership=[6, 6])
    with refused("Command Checks"):
        then(game, order("lock-on", "a2"))
    assert state(then(game, order(BRACE, "a2")), "a2")["order"] == BRACE
    then(game, move(10), move(10, id="a2"), *[END] * 8, order("lock-on"))
    assert state(game, "a")["order"] == "lock-on"


@pytest.mark.parametrize(
    ("commands", "rule"),
    [
        ([order("lock-on"), order("burn-retros")], "Special Orders"),
        ([move(10), order("lock-on")], "Special Orders"),
        ([order("lock-on"), move(10, id="a2")], "Command Checks"),
        ([order("lock-on"), order("lock-on", "a2")], "Command Checks"),
        ([order("lock-on", "b")], "The Turn"),
        ([fire()], "Turn Sequence"),
    ],
)
def test_one_order_and_then_the_move(commands, rule):
    with refused(rule):
        play("movement", [a(), ship("a2", "Lunar", (20, 20)), b()], *commands)


def test_an_order_lasts_until_the_sides_next_movement_phase():
    game = play("movement", [a()], order("lock-on"), move(10), *[END] * 7)
    assert state(game, "a")["order"] == "lock-on"
    assert state(then(game, END), "a")["order"] is None


@pytest.mark.parametrize("name", ["Retribution", "Desolator"])
def test_these_battleships_cannot_come_to_a_new_heading(name):
    with refused("Ponderous"):
        play("movement", [a(name)], order("come-to-new-heading"))


@pytest.mark.parametrize(("name", "dice"), [("Lunar", 4), ("Slaughter", 5), ("Dauntless", 5)])
def test_all_ahead_full_dice(name, dice):
    assert thrown(play("movement", [a(name), b("Slaughter")], order("all-ahead-full")), "speed") == [dice]


def test_bracing_saves_damage_on_four_but_not_shield_hits():
    game = play("shooting", [a("Murder"), b()], fire(), YES, hit=[6] * 6, brace=[3, 4, 5, 1])
    assert (thrown(game, "brace"), state(game)["hits"], len(markers(game))) == ([4], 6, 2)
    assert thrown(game, "critical") == [2]


def test_the_brace_question_comes_before_any_die():
    game = play("shooting", [a(), b()])
    question = asked(game, fire())
    assert (question.kind, question.seat, thrown(game)) == ("brace", "b", [])


def test_nobody_is_asked_to_brace_when_shields_stop_everything():
    assert asked(play("shooting", [a(), b()]), fire("lances")) is None


def test_a_failed_brace_is_retried_only_against_the_next_attacker():
    ships = [a("Slaughter"), ship("a2", "Murder", (100, 60)), b()]
    game = play("shooting", ships, fire("batteries"), YES, leadership=[6, 6], hit=[6, 6])
    assert state(game)["order"] is None
    assert asked(game, fire("lances")) is None
    assert asked(game, fire(id="a2")).kind == "brace"


def test_a_brace_replaces_the_order_and_lasts_through_the_next_turn():
    game = play("shooting", [a(), b(order="lock-on")], fire(), YES, END, END, END)
    with refused("Brace for Impact"):
        then(game, order("lock-on", "b"))
    assert state(then(game, move(15, id="b"), END, END, END))["order"] == BRACE
    assert state(then(game, END))["order"] is None


def test_a_brace_in_the_ships_own_turn_lasts_through_its_next():
    game = play("movement", [a()], order(BRACE), move(10), *[END] * 8, move(10), END, END, END)
    assert state(game, "a")["order"] == BRACE
    assert state(then(game, END), "a")["order"] is None


def test_bracing_keeps_lock_ons_ban_on_turning_and_its_rerolls_at_half_strength():
    game = play("movement", [a(), b(at=(80, 70))], order("lock-on"), order(BRACE))
    with refused("Lock On"):
        then(game, move(10, turn(45)))
    assert thrown(then(game, move(10), END, fire("lances"))) == [1, 1]


def test_a_reloaded_ship_stays_loaded_when_it_braces():
    assert state(play("movement", [a(loaded=False)], order("reload-ordnance"), order(BRACE)), "a")["loaded"]
