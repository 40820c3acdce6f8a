"""Legal and sensible ways to set up, different each time."""

from typing import Final

from highorbit.bombardment.arrivals import EDGES, on_edge
from highorbit.bombardment.city import city_centre, gap
from highorbit.bombardment.designs import points
from highorbit.bombardment.figures import CITY
from highorbit.bombardment.schema.commands import Arrange, Posting
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.setting_up import COUNTER_SPACING, faults, interspatial_limit, spare_troops, to_place
from highorbit.bombardment.siege import Siege
from highorbit.core.dice import Dice
from highorbit.core.geometry import clamp, direction, length

_STEPS: Final = [(1, 0), (0, 1), (-1, 0), (0, -1)]
# The shares of the garrison, in hundredths. What is left over mans the batteries.
_GARRISONS: Final = {"industrial": 14, "governmental": 9, "residential": 5}


def suggest(view: Siege, dice: Dice) -> Arrange:
    pieces = to_place(view)
    if view.phase == "city":
        return Arrange(_city(view, pieces, dice))
    return Arrange(_defences(view, pieces, dice) if view.phase == "defences" else _approach(view, pieces, dice))


def _city(view: Siege, sections: list[Piece], dice: Dice) -> list[Posting]:
    """Grows a shape from the middle of the table, then deals the types until they are legal, so it tells nothing."""
    cells = [(0, 0)]
    while len(cells) < len(sections):
        free = [(x + dx, y + dy) for x, y in cells for dx, dy in _STEPS if (x + dx, y + dy) not in cells]
        cells.append(free[dice.below(len(free))])
    postings: list[Posting] = []
    for section in sections:
        x, y = cells.pop(dice.below(len(cells)))
        at = (view.theatre.width // 2 + x * CITY.side, view.theatre.height // 2 + y * CITY.side)
        postings.append(Posting(section.id, at, troops=spare_troops(view) * _GARRISONS[section.focus] // 100))
    return _city(view, sections, dice) if faults(view, postings) else postings


def _around(view: Siege, heading: float, apart: float) -> tuple[float, float]:
    (x, y), (ux, uy) = city_centre(view), direction(heading)
    width, height = view.theatre.width, view.theatre.height
    return round(clamp(x + ux * apart, 0.0, width), 1), round(clamp(y + uy * apart, 0.0, height), 1)


def _defences(view: Siege, pieces: list[Piece], dice: Dice) -> list[Posting]:
    """Satellites set off across the city. Blanks and batteries are scattered round it in the same way."""
    postings: list[Posting] = []
    counters: list[tuple[float, float]] = []
    crew = spare_troops(view) // max(1, len([piece for piece in pieces if piece.kind == "battery"]))
    for piece in pieces:
        if piece.kind == "satellite":
            bearing = float(dice.below(360))
            postings.append(Posting(piece.id, _around(view, bearing, 16.0), (bearing + 160 + dice.below(41)) % 360))
            continue
        spread = 6
        while True:
            x, y = _around(view, float(dice.below(360)), 5.0 + dice.below(spread))
            clear = all(gap(section, x, y) > 1.0 for section in view.sections())
            if clear and all(length(x - other[0], y - other[1]) > 2 * COUNTER_SPACING for other in counters):
                break
            spread += 1
        counters.append((x, y))
        postings.append(Posting(piece.id, (x, y), troops=crew if piece.kind == "battery" else 0))
    return postings


def _approach(view: Siege, ships: list[Piece], dice: Dice) -> list[Posting]:
    """The fleet lines the edge nearest the city, and a few ships come out of interspace soon afterwards."""
    x, y = city_centre(view)
    gates = {edge: on_edge(view, edge, x, y) for edge in EDGES}
    nearest = sorted(EDGES, key=lambda edge: length(gates[edge][0] - x, gates[edge][1] - y))
    edge = nearest[dice.below(2)]
    allowance = interspatial_limit(view) // 2
    postings: list[Posting] = []
    placed = 0
    for ship in ships:
        design = view.design(ship)
        if design.interspatial and design.drive > 6 and points(design) <= allowance and not dice.below(3):
            allowance -= points(design)
            postings.append(Posting(ship.id, gates[edge], turn=1 + dice.below(2), edge=nearest[dice.below(2)]))
            continue
        placed += 1
        aside = placed // 2 * (3.0 if placed % 2 else -3.0)
        postings.append(Posting(ship.id, on_edge(view, edge, float(round(x + aside)), float(round(y + aside)))))
    return postings
