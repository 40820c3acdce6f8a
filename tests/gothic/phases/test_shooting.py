import pytest

from tests.gothic.helpers import BRACE, a, b, fire, launch, play, refused, salvo, salvoes, ship, state, thrown, two_dice

FAR = ship("b2", "Murder", (88, 65), 270)


@pytest.mark.parametrize(
    ("ships", "commands", "rule"),
    [
        ([a(), b(at=(90.1, 60))], [fire()], "Range"),
        ([a(), b(at=(60, 80))], [fire()], "Fire Arcs"),
        ([a("Carnage"), b(at=(60, 40))], [fire()], "Fire Arcs"),
        ([a(), b()], [fire(), fire()], "Direct Fire"),
        ([a(), ship("a2", "Lunar", (80, 60), damage=8)], [fire(target="a2")], "Direct Fire"),
        ([a(), b(), ship("a2", "Lunar", (70, 61), damage=8)], [fire()], "Catastrophic Damage"),
        ([a(), b(), ship("a2", "Lunar", (100, 60))], [fire("lances"), fire(id="a2"), fire()], "Direct Fire"),
        ([a(), b()], [fire("batteries", strength=3), fire("batteries")], "Splitting Fire"),
        ([a(order=BRACE), b()], [fire("batteries", strength=4)], "Splitting Fire"),
        ([a(), b()], [launch(), fire()], "Launching Ordnance"),
    ],
)
def test_forbidden_shots(ships, commands, rule):
    with refused(rule):
        play("shooting", ships, *commands)


def test_living_ships_do_not_block_fire():
    assert thrown(play("shooting", [a(), b(), ship("a2", "Lunar", (70, 60))], fire())) == [4, 2]


def test_a_ships_lances_do_not_spoil_its_own_batteries():
    assert thrown(play("shooting", [a(), b()], fire(), hit=[6] * 6)) == [4, 2]


def test_example_unclean_fires_both_broadsides_without_a_test():
    ships = [a("Murder"), b("Lunar"), ship("b2", "Lunar", (35, 60), 90)]
    game = play("shooting", ships, fire(target="b2"), fire())
    assert (thrown(game), thrown(game, "leadership")) == ([7, 7], [])


@pytest.mark.parametrize(("total", "hits"), [(7, (8, 4)), (8, (4, 8))])
def test_a_farther_target_needs_an_unmodified_test_or_the_closest_is_shot(total, hits):
    ships = [a(), b(order="lock-on"), FAR]
    game = play("shooting", ships, fire(target="b2"), leadership=two_dice(total), hit=[6] * 6)
    assert (state(game)["hits"], state(game, "b2")["hits"]) == hits


def test_the_priority_test_is_allowed_after_a_failed_command_check():
    game = play("shooting", [a(), b(), FAR], fire(target="b2"), orders_failed=True, hit=[6] * 6)
    assert state(game, "b2")["hits"] == 4


def test_a_failed_priority_test_is_not_taken_again():
    with refused("Target Priority"):
        play("shooting", [a(), b(), FAR], fire("lances", "b2"), fire("batteries", "b2"), leadership=[6, 6])


def test_split_fire_takes_one_test():
    game = play("shooting", [a("Gothic"), b(), FAR], fire("lances", strength=1), fire("lances", "b2"))
    assert (thrown(game), thrown(game, "leadership")) == ([1, 3], [2])


def test_split_fire_that_fails_its_test_all_goes_at_the_closest():
    assert thrown(play("shooting", [a("Gothic"), b(), FAR], fire("lances", strength=1), leadership=[6, 6])) == [4]


def test_closer_hulks_and_ordnance_are_ignored_freely():
    game = play("shooting", [a(), b(at=(70, 55), damage=8), FAR], fire(target="b2"), ordnance=[salvo("bs", (66, 64))])
    assert thrown(game, "leadership") == []


def test_a_hulk_behind_a_living_ship_needs_the_test():
    assert thrown(play("shooting", [a(), b(), {**FAR, "damage": 8}], fire(target="b2")), "leadership") == [2]


@pytest.mark.parametrize(
    ("name", "x", "hit", "dice", "left"),
    [
        ("Murder", 85, [5, 5], 2, 1),
        ("Murder", 85, [5, 6], 2, 0),
        ("Murder", 70, [], 4, 1),
        ("Gothic", 85, [5] * 4, 4, 1),
        ("Gothic", 85, [6], 4, 0),
    ],
)
def test_one_six_shoots_down_a_salvo_and_closer_ships_do_not_matter(name, x, hit, dice, left):
    game = play("shooting", [a(name), b(at=(67, 64))], fire(target="bs"), ordnance=[salvo("bs", (x, 60))], hit=hit)
    assert (thrown(game), len(salvoes(game)), thrown(game, "leadership")) == ([dice], left, [])


def test_a_farther_salvo_or_splitting_between_salvoes_needs_the_test():
    ordnance = [salvo("bs", (70, 60)), salvo("bt", (80, 65))]
    assert thrown(play("shooting", [a()], fire(target="bt"), ordnance=ordnance), "leadership") == [2]
    commands = fire("lances", "bs", strength=1), fire("lances", "bt")
    assert thrown(play("shooting", [a()], *commands, ordnance=ordnance, hit=[6]), "leadership") == [2]


@pytest.mark.parametrize("far_first", [False, True])
def test_a_closest_enemy_on_the_line_between_arcs_is_owed_only_one_arcs_fire(far_first):
    ships = [a("Murder"), b(at=(75, 75)), ship("b2", "Murder", (60, 100))]
    shots = [fire("batteries"), fire("lances", "b2")]
    game = play("shooting", ships, *(shots[::-1] if far_first else shots))
    assert (sorted(thrown(game)), thrown(game, "leadership")) == ([2, 7], [])


def test_a_closest_enemy_on_the_line_between_arcs_cannot_be_ignored_by_both():
    ships = [a("Murder"), b(at=(75, 75)), ship("b2", "Murder", (60, 100)), ship("b3", "Murder", (100, 60))]
    for shots in ([fire(target="b2"), fire(target="b3")], [fire(target="b3"), fire(target="b2")]):
        assert thrown(play("shooting", ships, *shots), "leadership") == [2]
