"""Waves, dogfights, attack runs, turrets, torpedo bombers and boarding torpedoes."""

import pytest

from highorbit.gothic.attack_runs import expected_run
from highorbit.gothic.craft import CRAFT, Craft
from highorbit.gothic.schema.ordnance import CraftData
from tests.gothic.craft_helpers import (
    ANNIHILATOR,
    BOAT,
    HAWK,
    TB,
    B,
    F,
    answer,
    craft,
    fly,
    patrol,
    scramble,
    spot,
    wave,
)
from tests.gothic.helpers import (
    BRACE,
    END,
    a,
    asked,
    b,
    fire,
    launch,
    move,
    play,
    refused,
    rolls,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
)

HOME = a(at=(10, 10))
AWAY = b(at=(170, 110))
START, TARGET = (65, 60), (80, 60)


def strike(target, *kinds, commands=(), others=(), **dice):
    ordnance = [wave("aw", START, *kinds), *others]
    ships = target if isinstance(target, list) else [target]
    return play("ordnance", [HOME, *ships], fly(TARGET), *commands, ordnance=ordnance, **dice)


def meet(ours, theirs, *answers, **dice):
    other = theirs if isinstance(theirs, dict) else wave("bw", (72, 60), *theirs)
    return strike(AWAY, *ours, commands=[answer(choice) for choice in answers], others=[other], **dice)


def test_craft_turn_freely_up_to_the_speed_of_the_slowest():
    position = {"ordnance": [wave("aw", START, F, B)]}
    assert spot(play("ordnance", [HOME, AWAY], fly((65, 70), (55, 70)), **position)) == (55, 70)
    for commands in ([fly((65, 70), (54.9, 70))], [fly((66, 60)), fly((67, 60))]):
        with refused("Moving Ordnance"):
            play("ordnance", [HOME, AWAY], *commands, **position)


def test_craft_stay_on_the_table():
    with refused("Moving Ordnance"):
        play("ordnance", [HOME, AWAY], fly((-1, 60)), ordnance=[wave("aw", (5, 60), F)])


def test_craft_peel_off_at_their_own_speed_and_never_rejoin():
    game = play("ordnance", [HOME, AWAY], fly((65, 90), craft=[F]), ordnance=[wave("aw", START, F, B, B)])
    assert craft(game) == [[B, B], [F]]
    with refused("Launching Waves of Attack Craft"):
        then(game, fly((65, 70), craft=[F]))
    assert craft(then(game, fly((65, 70), craft=[B]), fly((65, 70)))) == [[B], [F], [B]]


def test_markers_left_alone_stay_put_and_both_sides_move_in_each_phase():
    game = play("ordnance", [HOME, AWAY], END, ordnance=[wave("aw", START, B), wave("bw", (100, 60), B)])
    assert game.waiting() == ["b"]
    then(game, fly((100, 80), id="bw"), END)
    assert (spot(game), spot(game, "bw"), game.state.phase) == (START, (100, 80), "end")


@pytest.mark.parametrize(("die", "left"), [(5, [[B, B, B]]), (6, [])])
def test_a_whole_wave_rolls_once_for_any_number_of_blast_markers(die, left):
    game = strike(AWAY, B, B, B, blast_markers=[[70, 60], [75, 60]], craft_in_blast=[die, 6])
    assert (craft(game), thrown(game, "craft-in-blast")) == (left, [1])


def test_a_blast_marker_anywhere_on_the_targets_base_forces_the_roll():
    game = strike(b(), B, blast_markers=[[82.85, 60]], craft_in_blast=[6])
    assert (craft(game), thrown(game, "turret")) == ([], [])


def test_direct_fire_removes_a_whole_wave():
    game = play("shooting", [a(), AWAY], fire("lances", "bw"), ordnance=[wave("bw", (70, 60), B, B, B)], hit=[6])
    assert craft(game) == []


@pytest.mark.parametrize(
    ("ours", "theirs", "left"),
    [
        ([F], [F], []),
        ([F], [B, B], [[B]]),
        ([F, F], [F, B, BOAT], [[B]]),
        ([F, B, B], [F, F], [[B]]),
        ([F, F, B], [B], [[F, B]]),
        ([BOAT], [F], []),
        ([TB], [F], []),
        ([B], [BOAT], [[B], [BOAT]]),
    ],
)
def test_fighters_trade_marker_for_marker_and_are_lost_first(ours, theirs, left):
    assert craft(meet(ours, theirs)) == left


