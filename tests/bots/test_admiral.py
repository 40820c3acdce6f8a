import math
from statistics import fmean

import pytest

from highorbit.bots.admiral import budget
from highorbit.bots.admiral.admiral import Admiral
from highorbit.bots.admiral.chances import CURVES, chance_of_winning
from highorbit.bots.admiral.forces import Force
from highorbit.bots.admiral.garrison import can_wait, is_left_behind
from highorbit.bots.admiral.grappling import boarding_worth
from highorbit.bots.admiral.guesses import imagined
from highorbit.bots.admiral.prudence import fights_on, has_won
from highorbit.bots.admiral.search import Search
from highorbit.bots.admiral.silos import silo_launch, sure_shots
from highorbit.bots.admiral.sorties import redirected
from highorbit.bots.admiral.targets import concentrated, ships_first
from highorbit.bots.admiral.weights import TUNED
from highorbit.bots.roster import make_bot
from highorbit.core.bot import step
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Choice, Question, Ready
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.modules.advantage_cards import hands
from highorbit.gothic.positions import position_game, read_position
from highorbit.gothic.profile import REAR
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.boarding import DeclareBoarding, Disengage
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.ordnance import Fly, LaunchOption
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.terrain.features import planet
from tests.bots.test_captain import battle, ship

LINES = [ship("a1", "Lunar", 80, 40), ship("a2", "Gothic", 90, 40), ship("b1", "Murder", 85, 85, 180)]


def played(game, name="admiral"):
    """Side a's commands in this phase."""
    bots, phase = {"a": make_bot(name, 1), "b": make_bot("captain", 2)}, game.state.phase
    while game.state.phase == phase and game.result is None:
        assert step(game, bots)
    return [each.command for each in game.commands("a")]


def deployed(scenario, rules=(), points=None):
    game = new_game(Setup(scenario, default_fleets(scenario, points), list(rules), 3), record=False)
    bots = {side: make_bot("captain", 1) for side in "ab"}
    while game.state.phase == "deployment":
        step(game, bots)
    return game


def searched(nodes, seconds=0.0):
    search = Search(battle("movement", *LINES).view("a"), "a", TUNED, Dice(1))
    search.think(nodes, seconds)
    return search


@pytest.mark.parametrize(("name", "locks_on"), [("admiral", True), ("ensign", False)])
def test_it_locks_on_when_its_broadside_bears_without_a_turn(name, locks_on):
    game = battle("movement", ship("a1", "Gothic", 90, 40, criticals=["prow"]), ship("b1", "Murder", 110, 55))
    played(game, name)
    gothic, enemy = game.state.ships
    assert (gothic.order == "lock-on") == locks_on
    assert gothic.range_to(enemy) <= 30


def test_it_fires_from_beyond_a_shorter_ranged_enemys_reply():
    # The Carnage's guns reach 45 cm. The Gothic's reach 30, and it is sailing the other way.
    game = battle("movement", ship("a1", "Carnage", 60, 40), ship("b1", "Gothic", 100, 55, 180))
    played(game)
    carnage, enemy = game.state.ships
    assert carnage.range_to(enemy) <= 45
    assert not carnage.arcs_to(enemy.x, enemy.y) & REAR
    # The Gothic must sail 10 cm before it can turn.
    assert math.dist(carnage.at, (100, 45)) > 30


def test_a_worlds_defenders_leave_distant_transports_for_later():
    view = deployed("planetary-assault").view("b")
    transports = [each for each in view.fleet("a") if each.has("transport")]
    assert can_wait(view, "b") == [each.id for each in transports] != []
    world = planet(view)
    transports[0].place(world.x + world.radius + 5, world.y, 270.0)
    assert can_wait(view, "b") == [each.id for each in transports[1:]]
    assert can_wait(view, "a") == []


def test_a_defender_that_the_invaders_have_passed_turns_back():
    view = deployed("planetary-assault").view("b")
    world, guard = planet(view), view.ship("b3")
    guard.place(world.x + world.radius + world.well + 25, world.y + 10, 45.0)
    assert not is_left_behind(view, guard)
    for file, invader in enumerate(view.fleet("a")):
        invader.place(world.x + world.radius + 5, world.y - 2 * file, 270.0)
    assert is_left_behind(view, guard)
    view.phase, view.side = "movement", "b"
    search = Search(view, "b", TUNED, Dice(1))
    search.think(1, 0.0)
    end = search.evaluation.plan[[force.lead.id for force in search.own].index("b3")].pose
    assert end.ux < 0.1


