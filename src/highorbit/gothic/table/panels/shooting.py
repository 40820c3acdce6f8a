"""Direct fire."""

from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members, unit_name, units
from highorbit.gothic.gun_kinds import GUN_KINDS
from highorbit.gothic.phases.shooting import fire_options
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.shooting import Fire, FireOption
from highorbit.gothic.schema.table import AnyAim, Controls, FireAim, Preview, ShipControls
from highorbit.gothic.table.panels.panel import Panel, word
from highorbit.gothic.table.shots import Shots
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import listed

_NO_TARGET = Ban("Direct Fire", "There is nothing to fire at.")


class ShootingPanel(Panel):
    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase != "shooting":
            return
        gunners = list(
            dict.fromkeys(option.ship for option in fire_options(view, seat) if isinstance(option, FireOption))
        )
        firing = members(view, view.ship(view.acting_ship)) if view.acting_ship else []
        unfinished = any(ship.id in gunners for ship in firing)
        for unit in units(view, seat):
            shots = Shots(view, unit)
            for ship in unit:
                entry = controls.ships[ship.id] = ShipControls(shots=shots.every(ship))
                if ship.id not in gunners:
                    entry.ban = (entry.shots[0].ban if entry.shots else None) or _NO_TARGET
                elif unfinished and ship not in firing:
                    entry.warning = f"{unit_name(firing)} still has a shot, and loses it if this ship fires."
        controls.ready = sorted(gunners, key=lambda id: view.ship(id) not in firing)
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
    if aim.weapon != "all" and aim.weapon not in GUN_KINDS:
        raise Refused("Direct Fire", "That weapon is not fired at a target in this way.")
    command = Fire(ship.id, target.id, word(aim.weapon), aim.strength)
    unit = members(view, ship)
    result = Shots(view, unit).one(ship, target, command)
    return Preview(
        command, f"{unit_name(unit)} fires at {target.name}.", ship.at, ship.heading, result.ban, shots=[result]
    )
