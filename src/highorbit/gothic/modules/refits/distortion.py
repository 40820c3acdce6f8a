"""Distortion charges: a homing mine that opens a warp rift."""

from typing import Final

from highorbit.core.geometry import clamp
from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import SALVO_RADIUS, Marker
from highorbit.gothic.modules.mines.laying import make_mine
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.terrain.features import add_feature, change_terrain, in_low_orbit
from highorbit.gothic.terrain.rifts import Plunge
from highorbit.gothic.turrets import fire_turrets

D_CHARGE: Final = "d-charge"
_SPENT: Final = "d-charge-spent"
# The ship's notes of where its rift lies. A feature's number would change as others close.
_RIFT_X: Final = "d-charge-rift-x"
_RIFT_Y: Final = "d-charge-rift-y"
_RIFT_RADIUS: Final = 2.5
_NEED: Final = 6


def wake(ship: Ship) -> tuple[float, float]:
    """Where the charge is dropped."""
    behind = ship.radius + SALVO_RADIUS
    return ship.x - ship.ux * behind, ship.y - ship.uy * behind


class DistortionCharges(Module):
    def __init__(self) -> None:
        summary = "Once in a battle it drops a homing charge astern, which opens a warp rift where it strikes."
        super().__init__(D_CHARGE, "Distortion charges", summary)

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if battle.phase != "shooting" or side != battle.side:
            return []
        ships = [ship for ship in battle.fleet(side) if _may_drop(battle, ship)]
        return [("Drop the distortion charge", Special(D_CHARGE, "drop", ship.id)) for ship in ships]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        ship = battle.ship(command.ship)
        x, y = wake(ship)
        charge = make_mine(battle, side, x, y)
        charge.arm(D_CHARGE)
        charge.carrier = ship.id
        ship.note(_SPENT, True)
        battle.launching = True
        run.tell("launch", f"{ship.name} drops its distortion charge.", side, ship.id, charge.id, [charge.at], 1)

    def turret_need(self, battle: Battle, salvo: Marker, need: int) -> int:
        return _NEED if salvo.warhead == D_CHARGE else need

    def replaces_attack(self, battle: Battle, run: Run, salvo: Marker, ship: Ship, under_way: bool) -> bool:
        if salvo.warhead != D_CHARGE:
            return False
        shot_down = fire_turrets(battle, run, ship, salvo, under_way) > 0
        battle.ordnance.remove(salvo)
        if shot_down:
            text = f"The turrets of {ship.name} shoot down the distortion charge."
            run.tell("turrets", text, ship.side, ship.id, salvo.id, [ship.at, salvo.at], 1)
        else:
            _open_rift(battle, run, salvo)
        return True

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships if battle.phase == "movement" else []:
            if ship.side == battle.side and _RIFT_X in ship.notes:
                _roll_to_close(battle, run, ship)


def _may_drop(battle: Battle, ship: Ship) -> bool:
    if not ship.has(D_CHARGE) or _SPENT in ship.notes or in_low_orbit(ship):
        return False
    x, y = wake(ship)
    return battle.setting.table.holds(x, y) and battle.why_not_act(ship, "launch-craft") is None


def _open_rift(battle: Battle, run: Run, charge: Marker) -> None:
    x = clamp(round(charge.x, 1), 0.0, battle.setting.width)
    y = clamp(round(charge.y, 1), 0.0, battle.setting.height)
    rift = add_feature(battle, Feature("warp-rift", (x, y), radius=_RIFT_RADIUS))
    owner = battle.ship(charge.carrier)
    owner.note(_RIFT_X, x)
    owner.note(_RIFT_Y, y)
    run.tell("warp", "The distortion charge tears open a warp rift.", charge.side, points=[(x, y)])
    for ship in battle.ships:
        if ship.active and not ship.profile.scenery and rift.touches(ship.x, ship.y, ship.radius):
            Plunge(battle, 0.0, ship, rift).resolve(battle, run, ship)


def _roll_to_close(battle: Battle, run: Run, owner: Ship) -> None:
    if not run.successes("rift-closes", 1, _NEED):
        run.tell("test", f"The rift that {owner.name} opened stays open.", owner.side)
        return
    at = (owner.notes.get(_RIFT_X), owner.notes.get(_RIFT_Y))
    left = [each for each in battle.terrain.features if each.kind != "warp-rift" or each.at != at]
    # Those left over belong to ships that were destroyed before they could come out.
    change_terrain(battle, features=tuple(left), jumps=())
    owner.note(_RIFT_X, None)
    owner.note(_RIFT_Y, None)
    run.tell("test", f"The rift that {owner.name} opened closes.", owner.side)
