"""A battle that is played in place keeps its options between commands. They must be those worked out afresh."""

import re
from itertools import product
from pathlib import Path
from random import Random

import pytest

import highorbit.gothic
from highorbit.bots.roster import make_bot
from highorbit.core.bot import step
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Ban
from highorbit.core.sprint import Sprint
from highorbit.gothic.battle import SIDES, Survey
from highorbit.gothic.blast import in_contact, place
from highorbit.gothic.hooks import Module
from highorbit.gothic.kept import Kept
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.movement import Move, MoveOption, Step
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.sights import sights_of
from highorbit.gothic.suspects import EVENTS
from highorbit.gothic.volleys import deciding_guns, volleys
from highorbit.gothic.watch import Watch
from highorbit.lab.setups import make_setup
from tests.gothic.helpers import a, b, play, ship

BATTLES = [
    ("fleet-engagement", 2000, ("Imperial", "Chaos"), [], "captain"),
    ("fleet-engagement", 1500, ("Eldar", "Orks"), [], "random"),
    ("fleet-engagement", 1000, ("Dark Eldar", "Space Marines"), [], "captain"),
    ("fleet-engagement", 750, ("Tyranids", "Imperial"), ["sub-plots"], "random"),
    ("skirmish", 1000, ("Chaos", "Imperial"), ["boarding-to-capture", "repair-parties"], "captain"),
    ("surprise-attack", None, ("Orks", "Imperial"), [], "random"),
    ("planetary-assault", None, ("Chaos", "Imperial"), [], "random"),
    ("escalating-engagement", None, ("Imperial", "Eldar"), [], "random"),
]


def keeping(game):
    """The game played in place, with its options kept however few its ships are."""
    sprint = Sprint(game)
    sprint.state.kept, sprint.responders = Kept(sprint.state), {}
    return sprint


def check_watches(sprint, helped, unhelped):
    """The battle's own watch has missed no change, and nor has one that relies on it."""
    battle = sprint.state
    likenesses = battle.register.likenesses
    assert likenesses is None or all(each.same_as(likenesses[place]) for place, each in enumerate(battle.ships))
    for each in battle.ships[::3]:
        assert set(filter(each.touches, battle.ships)) <= set(battle.ships_by(each))
    found = [helped.changes(sprint.view("a")), unhelped.changes(RULES.view(battle, "a"))]
    first, second = [changes and [change.place for change in changes] for changes in found]
    assert first == second


def check_play(game, bot, seed, commands=10_000):
    """Plays in place beside a game that is copied for each command."""
    sprint = keeping(game)
    players = []
    for each in (game, sprint):
        bots = {side: make_bot(bot, seed + index) for index, side in enumerate(SIDES)}
        each.responders.update({side: bots[side].answer for side in SIDES})
        players.append(bots)
    watches = Watch(), Watch()
    for _ in range(commands):
        for seat in game.waiting():
            assert sprint.options(seat) == game.options(seat)
        check_watches(sprint, *watches)
        if not step(game, players[0]):
            break
        assert step(sprint, players[1])
    assert RULES.dump(sprint.state) == RULES.dump(game.state)


@pytest.mark.parametrize(("scenario", "points", "factions", "rules", "bot"), BATTLES)
def test_kept_options_are_those_worked_out_afresh(scenario, points, factions, rules, bot):
    sides = dict(zip(SIDES, factions, strict=True))
    setup = make_setup(find_scenario(scenario), {}, points, sides, rules, {"turn-limit": "4"})
    setup.seed = 1
    check_play(new_game(setup, False), bot, 1)


def melee(seed, phase):
    """Squadrons of weakly armed escorts, and cruisers, base to base among blast markers."""
    random = Random(seed)
    ships = []
    for side, classes in (("a", ["Cobra", "Sword", "Lunar"]), ("b", ["Infidel", "Iconoclast", "Murder"])):
        for name in classes:
            x, y = random.uniform(70, 100), random.uniform(45, 75)
            for number in range(3):
                at, heading = (x + random.uniform(-4, 4), y + random.uniform(-4, 4)), random.randrange(360)
                ships.append(ship(f"{side}-{name.lower()}-{number}", name, at, heading, squadron=name))
    markers = [[random.uniform(50, 120), random.uniform(25, 95)] for _ in range(40)]
    game = play(phase, ships, blast_markers=markers)
    game.state.dice = Dice(seed)
    return game.copy()


@pytest.mark.parametrize(("phase", "bot"), [("movement", "random"), ("shooting", "captain"), ("shooting", "random")])
def test_kept_options_are_right_in_a_melee(phase, bot):
    check_play(melee(1, phase), bot, 1, 80)


def test_the_deciding_guns_agree_with_the_volleys():
    verdicts = set()
    for seed in range(4):
        battle = melee(seed, "shooting").state
        for each in battle.ships[seed % 2 :: 2]:
            each.order = "burn-retros"
        for firer, target in product(battle.ships, battle.ships):
            if firer.side != target.side and firer.id.endswith("0"):
                sights = sights_of(battle, firer)
                guns = sights.bearing(target)
                rolls, deciding = deciding_guns(sights, guns)
                assert rolls == any(volley.dice for volley in volleys(sights, guns))
                verdicts.add((rolls, min(2, len(deciding))))
    assert verdicts >= {(True, 0), (True, 1), (True, 2), (False, 2)}


