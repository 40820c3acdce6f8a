"""What the scenarios' rules on forces have in common."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Profile
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.set_up_options import number

# The battle's note of the points that the defender may spend on planetary defences.
DEFENCE_ALLOWANCE: Final = "defence-allowance"
# With a piece's id, the battle's note of the entry of the defences list that it was bought as.
BOUGHT: Final = "defence-bought:"
_SIZE_STEP: Final = 250


def ships_of(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in battle.ships if ship.side == side]


def fleet_value(battle: Battle, side: str) -> int:
    """Defences that were bought in the set-up are no part of the fleet."""
    return value([ship for ship in ships_of(battle, side) if BOUGHT + ship.id not in battle.notes])


def per(points: int, step: int) -> int:
    """One for every `step` points, or part of that."""
    return (points + step - 1) // step


def agreed_size(battle: Battle, points: int) -> int:
    """The size that was chosen, or else the next round size that holds a fleet of those points."""
    return number(battle, "points") or per(points, _SIZE_STEP) * _SIZE_STEP


def unfit(battle: Battle, side: str, problem: str) -> BadInput:
    return BadInput(f"fleets.{side}: in {battle.setting.scenario.name} {problem}")


def check_budgets(battle: Battle, size: int) -> None:
    first, second = battle.setting.scenario.budgets(size)
    for side, budget in (("a", first), ("b", second)):
        spent = fleet_value(battle, side)
        if spent > budget:
            raise unfit(battle, side, f"at {size} points this side may spend {budget}, and its fleet costs {spent}")


def half_transports(ship: Ship) -> int:
    return half_loads(ship.profile)


def half_loads(profile: Profile) -> int:
    """An armed freighter counts as half a transport, and a heavy transport as two."""
    if "transport" not in profile.special:
        return 0
    return 4 if "heavy-transport" in profile.special else 1 if "armed-freighter" in profile.special else 2


def roll_defence_allowance(battle: Battle, run: Run) -> None:
    points = 10 * run.total("defence-allowance", per(fleet_value(battle, "b"), 500))
    battle.note(DEFENCE_ALLOWANCE, points)
    run.tell("set-up", f"{battle.fleet_name('b')} has an allowance of {points} points for planetary defences.", "b")
