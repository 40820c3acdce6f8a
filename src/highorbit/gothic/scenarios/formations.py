"""Fleet Engagement's set-up, which Cruiser Clash may borrow: secret formations, and the four maps."""

from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Choice, Command, Modifier, Question
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.ground import area_of, middle
from highorbit.gothic.phases.deployment import lower_roll_deploys
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.forces import ships_of
from highorbit.gothic.scenarios.staged import Staged
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.deployment import Area, Berth, Call, Ground
from highorbit.gothic.staging import call_for, call_for_fleet, drop_kind, is_called, units_with

FORMATIONS: Final = {
    "sphere": "Sphere: spread out to surround the enemy",
    "wedge": "Wedge: pack together to break through",
    "cross": "Cross: run parallel for a broadside duel",
}
# By side a's and side b's formation: the map's letter, and the shade of side a's zones.
_SET_UPS: Final = {
    ("sphere", "sphere"): ["b-white"],
    ("sphere", "wedge"): ["a-grey", "c-grey"],
    ("sphere", "cross"): ["a-grey", "d-grey"],
    ("wedge", "sphere"): ["a-white", "c-white"],
    ("wedge", "wedge"): ["d-grey", "d-white"],
    ("wedge", "cross"): ["b-white"],
    ("cross", "sphere"): ["a-white", "d-white"],
    ("cross", "wedge"): ["b-white"],
    ("cross", "cross"): ["b-white"],
}
# Left, bottom, right, top and heading, on the 180 by 120 cm table.
_DIVISIONS: Final[dict[str, list[tuple[float, float, float, float, float]]]] = {
    "a-white": [(60.0, 90.0, 120.0, 120.0, 180.0)],
    "a-grey": [(30.0, 0.0, 150.0, 30.0, 0.0), (0.0, 0.0, 30.0, 120.0, 45.0), (150.0, 0.0, 180.0, 120.0, 315.0)],
    "b-white": [(67.5, 90.0, 112.5, 120.0, 90.0), (0.0, 90.0, 67.5, 120.0, 90.0), (112.5, 90.0, 180.0, 120.0, 90.0)],
    "b-grey": [(67.5, 0.0, 112.5, 30.0, 270.0), (112.5, 0.0, 180.0, 30.0, 270.0), (0.0, 0.0, 67.5, 30.0, 270.0)],
    "c-white": [(60.0, 75.0, 120.0, 120.0, 180.0)],
    "c-grey": [(0.0, 0.0, 30.0, 120.0, 0.0), (150.0, 0.0, 180.0, 120.0, 0.0)],
    "d-white": [(45.0, 90.0, 135.0, 120.0, 180.0)],
    "d-grey": [(60.0, 0.0, 120.0, 30.0, 0.0), (0.0, 0.0, 60.0, 30.0, 0.0), (120.0, 0.0, 180.0, 30.0, 0.0)],
}
_DESCRIBED: Final = {
    "a-white": "in one block, with the enemy ahead and on both bows",
    "a-grey": "ahead of the enemy and on both its bows",
    "c-white": "in one block between the enemy's wings",
    "c-grey": "in two wings, on both the enemy's flanks",
    "d-white": "in one block, facing a line",
    "d-grey": "in a line of three divisions, facing a block",
}
_RULE: Final = "Set up in one of your divisions, facing along its arrow. Every division needs a ship or squadron."