@pytest.mark.parametrize("id", ["at", "bt"])
def test_one_fighter_destroys_a_whole_salvo_of_either_side_and_the_rest_fly_on(id):
    game = meet([F, B], salvo(id, (72, 60), strength=9))
    assert (len(game.state.ordnance), craft(game), spot(game)) == (1, [[B]], TARGET)


def test_bombers_pass_torpedoes_and_fighters_pass_friendly_craft():
    assert len(meet([B], salvo("bt", (72, 60))).state.ordnance) == 2
    assert craft(meet([F], wave("ax", (72, 60), B))) == [[F], [B]]


def test_a_salvo_that_runs_into_fighters_is_destroyed():
    game = play("ordnance", [HOME, AWAY], END, ordnance=[salvo("at", START, 90), wave("bw", TARGET, F, F)])
    assert [marker.craft for marker in game.state.ordnance] == [(F,)]


def test_example_a_fighter_cannot_ignore_a_small_salvo_for_a_larger_one():
    others = [salvo("b1", (72, 60), strength=2), salvo("b2", TARGET, strength=9)]
    assert [each["strength"] for each in salvoes(strike(AWAY, F, others=others))] == [9]


def test_example_a_wave_cannot_fly_through_an_escort_to_a_cruiser():
    ships = [HOME, b(), ship("be", "Iconoclast", (72, 60))]
    game = play("ordnance", ships, fly(TARGET, target="b"), ordnance=[wave("aw", START, B)], attack_run=[2], hit=[4])
    assert (state(game, "be")["state"], state(game)["hits"]) == ("destroyed", 8)


@pytest.mark.parametrize("hider", [("Emperor", "Cobra", (81, 60)), ("Lunar", "Lunar", (80.05, 60))])
def test_craft_can_pick_a_ship_that_hides_in_another_base(hider):
    ships = [HOME, b(hider[0]), ship("bh", hider[1], hider[2])]
    game = play("ordnance", ships, fly(hider[2], target="bh"), ordnance=[wave("aw", START, B)])
    assert [event.target for event in game.events("") if event.kind == "bombers"] == ["bh"]


def test_craft_that_cannot_reach_the_hidden_ship_attack_the_first():
    ships = [HOME, b("Emperor"), ship("bh", "Cobra", (82, 60))]
    game = play("ordnance", ships, fly((77, 60), target="bh"), ordnance=[wave("aw", START, B)])
    assert [event.target for event in game.events("") if event.kind == "bombers"] == ["b"]


def test_the_attacker_picks_which_of_two_stacked_ships_a_salvo_attacks_first():
    ships = [HOME, b(), ship("b2", "Murder", TARGET, 270)]
    game = play("ordnance", ships, END, answer("b2"), ordnance=[salvo("at", START, 90, 2)], hit=[6, 6])
    assert (state(game)["hits"], state(game, "b2")["hits"]) == (8, 6)


@pytest.mark.parametrize("kind", [F, TB])
def test_craft_that_cannot_attack_a_ship_stop_at_its_base_unharmed(kind):
    game = strike(b(), kind, turret=[6, 6])
    assert (craft(game), spot(game), thrown(game, "turret")) == ([[kind]], (77.4, 60), [])


def test_example_two_bombers_attack_a_murder():
    game = strike(b(), B, B, turret=[1, 3], attack_run=[6, 1], hit=[5, 6, 4, 1])
    assert (thrown(game, "turret"), thrown(game), state(game)["hits"], craft(game)) == ([2], [4], 6, [])


def test_bombers_roll_against_the_lowest_armour_and_the_ship_braces_before_its_turrets_fire():
    game = play("ordnance", [HOME, b("Lunar")], ordnance=[wave("aw", START, B)], attack_run=[3])
    assert asked(game, fly(TARGET)).kind == "brace"
    assert not rolls(game, "turret")
    assert rolls(then(game, answer("no")), "hit")[0].need == 5


def test_example_three_bombers_and_five_fighters_gain_three_attacks():
    game = strike(b("Devastation"), *[B] * 3, *[F] * 5, turret=[4, 5, 6], attack_run=[1, 3, 5])
    assert (thrown(game, "attack-run"), thrown(game), craft(game)) == ([3], [2 + 3], [])


