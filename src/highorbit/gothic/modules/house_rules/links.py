"""Fortresses linked under the house rule: who is in a link, its beams, and what its shot would be."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.gunnery import undamaged, why_no_line
from highorbit.gothic.modules.colossi.counters import counter
from highorbit.gothic.modules.colossi.fortress_link import between, first_between
from highorbit.gothic.modules.house_rules.figures import FIGURES
from highorbit.gothic.pieces import Piece, Ship

BLACKSTONE_LINK: Final = "blackstone-link"
RULE: Final = "Linked Blackstone Fortresses"
GAP: Final[float] = FIGURES.blackstone_link.gap
# A fortress's notes: the id of its link's first fortress, the full turns for which it has charged, and its own End
# Phases until it recovers from a disruption.
LINKED: Final = "link"
CHARGED: Final = "link-turns"
DISABLED: Final = "link-disabled"


def all_links(battle: Battle) -> list[list[Ship]]:
    groups: dict[str, list[Ship]] = {}
    for ship in battle.ships:
        if LINKED in ship.notes:
            groups.setdefault(str(ship.notes[LINKED]), []).append(ship)
    return list(groups.values())


def link_with(battle: Battle, ship: Ship) -> list[Ship]:
    """Empty if it is not linked."""
    name = ship.notes.get(LINKED)
    return [] if name is None else [other for other in battle.ships if other.notes.get(LINKED) == name]


def turns_left(link: list[Ship]) -> int:
    return max(0, len(link) - 1 - counter(link[0], CHARGED))


def strength(link: list[Ship]) -> int:
    cannons: int = sum([undamaged(ship, gun) for ship in link for gun in ship.profile.guns])
    extra: int = FIGURES.blackstone_link.extra_strength
    return cannons + extra * len(link)


def reach(link: list[Ship]) -> float:
    extra: float = FIGURES.blackstone_link.extra_range
    return link[0].profile.reach + extra * (len(link) - 1)


def disruption_lances(link: list[Ship]) -> int:
    each: int = FIGURES.blackstone_link.disruption_lances
    return each * len(link)


def beams(link: list[Ship]) -> list[list[Ship]]:
    """Each two of the fortresses that are close enough to have a beam between them."""
    return [
        [other, ship]
        for index, ship in enumerate(link)
        for other in link[:index]
        if ship.range_to(other) <= GAP + TOLERANCE
    ]


def joined(fortresses: list[Ship], start: Ship) -> list[Ship]:
    """Those that beams would join to `start`, itself included."""
    found = {start.id}
    pairs = beams(fortresses)
    for _ in fortresses:
        for first, second in pairs:
            if first.id in found or second.id in found:
                found.update([first.id, second.id])
    return [ship for ship in fortresses if ship.id in found]


def holds_together(link: list[Ship]) -> bool:
    return len(link) > 1 and all(ship.active for ship in link) and len(joined(link, link[0])) == len(link)


def in_beam(link: list[Ship], piece: Piece) -> bool:
    if any(ship.id == piece.id for ship in link):
        return False
    return any(between(pair, piece.x, piece.y, piece.radius) for pair in beams(link))


def meets_beam(link: list[Ship], piece: Piece, track: Track) -> float:
    """Where along the track, or NEVER."""
    if any(ship.id == piece.id for ship in link):
        return NEVER
    return min([first_between(pair, track, piece.radius) for pair in beams(link)], default=NEVER)


def targets(battle: Battle, ship: Ship, distance: float) -> list[Ship]:
    """The enemy ships that the fortress can fire at within that distance, closest first."""
    enemies = [
        enemy
        for enemy in battle.fleet(other_side(ship.side))
        if battle.struck(enemy, ship).active
        and ship.range_to(enemy) <= distance + TOLERANCE
        and why_no_line(battle, ship, enemy) is None
    ]
    return sorted(enemies, key=lambda enemy: ship.range_to(enemy))
