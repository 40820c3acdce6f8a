"""The battle that a campaign brings about: whatever fleets have met, fighting for the field."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.fortifying.terms import PLANET, choice
from highorbit.gothic.ground import interior, strip
from highorbit.gothic.scenarios.forces import ships_of
from highorbit.gothic.scenarios.staged import Staged
from highorbit.gothic.scenarios.victory import in_being, value, victory_points
from highorbit.gothic.scenarios.worlds import world
from highorbit.gothic.schema.deployment import Call, Circle, Ground, SetUpChoice
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.set_up_options import chosen
from highorbit.gothic.staging import call_for, call_for_fleet, units_with
from highorbit.gothic.terrain.features import add_feature
from highorbit.gothic.terrain.generate import PlanetRequest, has_room_for, lay_out, roll_feature
from highorbit.gothic.terrain.region import Region

PHENOMENON: Final = SetUpChoice("phenomenon", "Phenomenon", ("none", "asteroid-field", "gas-cloud", "warp-rift"))
_DEPTH: Final = 30.0
_PLANET_X: Final = 45.0
_DEFENDERS_DEPTH: Final = 80.0
_ATTACKERS_DEPTH: Final = 40.0


class CampaignBattle(Staged):
    """Side b holds the planet, if the set-up names its size."""

    def __init__(self) -> None:
        super().__init__(
            "campaign-battle",
            "Campaign Battle",
            "Two fleets have met on the campaign map, and only one of them can stay.",
            "Whatever each side has brought.",
            MAX_SHIPS,
            8,
        )
        self.parts = ("Attackers", "Defenders")
        self.choices = [PHENOMENON]

    def check_forces(self, battle: Battle) -> None:
        """There is no points limit."""

    def set_up(self, battle: Battle, run: Run) -> None:
        middle = battle.setting.height / 2
        size = choice(battle.setting.options, PLANET)
        lay_out(battle, run, [], None if size == "usual" else PlanetRequest(_PLANET_X, middle, size))
        add_phenomenon(battle, run)
        for unit in units_with(battle, "b", "undeployed"):
            in_orbit = unit[0].profile.stationary and size != "usual"
            call_for(battle, "b", "station" if in_orbit else "fleet", unit[0].id, 1 if in_orbit else 2)
        call_for_fleet(battle, "a", "fleet", 3)

    def call_kinds(self) -> dict[str, str]:
        return {"station": "unit", "fleet": "unit"}

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        planet, well = world(battle)
        x, y = planet.at
        if call.kind == "station":
            rule = "A station is set up within the planet's gravity well."
            near, away = (Circle(planet.at, well),), (planet,)
            return Ground(rule, (interior(battle, 0.0),), (x + planet.radius + 4.0, y), 90.0, near, away)
        if not well:
            edge = "south" if call.side == "a" else "north"
            area = strip(battle, edge, _DEPTH)
            rule = f"This fleet starts within 30 cm of the {edge} edge."
            return Ground(rule, (area,), (x, area.top if call.side == "a" else area.bottom), area.heading)
        if call.side == "a":
            area = strip(battle, "east", _ATTACKERS_DEPTH)
            return Ground("The attackers start within 40 cm of the east edge.", (area,), (area.left, y), 270.0)
        area = strip(battle, "west", _DEFENDERS_DEPTH)
        return Ground("The defenders start within 80 cm of the west edge.", (area,), (area.right - 10.0, y), 90.0)

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        lines = victory_points(battle, side)
        if _alone(battle, side):
            lines.append(ScoreLine("", "the field held", value(ships_of(battle, other_side(side)))))
        return lines

    def verdict(self, battle: Battle) -> tuple[str, str] | None:
        first, second = [sum([line.points for line in self.score(battle, side)]) for side in ("a", "b")]
        if _alone(battle, "a") or (first > second and not _alone(battle, "b")):
            return "a", "The attack succeeds"
        return "b", "The attack fails"

    def objective(self, battle: Battle, side: str) -> str:
        return f"Drive the enemy from the field, or lead on victory points at the end. {self.standing(battle, side)}"


def add_phenomenon(battle: Battle, run: Run) -> None:
    """Three of the kind that the set-up names, in a row across the middle of the table."""
    for kind in PHENOMENON.values[1:]:
        if chosen(battle, PHENOMENON.id, kind):
            for quarter in (1, 2, 3):
                feature = roll_feature(battle, run, kind, battle.setting.width * quarter / 4, battle.setting.height / 2)
                if has_room_for(battle, Region(0, feature)):
                    run.tell("set-up", f"The battle is fought round this {add_feature(battle, feature).name}.")


def _alone(battle: Battle, side: str) -> bool:
    return in_being(battle, side) and not in_being(battle, other_side(side))
