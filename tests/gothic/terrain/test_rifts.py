import pytest

from highorbit.gothic.schema.table import ToolAim
from highorbit.gothic.table.previews import preview
from highorbit.gothic.terrain.rifts import LOST_FOREVER
from tests.gothic.craft_helpers import B, craft, fly, wave
from tests.gothic.helpers import END, a, b, fire, move, refused, salvo, salvoes, state, then, thrown
from tests.gothic.terrain.helpers import AWAY, RIFT, among, plotted, shown


def leap(at, heading=200):
    return {"do": "leave-rift", "ship": "a", "at": list(at), "heading": heading}


def navigated():
    return among([RIFT], "movement", [a(), AWAY], move(20), rift_distance=[1, 2])


def test_a_ship_that_passes_on_3d6_comes_out_within_2d6_times_10_cm():
    game = navigated()
    assert thrown(game, "leadership") == [3]
    for command in (leap((101, 75)), leap((60, 121))):
        with refused("Warp Rifts"):
            then(game, command)
    with refused("The Battlefield"):
        then(game, END)
    then(game, leap((100, 75)), END)
    assert (state(game, "a")["at"], state(game, "a")["heading"]) == ([100, 75], 200)


@pytest.mark.parametrize(("die", "forever"), [(1, True), (2, False)])
def test_a_ship_that_fails_is_lost_and_rolled_for_after_the_game(die, forever):
    dice = {"leadership": [3, 3, 2], "lost_in_the_warp": [die]}
    game = among([RIFT], "movement", [a(), AWAY], move(20), scenario="skirmish", **dice)
    assert game.result is not None
    assert (state(game, "a")["status"], game.state.ship("a").notes[LOST_FOREVER]) == ("lost", forever)


def test_it_blocks_fire():
    with refused("Warp Rifts"):
        among([RIFT], "shooting", [a(heading=90), b(at=(60, 85))], fire())


def test_it_swallows_hulks_torpedoes_and_attack_craft():
    assert state(among([RIFT], "movement", [a(damage=8), AWAY], END, speed=[6] * 4), "a")["state"] == "destroyed"
    ships = [a(at=(9, 9)), AWAY]
    assert not salvoes(among([RIFT], "ordnance", ships, END, ordnance=[salvo("a1", (60, 60))]))
    assert not craft(among([RIFT], "ordnance", ships, fly((60, 75)), ordnance=[wave("aw", (60, 60), B)]))


def test_the_table_warns_of_it_and_has_a_tool_for_coming_out():
    # 35 of the 216 rolls of 3D6 are 7 or less.
    assert any("84%" in warning for warning in plotted(among([RIFT], "movement", [a(), AWAY]), (60, 80)).warnings)
    game = navigated()
    assert shown(game).ready == ["a"]
    (tool,) = shown(game).ships["a"].tools
    game.play("a", preview(game.view("a"), "a", ToolAim("a", tool.id, (170, 75), 90)).command)
    assert state(game, "a")["at"] == [100, 75]
