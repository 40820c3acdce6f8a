"""Squadrons: which ships are in formation with which."""

from functools import lru_cache
from typing import Final

from highorbit.core.geometry import within
from highorbit.gothic.battle import Battle, among
from highorbit.gothic.pieces import Ship

LINK: Final = 15.0
# The battle's note of the ships that set off together, one id to a line.
SET_OFF: Final = "squadron-moving"
_LEFT: Final = "left-squadron"
_NO_SHIPS: Final[list[Ship]] = []


def squadron(battle: Battle, ship: Ship) -> list[Ship]:
    """All that were ever in the ship's squadron, or just the ship if it has none."""
    if not ship.squadron:
        return [ship]
    return [other for other in _namesakes(battle, ship) if other.side == ship.side]


def _namesakes(battle: Battle, ship: Ship) -> list[Ship]:
    """The ships of either side whose squadron has that name. The list must not be changed."""
    survey, register = battle.survey, battle.registered()
    if register is not None:
        return register.squadrons.get(ship.squadron, _NO_SHIPS)
    if survey is not None:
        return survey.squadrons.get(ship.squadron, _NO_SHIPS)
    return [other for other in battle.ships if other.squadron == ship.squadron]


def comrades(battle: Battle, ship: Ship) -> list[Ship]:
    """The active ships that it should keep formation with, itself included."""
    if not ship.squadron or not ship.active or _has_left(ship):
        return [ship]
    side = ship.side
    return [other for other in _namesakes(battle, ship) if other.side == side and other.active and not _has_left(other)]


def _has_left(ship: Ship) -> bool:
    return len(ship.notes) > 0 and _LEFT in ship.notes


def members(battle: Battle, ship: Ship) -> list[Ship]:
    """The active ships in formation with it, itself included, in the fleet's order.

    Ships move one at a time, so a squadron holds together from its first ship's move until its last's.
    """
    if not ship.squadron:
        return [ship]
    survey = battle.survey
    if survey is None:
        return _members(battle, ship)
    unit = survey.members.get(ship)
    if unit is None:
        unit = _members(battle, ship)
        for member in unit:
            survey.members[member] = unit
    return unit.copy()


def _members(battle: Battle, ship: Ship) -> list[Ship]:
    ships = comrades(battle, ship)
    if len(ships) == 1 or not among(ship, ships):
        # A copy that a bot is trying out stands alone.
        return [ship]
    if battle.moving and ship.side == battle.side:
        moving = under_way(battle)
        if among(ship, moving):
            return [other for other in ships if among(other, moving)]
        ships = [other for other in ships if other.has_moved == ship.has_moved and not among(other, moving)]
    return chain(ships, ship)


def chain(ships: list[Ship], start: Ship) -> list[Ship]:
    """Those of the ships that links of 15 cm join to `start`."""
    if _is_close_knit(ships) and among(start, ships):
        return ships.copy()
    linked = [start]
    index = 0
    while index < len(linked) < len(ships):
        link = linked[index]
        for other in ships:
            if not among(other, linked) and within(other.x - link.x, other.y - link.y, LINK):
                linked.append(other)
        index += 1
    return [ship for ship in ships if among(ship, linked)]


def _is_close_knit(ships: list[Ship]) -> bool:
    """Whether each is linked to the first, as is usual."""
    return all(within(ship.x - ships[0].x, ship.y - ships[0].y, LINK) for ship in ships)


def longest_chain(ships: list[Ship]) -> list[Ship]:
    longest: list[Ship] = []
    for ship in ships:
        if not among(ship, longest):
            linked = chain(ships, ship)
            if len(linked) > len(longest):
                longest = linked
    return longest


def stragglers(ships: list[Ship]) -> list[Ship]:
    """Those of a squadron's ships that are outside its longest chain."""
    longest = longest_chain(ships)
    return [ship for ship in ships if not among(ship, longest)]


def units(battle: Battle, side: str) -> list[list[Ship]]:
    """Each squadron in formation, and each lone ship, that can fight."""
    found: list[list[Ship]] = []
    seen: set[str] = set()
    for ship in battle.fleet(side):
        if not ship.squadron:
            found.append([ship])
        elif ship.id not in seen:
            found.append(members(battle, ship))
            seen.update([member.id for member in found[-1]])
    return found


def leads(battle: Battle, ship: Ship) -> bool:
    """Whether it is the first of those in formation with it."""
    return not ship.squadron or members(battle, ship)[0] is ship


def leave_squadron(battle: Battle, ship: Ship) -> None:
    """The ship falls out for good."""
    if ship.squadron:
        ship.note(_LEFT, True)


def unit_name(ships: list[Ship]) -> str:
    return ships[0].name if len(ships) == 1 else ships[0].squadron


def set_off(battle: Battle, ship: Ship) -> None:
    """The ship is about to move, which commits the rest of its squadron to move next."""
    if ship.squadron:
        battle.note(SET_OFF, "\n".join([member.id for member in members(battle, ship)]))
    else:
        halt(battle)


def halt(battle: Battle) -> None:
    if SET_OFF in battle.notes:
        battle.note(SET_OFF, None)


def under_way(battle: Battle) -> list[Ship]:
    """The squadron that has begun its move and has yet to finish it, if there is one."""
    if SET_OFF not in battle.notes:
        return []
    survey = battle.survey
    if survey is None:
        return _under_way(battle)
    moving = survey.under_way
    if moving is None:
        moving = survey.under_way = _under_way(battle)
    return moving.copy()


def _under_way(battle: Battle) -> list[Ship]:
    ships: list[Ship] = []
    last = -1
    ids = _ids_in(str(battle.notes[SET_OFF]))
    for id in ids:
        ship = battle.find(id)
        if not isinstance(ship, Ship) or battle.setting.places[id] <= last:
            # A position may name them in any order.
            ships = [ship for ship in battle.fleet(battle.side) if ship.id in ids]
            break
        last = battle.setting.places[id]
        if ship.side == battle.side and ship.active and not ship.profile.scenery:
            ships.append(ship)
    return ships if any(has_to_move(battle, ship) for ship in ships) else []


@lru_cache(maxsize=8)
def _ids_in(note: str) -> list[str]:
    """It is asked for many times in each move. The list must not be changed."""
    return note.split("\n")


def has_to_move(battle: Battle, ship: Ship) -> bool:
    return not ship.has_moved and battle.why_not_act(ship, "move") is None
