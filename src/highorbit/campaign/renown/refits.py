"""A refit that has been granted."""

from typing import Final

from highorbit.campaign.register import fitted, is_hulk, profile_of
from highorbit.campaign.renown.crews import tables_for
from highorbit.campaign.renown.duties import Act, Duty, Pick
from highorbit.campaign.renown.evolution import enhancements
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.fitting import refit_ship
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.schema import Vessel

_SYSTEMS: Final = ["ship", "ship", "engine", "engine", "weapons", "weapons"]
_TORPEDOES: Final = ("special-torpedo-refit", "looted-torpedo-refit")


def candidates(state: Campaign, seat: str, _: str) -> list[Pick]:
    """A prize takes no refits."""
    return [
        Pick(ship.id, ship.name, f"{ship.ship_class}, {profile_of(ship).points} points.", ship=ship.id)
        for ship in state.fleet(seat)
        if not ship.prize and not is_hulk(ship) and _can_be_refitted(state, ship)
    ]


def _can_be_refitted(state: Campaign, ship: Vessel) -> bool:
    if state.factions[ship.owner].evolves:
        return bool(enhancements(state, ship))
    return not ship.squadron and any(_has_room(ship, system) for system in _SYSTEMS[::2])


def _has_room(ship: Vessel, system: str) -> bool:
    """A star fort can take nothing on the engine table, so it rolls again."""
    return any(fitted(ship, [refit]) for refit in tables_for(ship).get(system, []))


def _begin(act: Act) -> None:
    state, ship = act.state, act.state.ships[act.choice]
    if state.factions[act.seat].evolves:
        state.next(act.seat, Step("evolve", ship.id))
        return
    system = act.roll_on("refit", _SYSTEMS, lambda system: _has_room(ship, system))
    if system == "weapons":
        act.tell("refit", f"{ship.name} is to have a weapons refit.", ship.id)
        state.next(act.seat, Step("weapons-refit", ship.id))
    elif system is not None:
        _roll_refit(act, ship, system)


def _roll_refit(act: Act, ship: Vessel, system: str) -> None:
    refit = act.roll_on("refit-table", tables_for(ship)[system], lambda refit: fitted(ship, [refit]))
    assert refit is not None
    refit_ship(act, ship.id, [refit])


def _torpedo_refit(ship: Vessel) -> list[str]:
    return [refit for refit in _TORPEDOES if fitted(ship, [refit])]


def _weapon_tables(state: Campaign, seat: str, id: str) -> list[Pick]:
    picks = [Pick("weapons", "Weapons Refit table", "One of six improvements to its guns or ordnance.", ship=id)]
    if _torpedo_refit(state.ships[id]):
        picks.append(Pick("torpedoes", "Special Torpedoes table", "One of six kinds, kept from game to game.", ship=id))
    return picks


def _refit_weapons(act: Act) -> None:
    if act.choice == "weapons":
        _roll_refit(act, act.state.ships[act.subject], "weapons")
    else:
        kind = FIGURES.special_torpedoes[act.run.total("special-torpedoes", 1) - 1]
        refit_ship(act, act.subject, [*_torpedo_refit(act.state.ships[act.subject]), kind])


DUTIES: Final = {
    "refit": Duty(_begin, "Choose the ship to refit", candidates),
    "weapons-refit": Duty(_refit_weapons, "Choose the table to roll on", _weapon_tables),
}
