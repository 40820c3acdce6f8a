"""Designs, their points, and the files in which people add their own."""

from functools import cache
from math import ceil

from highorbit.bombardment.figures import FIGURES, read_data
from highorbit.bombardment.schema.data import Design, ForcesFile
from highorbit.core.documents import convert, parse, tidied
from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput


def points(design: Design) -> int:
    prices = FIGURES.prices
    total = design.hull * (10 + design.armour - design.aspect) / 10
    total += design.size * (2 * design.drive + design.thrusters + design.tunnelling) / 4
    if design.beams is not None:
        total += design.beams.count * design.beams.strength * (design.beams.range + 12) * prices.beam
    if design.missiles is not None:
        total += design.missiles.count * design.missiles.strength * prices.missile
    total += design.shields * prices.shield + design.point_defence * prices.point_defence
    total += design.scanners * prices.scanner + design.tractor * prices.tractor
    total += design.size * prices.interspatial if design.interspatial else 0.0
    total += (design.troops + 2 * design.heavy_troops) * prices.squad
    total += (design.transporters + design.pods) * prices.lift
    return ceil(round(total, 6) / prices.rounding) * prices.rounding


@cache
def stock_designs() -> dict[str, Design]:
    return {slug(design.name): design for design in read_data("designs.toml", ForcesFile).designs}


@cache
def stock_forces(scale: str) -> ForcesFile:
    return read_data(f"forces-{scale}.toml", ForcesFile)


def read_forces(data: bytes) -> ForcesFile:
    forces = convert(tidied(parse(data), {"kind"}), ForcesFile)
    names: set[str] = set()
    for index, design in enumerate(forces.designs):
        if slug(design.name) in names:
            raise BadInput(f"designs[{index}].name: {design.name!r} is given twice")
        names.add(slug(design.name))
        for field, fitted in _ships_only(design):
            if fitted and design.kind != "ship":
                raise BadInput(f"designs[{index}].{field}: only a ship can have it")
        if design.kind == "battery" and design.troops + design.heavy_troops:
            raise BadInput(f"designs[{index}].troops: a battery is manned from the city's squads")
    return forces


def _ships_only(design: Design) -> list[tuple[str, int]]:
    return [
        ("drive", design.drive),
        ("thrusters", design.thrusters),
        ("tunnelling", design.tunnelling),
        ("interspatial", int(design.interspatial)),
        ("tractor", design.tractor),
        ("transporters", design.transporters),
        ("pods", design.pods),
    ]
