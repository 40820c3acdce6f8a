"""A carrier whose bays hold mines instead of attack craft."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Command, Option, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.mines.laying import MINES, make_mine
from highorbit.gothic.phases.flight_deck import bays, capacity
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.schema.mines import LaunchMines
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count

MINELAYER: Final = "minelayer"


def why_no_mines(battle: Battle, ship: Ship, number: int = 0) -> Ban | None:
    if not ship.has(MINELAYER):
        return Ban(MINES, f"{ship.name} carries no mines.")
    if not ship.craft_loaded:
        return Ban("Reload Ordnance", "The bays are empty until the ship takes the Reload Ordnance order.")
    most = capacity([ship])
    if most == 0:
        return Ban("Critical Hits", "The launch bays are damaged.")
    if number > most:
        return Ban(MINES, f"The bays can launch only {count(most, 'mine')}.")
    return battle.why_not_act(ship, "launch-craft")


class Minelayer(Module):
    def __init__(self) -> None:
        summary = "Each launch bay lays a homing mine. A critical hit on the bays does D3 more damage."
        super().__init__(MINELAYER, "Orbital mines", summary)

    def craft_limit(self, battle: Battle, ship: Ship, squadrons: int) -> int:
        return 0 if ship.has(MINELAYER) else squadrons

    def options(self, battle: Battle, side: str) -> list[Option]:
        if battle.phase != "shooting":
            return []
        ships = [ship for ship in battle.fleet(side) if ship.has(MINELAYER) and why_no_mines(battle, ship) is None]
        return [Ready(LaunchMines(ship.id)) for ship in ships]

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, LaunchMines):
            return False
        ship = commanded(battle, side, command.ship, "shooting")
        number: int = command.number or capacity([ship])
        forbid(why_no_mines(battle, ship, number))
        battle.launching = True
        ship.craft_loaded = False
        mines = [make_mine(battle, side, ship.x, ship.y) for _ in range(number)]
        for mine in mines:
            mine.launcher = ship.id
            for module in battle.setting.modules:
                module.load_salvo(battle, ship, mine)
        text = f"{ship.name} launches {count(number, 'mine')}."
        run.tell("launch", text, side, ship.id, mines[0].id, [ship.at], number)
        return True

    def critical_suffered(self, battle: Battle, run: Run, ship: Ship, row: CriticalHit) -> None:
        if ship.hits and ship.has(MINELAYER) and any(bay.mount == row.id for bay in bays(ship)):
            damage = (run.total("extra-damage", 1) + 1) // 2
            ship.hits = max(0, ship.hits - damage)
            text = f"Mines go off in the bays of {ship.name}, for {damage} more damage."
            run.tell("critical", text, target=ship.id, amount=damage)
