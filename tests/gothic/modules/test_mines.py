import pytest

from highorbit.core.dice import Dice
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.modules.mines import laying
from highorbit.gothic.phases.flight_deck import craft_limit
from highorbit.gothic.positions import play_position, read_position
from highorbit.gothic.scenarios.victory import victory_points
from highorbit.gothic.table.board import board
from tests.gothic.craft_helpers import B, F, craft, fly, patrol, scramble, spot, wave
from tests.gothic.helpers import END, a, b, fire, markers, move, play, refused, salvo, ship, state, then, thrown
from tests.gothic.terrain.helpers import AWAY, FAIL, among, band, plotted, shown, world

# Across the bows of `a`, from y = 70 to 80.
ENEMY_FIELD = band("minefield") | {"side": "b"}
OWN_FIELD = band("minefield") | {"side": "a"}
SUPPRESS = {"do": "fire-at-minefield", "ship": "a", "field": 1}
LAY = {"do": "launch-mines", "ship": "a"}
MINELAYER = a("Devastation", options=["orbital-mines"])


def mine(id, at, **fields):
    return {"id": id, "side": id[0], "at": list(at), "kind": "mine", **fields}


def mines(game):
    return [marker for marker in game.state.ordnance if marker.is_mine]


def run(ships, *ordnance, **fields):
    """Side a's ordnance moves."""
    return play("ordnance", ships, END, ordnance=list(ordnance), **fields)


def test_a_mine_moves_10_cm_towards_the_nearest_enemy_in_every_ordnance_phase():
    ships = [a(at=(60, 45)), b(at=(100, 30)), ship("b2", "Murder", (60, 90))]
    assert spot(run(ships, mine("am", (60, 30))), "am") == (70, 30)
    assert spot(play("ordnance", ships, END, END, side="b", ordnance=[mine("am", (60, 30))]), "am") == (70, 30)


def test_it_passes_friends_and_hulks_and_waits_if_there_is_no_enemy():
    game = run([a(at=(65, 30)), ship("b2", "Murder", (68, 30), damage=8), b(at=(100, 30))], mine("am", (60, 30)))
    assert spot(game, "am") == (70, 30)
    assert spot(run([a()], mine("am", (20, 30))), "am") == (20, 30)


@pytest.mark.parametrize(("turrets", "dice", "left"), [([1, 1], 8, 2), ([4, 1], 4, 6), ([6, 6], 4, 6)])
def test_it_rolls_eight_dice_or_four_if_turrets_hit_it_and_shields_work(turrets, dice, left):
    game = run([a(), b()], mine("am", (80, 50)), turret=turrets, hit=[5] * 8)
    assert (thrown(game), state(game)["hits"], len(markers(game)), mines(game)) == ([dice], left, 2, [])


def test_a_ship_that_runs_into_an_enemy_mine_sets_it_off():
    game = play("movement", [a(), AWAY], ordnance=[mine("bm", (60, 70)), mine("am", (60, 66))])
    assert [warning for warning in plotted(game, (60, 80)).warnings if "runs into a mine" in warning]
    assert thrown(then(game, move(20))) == [8]
    assert [each.id for each in mines(game)] == ["am"]


@pytest.mark.parametrize(("roll", "left"), [(5, 1), (6, 0)])
def test_blast_markers_destroy_it_on_a_6(roll, left):
    game = run([a(), b()], mine("am", (80, 20)), blast_markers=[[80, 25]], premature_detonation=[roll])
    assert len(mines(game)) == left


@pytest.mark.parametrize(("roll", "left"), [(5, 1), (6, 0)])
def test_it_is_shot_at_as_ordnance(roll, left):
    game = play("shooting", [a(), AWAY], fire("lances", "bm"), ordnance=[mine("bm", (70, 60))], hit=[roll])
    assert len(mines(game)) == left


