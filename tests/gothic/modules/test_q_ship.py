"""A Q-ship's disguise."""

import pytest

from highorbit.gothic.positions import write_position
from highorbit.gothic.table.board import board
from tests.gothic.craft_helpers import B, answer, fly, wave
from tests.gothic.helpers import END, a, b, fire, move, order, play, rolls, salvo, state, then, thrown
from tests.gothic.terrain.helpers import AWAY, FAIL, FIELD, among

REVEAL = {"do": "special", "rule": "q-ship", "action": "reveal", "ship": "a"}
BOMBERS = {"side": "b", "ordnance": [wave("bw", (60, 70), B, B), wave("bx", (150, 100), B)]}


def seen_by_enemy(game):
    return board(game.view("b")).ships["a"].ship_class


def test_it_passes_for_a_transport_until_it_fires():
    game = play("shooting", [a("Q-ship"), b()])
    assert (seen_by_enemy(game), board(game.view("a")).ships["a"].ship_class) == ("Transport", "Q-ship")
    assert seen_by_enemy(then(game, fire("batteries"))) == "Q-ship"


@pytest.mark.parametrize(("hits", "seen"), [([6, 1], "Transport"), ([6, 6], "Q-ship")])
def test_a_second_hit_gives_it_away_at_once(hits, seen):
    assert seen_by_enemy(play("shooting", [a("Q-ship"), b()], fire("lances", "a", "b"), side="b", hit=hits)) == seen


@pytest.mark.parametrize(("hits", "seen"), [(1, "Transport"), (2, "Q-ship"), (3, "Q-ship")])
def test_so_does_a_second_asteroid(hits, seen):
    game = among([FIELD], "movement", [a("Q-ship"), AWAY], move(15), leadership=FAIL * 2, asteroid_damage=[hits])
    assert seen_by_enemy(game) == seen


def test_merely_touching_two_blast_markers_does_not():
    game = play("shooting", [a("Q-ship"), b()], END, blast_markers=[[58, 60], [62, 60]])
    assert seen_by_enemy(game) == "Transport"


@pytest.mark.parametrize(("choice", "turrets", "seen"), [("hold", 1, "Transport"), ("reveal", 2, "Q-ship")])
def test_it_may_hold_back_a_turret_against_attack_craft(choice, turrets, seen):
    game = play("ordnance", [a("Q-ship"), AWAY], fly((60, 60), id="bw"), answer(choice), **BOMBERS)
    assert (thrown(game, "turret"), seen_by_enemy(game)) == ([turrets], seen)
    assert [modifier.amount for modifier in rolls(game, "attack-run")[0].modifiers] == [-turrets]
    assert then(game, END).state.ship("a").turrets == 2


def test_nothing_that_the_enemy_sees_tells_it_from_a_transport():
    held = play("ordnance", [a("Q-ship"), AWAY], fly((60, 60), id="bw"), answer("hold"), **BOMBERS)
    plain = play("ordnance", [a("Transport"), AWAY], fly((60, 60), id="bw"), **BOMBERS)
    assert write_position(held.view("b")) == write_position(plain.view("b"))
    assert (held.events("b"), held.options("b")) == (plain.events("b"), plain.options("b"))


def test_torpedoes_meet_both_turrets():
    game = play("ordnance", [a("Q-ship"), AWAY], END, side="b", ordnance=[salvo("bt", (60, 50))])
    assert (thrown(game, "turret"), seen_by_enemy(game)) == ([2], "Q-ship")


@pytest.mark.parametrize(("commands", "dice", "seen"), [([], 3, "Transport"), ([REVEAL], 4, "Q-ship")])
def test_it_must_reveal_itself_to_outrun_a_transport(commands, dice, seen):
    game = play("movement", [a("Q-ship"), AWAY], *commands, order("all-ahead-full"))
    assert (thrown(game, "speed"), seen_by_enemy(game)) == ([dice], seen)


def test_it_rolls_a_transport_s_leadership():
    game = play("movement", [a("Q-ship", leadership=0)], dice={"starting-leadership": [6]})
    assert state(game, "a")["leadership"] == 8


def test_it_is_known_once_the_battle_is_over():
    game = play("movement", [a("Q-ship", at=(60, 115)), AWAY], move(10), scenario="skirmish")
    assert game.result is not None
    assert seen_by_enemy(game) == "Q-ship"


@pytest.mark.parametrize(("x", "seen"), [(68, "Q-ship"), (72, "Transport")])
def test_the_enemy_is_not_offered_a_teleport_that_its_second_shield_would_stop(x, seen):
    game = play("ordnance", [a("Q-ship"), b(at=(x, 60))], END, side="b", blast_markers=[[58, 60]])
    assert (game.state.phase, seen_by_enemy(game)) == ("end", seen)


def test_boarders_meet_both_turrets():
    ships = [a("Q-ship"), b("Sword", at=(63, 60), has_moved=True)]
    board_it = {"do": "board", "ship": "b", "target": "a"}
    game = play("movement", ships, board_it, END, END, END, END, side="b", boarding=[3, 1])
    assert (state(game, "a")["state"], seen_by_enemy(game)) == ("active", "Q-ship")


@pytest.mark.parametrize(("choice", "turrets", "seen"), [("hold", 1, "Transport"), ("reveal", 2, "Q-ship")])
def test_turrets_that_are_busy_with_torpedoes_still_tell_on_the_bombers(choice, turrets, seen):
    ships = [a("Q-ship", notes={"turrets": "torpedoes"}), AWAY]
    game = play("ordnance", ships, fly((60, 60), id="bw"), answer(choice), **BOMBERS)
    assert [modifier.amount for modifier in rolls(game, "attack-run")[0].modifiers] == [-turrets]
    assert seen_by_enemy(game) == seen
