"""Satellites, ground units and system vessels: their sheets, orders, squadrons and worth."""

import pytest

from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Ready
from highorbit.gothic.classes import find_class
from highorbit.gothic.modules.defences.kinds import is_ground, is_planetary_defence, is_stationary
from highorbit.gothic.profile import Profile
from highorbit.gothic.scenarios.victory import in_being, victory_points
from highorbit.gothic.schema.commands import EndPhase, GiveOrder
from tests.gothic.helpers import (
    BRACE,
    END,
    YES,
    a,
    asked,
    b,
    fire,
    launch,
    markers,
    move,
    order,
    play,
    refused,
    rolls,
    salvoes,
    ship,
    state,
    then,
    thrown,
    turn,
)
from tests.gothic.terrain.helpers import AWAY, RIFT, among, next_turn, shown, world

LASER, TUBES, GUNS = "Orbital Laser Platform", "Orbital Torpedo Launcher", "Orbital Weapons Platform"
PLANET = [world("small", (120, 30))]
ALL = "front right rear left"
# Points, hits, speed, turns, shields, armour and turrets, and then each weapon's kind, range, strength and arcs.
SHEETS = {
    "Orbital defence laser platform": ("30 1 0 0 1 6 2", f"lances 30 2 {ALL}"),
    "Orbital torpedo launcher": ("30 1 0 0 1 6 2", f"torpedoes 30 6 {ALL}"),
    "Orbital weapons platform": ("30 1 0 0 1 6 2", f"batteries 60 6 {ALL}"),
    "Fire ship": ("10 1 15 45 1 5 1",),
    "System ship": ("20 1 15 45 1 5 1", "batteries 30 3 left front right"),
    "Defence monitor": ("60 1 10 45 2 6 2", "batteries 30 8 left front right", "lances 30 1 front"),
    "Orbital dock": ("90 6 0 0 2 5 3", f"batteries 30 4 {ALL}", "launch-bays 0 4"),
    "Space station": ("150 8 0 0 2 5 4", f"batteries 60 12 {ALL}", f"lances 30 3 {ALL}", "launch-bays 0 4"),
    "Imperial Blackstone Fortress": (
        "400 16 0 0 6 5 6",
        f"batteries 60 20 {ALL}",
        f"lances 60 4 {ALL}",
        "launch-bays 0 8",
    ),
    "Defence laser silo": ("15 1 0 0 0 6 0", "lances 60 3 front"),
    "Missile silo": ("5 1 0 0 0 6 0", "torpedoes 30 6 front"),
    "Air base": ("20 1 0 0 0 6 2", "launch-bays 0 4"),
}


def ground(ship_class="Defence Laser Silo", id="a", x=1060, **fields):
    return ship(id, ship_class, (x, 0), **fields)


def group(*classes, at=(40, 60)):
    return [ship(f"a{n}", each, (at[0] + 7 * n, at[1]), squadron="Watch") for n, each in enumerate(classes)]


@pytest.mark.parametrize("name", SHEETS)
def test_the_data_sheets(name):
    data = find_class(name)
    figures = (data.points, data.hits, data.speed, data.turns, data.shields, data.armour, data.turrets)
    weapons = [" ".join([each.kind, f"{each.range:g} {each.strength}", *each.arcs]) for each in data.weapons]
    assert (" ".join(f"{figure:g}" for figure in figures), *weapons) == SHEETS[name]


@pytest.mark.parametrize(
    ("name", "kinds"),
    [(GUNS, "ds"), ("Air Base", "dsg"), ("Defence Monitor", "d"), ("Space Hulk", ""), ("Blackstone Fortress", "")],
)
def test_the_kinds_of_defence(name, kinds):
    profile = Profile(find_class(name))
    assert [is_planetary_defence(profile), is_stationary(profile), is_ground(profile)] == [k in kinds for k in "dsg"]


@pytest.mark.parametrize("command", [move(1), move(turn(45)), {"do": "disengage", "ship": "a"}])
def test_a_satellite_never_moves_or_disengages(command):
    with refused("Satellite Units"):
        play("movement", [a(GUNS), b()], command)


def test_a_satellite_cannot_board():
    with refused("Satellite Units"):
        play(
            "movement",
            [a("Space Station", has_moved=True), b(at=(63, 60))],
            {"do": "board", "ship": "a", "target": "b"},
        )


def test_loaded_defences_ask_nothing_of_the_movement_phase():
    game = among(PLANET, "movement", [a(TUBES), ground(id="a2"), b()])
    assert shown(game).ready == []
    assert [(action.command, action.ban, action.warning) for action in shown(game).actions] == [(EndPhase(), None, "")]
    assert then(game, END).state.phase == "shooting"