def test_only_enemy_fighters_affect_it():
    others = [salvo("bs", (80, 25)), wave("bw", (80, 26), B), mine("bm", (80, 27)), wave("af", (80, 28), F)]
    go = {"do": "move-ordnance", "marker": "am"}
    assert len(play("ordnance", [a(), b()], go, ordnance=[mine("am", (80, 20)), *others]).state.ordnance) == 5
    assert run([a(), b()], mine("am", (80, 20)), wave("bw", (80, 26), F)).state.ordnance == []
    hunt = play("ordnance", [a(), b()], fly((30, 30)), ordnance=[wave("aw", (20, 30), F), mine("bm", (30, 30))])
    assert hunt.state.ordnance == []


def test_a_patrol_stops_an_enemy_mine():
    game = run([a(), b()], mine("am", (80, 50)), patrol("bp", b()))
    assert (game.state.ordnance, thrown(game)) == ([], [])


def test_only_a_bought_mine_scores_and_however_it_goes():
    pair = mine("am", (80, 50)), mine("am2", (80, 70)), mine("am3", (10, 10))
    game = run([a(), b()], *pair, notes={"mines/bought/am": "a", "mines/bought/am3": "a"})
    assert [line.points for line in victory_points(game.state, "b")] == [5]
    assert victory_points(game.state, "a") == []


def test_where_a_mine_may_lie():
    battle = among([world(), band("warp-rift", (130, 60), 10, 10)], "movement", [a(), AWAY]).state.copy()
    assert laying.why_not_mine(battle, 66, 60) is None
    assert "gravity well" in laying.why_not_mine(battle, 50, 60).reason
    assert "planet" in laying.why_not_mine(battle, 80, 60).reason
    assert laying.why_not_mine(battle, 95, 60).rule == "Warp Rifts"
    laid = laying.lay_mine(battle, Run(Dice(), lambda question: None, [], None), "b", 66.0, 60.0)
    assert "overlap" in laying.why_not_mine(battle, 66, 61).reason
    battle.ordnance.remove(laid)
    assert [line.points for line in victory_points(battle, "a")] == [5]


@pytest.mark.parametrize(("dice", "size"), [([1, 2], (5, 5)), ([3, 5], (15, 10)), ([6, 4], (15, 10))])
def test_a_minefield_is_d3_by_d3_times_5_cm(dice, size):
    assert (
        laying.roll_minefield_size(Run(Dice(0, "", {"minefield-size": dice}), lambda question: None, [], None)) == size
    )


@pytest.mark.parametrize(
    ("at", "problem"),
    [((60, 100), None), ((60, 101), "within 15 cm"), ((60, 60), "over"), ((2, 75), "on the table"), ((90, 75), "rift")],
)
def test_where_a_minefield_may_lie(at, problem):
    battle = among([band("asteroid-field"), band("warp-rift", (125, 75), 10, 10)], "movement", [a(), AWAY]).state
    ban = laying.why_not_minefield(battle, laying.minefield("b", float(at[0]), float(at[1]), (10.0, 10.0)))
    assert ban is None if problem is None else problem in ban.reason


@pytest.mark.parametrize("field", [OWN_FIELD, ENEMY_FIELD])
def test_a_minefield_is_an_asteroid_field_to_ships_torpedoes_and_craft(field):
    with refused("Minefields"):
        among([field], "shooting", [a(heading=90), b(at=(60, 85))], fire())
    crossing = among([field], "movement", [a(), AWAY], move(20), leadership=FAIL, asteroid_damage=[5])
    assert state(crossing, "a")["hits"] == 5
    assert state(among([field], "movement", [a(), AWAY], move(20)), "a")["hits"] == 8
    assert among([field], "ordnance", [a(), AWAY], END, ordnance=[salvo("as", (60, 65))]).state.ordnance == []
    for roll, left in ((5, [[B]]), (6, [])):
        hiding = [wave("aw", (60, 65), B)]
        assert (
            craft(among([field], "ordnance", [a(), AWAY], fly((60, 75)), ordnance=hiding, asteroid_craft=[roll]))
            == left
        )


