import pytest

from highorbit.gothic.formation import members
from tests.gothic.craft_helpers import B, wave
from tests.gothic.helpers import END, a, b, fire, launch, move, play, refused, rolls, salvo, ship, state, then


def leave(id="a"):
    return {"do": "disengage", "ship": id}


def swords(**fields):
    return [ship(f"a{n}", "Sword", (50 + 5 * n, 60), squadron="pack", **fields) for n in (1, 2)]


def test_a_passed_test_takes_the_ship_off_the_table():
    assert state(play("movement", [a(), b()], move(10), leave(), leadership=[3, 4]), "a")["state"] == "disengaged"


def test_it_comes_after_the_move():
    with refused("Disengaging from Combat"):
        play("movement", [a(), b()], leave())


def test_a_failure_costs_this_turns_fire_only():
    game = play("movement", [a(has_moved=True), b()], leave(), leadership=[4, 4])
    with refused("Disengaging from Combat"):
        then(game, leave())
    then(game, END)
    for command in (fire(), launch()):
        with refused("Disengaging from Combat"):
            then(game, command)
    assert then(game, END, END, END).state.ship("a").notes == {}


def test_blast_markers_help_and_enemies_hinder():
    ships = [a(has_moved=True), b(at=(74, 60)), ship("b2", "Murder", (76, 60))]
    fields = {"blast_markers": [[55, 60], [60, 55], [60, 65], [60, 70]], "ordnance": [salvo("b-salvo", (50, 50))]}
    assert rolls(play("movement", ships, leave(), **fields), "leadership")[0].need == 7 + 3 - 2


@pytest.mark.parametrize(("dice", "result"), [([5, 5], "disengaged"), ([5, 6], "active")])
def test_example_eleven_fails_however_high_the_leadership(dice, result):
    ships = [a(has_moved=True, leadership=9), b()]
    game = play("movement", ships, leave(), leadership=dice, blast_markers=[[55, 60], [60, 55], [60, 65]])
    assert state(game, "a")["state"] == result


def test_escorts_go_as_a_squadron_on_one_test():
    game = play("movement", [*swords(has_moved=True), b()], leave("a1"))
    assert [state(game, id)["state"] for id in ("a1", "a2")] == ["disengaged"] * 2
    assert len(rolls(game, "leadership")) == 1


def test_once_one_escort_has_gone_the_rest_must_try():
    first, second = swords(has_moved=True)
    game = play("movement", [{**first, "status": "disengaged"}, second, b()], END)
    assert state(game, "a2")["state"] == "disengaged"


def test_a_capital_ship_goes_alone_on_its_own_leadership_and_falls_out_if_it_fails():
    ships = [a(has_moved=True, squadron="line"), ship("a2", "Lunar", (50, 60), leadership=9, squadron="line"), b()]
    game = play("movement", ships, leave(), leadership=[4, 4])
    assert rolls(game, "leadership")[0].need == 7
    assert members(game.state, game.state.ship("a2")) == [game.state.ship("a2")]


def test_leadership_one_must_try():
    game = play("movement", [a(has_moved=True, leadership=4, criticals=["bridge"]), b()], END)
    assert rolls(game, "leadership")[0].need == 1


@pytest.mark.parametrize(("heading", "tests"), [(180, 0), (90, 1), (0, 1)])
def test_or_else_it_moves_towards_the_closest_edge(heading, tests):
    ships = [a(at=(60, 40), heading=heading, leadership=4, criticals=["bridge"]), b(at=(150, 100))]
    assert len(rolls(play("movement", ships, move(10), END), "leadership")) == tests


def test_each_squadron_of_a_wave_is_a_marker_that_hinders():
    game = play("movement", [a(has_moved=True), b()], leave(), ordnance=[wave("bw", (50, 60), B, B, B)])
    assert rolls(game, "leadership")[0].need == 7 - 3


def test_a_ship_that_fails_may_still_board_and_teleport():
    ships = [a(at=(77, 60), has_moved=True), b(criticals=["shields"])]
    game = play("movement", ships, leave(), {"do": "board", "ship": "a", "target": "b"}, leadership=[6, 6])
    then(game, END, END, END, {"do": "teleport", "ship": "a", "target": "b"}, END)
    assert (len(rolls(game, "hit-and-run")), len(rolls(game, "boarding"))) == (1, 2)
