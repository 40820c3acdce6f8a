"""Repair points, withdrawals, and the star fort's early return."""

from typing import Final

from highorbit.campaign.register import hits_left, is_hulk, is_warship, profile_of
from highorbit.campaign.renown.duties import NONE, Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES, band
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.renown.state import Campaign, unit_name
from highorbit.campaign.schema import Vessel
from highorbit.gothic.words import count


def _dock(act: Act) -> None:
    """The subject is a system that has been raided, which works for the raider and not for its owner."""
    state, row = act.state, band(act.state.renown(act.seat))
    systems = [id for id in state.holdings(act.seat) if id != act.subject]
    if act.subject and act.seat == state.game.attacker:
        systems.append(act.subject)
    total = len(state.commanders[act.seat].hideouts) * FIGURES.repairs["base"][row]
    for id in systems:
        kind = state.systems[id].type
        total += max(
            1, FIGURES.repairs[kind][row] + (act.run.total("penal-colony", 1) if kind == "penal-colony" else 0)
        )
    state.change(act.seat, repair_points=total, withdrawn=())
    state.next(act.seat, Step("repair"), Step("early-return"))
    act.tell("repair", f"{act.name} has {count(total, 'repair point')}.")


def _work(state: Campaign, seat: str, _: str) -> list[Pick]:
    left, picks, owed = state.commanders[seat].repair_points, [], False
    units = state.units(seat)
    for unit in units:
        damaged, name = [ship for ship in unit if ship.damage], unit_name(unit)
        if not damaged:
            continue
        ship, profile = damaged[0], profile_of(damaged[0])
        fit = sum(not is_hulk(each) for each in unit)
        owed = owed or (left > 0 and fit == 1 < len(unit))
        has = f"{fit} of its {len(unit)} ships" if ship.squadron else f"{hits_left(ship)} of its {profile.hits} hits"
        needed = len(damaged) if ship.squadron else ship.damage
        for amount in sorted({min(left, needed), min(left, 1)} - {0}, reverse=True):
            label = f"Repair {name}: {count(amount, 'escort' if ship.squadron else 'hit')}"
            reason = f"It has {has}. This takes {amount} of your {count(left, 'repair point')}."
            picks.append(Pick(f"repair {ship.id} {amount}", label, reason, ship=ship.id))
        if not profile.stationary and any(is_warship(each) for other in units if other is not unit for each in other):
            reason = f"It has {has}. It misses your next game, and returns at full strength."
            picks.append(Pick(f"withdraw {ship.id} 0", f"Withdraw {name}", reason, ship=ship.id))
    # A squadron that is down to one ship must be made up to two while there are points to do it.
    return picks if owed else [*picks, Pick(NONE, "Finish repairs", "Repair points cannot be kept.")]


def _mended(ship: Vessel) -> dict[str, object]:
    """One hit, from a fort's worst quadrant."""
    quadrants = list(ship.quadrants)
    if quadrants:
        quadrants[quadrants.index(max(quadrants))] -= 1
    return {"damage": ship.damage - 1, "quadrants": tuple(quadrants)}


def _repair(act: Act) -> None:
    state, commander = act.state, act.state.commanders[act.seat]
    if act.choice == NONE:
        state.change(act.seat, repair_points=0)
        return
    verb, id, number = act.choice.split()
    unit, amount = state.unit(id), int(number)
    state.next(act.seat, Step("repair"))
    if verb == "withdraw":
        for ship in unit:
            state.change_ship(ship.id, damage=0, idle=1)
        state.change(act.seat, withdrawn=(*commander.withdrawn, id))
        act.tell("withdraw", f"{unit_name(unit)} is withdrawn for repairs.", id)
        return
    state.change(act.seat, repair_points=commander.repair_points - amount)
    if unit[0].squadron:
        for ship in sorted((each for each in unit if each.damage), key=hits_left)[:amount]:
            state.change_ship(ship.id, damage=0)
    else:
        for _ in range(amount):
            state.change_ship(id, **_mended(state.ships[id]))
    act.tell("repair", f"{unit_name(unit)} regains {count(amount, 'escort' if unit[0].squadron else 'hit')}.", id)


def _waiting(state: Campaign, seat: str, _: str) -> list[Pick]:
    commander = state.commanders[seat]
    reason = f"On a {FIGURES.fort.early_return} or more it is back for your next game."
    ids = [id for id in commander.withdrawn if commander.fort and not _is_new_prize(state, state.ships[id])]
    return [Pick(id, unit_name(state.unit(id)), reason, ship=id) for id in ids]


def _is_new_prize(state: Campaign, ship: Vessel) -> bool:
    """It needs a game to be examined and crewed, however soon it is repaired."""
    return any(deed.turn == state.turn and deed.text.startswith("Captured at") for deed in ship.record)


def _hurry(act: Act) -> None:
    state, unit = act.state, act.state.unit(act.choice)
    back = act.run.successes("early-return", 1, FIGURES.fort.early_return)
    for ship in unit:
        if back and not _is_new_prize(state, ship):
            state.change_ship(ship.id, idle=0)
    act.tell("repair", f"The star fort {'has' if back else 'cannot have'} {unit_name(unit)} ready in time.", act.choice)


DUTIES: Final = {
    "dock": Duty(_dock),
    "repair": Duty(_repair, "Repairs and withdrawals", _work),
    "early-return": Duty(_hurry, "Choose what the star fort works on", _waiting),
}
