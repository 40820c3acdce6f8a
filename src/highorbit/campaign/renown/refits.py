"""A refit that has been granted, and the Tyranids' bio-enhancements in its place."""

from typing import Final

from highorbit.campaign.register import is_hulk, profile_of
from highorbit.campaign.renown.crews import tables_for
from highorbit.campaign.renown.duties import Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.fitting import OPTIONS, fitted, install
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.schema import Vessel

_SYSTEMS: Final = ["ship", "ship", "engine", "engine", "weapons", "weapons"]
_TORPEDOES: Final = "special-torpedo-refit"
_EVOLUTION: Final = "bio-enhancement"


def candidates(state: Campaign, seat: str, _: str) -> list[Pick]:
    """A prize takes no refits."""
    return [
        Pick(ship.id, ship.name, f"{ship.ship_class}, {profile_of(ship).points} points.", ship=ship.id)
        for ship in state.fleet(seat)
        if not ship.prize and not is_hulk(ship) and _can_be_refitted(state, ship)
    ]


def _can_be_refitted(state: Campaign, ship: Vessel) -> bool:
    if state.factions[ship.owner].evolves:
        return bool(_evolutions(state, ship.owner, ship.id))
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
    _finish(act, ship.id, [refit])


def _finish(act: Act, id: str, options: list[str]) -> None:
    install(act, id, options, OPTIONS[options[-1]].excludes if OPTIONS[options[-1]].group == _EVOLUTION else [])
    ship = act.state.ships[id]
    text = f"{ship.name} is refitted: {OPTIONS[options[-1]].name}. It now costs {profile_of(ship).points} points."
    act.tell("refit", text, id)


def _weapon_tables(state: Campaign, seat: str, id: str) -> list[Pick]:
    picks = [Pick("weapons", "Weapons Refit table", "One of six improvements to its guns or ordnance.", ship=id)]
    if fitted(state.ships[id], [_TORPEDOES]):
        picks.append(Pick("torpedoes", "Special Torpedoes table", "One of six kinds, kept from game to game.", ship=id))
    return picks


def _refit_weapons(act: Act) -> None:
    if act.choice == "weapons":
        _roll_refit(act, act.state.ships[act.subject], "weapons")
    else:
        _finish(act, act.subject, [_TORPEDOES, FIGURES.special_torpedoes[act.run.total("special-torpedoes", 1) - 1]])


def _evolutions(state: Campaign, seat: str, id: str) -> list[Pick]:
    """One between games. A carapace or spore cysts grow a step at a time, each in place of the last."""
    ship, picks = state.ships[id], []
    if any(deed.kind == "refit" and deed.turn == state.turn for deed in ship.record):
        return []
    most = min((slot.most for slot in profile_of(ship).data.slots if slot.group == _EVOLUTION), default=0)
    for option in OPTIONS.values():
        if option.group == _EVOLUTION and all(last in ship.options for last in option.excludes[-1:]):
            grown = fitted(ship, [option.id], option.excludes)
            if grown and sum(each.group == _EVOLUTION for each in profile_of(grown).fitted) <= most:
                picks.append(Pick(option.id, option.name, f"It will cost {profile_of(grown).points} points.", ship=id))
    return picks


DUTIES: Final = {
    "refit": Duty(_begin, "Choose the ship to refit", candidates),
    "weapons-refit": Duty(_refit_weapons, "Choose the table to roll on", _weapon_tables),
    "evolve": Duty(lambda act: _finish(act, act.subject, [act.choice]), "Choose a bio-enhancement", _evolutions),
}
