"""Views that leave out the pieces which are too far off to matter."""

from typing import Final

from highorbit.bots.captain.backdrop import has_known_rules
from highorbit.core.geometry import within
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship

# More than from a ship's stem to a blast marker that counts for a ship that it touches.
_BEYOND_THE_MOVE: Final = 15.0


def around(view: Battle, ship: Ship, most: float) -> Battle:
    """All the ships, and the markers that could hinder or harm a stand-in for this one in a move of up to `most`."""
    if not has_known_rules(view):
        return view
    scene, x, y, reach = view.sharing_pieces(view.dice), ship.x, ship.y, most + ship.radius + _BEYOND_THE_MOVE
    scene.blast_markers = [marker for marker in view.blast_markers if within(marker.x - x, marker.y - y, reach)]
    scene.ordnance = [
        marker for marker in view.ordnance if within(marker.x - x, marker.y - y, reach + marker.radius) or marker.patrol
    ]
    return scene