def test_example_four_bombers_and_four_fighters_gain_four_attacks():
    game = strike(b("Devastation"), *[B] * 4, *[F] * 4, turret=[4, 5, 6], attack_run=[1, 2, 3, 6])
    assert (thrown(game, "attack-run"), thrown(game)) == ([4], [3 + 4])


def test_suppression_needs_a_surviving_bomber_and_fighters_that_arrived():
    assert thrown(strike(b(), F, B, turret=[4, 4])) == []
    assert thrown(strike(b(), F, F, B, B, others=[patrol("bp", b())])) == [1]


def test_a_hulk_has_no_turrets_and_rolls_once_for_a_whole_wave():
    game = strike(b(damage=8), B, B, attack_run=[2, 2], hit=[6] * 4)
    assert (thrown(game, "turret"), thrown(game), thrown(game, "catastrophe")) == ([], [4], [2])


def test_each_surviving_assault_boat_makes_a_raid():
    game = strike(b(), BOAT, BOAT, BOAT, turret=[4, 1], hit_and_run=[1, 4])
    assert (thrown(game, "hit-and-run"), state(game)["criticals"], craft(game)) == ([2], ["port"], [])


def test_a_wave_that_destroys_its_target_is_all_spent():
    game = strike(b("Iconoclast"), B, BOAT, BOAT, attack_run=[6], hit=[6])
    assert (state(game)["state"], thrown(game, "hit-and-run"), craft(game)) == ("destroyed", [], [])


def test_thunderhawks_raid_with_their_space_marines_bonus_and_have_no_save_against_turrets():
    game = play("shooting", [a("Strike Cruiser"), b()], scramble(HAWK, HAWK), END, turret=[4, 1], hit_and_run=[1])
    then(game, fly((78, 60), id=game.state.ordnance[0].id))
    assert (thrown(game, "resilience"), thrown(game, "hit-and-run")) == ([], [1])
    assert sum(modifier.amount for modifier in rolls(game, "hit-and-run")[0].modifiers) == 1


@pytest.mark.parametrize(("forgoing", "turret", "runs", "bonus"), [(0, 1, 4, 0), (2, 1, 2, 2), (2, 4, 2, 2)])
def test_annihilators_may_forgo_their_runs_to_suppress_turrets(forgoing, turret, runs, bonus):
    game = strike(b(), *[ANNIHILATOR] * 4, commands=[answer(str(forgoing))], turret=[turret, 1], attack_run=[3])
    assert (thrown(game, "attack-run"), thrown(game)) == ([runs], [1 + runs + bonus])


def test_each_annihilator_that_survives_the_turrets_makes_at_least_one_attack():
    game = strike(b("Emperor"), *[ANNIHILATOR] * 3, commands=[answer("0")], turret=[4], attack_run=[1, 6])
    assert thrown(game) == [1 + 2]
    # Alone it passes five turrets one time in 32, makes 1 attack or on a 6 two, and hits on 5+.
    assert expected_run([ANNIHILATOR], game.state.ship("b"), 5)[0] == pytest.approx(7 / 6 / 32 / 3)


def test_no_more_annihilators_suppress_than_the_ship_has_turrets():
    game = play("ordnance", [HOME, b()], ordnance=[wave("aw", START, *[ANNIHILATOR] * 6)])
    assert [choice.id for choice in asked(game, fly(TARGET)).choices] == ["0", "1", "2"]


def test_example_one_thunderhawk_takes_both_swiftdeaths_and_the_other_flies_on():
    game = meet([HAWK, HAWK], [F, F], "same", resilience=[4, 6])
    assert (craft(game), spot(game), thrown(game, "resilience")) == ([[HAWK]], TARGET, [1])


def test_example_two_thunderhawks_take_a_swiftdeath_each_and_stop():
    game = meet([HAWK, HAWK], [F, F], "fresh", resilience=[4, 6])
    assert (craft(game), spot(game)) == ([[HAWK, HAWK]], (round(72 - 2 * 2**0.5, 2), 60))


def test_example_one_of_four_thunderhawks_peels_off_to_fight():
    game = meet([HAWK] * 4, [F], resilience=[4])
    assert [(marker.strength, round(marker.x, 2)) for marker in game.state.ordnance] == [(3, 80), (1, 69)]


def test_a_resilient_craft_that_fails_its_save_is_removed():
    assert craft(meet([HAWK], [F], resilience=[3])) == []


