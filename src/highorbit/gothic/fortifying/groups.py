"""Squadrons of defences, which are formed as the defences are placed."""

from typing import Final

from highorbit.core.geometry import within
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import LINK, squadron, stragglers
from highorbit.gothic.fortifying.works import Work
from highorbit.gothic.modules.defences.kinds import why_not_squadron
from highorbit.gothic.modules.star_fort.forts import STAR_FORT

_RULE: Final = "Squadrons of Defences"


def why_not_join(battle: Battle, work: Work, other: Work) -> Ban | None:
    if work.profile is None or other.profile is None:
        return Ban(_RULE, "Mines and minefields form no squadrons.")
    if other.id == work.id or not other.placed or not within(other.x - work.x, other.y - work.y, LINK):
        return Ban("Squadron Formation", "It must be within 15 cm of another defence to join it.")
    mates = [ship.profile for ship in squadron(battle, battle.ship(other.id)) if ship.id != work.id]
    if any(STAR_FORT in profile.special for profile in [work.profile, *mates]):
        return Ban(_RULE, "A star fort cannot be in a squadron.")
    problem = why_not_squadron([*mates, work.profile])
    return None if problem is None else Ban(_RULE, f"Such a squadron {problem}.")


def leave(battle: Battle, id: str) -> None:
    """Takes a defence out of its squadron, with any that only it linked to the rest."""
    ship = battle.ship(id)
    rest = [each for each in squadron(battle, ship) if each is not ship]
    cut_off = stragglers([each for each in rest if each.active]) if len(rest) > 1 else []
    for each in [ship, *(rest if len(rest) - len(cut_off) < 2 else cut_off)]:
        each.squadron = ""
    battle.regrouped()


def join(battle: Battle, id: str, other_id: str) -> str:
    """Returns the squadron's name."""
    other = battle.ship(other_id)
    if not other.squadron:
        taken = {ship.squadron for ship in battle.ships}
        stem = "Picket" if other.profile.escort else "Battery"
        other.squadron = next(f"{stem} {n}" for n in range(1, len(taken) + 2) if f"{stem} {n}" not in taken)
    battle.ship(id).squadron = other.squadron
    battle.regrouped()
    return other.squadron
