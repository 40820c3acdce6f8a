"""A cripple that is left afloat disengages for a quarter of its points, so its last hits are worth the most."""

from typing import Final

from highorbit.bots.captain.estimate import expected_hits, one_arc
from highorbit.core.schema.messages import Option
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.shooting import FireOption

# The chance of passing the test to shoot past the closest enemy.
PICKS_TARGET: Final = 0.6
# The share of a cripple's hits that the fleet must expect to take, for the attempt to be worth its fire.
_WITHIN_REACH: Final = 0.6
_LEAST_SHOT: Final = 0.3


def for_the_kill(view: Battle, seat: str, options: list[Option]) -> list[Option]:
    """Ships that can help to destroy a cripple keep their other targets for afterwards."""
    shots = [option for option in options if isinstance(option, FireOption)]
    cripples = [ship for ship in view.fleet(other_side(seat)) if ship.crippled and not ship.quadrants] if shots else []
    for prey in sorted(cripples, key=lambda ship: ship.hits / max(1, ship.profile.points)):
        hits = {shot.ship: _hits(view, shot, prey) for shot in shots if shot.target == prey.id}
        through = (sum(hits.values(), 0.0) - blast.shields_up(view, prey)) * (0.5 if prey.braced else 0.7)
        if through >= _WITHIN_REACH * prey.hits:
            return [
                each
                for each in options
                if not isinstance(each, FireOption) or each.target == prey.id or hits.get(each.ship, 0.0) < _LEAST_SHOT
            ]
    return options


def _hits(view: Battle, shot: FireOption, prey: Ship) -> float:
    ship = view.ship(shot.ship)
    arc, aspect = one_arc(ship.arcs_to(prey.x, prey.y)), one_arc(prey.arcs_to(ship.x, ship.y))
    share = PICKS_TARGET if shot.test else 1.0
    return expected_hits(ship, arc, ship.range_to(prey), prey, aspect, share, ship.order == "lock-on")