@mypyc_attr(allow_interpreted_subclasses=True)
class Formed(Staged):
    def call_for_formations(self, battle: Battle) -> None:
        for side in SIDES:
            call_for(battle, side, "formation")

    def call_kinds(self) -> dict[str, str]:
        return {"formation": "nothing", "division": "unit"}

    def check(self, battle: Battle) -> None:
        for side in SIDES:
            if battle.notes.get(f"{side}:formation", "cross") not in FORMATIONS:
                raise BadInput(f"notes.{side}:formation: choose from {', '.join(FORMATIONS)}")
        if battle.notes.get("set-up", "b-white") not in _DIVISIONS:
            raise BadInput(f"notes.set-up: choose from {', '.join(_DIVISIONS)}")

    def call_label(self, battle: Battle, call: Call) -> str:
        return "Choose your formation in secret" if call.kind == "formation" else "Deploy"

    def is_secret(self, command: Command) -> bool:
        return isinstance(command, Special) and command.rule == self.id

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if battle.phase != "deployment" or not is_called(battle, side, "formation"):
            return []
        return [(label, Special(self.id, formation)) for formation, label in FORMATIONS.items()]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        battle.note(f"{side}:formation", command.action)
        drop_kind(battle, side, "formation")
        run.tell("set-up", f"{battle.fleet_name(side)} has chosen its formation.", side)
        if not battle.staging.calls:
            _choose_map(battle, run)

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        if call.kind != "division":
            return None
        survey = battle.survey
        if survey is None:
            return _divisions(battle, call.side)
        if call.side not in survey.divisions:
            survey.divisions[call.side] = _divisions(battle, call.side)
        return survey.divisions[call.side]

    def placed(self, battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
        if call.kind != "division":
            return
        key = f"manned-{call.side}"
        manned = str(battle.notes.get(key, ""))
        empty = [area for area in _areas(battle, call.side) if area.name not in manned]
        area = area_of(Ground("", tuple(empty), (0.0, 0.0)), [Berth(ship.id, ship.at, ship.heading) for ship in ships])
        if area is not None:
            battle.note(key, manned + area.name)


def _divisions(battle: Battle, side: str) -> Ground:
    areas = _areas(battle, side)
    empty = [area for area in areas if area.name not in str(battle.notes.get(f"manned-{side}", ""))]
    if empty and len(units_with(battle, side, "undeployed")) <= len(empty):
        areas = empty
    # The suggestion keeps the fleet as close together as its divisions allow.
    first = areas[0]
    x, y = middle(first)
    if len(_areas(battle, side)) > 1:
        x = max(first.left + 6.0, min(first.right - 6.0, battle.setting.width / 2))
        y = y if first.top - first.bottom < 60.0 else 30.0
    return Ground(_RULE, tuple(areas), (x, y), first.heading)


def _areas(battle: Battle, side: str) -> list[Area]:
    key = str(battle.notes.get("set-up", "b-white"))
    if side == "b":
        key = key[:2] + ("grey" if key.endswith("white") else "white")
    across, up = battle.setting.width / 180.0, battle.setting.height / 120.0
    return [
        Area(left * across, bottom * up, right * across, top * up, heading, 0.0, str(index + 1))
        for index, (left, bottom, right, top, heading) in enumerate(_DIVISIONS[key])
    ]


def _choose_map(battle: Battle, run: Run) -> None:
    first, second = [str(battle.notes.get(f"{side}:formation", "cross")) for side in SIDES]
    text = f"{battle.fleet_name('a')} forms a {first}, and {battle.fleet_name('b')} a {second}."
    run.tell("set-up", text, reveals=True)
    keys = _SET_UPS[first, second]
    key = keys[0]
    if len(keys) > 1:
        winner = _outmanoeuvre(battle, run)
        choices = [Choice(each, _label(each, winner)) for each in keys]
        question = f"{battle.fleet_name(winner)} has outmanoeuvred the enemy. How will it deploy?"
        key = run.ask(Question(winner, "set-up", "", question, choices, key, key))
    battle.note("set-up", key)
    run.tell("set-up", f"The fleets meet in set-up {key[0].upper()}.")
    for side in SIDES:
        call_for_fleet(battle, side, "division")
    lower_roll_deploys(battle, run)


def _label(key: str, side: str) -> str:
    own = key if side == "a" else key[:2] + ("grey" if key.endswith("white") else "white")
    return f"Set-up {key[0].upper()}: {_DESCRIBED[own]}"


def _outmanoeuvre(battle: Battle, run: Run) -> str:
    while True:
        totals: list[int] = []
        for side in SIDES:
            modifiers = _advantages(ships_of(battle, side), ships_of(battle, other_side(side)))
            totals.append(run.roll("formation", 1, "total", 0, modifiers)[0] + len(modifiers))
            run.tell("set-up", f"For the choice of set-up, {battle.fleet_name(side)} scores {totals[-1]}.", side)
        if totals[0] != totals[1]:
            return "a" if totals[0] > totals[1] else "b"


def _advantages(own: list[Ship], enemy: list[Ship]) -> list[Modifier]:
    ours, theirs = _merits(own), _merits(enemy)
    return [Modifier(1, reason) for reason in ours if ours[reason] > theirs[reason]]


def _merits(ships: list[Ship]) -> dict[str, float]:
    return {
        "fastest ship": max([ship.profile.speed for ship in ships], default=0.0),
        "best admiral": float(max([ship.leadership for ship in ships if ship.flagship], default=0)),
        "most escorts": float(len([ship for ship in ships if ship.profile.escort])),
    }
