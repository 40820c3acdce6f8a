"""Star Fort Siege, a scenario of our own."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.ground import interior
from highorbit.gothic.modules.star_fort.forts import STAR_FORT
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.forces import agreed_size, fleet_value, ships_of, unfit
from highorbit.gothic.scenarios.staged import Staged
from highorbit.gothic.scenarios.worlds import attackers_ground
from highorbit.gothic.schema.data import SiegeFile
from highorbit.gothic.schema.deployment import Call, Circle, Ground
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.staging import call_for_fleet
from highorbit.gothic.tables import read_data
from highorbit.gothic.terrain.features import obstructed
from highorbit.gothic.terrain.generate import lay_out
from highorbit.gothic.words import count

SIEGE: Final = read_data("star-fort-siege.toml", SiegeFile)
BESIEGED: Final = "besieged"
_GARRISON_RANGE: Final = 40.0


def breach_for(points: int) -> int:
    """The hits that make a breach, on the line through the two nearest sizes."""
    sizes = SIEGE.sizes
    index = next((index for index in range(1, len(sizes)) if points <= sizes[index].points), len(sizes) - 1)
    low, high = sizes[index - 1], sizes[index]
    return max(1, low.breach + (high.breach - low.breach) * (points - low.points) // (high.points - low.points))


class StarFortSiege(Staged):
    def __init__(self) -> None:
        super().__init__(
            "star-fort-siege",
            "Star Fort Siege",
            "A star fort and its garrison must hold out until relief arrives. The besiegers must breach it first.",
            "Equal points a side. The defender's include a Ramilies, and it adds D6×10 points of defences for every "
            "500 points or part.",
            MAX_SHIPS,
            SIEGE.turns,
        )
        self.sizes, self.size = [size.points for size in SIEGE.sizes], SIEGE.size
        self.parts = ("Besiegers", "Garrison")
        self.defended = True

    def check_forces(self, battle: Battle) -> None:
        if len([ship for ship in ships_of(battle, "b") if ship.has(STAR_FORT)]) != 1:
            raise unfit(battle, "b", "the defender has one star fort")
        super().check_forces(battle)

    def stronghold(self, battle: Battle) -> Ship | None:
        for ship in battle.ships:
            if ship.side == "b" and ship.has(STAR_FORT):
                return ship
        return None

    def set_up(self, battle: Battle, run: Run) -> None:
        lay_out(battle, run, [])
        fort = self.stronghold(battle)
        if fort is not None:
            x, y = battle.setting.width / 3, battle.setting.height / 2
            places = [
                (x + across, y + up) for across in (0.0, 15.0, -15.0, 30.0) for up in (0.0, 15.0, -15.0, 30.0, -30.0)
            ]
            x, y = next((at for at in places if not obstructed(battle, at[0], at[1], fort.radius + 5.0)), places[0])
            fort.status, fort.role = "active", BESIEGED
            fort.place(x, y, 0.0)
            run.tell("deploy", f"{fort.name} stands guard.", "b", fort.id, points=[fort.at])
        call_for_fleet(battle, "b", "garrison", 1)
        call_for_fleet(battle, "a", "attacker", 2)

    def call_kinds(self) -> dict[str, str]:
        return {"garrison": "unit", "attacker": "unit"}

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        fort = self.stronghold(battle)
        if call.kind == "attacker" or fort is None:
            return attackers_ground(battle)
        rule = "The garrison starts within 40 cm of the fort."
        near = (Circle(fort.at, _GARRISON_RANGE),)
        return Ground(rule, (interior(battle, 0.0),), (fort.x - 15.0, fort.y + 15.0), 90.0, near)

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        fort = self.stronghold(battle)
        if fort is None:
            return []
        dealt = fort.profile.hits - fort.hits
        line = ScoreLine(fort.id, "hits on the fort", dealt)
        if side == "b":
            line = ScoreLine(fort.id, "hits short of a breach", _breach(battle, fort) - dealt)
        return [line] if line.points > 0 else []

    def why_over(self, battle: Battle) -> str | None:
        fort = self.stronghold(battle)
        if fort is not None and _breached(battle, fort):
            return f"{fort.name} is breached."
        return super().why_over(battle)

    def verdict(self, battle: Battle) -> tuple[str, str] | None:
        fort = self.stronghold(battle)
        return ("a", "The fort falls") if fort is None or _breached(battle, fort) else ("b", "The fort holds")

    def objective(self, battle: Battle, side: str) -> str:
        fort = self.stronghold(battle)
        if fort is None:
            return ""
        hits, dealt = count(_breach(battle, fort), "hit"), fort.profile.hits - fort.hits
        plan = f"Take {hits} off the fort before" if side == "a" else f"Keep the fort from losing {hits} until"
        return f"{plan} the last turn ends. So far: {dealt}."


def _breach(battle: Battle, fort: Ship) -> int:
    return min(fort.profile.hits, breach_for(agreed_size(battle, fleet_value(battle, "a"))))


def _breached(battle: Battle, fort: Ship) -> bool:
    return fort.hits < fort.profile.hits and fort.profile.hits - fort.hits >= _breach(battle, fort)