@pytest.mark.parametrize("at", [(60, 80), (80, 60), (60, 40), (40, 60)])
def test_a_satellite_fires_all_round(at):
    assert thrown(play("shooting", [a(LASER), b(at=at)], fire())) == [2]


def test_a_defence_is_shot_at_on_the_defences_column_and_a_monitor_as_an_escort():
    # Firepower 10 is 9 dice against defences, and 5 against a closing escort.
    assert thrown(play("shooting", [a("Murder"), b(GUNS)], fire("batteries"))) == [9]
    assert thrown(play("shooting", [a("Murder"), b("Defence Monitor")], fire("batteries"))) == [5]


@pytest.mark.parametrize(("dice", "loaded"), [([3, 4], True), ([4, 4], False)])
@pytest.mark.parametrize("given", [0, 7, 10])
def test_a_defence_reloads_on_seven_whatever_it_is_given(dice, loaded, given):
    launcher = {**a(TUBES, loaded=False), "leadership": given}
    game = play("movement", [launcher, b()], order("reload-ordnance"), leadership=dice)
    assert (state(game, "a")["loaded"], state(game, "a")["leadership"]) == (loaded, 7)
    assert thrown(game, "starting-leadership") == []


def test_a_defence_that_has_reloaded_does_not_keep_the_fleet_waiting():
    game = play("movement", [a(TUBES, loaded=False), ship("a2", "Lunar", (20, 20)), b()], order("reload-ordnance"))
    assert state(then(game, move(20, id="a2")), "a2")["at"] == [20, 40]


def test_the_table_reminds_a_player_to_reload():
    controls = shown(play("movement", [a(TUBES, loaded=False), b()]))
    reload, end = controls.actions
    assert (reload.command, reload.chance) == (GiveOrder("a", "reload-ordnance"), pytest.approx(21 / 36))
    assert "could still reload" in end.warning
    assert [each.order for each in controls.ships["a"].orders] == ["reload-ordnance", BRACE]


@pytest.mark.parametrize("ship_class", [GUNS, "Space Station", "System Ship", "Defence Monitor", "Fire Ship"])
def test_a_defence_has_only_two_orders(ship_class):
    game = play("movement", [a(ship_class), b()])
    commands = [option.command for option in game.options("a") if isinstance(option, Ready)]
    assert [each.order for each in commands if isinstance(each, GiveOrder)] == ["reload-ordnance", BRACE]
    for name in ("lock-on", "all-ahead-full", "burn-retros", "come-to-new-heading"):
        with refused("Planetary Defences Leadership"):
            then(game, order(name))


def test_a_space_hulk_is_only_targeted_as_a_defence_and_keeps_its_orders():
    assert state(play("movement", [a("Space Hulk"), b()], order("lock-on")), "a")["order"] == "lock-on"


@pytest.mark.parametrize(("dice", "braced"), [([3, 4], BRACE), ([4, 4], None)])
def test_a_defence_braces_on_seven(dice, braced):
    assert state(play("shooting", [a(), b(GUNS)], fire(), YES, leadership=dice))["order"] == braced


@pytest.mark.parametrize(("dice", "shots"), [([3, 4], ["b2"]), ([4, 4], [])])
def test_a_defence_ignores_the_closest_target_on_seven(dice, shots):
    game = play(
        "shooting", [a(LASER), b(at=(70, 60)), ship("b2", "Murder", (80, 60))], fire(target="b2"), leadership=dice
    )
    assert [shot.target for shot in game.state.ship("a").shots if shot.target == "b2"] == shots


def test_a_monitor_navigates_on_seven():
    game = among([RIFT], "movement", [a("Defence Monitor", (60, 62)), AWAY], move(10), leadership=[2, 3, 3])
    assert state(game, "a")["status"] == "lost"


def test_the_fleet_commander_may_spend_a_re_roll_on_a_defence():
    ships = [a(TUBES, loaded=False), ship("a2", "Lunar", (20, 20), options=["admiral"]), b()]
    assert state(play("movement", ships, order("reload-ordnance"), YES, leadership=[6, 6, 3, 4]), "a")["loaded"]


@pytest.mark.parametrize(
    "classes", [[LASER, TUBES, GUNS] * 2, ["Orbital Dock", "Space Station"] * 2, ["System Ship"] * 6]
)
def test_a_squadron_is_six_small_defences_or_four_large(classes):
    assert len(play("movement", [*group(*classes), b()]).state.fleet("a")) == len(classes)
    with pytest.raises(BadInput, match=f"the most is {len(classes)}"):
        play("movement", [*group(*classes, classes[0]), b()])


