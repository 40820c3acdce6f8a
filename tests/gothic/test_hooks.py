import subprocess
import sys

from highorbit.core.game import start
from highorbit.core.schema.messages import Ban, Modifier, Ready, Result
from highorbit.gothic.hooks import Module, Scenario
from highorbit.gothic.muster import muster
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.schema.deployment import DeployOption, Zone
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.table.controls import controls
from tests.gothic.helpers import END, a, b, fire, move, order, play, refused, state, then, thrown

SIGNAL = {"do": "special", "rule": "trial", "action": "signal"}


class Trial(Module):
    def __init__(self):
        super().__init__("trial", "Trial", "Uses every hook.")

    def command_check(self, battle, piece, name, modifiers):
        modifiers.append(Modifier(2, "drilled"))

    def why_not_order(self, battle, piece, name):
        return Ban("Trial", "No retros.") if name == "burn-retros" else None

    def speed(self, battle, piece, speed):
        return speed + 3

    def all_ahead_full_dice(self, battle, piece, dice):
        return dice - 2

    def gunnery_shifts(self, battle, piece, target, shifts):
        shifts.append(Modifier(2, "fog"))

    def critical_table(self, battle, piece, table):
        return [CriticalHit("Gutted", damage=3)] * 11

    def start_of_phase(self, battle, run):
        run.tell("trial", f"start {battle.phase}")

    def end_of_phase(self, battle, run):
        run.tell("trial", f"end {battle.phase}")

    def commands(self, battle, side):
        return [] if battle.notes.get("signalled") else [("Signal", Special("trial", "signal"))]

    def play(self, battle, run, side, command):
        battle.note("signalled", True)


class Race(Scenario):
    def __init__(self):
        super().__init__("race", "Race", "First past the line.", "Any.", 1, 0)

    def why_not_class(self, data):
        return "too slow" if data.speed < 25 else None

    def why_not_fleets(self, first, second):
        return "no twins" if first == second else None

    def set_up(self, battle, run):
        battle.zones = {side: Zone(0.0, 0.0, 10.0, 10.0, 0.0) for side in "ab"}
        battle.acting_side = "b"

    def score(self, battle, side):
        return [ScoreLine(each.id, "distance", int(each.y)) for each in battle.fleet(side)]

    def why_over(self, battle):
        return "The line is crossed." if any(each.y > 70 for each in battle.ships) else None


def trial(phase, *commands, **dice):
    game = play(phase, [a("Murder"), b()], **dice)
    game.state.setting.add(Trial())
    return then(game, *commands)


def test_command_check():
    assert state(trial("movement", order("lock-on"), leadership=[4, 5]), "a")["order"] == "lock-on"


def test_why_not_order():
    with refused("Trial"):
        trial("movement", order("burn-retros"))


def test_speed_and_all_ahead_full_dice():
    assert state(trial("movement", order("all-ahead-full"), move(25 + 3 + 2)), "a")["at"] == [60, 90]


def test_gunnery_shifts_and_critical_table():
    game = trial("shooting", fire(), hit=[6, 6, 6], critical=[6])
    assert (thrown(game), state(game)["hits"]) == ([4], 4)


def test_start_and_end_of_phase():
    told = [event.text for event in trial("ordnance", END, END).events("") if event.kind == "trial"]
    assert told == ["end ordnance", "start end", "end end", "start movement"]


def test_an_added_command_is_offered_played_and_then_refused():
    game = trial("end")
    assert Ready(Special("trial", "signal")) in game.options("a")
    assert controls(game.view("a"), "a", None, ["a"]).actions[0].label == "Signal"
    then(game, SIGNAL)
    with refused("Trial"):
        then(game, SIGNAL)
    with refused("The Turn"):
        play("end", [a()], SIGNAL)


def test_a_scenarios_score_and_ending():
    game = play("movement", [a(), b()])
    game.state.setting.scenario = Race()
    assert then(game, move(15)).result == Result("a", {"a": 75, "b": 60}, "The line is crossed.")


def test_a_scenarios_set_up():
    battle = muster(Setup("skirmish", {side: Fleet([FleetShip("Lunar")]) for side in "ab"}))
    battle.setting.scenario = Race()
    assert start(RULES, battle).options("b") == [DeployOption("b1", Zone(0.0, 0.0, 10.0, 10.0, 0.0))]


INSTALLED = """
import sys
sys.path[:0] = sys.argv[1:]
from tests.gothic.test_hooks import *
for names in (["Lunar", "Murder"], ["Murder", "Murder"], ["Sword", "Murder"]):
    fleets = {side: Fleet([FleetShip(name)]) for side, name in zip("ab", names)}
    try:
        print(muster(Setup("race", fleets, ["trial"])).setting.rules)
    except ValueError as error:
        print(error)
"""


def test_another_package_adds_a_rule_and_a_scenario_that_checks_its_fleets(tmp_path, pytestconfig):
    package = tmp_path / "trial-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: trial\nVersion: 1\n")
    entries = [f"{name} = tests.gothic.test_hooks:{name}" for name in ("Trial", "Race")]
    (package / "entry_points.txt").write_text("\n".join(["[highorbit.rules]", *entries]))
    command = [sys.executable, "-c", INSTALLED, tmp_path, pytestconfig.rootpath]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines() == [
        "fleets.a.ships[0].class: in Race too slow",
        "fleets: in Race no twins",
        "['trial']",
    ]