def targets(options):
    return {option.target for option in options if isinstance(option, FireOption)}


@pytest.mark.parametrize(("far", "target"), [({"damage": 7, "criticals": ["shields"]}, "b2"), ({}, "b1")])
def test_it_shoots_past_the_closest_enemy_to_finish_a_cripple(far, target):
    enemies = ship("b1", "Murder", 104, 63, damage=1), ship("b2", "Murder", 115, 55, **far)
    game = battle("shooting", ship("a1", "Gothic", 90, 60), *enemies)
    assert targets(game.options("a")) == {"b1", "b2"}
    assert targets(concentrated(game.view("a"), game.options("a"), [])) == {target}


def test_two_ships_fire_on_the_one_enemy_that_both_can_reach():
    # Apart, each would do little more than knock down two shields.
    own = ship("a1", "Lunar", 90, 60), ship("a2", "Lunar", 90, 35)
    game = battle("shooting", *own, ship("b1", "Murder", 110, 72), ship("b2", "Murder", 112, 48))
    assert targets(game.options("a")) == {"b1", "b2"}
    assert targets(concentrated(game.view("a"), game.options("a"), [])) == {"b2"}


@pytest.mark.parametrize(("x", "left"), [(110, {"b1"}), (170, {"t1"})])
def test_it_shoots_at_torpedoes_only_with_no_ship_to_shoot_at(x, left):
    ships = [ship("a1", "Lunar", 90, 60), ship("b1", "Murder", x, 60)]
    salvo = {"id": "t1", "kind": "torpedoes", "side": "b", "at": [100, 55], "heading": 270, "strength": 6, "speed": 30}
    game = position_game(read_position({"phase": "shooting", "ships": ships, "ordnance": [salvo]}))
    assert "t1" in targets(game.options("a"))
    assert targets(ships_first(game.view("a"), game.options("a"))) == left


@pytest.mark.parametrize(
    ("phase", "x", "answer"), [("movement", 120, "yes"), ("movement", 175, "no"), ("shooting", 120, "no")]
)
def test_it_keeps_its_rerolls_for_orders_near_the_enemy(phase, x, answer):
    view = battle(phase, ship("a1", "Lunar", 90, 60), ship("b1", "Murder", x, 60)).view("a")
    kind = "reroll-order" if phase == "movement" else "reroll-test"
    question = Question("a", kind, "a1", "", [Choice("yes", ""), Choice("no", "")], "no", "yes", 0.72)
    assert Admiral(1).answer(view, question) == answer


def test_a_sound_ship_fights_on_until_the_battle_is_hopeless():
    view = deployed("fleet-engagement").view("a")
    flagship, *rest = view.fleet("a")
    assert fights_on(view, flagship)
    for each in rest:
        each.hits, each.status = 0, "destroyed"
    assert not fights_on(view, flagship)


def test_it_leaves_a_fleet_engagement_only_when_ahead_and_no_longer_the_stronger():
    view = deployed("fleet-engagement").view("a")
    assert not has_won(view, "a")
    flagship = view.ship("b1")
    flagship.hits, flagship.status = 0, "destroyed"
    assert not has_won(view, "a")
    # Damage short of crippling scores nothing, and a ship that leaves gives up a tenth of its points.
    for each in view.fleet("a"):
        each.hits = each.profile.hits // 2 + 1
    assert has_won(view, "a")
    view.phase, view.side, leave = "movement", "a", Disengage("a1")
    assert Admiral(1).decide(view, "a", [Ready(leave), Ready(EndPhase())]) == leave


def test_it_boards_a_cripple_but_not_a_battleship():
    own = ship("a1", "Lunar", 90, 40, criticals=["prow", "port", "starboard"])
    game = battle("movement", own, ship("b1", "Murder", 90, 58, 90, damage=6))
    assert {"do": "board", "ship": "a1", "target": "b1"} in played(game)
    view = battle("movement", own, ship("b1", "Despoiler", 90, 58, 90)).view("a")
    assert boarding_worth(view, *view.ships) < 0