def test_opposing_resilient_craft_that_both_save_stay_until_another_attacks():
    others = [wave("bw", (72, 60), HAWK), wave("ax", (72, 70), HAWK)]
    game = strike(AWAY, HAWK, others=others, resilience=[4, 4, 6, 6])
    assert (len(craft(game)), spot(game)) == (3, (70, 60))
    assert [marker.id for marker in then(game, fly((72, 60), id="ax")).state.ordnance] == ["aw"]


def test_two_craft_that_have_each_saved_against_something_else_are_both_removed():
    others = [patrol("bp", b(), HAWK) | {"stopped": [HAWK]}, patrol("bq", b())]
    game = strike(b(), HAWK, others=others, resilience=[4])
    assert (craft(game), thrown(game, "turret")) == ([], [])


def test_a_craft_that_saved_when_attacked_cannot_move_in_that_phase_but_can_in_the_next():
    game = then(meet([F], [HAWK], resilience=[4]), END)
    with refused("Resilient Attack Craft"):
        then(game, fly((72, 70), id="bw"))
    assert then(game, END).state.piece("bw").stopped == ()


def test_craft_in_contact_may_fly_apart_or_stay_and_fight_again():
    position = {"ordnance": [wave("aw", (70, 60), HAWK), wave("bw", (72, 60), HAWK)]}
    assert len(craft(play("ordnance", [HOME, AWAY], fly((60, 60)), **position))) == 2
    assert craft(play("ordnance", [HOME, AWAY], END, **position)) == []


def test_example_two_mantas_that_save_against_a_patrol_still_attack(monkeypatch):
    monkeypatch.setitem(CRAFT, "mantas", Craft(9, CraftData("mantas", "Manta", 20.0, ["bomber"], save=4)))
    game = strike(b(), "mantas", "mantas", others=[patrol("bp", b())], resilience=[4])
    assert (thrown(game, "attack-run"), craft(game)) == ([2], [])
    assert len(meet(["mantas"], salvo("bt", (72, 60))).state.ordnance) == 2


def consorts(number, **fields):
    places = [(83.2, 60), (80, 63.2), (80, 56.8), (82.26, 62.26)]
    return [ship(f"b{index}", "Murder", places[index], **fields) for index in range(number)]


@pytest.mark.parametrize(
    ("ships", "dice"),
    [
        ([b(), *consorts(1)], 3),
        ([b(), *consorts(4)], 5),
        ([b(), *consorts(1, order=BRACE)], 3),
        ([b(), *consorts(1, damage=4)], 2),
        ([b(), *consorts(1, damage=8)], 2),
        ([b(damage=4), *consorts(1)], 2),
        ([b(damage=8), *consorts(1)], 1),
    ],
)
def test_each_sound_ship_in_contact_adds_a_turret_die_up_to_three(ships, dice):
    assert thrown(strike(ships, B), "turret") == [dice]


def test_massed_turrets_do_not_reduce_attack_runs():
    assert thrown(strike([b(), *consorts(3)], B, attack_run=[6])) == [4]


def test_turrets_and_their_helpers_fire_at_torpedoes_or_craft_but_not_both():
    ordnance = [salvo("at", (80, 45), 0, 1), wave("aw", (83.2, 70), B), wave("ax", START, B)]
    ships = [HOME, b(), *consorts(1)]
    game = play("ordnance", ships, {"do": "run-salvoes"}, ordnance=ordnance, turret=[6], attack_run=[3, 3])
    then(game, fly((83.2, 60)), fly(TARGET, id="ax"))
    assert (thrown(game, "turret"), thrown(game)) == ([3], [1, 1])
    assert not then(game, END).state.ship("b").notes


def test_turrets_fire_at_every_wave_and_can_be_held_for_them():
    ordnance = [salvo("at", (80, 45), 0, 1), wave("aw", START, B), wave("ax", (80, 70), B)]
    game = play("ordnance", [HOME, b()], {"do": "run-salvoes"}, answer("no"), answer("hold"), ordnance=ordnance)
    assert thrown(game, "turret") == []
    assert thrown(then(game, fly(TARGET), fly(TARGET, id="ax")), "turret") == [2, 2]


def test_a_ship_that_moves_into_bombers_is_attacked_without_massed_turrets():
    ships = [a(), ship("a2", "Lunar", (61, 67)), AWAY]
    game = play("movement", ships, move(15), ordnance=[wave("bw", (60, 70), B)], attack_run=[3], hit=[5])
    assert (thrown(game, "turret"), state(game, "a")["hits"], state(game, "a")["at"]) == ([2], 7, [60, 75])


