"""The critical hits table of space hulks."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi.counters import counter, set_counter
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT, LEFT, REAR, RIGHT

THRUSTERS: Final = "hulk-thrusters"
MOST_THRUSTERS: Final = 1000
# The ship's note of the arcs from which it was last attacked in this phase.
STRUCK: Final = "hulk-struck"
EVERY_ARC: Final = FRONT | RIGHT | REAR | LEFT

_MOUNTS: Final = {FRONT: "prow", RIGHT: "starboard", REAR: "aft", LEFT: "port"}
# The table read as one list, as a result that does not apply becomes the next.
_RESULTS: Final = ["lances", "shields", "turrets", "launch-bays", "torpedoes", "batteries"]


def hulk_critical(battle: Battle, run: Run, ship: Ship) -> None:
    row = (run.total("hulk-critical", 1) - 1) // 2
    first = len(_RESULTS) if row == 2 else 3 * row + (run.total("hulk-critical", 1) - 1) // 2
    mount = _struck_side(battle, ship)
    effect = ""
    for result in _RESULTS[first:]:
        effect = effect or _suffer(ship, result, mount)
    if not effect:
        set_counter(ship, THRUSTERS, min(MOST_THRUSTERS, counter(ship, THRUSTERS) + 1))
        effect = f"its thrusters are hit, so to turn it must roll over {counter(ship, THRUSTERS)}"
    run.tell("critical", f"Critical hit on {ship.name}: {effect}.", target=ship.id)


def _suffer(ship: Ship, result: str, mount: str) -> str:
    """What was lost, or nothing if the result does not apply."""
    if result == "lances":
        mounts = [each for each in ("prow", "dorsal") if _weaken(ship, result, each, 1)]
        return f"its {' and '.join(mounts)} lances lose 1 strength" if mounts else ""
    if result == "shields" and ship.shields:
        ship.shield_change -= 1
        return "it loses a shield"
    if result == "turrets" and ship.turrets:
        ship.turret_change -= 1
        return "it loses a turret"
    amount = 2 if result == "batteries" else 1
    return f"its {mount} {result.replace('-', ' ')} lose {amount}" if _weaken(ship, result, mount, amount) else ""


def _weaken(ship: Ship, kind: str, mount: str, amount: int) -> bool:
    losses = list(ship.weapon_losses) or [0] * len(ship.profile.weapons)
    for weapon in ship.profile.weapons:
        if weapon.kind == kind and weapon.mount == mount and losses[weapon.index] < weapon.most:
            losses[weapon.index] = min(weapon.most, losses[weapon.index] + amount)
            ship.weapon_losses = tuple(losses)
            return True
    return False


def _struck_side(battle: Battle, ship: Ship) -> str:
    """Damage that has no attacker, as from asteroids, falls on the side that faces the nearest enemy."""
    arcs = counter(ship, STRUCK)
    if not arcs:
        enemies = [other for other in battle.ships if other.side != ship.side and other.on_table]
        nearest = min(enemies, key=lambda enemy: ship.range_to(enemy), default=None)
        arcs = FRONT if nearest is None else ship.arcs_to(nearest.x, nearest.y)
    return _MOUNTS[arcs & -arcs]
