"""Synaptic control: who may test for it, and what follows from the test or from doing without."""

from typing import Final

from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import has_to_move, members, unit_name
from highorbit.gothic.leadership import command_modifiers, leadership_test
from highorbit.gothic.modules.tyranids.instinct import instinct_of
from highorbit.gothic.modules.tyranids.kinds import CONTROLLED, FALTERED, HIVE_SHIP, INSTINCT, TYRANIDS
from highorbit.gothic.orders import give_order, why_not_its_move, why_not_order
from highorbit.gothic.pieces import Ship
from highorbit.gothic.stragglers import why_it_waits

RULE: Final = "Synaptic Control"
CHECK: Final = "synaptic control"
SYNAPSE_RANGE: Final = 45.0
_SETTLED: Final = Ban(RULE, "Only a bio-ship that has yet to move is put under control or left to its instinct, once.")
_SEVERED: Final = Ban("Synapse Severed", "It can only follow its instinct until the wound heals.")


def undecided(battle: Battle, ship: Ship) -> bool:
    """One that a position has put on an order is under control already."""
    if not ship.has(TYRANIDS) or battle.phase != "movement" or ship.side != battle.side or not ship.active:
        return False
    settled = CONTROLLED in ship.notes or INSTINCT in ship.notes or (ship.order != "" and not ship.braced)
    return not settled and has_to_move(battle, ship)


def undecided_unit(battle: Battle, ship: Ship) -> list[Ship]:
    return [member for member in members(battle, ship) if undecided(battle, member)]


def hives_near(battle: Battle, ships: list[Ship]) -> list[Ship]:
    """Those in range of any of the ships, nearest first."""
    hives = [other for other in battle.ships if other.has(HIVE_SHIP) and other.side == ships[0].side and other.active]
    near = [hive for hive in hives if any(ship.range_to(hive) <= SYNAPSE_RANGE + TOLERANCE for ship in ships)]
    return sorted(near, key=ships[0].range_to)


def in_vanguard(battle: Battle, ship: Ship) -> bool:
    """Whether it is an escort of a fleet that came without a hive ship."""
    return ship.profile.escort and not any(other.side == ship.side and other.has(HIVE_SHIP) for other in battle.ships)


def controllers(battle: Battle, ship: Ship) -> list[Ship]:
    """The ships whose leadership might take control of this one."""
    return [ship] if in_vanguard(battle, ship) else hives_near(battle, members(battle, ship))


def why_not_decide(battle: Battle, ship: Ship) -> Ban | None:
    return (why_not_its_move(battle, ship) or why_it_waits(battle, ship)) if undecided(battle, ship) else _SETTLED


def why_not_control(battle: Battle, ship: Ship, hive: Ship) -> Ban | None:
    ban = why_not_decide(battle, ship)
    if ban is not None:
        return ban
    if ship.suffers("synapse"):
        return _SEVERED
    if hive not in controllers(battle, ship):
        return Ban(RULE, f"It takes one of its own hive ships within 45 cm to control {ship.name}.")
    return Ban(RULE, f"{hive.name} has failed a test for control this turn.") if FALTERED in hive.notes else None


def control_modifiers(battle: Battle, hive: Ship) -> list[Modifier]:
    """A hive ship's test is a command check, and a vanguard squadron's a plain leadership test."""
    return command_modifiers(battle, hive, CHECK) if hive.has(HIVE_SHIP) else []


def take_control(battle: Battle, run: Run, ship: Ship, hive: Ship) -> None:
    unit = undecided_unit(battle, ship)
    name, whom = unit_name(members(battle, hive)), "itself" if hive in unit else unit_name(unit)
    if leadership_test(battle, run, hive, control_modifiers(battle, hive), check=CHECK):
        for member in unit:
            member.note(CONTROLLED, hive.id)
        run.tell("test", f"{name} brings {whom} under synaptic control.", ship.side, ship.id)
        return
    for member in members(battle, hive):
        member.note(FALTERED, True)
    run.tell("order-failed", f"{name} fails to control {whom}, and can try no more this turn.", ship.side, hive.id)


def follow_instinct(battle: Battle, run: Run, ship: Ship, hold_off: bool) -> None:
    unit = undecided_unit(battle, ship)
    instinct = instinct_of(battle, unit, hold_off)
    for member in unit:
        member.note(INSTINCT, instinct.id)
    ordered = instinct.order != "" and why_not_order(battle, ship, instinct.order) is None
    but = ", though it cannot take the order" if instinct.order and not ordered else ""
    run.tell("test", f"{unit_name(unit)} follows its instinct: {instinct.effect}{but}.", ship.side, ship.id)
    if ordered:
        give_order(battle, run, ship, instinct.order)
        # No check was taken, so it need not move before the rest are decided.
        battle.acting_ship = ""
