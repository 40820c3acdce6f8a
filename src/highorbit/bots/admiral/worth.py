"""What harming a ship is worth, in hits on a fresh cruiser."""

from typing import Final

from highorbit.bots.captain.objective import bounty, is_prize
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship

CRUISER_HIT: Final = 22.5
PRIZE: Final = 4.0
_HURT: Final = 0.45
# For a ship of a cruiser's price. An invader scores by the turn, however damaged it is, until it is destroyed.
_CRIPPLING: Final = 2.0
_DESTROYING: Final = 0.7
_DESTROYING_AN_INVADER: Final = 5.0


def invades(view: Battle, ship: Ship) -> bool:
    return ship.side == "a" and view.setting.scenario.id == "planetary-assault"


def priority(view: Battle, ship: Ship) -> float:
    """How much more the ship matters than its price says. An invader's escorts cannot assault the world."""
    return bounty(view, ship) * (0.5 if ship.profile.escort and invades(view, ship) else 1.0)


def hit_worth(view: Battle, ship: Ship) -> float:
    """It rises as the ship nears being crippled or destroyed."""
    hurt = 1.0 - ship.hits / ship.profile.hits
    price = ship.profile.points / ship.profile.hits / CRUISER_HIT
    worth = (0.3 + 0.7 * min(2.0, price)) * (1.0 + _HURT * hurt) * priority(view, ship)
    return max(worth, PRIZE) if is_prize(ship) else worth


class Milestones:
    """What crippling and destroying a capital ship add to the worth of its hits."""

    def __init__(self, view: Battle, ship: Ship) -> None:
        price = 0.0 if ship.profile.fragile or ship.quadrants else min(2.0, ship.profile.points / 180.0)
        self.crippling = 0.0 if ship.crippled or ship.profile.never_crippled else _CRIPPLING * price
        self.destroying = (_DESTROYING_AN_INVADER if invades(view, ship) else _DESTROYING) * price
        self._to_cripple = _cubed(ship.hits - ship.profile.hits // 2 - 0.35)
        self._to_destroy = _cubed(ship.hits - 0.35)

    def reached(self, damage: float) -> float:
        """With that much damage on average. Each curve is close to the chance by Poisson's law."""
        cube = damage * damage * damage
        return self.crippling * cube / (cube + self._to_cripple) + self.destroying * cube / (cube + self._to_destroy)


def loss(view: Battle, ship: Ship, damage: float) -> float:
    """Of that much damage on average, after shields and saves."""
    if ship.profile.fragile:
        return hit_worth(view, ship) * damage / (0.6 + damage) * min(1.0, 0.8 + 0.2 * damage)
    return hit_worth(view, ship) * min(damage, ship.hits + 0.5) + Milestones(view, ship).reached(damage)


def _cubed(hits: float) -> float:
    hits = max(0.65, hits)
    return hits * hits * hits
