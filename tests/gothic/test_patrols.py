"""Combat Air Patrol."""

import pytest

from highorbit.gothic.schema.ordnance import FlyOption
from tests.gothic.craft_helpers import HAWK, B, F, craft, fly, patrol, spot, wave
from tests.gothic.helpers import END, a, b, fire, launch, move, play, refused, salvo, ship, state, then, thrown

CAP = "Combat Air Patrol"
AWAY = b(at=(170, 110))


def guards(game, id="a"):
    return [marker for marker in game.state.ordnance if marker.patrol == id]


def change(marker="ap", **fields):
    return {"do": "patrol", "marker": marker, **fields}


def test_fighters_that_reach_a_friend_go_on_patrol_as_separate_markers():
    game = play("ordnance", [a(), AWAY], fly((60, 58), patrol="a"), ordnance=[wave("aw", (60, 40), F, F)])
    assert [marker.craft for marker in guards(game)] == [(F,), (F,)]


def test_only_fighters_patrol_and_only_on_a_friend_that_they_touch():
    ships, position = [a(), b(at=(70, 45))], {"ordnance": [wave("aw", (60, 45), F, B)]}
    for command in [
        fly((60, 58), patrol="a"),
        fly((60, 50), patrol="a", craft=[F]),
        fly((70, 45), patrol="b", craft=[F]),
    ]:
        with refused(CAP):
            play("ordnance", ships, command, **position)
    assert len(guards(play("ordnance", ships, fly((60, 58), patrol="a", craft=[F]), **position))) == 1


def test_a_patrol_moves_with_its_ship_and_not_again_in_that_turn():
    game = play("movement", [a(), AWAY], change(ship="a"), move(20), END, END, ordnance=[wave("ap", (62, 60), F)])
    assert guards(game)[0].touches(game.state.ship("a"))
    assert not [option for option in game.options("a") if isinstance(option, FlyOption)]
    with refused(CAP):
        then(game, fly((60, 90), id="ap"))


def test_a_patrol_leaves_at_the_start_of_the_movement_phase_only():
    position = {"ordnance": [patrol("ap", a())]}
    assert spot(play("movement", [a(), AWAY], change(), move(20), **position), "ap") == (60, 60)
    with refused(CAP):
        play("movement", [a(), ship("a2", "Lunar", (30, 30)), AWAY], move(20, id="a2"), change(), **position)


@pytest.mark.parametrize(("distance", "free"), [(20, True), (30, False)])
def test_example_thunderhawks_on_a_cobra_that_moves_30_cm_cannot_leave_in_the_enemys_turn(distance, free):
    game = play("movement", [a("Cobra"), AWAY], move(distance), ordnance=[patrol("ap", a(), HAWK)])
    then(game, END, END, END, END, move(15, id="b"), END, END, END)
    assert (game.state.side, game.state.phase, game.waiting()) == ("b", "ordnance", ["a"])
    if free:
        assert not guards(then(game, fly((50, 80), id="ap")))
    else:
        with refused(CAP):
            then(game, fly((50, 90), id="ap"))


@pytest.mark.parametrize("id", ["bt", "at"])
def test_a_patrol_stops_anyones_torpedoes_in_the_middle_of_its_ships_move(id):
    game = play("movement", [a(), AWAY], move(20), ordnance=[patrol("ap", a()), salvo(id, (60, 70), 90)])
    assert (game.state.ordnance, thrown(game)) == ([], [])


def test_each_squadron_on_patrol_takes_one_attacker():
    ordnance = [patrol("bp", b()), patrol("bq", b()), wave("aw", (65, 60), B, B, B)]
    game = play("ordnance", [a(at=(10, 10)), b()], fly((80, 60)), ordnance=ordnance)
    assert (thrown(game, "attack-run"), craft(game)) == ([1], [])


