import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.bots.captain.steering import Situation, best_plan
from highorbit.core.bot import step
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.positions import position_game, read_position
from highorbit.gothic.profile import LEFT, RIGHT
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.shooting import Fire
from highorbit.lab.simulation import Plan, simulate


def ship(id, ship_class, x, y, heading=0, **fields):
    """The id's first letter is the side."""
    return {"id": id, "class": ship_class, "side": id[0], "at": [x, y], "heading": heading, **fields}


def battle(phase, *ships):
    # Every check passes and every shot misses, so only the captain's choices show.
    dice = {"leadership": [1] * 20, "hit": [1] * 100}
    return position_game(read_position({"phase": phase, "ships": list(ships), "dice": dice}))


def played(phase, *ships):
    """The game after the captain has played side a's phase, and the commands that it gave."""
    game, bots = battle(phase, *ships), {"a": Captain(1), "b": Captain(2)}
    while game.state.phase == phase:
        assert step(game, bots)
    return game.state, [each.command for each in game.commands("a")]


def test_it_wins_95_percent_of_200_side_swapped_games_against_random():
    setup = Setup("cruiser-clash", default_fleets("cruiser-clash"), seed=1)
    tally = simulate(Plan(setup, ("captain", "random"), 200, swap=True))
    assert (tally.games, tally.unfinished) == (200, 0)
    assert tally.wins[0] >= 190


@pytest.mark.parametrize("x", [80, 100])
def test_it_turns_to_bring_a_broadside_to_bear(x):
    # However far it went straight ahead, the enemy would stay in the front arc, where only the damaged tubes bear.
    state, _ = played("movement", ship("a1", "Gothic", 90, 40, criticals=["prow"]), ship("b1", "Murder", x, 76, 180))
    gothic, enemy = state.ships
    assert gothic.arcs_to(enemy.x, enemy.y) & (LEFT | RIGHT)
    assert gothic.range_to(enemy) <= 30


@pytest.mark.parametrize(("x", "hand"), [(10.0, -1), (170.0, 1)])
def test_it_steers_for_where_it_is_told_that_the_enemy_will_be(x, hand):
    view = battle("movement", ship("a1", "Gothic", 90, 20), ship("b1", "Murder", 90, 115)).view("a")
    situation, expected = Situation(view, "a"), view.ship("b1").copy()
    expected.place(x, 30.0, 0.0)
    situation.futures = [expected]
    assert sum(each.turn for each in best_plan(situation, view.ship("a1"), "").path) == 45 * hand


def test_it_concentrates_fire_on_the_ship_that_both_can_reach():
    # For a1 the two enemies are equally close, and only b2 is in range of a2.
    _, commands = played(
        "shooting",
        ship("a1", "Gothic", 60, 60, loaded=False),
        ship("a2", "Gothic", 85, 88, 90, loaded=False),
        ship("b1", "Murder", 80, 50),
        ship("b2", "Murder", 80, 70),
    )
    assert {(each["ship"], each["target"]) for each in commands if each["do"] == "fire"} == {("a1", "b2"), ("a2", "b2")}


@pytest.mark.parametrize("loaded", [False, True])
def test_it_reloads_only_empty_tubes(loaded):
    state, _ = played("movement", ship("a1", "Lunar", 90, 30, loaded=loaded), ship("b1", "Murder", 90, 90, 180))
    assert (state.ship("a1").order == "reload-ordnance") != loaded


def test_it_locks_on_when_it_need_not_turn():
    state, _ = played("movement", ship("a1", "Gothic", 60, 40), ship("b1", "Murder", 80, 55))
    assert state.ship("a1").order == "lock-on"


@pytest.mark.parametrize(("firer", "answer"), [("Retribution", "yes"), ("Dauntless", "no")])
def test_it_braces_against_a_heavy_shot_but_not_a_light_one(firer, answer):
    game = battle("shooting", ship("a1", firer, 60, 60, order="lock-on"), ship("b1", "Murder", 72, 60, 270))
    game.play("a", Fire("a1", "b1"))
    assert game.question.kind == "brace"
    assert Captain(1).answer(game.view("b"), game.question) == answer


@pytest.mark.parametrize(("friend_x", "launches"), [(120, True), (60, False)])
def test_it_torpedoes_an_enemy_but_not_through_a_friend(friend_x, launches):
    state, _ = played(
        "shooting",
        ship("a1", "Lunar", 60, 40),
        ship("a2", "Gothic", friend_x, 52, loaded=False),
        ship("b1", "Murder", 60, 65),
    )
    assert bool(state.ordnance) == launches
