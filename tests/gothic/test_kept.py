"""A battle that is played in place keeps its options between commands. They must be those worked out afresh."""

import re
from itertools import product
from pathlib import Path
from random import Random

import pytest

import highorbit.gothic
from highorbit.bots.roster import make_bot
from highorbit.bots.specialists.specialist import of_kind, ready_of_kind
from highorbit.core.bot import step
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Ban
from highorbit.core.sprint import Sprint
from highorbit.gothic.battle import SIDES, Survey
from highorbit.gothic.blast import in_contact, place
from highorbit.gothic.hooks import Module
from highorbit.gothic.kept import Kept
from highorbit.gothic.refitting import refit
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.movement import Move, MoveOption, Step
from highorbit.gothic.schema.shooting import Fire, FireOption
from highorbit.gothic.schema.terrain import FireAtAsteroids
from highorbit.gothic.sights import sights_of
from highorbit.gothic.suspects import EVENTS
from highorbit.gothic.volleys import deciding_guns, volleys
from highorbit.gothic.watch import Watch
from highorbit.lab.setups import make_setup
from tests.gothic.helpers import a, b, play, ship
from tests.gothic.terrain.helpers import band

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


def melee(seed, phase, **fields):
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
    game = play(phase, ships, blast_markers=markers, **fields)
    game.state.dice = Dice(seed)
    return game.copy()


@pytest.mark.parametrize(("phase", "bot"), [("movement", "random"), ("shooting", "captain"), ("shooting", "random")])
def test_kept_options_are_right_in_a_melee(phase, bot):
    check_play(melee(1, phase), bot, 1, 80)


@pytest.mark.parametrize(("seed", "bot"), [(2, "captain"), (3, "random"), (4, "captain")])
def test_kept_shots_at_an_asteroid_field_are_right_in_a_melee(seed, bot):
    fields = [band("asteroid-field", (85, 84), 30, 8), band("asteroid-field", (62, 60), 8, 30)]
    game = melee(seed, "shooting", terrain={"features": fields})
    assert ready_of_kind(game.options("a"), FireAtAsteroids)
    check_play(game, bot, seed, 20)


@pytest.mark.parametrize("obstacle", ["hulk", "blast marker"])
def test_a_kept_shot_at_an_asteroid_field_is_lost_to_what_comes_in_its_way(obstacle):
    # Firepower 2 has a die against ordnance only within 15 cm, and with no blast markers between.
    ships = [a("Infidel", (60, 60), 90), b(at=(68, 60)), ship("b2", "Murder", (79, 75))]
    sprint = keeping(play("shooting", ships, terrain={"features": [band("asteroid-field", (79, 60), 10, 10)]}))
    battle = sprint.state
    assert ready_of_kind(sprint.options("a"), FireAtAsteroids)
    if obstacle == "hulk":
        battle.ship("b").hits, battle.ship("b").status = 0, "drifting-hulk"
    else:
        place(battle, 72.0, 60.0)
    assert not ready_of_kind(sprint.options("a"), FireAtAsteroids)


def test_a_shot_is_offered_once_the_base_that_shared_a_blast_marker_has_gone():
    # Firepower 2 has a die against an escort abeam only within 15 cm, and with no blast markers on it.
    ships = [a("Infidel", (60, 60), 90), b("Cobra", (72, 60), 0), ship("b2", "Cobra", (72, 62))]
    sprint = keeping(play("shooting", ships, blast_markers=[[72, 64.5]]))
    assert of_kind(sprint.options("a"), FireOption) == []
    sprint.state.ship("b2").status = "disengaged"
    assert [option.target for option in of_kind(sprint.options("a"), FireOption)] == ["b"]


def test_the_bases_that_touch_are_known_however_ships_have_been_placed_or_refitted():
    battle, random = keeping(melee(3, "movement")).state, Random(3)
    battle.setting.shipyard.classes["Emperor"] = play("movement", [a("Emperor"), b()]).state.ship("a").profile.data
    most = 0
    for lap in range(30):
        ghost = random.choice(battle.ships).copy()
        for each in [ghost, *random.choices(battle.ships, k=3)]:
            mate = random.choice(battle.ships)
            each.place(mate.x + random.uniform(-4, 4), mate.y + random.uniform(-4, 4), 0.0)
        if lap % 10 == 9:
            refit(battle, random.choice(battle.ships), (), "Emperor")
        for each in [ghost, *random.sample(battle.ships, 9)]:
            assert battle.ships_by(each) == [other for other in battle.ships if other.touches(each)]
            assert set(battle.ships_by(each)) <= set(battle.register.stems.around(each.x, each.y, 7.0))
            most = max(most, len(battle.ships_by(each)))
    assert most > 4


def test_a_ship_that_is_refitted_is_among_those_with_its_new_rule():
    battle = keeping(play("movement", [a(), b()])).state
    assert battle.ships_with("mark-of-slaanesh") == []
    refit(battle, battle.ship("b"), ("chaos-lord", "mark-of-slaanesh"))
    assert battle.ships_with("mark-of-slaanesh") == [battle.ship("b")]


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


def test_what_a_survey_has_found_may_be_set():
    battle = play("movement", [a(), b()]).state
    survey = Survey(battle)
    survey.hulks, survey.squadrons = [battle.ship("b")], {"Red": [battle.ship("a")]}
    with survey:
        assert (battle.hulks(), survey.squadrons) == ([battle.ship("b")], {"Red": [battle.ship("a")]})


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
        r"(?<!self)(?<!battle)(?<!board)(?<!other)\.(squadron|side|profile)(, [\w.]+)* = |\.ships\[\w+\] = |ship\.id = "
    )
    texts = {file: file.read_text(encoding="utf-8") for file in Path(highorbit.gothic.__file__).parent.rglob("*.py")}
    found = [file for file, text in texts.items() if regrouping.search(text) and file.name not in exempt]
    assert found
    assert [file.name for file in found if "battle.regrouped()" not in texts[file]] == []


def test_no_rule_moves_a_ship_but_by_placing_it():
    # These move a copy, or a plan for a defence.
    exempt = ["markers.py", "pieces.py", "squadrons.py", "works.py"]
    moving = re.compile(r"(?<!self)(?<!base)\.[xy](, [\w.]+)* [-+]?= |\.follow\(")
    files = Path(highorbit.gothic.__file__).parent.rglob("*.py")
    assert sorted(file.name for file in files if moving.search(file.read_text(encoding="utf-8"))) == exempt