def watch(ships, *commands, dice=(6, 6), **fields):
    """The Ordnance Phase of side a, which owns the field, just begun."""
    dice = {"detection": list(dice), "hit": [1] * 16}
    position = {"phase": "shooting", "terrain": {"features": [OWN_FIELD]}, "ships": [a(at=(10, 10)), *ships]}
    return play_position(read_position(position | {"commands": [END, *commands], "dice": dice, **fields}))


def woken(game):
    return sum(getattr(option, "mines", 0) for side in game.waiting() for option in game.options(side))


@pytest.mark.parametrize(
    ("target", "fields", "need"),
    [
        ({}, {}, 5),
        ({"order": "all-ahead-full"}, {}, 4),
        ({"order": "burn-retros"}, {}, 6),
        ({"class": "Iconoclast"}, {}, 6),
        ({}, {"blast_markers": [[60, 81], [55, 81]]}, 6),
        ({"class": "Iconoclast", "order": "burn-retros"}, {}, 7),
    ],
)
def test_detection(target, fields, need):
    for roll in range(1, 7):
        assert woken(watch([b(at=(60, 110)) | target], dice=[roll], **fields)) == (roll >= need)


def test_it_rolls_only_in_its_owners_turn_and_only_for_enemy_ships_within_30_cm():
    assert thrown(watch([b(at=(60, 110.1))], ordnance=[wave("bw", (60, 85), B)]), "detection") == []
    assert thrown(watch([b(at=(60, 100))], side="b"), "detection") == []
    assert woken(watch([b(at=(60, 100)), ship("b2", "Murder", (90, 75))])) == 2


def activate(at, **fields):
    return {"do": "activate-mine", "field": 1, "at": list(at), **fields}


def test_the_owner_may_place_a_mine_anywhere_on_the_edge_and_it_moves_at_once():
    game = watch([b(at=(100, 75))])
    assert [tool.id for tool in shown(game).tools] == ["activate-mine"]
    with refused("Minefields"):
        then(game, END)
    (placed,) = mines(then(game, activate((150, 75))))
    assert placed.at == (71.25, 75)
    assert spot(then(game, END), placed.id) == (81.25, 75)
    declined = watch([b(at=(100, 75))], {"do": "special", "rule": "mines", "action": "leave-dormant"}, END)
    assert (mines(declined), declined.state.phase) == ([], "end")


def test_a_woken_mine_is_not_taken_for_a_bought_one_that_has_gone():
    game = watch([b(at=(100, 75))], activate((150, 75)), notes={"mines/bought/mine-1": "a"})
    assert [line.points for line in victory_points(game.state, "b")] == [5]


def test_ships_inside_the_field_are_hunted_first_in_the_order_that_its_owner_likes():
    ships = [b(at=(76, 75)), ship("b2", "Murder", (64, 75)), ship("b3", "Murder", (68, 80))]
    for target, struck in (("", "b2"), ("b3", "b3")):
        game = watch(ships, activate((72, 72), target=target), END, dice=[6, 1, 1])
        assert [event.target for event in game.events("") if event.kind == "torpedoes"] == [struck]
        assert victory_points(game.state, "b") == []
    with refused("Minefields"):
        watch(ships, activate((72, 72), target="b"))


def test_each_6_against_a_minefield_leaves_a_blast_marker_on_it():
    game = among([ENEMY_FIELD], "shooting", [a(heading=90), b(at=(60, 55))], SUPPRESS, hit=[6, 5, 6])
    assert (len(markers(game)), thrown(game, "leadership")) == (2, [])
    assert board(game.view("a")).overlays["feature-1"].label == "Minefield, blinded"
    with refused("Minefields"):
        among([OWN_FIELD], "shooting", [a(heading=90), AWAY], SUPPRESS)


@pytest.mark.parametrize(("at", "command", "tests"), [(65, SUPPRESS, 1), (65, fire(target="bs"), 0), (85, SUPPRESS, 0)])
def test_a_minefield_is_ordnance_for_target_priority(at, command, tests):
    marker = salvo("bs", (60, at))
    game = among([ENEMY_FIELD], "shooting", [a(heading=90), AWAY], command, ordnance=[marker])
    assert len(thrown(game, "leadership")) == tests


