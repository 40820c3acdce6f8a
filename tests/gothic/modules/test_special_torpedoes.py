import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.legality import problems
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.positions import play_position, read_position
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.gothic.schema.table import ToolAim
from highorbit.gothic.table.previews import preview
from tests.gothic.craft_helpers import answer, spot
from tests.gothic.helpers import BRACE, END, a, b, fire, launch, markers, play, refused, salvo, ship, state, thrown
from tests.gothic.terrain.helpers import AWAY, FAIL, among, world

KINDS = ["short-burn-torpedoes", "guided-torpedoes", "seeking-torpedoes", "barrage-bombs"]
KINDS += ["melta-torpedoes", "vortex-torpedoes"]
SHORT, GUIDED, SEEKING, BARRAGE, MELTA, VORTEX = KINDS
SPECIAL = launch(special=True)
AHEAD = b(at=(60, 80))


def armed(kind, make=a, **fields):
    return make("Lunar", options=["special-torpedoes", kind], **fields)


def running(kind, at=(60, 70), **fields):
    return salvo("as", at) | {"warhead": kind, "carrier": "a", **fields}


def scripted(phase, ships, *commands, dice, **fields):
    return play_position(read_position({"phase": phase, "ships": ships, "commands": commands, "dice": dice, **fields}))


def price(ship_class):
    return fleet_profile(FleetShip(ship_class, options=("special-torpedoes",))).points - (
        fleet_profile(FleetShip(ship_class)).points
    )


def test_a_roll_costs_20_points_or_30_from_strength_7():
    assert (price("Lunar"), price("Retribution"), price("Ramilies")) == (20, 30, 30)


@pytest.mark.parametrize("ship_class", ["Cobra", "Murder", "Orbital torpedo launcher"])
def test_only_capital_ships_with_tubes_can_have_them(ship_class):
    with pytest.raises(BadInput, match="cannot take"):
        price(ship_class)


def test_a_ship_has_one_kind_and_a_fleet_cannot_choose_it():
    with pytest.raises(BadInput, match="cannot be taken with"):
        fleet_profile(FleetShip("Lunar", options=("special-torpedoes", MELTA, VORTEX)))
    fleet = Fleet([FleetShip("Lunar", options=("special-torpedoes", VORTEX))])
    assert "Vortex torpedoes are rolled for, and cannot be chosen." in problems(fleet)


@pytest.mark.parametrize(("roll", "kind"), list(enumerate(KINDS, 1)))
def test_the_table_and_how_long_each_kind_lasts(roll, kind):
    ships = [a(options=["special-torpedoes"], has_moved=True), AWAY]
    game = scripted("movement", ships, END, SPECIAL, dice={"special-torpedoes": [roll]})
    assert [marker.warhead for marker in game.state.ordnance] == [kind]
    reloaded = armed(kind, notes=game.state.ship("a").notes)
    assert play("shooting", [reloaded, AWAY], launch()).state.ordnance[0].warhead == ""
    if kind in (SHORT, GUIDED, BARRAGE):
        play("shooting", [reloaded, AWAY], SPECIAL)
    else:
        with refused("Special Torpedoes"):
            play("shooting", [reloaded, AWAY], SPECIAL)


def test_a_combined_salvo_is_all_of_one_kind():
    def pair(kind):
        return [armed(MELTA, squadron="s"), armed(kind, squadron="s", at=(63.2, 60)) | {"id": "a2"}, AWAY]

    assert play("shooting", pair(MELTA), SPECIAL | {"combine": ["a2"]}).state.ordnance[0].strength == 12
    with refused("Special Torpedoes"):
        play("shooting", pair(VORTEX), SPECIAL | {"combine": ["a2"]})


@pytest.mark.parametrize(("roll", "salvoes", "blasts"), [(5, [(60, 98.75)], []), (6, [], [[60, 98.75]])])
def test_short_burn_torpedoes_run_40_cm_and_burn_out_on_a_6(roll, salvoes, blasts):
    game = scripted("shooting", [armed(SHORT), AWAY], SPECIAL, END, END, dice={"burn-out": [roll]})
    assert ([marker.at for marker in game.state.ordnance], markers(game)) == (salvoes, blasts)


@pytest.mark.parametrize(("dice", "answers", "heading"), [([], [], 30), (FAIL * 2, [], 0), (FAIL, ["port-45"], 315)])
def test_guided_torpedoes_turn_on_a_test_or_else_the_enemy_may_turn_them(dice, answers, heading):
    commands = {"do": "move-ordnance", "marker": "as", "turn": 30}, *map(answer, answers)
    game = play("ordnance", [armed(GUIDED), AWAY], *commands, ordnance=[running(GUIDED)], leadership=dice)
    assert game.state.piece("as").heading == heading


@pytest.mark.parametrize(
    ("guide", "fields", "turn", "rule"),
    [
        ({}, {}, 46, "Turning Torpedoes"),
        ({}, {"launcher": "a"}, 5, "Turning Torpedoes"),
        ({"damage": 8}, {}, 5, "Torpedo Rules"),
    ],
)
def test_guided_torpedoes_have_limits(guide, fields, turn, rule):
    with refused(rule):
        command = {"do": "move-ordnance", "marker": "as", "turn": turn}
        play("ordnance", [armed(GUIDED, **guide), AWAY], command, ordnance=[running(GUIDED, **fields)])


