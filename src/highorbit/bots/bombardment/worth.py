"""What the captain thinks that a target is worth, in victory points."""

from highorbit.bombardment.designs import points
from highorbit.bombardment.figures import CITY
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege


def section_worth(view: Siege, section: Piece) -> float:
    """For a point of damage, which also costs the defender one. An unknown section is the mean of those unfound."""
    if section.focus:
        return CITY.points[section.focus] + 1.0
    unfound = dict(CITY.sections)
    for other in view.sections():
        if other.focus:
            unfound[other.focus] -= 1
    return sum([CITY.points[focus] * count for focus, count in unfound.items()]) / sum(unfound.values()) + 1.0


def damage_worth(view: Siege, target: Piece, damage: float) -> float:
    if target.kind == "troops":
        return damage * 10
    done = min(damage, float(target.hull))
    if target.kind == "section":
        return done * section_worth(view, target) * (1.2 - 0.2 * target.hull / view.theatre.scale.section_hull)
    # Only a kill scores, so damage counts for more as one comes near. An early kill also silences its guns.
    design = view.design(target)
    return done * points(design) / (design.hull + target.hull) * (1.2 + 0.2 * (view.theatre.scale.turns - view.turn))
