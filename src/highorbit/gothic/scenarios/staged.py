"""What the rulebook's scenarios share: calls that interrupt play, victory points, and ending when a fleet is gone."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.hooks import Scenario
from highorbit.gothic.phases.deployment import as_unit, deploy, deploy_options, place_contact
from highorbit.gothic.scenarios.forces import agreed_size, check_budgets, fleet_value
from highorbit.gothic.scenarios.victory import in_being, victory_points
from highorbit.gothic.schema.deployment import Deploy, DeployUnit, PlaceContact
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.staging import drop_invitations, due, hide_contacts, waiting

BIOSPHERES: Final = ["inner-biosphere", "primary-biosphere"]
FAR_OUT: Final = ["outer-reaches", "deep-space"]
ANYWHERE: Final = ["flare-region", "mercurial-zone", *BIOSPHERES, *FAR_OUT]
_RANDOM_EDGE: Final = ("west", "north", "north", "south", "south", "east")


def random_edge(run: Run) -> str:
    return _RANDOM_EDGE[run.total("edge", 1) - 1]


def need_to_arrive(speed: float) -> int:
    return 3 if speed >= 30.0 else 4 if speed >= 25.0 else 5


def counted(battle: Battle, key: str) -> int:
    """A note that holds a count, which starts at zero."""
    note = battle.notes.get(key, 0)
    return note if isinstance(note, int) else 0


def begins_turn(battle: Battle, side: str) -> bool:
    return battle.phase == "movement" and battle.side == side


@mypyc_attr(allow_interpreted_subclasses=True)
class Staged(Scenario):
    vouches_for: ClassVar[tuple[str, ...]] = ("conceal",)

    def check_forces(self, battle: Battle) -> None:
        check_budgets(battle, agreed_size(battle, min(fleet_value(battle, "a"), fleet_value(battle, "b"))))

    def interrupts(self, battle: Battle) -> str:
        if not battle.staging.calls or battle.phase == "deployment":
            return ""
        calls = due(battle)
        return calls[0].side if calls else ""

    def options(self, battle: Battle, side: str) -> list[Option]:
        return [] if battle.phase == "deployment" else deploy_options(battle, side)

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if isinstance(command, Deploy):
            deploy(battle, run, side, as_unit(battle, side, command))
        elif isinstance(command, DeployUnit):
            deploy(battle, run, side, command)
        elif isinstance(command, PlaceContact):
            place_contact(battle, run, side, command)
        else:
            return False
        return True

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        drop_invitations(battle)

    def conceal(self, view: Battle, side: str) -> None:
        hide_contacts(view, side)

    def is_secret(self, command: Command) -> bool:
        return isinstance(command, PlaceContact)

    def objective(self, battle: Battle, side: str) -> str:
        return f"Score more victory points. {self.standing(battle, side)}"

    def standing(self, battle: Battle, side: str) -> str:
        own, other = [sum([line.points for line in self.score(battle, each)]) for each in (side, other_side(side))]
        return f"So far: {own} to {other}."

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        return victory_points(battle, side)

    def why_over(self, battle: Battle) -> str | None:
        for side in SIDES:
            if battle.phase != "deployment" and not in_being(battle, side):
                return f"{battle.fleet_name(side)} has no ships left on the table."
        return "Only defences are left, and their guns cannot reach each other." if _deadlocked(battle) else None


def _deadlocked(battle: Battle) -> bool:
    """What cannot move cannot disengage either, so a battle with no last turn would never end."""
    if battle.phase != "end" or any(
        not ship.profile.stationary and (ship.active or waiting(ship)) for ship in battle.ships
    ):
        return False
    for ship in battle.fleet("a"):
        for enemy in battle.fleet("b"):
            if ship.range_to(enemy) <= max(ship.profile.reach, enemy.profile.reach):
                return False
    return True