def test_ordnance_that_is_further_than_a_minefield_needs_a_test():
    marker = salvo("bs", (75, 68))
    game = among([ENEMY_FIELD], "shooting", [a(heading=120), AWAY], fire(target="bs"), ordnance=[marker])
    assert thrown(game, "leadership") == [2]


def test_a_minefield_loses_d6_blast_markers_on_top_of_the_usual_number():
    blasts = [[52 + 3 * n, 69] for n in range(6)]
    game = among(
        [ENEMY_FIELD], "end", [a(), AWAY], END, blast_markers=blasts, asteroid_blast_removal=[3], blast_removal=[2]
    )
    assert len(markers(game)) == 1


def test_a_plotted_move_warns_of_mines_and_trackers():
    game = among(
        [band("minefield", (90, 75)) | {"side": "b"}], "movement", [a(), AWAY], ordnance=[mine("bm", (45, 80))]
    )
    warnings = " ".join(plotted(game, (60, 80)).warnings)
    assert "1 mine can reach it" in warnings
    assert "33% to be detected" in warnings


def test_a_minelayer_launches_a_mine_from_each_bay_in_place_of_craft():
    game = play("shooting", [MINELAYER, b(at=(120, 60))], LAY, END, END, ordnance=[patrol("ap", MINELAYER)])
    assert [spot(game, each.id) for each in mines(game)] == [(68.75, 60)] * 4
    assert len({card.at for card in board(game.view("a")).ordnance.values() if card.kind == "mine"}) == 4
    assert (craft(game), craft_limit(game.state, "a"), state(game, "a")["craft_loaded"]) == ([[F]], 0, False)
    assert state(game, "a")["points"] == state(play("end", [a("Devastation")]), "a")["points"] + 20
    assert len(mines(play("shooting", [MINELAYER, AWAY], LAY | {"number": 3}))) == 3
    for rule, commands in (("Orbital Mines", [LAY | {"number": 5}]), ("Reload Ordnance", [LAY, LAY])):
        with refused(rule):
            play("shooting", [MINELAYER, AWAY], *commands)
    with refused("Orbital Mines"):
        play("shooting", [a("Devastation"), MINELAYER | {"id": "a2"}, AWAY], LAY)
    with refused("Attack Craft Rules"):
        play("shooting", [MINELAYER, AWAY], scramble(F))


@pytest.mark.parametrize("ship_class", ["Emperor", "Lunar"])
def test_only_cruisers_with_bays_lay_mines(ship_class):
    with pytest.raises(BadInput, match="cannot take"):
        play("end", [a(ship_class, options=["orbital-mines"])])


def test_turrets_that_fire_at_a_mine_cannot_fire_at_attack_craft():
    commands = {"do": "move-ordnance", "marker": "am"}, fly((80, 60))
    game = play("ordnance", [a(), b()], *commands, ordnance=[mine("am", (80, 50)), wave("aw", (80, 70), B)])
    assert thrown(game, "turret") == [2]


@pytest.mark.parametrize(("table", "left"), [([1, 2], 4), ([2, 2], 4), ([2, 3], 7)])
def test_a_critical_hit_on_the_bays_sets_off_mines(table, left):
    target = b("Devastation", options=["orbital-mines"], criticals=["shields"])
    game = play(
        "shooting", [a(), target], fire("lances"), hit=[6], critical=[6], critical_table=table, extra_damage=[5]
    )
    assert state(game)["hits"] == left


@pytest.mark.parametrize(
    "fields",
    [
        {"ordnance": [mine("am", (5, 5), strength=2)]},
        {"ordnance": [mine("am", (5, 5), quarry="nobody")]},
        {"terrain": {"features": [band("minefield")]}},
        {"notes": {"mines/waking/1": 1}},
        {"notes": {"mines/bought/am": "c"}},
    ],
)
def test_positions_that_make_no_sense_are_refused(fields):
    with pytest.raises(BadInput):
        play("ordnance", [a(), b()], **fields)