@pytest.mark.parametrize(
    "classes",
    [(GUNS, "Space Station"), (GUNS, "System Ship"), ("System Ship", "Sword"), ("Space Station", "Space Hulk")],
)
def test_a_squadron_does_not_mix_kinds(classes):
    with pytest.raises(BadInput, match="mixes"):
        play("movement", [*group(*classes), b()])


def test_ground_units_form_no_squadrons():
    with pytest.raises(BadInput, match="only orbital defences"):
        among(PLANET, "movement", [*group("Air Base", "Air Base", at=(1040, 0)), b()])


def test_a_squadron_of_platforms_reloads_and_fires_as_one():
    ships = [{**each, "loaded": False} for each in group(TUBES, TUBES, GUNS, GUNS)]
    game = play("movement", [*ships, b()], order("reload-ordnance", "a0"), END, fire(id="a2"))
    assert thrown(game, "leadership") == [2]
    assert all(each.loaded for each in game.state.fleet("a"))
    # Firepower 12 at a closing capital ship.
    assert thrown(game) == [8]


@pytest.mark.parametrize(("damage", "dice", "left"), [(0, [2], 3), (0, [6], 0), (8, [4], 1)])
@pytest.mark.parametrize("side", "ab")
def test_a_stationary_defence_sheds_d6_blast_markers_in_each_end_phase(side, damage, dice, left):
    five = [[60 + dx, 60 + dy] for dx, dy in [(2.8, 0), (-2.8, 0), (0, 2.8), (0, -2.8), (2, 2)]]
    ships = [a("Space Station", damage=damage), b()]
    game = play("end", ships, END, side=side, blast_markers=five, dice={"defence-blast-removal": dice})
    assert len(markers(game)) == left


def test_they_are_shed_last_and_on_top_of_the_usual_d6():
    ships = [a("Space Station", criticals=["lances"]), b()]
    dice = {"blast-removal": [1], "defence-blast-removal": [1], "repair": [1] * 8}
    game = play("end", ships, END, blast_markers=[[62.8, 60], [20, 20]], dice=dice)
    assert (markers(game), thrown(game, "repair")) == ([], [4])


@pytest.mark.parametrize("ship_class", ["Defence Monitor", "Space Hulk", "Lunar"])
def test_a_vessel_that_stands_still_sheds_none(ship_class):
    assert len(markers(play("end", [a(ship_class, moved=0), b()], END, blast_markers=[[62.8, 60]]))) == 1


def test_a_rift_that_opens_on_a_satellite_does_not_throw_it_across_the_table():
    ships = [a("Murder"), b("Space Hulk", damage=39), ship("b2", GUNS, (85, 60))]
    game = among([], "shooting", ships, fire("batteries"), hit=[6] * 4, catastrophe=[6, 6], explosion=[1, 1, 1])
    assert [len(roll.dice) for roll in rolls(game, "leadership")] == [3]
    assert (state(game, "b2")["at"], game.state.terrain.jumps) == ([85, 60], ())


def test_a_silo_fires_in_its_front_arc_alone_and_needs_four_to_fire_like_any_lance():
    above = [ground(), b(at=(1080, 21))]
    assert thrown(among(PLANET, "shooting", above, fire(), to_fire=[4])) == [3]
    assert thrown(among(PLANET, "shooting", above, fire(), to_fire=[3])) == []
    with refused("Fire Arcs"):
        among(PLANET, "shooting", [ground(), b(at=(1080, 19))], fire())


def test_the_ground_and_high_orbit_cannot_fire_on_each_other():
    for ships in ([ground(), b(at=(120, 40))], [a(at=(120, 40)), ground(id="b")]):
        game = among(PLANET, "shooting", ships)
        assert [shot.target for shot in shown(game).ships["a"].shots if shot.ban is None] == []


def test_a_missile_silo_launches_where_a_ship_could_not_and_its_salvo_never_reaches_high_orbit():
    game = among(PLANET, "shooting", [ground("Missile Silo"), b(at=(120, 40))], launch(), END, END)
    assert [salvo["at"][0] for salvo in salvoes(game)] == [1060]
    while game.state.turn < 3:
        game.state.ship("b").has_moved = True
        then(game, END)
    assert (salvoes(game), state(game)["hits"]) == ([], 8)


def test_craft_from_an_air_base_cannot_fly_out_of_low_orbit():
    wave = {"id": "w", "side": "a", "kind": "bombers", "strength": 2, "at": [1060, 55], "carrier": "a"}
    with pytest.raises(Refused, match="stay on the table"):
        among(
            PLANET,
            "ordnance",
            [ground("Air Base"), b()],
            {"do": "fly", "marker": "w", "path": [[1060, 65]]},
            ordnance=[wave],
        )