def test_the_blast_markers_on_a_ship_are_found_as_they_come_and_go():
    battle, random = keeping(melee(2, "shooting")).state, Random(2)
    for lap in range(12):
        fresh = battle.copy()
        assert [in_contact(battle, each) for each in battle.ships] == [in_contact(fresh, each) for each in fresh.ships]
        if lap % 3 == 2:
            battle.blast_markers = battle.blast_markers[:-2]
        for each in random.sample(battle.ships, 2):
            place(battle, each.x + random.uniform(-6, 6), each.y + random.uniform(-6, 6))


class Towing(Module):
    def after_move(self, battle, run, ship):
        battle.ship("a2").has_moved = True


def test_a_move_may_change_other_ships_through_a_hook_that_is_not_vouched_for():
    game = play("movement", [a(), ship("a2", "Lunar", (100, 30)), b()])
    game.state.setting.add(Towing("towing", "Towing", ""))
    sprint = keeping(game)
    assert move_option_of(sprint, "a2") is not None
    sprint.play("a", Move("a", [Step(15.0)]))
    assert move_option_of(sprint, "a2") is None


@pytest.mark.parametrize("catastrophe", [[3, 3], [5, 5]])
def test_a_shot_is_news_of_every_ship_that_it_changes(catastrophe):
    ships = [a(), ship("a2", "Lunar", (80, 63), rerolls=1, flagship=True), b(damage=7), ship("b2", "Murder", (83, 60))]
    game = play("shooting", ships, hit=[6] * 20, catastrophe=catastrophe).copy()
    sprint, watches = keeping(game), (Watch(), Watch())
    sprint.responders = dict.fromkeys(SIDES, lambda view, question: question.advice)
    for command in (None, Fire("a", "b")):
        if command is not None:
            sprint.play("a", command)
        sprint.options("a")
        check_watches(sprint, *watches)
    assert (sprint.state.ship("b").status == "destroyed") == (sum(catastrophe) > 8)


def test_every_hook_that_may_change_the_battle_is_sorted():
    """It is one of the `EVENTS`, or else no confined command ever calls it."""
    never = """after_result after_run before_end_of_phase begin boarded boarding_won defences_placed diverts_raids
        end_of_battle end_of_phase fleets_chosen handle intercepts lands_hits leaves_table overwhelmed play raided
        replaces_attack replaces_boats resume rides_out_flare start_of_phase strikes_planet turn_taken"""
    files = (Path(highorbit.gothic.__file__).parent / "hooks").glob("*.py")
    texts = [file.read_text(encoding="utf-8") for file in files if file.stem != "scenario"]
    hooks = {name for text in texts for name in re.findall(r"def (\w+)\(\s*self, battle: Battle, run: Run", text)}
    assert hooks == EVENTS | set(never.split())


def test_a_survey_within_another_leaves_the_first_open():
    battle = play("movement", [a(), b()]).state
    outer = Survey(battle)
    with outer:
        with Survey(battle):
            assert battle.survey is outer
        assert battle.survey is outer
    assert battle.survey is None


def test_an_option_that_a_command_leaves_alone_is_kept():
    sprint = keeping(play("movement", [a(), ship("a2", "Lunar", (100, 30)), b()]))
    before = move_option_of(sprint, "a2")
    sprint.play("a", Move("a", [Step(15.0)]))
    assert move_option_of(sprint, "a2") is before


def move_option_of(game, id):
    return next((each for each in game.options("a") if isinstance(each, MoveOption) and each.ship == id), None)


class OneAtATime(Module):
    def why_not_act(self, battle, ship, act):
        return Ban("One", "Another has moved.") if any(other.has_moved for other in battle.ships) else None


def test_nothing_is_kept_under_a_hook_that_is_not_vouched_for():
    game = play("movement", [a(), ship("a2", "Lunar", (100, 30)), b()])
    game.state.setting.add(OneAtATime("one", "One", ""))
    sprint = keeping(game)
    assert move_option_of(sprint, "a2") is not None
    sprint.play("a", Move("a", [Step(15.0)]))
    assert move_option_of(sprint, "a2") is None


def test_another_packages_module_may_regroup_ships_without_saying_so():
    game = play("movement", [a(), ship("a2", "Lunar", (100, 30)), b()])
    game.state.setting.add(OneAtATime("one", "One", ""))
    battle = keeping(game).state
    assert len(battle.fleet("a")) == 2
    battle.ship("a2").side = "b"
    assert [each.id for each in battle.fleet("b")] == ["a2", "b"]


def test_every_rule_that_regroups_ships_says_so():
    # These set up ships that are not yet in a battle that is being played.
    exempt = {"muster.py", "ambush.py", "positions.py"}
    regrouping = re.compile(
        r"(?<!self)(?<!battle)(?<!board)(?<!other)\.(squadron|side)(, [\w.]+)* = |\.ships\[\w+\] = |ship\.id = "
    )
    texts = {file: file.read_text(encoding="utf-8") for file in Path(highorbit.gothic.__file__).parent.rglob("*.py")}
    found = [file for file, text in texts.items() if regrouping.search(text) and file.name not in exempt]
    assert found
    assert [file.name for file in found if "battle.regrouped()" not in texts[file]] == []
