import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.schema.table import ToolAim
from highorbit.gothic.table.board import board
from highorbit.gothic.table.previews import preview
from tests.gothic.craft_helpers import patrol
from tests.gothic.helpers import END, a, b, fire, launch, move, refused, rolls, salvo, state, then, thrown, turn
from tests.gothic.terrain.helpers import AWAY, among, next_turn, plotted, shown, world

RULE = "Fighting in Low Orbit"
PLANET = [world(at=(75, 60))]
ENTER = {"do": "enter-low-orbit", "ship": "a"}
DUEL = [a(at=(1020, 50)), b(at=(1040, 50))]


def test_a_ship_in_the_well_enters_at_the_far_edge_with_its_patrol():
    game = among(PLANET, "movement", [a(), AWAY], ENTER | {"along": 30, "heading": 90}, ordnance=[patrol("ap", a())])
    assert (state(game, "a")["at"], state(game, "a")["heading"]) == ([1030, 58.4], 90)
    assert game.state.piece("ap").touches(game.state.ship("a"))


def test_it_cannot_enter_from_outside_the_well_or_after_moving():
    for ship, commands in [(a(at=(50, 60)), [ENTER]), (a(), [move(1), ENTER]), (a(), [ENTER | {"along": 121}])]:
        with refused(RULE):
            among(PLANET, "movement", [ship, AWAY], *commands)


def test_there_is_no_minimum_move_or_run_up():
    assert state(among(PLANET, "movement", DUEL, move(turn(45), 1)), "a")["heading"] == 45
    assert among(PLANET, "movement", DUEL, END).state.phase == "shooting"


def test_batteries_shift_right_lances_need_four_and_torpedoes_cannot_fire():
    assert thrown(among(PLANET, "shooting", DUEL, fire("batteries"))) == [3]
    assert thrown(among(PLANET, "shooting", DUEL, fire("lances"), to_fire=[3])) == []
    assert thrown(among(PLANET, "shooting", DUEL, fire("lances"), to_fire=[4])) == [2]
    with refused(RULE):
        among(PLANET, "shooting", DUEL, launch())


@pytest.mark.parametrize(("size", "fall"), [("small", 5), ("medium", 8), ("large", 10)])
def test_the_planet_pulls_both_fleets_within_45_cm(size, fall):
    game = next_turn([world(size)], [a(at=(1020, 45), heading=30), b(at=(1040, 20))])
    assert (state(game, "a")["at"], state(game, "a")["heading"]) == ([1020, 45 - fall], 30)
    assert state(game)["at"] == [1040, 20 - fall]
    assert state(next_turn([world(size)], DUEL), "a")["at"] == [1020, 50]


def test_even_an_escort_that_is_pulled_off_the_edge_is_destroyed():
    assert state(next_turn(PLANET, [a("Sword", (1020, 4)), AWAY]), "a")["state"] == "destroyed"


@pytest.mark.parametrize(
    ("ship_class", "status"), [("Sword", "landed"), ("Heavy Transport", "landed"), ("Lunar", "destroyed")]
)
def test_only_escorts_and_transports_land(ship_class, status):
    assert state(among(PLANET, "movement", [a(ship_class, (1020, 5), 180), AWAY], move(10)), "a")["status"] == status


def test_any_other_edge_leads_to_the_planets_rim():
    ship = among(PLANET, "movement", DUEL, move(15)).state.ship("a")
    assert ship.active
    assert ((ship.x - 75) ** 2 + (ship.y - 60) ** 2) ** 0.5 == pytest.approx(7.5 + 1.6)


def test_it_cannot_leave_in_the_turn_that_it_entered():
    game = among(PLANET, "movement", [a(), AWAY], ENTER | {"along": 30, "heading": 0}, move(10))
    assert state(game, "a")["at"] == [1030, 60]
    then(game, *[END] * 4, move(20, id="b"), *[END] * 4, move(10))
    assert state(game, "a")["at"][0] < 180


def test_the_table_has_a_button_and_then_shows_low_orbit():
    game = among(PLANET, "movement", [a(), AWAY])
    assert board(game.view("a")).surfaces == []
    (button,) = [action for action in shown(game).ships["a"].actions if action.label == "Enter low orbit"]
    game.play("a", button.command)
    assert [surface.name for surface in board(game.view("a")).surfaces] == ["Low orbit"]


def test_a_scenario_shows_it_from_the_start_with_a_tool_to_choose_the_place():
    game = among({"features": PLANET, "low_orbit": True}, "movement", [a(), AWAY])
    assert board(game.view("a")).surfaces
    game.play("a", preview(game.view("a"), "a", ToolAim("a", "enter-low-orbit", (1090, 10), 270)).command)
    assert state(game, "a")["at"] == [1090, 58.4]


def test_the_preview_warns_of_a_crash():
    game = among(PLANET, "movement", [a(at=(1020, 15), heading=180), AWAY])
    assert "It cannot land, so it crashes." in plotted(game, (1020, -5)).warnings
    assert any("will crash" in warning for warning in plotted(game, (1020, 9)).warnings)


@pytest.mark.parametrize("ship_class", ["Space Hulk", "Blackstone Fortress"])
def test_the_planet_pulls_a_vessel_that_is_shot_at_as_a_defence(ship_class):
    assert state(next_turn(PLANET, [a(ship_class, (1020, 40)), AWAY]), "a")["at"] == [1020, 35]


def test_a_space_hulk_cannot_fire_torpedoes_there_either():
    with refused(RULE):
        among(PLANET, "shooting", [a("Space Hulk", (1020, 40)), AWAY], launch())


@pytest.mark.parametrize(("height", "need"), [(10, 10), (30, 7)])
def test_the_planet_edge_is_cover_for_disengaging(height, need):
    game = among(PLANET, "movement", [a(at=(1020, height)), AWAY], move(), {"do": "disengage", "ship": "a"})
    assert rolls(game, "leadership")[0].need == need


def test_ordnance_in_low_orbit_needs_a_planet():
    with pytest.raises(BadInput, match=r"ordnance\[at\]\.at: it is in low orbit"):
        among([], "movement", [a(), AWAY], ordnance=[salvo("at", (1020, 30))])


def test_a_ship_above_the_low_orbit_table_is_told_that_table_s_size():
    with pytest.raises(BadInput, match="off the 120 × 60 cm low orbit table"):
        among(PLANET, "movement", [a(at=(1020, 100)), AWAY])