@pytest.mark.parametrize(("carrier", "follows"), [("a2", False), ("a", True)])
def test_fighters_from_the_ground_do_not_follow_a_ship_up(carrier, follows):
    patrol = {"id": "w", "side": "a", "kind": "fighters", "strength": 1, "at": [1061, 55], "patrol": "a"}
    ships = [a("Dictator", (1060, 55)), ground("Air Base", "a2"), b()]
    game = among(PLANET, "movement", ships, move(10), END, ordnance=[patrol | {"carrier": carrier}])
    assert state(game, "a")["at"][0] < 200
    assert (salvoes(game)[0]["at"][0] < 200) == follows


def test_a_ship_in_low_orbit_can_destroy_a_ground_unit_which_the_planet_does_not_pull():
    game = next_turn(PLANET, [a("Murder", (1060, 25), 90), ground(id="b")], move(), END, fire("batteries"), hit=[6])
    # Firepower 10 against defences, one column to the right for low orbit.
    assert (thrown(game), state(game)["state"], state(game)["at"]) == ([7], "destroyed", [1060, 0])


def test_a_ground_unit_cannot_be_rammed_or_boarded():
    game = among(PLANET, "movement", [a(at=(1060, 20), heading=180), ground(id="b")])
    assert asked(game, order("all-ahead-full")) is None
    with refused("Ground Units"):
        among(
            PLANET,
            "movement",
            [a(at=(1060, 3), has_moved=True), ground(id="b")],
            {"do": "board", "ship": "a", "target": "b"},
        )


def test_a_satellite_can_be_rammed_and_boarded():
    assert asked(play("movement", [a(heading=90), b(GUNS)]), order("all-ahead-full")).kind == "ram"
    board = {"do": "board", "ship": "a", "target": "b"}
    game = play("movement", [a(has_moved=True), b(GUNS, (63, 60))], board, END, END, END, END, boarding=[6, 1])
    assert state(game)["state"] == "destroyed"


@pytest.mark.parametrize(
    ("misplaced", "field"),
    [
        (a("Air Base"), "at"),
        (a("Air Base", (1060, 9)), "at"),
        (a("Air Base", (1060, 0), 90), "heading"),
        (a(GUNS, (1060, 30)), "at"),
    ],
)
def test_a_position_keeps_ground_units_on_the_ground_and_satellites_off_it(misplaced, field):
    with pytest.raises(BadInput, match=rf"ships\[a\]\.{field}: a (ground unit|satellite)"):
        among(PLANET, "movement", [misplaced, b()])


def test_a_system_ship_moves_as_an_escort_and_may_disengage():
    game = play("movement", [a("System Ship"), AWAY], move(turn(45), 15), {"do": "disengage", "ship": "a"})
    assert state(game, "a")["state"] == "disengaged"


def points(*ships):
    return [line.points for line in victory_points(among(PLANET, "end", [*ships, AWAY]).state, "b")]


def test_each_destroyed_installation_is_worth_its_points_even_in_a_squadron():
    first, second = group(GUNS, GUNS)
    assert points(first | {"damage": 1}, second, ground(damage=1)) == [30, 15]


def test_system_ships_score_only_as_a_whole_squadron():
    first, second = group("System Ship", "System Ship")
    assert points(first | {"damage": 1}, second) == []
    assert points(first | {"damage": 1}, second | {"damage": 1}) == [40]


def test_a_station_scores_as_a_capital_ship():
    assert points(a("Space Station", damage=4)) == [38]
    assert points(a("Space Station", damage=8)) == [150, 75]


def test_a_satellite_denies_the_enemy_the_field_and_a_ground_unit_cannot_hold_it():
    assert points(a(damage=8), ship("a2", GUNS, (20, 20))) == [180]
    ships = [a(damage=8), ground(id="b")]
    assert [line.points for line in victory_points(among(PLANET, "end", ships).state, "b")] == [180]


@pytest.mark.parametrize("low_orbit", [False, True])
def test_ground_units_prolong_only_a_battle_for_low_orbit(low_orbit):
    battle = among({"features": PLANET, "low_orbit": low_orbit}, "end", [ground(), b(GUNS)]).state
    assert (in_being(battle, "a"), in_being(battle, "b")) == (low_orbit, True)


@pytest.mark.parametrize(("x", "others", "over"), [(121, [], True), (120, [], False), (121, ["Lunar"], False)])
def test_a_battle_ends_when_only_defences_are_left_and_none_is_in_range(x, others, over):
    ships = [a("Space Station", (60, 60)), b("Space Station", (x, 60)), *[ship("b2", each, (9, 9)) for each in others]]
    assert (play("end", ships, END, scenario="surprise-attack").result is not None) == over