def test_a_patrol_lets_out_the_torpedoes_of_its_ship_and_of_one_in_contact():
    ahead = ship("a2", "Lunar", (60, 63.2))
    game = play("shooting", [a(), ahead, AWAY], launch(), END, END, ordnance=[patrol("ap", a()), patrol("aq", ahead)])
    assert len(game.state.ordnance) == 3


def test_each_squadron_on_patrol_rolls_for_blast_markers():
    position = {"ordnance": [patrol("ap", a()), patrol("aq", a())], "blast_markers": [[60, 66], [60, 70]]}
    game = play("movement", [a(), AWAY], move(15), craft_in_blast=[6, 5], **position)
    assert ([marker.id for marker in guards(game)], thrown(game, "craft-in-blast")) == (["aq"], [1, 1])


def test_the_patrol_of_a_destroyed_ship_rolls_separately_and_is_then_free():
    ships = [a(), b("Iconoclast")]
    ordnance = [patrol("bp", ships[1]), patrol("bq", ships[1])]
    game = play("shooting", ships, fire("lances"), ordnance=ordnance, hit=[4, 4], craft_in_blast=[6, 5])
    assert [(marker.id, marker.patrol) for marker in game.state.ordnance] == [("bq", "")]


def test_a_patrol_leaves_the_table_with_its_ship():
    leaving = a(at=(60, 115))
    ships = [leaving, ship("a2", "Cobra", (20, 20)), AWAY]
    assert craft(play("movement", ships, move(15), move(15, id="a2"), END, ordnance=[patrol("ap", leaving)])) == []


def test_craft_that_hide_on_a_base_are_reached_through_its_patrol_and_with_no_turret_fire():
    ordnance = [patrol("bp", b("Emperor")), wave("bw", (81.5, 60), B, B), wave("aw", (65, 60), F, F)]
    game = play("ordnance", [a(at=(10, 10)), b("Emperor")], fly((81, 60), target="bw"), ordnance=ordnance)
    assert (craft(game), thrown(game, "turret")) == ([[B]], [])


def test_example_multi_role_craft_carried_into_contact_wait_for_the_ordnance_phase():
    ordnance = [patrol("ap", a(), HAWK), patrol("aq", a(), HAWK)]
    game = play("movement", [a(), b(at=(60, 75))], move(13), END, ordnance=ordnance)
    assert thrown(game, "hit-and-run") == []
    then(game, END, fly(id="ap", target="b"), fly(id="aq", target="b"))
    assert (thrown(game, "turret"), thrown(game, "hit-and-run"), craft(game)) == ([2, 2], [1, 1], [])


def test_example_a_ship_that_moves_into_a_multi_role_patrol_is_attacked_at_once():
    guarded = b(at=(60, 75))
    ordnance = [patrol("bp", guarded, HAWK), patrol("bq", guarded, HAWK)]
    game = play("movement", [a(), guarded], move(13), ordnance=ordnance)
    assert (thrown(game, "hit-and-run"), craft(game)) == ([1, 1], [])
    game = play("movement", [a("Cobra"), guarded], move(15), ordnance=ordnance, hit_and_run=[4])
    assert (state(game, "a")["state"], craft(game)) == ("destroyed", [[HAWK]])


def test_a_resilient_patrol_that_saves_stays_with_its_ship_but_saves_only_once():
    ordnance = [patrol("ap", a(), HAWK), salvo("b1", (60, 66), 90)]
    game = play("movement", [a(), AWAY], move(20), ordnance=ordnance, resilience=[4, 4])
    assert guards(game)[0].touches(game.state.ship("a"))
    game = play("movement", [a(), AWAY], move(20), ordnance=[*ordnance, salvo("b2", (60, 75), 90)], resilience=[4, 4])
    assert game.state.ordnance == []


def test_example_a_bomber_cannot_ride_with_a_cruiser_to_attack_what_it_touches():
    with refused(CAP):
        play("movement", [a(), AWAY], change("aw", ship="a"), ordnance=[wave("aw", (62, 60), B)])
