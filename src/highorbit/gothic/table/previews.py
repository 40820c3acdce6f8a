"""Turns where a player is pointing into the nearest legal command, and shows what it would do."""

from highorbit.core.schema.errors import Refused
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.table import AnyAim, Preview
from highorbit.gothic.table.panels.roster import PANELS


def preview(view: Battle, seat: str, aim: AnyAim) -> Preview:
    """Raises Refused if the ship cannot do that kind of thing at all."""
    for panel in PANELS:
        result = panel.preview(view, seat, aim)
        if result is not None:
            for each in PANELS:
                each.annotate(view, aim, result)
            return result
    raise Refused("The Turn", "That cannot be aimed now.")
