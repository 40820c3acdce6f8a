"""The heavy shot, beside the Armageddon gun's ordinary one."""

from highorbit.core.game import forbid
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi import armageddon_gun as gun
from highorbit.gothic.modules.house_rules import planet_killer as heavy
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.house_rules import FireHeavyShot
from highorbit.gothic.schema.table import AnyAim, Controls, Preview, Shape, Tool, ToolAim
from highorbit.gothic.table.panels.colossi import lane_of, swept
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.template import TEMPLATE_RADIUS, Beam, Struck
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import figure

_HINT = f"For the first {figure(heavy.HEAVY_RANGE)} cm it scores D3 hits, or 2D6 under the hole, on friend and foe."
_HITS = {(True, True): "2D6 hits", (True, False): "D3 hits", (False, True): "D6 hits", (False, False): "1 hit"}


class HeavyShotPanel(Panel):
    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase == "shooting" and heavy.PLANET_KILLER in view.setting.rules:
            for ship in filter(heavy.has_heavy_shot, view.fleet(seat)):
                tool = Tool(heavy.HEAVY_SHOT, "Heavy shot", _HINT, "Fire", ship.id, ban=heavy.why_not_fire(view, ship))
                controls.ships[ship.id].tools.append(tool)

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if (
            not isinstance(aim, ToolAim)
            or aim.tool != heavy.HEAVY_SHOT
            or heavy.PLANET_KILLER not in view.setting.rules
        ):
            return None
        ship = commanded(view, seat, aim.ship, "shooting")
        forbid(heavy.why_not_fire(view, ship))
        shot = gun.aim(view, ship)
        preview = Preview(FireHeavyShot(ship.id), "The gun then needs two reloads.", ship.at, ship.heading)
        swept(preview, seat, shot.beam, [(each, _fate(view, each)) for each in shot.struck])
        near = Beam(shot.beam.x, shot.beam.y, shot.beam.heading, min(shot.beam.length, heavy.HEAVY_RANGE))
        preview.shapes.insert(1, Shape("polygon", "danger", lane_of(near, TEMPLATE_RADIUS)))
        return preview


def _fate(view: Battle, struck: Struck) -> str:
    if not isinstance(struck.piece, Ship):
        return "destroyed"
    damage = figure(heavy.heavy_damage(view, struck.piece, struck))
    return f"{_HITS[heavy.is_heavy(struck), struck.hole]}, {damage} damage"
