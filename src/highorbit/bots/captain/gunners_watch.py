"""Tells which ships have changed in a way that could bear on a shot or a salvo."""

from highorbit.gothic.pieces import Ship
from highorbit.gothic.watch import Watch


class GunnersWatch(Watch):
    """It looks at every ship before every shot, so it takes text that is equal but not the same as a change."""

    def same(self, ship: Ship, was: Ship) -> bool:
        if len(ship.quadrants) > 0:
            return ship.same_as(was)
        return (
            ship.x == was.x
            and ship.y == was.y
            and ship.heading == was.heading
            and ship.radius == was.radius
            and ship.has_moved == was.has_moved
            and ship.id is was.id
            and ship.side is was.side
            and ship.profile is was.profile
            and ship.status is was.status
            and ship.hits == was.hits
            and ship.criticals is was.criticals
            and ship.loaded == was.loaded
            and ship.moved == was.moved
            and ship.order is was.order
            and ship.replaced_order is was.replaced_order
            and ship.has_fired == was.has_fired
            and ship.spent is was.spent
            and ship.rolled is was.rolled
            and ship.shots is was.shots
            and ship.squadron is was.squadron
            and ship.role is was.role
            and ship.craft_loaded == was.craft_loaded
            and ship.shield_change == was.shield_change
            and ship.turret_change == was.turret_change
            and ship.weapon_losses is was.weapon_losses
            and ship.notes is was.notes
        )
