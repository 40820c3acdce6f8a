"""Logistic support: a fleet must bring transports, and suffers when it loses them."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.run import Run
from highorbit.core.schema.messages import Award, Modifier
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.classes import find_class
from highorbit.gothic.fleet_lists import transport_of
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.house_rules.boarding_to_capture import first_side, is_captured, survives
from highorbit.gothic.modules.house_rules.figures import FIGURES
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.victory import ESCAPED
from highorbit.gothic.schema.house_rules import Shortfall
from highorbit.gothic.schema.setup import ClassData, FleetShip
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.words import count, figure

LOGISTIC_SUPPORT: Final = "logistic-support"
TRANSPORT_VALUE: Final = "transport-value"
# These hand out transports free and score them in their own way.
CARGO_SCENARIOS: Final = ("convoy", "planetary-assault", "fast-assault", "invasion")

_RULE: Final = "Logistic Support"
_FIGURES: Final = FIGURES.logistic_support
_NO_SUPPLIES: Final = "lost supplies"
# With a side, the battle's note that the loss has been told.
_TOLD: Final = "supplies-lost-"


class LogisticSupport(Module):
    def __init__(self) -> None:
        summary = "A fleet needs a transport per 1,000 points. Survivors score, and losing the last one hurts."
        super().__init__(LOGISTIC_SUPPORT, _RULE, summary)

    def adjust_class(self, scenario: str, data: ClassData) -> ClassData:
        figures = _FIGURES.transports.get(data.name)
        if figures is None or figures.points is None or scenario in CARGO_SCENARIOS:
            return data
        return replace(data, points=figures.points)

    def shortfall(self, scenario: str, ships: list[ClassData]) -> Shortfall | None:
        # Convoy's attackers are a list to roll on, and not a fleet.
        if scenario == "convoy" or not _lacking(ships):
            return None
        faction = next((data.faction for data in ships if "transport" not in data.special), "")
        usual = self.adjust_class(scenario, find_class(_usual_class(faction)))
        added: list[ClassData] = []
        # Their own cost can take the fleet past another thousand.
        while _lacking(ships + added):
            added.append(usual)
        points: int = sum([data.points for data in ships])
        needed = count(points // _FIGURES.fleet_points, "transport")
        has = figure(sum([transport_value(data) for data in ships]) / _FIGURES.full_value)
        reason = f"under {_RULE} a fleet of {points} points needs {needed}, and this one has {has}"
        return Shortfall(f"{reason}; add {count(len(added), usual.name)}", [FleetShip(usual.name) for _ in added])

    def default_ships(self, scenario: str, side: str, faction: str, budget: int) -> list[FleetShip]:
        if scenario in ("planetary-assault", "fast-assault") and side == "a":
            return []
        return [FleetShip(_usual_class(faction)) for _ in range(max(1, budget // _FIGURES.fleet_points))]

    def points_needed(self) -> int:
        return 2 * self.adjust_class("", find_class(_FIGURES.usual_class)).points

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if ship.flagship and cut_off(battle, ship.side):
            modifiers.append(Modifier(_FIGURES.leadership, _NO_SUPPLIES))

    def repair_dice(self, battle: Battle, ship: Ship, changes: list[Modifier]) -> None:
        if cut_off(battle, ship.side):
            changes.append(Modifier(_FIGURES.repair_dice, _NO_SUPPLIES))

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for side in SIDES:
            lost = cut_off(battle, side)
            if lost != (_TOLD + side in battle.notes):
                battle.note(_TOLD + side, True if lost else None)
                news = "has lost its supplies: -1 leadership for its commander, and one die fewer for repairs"
                run.tell("test", f"{battle.fleet_name(side)} {news if lost else 'has its supplies again'}.", side)

    def adjust_score(self, battle: Battle, side: str, lines: list[ScoreLine], scoring: str) -> list[ScoreLine]:
        if scoring != "victory-points" or battle.setting.scenario.id in CARGO_SCENARIOS:
            return lines
        return lines + [ScoreLine(ship.id, "transport value", value_of(ship)) for ship in survivors(battle, side)]

    def awards(self, battle: Battle) -> list[Award]:
        return [
            Award(TRANSPORT_VALUE, side, ship.id, value_of(ship)) for side in SIDES for ship in survivors(battle, side)
        ]


def transport_value(data: ClassData) -> int:
    figures = _FIGURES.transports.get(data.name)
    return 0 if figures is None or "transport" not in data.special else figures.value


def value_of(ship: Ship) -> int:
    return transport_value(ship.profile.data)


def transports(battle: Battle, side: str) -> list[Ship]:
    """Those that the side brought, whatever has become of them."""
    return [ship for ship in battle.ships if ship.has("transport") and first_side(ship) == side and value_of(ship)]


def survivors(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in transports(battle, side) if survives(ship) and not is_captured(ship)]


def supplying(battle: Battle, side: str) -> list[Ship]:
    """One that has left to achieve the scenario's objective has not disengaged."""
    return [ship for ship in survivors(battle, side) if ship.status != "disengaged" or ESCAPED in ship.notes]


def cut_off(battle: Battle, side: str) -> bool:
    """A fleet that never had a full transport has none to lose."""
    brought: int = sum([value_of(ship) for ship in transports(battle, side)])
    return brought >= _FIGURES.full_value > sum([value_of(ship) for ship in supplying(battle, side)])


def _usual_class(faction: str) -> str:
    own = transport_of(faction)
    return _FIGURES.usual_class if own == "Transport" or own not in _FIGURES.transports else own


def _lacking(ships: list[ClassData]) -> bool:
    needed: int = sum([data.points for data in ships]) // _FIGURES.fleet_points * _FIGURES.full_value
    return sum([transport_value(data) for data in ships]) < needed
