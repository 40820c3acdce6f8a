"""Boarding, which neither shields nor bracing can stop, at the price of the boarder's fire."""

from typing import Final

from highorbit.bots.admiral.worth import hit_worth, loss
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.boarding_action import margins
from highorbit.gothic.chapters.boarding import boarders_of, why_not_boarded
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import plot
from highorbit.gothic.schema.movement import Step

# In hits. Each point of the winner's margin adds a sixth to the chance of one.
_CRITICAL: Final = 1.0
_GRAPPLED: Final = -0.5


def may_board(unit: list[Ship]) -> bool:
    """Only a lone ship: an escort that loses by a point is lost, and a ship with a part to play has no time."""
    ship = unit[0]
    return len(unit) == 1 and not ship.profile.escort and not ship.role and not ship.has("transport")


def is_tempting(view: Battle, ship: Ship, target: Ship) -> bool:
    return boarding_worth(view, ship, target) > 1.0


def boarding_worth(view: Battle, ship: Ship, target: Ship) -> float:
    if why_not_boarded(view, target, ship) is not None:
        return 0.0
    outcomes = margins(view, [ship, *boarders_of(view, target)], target)
    total = 0.0
    for margin in set(outcomes):
        loser = target if margin > 0 else ship
        if loser.profile.fragile:
            worth = hit_worth(view, loser)
        else:
            worth = loss(view, loser, abs(margin) + _CRITICAL * min(1.0, (abs(margin) - 0.5) / 5.0))
        total += outcomes.count(margin) * (worth if margin > 0 else -worth if margin else _GRAPPLED)
    return total / len(outcomes) * pierce_chance(target)


def ways_alongside(view: Battle, ship: Ship, most: float) -> list[list[Step]]:
    """A path towards each enemy within reach that is worth boarding, which may fall short."""
    paths: list[list[Step]] = []
    for target in view.fleet(other_side(ship.side)):
        distance, touching = ship.range_to(target), ship.radius + target.radius - 0.5
        if touching < distance <= most + touching and is_tempting(view, ship, target):
            part = touching / distance
            x, y = target.x + (ship.x - target.x) * part, target.y + (ship.y - target.y) * part
            paths.append(plot(view, ship, x, y).path)
    return paths