def test_a_ship_that_touches_a_friend_and_a_marker_at_the_same_instant_masses_turrets():
    ships = [a(), ship("a2", "Lunar", (63.2, 67.4)), AWAY]
    assert thrown(play("movement", ships, move(15), ordnance=[wave("bw", (60, 70), B)]), "turret") == [3]


def test_a_ship_moves_through_fighters_and_its_own_bombers():
    ordnance = [wave("bw", (60, 70), F), wave("aw", (60, 66), B)]
    assert craft(play("movement", [a(), AWAY], move(15), ordnance=ordnance)) == [[F], [B]]


def release(**fields):
    return {"do": "release-torpedoes", "marker": "aw", "heading": 90, **fields}


def test_torpedo_bombers_become_one_salvo_that_lasts_for_the_phase():
    game = play("ordnance", [HOME, b()], release(), ordnance=[wave("aw", START, F, TB, TB)], hit=[5])
    assert (thrown(game), state(game)["hits"], craft(game)) == ([4], 7, [[F]])
    assert [(each["strength"], each["at"]) for each in salvoes(game)[1:]] == [(3, [95, 60])]
    assert len(then(game, END).state.ordnance) == 1


def test_some_torpedo_bombers_can_keep_their_torpedoes():
    game = play("ordnance", [HOME, b()], release(squadrons=1), ordnance=[wave("aw", START, TB, TB)])
    assert (thrown(game), craft(game)) == ([2], [[TB]])


@pytest.mark.parametrize("fields", [{"launcher": "a"}, {"has_moved": True}, {"craft": [B]}])
def test_torpedo_bombers_release_neither_when_just_launched_nor_after_moving(fields):
    with refused("Torpedo Bombers"):
        play("ordnance", [HOME, b()], release(), ordnance=[wave("aw", START, TB) | fields])


def boarders(id="at", at=START, heading=90):
    return salvo(id, at, heading) | {"kind": "boarding-torpedoes"}


def run(id="at", **fields):
    return {"do": "move-ordnance", "marker": id, **fields}


def test_each_boarding_torpedo_that_hits_makes_a_raid_instead_of_damage():
    commands = launch(kind="boarding-torpedoes"), END, END
    game = play("shooting", [a("Repulsive"), b(at=(60, 80))], *commands, turret=[4], hit=[5, 5, 5])
    assert (thrown(game), thrown(game, "hit-and-run"), state(game)["hits"]) == ([5], [3], 8)
    with refused("Boarding Torpedoes"):
        play("shooting", [a("Lunar"), AWAY], commands[0])


def test_boarding_torpedoes_turn_up_to_45_degrees_and_no_edge_outruns_their_speed():
    game = play("ordnance", [HOME, AWAY], run(turn=-45), ordnance=[boarders(heading=45)])
    assert spot(game, "at") == (65, round(90 - 1.25 * 3.14159 / 4, 2))
    for marker, turn, rule in [
        (boarders(), 46, "Boarding Torpedoes"),
        (boarders() | {"launcher": "a"}, 10, "Turning Torpedoes"),
        (salvo("at", START), 10, "Torpedo Rules"),
    ]:
        with refused(rule):
            play("ordnance", [HOME, AWAY], run(turn=turn), ordnance=[marker])


def test_boarding_torpedoes_pass_friendly_ships_fighters_and_boarders():
    ordnance = [boarders(), wave("aw", (72, 60), F), boarders("a2", (88, 60), 0)]
    game = play("ordnance", [a(at=TARGET), AWAY], run(), ordnance=ordnance)
    assert (len(game.state.ordnance), thrown(game)) == (3, [])


@pytest.mark.parametrize("other", [salvo("a2", TARGET), boarders("b2", TARGET), wave("bw", TARGET, F)])
def test_boarding_torpedoes_are_stopped_by_other_torpedoes_and_enemy_fighters(other):
    assert play("ordnance", [HOME, AWAY], run(), ordnance=[boarders(), other]).state.ordnance == []


@pytest.mark.parametrize(("attack", "dice"), [(False, []), (True, [6])])
def test_boarding_torpedoes_may_ignore_hulks(attack, dice):
    assert thrown(play("ordnance", [HOME, b(damage=8)], run(attack_hulks=attack), ordnance=[boarders()])) == dice
