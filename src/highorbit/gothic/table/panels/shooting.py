"""Direct fire."""

from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.phases.shooting import fire_options
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.shooting import Fire, FireOption
from highorbit.gothic.schema.table import AnyAim, Controls, FireAim, Preview, ShipControls
from highorbit.gothic.table.panels.panel import Panel, word
from highorbit.gothic.table.shots import all_shots, shot
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import listed


class ShootingPanel(Panel):
    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase != "shooting":
            return
        gunners = list(
            dict.fromkeys(option.ship for option in fire_options(view, seat) if isinstance(option, FireOption))
        )
        for ship in view.fleet(seat):
            entry = controls.ships[ship.id] = ShipControls(shots=all_shots(view, ship))
            if ship.id not in gunners:
                entry.ban = (entry.shots[0].ban if entry.shots else None) or Ban(
                    "Direct Fire", "There is nothing to fire at."
                )
            elif view.acting_ship in gunners and view.acting_ship != ship.id:
                entry.warning = f"{view.ship(view.acting_ship).name} still has a shot, and loses it if this ship fires."
        controls.ready = sorted(gunners, key=lambda id: id != view.acting_ship)
        if gunners:
            controls.prompt = "Fire your ships one at a time, then launch ordnance."
            controls.actions[-1].warning = f"{listed([view.ship(id).name for id in gunners])} can still fire."
        else:
            controls.prompt = (
                "" if view.launching else "No guns have a target. "
            ) + "Launch ordnance, or end the phase to keep it."

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        return _fire(view, commanded(view, seat, aim.ship, "shooting"), aim) if isinstance(aim, FireAim) else None


def _fire(view: Battle, ship: Ship, aim: FireAim) -> Preview:
    target = view.piece(aim.target)
    result = shot(view, ship, target, aim.weapon, aim.strength)
    command = Fire(ship.id, target.id, word(aim.weapon), aim.strength)
    return Preview(command, f"{ship.name} fires at {target.name}.", ship.at, ship.heading, result.ban, shots=[result])