@pytest.mark.parametrize(
    ("enemies", "heading"),
    [
        ([b(at=(110, 70))], 45),
        ([b(at=(60 - 20, 70 + 20 * 3**0.5)), ship("b2", "Murder", (110, 70))], 330),
        ([b("Iconoclast", at=(110, 70)), ship("b2", "Murder", (10, 70))], 315),
    ],
)
def test_seeking_torpedoes_turn_to_the_nearest_enemy_or_the_largest(enemies, heading):
    game = play("ordnance", [armed(SEEKING), *enemies], END, ordnance=[running(SEEKING)])
    assert game.state.piece("as").heading == pytest.approx(heading)


def test_seeking_torpedoes_leave_the_tubes_straight_and_pass_friends():
    game = play("shooting", [armed(SEEKING), ship("a2", "Lunar", (60, 75)), AWAY], SPECIAL, END, END)
    assert (spot(game, game.state.ordnance[0].id), thrown(game)) == ((60, 88.75), [])


@pytest.mark.parametrize(("roll", "left"), [(4, 1), (5, 0)])
def test_blast_markers_set_off_seeking_torpedoes_on_a_5(roll, left):
    fields = {"ordnance": [running(SEEKING)], "blast_markers": [[60, 80]], "premature_detonation": [roll]}
    assert len(play("ordnance", [armed(SEEKING), b(at=(60, 118))], END, **fields).state.ordnance) == left


def strike(kind, target=AHEAD, **dice):
    return play("ordnance", [armed(kind), target], END, ordnance=[running(kind)], hit=[6, 6, 6], **dice)


def test_shields_stop_barrage_bombs():
    game = strike(BARRAGE)
    assert (state(game)["hits"], len(markers(game))) == (7, 2)


def bombing(bomber, *commands, **fields):
    terrain = {"features": [world(at=(60, 85))], "low_orbit": True}
    return among(terrain, "shooting", [bomber, AWAY], *commands, scenario="planetary-assault", **fields)


@pytest.mark.parametrize(("ship_class", "points"), [("Lunar", 1), ("Retribution", 2)])
@pytest.mark.parametrize("place", [{"at": [1050, 20], "heading": 180}, {}])
def test_barrage_bombs_score_assault_points_from_either_orbit(ship_class, points, place):
    game = bombing(armed(BARRAGE) | {"class": ship_class, **place}, SPECIAL, END, END)
    assert [event.amount for event in game.events("") if event.kind == "assault"] == [points]
    assert sum(line.points for line in game.state.setting.scenario.score(game.state, "a")) == points


def test_other_torpedoes_neither_score_nor_launch_in_low_orbit():
    assert not [event for event in bombing(armed(BARRAGE), launch(), END, END).events("") if event.kind == "assault"]
    with refused("Special Torpedoes"):
        bombing(armed(BARRAGE, at=(1050, 20)), launch())
    with refused("Fighting in Low Orbit"):
        bombing(armed(MELTA, at=(1050, 20)), SPECIAL)


def test_melta_hits_are_fires_instead_of_damage():
    assert (state(strike(MELTA))["hits"], state(strike(MELTA))["criticals"]) == (8, ["fire"] * 3)
    assert state(strike(MELTA, AHEAD | {"order": BRACE}, brace=[4]))["criticals"] == ["fire"] * 2
    assert state(strike(MELTA, AHEAD | {"class": "Iconoclast"}))["state"] == "destroyed"


def test_every_vortex_hit_is_a_critical_hit():
    game = strike(VORTEX, critical_table=[3, 4] * 3)
    assert (state(game)["hits"], state(game)["criticals"]) == (5, ["fire"] * 3)


@pytest.mark.parametrize(
    ("kind", "table", "notes", "hits", "criticals"),
    [
        (MELTA, [2, 3], {}, 7, ["prow", "fire", "fire"]),
        (VORTEX, [2, 3, 3, 4], {}, 5, ["prow", "fire"]),
        (VORTEX, [2, 3, 2, 3], {}, 5, ["prow", "prow"]),
        (VORTEX, [2, 3], {"special-torpedoes-spent": True}, 7, ["prow"]),
        (VORTEX, [2, 2], {}, 7, ["port"]),
        (SEEKING, [2, 3], {}, 7, ["prow"]),
    ],
)
def test_unfired_warheads_go_off_with_a_critical_hit_on_the_tubes(kind, table, notes, hits, criticals):
    dice = {"hit": [6, 1], "critical": [6], "critical-table": table, "magazine": [3]}
    game = scripted("shooting", [a(), armed(kind, b, criticals=["shields"], notes=notes)], fire("lances"), dice=dice)
    assert (state(game)["hits"], state(game)["criticals"][1:]) == (hits, criticals)


def test_the_tool_chooses_the_warhead():
    view = play("shooting", [armed(MELTA), AHEAD]).view("a")
    shown = preview(view, "a", ToolAim("a", "torpedoes", (60, 80)))
    assert shown.command.special
    assert "fires on b" in shown.summary
    assert not preview(view, "a", ToolAim("a", "torpedoes", (60, 80), dials={"special": 0})).command.special


@pytest.mark.parametrize(("marker", "field"), [(running(MELTA), "carrier"), (running("plasma"), "warhead")])
def test_a_position_must_say_whose_special_torpedoes_they_are(marker, field):
    with pytest.raises(BadInput, match=field):
        play("ordnance", [armed(VORTEX), AWAY], ordnance=[marker])
