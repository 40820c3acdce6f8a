"""Unexpected Help."""

from typing import Final

from highorbit.core.names import slug
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.fleet_lists import fleet_lists
from highorbit.gothic.formation import unit_name
from highorbit.gothic.leadership import roll_starting_leadership
from highorbit.gothic.modules.sub_plots.joining import enlist, new_ship
from highorbit.gothic.modules.sub_plots.plot import SubPlot, beaten, d3, ships_of
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.setup import ClassData

MOST_POINTS: Final = 150
_LARGEST_SQUADRON: Final = 6
_REINFORCEMENT: Final = "reinforcement"
_NONE: Final = "none"


class UnexpectedHelp(SubPlot):
    def __init__(self) -> None:
        effect = "A capital ship or an escort squadron of D3 × 50 points joins the fleet."
        objective = "One of the newcomers must end neither crippled nor destroyed."
        super().__init__("unexpected-help", "Unexpected Help", effect, objective, 0, 2)
        self.asks = True

    def why_not(self, battle: Battle, side: str) -> str | None:
        return None if _classes(battle, side) else f"a faction with ships to spare for side {side}"

    def choose(self, battle: Battle, run: Run, side: str) -> None:
        points = 50 * d3(run, "sub-plot-effect")
        run.tell("sub-plot", f"Up to {points} points of ships can join {battle.fleet_name(side)}.", side)
        classes = {slug(data.name): data for data in _classes(battle, side) if data.points <= points}
        ids = sorted(classes, key=lambda id: -classes[id].points * _number(classes[id], points))
        choices = [Choice(id, _label(classes[id], points)) for id in ids] + [Choice(_NONE, "Send them on their way")]
        text = f"Unexpected Help: which ships, of up to {points} points, join you?"
        answer = run.ask(Question(side, "unexpected-help", "", text, choices, _NONE, choices[0].id))
        if answer == _NONE:
            run.tell("sub-plot", f"{battle.fleet_name(side)} goes without.", side)
            return
        data, name = classes[answer], _squadron_name(battle)
        ships = [new_ship(battle, side, battle.setting.profile(data.name)) for _ in range(_number(data, points))]
        for ship in ships:
            ship.squadron = name if len(ships) > 1 else ""
            ship.note(_REINFORCEMENT, True)
        enlist(battle, run, ships[0])
        run.tell("sub-plot", f"{unit_name(ships)} joins {battle.fleet_name(side)}.", side, ships[0].id)
        roll_starting_leadership(battle, run, ships[0])

    def achieved(self, battle: Battle, side: str) -> bool:
        return any(not beaten(ship) for ship in _newcomers(battle, side))

    def progress(self, battle: Battle, side: str) -> str:
        ships = _newcomers(battle, side)
        return f"Fit to fight: {len([ship for ship in ships if not beaten(ship)])} of {len(ships)}." if ships else ""

    def badge(self, battle: Battle, side: str, ship: Ship) -> str:
        return self.name if ship.side == side and _REINFORCEMENT in ship.notes else ""


def listed_classes(factions: list[str]) -> list[str]:
    """Those of the fleet lists that ships of these factions sail under. Merchantmen count as the Navy's."""
    wanted = ["Imperial" if faction == "Merchant" else faction for faction in factions]
    return [name for fleet_list in fleet_lists() if fleet_list.faction in wanted for name in fleet_list.classes]


def _classes(battle: Battle, side: str) -> list[ClassData]:
    factions = [ship.profile.data.faction for ship in ships_of(battle, side)]
    names = listed_classes([faction for faction in factions if faction != "Merchant"][:1] or factions)
    known = battle.setting.shipyard.classes.values()
    return [data for data in known if data.name in names and 0 < data.points <= MOST_POINTS]


def _number(data: ClassData, points: int) -> int:
    return min(_LARGEST_SQUADRON, points // data.points) if data.type == "escort" else 1


def _label(data: ClassData, points: int) -> str:
    return f"{_number(data, points)} × {data.name} ({_number(data, points) * data.points} points)"


def _squadron_name(battle: Battle) -> str:
    name, number = "Patrol Squadron", 1
    while any(ship.squadron == name for ship in battle.ships):
        number += 1
        name = f"Patrol Squadron {number}"
    return name


def _newcomers(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in ships_of(battle, side) if _REINFORCEMENT in ship.notes]