def test_asked_afresh_as_for_a_hint_it_boards_the_ship_that_it_has_closed_with():
    own = ship("a1", "Lunar", 90, 40, criticals=["prow", "port", "starboard"])
    game = battle("movement", own, ship("b1", "Murder", 90, 58, 90, damage=6))
    game.play("a", Admiral(1).decide(game.view("a"), "a", game.options("a")))
    assert Admiral(2).decide(game.view("a"), "a", game.options("a")) == DeclareBoarding("a1", "b1")


def test_it_leaves_a_squadrons_boarding_to_the_captain():
    pair = [ship(id, "Lunar", x, 40, squadron="Line") for id, x in (("a1", 85), ("a2", 90))]
    search = Search(battle("movement", *pair, LINES[2]).view("a"), "a", TUNED, Dice(1))
    search.think(1, 0.0)
    assert search.choices[0]
    assert [search.wants(DeclareBoarding(id, "b1")) for id in ("a1", "a2")] == [None, None]


def test_it_knows_that_a_planet_blocks_the_line_of_fire():
    view = deployed("planetary-assault").view("b")
    world, guard, invader = planet(view), view.ship("b1"), view.ship("a1")
    guard.place(world.x - world.radius - 3, world.y, 0.0)
    for x, screened in ((world.x + world.radius + 3, True), (guard.x - 10, False)):
        invader.place(x, world.y, 0.0)
        force = Force(view, [guard], 0)
        assert force.is_screened(force.pose, Force(view, [invader], 0).pose) == screened


def test_bombers_are_sent_to_finish_a_cripple():
    ships = [ship("a1", "Dictator", 60, 60), ship("b1", "Murder", 100, 60), ship("b2", "Murder", 90, 72, damage=6)]
    wave = {"id": "w1", "kind": "wave", "side": "a", "at": [90, 60], "craft": ["bombers"] * 4, "speed": 20}
    view = position_game(read_position({"phase": "ordnance", "ships": ships, "ordnance": [wave]})).view("a")
    wish = Fly("w1", [(100.0, 60.0)], target="b1")
    assert redirected(view, wish, []).target == "b2"
    assert redirected(view, wish, ["b2"]) == wish


def test_its_escorts_start_behind_its_capital_ships():
    game = new_game(Setup("fleet-engagement", default_fleets("fleet-engagement", 750)), record=False)
    while game.state.phase == "deployment":
        assert step(game, {"a": Admiral(1), "b": make_bot("captain", 1)})
    fleet = game.state.fleet("a")

    def forward(escort):
        return fmean(each.x * each.ux + each.y * each.uy for each in fleet if each.profile.escort == escort)

    assert forward(True) < forward(False) - 5


def test_it_buys_every_missile_silo_before_any_other_defence():
    game = new_game(Setup("planetary-assault", default_fleets("planetary-assault"), seed=3), record=False)
    while game.state.phase == "deployment":
        assert step(game, {"a": make_bot("captain", 1), "b": Admiral(1)})
    # This seed allows 70 points: eight silos at 5, and an air base at 20.
    bought = [each for each in game.state.fleet("b") if each.profile.stationary]
    assert [each.profile.name for each in bought] == ["Missile Silo"] * 8 + ["Air Base"]

    view, launch = game.view("b"), LaunchOption(bought[0].id, 6, 30.0, 0.0, 40.0, 0.0, False)
    view.ship("a1").place(bought[0].x, 50.0, 90.0)
    assert sure_shots(view, [launch]) == []
    view.ship("a1").place(bought[0].x, 28.0, 90.0)
    assert sure_shots(view, [launch]) == [launch]

    view.phase, view.side = "shooting", "b"
    assert silo_launch(view, [launch]).ship == bought[0].id
    # Its torpedoes run 30 cm, and the target will have moved before they run again.
    view.ship("a1").place(bought[0].x, 35.0, 90.0)
    assert silo_launch(view, [launch]) is None


def test_it_deploys_in_a_close_line_with_no_bases_touching():
    game = new_game(Setup("cruiser-clash", default_fleets("cruiser-clash")), record=False)
    while game.state.phase == "deployment":
        assert step(game, {"a": Admiral(1), "b": make_bot("captain", 1)})
    line = game.state.fleet("a")
    assert all(each is other or not each.touches(other) for each in line for other in line)
    assert max(each.range_to(other) for each in line for other in line) <= 15


@pytest.mark.parametrize("side", "ab")
def test_it_deploys_in_one_block_when_it_can(side):
    game = new_game(Setup("fleet-engagement", default_fleets("fleet-engagement", 750)), record=False)
    while game.waiting() != [side]:
        step(game, {seat: make_bot("captain", 1) for seat in "ab"})
    assert Admiral(1).decide(game.view(side), side, game.options(side)).action == "wedge"
    # Wedge against wedge is set-up D, in which the white zone is one block. The names give side a's shade.
    choices = [Choice(each, each) for each in ("d-grey", "d-white")]
    question = Question(side, "set-up", "", "", choices, "d-grey", "d-grey")
    assert Admiral(1).answer(game.view(side), question) == {"a": "d-white", "b": "d-grey"}[side]


def test_the_games_dice_cannot_change_its_plan():
    firsts = []
    for seed in (1, 2):
        game = battle("movement", *LINES)
        game.state.dice = Dice(seed, f"secret {seed}")
        # Even handed the referee's state, it rolls none of those dice.
        firsts.append(Admiral(5).decide(game.state, "a", game.options("a")))
        assert game.state.dice.rolled == 0
    assert firsts[0] == firsts[1]


def test_more_nodes_play_out_more_replies():
    assert len(searched(1).replies) == 1 < len(searched(budget.NODES).replies) < len(searched(1000).replies)


def test_past_its_deadline_it_still_moves_every_ship():
    assert searched(10**6, 1e-9).choices == [[], []]
    game = battle("movement", *LINES)
    while game.state.phase == "movement":
        assert step(game, {"a": Admiral(1, 10**6, 1e-9)})
    assert all(each.y > 40 for each in game.state.fleet("a"))


def test_it_imagines_a_hand_for_the_enemy_from_the_cards_that_it_has_not_seen():
    view = deployed("cruiser-clash", ["advantage-cards"]).view("a")
    view.note(hands.HELD["b"], 3)
    own = hands.pile(view, hands.HAND["a"])
    guesses = [hands.pile(imagined(view, "a", Dice(seed)), hands.HAND["b"]) for seed in range(8)]
    assert all(len(guess) == 3 and not set(guess) & set(own) for guess in guesses)
    assert len({tuple(guess) for guess in guesses}) > 1
    assert hands.pile(view, hands.HAND["b"]) == []


def test_it_imagines_what_the_enemys_contact_markers_hide():
    game = deployed("escalating-engagement")

    def hidden(state):
        return sorted(
            id for each in state.staging.contacts if each.side == "b" and each.state != "face-up" for id in each.units
        )

    assert hidden(game.view("a")) == []
    assert hidden(imagined(game.view("a"), "a", Dice(1))) == hidden(game.state) != []


@pytest.mark.parametrize("scenario", scenarios())
def test_it_plays_a_turn_of_every_scenario(scenario):
    game = deployed(scenario, points=min(scenarios()[scenario].sizes, default=None))
    bots = {side: Admiral(1, 70) for side in "ab"}
    while game.state.turn == 1 and game.result is None:
        assert step(game, bots)
    assert 0 < chance_of_winning(game.view("")) < 1


def test_the_chance_of_winning_is_even_between_twins_and_follows_the_damage():
    def chance(own, enemy):
        twins = [ship("a1", "Lunar", 60, 60, damage=own), ship("b1", "Lunar", 90, 60, damage=enemy)]
        return chance_of_winning(battle("movement", *twins).view(""))

    assert chance(0, 0) == pytest.approx(0.5)
    assert 0.5 < chance(0, 1) < chance(0, 5) == pytest.approx(1 - chance(5, 0))
    assert set(CURVES) - {"any"} <= set(scenarios())
